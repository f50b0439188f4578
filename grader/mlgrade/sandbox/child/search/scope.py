"""What edits of a function are made from: its expressions, their kinds of value, and its names."""

import ast
import builtins
import difflib
import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache, cached_property
from numbers import Integral, Number
from types import ModuleType
from typing import Any, Literal

import numpy as np

from mlgrade.sandbox.child.search.functions import Candidate, Edit, Function, Place, applied

Kind = Literal["int", "float", "bool", "text", "list", "array", "matrix", "dict", "none", "other"]
NUMBERS: frozenset[Kind] = frozenset({"int", "float"})
ARRAYS: frozenset[Kind] = frozenset({"array", "matrix"})
SEQUENCES: frozenset[Kind] = ARRAYS | {"list"}
NUMERIC: frozenset[Kind] = NUMBERS | ARRAYS

_LOOPS = (ast.For, ast.While)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_ATOMS = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.List, ast.Tuple, ast.Constant)

_FRESH_ARRAY = re.compile(r"\w+\.(zeros|ones|full|empty)|\[0(\.0)?\] \*")

text = cache(ast.unparse)


def atom(node: ast.AST) -> str:
    """Return source that can be an operand."""
    return text(node) if isinstance(node, _ATOMS) else f"({text(node)})"


def quoted(statement: ast.stmt) -> str:
    """Name a statement by its start. Its line would not do, since equal code shares a search."""
    return f"`{text(statement).partition(chr(10))[0].rstrip(':')[:80]}`"


def renamed(source: str, names: dict[str, str]) -> str:
    return re.sub(r"(?<![.\w])\w+", lambda word: names.get(word[0], word[0]), source)


def names_in(node: ast.AST, context: type = ast.Load) -> list[str]:
    return [n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, context)]


class Scope:
    def __init__(
        self, function: Function, others: Sequence[Function], ran: Container[Place]
    ) -> None:
        self.function, self.node, self.others = function, function.node, others
        self.kinds: dict[str, set[Kind]] = defaultdict(set)  # by an expression's source
        self.terms: dict[object, list[tuple[float, str, set[Kind]]]] = {}
        self.names_within = cache(lambda node: {*names_in(node), *names_in(node, ast.Store)})
        self.stuck_in = cache(self._stuck_in)
        self.statements = list(_statements(self.node))
        # An edit of what never ran could not change the outcome.
        self.ran = [
            statement
            for statement in self.statements
            if any((function.file, line) in ran for line in _own_lines(statement))
        ]
        self.expressions = [node for statement in self.ran for node in _expressions(statement)]

    def kind(self, node: ast.AST | str) -> set[Kind]:
        """Return the kinds of value that an expression had; none if it never had one."""
        return self.kinds.get(node if isinstance(node, str) else text(node), set())

    def may_be(self, node: ast.AST | str, kinds: frozenset[Kind] | set[Kind]) -> bool:
        return not (found := self.kind(node)) or not kinds or not found.isdisjoint(kinds)

    @cached_property
    def parameters(self) -> list[str]:
        return [node.arg for node in ast.walk(self.node.args) if isinstance(node, ast.arg)]

    @cached_property
    def settings(self) -> set[str]:
        """Return the parameters such as a learning rate, which are easily left out of a formula."""
        return {name for name in self.parameters if self.kind(name) == {"float"}}

    @cached_property
    def variables(self) -> dict[str, int]:
        """Map each variable to the first line that sets it."""
        found: dict[str, int] = {}
        for node in ast.walk(self.node):
            if isinstance(node, ast.arg) or (
                isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            ):
                name = node.arg if isinstance(node, ast.arg) else node.id
                found[name] = min(found.get(name, node.lineno), node.lineno)
        methods = [f.node for f in self.others if f.owner and f.owner == self.function.owner]
        for node in (node for method in methods for node in ast.walk(method)):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                found[text(node)] = 0
        return {name: line for name, line in found.items() if name not in ("self", "_")}

    @cached_property
    def unused(self) -> list[str]:
        """Return the variables that nothing reads. A repair is likely to."""
        read = {name for statement in self.statements for name in _reads(statement)}
        counters = {
            name
            for node in self.statements
            if isinstance(node, ast.For) and isinstance(node.target, ast.Name)
            for name in [node.target.id]
            if text(node.iter).startswith("range(")
        }
        return [name for name in self.variables if name not in read | counters and "." not in name]

    @cached_property
    def undefined(self) -> list[str]:
        """Return the names that are read or added to, but never given a first value."""
        defined = {*vars(builtins), *self.function.loaded[0].__globals__, *self.parameters}
        added = [node.target for node in self.statements if isinstance(node, ast.AugAssign)]
        names = [node for node in ast.walk(self.node) if isinstance(node, ast.Name)]
        defined |= {n.id for n in names if isinstance(n.ctx, ast.Store) and n not in added}
        return list(dict.fromkeys(node.id for node in names if node.id not in defined))

    @cached_property
    def indices(self) -> list[str]:
        """Return the expressions that the function uses as an index."""
        parts = (node.slice for node in self.expressions if isinstance(node, ast.Subscript))
        plain = (part for part in parts if isinstance(part, ast.Name | ast.Subscript | ast.BinOp))
        return list(dict.fromkeys(map(atom, plain)))

    def starts(self, name: str) -> list[str]:
        """Return the values that a variable may be meant to start from."""
        assigned = [
            text(node.value)
            for node in self.statements
            if isinstance(node, ast.Assign) and text(node.targets[0]) == name
        ]
        return assigned[:1]

    def _stuck_in(self, loop: ast.For | ast.While) -> set[str]:
        """Return the variables that a loop leaves as they are, though they look made to change."""
        outermost = [loop, *self.loops_around(loop)][-1]
        changed = set(names_in(outermost, ast.Store))
        for node in ast.walk(outermost):
            match node:
                case ast.Expr(ast.Call(ast.Attribute(part))) | ast.Subscript(part, _, ast.Store()):
                    changed.update(names_in(part)[:1])
        tests = [n.test for n in ast.walk(outermost) if isinstance(n, ast.If | ast.While)]
        tested = {name for test in tests for name in names_in(test)} - set(self.parameters)
        if isinstance(outermost, ast.While):
            tested.update(names_in(outermost.test))
        plain = {
            name
            for name in self.variables
            for start in self.starts(name)
            if self.names_within(ast.parse(start)) <= {"float", self.library, "len", *tested}
            or _FRESH_ARRAY.match(start)
        }
        return (tested | plain) - changed

    def known_at(self, node: ast.stmt | ast.expr) -> list[str]:
        """Return the variables that may have a value here."""
        line = node.lineno + any(isinstance(n, _COMPREHENSIONS) for n in self.function.around(node))
        return [name for name, first in self.variables.items() if first < max(line, self._top)]

    @cached_property
    def _top(self) -> int:
        return self.node.lineno + 1

    def loops_around(self, node: ast.AST) -> list[ast.For | ast.While]:
        return [outer for outer in self.function.around(node) if isinstance(outer, _LOOPS)]

    def counters_at(self, node: ast.AST) -> list[str]:
        """Return the variables of the loops around a node."""
        targets = [
            loop.target
            for outer in self.function.around(node)
            for loop in getattr(outer, "generators", [outer])
            if isinstance(loop, ast.For | ast.comprehension)
        ]
        return [name for target in targets for name in names_in(target, ast.Store)]

    @cached_property
    def library(self) -> str:
        """Return the name under which the student has functions such as sqrt and log."""
        names = self.function.loaded[0].__globals__
        modules = {v.__name__: name for name, v in names.items() if isinstance(v, ModuleType)}
        return modules.get("numpy") or modules.get("math", "np")

    def functions_taking(self, count: int) -> list[str]:
        """Return the student's other functions that can be called with so many arguments."""
        visible = self.function.loaded[0].__globals__
        return [
            node.name
            for node in (other.node for other in self.others if other is not self.function)
            if node.name in visible and 0 <= len(node.args.args) - count <= len(node.args.defaults)
        ]

    def spellings(self, module: str, name: str) -> list[str]:
        """If a name does not exist, here or in a module, return those that are like it."""
        visible = self.function.loaded[0].__globals__
        if not module:
            names = [*self.variables, *visible, *vars(builtins)]
        elif isinstance(visible.get(module), ModuleType):
            names = dir(visible[module])
        else:
            return []
        return [] if name in names else difflib.get_close_matches(name, names)

    @cached_property
    def uncalled(self) -> set[str]:
        """Return the student's functions that none of the others calls."""
        called = {name for other in self.others for name in names_in(other.node)}
        return {other.name for other in self.others} - called

    @cached_property
    def strings(self) -> list[str]:
        """Return the short strings in the student's functions."""
        nodes = (node for other in self.others for node in ast.walk(other.node))
        values = (node.value for node in nodes if isinstance(node, ast.Constant))
        return list(dict.fromkeys(v for v in values if isinstance(v, str) and len(v) < 20))


def observe(scopes: Sequence[Scope], base: Candidate, call: Callable[[], object]) -> None:
    """Make a call, with the edits of `base`, and note the kinds of value of each expression."""
    seen: list[set[Kind]] = []

    def note(number: int, value: Any) -> Any:
        seen[number].add(_kind(value))
        return value

    edits = []
    for scope in scopes:
        changes: dict[ast.AST, ast.expr] = {}
        edits.append(Edit(0, scope.function, 0, changes))
        for node in scope.expressions:
            if isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
                wrapper: Any = ast.parse(f"__note__({len(seen)})", mode="eval").body
                wrapper.args.append(node)
                changes[node] = wrapper
                seen.append(scope.kinds[text(node)])
    vars(builtins)["__note__"] = note
    with applied([*edits, *base]):
        call()


def _kind(value: Any) -> Kind:
    match value:
        case bool() | np.bool_():
            return "bool"
        case Number():
            return "int" if isinstance(value, Integral) else "float"
        case str():
            return "text"
        case dict():
            return "dict"
        case np.ndarray():
            return "matrix" if value.ndim > 1 else "array"
        case None:
            return "none"
    return "list" if hasattr(value, "__iter__") else "other"


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    """Yield the statements within a node, in order, but for those that only talk."""
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))) | ast.Assert():
                pass
            case ast.stmt():
                yield child
                yield from _statements(child)
            case ast.ExceptHandler() | ast.match_case():
                yield from _statements(child)


def _own_lines(statement: ast.stmt) -> range:
    end = statement.body[0].lineno - 1 if hasattr(statement, "body") else statement.end_lineno
    return range(statement.lineno, max(end or 0, statement.lineno) + 1)


def _expressions(node: ast.AST) -> Iterator[ast.expr]:
    """Yield the expressions of one statement that stand for values."""
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if field in ("annotation", "returns", "decorator_list", "exc"):
                continue
            if isinstance(child, ast.expr | ast.keyword | ast.comprehension):
                is_part = isinstance(child, ast.Starred | ast.Slice) or field == "func"
                if isinstance(child, ast.expr) and not is_part:
                    yield child
                if not isinstance(child, ast.JoinedStr):
                    yield from _expressions(child)


def _reads(statement: ast.stmt) -> Iterator[str]:
    for child in ast.iter_child_nodes(statement):
        if not isinstance(child, ast.stmt):
            yield from names_in(child)
