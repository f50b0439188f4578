"""What a stub defines, and whether a student's file is still that stub."""

import ast
from collections.abc import Mapping, Set
from copy import copy
from functools import cached_property

from mlgrade.course.manifest import Course, Exercise
from mlgrade.course.outlines import public_tasks
from mlgrade.errors import UnreadableFile
from mlgrade.source.modules import DEFINITIONS, Module, Statement, decode
from mlgrade.source.submission import Submission
from mlgrade.source.written import written_answer

_IMPORT_MLGRADE = ast.dump(ast.parse("import mlgrade").body[0])


class Stub:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise

    @cached_property
    def content(self) -> bytes:
        return self.exercise.handed_out()

    @cached_property
    def module(self) -> Module:
        return Module(self.exercise.file, self.content)

    @cached_property
    def defined(self) -> dict[str, int]:
        """The line of each of its tasks, and of any helpers that it gives."""
        nodes = [statement.node for statement in self.module.statements]
        return {node.name: node.lineno for node in nodes if isinstance(node, DEFINITIONS)}

    @cached_property
    def unwritten(self) -> set[str]:
        return {name for s in self.module.statements if s.is_unwritten for name in s.binds}

    def defines_any(self, names: Set[str]) -> bool:
        return not (names.isdisjoint(self._words) or names.isdisjoint(self.defined))

    @cached_property
    def _words(self) -> set[str]:
        """These spare a `check` the parsing of every stub."""
        return set(
            self.content.decode(errors="replace").replace("(", " ").replace(":", " ").split()
        )

    def is_untouched(self, files: Mapping[str, bytes], only: str | None = None) -> bool:
        """Tell whether the exercise's file, or `only` one task, has the stub's code.

        Comments, docstrings and layout do not count.
        """
        if not (path := Submission(files).file_for(self.exercise)):
            return False
        content = files[path]
        if content == self.content:
            return True
        if not only and decode(content).count("raise ") < decode(self.content).count("raise "):
            return False  # which spares most answers a parse
        try:
            module = Module(path, content)
            if only:
                return _code(module, only) == _code(self.module, only)
            if any(written_answer(module, question) for question in self.exercise.questions):
                return False
            return _code(module) == _code(self.module)
        except (UnreadableFile, RecursionError):
            return False


def _code(module: Module, only: str | None = None) -> list[str]:
    """Leave out what a starter notebook adds to its stub."""
    statements = (s for s in module.statements if not only or only in s.binds)
    code = (_form(s) for s in statements if not (s.does_nothing or s.calls_mlgrade))
    return [form for form in code if form != _IMPORT_MLGRADE]


def _form(statement: Statement) -> str:
    node = statement.node
    if isinstance(node, DEFINITIONS) and ast.get_docstring(node) is not None:
        node = copy(node)
        node.body = node.body[1:]
    return ast.dump(node) if node else statement.text


def exercises_with(course: Course, task: str) -> list[Exercise]:
    return [e for e in course.exercises if Stub(e).defines_any({task}) and task in public_tasks(e)]
