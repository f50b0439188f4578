"""Answers the judge's questions while it searches: runs a task with edits, and counts the work."""

import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from mlgrade.course.script import Script
from mlgrade.sandbox.child.loading import Loader
from mlgrade.sandbox.child.search.clues import Clue, clues
from mlgrade.sandbox.child.search.functions import Candidate, Place, applied, loaded_functions
from mlgrade.sandbox.child.search.meter import Trial, metered
from mlgrade.sandbox.child.search.plan import Plan
from mlgrade.values import wire

# Work is counted in steps. These are what the other parts of a trial cost.
TRIAL, COMPILED_LINE, LISTED_EDIT, BYTES_PER_STEP = 250, 15, 8, 20

Outcome = tuple[float, Candidate, Trial]
Answers = list[tuple[bytes, list[tuple[int, float]]]]


class Trials:
    """Each public method is a question. A case is its inputs, and a candidate is its number."""

    def __init__(self, loader: Loader, call: Callable[..., Sequence[Any]]) -> None:
        self._loader, self._call = loader, call
        self._subject: Any = None
        self._known: list[Candidate] = []  # those that the judge has been told of

    def __call__(self, subject: Any, script: Script, question: str, *arguments: Any) -> Any:
        """Return the answer to a question, and the work that it took."""
        if subject is not self._subject:
            self._subject, self._functions = subject, loaded_functions(self._loader)
        self._script, self._spent = script, 0
        with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
            return getattr(self, question)(*arguments), self._spent

    def start(self, base: int | None) -> None:
        """Begin a search, in code that has this candidate's edits already."""
        self._base = () if base is None else self._known[base]
        self._surveyed: list[Trial] = []

    def survey(self, case: bytes, limit: int) -> bytes:
        """Run a case, and note which lines it takes."""
        with applied(self._base):
            self._surveyed.append(self._run(case, limit, watched=True))
        return self._surveyed[-1].answer

    def plan(self, passed: list[bool], right_tasks: list[str], shared: list[str]) -> int:
        """Learn which surveyed cases passed, and return the position of the one to try edits on."""
        trials = list(zip(self._surveyed, passed, strict=True))
        passing, failing = ([t for t, ok in trials if ok == wanted] for wanted in (True, False))
        self._plan = plan = Plan(self._functions, failing, passing, right_tasks, shared)
        plan.observe(self._base, lambda: self._run(plan.probe.case, 50_000))
        self._outcomes = self._try_all()
        return self._surveyed.index(plan.probe)

    def try_more(self, work: int) -> Answers | None:
        """Return each new answer, with the candidates that gave it and their costs."""
        return self._gather(self._outcomes, work)

    def preview(self, work: int) -> Answers:
        """The same for the small edits of a slow fit, with its long loop cut short."""
        plan = self._plan
        shortcut = [] if self._base else plan.shortcut()
        outcomes = (
            (edit.cost, (edit,), trial)
            for edit in (plan.small if shortcut else ())
            for trial in self._run_edited((edit, *shortcut), [plan.probe.case], plan.limit // 10)
        )
        return self._gather(outcomes, work) or []

    def _gather(self, outcomes: Iterator[Outcome], work: int) -> Answers | None:
        found: dict[bytes, list[tuple[int, float]]] = {}
        for cost, candidate, trial in outcomes:
            if trial.answer and trial.answer != self._plan.probe.answer:
                found.setdefault(trial.answer, []).append((len(self._known), cost))
                self._known.append(candidate)
            if self._spent >= work:
                break
        return list(found.items()) if self._spent else None

    def run(self, number: int, cases: list[bytes], limit: int) -> list[bytes]:
        """Return a candidate's answers, up to the first case on which it is cut off."""
        return [trial.answer for trial in self._run_edited(self._known[number], cases, limit)]

    def describe(self, number: int) -> list[tuple[str, int, str, str]]:
        """Return the file, line, kind and wording of each of a candidate's edits."""
        return [(*self._named(e.place), e.kind, e.advice()) for e in self._known[number]]

    def clues(self) -> list[tuple[str, int, str, str]]:
        """Return the file, line, kind and subject of each other piece of evidence."""
        found = [*clues(self._plan), *self._where_changed()]
        return [(*self._named(place), kind, name) for place, kind, name in found]

    def _where_changed(self) -> Iterator[Clue]:
        """Find the line that changes an argument, by making that array read-only."""
        rule, _, name = self._plan.probe.violation.partition(" ")

        def call(case: bytes) -> tuple[bytes, str]:
            inputs = wire.decode(case, frames=True)
            inputs[name].flags.writeable = False
            self._script.perform(self._subject, inputs)
            return b"", ""

        if rule == "changed":
            trial = metered(call, self._plan.probe.case, str(self._loader.work), self._plan.limit)
            if trial.raised_at and not trial.is_cut:
                yield trial.raised_at, "changes argument", name

    def _named(self, place: Place) -> Place:
        return self._loader.own_path(place[0]), place[1]

    def _try_all(self) -> Iterator[Outcome]:
        plan = self._plan
        taken = {node for edit in self._base for node in edit.changes}
        listed = 0
        for cost, edits, limit in plan.candidates():
            if taken.isdisjoint(node for edit in edits for node in edit.changes):
                (trial,) = self._run_edited((*self._base, *edits), [plan.probe.case], limit)
                plan.learn(edits, trial)
                self._spent += LISTED_EDIT * (plan.listed - listed)
                listed = plan.listed
                yield cost, (*self._base, *edits), trial

    def _run_edited(self, candidate: Candidate, cases: list[bytes], limit: int) -> list[Trial]:
        self._spent += COMPILED_LINE * sum(edit.function.length for edit in candidate)
        trials: list[Trial] = []
        try:
            with applied(candidate):
                for case in cases:
                    trials.append(self._run(case, limit))
                    if trials[-1].is_cut:
                        break
        except (SyntaxError, TypeError, ValueError):  # the edit is not Python
            return [Trial(cases[0])]
        return trials

    def _run(self, case: bytes, limit: int, *, watched: bool = False) -> Trial:
        call = partial(self._call, self._subject, self._script)
        trial = metered(call, case, str(self._loader.work), limit, watched=watched)
        self._spent += TRIAL + trial.steps + (len(case) + len(trial.answer)) // BYTES_PER_STEP
        return trial
