"""Edits of whole statements: one is of the wrong sort, or in the wrong place."""

import ast
from collections.abc import Iterator

from mlgrade.sandbox.child.search.expressions import (
    ALTERNATIVES,
    SIGNS,
    Options,
)
from mlgrade.sandbox.child.search.functions import Changes, Edit
from mlgrade.sandbox.child.search.scope import (
    SEQUENCES,
    Scope,
    atom,
    names_in,
    quoted,
    renamed,
    text,
)

_BLOCKS = (ast.For, ast.While, ast.If)


def edits(scope: Scope) -> Iterator[Edit]:
    for node in scope.ran:
        for cost, new in _rewritten(scope, node):
            yield Edit(cost, scope.function, node.lineno, {node: [new]})
        yield from _restructured(scope, node)
        for cost, new in _twice_wrong(scope, node):
            yield Edit(cost, scope.function, node.lineno, {node: [new]})
    for node in scope.statements:
        yield from _moved(scope, node)


def _rewritten(scope: Scope, node: ast.stmt) -> Options:
    match node:
        case ast.AugAssign(target, operator, value) if type(operator) in SIGNS:
            name, sign = text(target), SIGNS[type(operator)]
            yield 1.2, f"{name} = {text(value)}"
            yield 1.5, f"{name} = {name} {sign} {atom(value)}"  # not in place
            for other, cost in ALTERNATIVES[sign].items():
                yield cost + (text(value) == "1"), f"{name} {other}= {text(value)}"
        case ast.Assign([target], value):
            name = text(target)
            for cost, sign in (1, "+"), (1.5, "-"), (1.5, "*"), (2.5, "/"):
                yield cost, f"{name} {sign}= {text(value)}"
            yield from ((2.4, f"{name} = {best}({name}, {text(value)})") for best in ("min", "max"))
            if isinstance(target, ast.Subscript):
                so_far = f"{atom(target.value)}.get({text(target.slice)}, 0)"
                yield 2, f"{name} = {so_far} + {atom(value)}"
            else:
                yield 2.4, f"{name}.append({text(value)})"
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            yield 0.5, f"{text(left)} = {text(right)}"
        case ast.Expr(value) if scope.kind(value) != {"none"}:  # its result is thrown away
            yield 1, f"return {text(value)}"
            for name in [*scope.variables, *_entries(scope)]:
                yield 1 if name in names_in(value) else 2, f"{name} = {text(value)}"
                yield from (
                    (2.2, f"{name}{form % text(value)}") for form in (" += %s", ".append(%s)")
                )
        case ast.Break():
            yield 1.2, "continue"
        case ast.Continue():
            yield 1.2, "break"


def _twice_wrong(scope: Scope, node: ast.stmt) -> Options:
    """A line that was copied can have the wrong name in several places."""
    names = [] if hasattr(node, "body") else names_in(node)
    for old in [name for name in scope.known_at(node) if names.count(name) > 1]:
        others = [name for name in scope.known_at(node) if scope.may_be(name, scope.kind(old))]
        for new in others + [f"~{old}"] * (scope.kind(old) == {"array"}):
            yield 2.4, renamed(text(node), {old: new})


def _entries(scope: Scope) -> list[str]:
    """Return the entries of dicts, lists and arrays that a result could be stored in."""
    keys = [*scope.variables, *map(repr, scope.strings)]
    holders = [name for name in scope.variables if scope.kind(name) & (SEQUENCES | {"dict"})]
    return [f"{name}[{key}]" for name in holders if name not in scope.parameters for key in keys]


def _restructured(scope: Scope, node: ast.stmt) -> Iterator[Edit]:
    changes: Changes

    def edit(cost: float, new: list[ast.stmt], words: str) -> Edit:
        return Edit(cost, scope.function, node.lineno, {node: new}, words=words)

    yield edit(2.6, [], "Remove this line." if not hasattr(node, "body") else "Remove this block.")
    if isinstance(node, ast.If):
        loop = ast.copy_location(ast.While(node.test, node.body, node.orelse), node)
        yield edit(2, [loop], "Write `while` in place of `if`.")
        block = scope.function.block_of(node)
        if (position := block.index(node)) and isinstance(last := block[position - 1], ast.If):
            joined = ast.copy_location(ast.If(last.test, last.body, [*last.orelse, node]), last)
            changes = {last: [joined], node: []}
            yield edit(2, [], "Write `elif` in place of `if`.")._replace(changes=changes)
        if scope.function.is_elif(node):
            outer = scope.function.parents[node][0]
            changes = {outer: [outer, node], node: []}
            yield edit(2, [], "Write `if` in place of `elif`.")._replace(changes=changes)
    if isinstance(node, ast.For) and isinstance(node.target, ast.Name):
        name = node.target.id
        if name in scope.known_at(node):
            uses = [n for n in ast.walk(node) if isinstance(n, ast.Name) and n.id == name]
            changes = dict.fromkeys((n for n in uses if n not in ast.walk(node.iter)), "__other__")
            words = f"Give this loop's variable a name of its own: `{name}` is in use already."
            yield edit(1, [], words)._replace(changes=changes)


def _moved(scope: Scope, node: ast.stmt) -> Iterator[Edit]:
    def move(cost: float, beside: ast.stmt, after: bool, words: str) -> Edit:
        changes = {node: [], beside: [beside, node] if after else [node, beside]}
        return Edit(cost, scope.function, node.lineno, changes, "move", words)

    block = scope.function.block_of(node)
    position = block.index(node)
    for depth, outer in enumerate(scope.function.around(node)):
        if isinstance(outer, _BLOCKS):
            where = quoted(outer)
            is_last = node.end_lineno == outer.end_lineno
            yield move(
                depth / 2 + (0.9 if is_last else 2.5),
                outer,
                True,
                f"Put it after the whole of {where}.",
            )
            yield move(
                depth / 2 + (2 if position else 1.4), outer, False, f"Put it before {where}."
            )
    for distance, other in enumerate(block, -position):
        side = "after" if distance > 0 else "before"
        if 0 < abs(distance) <= 3 and not (distance > 0 and isinstance(other, ast.Return)):
            words = f"Put it {side} {quoted(other)}."
            yield move(2 + abs(distance) / 2, other, distance > 0, words)
        # What stands above a block goes to its start, and what stands below it to its end.
        cost = 1.4 if distance > 0 else 0.9 if distance == -1 else 3
        for depth, inner in enumerate(_blocks_within(other, distance > 0) if distance else ()):
            beside = inner.body[0] if distance > 0 else (inner.orelse or inner.body)[-1]
            words = f"Put it inside {quoted(inner)}, at the {'start' if distance > 0 else 'end'}."
            yield move(cost + depth / 2, beside, distance < 0, words)
    if 0 < position < len(block) - 1 and isinstance(
        outer := scope.function.parents[node][0], _BLOCKS
    ):
        rest = block[position:]
        changes = {**{statement: [] for statement in rest}, outer: [outer, *rest]}
        words = "Indent it less, and the lines below it in its block too."
        yield Edit(2, scope.function, node.lineno, changes, "move", words)


def _blocks_within(node: ast.stmt, anywhere: bool) -> Iterator[ast.For | ast.While | ast.If]:
    """Yield a block and those nested in it: all, or those that end where it does."""
    if isinstance(node, _BLOCKS):
        yield node
        for inner in node.body if anywhere else (node.orelse or node.body)[-1:]:
            yield from _blocks_within(inner, anywhere)
