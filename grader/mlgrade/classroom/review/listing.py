"""Lays code out for a page: highlighted, numbered, and folded where it is not of interest."""

import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from markupsafe import Markup, escape
from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String

from mlgrade.classroom.gradebook.store import AssignedExercise
from mlgrade.errors import UnreadableFile
from mlgrade.source.index import Program
from mlgrade.source.modules import IMPORTS, Module
from mlgrade.source.submission import Submission
from mlgrade.values.printable import printable

MAX_LINES = 5000
_FOLD = 4  # lines; fewer are not worth a click
_STYLES = {
    Comment: "c",
    Keyword: "k",
    Operator.Word: "k",
    String: "s",
    Number: "n",
    Name.Function: "f",
    Name.Class: "f",
    Name.Builtin: "b",
}

Position = tuple[str, int]  # a file, and a line as results count them


@dataclass(frozen=True)
class Line:
    position: Position
    label: int  # its number in the file, or in its cell
    text: str
    html: Markup


@dataclass(frozen=True)
class Block:
    """A file, or a cell of a notebook."""

    heading: str
    runs: list[tuple[bool, list[Line]]]  # each with whether it is folded
    text: str = ""  # of a Markdown cell, which is never rendered


def listing(
    code: Submission,
    exercise: AssignedExercise,
    mask: Callable[[str], str],
    only: Collection[str] = (),
    keep: Collection[Position] = (),
) -> list[Block]:
    """Fold the stub's own text and, with `only`, all that those tasks do not use.

    The lines in `keep` are never folded.
    """
    program = Program(code.files, exercise.file, list(exercise.tasks))
    wanted = set()
    with suppress(UnreadableFile):  # it is then shown as it is
        for task in exercise.tasks:  # this also finds the student's modules that are in use
            used = (s for s in program.uses(task) if not isinstance(s.node, IMPORTS))
            own = {(s.module.path, n) for s in used for n in range(s.first, s.last + 1)}
            wanted |= own if task in only else set()
    handed_out = _prose(exercise.stub)

    def is_quiet(line: Line) -> bool:
        is_beside = bool(wanted) and line.position not in wanted
        return line.position not in keep and (is_beside or line.text.strip() in handed_out)

    blocks = []
    for module in program.modules.values():
        for heading, lines, text in _parts(module, mask):
            runs = [(quiet, list(run)) for quiet, run in groupby(lines, is_quiet)]
            if not wanted or not all(quiet for quiet, _ in runs):
                folded = [(quiet and len(run) >= _FOLD, run) for quiet, run in runs]
                blocks.append(Block(heading, folded, text))
    return blocks


def _prose(stub: str) -> set[str]:
    """Return the lines of a stub's docstrings, and the empty line."""
    docstrings = re.findall(r'(?s)""".*?"""', stub)
    return {"", *(line.strip() for text in docstrings for line in text.splitlines())}


def _parts(module: Module, mask: Callable[[str], str]) -> Iterator[tuple[str, list[Line], str]]:
    texts = mask(printable("\n".join(module.lines[:MAX_LINES]).rstrip())).split("\n")
    cells: dict[int | None, list[Line]] = {}
    for number, (text, html) in enumerate(zip(texts, _highlight(tuple(texts)), strict=True), 1):
        place = module.place(number)
        cells.setdefault(place.cell, []).append(Line((module.path, number), place.line, text, html))
    name = mask(module.path.removeprefix("exercises/"))
    if not module.cells:
        yield name, cells.get(None, []), ""
    for cell in module.cells[:MAX_LINES]:
        prose = "" if cell.kind == "code" else mask(printable(cell.text))
        yield f"cell {cell.number}", cells.get(cell.number, []), prose
    if module.lines[MAX_LINES:]:
        yield name, [], f"Only the first {MAX_LINES:,} lines are shown."


@lru_cache(maxsize=256)
def _highlight(lines: tuple[str, ...]) -> list[Markup]:
    if sum(map(len, lines)) > 100_000 or max(map(len, lines), default=0) > 1000:
        return list(map(escape, lines))  # colours would keep the marker waiting
    html = []
    for _, kind, text in PythonLexer().get_tokens_unprocessed("\n".join(lines) + "\n"):
        style = next((style for known, style in _STYLES.items() if kind in known), "")
        form = f'<span class="{style}">{{}}</span>' if style else "{}"
        html.append("\n".join(form.format(escape(part)) for part in text.split("\n")))
    return list(map(Markup, "".join(html).split("\n")[: len(lines)]))
