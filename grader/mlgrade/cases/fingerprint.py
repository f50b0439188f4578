"""Hashes the code that some definitions depend on, and nothing else.

It follows names from statement to statement and imports from file to file. So comments, layout,
unrelated definitions and the places of files do not count, and every Python gives the same hash.
"""

import ast
import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from mlgrade.files import PACKAGE

Name = tuple[Path, str]  # a top-level name in a file; "*" is all of them
Ignore = Callable[[ast.AST], bool]

_FUNCTIONS = (ast.FunctionDef, ast.ClassDef)


class _Statement(NamedTuple):
    uses: frozenset[Name]
    text: str


Names = dict[str, list[_Statement]]


@dataclass(frozen=True)
class Code:
    """The files that relative imports and mlgrade's own lead to. `ignore` picks out the nodes
    that do not count; relative imports start from `folder`."""

    folder: Path = PACKAGE
    ignore: Ignore = lambda _: False

    @cached_property
    def _names(self) -> Callable[[Path], Names]:
        return cache(lambda path: _parse(self, path, path.read_bytes() if path.is_file() else b""))

    def fingerprint(self, roots: Iterable[Name]) -> str:
        texts = sorted({statement.text for statement in self._reach(roots)})
        return hashlib.sha256("\n".join(texts).encode(errors="surrogatepass")).hexdigest()

    def defined(self, path: Path) -> set[str]:
        """Return the names that a file gives values of its own."""
        return {name for name, makers in self._names(path).items() if makers[-1].text}

    def users(self, path: Path, names: Iterable[str]) -> list[Name]:
        """Return the statements of a file that decorate or call these names, and so may add to
        them, however indirectly."""
        wanted = {(path, name) for name in names}
        return [
            (path, name)
            for name in self._names(path)
            if name.startswith("line ")
            and any(
                wanted & statement.uses for statement in self._reach([(path, name)], within=path)
            )
        ]

    def _reach(self, roots: Iterable[Name], within: Path | None = None) -> Iterator[_Statement]:
        waiting = list(roots)
        seen = set(waiting)
        while waiting:
            path, name = waiting.pop()
            for statement in self._names(path).get(name, []) if within in (None, path) else ():
                yield statement
                waiting += statement.uses - seen
                seen |= statement.uses

    def _read(self, path: Path, source: bytes) -> Names:
        names: Names = defaultdict(list)
        for node in ast.parse(source, path).body:
            if self.ignore(node) or _is_docstring(node):
                continue
            nodes: list[ast.AST] = []
            text = self._text(node, nodes, documented=not _is_engine(path))
            imports = {name: origin for inner in nodes for name, origin in self._imports(inner)}
            used = {inner.id for inner in nodes if isinstance(inner, ast.Name)}
            if isinstance(node, (*_FUNCTIONS, ast.Expr)) or not imports:
                uses = {(path, name) for name in used} | set(imports.values())
                statement = _Statement(frozenset(uses), text)
                for name in ("*", *_changed(node)):
                    names[name].append(statement)
            else:  # an import, perhaps under an `if`
                for name, origin in imports.items():
                    names[name].append(_Statement(frozenset([origin]), ""))
        return names

    def _imports(self, node: ast.AST) -> Iterator[tuple[str, Name]]:
        for alias in node.names if isinstance(node, ast.ImportFrom | ast.Import) else ():
            module = getattr(node, "module", None) or ""
            top, *parts = module.split(".")
            if getattr(node, "level", 0):
                base = self.folder.joinpath(top, *parts)
            elif top == "mlgrade":
                base = PACKAGE.joinpath(*parts)
            else:  # a library: it has no file here
                yield alias.asname or alias.name.partition(".")[0], (Path(), alias.name)
                continue
            inner = _file(base / alias.name)
            origin = (inner, "*") if inner.is_file() else (_file(base), alias.name)
            yield alias.asname or alias.name, origin

    def _text(self, node: object, nodes: list[ast.AST], documented: bool) -> str:
        """Spell a node out, without what differs between versions of Python."""
        if isinstance(node, list):
            return ",".join(filter(None, (self._text(item, nodes, documented) for item in node)))
        if not isinstance(node, ast.AST):
            return "" if node is None else ascii(node)
        if self.ignore(node) or (_is_docstring(node) and not documented):
            return ""
        nodes.append(node)
        if isinstance(node, ast.Import | ast.ImportFrom | ast.expr_context):
            return ""
        if isinstance(node, ast.JoinedStr):
            return "".join(
                str(part.value) if isinstance(part, ast.Constant) else self._text(part, nodes, True)
                for part in node.values
            )
        parts = (
            (name, self._text(value, nodes, documented))
            for name, value in ast.iter_fields(node)
            if name not in ("annotation", "returns", "kind")
        )
        return f"{type(node).__name__}({' '.join(f'{n}={text}' for n, text in parts if text)})"


_parse = lru_cache(256)(Code._read)  # every exercise's stamp covers the same files of the engine


def _changed(node: ast.stmt) -> Iterator[str]:
    """Yield the names that a statement sets or changes, and its own if it calls anything."""
    if isinstance(node, _FUNCTIONS):
        yield node.name
        if node.decorator_list:
            yield f"line {node.lineno}"
        return
    for inner in ast.walk(node):
        match inner:
            case ast.Name(name, ast.Store()) | ast.FunctionDef(name):
                yield name
            case ast.Subscript(ast.Name(name), ctx=ast.Store()):
                yield name
            case ast.Attribute(ast.Name(name), ctx=ast.Store()):
                yield name
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))):
                yield name
    yield f"line {node.lineno}"


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _is_engine(path: Path) -> bool:
    """In checks, docstrings are messages."""
    return path.is_relative_to(PACKAGE) and path.parent.name != "checks"


def _file(module: Path) -> Path:
    return module / "__init__.py" if module.is_dir() else module.with_name(f"{module.name}.py")
