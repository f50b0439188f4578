"""Has a worker try edits of one task's code, and judges what the edited code returns."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from mlgrade.cases.case import Case
from mlgrade.course.tasks import Task
from mlgrade.grading.attempts import attempt
from mlgrade.grading.suspects.code import Place, TaskCode
from mlgrade.sandbox.host.pool import Ask, Workers
from mlgrade.sandbox.protocol import Reply
from mlgrade.values import wire
from mlgrade.values.compare import as_numbers

# Work is counted in steps: lines of the student's code, or what takes about as long.
QUESTION, COMPARISON, CUSTOM_COMPARISON = 500, 80, 800
BATCH = 40_000  # between two looks at the answers
SURVEY = 60_000  # for running the code as it is
LONGEST_CALL, ENDLESS_CALL = 3_000_000, 30_000
SECOND_LOOK = 0.12  # of the budget: for another line, once a repair is known

MARGIN = 1.5  # by how much that line's edit may cost more
LEADS = 100  # how many of the likeliest edits are tried as one of two repairs
CLOSEST = 20  # how many candidates get a full run, after a preview
SAMPLE = 12  # failing cases on which they are tried, and as many passing ones
STRONG_LEAD = 2.4  # to be shown, a lead must be a likely edit and fix most of the failing cases
MEGABYTES = 256  # edited code that asks for more gets an exception at once

# What student code can cause by writing answers of its own into the worker's channel.
_FORGED = (ArithmeticError, LookupError, TypeError, ValueError)


class Finding(NamedTuple):
    file: str
    line: int
    kind: str
    text: str  # what to do there, or the name that a clue is about


@dataclass
class Found:
    repairs: list[list[Finding]] = field(default_factory=list)  # each makes every case pass
    lead: list[Finding] = field(default_factory=list)  # an edit that makes many more cases pass
    clues: list[Finding] = field(default_factory=list)

    def moved(self, move: Callable[[str, int], Place | None]) -> "Found":
        """Return it with other places, and without what has none."""

        def each(findings: Sequence[Finding]) -> list[Finding]:
            return [Finding(*to, f.kind, f.text) for f in findings if (to := move(f.file, f.line))]

        repairs = [repair for repair in map(each, self.repairs) if repair]
        return Found(repairs, each(self.lead), each(self.clues))


def search(code: TaskCode, workers: Workers, budget: int) -> Found:
    """Return what was found until the budget was spent, or the worker ended."""
    found, exercise = Found(), code.key.exercise
    exercise = replace(exercise, megabytes=MEGABYTES, seconds=max(2 * exercise.seconds, 20))
    quiet = warnings.catch_warnings(action="ignore")
    with workers.questions(exercise, code.program) as ask, suppress(*_FORGED), quiet:
        _Search(code, ask, budget, found).run()
    return found


class _Lead(NamedTuple):
    """An edit that fixes some of the failing cases, and breaks none."""

    number: int
    cost: float
    fixed: int
    failing: int

    @property
    def strength(self) -> float:
        return 3 * self.fixed / self.failing + min(self.fixed, 3) / 2 - self.cost


class _Search:
    """`left` is the work that may still be done. The worker names candidate edits by number."""

    def __init__(self, code: TaskCode, ask: Ask, budget: int, found: Found) -> None:
        self.code, self.task, self.verdict = code, code.task, code.verdict
        self.left, self.found = budget, found
        self._ask_worker, self._second_look = ask, int(budget * SECOND_LOOK)
        self._cases = self._small_first(self.task)  # later, first those that refuted an edit
        self._passed: list[tuple[Case, bool]] = []
        # The costs of the candidates that could be leads: right on one case, or only likely.
        self._near: dict[int, float] = {}
        self._hopeful: dict[int, float] = {}
        self._judged: dict[tuple[int, bytes], bool] = {}

    def run(self) -> None:
        """Look for one edit that repairs the task, then for two, and for other evidence."""
        if not self._survey():
            return
        self.left += 2 * self._least_work  # a task that is slow to check may be slow to search
        budget = self.left
        self._find_repairs(stop=budget // 3)
        if self.found.repairs:
            return
        self.found.clues = _findings(self._ask("clues"))
        lead = self._best_lead(stop=budget // 5)
        if lead and len(edits := self._describe(lead.number)) == 1:
            if lead.strength > STRONG_LEAD and lead.fixed > 2:
                self.found.lead = edits
            if self._survey(base=lead.number):
                self._find_repairs(stop=0)

    def _survey(self, base: int | None = None) -> bool:
        """Run the code on small cases, with the edits of `base`. Tell whether one fails."""
        self._ask("start", base)
        limit = ENDLESS_CALL if self.verdict.status == "timeout" else LONGEST_CALL
        cases, stop = self._small_first(self.task), self.left - SURVEY
        if self.verdict.failure and self.verdict.failure.case is not None:
            shown = self.code.key.cases[self.task.name][self.verdict.failure.case]
            cases.insert(1, cases.pop([case is shown for case in cases].index(True)))
        self._passed = []
        works: list[int] = []
        for case in cases:
            # The first call is no measure of the others: a library may get ready in it.
            if self.left < stop and works[1:] and not all(passed for _, passed in self._passed):
                break
            answer = self._ask("survey", case.given, limit)
            self._passed.append((case, self._is_right(case, answer)))
            works.append(self._work)
        self._limit = 3 * max(works) + 3000
        self._least_work = min(works) * len(cases) * (limit == LONGEST_CALL)  # of a check
        return not all(passed for _, passed in self._passed)

    def _find_repairs(self, stop: int) -> None:
        """Try edits until two lines have a repair, or only `stop` is left."""
        outcomes = [passed for _, passed in self._passed]
        chosen = self._ask("plan", outcomes, self.code.right, self.code.shared_names)
        probe = self._passed[chosen][0]
        failing = [id(case) for case, passed in self._passed if not passed][:4]
        self._cases.sort(key=lambda case: (case is probe, id(case) not in failing))
        highest, self._stop = float("inf"), stop
        for number, cost in chain(self._closest(probe), self._right_on(probe)):
            if cost > highest or self.left < self._stop - self._second_look:
                return
            self._near[number] = cost
            if self._is_new(number) and self._passes_all(number) and self._harms_none(number):
                if not self.found.repairs:
                    highest, self._stop = cost + MARGIN, max(self.left - self._second_look, stop)
                self.found.repairs.append(self._describe(number))
                if sum(map(len, self.found.repairs)) > 1:
                    return

    def _right_on(self, probe: Case) -> Iterator[tuple[int, float]]:
        """Yield the candidates that are right on one case, with their costs."""
        while self.left > self._stop and (answers := self._ask("try_more", BATCH)) is not None:
            right = []
            for answer, candidates in answers:
                is_right = self._is_right(probe, answer)
                right += candidates * is_right
                if len(self._hopeful) < LEADS:
                    self._hopeful.update(candidates)
            yield from sorted(right)

    def _closest(self, probe: Case) -> Iterator[tuple[int, float]]:
        """For a slow fit, yield first the candidates that come closest in a few of its rounds."""
        ranked = sorted(
            (np.log(distance) + cost / 2, number, cost)
            for answer, candidates in self._ask("preview", (self.left - self._stop) // 2)
            if np.isfinite(distance := _distance(probe, answer))
            for number, cost in candidates[:2]
        )
        for _, number, cost in ranked[:CLOSEST]:
            if self._run(number, [probe], self._limit) == [True]:
                yield number, cost
            if self.found.repairs or self.left < self._stop:
                return

    def _best_lead(self, stop: int) -> _Lead | None:
        failing = [case for case, passed in self._passed if not passed][:SAMPLE]
        passing = [case for case, passed in self._passed if passed][:SAMPLE]
        leads = []
        for number, cost in (self._near | self._hopeful).items():
            if self.left < stop:
                break
            if any(first := self._run(number, failing[:5], self._limit)):
                fixed = sum(first + self._run(number, failing[5:], self._limit))
                if all(self._run(number, passing, self._limit)):
                    leads.append(_Lead(number, cost, fixed, len(failing)))
        leads.sort(key=lambda lead: -lead.strength)
        if self.verdict.status != "fail":  # to get any answer at all is a step forward
            leads += [_Lead(*first, 0, len(failing)) for first in list(self._hopeful.items())[:1]]
        return next((lead for lead in leads[:5] if self._harms_none(lead.number)), None)

    def _describe(self, number: int) -> list[Finding]:
        return _findings(self._ask("describe", number))

    def _is_new(self, number: int) -> bool:
        known = {finding[:2] for repair in self.found.repairs for finding in repair}
        return not known or known.isdisjoint(finding[:2] for finding in self._describe(number))

    def _passes_all(self, number: int) -> bool:
        done, limit = 0, max(self._limit, 300_000)
        while cases := self._cases[done : done + min(1 + done, 8)]:
            outcomes = self._run(number, cases, limit)
            if not all(outcomes):
                self._cases.insert(0, self._cases.pop(done + outcomes.index(False)))
                return False
            done += len(cases)
            limit = min(max(100 * self._work, limit), 10 * LONGEST_CALL)
        return True

    def _harms_none(self, number: int) -> bool:
        """Tell whether the tasks that pass still do, on their small cases."""
        return all(
            all(self._run(number, self._small_first(task)[:8], LONGEST_CALL, task))
            for edit in self._describe(number)
            for task in self.code.tasks_through(edit.file, edit.line)
        )

    def _run(
        self, number: int, cases: list[Case], limit: int, task: Task | None = None
    ) -> list[bool]:
        """Tell for each case whether a candidate is right on it."""
        given = [case.given for case in cases]
        answers = self._ask("run", number, given, limit, task=task) if cases else []
        answers += [b""] * (len(cases) - len(answers))
        return [self._is_right(*pair, task) for pair in zip(cases, answers, strict=True)]

    def _is_right(self, case: Case, answer: bytes, task: Task | None = None) -> bool:
        task = task or self.task
        if answer and (id(case), answer) not in self._judged:
            self.left -= CUSTOM_COMPARISON if task.custom_comparison else COMPARISON
            try:
                self._judged[id(case), answer] = attempt(task, case, Reply(answer)).passed
            except Exception:  # an author's comparison need not expect what edited code returns
                return False
        return self._judged.get((id(case), answer), False)

    def _ask(self, question: str, *arguments: Any, task: Task | None = None) -> Any:
        answer, work = self._ask_worker((task or self.task).script, "search", question, *arguments)
        self._work = max(int(work), 0)
        self.left -= QUESTION + self._work
        return answer

    def _small_first(self, task: Task) -> list[Case]:
        return sorted(self.code.key.cases[task.name], key=lambda case: len(case.given))


def _findings(found: Any) -> list[Finding]:
    return [
        Finding(str(file), int(line), str(kind), " ".join(str(text)[:300].split()))
        for file, line, kind, text in found[:100]
    ]


def _distance(case: Case, answer: bytes) -> float:
    """Return how far an answer is from the right one, if both are numbers in the same shape."""
    right, found = as_numbers(case.right), as_numbers(wire.decode(answer, trusted=False))
    if right is None or found is None or right.shape != found.shape:
        return float("inf")
    with np.errstate(all="ignore"):
        return float(np.linalg.norm(right.astype(float) - found)) + 1e-9
