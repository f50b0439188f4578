"""One run of `grade`: take the submissions in, then grade those that have no result yet."""

import hashlib
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from pathlib import Path

from mlgrade.cases.keys import final_key
from mlgrade.classroom.execution.batches import Batch, Order, Outcomes, describe, versions
from mlgrade.classroom.execution.judges import Judges
from mlgrade.classroom.gradebook.store import Counted, Gradebook
from mlgrade.classroom.intake.uploads import find_senders
from mlgrade.course.loading import can_unseal, load_tasks
from mlgrade.course.manifest import Course, Exercise
from mlgrade.errors import Problem
from mlgrade.sandbox.host.pool import Confinement
from mlgrade.source.collect import Collector

BATCH = 24  # submissions
BATCH_BYTES = 4_000_000
TRIES = 3  # before a submission whose judge keeps dying is left open


@dataclass(frozen=True)
class _Job:
    order: Order
    batch: Batch
    tries: int = 1


class Run:
    def __init__(
        self, book: Gradebook, exercises: Sequence[Exercise], seed: int | None, confined: bool
    ) -> None:
        self.book, self.exercises, self.seed = book, exercises, book.seed(seed)
        self.confinement: Confinement = "required" if confined else "off"
        self.faults: dict[str, str] = {}  # the first of each exercise
        self.graded = 0
        self._queues: list[tuple[Exercise, str, list[str]]] = []

    @property
    def waiting(self) -> int:
        return sum(len(digests) for _, _, digests in self._queues)

    def take_in(self, course: Course, submissions: Path) -> None:
        handins = find_senders(submissions, ignore=self.book.folder)
        assembler = Collector(course, self.exercises)
        known = {old.checks: old for old in self.book.exercises() if not old.fault}
        counted = [self._count(exercise, known) for exercise in self.exercises]
        self.book.set(title=course.title, course=[exercise.name for exercise in course.exercises])
        self.book.enrol(counted, ((h, assembler.collect(files)) for h, files in handins.items()))
        for exercise, about in zip(self.exercises, counted, strict=True):
            if about.fault:
                self.faults[exercise.id] = about.fault
            elif digests := self.book.queued(about.checks):
                self._queues.append((exercise, about.checks, digests))
        self.book.set(caveats=list(self._caveats()), faults=self.faults)

    def grade(self, judges: Judges, advance: Callable[[int], object]) -> None:
        fresh = self._jobs(judges.slots)
        again: deque[_Job] = deque()
        running: dict[Future[Outcomes], _Job] = {}
        while True:
            while len(running) < judges.slots and (
                job := again.popleft() if again else next(fresh, None)
            ):
                running[judges.submit(job.order, job.batch)] = job
            if not running:
                break
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                job = running.pop(future)
                try:
                    outcomes = future.result()
                except Problem:
                    raise
                except Exception as error:  # the judge died, perhaps of one of these
                    if job.tries < TRIES:
                        again += (
                            _Job(job.order, dict([one]), job.tries + 1) for one in job.batch.items()
                        )
                        continue
                    outcomes = dict.fromkeys(job.batch, f"Its judge stopped {TRIES} times: {error}")
                self._store(job.order, outcomes)
                advance(len(outcomes))
        self.book.set(faults=self.faults)

    def _count(self, exercise: Exercise, known: dict[str, Counted]) -> Counted:
        files = exercise.digest(exercise.private, exercise.sealed, exercise.solution, exercise.pack)
        settings = exercise.allow, exercise.seconds, exercise.megabytes, exercise.points
        decisive = exercise.name, files, settings, versions(), self.seed, self.confinement
        checks = hashlib.sha256(repr(decisive).encode()).hexdigest()
        counted = Counted(exercise.id, exercise.title, checks, {})
        if checks in known:
            return replace(counted, tasks=known[checks].tasks)
        try:
            return replace(counted, tasks={task.name: task.points for task in load_tasks(exercise)})
        except Exception as error:
            return replace(counted, fault=describe(error))

    def _caveats(self) -> Iterator[str]:
        if self.confinement == "off":
            yield "The students' code ran unconfined, so it could have read or changed anything."
        if packed := [e.id for e in self.exercises if e.pack.exists() and not can_unseal(e)]:
            yield (
                f"The sealed oracles of {', '.join(packed)} are not here, so their tasks are "
                "graded on the stored answers, which students have too. For secret cases, name the "
                "folder that has solutions/ with --course, or copy their files from solutions/ "
                "and solutions/sealed/ into your own course."
            )
        if withheld := [e.id for e in self.exercises if e.withheld]:
            yield (
                f"This course is a handout, without the private checks of {', '.join(withheld)}."
                " Name your own course folder with --course."
            )

    def _jobs(self, slots: int) -> Iterator[_Job]:
        """Go exercise by exercise, and compute the next key while the judges are at work."""
        with ThreadPoolExecutor(1) as thread:
            keys = deque(thread.submit(self._key, exercise) for exercise, _, _ in self._queues[:1])
            for position, (exercise, checks, digests) in enumerate(self._queues, 1):
                keys += (thread.submit(self._key, e) for e, _, _ in self._queues[position:][:1])
                try:
                    order = Order(exercise, checks, keys.popleft().result(), self.confinement)
                except Exception as error:
                    self.faults[exercise.id] = describe(error)
                    continue
                size = min(BATCH, -(-len(digests) // (2 * slots)))
                batch: Batch = {}
                weight = 0
                for digest in digests:
                    batch[digest] = self.book.submission(checks, digest)
                    weight += sum(map(len, batch[digest].files.values()))
                    if len(batch) == size or weight > BATCH_BYTES or digest == digests[-1]:
                        yield _Job(order, batch)
                        batch, weight = {}, 0

    def _key(self, exercise: Exercise) -> bytes:
        return final_key(exercise, self.seed).dumps()

    def _store(self, order: Order, outcomes: Outcomes) -> None:
        results = {}
        for digest, outcome in outcomes.items():
            if isinstance(outcome, str):
                self.faults.setdefault(order.exercise.id, outcome)
            else:
                results[digest] = outcome
        self.book.store(order.checks, results)
        self.graded += len(results)
