"""Stored cases, for a check that cannot ask the oracles, or need not wait for them.

An exercise's pack has the tasks whose oracles or mistakes students must not see. Its practice file
has the other tasks, on the seed of a new workspace. Inputs are stored with their answers, since
another NumPy may draw others from the same seed.
"""

import ast
import hashlib
import lzma
from pathlib import Path
from typing import Any

import msgpack

from mlgrade.cases.fingerprint import Code
from mlgrade.course.loading import can_unseal
from mlgrade.course.manifest import Exercise
from mlgrade.errors import Fault
from mlgrade.files import write_atomically

POOL = 4  # seeds in a pack
SEEDS = range(-POOL, 0)  # no `grade --seed` can name these


def write(exercise: Exercise, path: Path, names: list[str], pool: list[bytes]) -> None:
    head = [" ".join(names), _public_stamp(exercise, names), _sealed_stamp(exercise)]
    body = lzma.compress(msgpack.packb(pool))
    write_atomically(path, b"\0".join([*map(str.encode, head), body]))


def read(path: Path, seed: int) -> bytes:
    try:
        pool = msgpack.unpackb(lzma.decompress(path.read_bytes().split(b"\0", 3)[3]))
    except (lzma.LZMAError, IndexError):
        raise Fault(f"{path} is damaged. Install it again.") from None
    return pool[seed % len(pool)]


def is_current(exercise: Exercise, path: Path) -> bool:
    """Tell whether a file is made from these checks and, if they are here, these oracles."""
    head = path.read_bytes().split(b"\0", 3)[:3] if path.exists() else []
    if len(head) < 3:
        return False
    names, public, sealed = (part.decode(errors="replace") for part in head)
    return public == _public_stamp(exercise, names.split()) and (
        not can_unseal(exercise) or sealed == _sealed_stamp(exercise)
    )


def _public_stamp(exercise: Exercise, names: list[str]) -> str:
    """Hash these tasks, their mistakes, the engine that draws their cases, and the data."""
    code, checks = Code(exercise.checks.parent, _has_no_bearing), exercise.checks
    roots = [*((checks, name) for name in names), *code.users(checks, names)]
    roots.append((Path(__file__).with_name("draw.py"), "draw_cases"))
    digest = hashlib.sha256(code.fingerprint(roots).encode())
    for name, path in exercise.shared().items():
        if not name.startswith("checks/"):
            digest.update(name.encode() + path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def _sealed_stamp(exercise: Exercise) -> str:
    """Hash the sealed file, and the solution where it stands in for that."""
    code = Code(exercise.checks.parent, _has_no_bearing)
    borrowed = _functions(exercise.checks, "sealed") - code.defined(exercise.sealed)
    return code.fingerprint([(exercise.sealed, "*"), *((exercise.solution, n) for n in borrowed)])


def _functions(path: Path, decorator: str) -> set[str]:
    return {
        node.name
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.FunctionDef) and decorator in map(ast.unparse, node.decorator_list)
    }


def _has_no_bearing(node: Any) -> bool:
    """Pick out what cannot change a pack: hints, pictures, and how files and errors are handled."""
    match node:
        case ast.keyword(arg="hints" | "formula" | "points"):
            return True
        case ast.FunctionDef(decorator_list=[ast.Attribute(attr="picture"), *_]):
            return True
        case ast.Expr(ast.Call(ast.Attribute(attr="picture"))):
            return True
        case ast.Raise(ast.Call(ast.Name("author_error" | "Wrong"))):
            return True
        case ast.Name("authors_code" | "unseal" | "suggestion" | "brief" | "describe"):
            return True
    return False
