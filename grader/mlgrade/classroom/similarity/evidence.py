"""Compares the answers in a gradebook, and shows what a pair has in common."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from mlgrade.classroom.gradebook.store import AssignedExercise, Gradebook
from mlgrade.classroom.gradebook.versions import Answer, counting_answer
from mlgrade.classroom.similarity.fingerprints import fingerprints
from mlgrade.classroom.similarity.ranking import SHORT, Pair, Ranking
from mlgrade.classroom.similarity.wording import wording
from mlgrade.errors import UnreadableFile
from mlgrade.source.index import Program
from mlgrade.source.modules import IMPORTS
from mlgrade.source.submission import Submission

PAIRS = 100


@dataclass
class TaskHashes:
    """The hashes of one task and its helpers."""

    fingerprints: dict[int, tuple[str, int]] = field(default_factory=dict)  # with file and line
    wording: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class SharedWork:
    """What two answers to one task have in common."""

    task: str
    percent: int  # of the smaller answer, not counting what is common in the class
    lines: tuple[set[tuple[str, int]], set[tuple[str, int]]]
    fail_alike: int  # how many give the same wrong outputs, if few do


class Similarity:
    def __init__(self, book: Gradebook) -> None:
        self._ranking = Ranking()
        versions, exercises = book.versions, book.exercises()
        for submission in versions.submissions():
            history = versions.of(submission.id)
            for exercise in exercises:
                answer = counting_answer(history, exercise.id)
                tasks = list(_tasks(book, exercise, answer))
                for task, code, outputs in tasks:
                    self._ranking.add(
                        submission.id, (exercise.id, task), code.fingerprints, outputs, code.wording
                    )
                is_long = any(len(code.fingerprints) >= SHORT for _, code, _ in tasks)
                # The very same file, down to its names and comments, is as telling as a rare fault.
                if answer and answer.code and is_long:
                    self._ranking.add(submission.id, (exercise.id, ""), (), answer.code)
        self.pairs: list[Pair] = self._ranking.pairs(PAIRS)

    def overlaps(
        self, book: Gradebook, exercise: AssignedExercise, first: Answer, second: Answer
    ) -> Iterator[SharedWork]:
        both = zip(_tasks(book, exercise, first), _tasks(book, exercise, second), strict=True)
        for (task, code, outputs), (_, their_code, their_outputs) in both:
            mine, theirs = code.fingerprints, their_code.fingerprints
            a, b = (self._ranking.telling((exercise.id, task), own) for own in (mine, theirs))
            same_outputs = outputs if outputs == their_outputs else ""
            fail_alike = self._ranking.sharing((exercise.id, task), same_outputs)
            if (shared := a & b) or fail_alike:
                percent = round(100 * len(shared) / max(1, min(len(a), len(b))))
                lines = {mine[key] for key in shared}, {theirs[key] for key in shared}
                yield SharedWork(task, percent, lines, fail_alike)


def own_code(code: Submission, exercise: AssignedExercise) -> Mapping[str, TaskHashes]:
    """Return each task's hashes, without those of the stub."""
    handed_out = _stub(exercise.file, exercise.stub, tuple(exercise.tasks))
    return {
        task: TaskHashes(
            {key: place for key, place in found.fingerprints.items() if key not in handed_out},
            found.wording - handed_out,
        )
        for task, found in _by_task(Program(code.files, exercise.file, list(exercise.tasks)))
    }


def _tasks(
    book: Gradebook, exercise: AssignedExercise, answer: Answer | None
) -> Iterator[tuple[str, TaskHashes, str]]:
    if answer and answer.code:
        code = book.code(answer.code)
        found: Mapping[str, TaskHashes] = {}
        with suppress(UnreadableFile):
            found = own_code(code, exercise) if code else {}
        for task in exercise.tasks:
            raw = answer.raw.get(task) if answer.raw else None
            # One fault counts once. Crashes and timeouts look alike whatever their cause.
            telling = raw and raw.status == "fail" and not raw.waits_for
            yield task, found.get(task, TaskHashes()), raw.outputs if raw and telling else ""


@lru_cache(maxsize=64)
def _stub(file: str, text: str, tasks: tuple[str, ...]) -> set[int]:
    program = Program({file: text.encode()}, file, tasks)
    return {key for _, code in _by_task(program) for key in (*code.fingerprints, *code.wording)}


def _by_task(program: Program) -> Iterator[tuple[str, TaskHashes]]:
    """A helper belongs to the first task that uses it. Code that no task uses is left out."""
    taken = {program.definition(task) for task in program.tasks}
    for task in program.tasks:
        used = [s for s in program.uses(task) if s.node and not isinstance(s.node, IMPORTS)]
        own = {name for statement in used for name in statement.binds} - {*program.tasks}
        code = TaskHashes()
        for statement in used:
            if statement.node and (task in statement.binds or statement not in taken):
                taken.add(statement)
                for key, line in fingerprints(statement.node, own).items():
                    code.fingerprints[key] = statement.module.path, line
                code.wording |= wording(statement.node, own)
        yield task, code
