"""The gradebook: one SQLite file with the seed, who handed in what, and every raw result.

A result is filed under the hashes of the submission and of the checks. So equal submissions share
one, nothing goes stale, and a run that was cut short needs no repair.
"""

import hashlib
import json
import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from mlgrade.classroom.intake.uploads import Sender
from mlgrade.errors import Problem
from mlgrade.grading.result import ExerciseResult, Status
from mlgrade.source.collect import Work
from mlgrade.source.submission import Submission

FILE = "gradebook.sqlite"
FORMAT = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE exercises (id TEXT PRIMARY KEY, title, checks, tasks, fault);
CREATE TABLE handins (id TEXT PRIMARY KEY, name, lms, late, return_as, notes, unreadable);
CREATE TABLE work (
    handin TEXT, exercise TEXT, source, submission TEXT,  -- no submission: an untouched stub
    PRIMARY KEY (handin, exercise)) WITHOUT ROWID;
CREATE TABLE results (
    checks TEXT, submission TEXT, score, marks, result, PRIMARY KEY (checks, submission));
CREATE TABLE announced (  -- the raw scores as of the last run that ended
    handin TEXT, exercise TEXT, score, PRIMARY KEY (handin, exercise)) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
# Submissions wait on disk, so that memory does not grow with the class.
_QUEUE = """
PRAGMA temp_store = FILE;
CREATE TEMP TABLE queue (checks TEXT, submission TEXT, files, PRIMARY KEY (checks, submission));
CREATE TEMP TABLE contents (digest TEXT PRIMARY KEY, content);
CREATE TEMP VIEW raw AS
    SELECT h.id AS handin, e.id AS exercise,
           CASE WHEN h.unreadable THEN NULL WHEN w.submission IS NULL THEN 0
                ELSE r.score END AS score
    FROM handins h JOIN exercises e
    LEFT JOIN work w ON w.handin = h.id AND w.exercise = e.id
    LEFT JOIN results r ON r.checks = e.checks AND r.submission = w.submission;
"""


@dataclass(frozen=True)
class Counted:
    """An exercise that counts, with all that a report needs to know of it."""

    id: str
    title: str
    checks: str  # the hash of all that decides a result, but for the submission
    tasks: dict[str, int]  # the points of each
    fault: str = ""  # why its checks do not load


class Mark(NamedTuple):
    status: Status
    score: int
    mistake: str | None


class Filed(NamedTuple):
    """One student's work on one exercise."""

    source: str
    submission: str | None  # its hash, or None for an untouched stub
    marks: tuple[Mark, ...] | None  # by task, once it is graded


class Move(NamedTuple):
    handin: str
    exercise: str
    before: int
    after: int | None  # None if the submission is no longer there


@contextmanager
def open_gradebook(folder: Path, *, create: bool = False) -> Iterator["Gradebook"]:
    path = folder / FILE
    if not path.exists():
        if not create:
            raise Problem(f"{folder} has no gradebook. Make one with `mlgrade grade`.")
        for name in ("index.html", "scores.csv", "tasks.csv", "students", "sections"):
            if (folder / name).exists():
                raise Problem(f"{folder / name} would be overwritten. Choose another --out.")
        folder.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)  # it holds the seed
    try:
        with closing(sqlite3.connect(path, timeout=1)) as database:
            yield Gradebook(folder, database)
    except sqlite3.DatabaseError as error:
        name = getattr(error, "sqlite_errorname", "")
        if name.startswith("SQLITE_BUSY"):
            raise Problem(f"Another program is using {path}. Wait until it ends.") from None
        if name.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            raise Problem(f"{path} is damaged. Restore it, or grade into a new folder.") from None
        if name.startswith(("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN")):
            raise Problem(
                f"{path} cannot be written: {error}. What was graded is kept. Make room there and "
                "in the temporary folder, and run the same command again."
            ) from None
        raise


class Gradebook:
    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self.folder, self._db = folder, database
        # The lock keeps a second run out, and lets the write-ahead log do without shared memory.
        database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version not in (0, FORMAT):
            raise Problem(
                f"{folder / FILE} has format {version}, which this mlgrade does not know. "
                "Upgrade mlgrade."
            )
        database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")
        database.executescript(_QUEUE if version else _SCHEMA + _QUEUE)

    def get(self, name: str) -> Any:
        row = self._db.execute("SELECT value FROM settings WHERE name = ?", [name]).fetchone()
        return json.loads(row[0]) if row else None

    def set(self, **settings: object) -> None:
        with self._db:
            rows = [(name, json.dumps(value)) for name, value in settings.items()]
            self._db.executemany("REPLACE INTO settings VALUES (?, ?)", rows)

    def seed(self, wanted: int | None) -> int:
        """Return the class's seed, which is drawn once. Seeds that were replaced stay on record."""
        seeds: list[int] = self.get("seeds") or []
        if not seeds or wanted not in (None, seeds[-1]):
            seeds.append(secrets.randbits(128) if wanted is None else wanted)
            self.set(seeds=seeds)
        return seeds[-1]

    def enrol(self, exercises: list[Counted], handins: Iterable[tuple[Sender, Work]]) -> None:
        """Replace the class with this one, and queue each submission that has no result."""
        checks = {exercise.id: exercise.checks for exercise in exercises}
        with self._db as db:
            for table in ("exercises", "handins", "work"):
                db.execute(f"DELETE FROM {table}")
            for e in exercises:
                row = e.id, e.title, e.checks, json.dumps(e.tasks), e.fault
                db.execute("INSERT INTO exercises VALUES (?, ?, ?, ?, ?)", row)
            for handin, work in handins:
                about = *astuple(handin), json.dumps(work.notes), work.unreadable
                db.execute("INSERT INTO handins VALUES (?, ?, ?, ?, ?, ?, ?)", about)
                for exercise, source in work.sources.items():
                    submission = work.submissions.get(exercise)
                    digest = submission and self._enqueue(checks[exercise], submission)
                    filed = handin.id, exercise, source, digest
                    db.execute("INSERT INTO work VALUES (?, ?, ?, ?)", filed)

    def _enqueue(self, checks: str, submission: Submission) -> str:
        digest = submission.digest()
        known = "SELECT 1 FROM results WHERE checks = ? AND submission = ?"
        if not self._db.execute(known, [checks, digest]).fetchone():
            files = {}
            for name, content in submission.files.items():
                files[name] = hashlib.sha256(content).hexdigest()
                self._db.execute(
                    "INSERT OR IGNORE INTO contents VALUES (?, ?)", [files[name], content]
                )
            row = checks, digest, json.dumps(files)
            self._db.execute("INSERT OR IGNORE INTO queue VALUES (?, ?, ?)", row)
        return digest

    def queued(self, checks: str) -> list[str]:
        query = "SELECT submission FROM queue WHERE checks = ? ORDER BY rowid"
        return [digest for (digest,) in self._db.execute(query, [checks])]

    def submission(self, checks: str, digest: str) -> Submission:
        query = """SELECT file.key, content FROM queue, json_each(files) file
                   JOIN contents ON digest = file.value WHERE checks = ? AND submission = ?"""
        return Submission(dict(self._db.execute(query, [checks, digest])))

    def store(self, checks: str, results: dict[str, ExerciseResult]) -> None:
        with self._db:
            for digest, result in results.items():
                marks = json.dumps([Mark(t.status, t.score, t.mistake) for t in result.tasks])
                row = checks, digest, result.score, marks, json.dumps(result.as_dict())
                self._db.execute("REPLACE INTO results VALUES (?, ?, ?, ?, ?)", row)

    def exercises(self) -> list[Counted]:
        rows = self._db.execute("SELECT * FROM exercises ORDER BY rowid")
        return [
            Counted(i, title, c, json.loads(tasks), fault) for i, title, c, tasks, fault in rows
        ]

    def handins(self) -> list[Sender]:
        rows = self._db.execute("SELECT id, name, lms, late, return_as FROM handins ORDER BY id")
        return [Sender(*row) for row in rows]

    def notes(self, handin: str) -> tuple[list[str], bool]:
        """Return the notes on a student's files, and whether some could not be read."""
        query = "SELECT notes, unreadable FROM handins WHERE id = ?"
        notes, unreadable = self._db.execute(query, [handin]).fetchone()
        return json.loads(notes), bool(unreadable)

    def work(self, handin: str) -> dict[str, Filed]:
        query = """SELECT exercise, source, w.submission, marks
                   FROM work w JOIN exercises e ON e.id = exercise
                   LEFT JOIN results r ON r.checks = e.checks AND r.submission = w.submission
                   WHERE handin = ?"""
        return {
            exercise: Filed(source, digest, marks and _marks(marks))
            for exercise, source, digest, marks in self._db.execute(query, [handin])
        }

    def result(self, checks: str, digest: str) -> ExerciseResult:
        query = "SELECT result FROM results WHERE checks = ? AND submission = ?"
        (text,) = self._db.execute(query, [checks, digest]).fetchone()
        return ExerciseResult.from_dict(json.loads(text))

    def moves(self) -> list[Move]:
        """Return the raw scores that differ from those last announced."""
        query = """SELECT handin, exercise, a.score, raw.score
                   FROM raw JOIN announced a USING (handin, exercise) WHERE a.score != raw.score
                   UNION ALL SELECT handin, exercise, score, NULL FROM announced
                   WHERE score > 0 AND handin NOT IN (SELECT id FROM handins) ORDER BY 1, 2"""
        return [Move(*row) for row in self._db.execute(query)]

    def announce(self) -> None:
        with self._db as db:
            db.execute("DELETE FROM announced WHERE handin NOT IN (SELECT id FROM handins)")
            db.execute("REPLACE INTO announced SELECT * FROM raw WHERE score IS NOT NULL")


@lru_cache(maxsize=4096)
def _marks(text: str) -> tuple[Mark, ...]:
    return tuple(Mark(*mark) for mark in json.loads(text))
