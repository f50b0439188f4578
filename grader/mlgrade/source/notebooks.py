"""The cells of a notebook, and the files that they write."""

import json
import re
from collections.abc import Iterable, Sequence
from itertools import count, repeat
from typing import Any, NamedTuple

from mlgrade.errors import UnreadableFile

_WRITEFILE = re.compile(r"%%(?:writefile|file) +(-a +|--append +)?(.+)\n")
_KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
_UNNUMBERED = {"mlgrade": "unnumbered"}


class Cell(NamedTuple):
    number: int  # from 1, with Markdown cells counted too; 0 if it is not known
    kind: str  # code, markdown or raw
    text: str
    run: int = 0  # Jupyter's count of when it was last run


def read_cells(content: bytes) -> list[Cell]:
    """Read a .ipynb file of format 3 or 4."""
    try:
        notebook = json.loads(content)
        cells = notebook["cells"] if "cells" in notebook else notebook["worksheets"][0]["cells"]
        numbers = repeat(0) if notebook.get("metadata") == _UNNUMBERED else count(1)
        return list(map(_cell, numbers, cells))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise UnreadableFile("It is not a notebook that Jupyter could open.") from None


def _cell(number: int, cell: dict[str, Any]) -> Cell:
    text, run = "".join(cell.get("source", cell.get("input", ""))), cell.get("execution_count")
    return Cell(number, str(cell["cell_type"]), text, run if type(run) is int else 0)


def notebook_of(cells: Sequence[Cell]) -> bytes:
    """Return a .ipynb file with these cells, and without outputs or pictures."""
    listed: list[dict[str, Any]] = [
        {"cell_type": kind, "metadata": {}, "source": text}
        | ({"execution_count": run or None, "outputs": []} if kind == "code" else {})
        for _, kind, text, run in cells
    ]
    metadata: object = _KERNEL if all(cell.number for cell in cells) else _UNNUMBERED
    notebook = {"nbformat": 4, "nbformat_minor": 4, "metadata": metadata, "cells": listed}
    return json.dumps(notebook, ensure_ascii=False).encode(errors="replace")


def written_files(cells: Iterable[Cell]) -> dict[str, bytes]:
    """Return what the %%writefile cells leave on disk, by the paths that they give."""
    files: dict[str, list[str]] = {}
    for cell in cells:
        text = cell.text.lstrip()
        if cell.kind == "code" and (found := _WRITEFILE.match(text)):
            path = found[2].strip().strip("'\"")
            if not found[1] or path not in files:
                files[path] = []
            files[path].append(text[found.end() :].removesuffix("\n") + "\n")
    return {path: "".join(parts).encode(errors="replace") for path, parts in files.items()}
