"""Evidence against a line that needs no repair to be found."""

import ast
from collections.abc import Iterator

from mlgrade.sandbox.child.search.functions import Place
from mlgrade.sandbox.child.search.plan import Plan
from mlgrade.sandbox.child.search.scope import Scope, names_in, text

Clue = tuple[Place, str, str]  # where, its kind, and the name that it is about

_FOR_THEIR_EFFECT = (".pop", ".popleft", ".heappop", ".setdefault", ".write", "next")


def clues(plan: Plan) -> Iterator[Clue]:
    probe = plan.probe
    if probe.raised_at and not probe.is_cut:
        yield probe.raised_at, "exception", ""
    in_failing, in_passing = ([t.nan_at for t in trials] for trials in (plan.failing, plan.passing))
    if probe.nan_at and all(in_failing) and not any(in_passing):
        yield probe.nan_at, "nan", ""
    yield from ((place, "only failing", "") for place in sorted(plan.only_failing))
    yield from _lone_branch(plan)
    statements = [(scope, node) for scope in plan.scopes for node in scope.ran]
    if len(statements) <= 2 and probe.answer:  # there is nowhere else to look
        yield from (((s.function.file, node.lineno), "formula", "") for s, node in statements)
    for scope in (scope for scope in plan.scopes if scope.function not in plan.shared):
        for line, kind, name in _in_function(scope, probe.is_cut):
            yield (scope.function.file, line), kind, name


def _lone_branch(plan: Plan) -> Iterator[Clue]:
    """If one line runs for failing inputs alone, the test that leads there is as suspect."""
    for scope in plan.scopes:
        file = scope.function.file
        for node in scope.ran:
            if isinstance(node, ast.If) and plan.only_failing == {(file, node.body[0].lineno)}:
                yield from (((file, part.lineno), "branch", "") for part in (node, node.body[0]))


def _in_function(scope: Scope, is_cut: bool) -> Iterator[tuple[int, str, str]]:
    unused = [name for name in scope.unused if name not in names_in(scope.node)]  # nor printed
    yield from ((scope.variables[name], "unused", name) for name in unused)
    for node in scope.ran:
        match node:
            case ast.Expr(value) if scope.kind(value) - {"none", "other"}:
                if not text(getattr(value, "func", value)).endswith(_FOR_THEIR_EFFECT):
                    yield node.lineno, "thrown away", ""
            case ast.Assign([ast.Name(name)]) if name in unused:
                yield node.lineno, "never read", name
            case ast.While(test) if is_cut:
                tested = [name for name in names_in(test) if name in scope.variables]
                if tested and scope.stuck_in(node).issuperset(tested):
                    yield node.lineno, "endless", tested[0]
