"""From a live function or class to files that define it as it is now, with all that it uses.

A notebook's history also holds cells that failed halfway, and values that no rerun would give
again. So each name is taken from the live object: a definition from the very cell that made it,
and data by value. What cannot be taken so, such as a closure, comes from the history.

Data travels as a pickle into the student's own worker. The grader never loads it.
"""

import ast
import dis
import inspect
import io
import linecache
import pickle
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from types import CodeType, FunctionType, ModuleType
from typing import Any

from mlgrade.errors import Problem
from mlgrade.sandbox.child.no_display import LIBRARIES
from mlgrade.source.index import Program
from mlgrade.source.needs import END
from mlgrade.source.notebooks import Cell, notebook_of
from mlgrade.source.submission import MAX_FILE_BYTES

_HEAD = "from __future__ import annotations\n"  # so that annotations need none of their names
PROTOCOL = 3  # the last in which a module can be renamed as text

Scope = dict[str, Any]


class Snapshot:
    def __init__(self, module: ModuleType, cells: Sequence[str]) -> None:
        """`cells` is the source that has run in `module`."""
        self._module, self._cells = module, Program({"cells.ipynb": _notebook(cells)}, "cells.py")
        self._parts: list[str] = []
        self._taken: set[str] = set()
        self._from_history: list[str] = []
        self._waiting: deque[tuple[str, Scope]] = deque()

    def notebook(self, subjects: Mapping[str, Any]) -> bytes:
        """Return a notebook that defines each subject under its name. Lines keep their numbers."""
        for name in subjects:
            if name not in self._taken:  # as the base class of an earlier one, say
                self._taken.add(name)
                self._define(name, subjects[name])
        while self._waiting:
            self._take(*self._waiting.popleft())
        cells = [self._history(self._from_history), *self._parts]
        if not any(cells):
            raise Problem(
                f"The source of {name} cannot be found. Put it in a file or a notebook cell."
            )
        checks = (f"check({name})" for name in subjects)  # these make all cells before them count
        return _notebook([*cells, *checks])

    def _take(self, name: str, scope: Scope) -> None:
        if name in scope and name not in self._taken and not name.startswith("__"):
            self._taken.add(name)
            self._define(name, scope[name])

    def _define(self, name: str, value: Any) -> None:
        if isinstance(value, ModuleType):
            self._parts.append(f"import {value.__name__} as {name}")
        elif self._is_own(value) and (found := _definition(value, name)):
            text, scope = found
            for used, at_once in _reads(text):
                if at_once:  # a base class, a decorator or a default must come first
                    self._take(used, scope)
                else:
                    self._waiting.append((used, scope))
            self._parts.append(text)
            if (defaults := getattr(value, "__defaults__", None)) and (
                data := self._data(name, defaults)
            ):
                self._parts.append(f"{name}.__defaults__ = {data}")
        elif data := self._data(name, value):
            self._parts.append(f"{name} = {data}")
        else:
            self._from_history.append(name)
            for used, _ in _reads(self._history([name])):
                self._waiting.append((used, vars(self._module)))

    def _history(self, names: list[str]) -> str:
        self._cells.moments |= dict.fromkeys(names, END)
        used = {s.position: s.node for name in names for s in self._cells.uses(name) if s.node}
        return "\n".join(ast.unparse(used[position]) for position in sorted(used))

    def _is_own(self, value: Any) -> bool:
        return (
            isinstance(inspect.unwrap(value), FunctionType | type)
            and value.__module__ == self._module.__name__
        )

    def _data(self, name: str, value: Any) -> str | None:
        """Return an expression for a value, unless it holds the student's own code or a plot."""
        is_own, file = self._is_own, io.BytesIO()

        class Pickler(pickle.Pickler):
            def reducer_override(self, part: Any) -> Any:
                if is_own(part) or type(part).__module__.partition(".")[0] in LIBRARIES:
                    raise pickle.PicklingError
                return NotImplemented

        try:
            Pickler(file, PROTOCOL).dump(value)
        except Exception:  # any object may refuse in its own way
            return None
        if file.tell() > MAX_FILE_BYTES:
            raise Problem(
                f"Your code reads the global {name}, which is larger than {MAX_FILE_BYTES:,} "
                "bytes. A task gets all that it needs from its arguments: is that name a slip?"
            )
        return f"__import__('pickle').loads({file.getvalue()!r})"


def _notebook(cells: Sequence[str]) -> bytes:
    return notebook_of([Cell(0, "code", text) for text in cells])


def _definition(value: Any, name: str) -> tuple[str, Scope] | None:
    """Return the def, class or lambda that made `value`, under `name`, and the globals it sees."""
    members = vars(value).values() if isinstance(value, type) else [value]
    inner = [inspect.unwrap(getattr(member, "__func__", member)) for member in members]
    functions = [
        function
        for function in inner
        if isinstance(function, FunctionType) and _lines(function)
        if function.__module__ == value.__module__
    ]
    if not functions or "<locals>" in value.__qualname__:
        return None
    lines = _lines(functions[0])
    try:
        nodes = list(ast.walk(ast.parse("".join(lines))))
    except SyntaxError:
        return None
    for node in nodes:
        match node:
            case ast.FunctionDef() | ast.ClassDef() if node.name == value.__qualname__:
                decorators = node.decorator_list
            case ast.Assign(value=ast.Lambda(), targets=[ast.Name(id=target)]) if target == name:
                decorators = []
            case _:
                continue
        span = range(min(part.lineno for part in [node, *decorators]), (node.end_lineno or 0) + 1)
        if hasattr(value, "__wrapped__") and not decorators:
            continue  # it was wrapped later
        if all(_lines(f) == lines and f.__code__.co_firstlineno in span for f in functions):
            if isinstance(node, ast.Assign) or node.col_offset or node.name != name:
                renamed = copy(node)
                vars(renamed)["name"] = name
                text = ast.unparse(renamed)
            else:
                text = "".join(lines[span.start - 1 : span.stop - 1])
            return "\n" * (span.start - 1) + text, functions[0].__globals__
    return None


def _lines(function: FunctionType) -> list[str]:
    """Return the cell or the file in which a function was defined."""
    return linecache.getlines(function.__code__.co_filename)


def _reads(source: str) -> Iterator[tuple[str, bool]]:
    """Yield each global that the source reads, and whether it does so as soon as it is run."""
    blocks = [compile(_HEAD + source, "cell", "exec", dont_inherit=True)]
    while blocks:
        block = blocks.pop()
        blocks += [inner for inner in block.co_consts if isinstance(inner, CodeType)]
        for step in dis.get_instructions(block):
            if step.opname in ("LOAD_NAME", "LOAD_GLOBAL"):
                yield step.argval, step.opname == "LOAD_NAME"
