"""Decides which edits are tried, and in what order: the likeliest first."""

import ast
import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from operator import attrgetter, itemgetter

from mlgrade.sandbox.child.search import additions, expressions, statements
from mlgrade.sandbox.child.search.functions import Candidate, Edit, Function, Place
from mlgrade.sandbox.child.search.meter import Trial
from mlgrade.sandbox.child.search.scope import Scope, observe, text

MAX_LINES = 300  # of code to edit; functions past that many are left as they are
TINY = 2  # edits that cost less are tried before any larger one is even listed
SMALL = 3  # those that cost less are tried before any pair
LONG_LOOP = 500  # rounds
PAIRED = 60  # how many of the likeliest edits are also tried two at a time
LIKELY_LINE, SHARED_FUNCTION, PAIR = -0.7, 0.9, 1.3  # what these add to a cost


class Plan:
    def __init__(
        self,
        functions: Sequence[Function],
        failing: Sequence[Trial],
        passing: Sequence[Trial],
        right_tasks: Sequence[str],
        shared: Sequence[str],
    ) -> None:
        """The tasks that pass are not edited, and the functions that they share come late."""
        self.failing, self.passing = failing, passing
        self.probe = min(failing, key=lambda trial: trial.steps)  # edits are tried on its case
        self.shared = {function for function in functions if function.name in shared}
        self.scopes: list[Scope] = []
        room = MAX_LINES
        for function in functions:
            ran = any((function.file, line) in self.probe.lines for line in function.lines)
            if ran and function.name not in right_tasks and function.length <= room:
                self.scopes.append(Scope(function, functions, self.probe.lines))
                room -= function.length
        self.listed = 0  # edits so far
        self._cut_off: list[Candidate] = []
        self._effective: list[Edit] = []

    def observe(self, base: Candidate, call: Callable[[], object]) -> None:
        observe(self.scopes, base, call)

    @property
    def only_failing(self) -> set[Place]:
        """The lines that every failing call runs, and no passing one."""
        if len(self.passing) < 2:
            return set()
        lines = set(self.probe.lines).intersection(*(trial.lines for trial in self.failing))
        return lines.difference(*(trial.lines for trial in self.passing))

    @cached_property
    def limit(self) -> int:
        """The steps after which an edited call is cut off."""
        steps = self.probe.steps
        spare = min(2 * steps, 10_000 + steps // 4) + (3000 if self.probe.raised_at else 1000)
        return 4000 if self.probe.is_cut else steps + spare

    @cached_property
    def small(self) -> list[Edit]:
        return self._ranked(expressions.small_edits, statements.edits, additions.small_edits)

    def shortcut(self) -> list[Edit]:
        """Return edits that leave a twentieth of each outer loop of very many rounds."""
        return [
            Edit(0, scope.function, node.lineno, {node.iter: f"{text(node.iter)}[:{rounds // 20}]"})
            for scope in self.scopes
            for node in scope.ran
            if isinstance(node, ast.For) and text(node.iter).startswith("range(")
            if (rounds := self.probe.lines[scope.function.file, node.lineno]) >= LONG_LOOP
            if not scope.loops_around(node)
        ]

    def candidates(self) -> Iterator[tuple[float, Candidate, int]]:
        """Yield each with its cost and its limit of steps. `learn` must be told how it went."""
        limit = self.limit
        yield from ((edit.cost, (edit,), limit) for edit in self.small if edit.cost < TINY)
        larger = self._ranked(expressions.larger_edits, additions.larger_edits)
        rest = [edit for edit in self.small if edit.cost >= TINY]
        rest = list(heapq.merge(rest, larger, key=attrgetter("cost")))
        yield from ((edit.cost, (edit,), limit) for edit in rest if edit.cost < SMALL)

        # Right code may take far longer than wrong code that returns too soon.
        for count, longer in (20, 5 * limit), (3, 300_000):
            again = sorted(self._cut_off, key=lambda edits: edits[0].kind != "move")[:count]
            self._cut_off = []
            yield from ((edits[0].cost, edits, longer) for edits in again if longer > limit)

        pairs = [
            (first.cost + second.cost + PAIR, (first, second))
            for first, second in combinations(self._effective[:PAIRED], 2)
            if first.line != second.line and first.changes.keys().isdisjoint(second.changes)
        ]
        for cost, edits in heapq.merge(
            ((edit.cost, (edit,)) for edit in rest if edit.cost >= SMALL),
            sorted(pairs, key=itemgetter(0)),
            key=itemgetter(0),
        ):
            yield cost, edits, limit

    def learn(self, edits: Candidate, trial: Trial) -> None:
        if trial.is_cut:
            if edits[0].kind in ("move", "change"):  # an added statement seldom makes a call go on
                self._cut_off.append(edits)
        elif trial.answer not in (b"", self.probe.answer) or not (
            self.probe.answer or trial.raised_at in (None, self.probe.raised_at)
        ):
            self._effective += edits

    def _ranked(self, *rules: Callable[[Scope], Iterable[Edit]]) -> list[Edit]:
        likely = self.only_failing | {self.probe.raised_at}
        if self.probe.is_cut:  # the fault is in what goes round and round
            most = max(self.probe.lines.values(), default=0)
            likely = {place for place, count in self.probe.lines.items() if count > most / 50}
        edits = []
        for scope in self.scopes:
            extra = SHARED_FUNCTION * (scope.function in self.shared)
            lines = {line for line in scope.function.lines if (scope.function.file, line) in likely}
            for edit in (edit for rule in rules for edit in rule(scope)):
                edits.append(
                    Edit(edit.cost + extra + LIKELY_LINE * (edit.line in lines), *edit[1:])
                )
        self.listed += len(edits)
        # What is missing at the end can often be made up for on any line that leads there.
        return sorted(edits, key=lambda edit: (edit.cost, -edit.line))
