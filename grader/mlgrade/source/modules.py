"""One of a student's files, a .py file or a notebook, as a list of top-level statements."""

import ast
import json
import re
import textwrap
from bisect import bisect_right
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from mlgrade.errors import UnreadableFile
from mlgrade.source.names import Names, names_in
from mlgrade.source.notebooks import Cell, read_cells
from mlgrade.source.parsing import Parsed, first_line, parse

MAX_LINES = 50_000
MAX_WORDS = 300_000  # names, numbers and signs: a parser needs about 1 kB for each

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
LOOPS = (ast.For, ast.While)
BLOCKS = (ast.If, ast.Try, ast.With)

_PYTHON_CELL = re.compile(r"%%(time|capture|prun)\b")
_MAGICS_OF_CODE = ("time", "capture", "prun", "writefile")
_COLAB_NOTE = "# Commented out IPython magic"
_MEANT_TO_BIND = re.compile(r"^(?:(?:def|class) +(\w+)|(\w+) *=(?!=))", re.M)


class Place(NamedTuple):
    path: str
    cell: int | None
    line: int  # in the cell, if there is one

    def __str__(self) -> str:
        if self.cell:
            return f"{self.path}, cell {self.cell}, line {self.line}"
        return f"{self.path}:{self.line}"

    @property
    def in_words(self) -> str:
        return f"line {self.line} in cell {self.cell}" if self.cell else f"line {self.line}"


@dataclass(eq=False)
class Statement:
    module: "Module"
    position: int  # in `module.statements`
    first: int  # line
    last: int
    node: ast.stmt | None
    error: SyntaxError | None = None  # in place of a node

    @property
    def text(self) -> str:
        return "\n".join(self.module.lines[self.first - 1 : self.last])

    @cached_property
    def names(self) -> Names:
        if self.node:
            return names_in(self.node)
        meant = {name or other for name, other in _MEANT_TO_BIND.findall(self.text)}
        return Names(binds=meant, replaces=meant)

    @property
    def binds(self) -> set[str]:
        """Unlike `names`, this does not look inside a function."""
        return {self.node.name} if isinstance(self.node, DEFINITIONS) else self.names.binds

    @property
    def run(self) -> int:
        """When its cell was last run."""
        return self.module.cell_at(self.first)[1].run

    @property
    def is_function(self) -> bool:
        """Tell whether it defines a function or a class, or names a lambda."""
        match self.node:
            case ast.Assign(value=ast.Lambda()):
                return True
        return isinstance(self.node, DEFINITIONS)

    @property
    def calls_mlgrade(self) -> bool:
        """Tell whether it is a call such as `mlgrade.check(mae)`."""
        match self.node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name("mlgrade")))):
                return True
        return False

    @property
    def does_nothing(self) -> bool:
        """Tell whether it is a docstring, a `pass` or a magic."""
        return isinstance(self.node, ast.Expr | ast.Pass) and _is_empty(self.node)

    @property
    def is_unwritten(self) -> bool:
        """Tell whether it defines a function or a class that only holds its place."""
        return isinstance(self.node, DEFINITIONS) and _is_empty(self.node)


class Module:
    """A notebook's `lines` are those of its code cells, one after the other."""

    def __init__(self, path: str, content: bytes) -> None:
        self.path = path
        self.cells = read_cells(content) if path.endswith(".ipynb") else []
        self.lines: list[str] = [] if path.endswith(".ipynb") else _restored(decode(content))
        self._starts: list[tuple[int, Cell]] = []  # how many lines come before each code cell
        for cell in self.cells:
            if cell.kind == "code":
                self._starts.append((len(self.lines), cell))
                self.lines += _lines(cell.text)

    def cell_at(self, line: int) -> tuple[int, Cell]:
        """Return how many lines come before a line's cell, and that cell."""
        before = bisect_right(self._starts, line - 1, key=lambda start: start[0])
        return self._starts[before - 1] if before else (0, Cell(0, "code", ""))

    def place(self, line: int) -> Place:
        offset, cell = self.cell_at(line)
        return Place(self.path, cell.number or None, line - offset)

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    @cached_property
    def statements(self) -> list[Statement]:
        """An import of several names counts as one statement for each."""
        refuse_if_too_large(self.lines, "the file")
        statements: list[Statement] = []
        for first, last, node in self._parse():
            if isinstance(node, SyntaxError):
                statements.append(Statement(self, len(statements), first, last, None, node))
                continue
            for part in self._parts(node):
                span = first_line(part), part.end_lineno or last
                statements.append(Statement(self, len(statements), *span, part))
        return statements

    def _parse(self) -> Iterator[Parsed]:
        if not self.cells:
            yield from parse(self.lines)
        for offset, cell in self._starts:
            start = cell.text.lstrip()
            if not start.startswith("%%") or _PYTHON_CELL.match(start):
                yield from parse(_lines(textwrap.dedent("\n".join(_lines(cell.text)))), offset)

    def _parts(self, node: ast.stmt) -> Iterator[ast.stmt]:
        match node:
            case ast.Import() | ast.ImportFrom():
                yield from single_imports(node)
            case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
                yield from node.body if self.cells else node.orelse
            case ast.Expr(
                ast.Call(ast.Attribute(attr="run_cell_magic"), [ast.Constant(magic), _, code])
            ) if magic in _MAGICS_OF_CODE and isinstance(code, ast.Constant):
                yield from _exported_cell(str(code.value), node)
            case ast.Expr(
                ast.Call(ast.Attribute(attr="run_line_magic"), [ast.Constant(magic), code])
            ) if magic in ("run", "time", "pylab") and isinstance(code, ast.Constant):
                yield from _exported_cell(f"%{magic!s} {code.value!s}", node)
            case _:
                yield node


def single_imports(node: ast.Import | ast.ImportFrom) -> Iterator[ast.stmt]:
    for alias in node.names:
        single = copy(node)
        single.names = [alias]
        yield single


def decode(content: bytes) -> str:
    """Read UTF-8, or the UTF-16 that Windows tools write."""
    text = content.decode(json.detect_encoding(content), errors="replace")
    return text.replace("\ufeff", "")  # files that were joined each bring a byte-order mark


def refuse_if_too_large(lines: list[str], what: str) -> None:
    if len(lines) > MAX_LINES:
        raise UnreadableFile(
            f"There are more than {MAX_LINES:,} lines of code in {what}, the limit."
        )
    if sum(map(len, lines)) > MAX_WORDS:
        words = re.finditer(r"\w+|\S", "\n".join(lines))
        if any(islice(words, MAX_WORDS, None)):
            raise UnreadableFile(
                f"There are more than {MAX_WORDS:,} words and signs in {what}, the limit."
            )


def _restored(text: str) -> list[str]:
    """Return a file's lines, with the cells that Colab's export has turned into comments."""
    lines, in_cell = _lines(text), False
    for row in range(1, len(lines) if _COLAB_NOTE in text else 0):
        if lines[row - 1].startswith(_COLAB_NOTE):
            in_cell = lines[row].removeprefix("# %%").partition(" ")[0] in _MAGICS_OF_CODE
        if in_cell := in_cell and lines[row].startswith("#"):
            lines[row] = lines[row][2:]
    return lines


def _exported_cell(code: str, call: ast.stmt) -> Iterator[ast.stmt]:
    """Jupyter's export puts a magic's code into a string, so all of it is on the call's line."""
    for _, _, node in parse(_lines(code)):
        if not isinstance(node, SyntaxError):
            for part in ast.walk(node):
                ast.copy_location(part, call)
            yield node


def _lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _is_empty(node: ast.stmt) -> bool:
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return all(map(_is_empty, node.body))
        case ast.Raise() | ast.Pass() | ast.Expr(ast.Constant()):
            return True
    return False
