"""Writes the instructor's files: each whole or not at all, and tables whose text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from mlgrade.errors import Problem
from mlgrade.files import write_atomically

_FORMULA = re.compile(r"\s*(?:[=+@]|-(?![\d.]*$))")


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    write_output(path, text.getvalue().encode())


def write_escaped_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    write_csv(path, (list(map(escape_formula, row)) for row in rows))


def write_output(path: Path, content: bytes) -> None:
    """Write a file that the instructor may have open."""
    try:
        write_atomically(path, content)
    except PermissionError as error:
        cause = "its folder is read-only. Allow writing there"
        if error.filename2:  # the new file was written, but Windows keeps the old one in place
            cause = "it is open in another program, such as a spreadsheet. Close it"
        raise Problem(
            f"{path} cannot be written: {cause}, and run the same command again. No grade is lost."
        ) from None


def escape_formula(cell: object) -> object:
    """Keep a spreadsheet from taking a CSV cell for a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
