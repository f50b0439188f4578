"""The gradebook's file, and its marks."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from class_support import column, lay, made_up, mlgrade
from mlgrade.classroom.gradebook import database
from mlgrade.classroom.gradebook.marks import SCORE, Mark
from mlgrade.classroom.gradebook.scores import ClassScores
from mlgrade.classroom.gradebook.store import open_gradebook
from mlgrade.source.submission import Submission


@pytest.fixture
def grades(tmp_path):
    return made_up(tmp_path, {"a": [4], "b": [1]})


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "is empty. Restore"),
        (lambda data: b"no database" * 99, "is damaged. Restore"),
        (lambda data: data[: len(data) // 2], "is damaged. Restore"),
        (lambda data: data[:-4096] + bytes(4096), "is damaged. Restore"),
        (lambda data: data[:63] + b"\3" + data[64:], "has format 3"),
    ],
)
def test_a_spoilt_gradebook_is_named_and_left_as_it_is(grades, spoil, message):
    path = grades / "gradebook.sqlite"
    path.write_bytes(spoilt := spoil(path.read_bytes()))
    assert message in mlgrade("report", grades, status=2)
    assert message in mlgrade("grade", Path(__file__).parent, "--out", grades, status=2)
    assert path.read_bytes() == spoilt


def test_reports_without_their_gradebook_are_not_overwritten(tmp_path):
    lay(tmp_path, {"out/scores.csv": "mine", "all/a.py": ""})
    said = mlgrade("grade", tmp_path / "all", "--out", tmp_path / "out", "--exercise", 7, status=2)
    assert "no gradebook.sqlite beside it" in said


def test_a_read_only_gradebook_can_be_exported_but_not_changed(grades, monkeypatch):
    def connect(path):  # root may write any file, so its mode would show nothing
        uri = f"{path.as_uri()}?mode=ro"
        return sqlite3.connect(uri, uri=True, isolation_level=None, factory=database.Database)

    monkeypatch.setattr(database, "connect", connect)
    assert "Students in it: 2" in mlgrade("export", grades, "--to", "xlsx")
    assert "read-only" in mlgrade("withdraw", grades, "--student", "a", status=2)


def test_a_lock_that_lasts_is_named(grades, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0)
    with closing(sqlite3.connect(grades / "gradebook.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "locked by another program" in mlgrade("report", grades, status=2)


def test_a_table_that_a_spreadsheet_holds_open_is_named(grades, monkeypatch):
    def replace(draft, path, real=Path.replace):
        if path.name == "scores.csv":
            raise PermissionError(13, "Access is denied", str(draft), 5, str(path))
        return real(draft, path)

    with monkeypatch.context() as windows:
        windows.setattr(Path, "replace", replace)
        said = mlgrade("report", grades, status=2)
    assert "scores.csv cannot be written: it is open in another program" in said
    mlgrade("report", grades)
    assert column(grades) == {"a": "4", "b": "1"}


def test_a_mark_is_stored_once_and_undone_by_another(grades):
    with open_gradebook(grades) as book:
        work = ClassScores(book).of("b").exercises[0].answer.code
        mark = Mark(SCORE, "ta", "Close.", "b", "exercise_01", work=work, score=3, key="click")
        stored = book.marks.add(mark)
        assert book.marks.add(mark) == stored
        assert ClassScores(book).of("b").score == 3
        book.marks.undo(stored.id, "head")
        assert ClassScores(book).of("b").score == 1
        assert [(m.author, m.undoes) for m in book.marks.history()] == [("ta", None), ("head", 1)]


def test_writers_at_the_same_time_lose_nothing_and_record_a_row_once(grades):
    def write(author):
        with open_gradebook(grades) as book:
            for _ in range(5):
                ClassScores(book)
                book.marks.add(Mark("note", author, student="a"))

    lay(grades, {"overrides.csv": "student,score,comment\nb,2,Oral."})
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(write, "xyz"))
    with open_gradebook(grades) as book:
        assert sorted(mark.kind for mark in book.marks.active()) == ["note"] * 15 + [SCORE]


def test_a_file_that_many_hand_in_is_stored_once(grades):
    data = b"".join(b"%d,%d\n" % (n, n * n) for n in range(20_000))
    with open_gradebook(grades) as book, book.transaction():
        codes = [Submission({"data.csv": data, "a.py": b"#%d" % n}) for n in range(20)]
        assert [book.code(book.add_code(code)) for code in codes] == codes
    assert (grades / "gradebook.sqlite").stat().st_size < len(data)
