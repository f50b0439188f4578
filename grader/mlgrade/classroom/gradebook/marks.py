"""Decisions by hand. They are only ever added: taking one back is a mark of its own."""

import getpass
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from mlgrade.classroom.gradebook.database import Database, now

SCORE, EXCUSE, WITHDRAW, UNDO = "score", "excuse", "withdraw", "undo"


@dataclass(frozen=True)
class Mark:
    kind: str
    author: str
    comment: str = ""
    student: str = ""
    exercise: str = ""  # empty for the whole assignment
    task: str = ""  # empty for the whole exercise
    work: str = ""  # the hash of the code that the author saw
    group: str = ""  # in place of a student: the like answers that it is about
    score: float | None = None
    data: dict[str, Any] = field(default_factory=dict)  # what else its kind needs
    key: str = ""  # a mark that is sent twice with one key is stored once
    undoes: int | None = None
    id: int = 0
    time: str = ""

    @property
    def about(self) -> str:
        return ".".join(filter(None, [self.exercise, self.task])) or "the whole score"


class Marks:
    def __init__(self, database: Database) -> None:
        self._db = database

    def add(self, mark: Mark) -> Mark:
        """Return the mark as it is stored, with its id and time."""
        mark = replace(mark, key=mark.key or secrets.token_hex(16), time=now())
        row = list((vars(mark) | {"data": json.dumps(mark.data), "id": None}).values())
        self._db.execute(f"INSERT OR IGNORE INTO marks VALUES ({', '.join('?' * len(row))})", row)
        return self._select("key = ?", mark.key)[0]

    def undo(self, id: int, author: str, comment: str = "", key: str = "") -> Mark:
        return self.add(Mark(UNDO, author, comment, key=key, undoes=id))

    def history(self, after: int = 0) -> list[Mark]:
        """Return every mark with an id above `after`, oldest first."""
        return self._select("id > ?", after)

    def active(self, kind: str | None = None) -> list[Mark]:
        """Return the marks that were not undone, oldest first."""
        return self._select(
            "kind = coalesce(?, kind) AND kind != ? "
            "AND id NOT IN (SELECT undoes FROM marks WHERE undoes IS NOT NULL)",
            kind,
            UNDO,
        )

    def latest_id(self) -> int:
        return self._db.execute("SELECT coalesce(max(id), 0) FROM marks").fetchone()[0]

    def _select(self, condition: str, *values: object) -> list[Mark]:
        cursor = self._db.execute(f"SELECT * FROM marks WHERE {condition} ORDER BY id", values)
        names = [column[0] for column in cursor.description]
        rows = (dict(zip(names, row, strict=True)) for row in cursor)
        return [Mark(**row | {"data": json.loads(row["data"])}) for row in rows]


def current_user() -> str:
    with suppress(KeyError, OSError):  # a container's user may have no name
        return getpass.getuser()
    return "instructor"
