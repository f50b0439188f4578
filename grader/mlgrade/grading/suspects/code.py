"""The code that a failing task runs, and when two students' code counts as the same."""

import ast
import hashlib
from copy import copy
from functools import cached_property

from mlgrade.cases.keys import Key
from mlgrade.course.tasks import Task
from mlgrade.grading.result import ExerciseResult, TaskResult
from mlgrade.source.index import Program
from mlgrade.source.modules import DEFINITIONS, Statement

Place = tuple[str, int]  # a file, and a line of it

MAX_SPARE = 20  # functions


class TaskCode:
    def __init__(
        self, key: Key, program: Program, result: ExerciseResult, verdict: TaskResult
    ) -> None:
        self.key, self.program, self.verdict = key, program, verdict
        tasks = {task.name: task for task in key.tasks}
        self.task = tasks[verdict.name]
        self.statements = program.uses(self.task.script.name)
        failing = {tasks[t.name].script.name for t in result.tasks if t.status != "pass"}
        right = [task for task in key.tasks if task.script.name not in failing]
        # A task that passes is not edited. A helper that it uses is, but must leave it passing.
        self.right = [t.script.name for t in right if self._holds(t.script.name)]
        helpers = {
            statement
            for statement in self.statements
            if isinstance(statement.node, DEFINITIONS) and statement.binds.isdisjoint(self.right)
        }
        parts = (part for s in helpers if s.node for part in ast.walk(s.node))
        self.size = sum(map(_does_work, parts))  # in statements, of the code to edit
        self.shared: dict[Task, set[Statement]] = {
            task: both
            for task in right
            if (both := helpers.intersection(program.uses(task.script.name)))
        }

    @property
    def shared_names(self) -> list[str]:
        return sorted({name for both in self.shared.values() for s in both for name in s.binds})

    def tasks_through(self, file: str, line: int) -> list[Task]:
        """Return the passing tasks that use the definition around a line."""
        return [
            task
            for task, both in self.shared.items()
            if any(s.module.path == file and s.first <= line <= s.last for s in both)
        ]

    def fingerprint(self) -> object:
        """Identify all that a search depends on. Comments and other tasks' code are no part."""
        others = [s for task in self.shared for s in self.program.uses(task.script.name)]
        shape = [self._numbers[place] for place in self._places]
        code = [_form(statement) for statement in (*self.statements, *others)]
        data = [f for f in self.program.files.items() if not f[0].endswith((".py", ".ipynb"))]
        failure = self.verdict.status, self.verdict.failure and self.verdict.failure.case
        facts = ascii([code, shape, sorted(data), self.right, failure])
        cases = hash(tuple(case.given for case in self.key.cases[self.task.name]))
        return self.task, *self.shared, cases, hashlib.sha256(facts.encode()).digest()

    def counted(self, file: str, line: int) -> Place | None:
        """Number a line among those that hold this code, which is the same in equal code."""
        number = self._numbers.get((file, line))
        return None if number is None else ("", number)

    def placed(self, _: str, number: int) -> Place:
        return list(self._numbers)[number]

    def _holds(self, name: str) -> bool:
        return self.program.definition(name) in self.statements

    @cached_property
    def _places(self) -> list[Place]:
        return [
            (statement.module.path, line)
            for statement in self.statements
            for node in (ast.walk(statement.node) if statement.node else ())
            if isinstance(node, ast.stmt | ast.expr)
            for line in (node.lineno, node.end_lineno or node.lineno)
        ]

    @cached_property
    def _numbers(self) -> dict[Place, int]:
        return {place: number for number, place in enumerate(dict.fromkeys(self._places))}


def with_other_functions(program: Program, key: Key, verdict: TaskResult) -> Program | None:
    """Return the program with the functions that a task could have called, if there are any."""
    (name,) = (task.script.name for task in key.tasks if task.name == verdict.name)
    used = program.uses(name)
    taken = {bound for statement in used for bound in statement.binds}
    functions = [
        statement.node.name
        for statement in program.main.statements
        if isinstance(statement.node, ast.FunctionDef) and not statement.is_unwritten
    ]
    spare = [
        statement
        for function in [function for function in functions if function not in taken][:MAX_SPARE]
        for statement in program.uses(function)
        if statement.binds and taken.isdisjoint(statement.binds)
    ]
    if not spare:
        return None
    wider = copy(program)
    wider.also_loaded = {name: spare}
    return wider


def _does_work(node: ast.AST) -> bool:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return isinstance(node, ast.stmt) and not (is_docstring or isinstance(node, DEFINITIONS))


def _form(statement: Statement) -> str:
    try:
        return ast.dump(statement.node) if statement.node else statement.text
    except RecursionError:
        return statement.text
