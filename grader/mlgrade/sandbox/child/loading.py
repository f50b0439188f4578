"""Runs the statements of a student's files that a task needs, as the judge's plan lists them."""

import __future__

import ast
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from mlgrade.source.index import Plan
from mlgrade.source.modules import BLOCKS, DEFINITIONS, IMPORTS, Module, Statement, single_imports
from mlgrade.source.names import DYNAMIC, imported, names_in


class Loader:
    """Gives each task modules of its own. It is also the finder of the student's other files.

    A statement that raises leaves its names undefined, and costs only the task that reads one.
    """

    def __init__(self, work: Path) -> None:
        self.work = work
        self._failures: dict[tuple[str, str], BaseException] = {}  # by file name and global name
        self._plan: Plan = {}
        self._main = ModuleType("none")
        self._loaded: list[str] = []  # in sys.modules
        self._parsed: dict[str, Module] = {}
        self._compiled: dict[Statement, CodeType] = {}

    def load(self, path: str, plan: Plan) -> ModuleType:
        if plan != self._plan:
            if not self._plan:
                self._copy_data(self.work / path)
                sys.argv = [path]  # for argparse
            self._plan, self._failures = plan, {}
            while self._loaded:
                package, _, name = (full := self._loaded.pop()).rpartition(".")
                sys.modules.pop(full, None)
                with suppress(KeyError):
                    del vars(sys.modules[package])[name]
            self._main = sys.modules[Path(path).stem] = ModuleType(Path(path).stem)
            self._main.__file__, self._main.__package__ = str(self.work / path), "exercises"
            self.exec_module(self._main)
        return self._main

    def module(self, path: str) -> Module:
        if path not in self._parsed:
            self._parsed[path] = Module(path, (self.work / path).read_bytes())
        return self._parsed[path]

    def own_path(self, filename: str) -> str:
        """Return a file's path in the submission, or nothing if it is not the student's."""
        path = Path(os.path.normpath(filename))
        return path.relative_to(self.work).as_posix() if path.is_relative_to(self.work) else ""

    def why_undefined(self, filename: str, name: str) -> BaseException | None:
        """Return the error of the statement that should have given a global its value."""
        return self._failures.get((filename, name)) or self._failures.get((filename, "*"))

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        spec = None if name in sys.builtin_module_names else PathFinder.find_spec(name, path)
        file = self.work / "exercises" / f"{name.removeprefix('exercises.')}.ipynb"
        if spec and spec.origin and spec.origin.endswith(".py") and self.own_path(spec.origin):
            file = Path(spec.origin)
        elif spec or not file.is_file():
            return None
        folders = spec.submodule_search_locations if spec else None
        loader: Any = self
        return spec_from_file_location(
            name, file, loader=loader, submodule_search_locations=folders
        )

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        filename = str(module.__file__)
        path = self.own_path(filename)
        statements = self.module(path).statements
        self._loaded.append(module.__name__)

        def missing(name: str) -> Any:
            error = self._failures.get((filename, name))
            raise error or AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = missing
        # A module has no plan if its name is only known once the code runs.
        for position in self._plan.get(path, range(len(statements))):
            statement = statements[position]
            with self._noting_failure(filename, statement.binds):
                if isinstance(statement.node, BLOCKS):
                    self._run_block(statement.node, filename, vars(module))
                else:
                    exec(self._code(statement, filename), vars(module))

    def _run_block(self, node: ast.stmt, filename: str, names: dict[str, Any]) -> None:
        """Run a block in parts where it can be, so that a missing library stops nothing else."""
        parts: list[ast.stmt] = []
        if isinstance(node, ast.If):
            holds = eval(compile(ast.Expression(node.test), filename, "eval"), names)
            parts = node.body if holds else node.orelse
        elif isinstance(node, ast.Try | ast.With):
            parts = [inner for inner in node.body if isinstance(inner, IMPORTS)]
        for part in parts:
            for single in single_imports(part) if isinstance(part, IMPORTS) else [part]:
                with self._noting_failure(filename, names_in(single).binds):
                    self._run_block(single, filename, names)
        if not isinstance(node, ast.If):
            exec(compiled(node, filename), names)

    @contextmanager
    def _noting_failure(self, filename: str, names: set[str]) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self._failures |= {(filename, name): error for name in names}

    def _code(self, statement: Statement, filename: str) -> CodeType:
        if error := statement.error:
            raise SyntaxError(error.msg, (filename, error.lineno, error.offset, None))
        if statement not in self._compiled:
            assert statement.node
            node = statement.node
            if isinstance(node, DEFINITIONS) and "import" in statement.text:
                _drop_unused_imports(node)
            self._compiled[statement] = compiled(node, filename)
        return self._compiled[statement]

    def _copy_data(self, main: Path) -> None:
        """Let a relative path find each data file, as from the workspace or beside the file."""
        for folder, _, names in os.walk(self.work):
            for data in (Path(folder, n) for n in names if not n.endswith((".py", ".ipynb"))):
                for start in {self.work, main.parent}.intersection(data.parents):
                    data.relative_to(start).parent.mkdir(parents=True, exist_ok=True)
                    data.relative_to(start).write_bytes(data.read_bytes())


def compiled(node: ast.stmt, filename: str) -> CodeType:
    """Compile one statement. Its annotations are never evaluated, so they need no imports."""
    flags = __future__.annotations.compiler_flag
    return compile(ast.Module([node], []), filename, "exec", flags, dont_inherit=True)


def _drop_unused_imports(definition: ast.stmt) -> None:
    """Those right under a `try` stay, since they may be there to see whether a library is."""
    nodes = list(ast.walk(definition))
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    used.update(name for node in nodes if isinstance(node, ast.Global) for name in node.names)
    tried = {inner for node in nodes if isinstance(node, ast.Try) for inner in node.body}
    for node in () if used & DYNAMIC else nodes:
        if isinstance(node, IMPORTS) and node not in tried:
            node.names = [alias for alias in node.names if imported(node, alias)[0] in used]
            if not node.names:
                node.__class__ = ast.Pass  # type: ignore[assignment]
