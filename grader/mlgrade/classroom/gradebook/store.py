"""The gradebook of one assignment: what it is, all that was handed in, results and marks."""

import hashlib
import json
import secrets
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from mlgrade.classroom.gradebook.database import Database, open_database
from mlgrade.classroom.gradebook.marks import WITHDRAW, Marks
from mlgrade.classroom.gradebook.migration import migrate
from mlgrade.classroom.gradebook.results import Results
from mlgrade.classroom.gradebook.versions import Answer, Versions, counting_version
from mlgrade.grading.result import ExerciseResult
from mlgrade.source.submission import Submission

_DECISIVE = ("roster", "policy", "rubric", "title")  # the settings that scores are derived from

RawTotals = dict[tuple[str, str], int]  # by submission and exercise


@dataclass(frozen=True)
class AssignedExercise:
    """An exercise that counts, with all that a report needs to know of it."""

    id: str
    title: str
    checks: str  # the hash of all that decides a result, but for the student's code
    tasks: dict[str, int]  # the points of each
    fault: str = ""  # why its checks do not load
    file: str = ""  # its path in a submission
    stub: str = ""  # the text that was handed out


class ScoreChange(NamedTuple):
    submission: str
    exercise: str
    before: int
    after: int | None  # None if the submission was withdrawn


@contextmanager
def open_gradebook(
    folder: Path, *, create: bool = False, check: bool = True
) -> Iterator["Gradebook"]:
    """`check` reads the whole file for damage first. Use it from one thread at a time."""
    with open_database(folder, create, check) as database:
        if database.format == 1:
            migrate(database, folder)
        yield Gradebook(folder, database)


class Gradebook:
    def __init__(self, folder: Path, database: Database) -> None:
        self.folder, self._db = folder, database
        self.transaction = database.transaction
        self.marks, self.results = Marks(database), Results(database)

    @property
    def versions(self) -> Versions:
        """The submissions, under the withdrawals that are in force now."""
        withdrawals = (mark.data for mark in self.marks.active(WITHDRAW) if not mark.student)
        return Versions(self._db, ((w["submission"], w["version"]) for w in withdrawals))

    def get(self, name: str) -> Any:
        row = self._db.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return json.loads(row[0]) if row else None

    def set(self, **settings: object) -> None:
        for name, value in settings.items():
            text = json.dumps(value)
            if text != json.dumps(self.get(name)):
                with self.transaction():
                    self._db.execute("REPLACE INTO settings VALUES (?, ?)", [name, text])
                    if name in _DECISIVE:
                        self.count_change()

    def revision(self) -> int:
        """Return a number that changes when submissions, results or the roster do."""
        return self.get("revision") or 0

    def count_change(self) -> None:
        self._db.count_change()

    def seed(self, wanted: int | None) -> int:
        """Return the class's seed, which is drawn once. Seeds that were replaced stay on record."""
        with self.transaction():
            seeds: list[int] = self.get("seeds") or []
            if not seeds or wanted not in (None, seeds[-1]):
                seeds.append(secrets.randbits(128) if wanted is None else wanted)
                self.set(seeds=seeds)
        return seeds[-1]

    def exercises(self) -> list[AssignedExercise]:
        rows = self._db.execute("SELECT * FROM exercises ORDER BY rowid")
        return [
            AssignedExercise(id, title, checks, json.loads(tasks), *more)
            for id, title, checks, tasks, *more in rows
        ]

    def set_exercises(self, exercises: list[AssignedExercise]) -> None:
        if exercises == self.exercises():
            return
        rows = [list((vars(e) | {"tasks": json.dumps(e.tasks)}).values()) for e in exercises]
        with self.transaction():
            self._db.execute("DELETE FROM exercises")
            self._db.executemany("INSERT INTO exercises VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
            self.count_change()

    def add_code(self, code: Submission) -> str:
        """Store each distinct file once, compressed. Return the hash of the whole."""
        digest = code.digest()
        if not self._db.execute("SELECT 1 FROM code WHERE digest = ?", [digest]).fetchone():
            with self.transaction():
                files = {name: self._add_content(content) for name, content in code.files.items()}
                self._db.execute("REPLACE INTO code VALUES (?, ?)", [digest, json.dumps(files)])
        return digest

    def code(self, digest: str) -> Submission | None:
        """Return None for work that came with a gradebook of format 1."""
        query = """SELECT file.key, content FROM code, json_each(files) file
                   JOIN contents ON contents.digest = file.value WHERE code.digest = ?"""
        rows = self._db.execute(query, [digest]).fetchall()
        return Submission({name: zlib.decompress(data) for name, data in rows}) if rows else None

    def result(self, answer: Answer) -> ExerciseResult | None:
        return self.results.get(answer.checks, answer.code) if answer.code and answer.raw else None

    def score_changes(self) -> tuple[list[ScoreChange], RawTotals]:
        """Return the raw scores that differ from those last announced, and what to announce."""
        rows = self._db.execute("SELECT * FROM announced")
        before = {(submission, exercise): score for submission, exercise, score in rows}
        after, counted = dict(self._raw_scores()), {exercise.id for exercise in self.exercises()}
        news = {
            item: score
            for item, score in (dict.fromkeys(before, 0) | after).items()
            if item[1] in counted and score is not None and score != before.get(item)
        }
        changes = [
            ScoreChange(id, exercise, before[id, exercise], after.get((id, exercise)))
            for id, exercise in sorted(news.keys() & before)
        ]
        if changes:
            self.set(moves=changes)
        return changes, news

    def announce(self, scores: RawTotals) -> None:
        if rows := [(*item, score) for item, score in scores.items()]:
            with self.transaction():
                self._db.executemany("REPLACE INTO announced VALUES (?, ?, ?)", rows)

    def _raw_scores(self) -> Iterator[tuple[tuple[str, str], int | None]]:
        store, exercises = self.versions, self.exercises()
        for submission in store.submissions():
            versions = store.of(submission.id)
            for exercise in exercises:
                version = counting_version(versions, exercise.id)
                answer = version.answers.get(exercise.id) if version else None
                is_open = version and (not answer or (answer.code and not answer.raw))
                tasks = answer.raw.values() if answer and answer.raw else ()
                score = None if is_open else sum(task.score for task in tasks)
                yield (submission.id, exercise.id), score

    def _add_content(self, content: bytes) -> str:
        digest = hashlib.sha256(content).hexdigest()
        if not self._db.execute("SELECT 1 FROM contents WHERE digest = ?", [digest]).fetchone():
            self._db.execute("INSERT INTO contents VALUES (?, ?)", [digest, zlib.compress(content)])
        return digest
