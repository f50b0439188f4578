"""Hashes code as it is written, but for the names that its author chose.

Many students find the same method, and so have the same fingerprints. Few also write it alike: with
the same temporary variables, the same kind of loop, and the operands in the same order.
"""

import ast
from collections.abc import Iterable
from contextlib import suppress


def wording(definition: ast.stmt, own_names: Iterable[str] = ()) -> set[int]:
    """Return a hash of each expression and statement. Of a block, it covers only the first line."""
    nodes = list(ast.walk(definition))
    assigned = (n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
    arguments = (node.arg for node in nodes if isinstance(node, ast.arg))
    names = dict.fromkeys([*own_names, *assigned], 0) | {a: n for n, a in enumerate(arguments, 1)}
    found = set()

    def read(node: object) -> object:
        match node:
            case ast.Name(name) | ast.arg(name):
                return names.get(name, name)
            case ast.Constant(value):
                return "constant", value
            case list():
                parts = list(map(read, node))
                return None if node and isinstance(node[0], ast.stmt) else tuple(parts)
            case ast.AST():
                fields = (read(part) for field, part in ast.iter_fields(node) if field != "name")
                key = hash((type(node), *fields))
                if isinstance(node, ast.stmt | ast.expr):
                    found.add(key)
                return key
        return node

    with suppress(RecursionError):  # nested deeper than anybody writes; what was read still counts
        read(definition)
    return found
