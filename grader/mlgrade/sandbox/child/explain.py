"""Puts an exception in plain words, with the student's own lines and no others."""

import inspect
import itertools
import traceback
from collections import Counter
from collections.abc import Iterable
from types import CodeType, FrameType
from typing import Any

from mlgrade.course.script import Script
from mlgrade.sandbox.child.imports import ForbiddenImport
from mlgrade.sandbox.child.loading import Loader
from mlgrade.sandbox.protocol import MAX_TEXT, Raised

SHOWN_LINES = 6
MAX_FRAMES = 10_000


class Stop(BaseException):
    """Ends a task with a message. A student's `except Exception` does not swallow it."""


class Explainer:
    def __init__(self, loader: Loader, file: str, script: Script) -> None:
        self.loader, self.work, self.file, self.script = loader, loader.work, file, script

    def explain(
        self, error: BaseException, *, loading: bool = False, subject: Any = None
    ) -> Raised:
        stack = list(traceback.walk_tb(error.__traceback__))
        used_at = stack
        while cause := self._cause(error, stack):
            error, loading = cause, True
            stack = [*stack, *traceback.walk_tb(cause.__traceback__)]
            if len(stack) > MAX_FRAMES:
                break
        if isinstance(error, SyntaxError) and self.loader.own_path(error.filename or ""):
            return self._syntax(error)
        if isinstance(error, RecursionError):
            stack = self._up_to_the_recursive_call(stack)
        trace, line = self.own_lines(stack)
        kind, message = self._words(error, stack[-1][0].f_code)
        if kind == "import":
            line = self.own_lines(used_at)[1] or line
        if loading and kind in ("error", "todo"):
            kind = "fatal"
            message = f"This task needs a line outside it, and that line stops. {message}"
        elif isinstance(error, TypeError) and not trace and not self._takes_arguments(subject):
            signature = f"{self.script.name}({', '.join(self.script.parameters)})"
            message = f"The checks call {signature}, and yours has other parameters. {message}"
        return Raised(kind, message.replace(str(self.work), ".")[:MAX_TEXT], trace, line)

    def _cause(
        self, error: BaseException, stack: list[tuple[FrameType, int]]
    ) -> BaseException | None:
        """A name is undefined if the statement that defines it has failed."""
        if not isinstance(error, NameError) or not error.name:
            return None
        cause = self.loader.why_undefined(stack[-1][0].f_code.co_filename, error.name)
        return None if cause is error else cause

    def _up_to_the_recursive_call(
        self, stack: list[tuple[FrameType, int]]
    ) -> list[tuple[FrameType, int]]:
        """Where the stack happened to run out tells nothing. The line that fills it does."""
        places = [(frame.f_code.co_filename, line) for frame, line in stack]
        own = [place for place in places if self.loader.own_path(place[0])]
        return stack[: places.index(Counter(own).most_common(1)[0][0]) + 1] if own else stack

    def _words(self, error: BaseException, code: CodeType) -> tuple[str, str]:
        function, file = code.co_name, self.loader.own_path(code.co_filename)
        causes = (error, error.__cause__, error.__context__)
        if isinstance(error, ImportError):
            for refusal in (cause for cause in causes if isinstance(cause, ForbiddenImport)):
                return "import", str(refusal)
        match error:
            case Stop():
                return error.args
            case NotImplementedError() if not error.args or function == self.script.name:
                if function == self.script.name or self.script.steps:
                    return "todo", "Not written yet."
                where = f" in {file}" if file and file != self.file else ""
                return "todo", f"It needs {function}{where}, which is not written yet."
            case ModuleNotFoundError(name=str(name)):
                return "fatal", (
                    f"Your code imports {name}, which is neither one of your files nor installed "
                    "where your code is checked."
                )
            case SystemExit():
                return "fatal", "Your code calls exit(). A task should return its answer."
            case RecursionError():
                return "fatal", (
                    f"RecursionError: {function} keeps calling itself. Each call must get a "
                    "smaller problem than the one before, until a base case returns."
                )
            case MemoryError():
                # One array that is refused costs no time, so the other calls can go on.
                kind = "error" if hasattr(error, "shape") else "fatal"
                return kind, "MemoryError: your code asked for more memory than a task may use."
            case PermissionError():
                return "error", (
                    f"{_summary(error)} While it is checked, code may read its own files and write "
                    "in its working folder. It cannot start processes or use the network."
                )
        return "error", _summary(error)

    def own_lines(self, stack: Iterable[tuple[FrameType, int]]) -> tuple[str, int]:
        """Return the student's part of a stack, and the innermost line in the exercise's file."""
        places = [
            (name, line or 0, frame.f_code.co_name)
            for frame, line in stack
            if (name := self.loader.own_path(frame.f_code.co_filename))
        ]
        distinct = [next(same) for _, same in itertools.groupby(places, lambda place: place[:2])]
        trace = "\n".join(
            f"{self._where(name, line)} in {function}\n"
            f"    {self.loader.module(name).line(line).strip()[:200]}"
            for name, line, function in distinct[-SHOWN_LINES:]
        )
        return trace, next((line for name, line, _ in reversed(places) if name == self.file), 0)

    def _syntax(self, error: SyntaxError) -> Raised:
        module = self.loader.module(self.loader.own_path(error.filename or ""))
        line = error.lineno or 0
        text, place = module.line(line), module.place(line)
        column = (error.offset or 1) - 1 - (len(text) - len(text.lstrip()))
        where = self._where(module.path, line)
        trace = f"{where}\n    {text.strip()[:200]}\n    {' ' * min(column, 200)}^"
        file = "" if module.path == self.file else f" of {module.path}"
        message = _sentence(f"Python cannot read {place.in_words}{file}: {error.msg}")
        return Raised("fatal", message, trace, 0 if file else line)

    def _where(self, path: str, line: int) -> str:
        """The exercise's notebook may have another name on the student's disk."""
        place = self.loader.module(path).place(line)
        return place.in_words if place.cell and path == self.file else str(place)

    def _takes_arguments(self, subject: Any) -> bool:
        try:
            inspect.signature(subject).bind(*self.script.parameters)
        except (TypeError, ValueError):
            return False
        return True


def _summary(error: BaseException) -> str:
    """Return the exception's last line as Python shows it, with its guess at a misspelt name."""
    described = traceback.TracebackException(type(error), error, error.__traceback__, limit=0)
    return _sentence("".join(described.format_exception_only()).strip()[:1000])


def _sentence(text: str) -> str:
    return text if text.endswith((".", "?")) else text + "."
