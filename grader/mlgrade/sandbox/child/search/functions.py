"""A student's function as a syntax tree that can be edited while it is loaded."""

import ast
import gc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache, cached_property
from types import CodeType, FunctionType
from typing import Any, Literal, NamedTuple

from mlgrade.sandbox.child.loading import Loader, compiled
from mlgrade.source.parsing import first_line

# What stands in each node's place: the source of an expression, or statements as source or nodes.
Changes = Mapping[Any, Any]
Place = tuple[str, int]  # a file's path, and a line


class Edit(NamedTuple):
    cost: float  # the less likely it is to be what the student meant, the higher
    function: "Function"
    line: int
    changes: Changes
    kind: Literal["change", "move", "add before", "add after"] = "change"
    words: str = ""  # what to do, unless that is to write the changed line

    @property
    def place(self) -> Place:
        return self.function.file, self.line

    def advice(self) -> str:
        if self.words:
            return self.words
        ((node, new),) = self.changes.items()
        if isinstance(node, ast.stmt):
            return f"Write `{new[0]}`."
        statement = self.function.statement_of(node)
        with self.function.edited(self.changes):
            text = ast.unparse(statement).partition("\n")[0]
        return f"Write `{'el' * self.function.is_elif(statement)}{text}`."


Candidate = tuple[Edit, ...]


class Function:
    """A top-level function or a method, with whatever is nested in it."""

    def __init__(self, file: str, node: ast.FunctionDef, owner: str) -> None:
        self.file, self.node, self.owner = file, node, owner
        self.name = owner or node.name  # at the top level
        self.lines = range(node.lineno, (node.end_lineno or 0) + 1)
        self.length = sum(isinstance(part, ast.stmt) for part in ast.walk(node))
        self.loaded: list[FunctionType] = []  # once for each time that its module was loaded

    @cached_property
    def parents(self) -> dict[ast.AST, tuple[ast.AST, str]]:
        """Map each node to the one that holds it, and the name of that field."""
        return {
            child: (parent, field)
            for parent in ast.walk(self.node)
            for field, value in ast.iter_fields(parent)
            for child in (value if isinstance(value, list) else [value])
            if isinstance(child, ast.AST)
        }

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield the nodes that hold this one, from the inside out."""
        while node is not self.node:
            node = self.parents[node][0]
            yield node

    def block_of(self, statement: ast.AST) -> list[ast.stmt]:
        return getattr(*self.parents[statement])

    def statement_of(self, node: ast.AST) -> ast.stmt:
        return next(outer for outer in self.around(node) if isinstance(outer, ast.stmt))

    def is_elif(self, statement: ast.stmt) -> bool:
        parent = self.parents[statement][0]
        return isinstance(parent, ast.If) and parent.col_offset == statement.col_offset

    @contextmanager
    def edited(self, changes: Changes) -> Iterator[None]:
        """Change the tree for a while."""
        before: dict[tuple[ast.AST, str], Any] = {}
        try:
            for node in changes:
                if (slot := self.parents[node]) not in before:
                    old = before[slot] = getattr(*slot)
                    setattr(*slot, _replaced(old, changes))
            yield
        finally:
            for slot, old in before.items():
                setattr(*slot, old)

    def code_with(self, changes: Changes) -> CodeType:
        top: Any = self.node
        if self.owner:  # a method needs a class of its name, for `super()` and private attributes
            top = ast.parse(f"class {self.owner}: pass").body[0]
            top.body = [self.node]
        with self.edited(changes):
            code = compiled(top, self.file)
        for name in filter(None, [self.owner, self.node.name]):
            code = next(c for c in code.co_consts if getattr(c, "co_name", "") == name)
        return code

    @contextmanager
    def running(self, code: CodeType) -> Iterator[None]:
        """Run other code in this function's place, by whatever name it is called."""
        originals = {function: function.__code__ for function in self.loaded}
        try:
            for function in self.loaded:
                function.__code__ = code
            yield
        finally:
            for function, original in originals.items():
                function.__code__ = original


@contextmanager
def applied(edits: Sequence[Edit]) -> Iterator[None]:
    """Run the edited code for a while. Of two edits of one node, the later counts."""
    changes: dict[Function, Changes] = {}
    for edit in edits:
        changes[edit.function] = {**changes.get(edit.function, {}), **edit.changes}
    with ExitStack() as stack:
        for function, its_changes in changes.items():
            stack.enter_context(function.running(function.code_with(its_changes)))
        yield


def loaded_functions(loader: Loader) -> list[Function]:
    """Return the student's functions that have been loaded, in the order of their places."""
    found: dict[Place, Function] = {}
    for value in gc.get_objects():
        code = value.__code__ if type(value) is FunctionType else None
        if code and code.co_filename.startswith(str(loader.work)):
            defined = _definitions(loader, code.co_filename)
            if function := defined.get((code.co_firstlineno, code.co_qualname)):
                found[code.co_filename, code.co_firstlineno] = function
                function.loaded += [value] * (value not in function.loaded)
    return [found[place] for place in sorted(found)]


@cache
def _definitions(loader: Loader, file: str) -> dict[tuple[int, str], Function]:
    """Map the first line and the qualified name of each function in a file to it."""
    found = {}
    for top in filter(None, (s.node for s in loader.module(loader.own_path(file)).statements)):
        owner = top.name if isinstance(top, ast.ClassDef) else ""
        for node in ast.walk(top):
            if isinstance(node, ast.FunctionDef):
                name = f"{owner}.{node.name}".lstrip(".")
                found[first_line(node), name] = Function(file, node, owner)
    return found


def _replaced(old: Any, changes: Changes) -> Any:
    if isinstance(old, ast.AST):
        new = changes.get(old, old)
        return _expression(new, old) if isinstance(new, str) else new
    if not isinstance(old[0], ast.stmt):
        return [node and _replaced(node, changes) for node in old]
    block: list[Any] = [new for node in old for new in changes.get(node, [node])]
    return [ast.parse(new).body[0] if isinstance(new, str) else new for new in block or ["pass"]]


def _expression(source: str, old: ast.AST) -> ast.expr:
    if isinstance(getattr(old, "ctx", None), ast.Store):
        return ast.parse(f"{source} = 0").body[0].targets[0]  # type: ignore[attr-defined]
    return ast.parse(source, mode="eval").body
