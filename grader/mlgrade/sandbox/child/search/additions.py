"""Edits that add what is missing: a statement, or a condition around one."""

import ast
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Literal

from mlgrade.sandbox.child.search.expressions import Options, conditions, terms
from mlgrade.sandbox.child.search.functions import Edit
from mlgrade.sandbox.child.search.scope import (
    NUMBERS,
    NUMERIC,
    SEQUENCES,
    Scope,
    names_in,
    quoted,
    renamed,
    text,
)

_JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)


def small_edits(scope: Scope) -> Iterator[Edit]:
    return _added(scope, _missing_step)


def larger_edits(scope: Scope) -> Iterator[Edit]:
    yield from _added(scope, _missing_term)
    for node in scope.ran:
        if isinstance(node, ast.AugAssign | ast.Expr | ast.Assign) and scope.loops_around(node):
            for cost, condition in conditions(scope, node):
                new = f"if {condition}: {text(node)}"
                words = f"Run it only `if {condition}`."
                yield Edit(cost + 3.6, scope.function, node.lineno, {node: [new]}, words=words)


def _added(scope: Scope, rule: Callable[[Scope, ast.stmt, bool], Options]) -> Iterator[Edit]:
    """Add a statement before each that ran, and at the end of each block."""
    for node in scope.ran:
        block = scope.function.block_of(node)
        if scope.function.is_elif(node):
            continue
        sides = [False, True] if node is block[-1] and not isinstance(node, _JUMPS) else [False]
        for after in sides:
            line = node.end_lineno or node.lineno if after else node.lineno
            kind: Literal["add before", "add after"] = "add after" if after else "add before"
            for cost, new in rule(scope, node, after):
                changes = {node: [node, new] if after else [new, node]}
                level = f", indented as {quoted(node)} is" * hasattr(node, "body") * after
                words = f"Add `{new}` {kind[4:]} it{level}."
                yield Edit(cost, scope.function, line, changes, kind, words)


def _missing_step(scope: Scope, node: ast.stmt, after: bool) -> Options:
    """Update, reset or keep a variable, or leave the loop."""
    loops = scope.loops_around(node)
    known = [name for name, line in scope.variables.items() if line < node.lineno + after]
    if not loops:
        if after:
            yield from ((1.5, f"return {name}") for name in known)
    elif after:
        yield from [(2.4, "break"), (2.8, "continue")]
    is_first = node is scope.function.block_of(node)[0] and not after
    for name in known if loops else ():
        if name in scope.counters_at(node):
            continue
        is_stuck = name in scope.stuck_in(loops[0])
        cost = (1.6 if is_stuck else 3.6) + (0 if after else 0.5)
        if scope.may_be(name, {"int"}):
            counts = min(cost, 2.8) if after and name not in scope.parameters else cost
            yield from [(counts, f"{name} += 1"), (cost + 0.5, f"{name} -= 1")]
        for other in known:
            kinds = scope.kind(name) - {"none"}
            if other != name and scope.may_be(other, NUMBERS if kinds & NUMBERS else kinds):
                yield cost + 0.2, f"{name} = {other}"
                if is_stuck and kinds & NUMERIC:
                    yield cost + 0.6, f"{name} += {other}"
            if is_stuck and "list" in kinds:
                yield cost + 0.6, f"{name}.append({other})"
    # A variable starts afresh: as it does elsewhere, or for the first time.
    following = node if not after else None
    for name in scope.variables:
        is_next = following is not None and name in scope.names_within(following)
        if is_next or (is_first and loops):
            for start in scope.starts(name):
                cost = 2 if name not in known or isinstance(following, ast.For | ast.While) else 3
                yield cost + 0.5 * (not is_next), f"{name} = {start}"
        elif after and loops and name in scope.names_within(node):
            yield from ((2.6, f"{name} = {start}") for start in scope.starts(name))
    for name in scope.undefined:
        if following is not None and name in scope.names_within(following):
            cost = 1.5 if hasattr(following, "body") else 2
            yield from ((cost, f"{name} = {start}") for start in ("0", "[]", "{}", "1", "None"))


def _missing_term(scope: Scope, node: ast.stmt, after: bool) -> Options:
    """Bring a term into a variable, or deal with a special case."""
    loops = scope.loops_around(node)
    known = [name for name, line in scope.variables.items() if line < node.lineno + after]
    at_end = after or isinstance(node, _JUMPS)
    for name in known:
        if name in scope.counters_at(node):
            continue
        is_stuck = bool(loops) and name in scope.stuck_in(loops[0])
        base = (3.6 if is_stuck else 4.8) + (0 if at_end else 0.7)
        for cost, term, kind in terms(scope, node):
            if scope.kind(name) & NUMERIC and (not kind or kind & NUMERIC):
                yield from ((base + cost, f"{name} {sign}= {term}") for sign in "+-*/")
            if is_stuck and at_end:
                form = "{}.append({})" if "list" in scope.kind(name) else "{} = {}"
                yield base + cost - 0.8, form.format(name, term)
        if scope.kind(name) & {"list", "dict"}:
            for other in known:
                forms = ["{}.append({})", "del {}[{}]", "{}.remove({})"]
                yield from ((base, form.format(name, other)) for form in forms)
            yield from (
                (base - 0.5, f"{name}.{call}") for call in ("append(0)", "sort()", "reverse()")
            )
        if scope.kind(name) & (SEQUENCES | {"dict"}) and loops and name not in scope.parameters:
            keys = [*known, *(text(n) for n in scope.expressions if isinstance(n, ast.Subscript))]
            entries = (f"{name}[{key}] = {other}" for key in dict.fromkeys(keys) for other in known)
            yield from ((base + 0.5 - any(n in e for n in scope.unused), e) for e in entries)
        if scope.kind(name) & SEQUENCES and not loops:
            yield base - 1, f"{name} = {name}.copy()"
    # A line like its neighbour, for other variables.
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr | ast.Delete):
        yield from _siblings(scope, node, known)
    if not after:
        for cost, condition in conditions(scope, node):
            if " == " in condition or " is None" in condition:
                ways = ["continue", "break"] if loops else ["return 0", "return 1"]
                yield from ((cost + 3.4, f"if {condition}: {way}") for way in ways)


def _siblings(scope: Scope, node: ast.stmt, known: list[str]) -> Options:
    """Yield a statement with other variables in the place of one or two of its own."""
    names = list(dict.fromkeys(names_in(node, ast.Store) + names_in(node)))
    names = [name for name in names if name in known]
    renamings = [(4.2, {old: new}) for old in names for new in known if new != old]
    renamings += [(2.8, {a: b, b: a}) for a, b in combinations(scope.counters_at(node), 2)]
    stuck = {name for loop in scope.loops_around(node)[:1] for name in scope.stuck_in(loop)}
    renamings += [
        (6 - 3.3 * (new in scope.unused or target in stuck), {names[0]: target, old: new})
        for target in known
        for old in names[1:]
        for new in scope.unused or known
        if target != names[0]
    ]
    yield from ((cost, renamed(text(node), names)) for cost, names in renamings)
