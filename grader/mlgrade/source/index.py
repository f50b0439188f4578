"""The index of a student's definitions: what each is, where it is, and what it needs.

A task is run with the statements that it needs and no others, so nothing else can cost it a point.
docs/reading.md states the rule. Nothing here runs the student's code.
"""

import ast
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from mlgrade.source.bindings import Bindings
from mlgrade.source.modules import Module, Statement, refuse_if_too_large
from mlgrade.source.needs import END, FINISHED, WHOLE, Needs, find_needs

Plan = dict[str, list[int]]  # for each file, the positions of the statements to run

MAX_OTHER_MOMENTS = 4


def notebook_path(file: str) -> str:
    return file.removesuffix(".py") + ".ipynb"


class Program:
    """An exercise's file or notebook, with the student's modules that it imports."""

    def __init__(self, files: Mapping[str, bytes], file: str, tasks: Sequence[str] = ()) -> None:
        self.files, self.tasks = files, tasks
        path = file if file in files else notebook_path(file)
        self.main = Module(path, files[path])
        self.modules = {path: self.main}  # those that were needed so far
        self.moments: dict[str, int] = {}  # by task, where it is not FINISHED; see needs.py
        self.also_loaded: dict[str, list[Statement]] = {}  # by task, beyond what it needs
        self._bindings: dict[tuple[Module, bool], Bindings] = {}
        self._needs: dict[tuple[str, int], Needs] = {}

    def definition(self, name: str) -> Statement | None:
        moment = self.moments.get(name, FINISHED)
        bindings = self.bindings(self.main, to_the_end=moment in (END, WHOLE))
        return bindings.definition(name, moment if moment > FINISHED else None)

    def line_of(self, name: str) -> int | None:
        definition = self.definition(name)
        return getattr(definition.node, "lineno", definition.first) if definition else None

    def uses(self, name: str) -> list[Statement]:
        """Return the statements that a name needs, its own among them, file by file in order."""
        return [
            self.modules[path].statements[n] for path, ns in self.plan(name).items() for n in ns
        ]

    def plan(self, name: str) -> Plan:
        found = self._needs_at(name, self.moments.get(name, FINISHED))
        needs = {module: set(kept) for module, kept in found.items()}
        for statement in self.also_loaded.get(name, ()):
            needs.setdefault(statement.module, set()).add(statement)
        return {module.path: sorted(s.position for s in kept) for module, kept in needs.items()}

    def other_moments(self, task: str) -> list[int]:
        """Return the moments at which a task has other code than when it was finished."""
        finished, end = (self._needs_at(task, moment) for moment in (FINISHED, END))
        needed = {name for s in finished[self.main] | end[self.main] for name in s.binds}
        points = self.bindings(self.main).turning_points(task, needed)
        seen, moments = [finished], []
        for moment in [END, *points[:MAX_OTHER_MOMENTS]]:
            if (needs := self._needs_at(task, moment)) not in seen:
                seen.append(needs)
                moments.append(moment)
        return moments

    def may_have_missed_something(self) -> bool:
        """Tell whether code was left out that does more than print, or try a task."""
        running = set(self.bindings(self.main).running) - self.calls_to_tasks
        return any(
            statement in running
            and not (statement.calls_mlgrade or "print" in statement.names.reads)
            for statement in self.unused()
        )

    def _needs_at(self, name: str, moment: int) -> Needs:
        if moment == WHOLE:
            return {self.main: set(self.main.statements)}
        if (name, moment) not in self._needs:
            self._needs[name, moment] = find_needs(self, name, moment)
        return self._needs[name, moment]

    def imports(self) -> set[str]:
        """Return the dotted names that the tasks import."""
        statements = {statement for task in self.tasks for statement in self.uses(task)}
        return {name for s in statements for names in s.names.imports.values() for name in names}

    def unused(self) -> list[Statement]:
        """Return the statements of the main file that no task needs."""
        needed = {position for task in self.tasks for position in self.plan(task)[self.main.path]}
        return [statement for statement in self.main.statements if statement.position not in needed]

    def trial_code(self) -> list[Statement]:
        """Return the unused statements that would have done more than define something."""
        running = set(self.bindings(self.main).running)
        return [
            statement
            for statement in self.unused()
            if statement in running and not (statement.is_function or statement.calls_mlgrade)
            if statement in self.calls_to_tasks
            or not isinstance(statement.node, ast.Assign | ast.AnnAssign)
        ]

    def bindings(self, module: Module, to_the_end: bool = False) -> Bindings:
        if (module, to_the_end) not in self._bindings:
            self._bindings[module, to_the_end] = Bindings(module, to_the_end)
        return self._bindings[module, to_the_end]

    def own_modules(self, dotted: str) -> Iterator[tuple[Module, str]]:
        """Yield each of the student's modules along a dotted name, with the rest of that name."""
        parts = dotted.split(".")
        for length in range(1, min(len(parts), 12) + 1):
            if path := self._paths.get(".".join(parts[:length])):
                if path not in self.modules:
                    self.modules[path] = Module(path, self.files[path])
                    lines = [line for module in self.modules.values() for line in module.lines]
                    refuse_if_too_large(lines, "the files that this exercise imports")
                yield self.modules[path], ".".join(parts[length:])

    @cached_property
    def _paths(self) -> dict[str, str]:
        """Map each name under which a file can be imported, with any sys.path, to the file."""
        paths: dict[str, str] = {}
        for path in sorted(
            self.files, key=lambda p: (p.count("/") - p.startswith("exercises/"), p)
        ):
            if path.endswith((".py", ".ipynb")):
                parts = path.rpartition(".")[0].removesuffix("/__init__").split("/")
                for start in range(len(parts)):
                    paths.setdefault(".".join(parts[start:]), path)
        return paths

    @cached_property
    def calls_to_tasks(self) -> set[Statement]:
        """The main file's statements that call a task, directly or through other functions."""
        bindings = self.bindings(self.main)
        reached, waiting = set(self.tasks), list(self.tasks)
        while waiting:
            for caller in bindings.callers.get(waiting.pop(), ()):
                waiting += caller.binds - reached
                reached |= caller.binds
        return {statement for name in reached for statement in bindings.readers.get(name, ())}
