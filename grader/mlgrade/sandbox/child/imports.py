"""Which modules a student may import, and the refusal of the others.

This explains the rule, however an import is spelled. Where there is Landlock, the files of the
other libraries cannot be read at all.
"""

import builtins
import importlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NoReturn

GATED = ("sklearn", "scipy")  # see gates.py
# What pandas needs, for a worker that imports it after the fork.
_PANDAS_NEEDS = ("dateutil", "pytz", "six", "tzdata")
_GRADERS_OWN = ("__main__", "landlock", "mlgrade", "msgpack", "pyseccomp")


class ForbiddenImport(ModuleNotFoundError):
    """An import that the exercise does not allow."""


class Libraries:
    """The allowed libraries, and those that they turned out to need."""

    def __init__(self, allow: Sequence[str]) -> None:
        self.allow = allow
        self.loaded = {".".join(name.split(".")[:2]) for name in sys.modules}
        tops = {name.partition(".")[0] for name in (*self.loaded, *allow)}
        tops.update(_PANDAS_NEEDS if "pandas" in allow else ())
        self.needed = {top for top in tops if not _is_standard(top) and top not in _GRADERS_OWN}
        self.partial = {name.partition(".")[0] for name in allow} - set(allow)
        self._own: set[str] = set()

    def paths(self) -> list[Path]:
        """Return the files and folders that hold them."""
        paths: list[Path] = []
        for top in self.needed:
            spec = (
                getattr(sys.modules[top], "__spec__", None)
                if top in sys.modules
                else find_spec(top)
            )
            if spec is None or not spec.origin:
                continue
            path = (
                Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
            )
            if top in self.partial:
                paths += [
                    p for p in path.iterdir() if f"{top}.{p.name.split('.')[0]}" in self.loaded
                ]
            elif path.is_absolute():
                paths += [path, path.with_name(f"{top}.libs")]
        return paths

    def guard(self, own_folders: Sequence[Path]) -> None:
        """From now on, import from these folders too, and refuse what is not allowed."""
        names = {path.name.removesuffix(".py") for f in own_folders for path in f.iterdir()}
        self._own = names - self.loaded
        sys.path[:0] = self._own_folders = tuple(map(str, own_folders))
        sys.meta_path.insert(0, self)
        plain_import, plain_import_module = builtins.__import__, importlib.import_module

        def guarded_import(
            name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
        ) -> ModuleType:
            package = (
                ((globals or {}).get("__package__") or "").rsplit(".", level - 1)[0]
                if level
                else ""
            )
            self._vet(f"{package}.{name}".strip("."), fromlist or (), sys._getframe(1))
            return plain_import(name, globals, locals, fromlist, level)

        def guarded_import_module(name: str, package: str | None = None) -> ModuleType:
            self._vet(importlib.util.resolve_name(name, package), (), sys._getframe(1))
            return plain_import_module(name, package)

        builtins.__import__, importlib.import_module = guarded_import, guarded_import_module

    def _vet(self, name: str, members: Sequence[str], frame: FrameType | None) -> None:
        """Refuse the student a module that is here only because a library needs it."""
        top = name.partition(".")[0]
        if top in self.allow or top not in self.loaded or _is_standard(top) or top == "__main__":
            return
        if self._asked_by_library(frame):
            return
        asked = [f"{top}.{member}" for member in members] if name == top else [name]
        for module in asked if top in self.partial else [name]:
            if ".".join(module.split(".")[:2]) not in self.allow:
                self._refuse(module)

    def _asked_by_library(self, frame: FrameType | None) -> bool:
        """Look past the standard library and this guard; compiled modules have no frames."""
        while frame and not frame.f_code.co_filename.startswith(self._own_folders):
            package = str(frame.f_globals.get("__name__")).partition(".")[0]
            # A package's __getattr__ imports whatever it is asked for, so its caller counts.
            passes_on = frame.f_code.co_name == "__getattr__" and package in GATED
            if not (_is_standard(package) or frame.f_globals is globals() or passes_on):
                return package in self.needed
            frame = frame.f_back
        return False

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        """As the first finder, claim each module that is not allowed, so that loading it fails."""
        top = name.partition(".")[0]
        if top in GATED:  # loaded anew, or only now, a module would have no gates
            self._vet(name, (), sys._getframe(1))
        if top in self.partial:
            allowed = ".".join(name.split(".")[:2]) in self.loaded
        else:
            allowed = top in self.needed or top in self._own or _is_standard(top)
        if allowed or not PathFinder.find_spec(name, path):
            return None
        return ModuleSpec(name, self)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> NoReturn:
        self._refuse(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """Never reached, but a loader must have it."""

    def _refuse(self, name: str) -> NoReturn:
        allowed = ", ".join(["the standard library", *self.allow])
        raise ForbiddenImport(
            f"This exercise does not allow {name}, and this task uses it. "
            f"You may import {allowed} and your own files.",
            name=name,
        )


def _is_standard(top: str) -> bool:
    return top in sys.stdlib_module_names or top.startswith("_sysconfigdata")
