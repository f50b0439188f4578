"""Grades the stored code that has no result yet, and then looks for the faulty lines."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from mlgrade.cases.keys import final_key
from mlgrade.classroom.execution.batches import Batch, BatchEntry, BatchSetup, Outcomes, describe
from mlgrade.classroom.execution.judges import Judges
from mlgrade.classroom.formatting import short_list
from mlgrade.classroom.gradebook.store import Gradebook
from mlgrade.course.manifest import Exercise
from mlgrade.errors import Problem
from mlgrade.sandbox.host.pool import Confinement
from mlgrade.source.submission import Submission

BATCH = 24  # submissions
BATCH_BYTES = 4_000_000
TRIES = 3  # before a submission whose judge keeps dying is left open


@dataclass(frozen=True)
class _Attempt:
    setup: BatchSetup
    batch: Batch
    tries: int = 1


class ClassGrader:
    def __init__(
        self, book: Gradebook, exercises: Sequence[Exercise], seed: int, confinement: Confinement
    ) -> None:
        self.book, self.seed, self.confinement = book, seed, confinement
        self.faults: dict[str, str] = {}  # the first of each exercise
        self.graded = 0
        self._assigned = list(zip(exercises, book.exercises(), strict=True))
        self._keys: dict[str, bytes] = {}
        self._is_scored = False
        self._queues: list[tuple[Exercise, str, list[str]]] = []
        for exercise, assigned in self._assigned:
            if assigned.fault:
                self.faults[exercise.id] = assigned.fault
            elif digests := book.results.waiting(exercise.id, assigned.checks):
                self._queues.append((exercise, assigned.checks, digests))
        book.set(faults=self.faults, caveats=list(self._caveats()))

    @property
    def waiting(self) -> int:
        return sum(len(digests) for _, _, digests in self._queues)

    def turn_to_details(self) -> None:
        """Let `grade` now add details to the failing results. No fault in that opens a score."""
        self._is_scored, self.faults = True, {}
        self._queues = [
            (exercise, assigned.checks, digests)
            for exercise, assigned in self._assigned
            if (digests := self.book.results.without_details(exercise.id, assigned.checks))
        ]

    def grade(self, judges: Judges, advance: Callable[[int], object]) -> None:
        fresh = self._attempts(judges.slots)
        again: deque[_Attempt] = deque()
        running: dict[Future[Outcomes], _Attempt] = {}
        while True:
            while len(running) < judges.slots and (
                attempt := again.popleft() if again else next(fresh, None)
            ):
                running[judges.submit(attempt.setup, attempt.batch)] = attempt
            if not running:
                break
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                attempt = running.pop(future)
                try:
                    outcomes = future.result()
                except Problem:
                    raise
                except Exception as error:  # the judge died, perhaps of one of these
                    if attempt.tries < TRIES:
                        again += (
                            _Attempt(attempt.setup, dict([one]), attempt.tries + 1)
                            for one in attempt.batch.items()
                        )
                        continue
                    outcomes = dict.fromkeys(
                        attempt.batch, f"Its judge stopped {TRIES} times: {error}"
                    )
                self._store(attempt.setup, outcomes)
                advance(len(outcomes))
        if not self._is_scored:
            self.book.set(faults=self.faults)

    def _caveats(self) -> Iterator[str]:
        if self.confinement == "off":
            yield "The students' code ran unconfined, so it could have read or changed anything."
        if old := self.book.versions.without_code():
            kept = (
                f"An earlier mlgrade graded {short_list(old)}, and stored no code. "
                "Those results stand until you grade their download again."
            )
            yield " Of that run: ".join([kept, *(self.book.get("old_caveats") or [])])

    def _attempts(self, slots: int) -> Iterator[_Attempt]:
        """Go exercise by exercise, and compute the next key while the judges are at work."""
        with ThreadPoolExecutor(1) as thread:
            keys = deque(thread.submit(self._key, exercise) for exercise, _, _ in self._queues[:1])
            for position, (exercise, checks, digests) in enumerate(self._queues, 1):
                keys += (thread.submit(self._key, e) for e, _, _ in self._queues[position:][:1])
                try:
                    setup = BatchSetup(exercise, checks, keys.popleft().result(), self.confinement)
                except Exception as error:
                    self.faults[exercise.id] = describe(error)
                    continue
                size = min(BATCH, -(-len(digests) // (2 * slots)))
                batch: Batch = {}
                weight = 0
                for digest in digests:
                    verdict = self.book.results.get(checks, digest) if self._is_scored else None
                    batch[digest] = BatchEntry(self.book.code(digest) or Submission({}), verdict)
                    weight += sum(map(len, batch[digest].submission.files.values()))
                    if len(batch) == size or weight > BATCH_BYTES or digest == digests[-1]:
                        yield _Attempt(setup, batch)
                        batch, weight = {}, 0

    def _key(self, exercise: Exercise) -> bytes:
        if exercise.id not in self._keys:
            self._keys[exercise.id] = final_key(exercise, self.seed).dumps()
        return self._keys[exercise.id]

    def _store(self, setup: BatchSetup, outcomes: Outcomes) -> None:
        results = {}
        for digest, outcome in outcomes.items():
            if isinstance(outcome, str):
                self.faults.setdefault(setup.exercise.id, outcome)
            else:
                results[digest] = outcome
        self.book.results.put(setup.checks, results)
        self.graded += len(results)
