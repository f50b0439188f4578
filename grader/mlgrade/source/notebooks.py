"""From a notebook's cells to a Python file with only the definitions that some names need.

The code is parsed, never run. What is left out is the demonstration: magics, prints, plots,
trial calls, and the imports and data that only they use.
"""

import ast
import re
import symtable
import textwrap
import warnings
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from mlgrade.errors import Problem
from mlgrade.source.submission import MAX_FILE_BYTES

MAX_MAGICS = 50  # in one cell

_PYTHON_CELL = re.compile(r"\s*%%(time|capture|prun)\b.*")
_MAGIC = re.compile(r"(\s*)(?:%time +(\w.*)|(?:[\w, ]+=\s*)?[%!?].*|[\w.]+\?\??\s*|pip install .*)")
_DEFINITION = re.compile(r"^(?:def|class) +(\w+)", re.M | re.A)
_MUTATORS = ("add", "append", "extend", "insert", "pop", "remove", "setdefault", "sort", "update")
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
_UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)


def code_cells(content: bytes) -> list[str]:
    """Return the source of each code cell of a .ipynb file."""
    import nbformat

    try:
        with warnings.catch_warnings(action="ignore"):
            notebook = nbformat.convert(nbformat.reader.reads(content.decode("utf-8-sig")), 4)
        cells = [str(cell.source) for cell in notebook.cells if cell.cell_type == "code"]
    except Exception:  # nbformat fails in many ways on JSON of another shape
        raise Problem("It is not a notebook that Jupyter could open.") from None
    if sum(map(len, cells)) > MAX_FILE_BYTES:
        raise Problem(f"Its code is longer than {MAX_FILE_BYTES:,} characters, the limit.")
    return cells


def definitions(cells: Sequence[str], names: Iterable[str]) -> str:
    """Return one source that defines `names` as they stand after the cells have run in order."""
    return Notebook(cells).source(names)


@dataclass
class _Statement:
    node: ast.stmt
    text: str
    binds: set[str] = field(default_factory=set)  # replacing what the name was
    amends: set[str] = field(default_factory=set)  # building on it, or only perhaps replacing it
    uses: set[str] = field(default_factory=set)  # as the statement runs
    uses_later: set[str] = field(default_factory=set)  # when a function in it is called


class Notebook:
    """The top-level statements of some cells, and which of them give each name its value."""

    def __init__(self, cells: Sequence[str]) -> None:
        self._statements: list[_Statement] = []
        self._makers: dict[str, list[int]] = defaultdict(list)
        self._broken: dict[str, str] = {}  # why a name's cell cannot run
        with warnings.catch_warnings(action="ignore"):
            for number, cell in enumerate(cells, 1):
                try:
                    statements = list(_statements(cell))
                except _UNREADABLE as error:
                    where = f", line {error.lineno}" if isinstance(error, SyntaxError) else ""
                    reason = f"code cell {number}{where}: {getattr(error, 'msg', 'unreadable')}"
                    self._broken |= dict.fromkeys(_DEFINITION.findall(cell), reason)
                    continue
                for statement in statements:
                    self._add(statement)

    def source(self, names: Iterable[str]) -> str:
        end = len(self._statements)
        kept: set[int] = set()
        seen: set[tuple[str, int]] = set()
        needs = [(name, end) for name in names]  # a name, and the moment at which it is read
        while needs:
            name, moment = need = needs.pop()
            if need in seen:
                continue
            seen.add(need)
            makers = self._makers.get(name, [])
            if not (earlier := bisect_left(makers, moment)):
                continue
            kept.add(position := makers[earlier - 1])
            statement = self._statements[position]
            needs += [(used, position) for used in statement.uses | statement.amends & {name}]
            needs += [(used, when) for used in statement.uses_later for when in (moment, end)]
        lost = sorted({name for name, _ in seen if name in self._broken} - self._makers.keys())
        parts = [
            *(s.text for s in self._statements if getattr(s.node, "module", "") == "__future__"),
            *(
                f"def {name}(*_, **__):\n    raise SyntaxError({self._broken[name]!r})"
                for name in lost
            ),
        ]
        for position, statement in enumerate(self._statements):
            if _is_star(statement.node):  # what it brings cannot be told without running it
                parts.append(f"try:\n    {statement.text}\nexcept ImportError:\n    pass")
            elif position in kept:
                parts.append(statement.text)
        return "\n\n".join(parts) + "\n"

    def _add(self, statement: _Statement) -> None:
        for name in statement.binds | statement.amends:
            makers = self._makers[name]
            before = self._statements[makers[-1]].node if makers else None
            if not (before and _is_demonstration(statement, name, before)):
                makers.append(len(self._statements))
        self._statements.append(statement)


def _is_demonstration(statement: _Statement, name: str, before: ast.stmt) -> bool:
    """Tell `mse = mse(y, p)` and `np.sort(x)` from statements that really change the name."""
    node = statement.node
    if isinstance(before, ast.Import | ast.ImportFrom):
        return name in statement.amends and not isinstance(node, ast.Import)
    if not isinstance(before, _SCOPES) or isinstance(before.body[-1], ast.Raise | ast.Pass):
        return False
    match node:
        case ast.Assign(value=ast.Lambda() | ast.Name() | ast.Attribute()):
            return False
        case ast.Assign(value=ast.Call(args=[ast.Name(id=wrapped), *_])) if wrapped == name:
            return False
        case ast.Assign(targets=[ast.Attribute()]) | ast.Import() | ast.ImportFrom():
            return False
    return not any(isinstance(inner, _SCOPES) and inner.name == name for inner in ast.walk(node))


def _statements(cell: str) -> Iterator[_Statement]:
    cell = re.sub(r"\r\n?", "\n", cell)
    if python := _PYTHON_CELL.match(cell):
        cell = "\n" * python[0].count("\n") + cell[python.end() :]
    elif cell.lstrip().startswith("%%"):
        return
    lines = (textwrap.dedent(cell) if cell.lstrip("\n")[:1].isspace() else cell).split("\n")
    nodes = _parse(lines)
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        match node:
            case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
                continue
            case ast.Import() | ast.ImportFrom():
                fields: Any = vars(node)
                singles = [type(node)(**fields | {"names": [name]}) for name in node.names]
                pieces: list[tuple[ast.stmt, str]] = [(one, ast.unparse(one)) for one in singles]
            case _ if node.col_offset or (following and following.lineno == node.end_lineno):
                pieces = [(node, ast.unparse(node))]
            case _:
                start = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
                pieces = [(node, "\n".join(lines[start - 1 : node.end_lineno]))]
        for piece, text in pieces:
            if isinstance(piece, _SCOPES) or not any(
                isinstance(inner, ast.Await) for inner in ast.walk(piece)
            ):
                yield _analyse(piece, text)


def _parse(lines: list[str]) -> list[ast.stmt]:
    """Blank only the magics that Python trips on: a line in brackets may start with % too."""
    for _ in range(MAX_MAGICS):
        try:
            return ast.parse("\n".join(lines)).body
        except SyntaxError as error:
            row = min(error.lineno or 1, len(lines)) - 1
            if not (magic := _MAGIC.fullmatch(lines[row])):
                raise
            lines[row] = magic[1] + (magic[2] or "pass")
    return ast.parse("\n".join(lines)).body


def _analyse(node: ast.stmt, text: str) -> _Statement:
    statement = _Statement(node, text)
    compile(text, "cell", "exec", dont_inherit=True)  # finds what parsing does not: a stray return
    top = symtable.symtable(ast.unparse(_OwnScopes().visit(node)), "cell", "exec")
    for symbol in top.get_symbols():
        if symbol.is_assigned() or symbol.is_imported():
            statement.binds.add(symbol.get_name())
        if symbol.is_referenced():
            statement.uses.add(symbol.get_name())
    scopes = [(scope, False) for scope in top.get_children()]
    while scopes:
        scope, later = scopes.pop()
        later = later or (isinstance(node, _SCOPES) and isinstance(scope, symtable.Function))
        names = {symbol.get_name() for symbol in scope.get_symbols() if symbol.is_global()}
        if isinstance(scope, symtable.Class):  # `EPS = EPS` in a class body reads the global
            names |= {symbol.get_name() for symbol in scope.get_symbols() if symbol.is_referenced()}
        statement.uses_later |= names
        statement.uses |= set() if later else names
        scopes += [(inner, later) for inner in scope.get_children()]
    if not isinstance(node, _SCOPES):
        statement.amends = {name for inner in ast.walk(node) if (name := _changed_by(inner))}
        if not isinstance(node, ast.Assign | ast.AnnAssign | ast.Import | ast.ImportFrom):
            statement.amends |= statement.binds
    return statement


class _OwnScopes(ast.NodeTransformer):
    """Since Python 3.12, symtable counts a comprehension's variables among those around it.
    Those of a generator expression it keeps apart."""

    def visit(self, node: ast.AST) -> ast.AST:
        match self.generic_visit(node):
            case ast.ListComp(item, loops) | ast.SetComp(item, loops):
                return ast.GeneratorExp(item, loops)
            case ast.DictComp(key, value, loops):
                return ast.GeneratorExp(ast.Tuple([key, value]), loops)
        return node


def _changed_by(node: ast.AST) -> str | None:
    """Return the name whose object `node` changes in place."""
    match node:
        case ast.alias(name=dotted, asname=None) if "." in dotted:
            return dotted.partition(".")[0]
        case ast.Expr(ast.Call(func=ast.Attribute(value=target, attr=verb))) if verb in _MUTATORS:
            pass
        case ast.Attribute(target, ctx=ast.Store()) | ast.Subscript(target, ctx=ast.Store()):
            pass
        case _:
            return None
    while isinstance(target, ast.Attribute | ast.Subscript):
        target = target.value
    return target.id if isinstance(target, ast.Name) else None


def _is_star(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and node.names[0].name == "*"
