"""Finds loops with no way out. That only shortens the wait for a first call that is stuck."""

import ast
from collections.abc import Iterable

from mlgrade.source.modules import Statement

_WAYS_OUT = (ast.Break, ast.Return, ast.Raise, ast.Assert, ast.Yield, ast.YieldFrom)


def looks_endless(statements: Iterable[Statement]) -> bool:
    nodes = (node for s in statements if s.node for node in ast.walk(s.node))
    return any(isinstance(node, ast.While) and _has_no_way_out(node) for node in nodes)


def _has_no_way_out(loop: ast.While) -> bool:
    """Nothing in it leaves the loop, or can change what its condition reads."""
    condition = list(ast.walk(loop.test))
    calls = [node.func for node in condition if isinstance(node, ast.Call)]
    if any(ast.unparse(function) not in ("len", "abs") for function in calls):
        return False
    changed: list[ast.AST] = []
    for node in ast.walk(loop):
        if isinstance(node, _WAYS_OUT):
            return False
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            changed += ast.walk(node)
        elif isinstance(node, ast.Call) and node not in condition:
            changed += [getattr(node.func, "value", node), *node.args]
    return _names(condition).isdisjoint(_names(changed))


def _names(nodes: list[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name)}
