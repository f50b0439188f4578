"""Compares the answers in a gradebook, and shows what a pair has in common."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from mlgrade.classroom.gradebook.store import AssignedExercise, Gradebook
from mlgrade.classroom.gradebook.versions import Answer, counting_answer
from mlgrade.classroom.similarity.fingerprints import fingerprints
from mlgrade.classroom.similarity.ranking import SHORT, Comparison, Pair
from mlgrade.errors import UnreadableFile
from mlgrade.source.bindings import IMPORTS
from mlgrade.source.index import Program
from mlgrade.source.submission import Submission

PAIRS = 100

Lines = dict[int, tuple[str, int]]  # each fingerprint, with its file and line


@dataclass(frozen=True)
class Overlap:
    """What two answers to one task have in common."""

    task: str
    percent: int  # of the smaller answer, not counting what is common in the class
    lines: tuple[set[tuple[str, int]], set[tuple[str, int]]]
    fail_alike: int  # how many give the same wrong outputs, if few do


class Similarity:
    def __init__(self, book: Gradebook) -> None:
        self._comparison = Comparison()
        versions, exercises = book.versions, book.exercises()
        for submission in versions.submissions():
            history = versions.of(submission.id)
            for exercise in exercises:
                answer = counting_answer(history, exercise.id)
                tasks = list(_tasks(book, exercise, answer))
                for task, lines, outputs in tasks:
                    self._comparison.add(submission.id, (exercise.id, task), lines, outputs)
                # The very same file, down to its names and comments, is as telling as a rare fault.
                if answer and answer.code and any(len(lines) >= SHORT for _, lines, _ in tasks):
                    self._comparison.add(submission.id, (exercise.id, ""), (), answer.code)
        self.pairs: list[Pair] = self._comparison.pairs(PAIRS)

    def overlaps(
        self, book: Gradebook, exercise: AssignedExercise, first: Answer, second: Answer
    ) -> Iterator[Overlap]:
        both = zip(_tasks(book, exercise, first), _tasks(book, exercise, second), strict=True)
        for (task, mine, outputs), (_, theirs, their_outputs) in both:
            a, b = (self._comparison.telling((exercise.id, task), own) for own in (mine, theirs))
            same_outputs = outputs if outputs == their_outputs else ""
            fail_alike = self._comparison.sharing((exercise.id, task), same_outputs)
            if (shared := a & b) or fail_alike:
                percent = round(100 * len(shared) / max(1, min(len(a), len(b))))
                lines = {mine[key] for key in shared}, {theirs[key] for key in shared}
                yield Overlap(task, percent, lines, fail_alike)


def own_code(code: Submission, exercise: AssignedExercise) -> Mapping[str, Lines]:
    """Return the fingerprints of each task and its helpers, without those of the stub."""
    handed_out = _stub(exercise.file, exercise.stub, tuple(exercise.tasks))
    return {
        task: {key: place for key, place in lines.items() if key not in handed_out}
        for task, lines in _by_task(Program(code.files, exercise.file, list(exercise.tasks)))
    }


def _tasks(
    book: Gradebook, exercise: AssignedExercise, answer: Answer | None
) -> Iterator[tuple[str, Lines, str]]:
    if answer and answer.code:
        code = book.code(answer.code)
        found: Mapping[str, Lines] = {}
        with suppress(UnreadableFile):
            found = own_code(code, exercise) if code else {}
        for task in exercise.tasks:
            raw = answer.raw.get(task) if answer.raw else None
            # One fault counts once. Crashes and timeouts look alike whatever their cause.
            telling = raw and raw.status == "fail" and not raw.waits_for
            yield task, found.get(task, {}), raw.outputs if raw and telling else ""


@lru_cache(maxsize=64)
def _stub(file: str, text: str, tasks: tuple[str, ...]) -> set[int]:
    program = Program({file: text.encode()}, file, tasks)
    return {key for _, lines in _by_task(program) for key in lines}


def _by_task(program: Program) -> Iterator[tuple[str, Lines]]:
    """A helper belongs to the first task that uses it. Code that no task uses is left out."""
    taken = {program.definition(task) for task in program.tasks}
    for task in program.tasks:
        used = [s for s in program.uses(task) if s.node and not isinstance(s.node, IMPORTS)]
        own = {name for statement in used for name in statement.binds} - {*program.tasks}
        lines: Lines = {}
        for statement in used:
            if statement.node and (task in statement.binds or statement not in taken):
                taken.add(statement)
                found = fingerprints(statement.node, own)
                lines |= {key: (statement.module.path, line) for key, line in found.items()}
        yield task, lines
