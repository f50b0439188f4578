"""The SQLite file of a gradebook: its tables, how it is opened, and what can be wrong with it.

Every transaction is short, so `grade`, `report` and `review` can use the file at the same time.
It has a rollback journal, not a write-ahead log: that works on a network drive too, and the one
file is the whole gradebook.
"""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from mlgrade.errors import Problem

FILE = "gradebook.sqlite"
TERM = "term.toml"  # in a folder of assignments
FORMAT = 2
WAIT_SECONDS = 30  # for another program's transaction

TABLES = """
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT);
CREATE TABLE exercises (id TEXT PRIMARY KEY, title, checks, tasks, fault, file, stub);
CREATE TABLE submissions (id TEXT PRIMARY KEY, name, lms, late, return_as);
CREATE TABLE versions (
    submission TEXT, number, upload, received, download, late, notes, unreadable,
    PRIMARY KEY (submission, number)) WITHOUT ROWID;
CREATE TABLE answers (
    submission TEXT, version, exercise TEXT, source, code TEXT,
    old_checks TEXT,  -- format 1 stored no code, so the result of these checks stands
    PRIMARY KEY (submission, version, exercise)) WITHOUT ROWID;
CREATE TABLE times (
    submission TEXT, version, origin, time, PRIMARY KEY (submission, version, origin))
    WITHOUT ROWID;
CREATE TABLE code (digest TEXT PRIMARY KEY, files);  -- each file's name and hash
CREATE TABLE contents (digest TEXT PRIMARY KEY, content);
CREATE TABLE results (checks TEXT, code TEXT, raw, result, PRIMARY KEY (checks, code));
CREATE TABLE announced (  -- the raw scores as of the last run that ended
    submission TEXT, exercise TEXT, score, PRIMARY KEY (submission, exercise)) WITHOUT ROWID;
CREATE TABLE marks (
    kind, author, comment, student TEXT, exercise, task, work TEXT, "group" TEXT, score, data,
    key TEXT UNIQUE, undoes, id INTEGER PRIMARY KEY, time)
"""

_REPORTS = ("index.html", "scores.csv", "tasks.csv", "students", "sections")
_RESTORE = "Restore it from a backup, or grade all downloads again into a new folder."


class Database(sqlite3.Connection):
    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Keep other writers out until the block ends. Inside another, it is part of that one."""
        if self.in_transaction:
            yield
            return
        self.execute("BEGIN IMMEDIATE")
        with self:
            yield

    @property
    def format(self) -> int:
        return self.execute("PRAGMA user_version").fetchone()[0]

    def count_change(self) -> None:
        self.execute(
            "INSERT INTO settings VALUES ('revision', 1) "
            "ON CONFLICT (name) DO UPDATE SET value = value + 1"
        )

    def create_tables(self) -> None:
        for statement in TABLES.split(";"):
            self.execute(statement)
        self.execute(f"PRAGMA user_version = {FORMAT}")


@contextmanager
def open_database(folder: Path, create: bool, check: bool) -> Iterator[Database]:
    path = folder / FILE
    try:
        if not path.exists():
            if (folder / TERM).exists():
                raise Problem(f"{folder} is a term. Name one of its assignments.")
            if not create:
                raise Problem(
                    f"{folder} has no gradebook. Make one with `mlgrade grade`. For work that you "
                    "grade by hand, put a line such as max_score = 60 in its policy.toml."
                )
            _create(path)
        with closing(connect(path)) as database:
            if database.format == 0:
                state = "is no gradebook" if path.stat().st_size else "is empty"
                raise Problem(f"{path} {state}. {_RESTORE}")
            if database.format > FORMAT:
                raise Problem(
                    f"{path} has format {database.format}, which this mlgrade does not know. "
                    "Upgrade mlgrade."
                )
            if check and database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise Problem(f"{path} is damaged. {_RESTORE}")
            yield database
    except (sqlite3.DatabaseError, zlib.error) as error:
        if explanation := _explain(error):
            raise Problem(f"{path} {explanation}") from None
        raise


def connect(path: Path) -> Database:
    return sqlite3.connect(
        path, timeout=WAIT_SECONDS, isolation_level=None, check_same_thread=False, factory=Database
    )


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@contextmanager
def new_database(path: Path) -> Iterator[Database]:
    """The file appears whole or not at all, so an empty one always means that data was lost."""
    draft = path.with_name(f".{path.name}.new")
    draft.unlink(missing_ok=True)
    draft.touch(0o600)  # it holds the seed
    with closing(connect(draft)) as database:
        yield database
    draft.replace(path)


def _create(path: Path) -> None:
    for name in _REPORTS:
        if (path.parent / name).exists():
            raise Problem(
                f"{path.parent / name} would be overwritten, and there is no {FILE} beside it. "
                "Restore that if it was lost, or choose another --out."
            )
    path.parent.mkdir(parents=True, exist_ok=True)
    with new_database(path) as database, database.transaction():
        database.create_tables()


def _explain(error: Exception) -> str | None:
    name = getattr(error, "sqlite_errorname", "").removeprefix("SQLITE_")
    if name.startswith("BUSY"):
        return "is locked by another program. Close that, and run the same command again."
    if name.startswith(("READONLY", "CANTOPEN", "PERM")):
        return "or its folder is read-only. Allow writing to both, or work on a copy of the folder."
    if name.startswith(("FULL", "IOERR")):
        return (
            f"cannot be written: {error}. What was graded is kept. Make room there, and run the "
            "same command again."
        )
    is_lost = isinstance(error, zlib.error) or str(error).startswith("no such table")
    return f"is damaged. {_RESTORE}" if is_lost or name.startswith(("NOTADB", "CORRUPT")) else None
