"""Keeps a student from calling a forbidden function that an allowed library has loaded.

sklearn.tree loads sklearn.metrics and much of SciPy, and no way of hiding them would last: a class
leads to its subclasses, and a function to its globals. So each forbidden function gets a gate in
place of its code, which looks at who is calling. Nothing else pays for this.
"""

import inspect
import re
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from mlgrade.sandbox.child.imports import GATED, ForbiddenImport

# These hold what an allowed library hands to a student, or only check a call's arguments.
_HARMLESS = re.compile(
    r"sklearn\.(base|exceptions|utils\.(validation|multiclass|fixes|_(?!indexing)))"
    r"|scipy\.sparse\._"
)


class Gates:
    def __init__(self, allow: Sequence[str], work: str) -> None:
        self.allow, self.work = allow, work
        self._done: set[str] = set()

    def install(self) -> None:
        """Gate the forbidden modules that were loaded since the last call."""
        for name in sys.modules.keys() - self._done:
            self._done.add(name)
            if self._is_forbidden(name):
                for function, public_name in _public_functions(sys.modules[name]):
                    _Gate(self, function, public_name).install(function)

    def _is_forbidden(self, module: str) -> bool:
        top, _, rest = module.partition(".")
        subpackage = rest.partition(".")[0]
        return (
            top in GATED
            and subpackage[:1].isalpha()
            and not {top, f"{top}.{subpackage}"}.intersection(self.allow)
            and not _HARMLESS.match(module)
        )

    def is_needed(self, name: str, frame: FrameType | None) -> bool:
        """Tell whether a library wants this call, and is not just passing on the student's."""
        while frame and not frame.f_code.co_filename.startswith(self.work):
            code, module = frame.f_code, str(frame.f_globals.get("__name__"))
            package = module.partition(".")[0]
            # A decorator's wrapper passes calls on; that of every fit() is in sklearn.base.
            passes_on = "<locals>" in code.co_qualname or code.co_filename.startswith("<")
            if package in GATED and (not passes_on or module == "sklearn.base"):
                return True
            # pandas names SciPy's spearmanr in its own code, but not what apply() is given.
            is_named = name in code.co_names or name in code.co_freevars
            if is_named and (package in GATED or package in self.allow):
                return True
            frame = frame.f_back
        return False


class _Gate:
    """It keeps the function's own code in closures only, since reaching into one is flagged."""

    def __init__(self, gates: Gates, function: FunctionType, name: str) -> None:
        body = FunctionType(
            function.__code__,
            function.__globals__,
            function.__name__,
            function.__defaults__,
            function.__closure__,
        )
        body.__kwdefaults__ = function.__kwdefaults__

        def call(*args: Any, **kwargs: Any) -> Any:
            if gates.is_needed(name, sys._getframe(1)):
                return body(*args, **kwargs)
            package = ".".join(body.__module__.split(".")[:2])
            raise ForbiddenImport(
                f"This exercise does not allow {package}, and your code calls its {name}. "
                f"You may use the standard library, {', '.join(gates.allow)} and your own files.",
                name=package,
            )

        self._call, self._signature = call, lambda: inspect.signature(body)

    def install(self, function: FunctionType) -> None:
        code = _forwarding_code(len(function.__closure__ or ()))
        constants = tuple(self if constant == "GATE" else constant for constant in code.co_consts)
        function.__code__ = code.replace(co_consts=constants)
        function.__wrapped__ = self  # type: ignore[attr-defined]  # for inspect.signature

    @property
    def __signature__(self) -> inspect.Signature:
        return self._signature()

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._call(*args, **kwargs)


@cache
def _forwarding_code(cells: int) -> CodeType:
    """Return code that passes a call on. It must have as many cells as the code it replaces."""
    names = ", ".join(f"cell{number}" for number in range(cells))
    source = f"""
def outer({names}):
    def forward(*args, **kwargs):
        gate = "GATE"
        return gate(*args, **kwargs)
        [{names}]
    return forward
"""
    namespace: dict[str, Any] = {}
    exec(compile(source, "<gate>", "exec"), namespace)
    return namespace["outer"](*range(cells)).__code__


def _public_functions(module: ModuleType) -> Iterator[tuple[FunctionType, str]]:
    """Yield a module's own functions and methods, without decorators, and the names they go by."""
    for name, value in list(vars(module).items()):
        members = {name: value}
        if issubclass(type(value), type):
            members = dict(vars(value))
        for member_name, member in members.items():
            if type(member) is not FunctionType:
                continue
            if member_name == "__init__" or not member_name.startswith("_"):
                function = inspect.unwrap(member)  # one that has a gate gives that
                if type(function) is FunctionType and function.__globals__ is vars(module):
                    yield function, name if member_name == "__init__" else member_name
