"""Checks an exercise whenever its code is saved, and moves on once it passes."""

from collections.abc import Iterator
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import Protocol

import watchfiles

from mlgrade.course.manifest import Exercise
from mlgrade.errors import Problem
from mlgrade.grading.result import ExerciseResult
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.progress import code_digest
from mlgrade.source.submission import Submission
from mlgrade.source.workspace import Workspace
from mlgrade.student.checking import KeyCache, check_exercise, warm

QUIET_MS = 10  # without an event, before a save counts as complete
KEYS_MS = 100  # between looks at the keyboard
LOOK_EVERY = 10  # of those, look for what sends no event: subfolders, shared and mounted drives


class Screen(Protocol):
    def checking(self, exercise: Exercise) -> None: ...
    def verdict(self, results: list[ExerciseResult]) -> None: ...
    def read_keys(self) -> None: ...
    def show(self, results: list[ExerciseResult]) -> None: ...
    def complain(self, problem: Exception) -> None: ...


class _Superseded(Exception):
    """The code that is running has been saved again."""


class Watcher:
    def __init__(self, workspace: Workspace, workers: Workers, screen: Screen) -> None:
        self.workspace, self.workers, self.screen = workspace, workers, screen
        self.key_cache = KeyCache()
        self.seen = workspace.submission()
        self.current = next(workspace.unfinished(), workspace.course.exercises[-1])
        workers.while_waiting = self._give_up_if_saved

    def run(self, first: Exercise | None) -> None:
        """Go on until interrupted."""
        self._check(first or self.current)
        # The first look comes at once: that check may have outlasted a save.
        for turn, changes in enumerate(chain([None], self._events())):
            self.screen.read_keys()
            if not changes and turn % LOOK_EVERY:
                continue
            try:
                while exercise := self._saved(now := self.workspace.submission()):
                    self.seen = now
                    self._check(exercise)
            except Problem as problem:
                self.screen.complain(problem)

    def _events(self) -> Iterator[object]:
        folder = self.workspace.folder
        return watchfiles.watch(
            *filter(Path.is_dir, [folder, folder / "exercises"]),
            watch_filter=None,
            recursive=False,  # a virtual environment may lie here too
            step=QUIET_MS,
            debounce=20 * QUIET_MS,
            rust_timeout=KEYS_MS,
            yield_on_timeout=True,
        )

    def _saved(self, now: Submission) -> Exercise | None:
        """Return the exercise to check, given how the files differ from the ones last seen."""
        if now == self.seen:
            return None
        # An editor may empty a file, or move it away, just before it writes the new one.
        for exercise in (self.current, *self.workspace.course.exercises):
            if now.answer(exercise) not in (None, b"", self.seen.answer(exercise)):
                return exercise
        before, after = (code_digest(self.current, files) for files in (self.seen, now))
        return self.current if before != after and now.answer(self.current) else None

    def _give_up_if_saved(self) -> None:
        if self._saved(self.workspace.submission()):
            raise _Superseded

    def _check(self, exercise: Exercise) -> None:
        try:
            self.screen.show(self._check_onward(exercise))
            # While the student reads, get ready for the next save.
            warm(self.current, self.seen, self.workers)
            self.key_cache.key(self.current, self.workspace.seed)
            import_module("mlgrade.grading.details")
        except _Superseded:
            pass
        except Problem as problem:
            self.screen.complain(problem)

    def _check_onward(self, first: Exercise) -> list[ExerciseResult]:
        """Check an exercise, and the unfinished ones after it, until one does not pass."""
        workspace = self.workspace
        workspace.turn_to(first)
        rest = (exercise for exercise in workspace.unfinished() if exercise != first)
        results: list[ExerciseResult] = []
        for exercise in chain([first], rest):
            self.current = exercise
            workspace.turn_to(exercise)
            self.screen.checking(exercise)
            result = check_exercise(
                exercise,
                self.seen,
                self.workers,
                workspace.seed,
                key_cache=self.key_cache,
                on_verdict=lambda verdict: self.screen.verdict([*results, verdict]),
            )
            workspace.record(exercise, self.seen, result)
            results.append(result)
            if not result.passed:
                break
        return results
