"""Raw results, each under the hashes of the code and of the checks.

So equal answers share one, none goes stale, and a run that was cut short needs no repair.
"""

import json
import zlib
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from mlgrade.classroom.gradebook.database import Database
from mlgrade.grading.result import ExerciseResult, Status


class RawScore(NamedTuple):
    """The part of a task's result that scores and statistics need."""

    status: Status
    score: int
    max_score: int
    mistake: str | None = None
    outputs: str = ""  # a hash of the wrong answers
    waits_for: str = ""


class Summary(NamedTuple):
    """The part of a result that is read for every student."""

    tasks: Mapping[str, RawScore]
    flags: tuple[str, ...]  # for the instructor
    lacks_details: bool = False  # a call fails, and its faulty line has not been looked for


class Results:
    def __init__(self, database: Database) -> None:
        self._db = database

    def put(self, checks: str, results: Mapping[str, ExerciseResult]) -> None:
        """Store results by the hash of their code, in place of any earlier ones."""
        with self._db.transaction():
            for code, result in results.items():
                whole = zlib.compress(json.dumps(result.as_dict()).encode())
                row = checks, code, _summarise(result), whole
                self._db.execute("REPLACE INTO results VALUES (?, ?, ?, ?)", row)
            self._db.count_change()

    def get(self, checks: str, code: str) -> ExerciseResult:
        query = "SELECT result FROM results WHERE checks = ? AND code = ?"
        (whole,) = self._db.execute(query, [checks, code]).fetchone()
        return ExerciseResult.from_dict(json.loads(zlib.decompress(whole)))

    def raw(self, checks: str, code: str) -> Mapping[str, RawScore]:
        """Return the scores by task; none if these checks have not graded that code."""
        query = "SELECT raw FROM results WHERE checks = ? AND code = ?"
        row = self._db.execute(query, [checks, code]).fetchone()
        return read_summary(row[0]).tasks if row else {}

    def waiting(self, exercise: str, checks: str) -> list[str]:
        """Return the stored code, of any version, that these checks have not graded."""
        query = """SELECT DISTINCT code FROM answers JOIN code ON digest = code WHERE exercise = ?
                   AND code NOT IN (SELECT code FROM results WHERE checks = ?)"""
        return [code for (code,) in self._db.execute(query, [exercise, checks])]

    def without_details(self, exercise: str, checks: str) -> list[str]:
        """Return the stored code that fails these checks, and has only its verdict so far."""
        query = """SELECT DISTINCT code, raw FROM answers JOIN results USING (code)
                   WHERE exercise = ? AND checks = ? AND old_checks IS NULL"""
        return [
            code
            for code, summary in self._db.execute(query, [exercise, checks])
            if read_summary(summary).lacks_details
        ]


@lru_cache(maxsize=4096)
def read_summary(text: str) -> Summary:
    tasks, flags, *more = json.loads(text)
    return Summary({name: RawScore(*raw) for name, raw in tasks.items()}, tuple(flags), *more)


def _summarise(result: ExerciseResult) -> str:
    tasks = {task.name: [getattr(task, name) for name in RawScore._fields] for task in result.tasks}
    return json.dumps([tasks, result.flags, result.has_failing_calls and not result.has_details])
