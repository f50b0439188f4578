"""Turns code into fingerprints that survive what a copier changes.

A fingerprint is the hash of one expression, cut off a few levels down. A variable stands for the
expression that was last assigned to it. So names, comments, the order of statements and the use
of temporary variables leave no trace, and a small rewrite changes only the fingerprints near it.
"""

import ast
from collections.abc import Iterable, Sequence
from contextlib import suppress

Fingerprints = dict[int, int]  # each one, with the line on which it first occurs
Shape = tuple[int, int, int, int]  # the hashes of an expression, to a depth of 1, 2, 3 and 4

_ANY_ORDER = {"Add", "Mult", "And", "Or", "BitAnd", "BitOr", "Eq", "NotEq"}
_MIRRORED = {"Gt": "Lt", "GtE": "LtE"}


def fingerprints(definition: ast.stmt, own_names: Iterable[str] = ()) -> Fingerprints:
    """`own_names` are the student's other top-level names, which they were free to choose."""
    reader = _Reader(dict.fromkeys(own_names, _OWN))
    reader.line = definition.lineno
    with suppress(RecursionError):  # nested deeper than anybody writes; what was read still counts
        reader.visit(definition)
    return reader.found


def _leaf(label: object) -> Shape:
    return (hash(label),) * 4


_NOTHING, _OWN = _leaf("nothing"), _leaf("own")


class _Reader(ast.NodeVisitor):
    """Each visit records the fingerprints within a node, and returns the node's shape."""

    def __init__(self, variables: dict[str, Shape]) -> None:
        self.variables, self.line = variables, 0
        self.found: Fingerprints = {}

    def _join(self, label: str, parts: Sequence[Shape]) -> Shape:
        if not parts:
            return _leaf(label)
        levels: Iterable[Iterable[int]] = zip(*parts, strict=True)
        one, two, three, _ = map(sorted, levels) if label in _ANY_ORDER else levels
        shape = hash(label), hash((label, *one)), hash((label, *two)), hash((label, *three))
        for fingerprint in shape[1:]:
            self.found.setdefault(fingerprint, self.line)
        return shape

    def _all(self, nodes: Iterable[ast.AST | None]) -> list[Shape]:
        return [self.visit(node) if node else _NOTHING for node in nodes]

    def _block(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            self.line = statement.lineno
            self.visit(statement)

    def _bind(self, target: ast.expr, value: Shape) -> None:
        if isinstance(target, ast.Name):
            self.variables[target.id] = value
        elif isinstance(target, ast.Tuple | ast.List):
            for position, part in enumerate(target.elts):
                self._bind(part, self._join(f"part {position}", [value]))
        else:
            self._join("store", [self.visit(target), value])

    def generic_visit(self, node: ast.AST) -> Shape:
        parts = [child for child in ast.iter_child_nodes(node) if child._fields]
        if isinstance(node, ast.stmt | ast.ExceptHandler):
            self.line = node.lineno
        shapes = self._all(parts)
        if hasattr(node, "body") and not isinstance(node, ast.expr):
            return _NOTHING  # a block is no more than its statements, in any order
        return self._join(type(node).__name__, shapes)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> Shape:
        self.variables[node.name] = _OWN
        outer = self._enter(node.args)
        self._block(node.body)
        self.variables = outer
        return _NOTHING

    def visit_Lambda(self, node: ast.Lambda) -> Shape:
        outer = self._enter(node.args)
        self.visit(node.body)
        self.variables = outer
        return _OWN

    def _enter(self, arguments: ast.arguments) -> dict[str, Shape]:
        """Start a function, and return the variables outside it."""
        outer = dict(self.variables)
        for position, argument in enumerate([*arguments.args, *arguments.kwonlyargs]):
            self.variables[argument.arg] = _leaf(f"argument {position}")
        return outer

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign) -> Shape:
        (value,) = self._all([node.value])
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            self._bind(target, value)
        return _NOTHING

    visit_AnnAssign = visit_Assign

    def visit_AugAssign(self, node: ast.AugAssign) -> Shape:
        self._bind(node.target, self.visit(ast.BinOp(node.target, node.op, node.value)))
        return _NOTHING

    def visit_Expr(self, node: ast.Expr) -> Shape:
        match node.value:
            case ast.Call(func=ast.Name("print")):
                return _NOTHING
        return self.visit(node.value)

    def visit_If(self, node: ast.If | ast.While) -> Shape:
        test = node.test
        while isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            test = test.operand
        self._join(type(node).__name__, [self.visit(test)])
        self._block(node.body + node.orelse)
        return _NOTHING

    visit_While = visit_If

    def visit_For(self, node: ast.For) -> Shape:
        self._bind(node.target, self._join("each", [self.visit(node.iter)]))
        self._block(node.body + node.orelse)
        return _NOTHING

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp | ast.SetComp) -> Shape:
        return self._collect(node.generators, [node.elt])

    visit_GeneratorExp = visit_SetComp = visit_ListComp

    def visit_DictComp(self, node: ast.DictComp) -> Shape:
        return self._collect(node.generators, [node.key, node.value])

    def _collect(self, loops: list[ast.comprehension], parts: list[ast.expr]) -> Shape:
        outer = dict(self.variables)
        for loop in loops:
            self._bind(loop.target, self._join("each", [self.visit(loop.iter)]))
            for test in loop.ifs:
                self._join("If", [self.visit(test)])
        shape = self._join("collect", self._all(parts))
        self.variables = outer
        return shape

    def visit_Name(self, node: ast.Name) -> Shape:
        return self.variables.get(node.id) or _leaf(node.id)

    def visit_Constant(self, node: ast.Constant) -> Shape:
        return _leaf(node.value if isinstance(node.value, int | float) else repr(node.value))

    def visit_BinOp(self, node: ast.BinOp) -> Shape:
        label, sides = type(node.op).__name__, [self.visit(node.left), self.visit(node.right)]
        if label == "Pow" and sides[1] == _leaf(2):
            label, sides = "Mult", sides[:1] * 2
        return self._join("dot" if label == "MatMult" else label, sides)

    def visit_BoolOp(self, node: ast.BoolOp) -> Shape:
        return self._join(type(node.op).__name__, self._all(node.values))

    def visit_Compare(self, node: ast.Compare) -> Shape:
        label, sides = type(node.ops[0]).__name__, self._all([node.left, *node.comparators])
        if label in _MIRRORED:
            label, sides = _MIRRORED[label], sides[::-1]
        return self._join(label, sides)

    def visit_Subscript(self, node: ast.Subscript) -> Shape:
        match node:
            case ast.Subscript(ast.Attribute(array, "shape"), ast.Constant(0)):
                return self._join("len", [self.visit(array)])
        return self._join("at", [self.visit(node.value), self.visit(node.slice)])

    def visit_Attribute(self, node: ast.Attribute) -> Shape:
        return self._join(node.attr, self._owner(node))

    def visit_Call(self, node: ast.Call) -> Shape:
        """`np.sum(x)`, `x.sum()` and `sum(x)` are one thing."""
        arguments = self._all([*node.args, *(keyword.value for keyword in node.keywords)])
        if isinstance(node.func, ast.Attribute):
            return self._join(node.func.attr, self._owner(node.func) + arguments)
        if isinstance(node.func, ast.Name) and node.func.id not in self.variables:
            return self._join(node.func.id, arguments)
        return self._join("call", [self.visit(node.func), *arguments])

    def _owner(self, node: ast.Attribute) -> list[Shape]:
        """What stands before the dot, unless that is a library."""
        root = node.value
        while isinstance(root, ast.Attribute):
            root = root.value
        is_library = isinstance(root, ast.Name) and root.id not in self.variables
        return [] if is_library else [self.visit(node.value)]
