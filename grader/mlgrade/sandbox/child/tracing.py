"""Makes one call, and notes the variables on one line and the arguments afterwards."""

import ast
import re
import sys
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

import numpy as np

from mlgrade.course.script import Script
from mlgrade.source.modules import Module
from mlgrade.values import wire
from mlgrade.values.compare import describe
from mlgrade.values.text import brief

SHOWN = 4  # visits to the line
COUNTED = 1000  # visits; then the call goes on at full speed
VARIABLES = 8
LONG = 70  # characters; a longer value is only described
_ABOUT_SHAPES = re.compile("shape|dimension")


def trace(
    work: Path, subject: Callable[..., Any], script: Script, case: bytes, name: str, line: int
) -> list[Any]:
    """Return how often the line ran, its first variables and those at an exception; and then the
    inputs after the call, and the functions and classes that it used.
    """
    file = str(work / name)
    inputs = wire.decode(case, frames=True)
    tracer, at_exception = _Tracer(file, line, inputs), None
    sys.settrace(tracer.on_call)
    try:
        script.perform(subject, inputs)
    except Exception as error:
        sys.settrace(None)
        for frame, number in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename == file and number == line:
                shapes = bool(_ABOUT_SHAPES.search(str(error)))
                at_exception = (
                    tracer.variables(frame, shapes) if _is_function(frame) else at_exception
                )
    finally:
        sys.settrace(None)
    after = {argument: _text(value, brief) for argument, value in inputs.items()}
    return [tracer.count, tracer.visits, at_exception, after, sorted(tracer.called)]


class _Tracer:
    def __init__(self, file: str, line: int, inputs: Mapping[str, Any]) -> None:
        self.file, self.inputs = file, inputs
        self.lines, self.names = _statement(file, line)
        self.count = 0
        self.called: set[str] = set()
        self.visits: list[list[str]] = []

    def on_call(self, frame: FrameType, *_: Any) -> Any:
        if frame.f_code.co_filename != self.file:
            return None
        self.called.add(frame.f_code.co_qualname.partition(".")[0])
        if not (self.lines.start and _is_function(frame)):
            return None
        was_there = False  # a statement over several lines, or with a comprehension, counts once

        def on_line(frame: FrameType, event: str, _: Any) -> Any:
            nonlocal was_there
            if event == "line":
                is_there = frame.f_lineno in self.lines
                if is_there and not was_there:
                    self._visit(frame)
                was_there = is_there
            return on_line

        return on_line

    def _visit(self, frame: FrameType) -> None:
        self.count += 1
        if self.count <= SHOWN:
            self.visits.append(self.variables(frame))
        if self.count == COUNTED:
            sys.settrace(None)

    def variables(self, frame: FrameType, shapes: bool = False) -> list[str]:
        """Leave out functions and, if there is anything else, the arrays that the call shows."""
        found = []
        for name in self.names:
            owner, _, attribute = name.partition(".")
            with suppress(KeyError, TypeError):
                value = frame.f_locals[owner]
                value = vars(value)[attribute] if attribute else value
                is_shown = value is self.inputs.get(name) and isinstance(value, np.ndarray)
                if shapes and isinstance(value, np.ndarray):
                    found.append((False, f"{name}.shape = {value.shape}"))
                elif not (callable(value) or isinstance(value, ModuleType) or name == "self"):
                    found.append((is_shown, f"{name} = {_text(value, _short)}"))
        own = [text for is_shown, text in found if not is_shown]
        return (own or [text for _, text in found])[:VARIABLES]


def _is_function(frame: FrameType) -> bool:
    return not frame.f_code.co_name.startswith("<")


def _statement(file: str, line: int) -> tuple[range, list[str]]:
    """Return the lines of the statement, and the variables of the loops around it and its own."""
    lines = range(line, line + 1)
    parts: list[ast.expr] = []
    statements = Module(file, Path(file).read_bytes()).statements
    for node in (node for s in statements if s.node for node in ast.walk(s.node)):
        if not (isinstance(node, ast.stmt) and node.lineno <= line <= (node.end_lineno or 0)):
            continue
        head = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        end = max((part.end_lineno or 0 for part in head), default=node.lineno)
        if isinstance(node, ast.For) and line <= end:  # a loop counts its rounds
            lines, parts = range(node.body[0].lineno, (node.end_lineno or 0) + 1), [*parts, *head]
        elif line <= end:
            lines = range(node.lineno, end + 1)
            parts += [part for part in head if _is_read(part) or isinstance(node, ast.AugAssign)]
        elif isinstance(node, ast.For):
            parts.append(node.target)
    names = [
        ast.unparse(node)
        for part in parts
        for node in sorted(_references(part), key=lambda node: (node.lineno, node.col_offset))
    ]
    return lines, list(dict.fromkeys(names))


def _is_read(part: ast.expr) -> bool:
    """In `a[i] = b`, both a and i are read; in `a = b`, only b is."""
    return isinstance(part, ast.Subscript) or not isinstance(getattr(part, "ctx", 0), ast.Store)


def _references(part: ast.expr) -> list[ast.expr]:
    return [
        node
        for node in ast.walk(part)
        if isinstance(node, ast.Name)
        or (isinstance(node, ast.Attribute) and ast.unparse(node.value) == "self")
    ]


def _short(value: Any) -> str:
    text = brief(value)
    return text if len(text) <= LONG else describe(value)


def _text(value: Any, show: Callable[[Any], str]) -> str:
    try:
        return show(wire.decode(wire.encode(value)))
    except wire.Unsendable:
        return f"a large {type(value).__name__}"
