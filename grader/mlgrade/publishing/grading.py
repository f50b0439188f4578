"""Grades one student's files on a machine that reports the score."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from mlgrade.cases.keys import final_key
from mlgrade.cases.oracles import with_live_oracles
from mlgrade.course.manifest import Course, Exercise
from mlgrade.errors import Problem
from mlgrade.grading.judge import grade
from mlgrade.grading.result import ExerciseResult, Result
from mlgrade.sandbox.child.confine import what_is_missing
from mlgrade.sandbox.host.pool import Confinement, Unconfined, Workers
from mlgrade.source.collect import Collector
from mlgrade.source.folders import Item, list_folder
from mlgrade.source.submission import Submission
from mlgrade.source.workspace import Workspace
from mlgrade.student.checking import check_exercise, check_workspace

PROVISIONAL = (
    "This score is provisional. The final score comes from your instructor, who grades the same "
    "files on other inputs."
)


@dataclass(frozen=True)
class Graded:
    result: Result  # as its student may see it
    notes: list[str] = field(default_factory=list)  # on the files; they may hold a student's text
    flags: list[str] = field(default_factory=list)  # for the instructor alone

    @classmethod
    def of(
        cls, seed: int, results: Sequence[ExerciseResult], notes: Sequence[str] = ()
    ) -> "Graded":
        flags = [f"{result.id}: {flag}" for result in results for flag in result.flags]
        return cls(Result(seed, [result.for_student() for result in results]), [*notes], flags)

    @property
    def advice(self) -> str:
        seed = self.result.seed
        return f"The inputs came from seed {seed}. To repeat this: mlgrade check --seed {seed}"


@dataclass(frozen=True)
class Grader:
    folder: Path
    course: Course
    exercises: Sequence[Exercise]
    seed: int
    confinement: Confinement

    def grade_checkout(self, *, pictures: bool = False) -> Graded:
        """Grade as `check` does."""
        checkout = _Checkout(self.folder, self.course, self.seed)
        with self._workers() as workers:
            result = check_workspace(
                checkout, self.exercises, workers, cached=False, pictures=pictures
            )
        return Graded.of(self.seed, result.exercises)

    def grade_upload(self, *, final: bool = False) -> Graded:
        """Grade loose files, notebooks or a zip, found by the rules of `grade`.

        A `final` score comes from live oracles, and counts the private checks.
        """
        exercises = with_live_oracles(self.exercises) if final else self.exercises
        entries = list_folder(self.folder, ignore=self.course.folder)
        work = Collector(self.course, self.exercises).collect(entries)
        if work.unreadable:
            raise Problem(" ".join(["The submission was not graded.", *work.notes]))
        results = []
        with self._workers() as workers:
            for exercise in exercises:
                stub = {exercise.file: exercise.stub.read_bytes()}
                unwritten = Submission(stub if exercise.id in work.sources else {})
                submission = work.submissions.get(exercise.id, unwritten)
                results.append(
                    grade(final_key(exercise, self.seed), submission, workers)
                    if final
                    else check_exercise(exercise, submission, workers, self.seed, cached=False)
                )
                workers.close()  # warm parents would add up, and a container has little memory
        return Graded.of(self.seed, results, work.notes)

    @contextmanager
    def _workers(self) -> Iterator[Workers]:
        # Libraries look for settings, such as a matplotlibrc, in the working folder.
        with (
            tempfile.TemporaryDirectory(prefix="mlgrade-") as empty,
            chdir(empty),
            Workers(self.confinement) as workers,
        ):
            yield workers


def safest_confinement(unconfined: bool) -> tuple[Confinement, str]:
    """Return the best that this system can do, and a line about it for the log."""
    if not (missing := what_is_missing()):
        return "required", "Answers run confined."
    if unconfined:
        return "off", f"Answers run unconfined and could forge this score: {missing}."
    if sys.platform == "linux" and os.geteuid() == 0:
        return "as nobody", f"Answers run as the user nobody: {missing}."
    raise Unconfined(
        f"Answers cannot be confined here, and so could forge the score: {missing}. "
        "Use a Linux runner such as ubuntu-24.04, or accept that with --unconfined."
    )


class _Checkout(Workspace):
    """A workspace that is only read, and whose links are not followed, as in `grade`."""

    def _list(self) -> list[Item]:
        return list_folder(self.folder, ignore=self.course.folder)

    def record(self, *_: object) -> None:
        pass
