"""The second steps: late work, resubmissions, other assignments, withdrawals, old gradebooks."""

import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from class_support import (
    CHECKS,
    RIGHT,
    STUB,
    TWICE,
    TWICE_COURSE,
    WRONG,
    column,
    lay,
    mlgrade,
    zipped,
)
from mlgrade.classroom.gradebook.store import open_gradebook
from support import ROOT, linux_only

pytestmark = linux_only

HW = Path("hw")
DOUBLE = "exercises/exercise_02_double.py"
DUE = "deadline = 2027-01-15 23:59:00\nlate_penalty = 10\n"
OVERRIDES = "student,exercise,task,score,comment\n"


def doubled(text):
    return text.replace("twice", "double")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """Exercise 1 is worth 5 points, and exercise 2 is worth 10."""
    second = {
        "course.toml": TWICE_COURSE["course.toml"] + "[exercises.exercise_02_double]",
        DOUBLE: doubled(STUB),
        "checks/exercise_02_double.py": doubled(CHECKS.replace("POINTS", "10")),
    }
    lay(tmp_path / "course", TWICE_COURSE | second)
    monkeypatch.chdir(tmp_path)


def download(name, file=TWICE, **answers):
    return lay(Path(name), {f"{student}/{file}": text for student, text in answers.items()})


def first(path, *more, status=0):
    return grade(path, "--course", "course", *(more or ["--exercise", 1]), status=status)


def grade(path, *more, status=0):
    return mlgrade("grade", path, "--out", HW, "--scores-only", *more, status=status)


def canvas(name, **uploads):
    files = {f"{prefix}_exercise_01_twice.py": text for prefix, text in uploads.items()}
    return lay(Path(), {name: zipped(files)}) / name


def test_late_work_adds_to_the_class_and_the_folder_remembers_the_rest():
    first(download("all", a=RIGHT, b=WRONG))
    assert "b, exercise_01: 0 → 5" in grade(download("late", b=RIGHT + "#", c=RIGHT))
    assert column(HW) == column(HW, "max_score") == {"a": "5", "b": "5", "c": "5"}
    with open_gradebook(HW) as book:
        codes = [book.code(v.answers["exercise_01"].code) for v in book.versions.of("b")]
    assert [code.files[TWICE].decode() for code in codes] == [WRONG, RIGHT + "#"]


def test_an_older_download_does_not_undo_a_resubmission():
    first(download("all", a=WRONG))
    grade(download("late", a=RIGHT))
    assert "Newer work is stored for a" in grade("all")
    assert "Newer work" not in grade("late")
    assert column(HW) == {"a": "5"}


def test_a_clone_that_goes_back_to_earlier_work_is_followed():
    first(download("all", a=RIGHT))
    grade(download("all", a=WRONG))
    assert "a, exercise_01: 0 → 5" in grade(download("all", a=RIGHT))


def test_canvas_downloads_may_come_in_any_order():
    first(canvas("new.zip", ann_1_900=RIGHT))
    assert "Newer work is stored for 1" in grade(canvas("old.zip", ann_1_800=WRONG))
    assert column(HW) == {"1": "5"}
    grade(canvas("newest.zip", ann_1_950=WRONG))
    assert column(HW) == {"1": "0"}


def test_downloads_can_be_graded_again_in_any_order():
    rng, answers = random.Random(5), [RIGHT, WRONG, STUB]
    paths = [download(f"d{n}", **{s: rng.choice(answers) for s in "abcd"}) for n in range(4)]
    for path in paths:
        first(path)
    expected = column(HW)
    for path in rng.choices(paths, k=6):
        assert "that changed" not in grade(path)
        assert column(HW) == expected


def test_a_late_upload_of_one_exercise_costs_the_other_nothing():
    download("all", DOUBLE, a=doubled(WRONG))
    lay(HW, {"policy.toml": DUE, "times.csv": "student,time\na,2027-01-15"})
    first(download("all", a=RIGHT), "--seed", 1)
    lay(HW, {"times.csv": "student,time\na,2027-01-17 12:00"})
    assert "earlier work counts" in grade(download("late", DOUBLE, a=doubled(RIGHT)))
    assert (column(HW), column(HW, "late_penalty")) == ({"a": "13"}, {"a": "2"})


def test_another_assignment_is_refused_and_changes_nothing():
    first(download("all", a=RIGHT))
    second = download("second", DOUBLE, a=doubled(RIGHT))
    lay(Path("other"), TWICE_COURSE | {"course.toml": "[exercises.exercise_01_twice]"})
    lay(Path("public"), {k: v for k, v in TWICE_COURSE.items() if "private" not in k})
    assert "it has exercise_01, not exercise_02" in grade(second, "--exercise", 2, status=2)
    assert "It has work on exercise_02" in grade(second, status=2)
    assert "course 'Twice', not 'other'" in grade("all", "--course", "other", status=2)
    assert "other tasks or points" in grade("all", "--course", "public", status=2)
    assert "Nothing new was graded" in grade("all")
    assert column(HW) == column(HW, "max_score") == {"a": "5"}


def test_an_added_exercise_is_open_until_each_download_is_read_for_it():
    download("all", DOUBLE, a=doubled(RIGHT))
    first(download("all", a=RIGHT))
    grade(download("late", b=RIGHT))
    said = grade("all", "--exercise", 1, "--exercise", 2, "--change", status=3)
    assert f"Grade {Path('late').resolve()} again" in said
    assert column(HW) == {"a": "15", "b": ""}
    grade("late")
    assert column(HW) == {"a": "15", "b": "5"}


@pytest.mark.parametrize(("item", "kept"), [(",", "2"), ("1,", "2"), ("1,twice", "3")])
def test_an_override_never_caps_a_resubmission(item, kept):
    first(download("all", a=WRONG, b=WRONG))
    lay(HW, {"overrides.csv": f"{OVERRIDES}b,,,1,Oral.\na,{item},2,Close."})  # and no report
    said = grade(download("late", a=RIGHT), status=3)
    assert f"since {HW / 'overrides.csv'}:3 set" in said
    assert column(HW) == {"a": "", "b": "1"}
    lay(HW, {"overrides.csv": f"{OVERRIDES}a,{item},2,Copied."})
    mlgrade("report", HW)
    assert column(HW) == {"a": kept, "b": "0"}
    lay(HW, {"overrides.csv": OVERRIDES})
    mlgrade("report", HW)
    assert column(HW)["a"] == "5"


def test_an_override_stays_with_its_work_when_a_roster_renames_the_student():
    first(download("all", ann=WRONG))
    lay(HW, {"overrides.csv": OVERRIDES + "ann,1,,2,Close."})
    grade(download("late", ann=RIGHT), status=3)
    lay(Path(), {"roster.csv": "id,username\n007,ann"})
    mlgrade("report", HW, "--roster", "roster.csv", status=3)
    assert column(HW) == {"007": ""}


@pytest.mark.parametrize(
    "rows", ["a,2027-01-15 09:00,\na,2027-01-16 09:00,", "a,2027-01-16 09:00,", "a,16 Jan 2027,2"]
)
def test_a_resubmission_does_not_inherit_its_first_time(rows):
    lay(HW, {"policy.toml": DUE, "times.csv": "student,time\na,2027-01-15 09:00:30"})
    first(download("all", a=WRONG))
    lay(HW, {"times.csv": "student,time\na,15/01/2027 09:00"})  # as a spreadsheet saves it
    assert "needs the time of version 2" in grade(download("late", a=RIGHT), status=3)
    lay(HW, {"times.csv": "student,time,version\n" + rows})
    mlgrade("report", HW)
    assert column(HW) == {"a": "4.5"}


def test_one_time_can_serve_a_whole_download():
    lay(HW, {"policy.toml": DUE})
    assert "use --submitted" in first(download("all", a=RIGHT, b=WRONG), status=3)
    assert column(HW) == {"a": "", "b": "0"}
    grade("all", "--submitted", "2027-01-15 23:00")
    grade(download("all", b=RIGHT), "--submitted", "2027-01-17 08:00")
    assert column(HW) == {"a": "5", "b": "4"}


def test_withdrawals_last_and_can_be_undone():
    first(download("all", a=RIGHT, b=RIGHT, c=RIGHT))
    grade(download("late", a=WRONG))
    steps = (["--submission", "a", "--version", 2], ["--student", "B"], ["--submission", "c"])
    for step in steps:
        mlgrade("withdraw", HW, *step)
    grade("all")
    grade("late")
    assert column(HW) == {"a": "5"}
    for step in steps:
        mlgrade("withdraw", HW, *step, "--undo")
    assert column(HW) == {"a": "0", "b": "5", "c": "5"}
    assert "no version 3" in mlgrade("withdraw", HW, "--submission", "a", "--version", 3, status=2)
    assert "not one student" in mlgrade("withdraw", HW, "--student", "z", status=2)


def test_a_file_that_cannot_be_read_holds_the_score_open_until_it_can():
    first(download("all", a=WRONG))
    Path("elsewhere.py").hardlink_to(download("late", a=RIGHT) / "a" / TWICE)
    grade("late", status=3)
    grade("all", status=3)
    Path("elsewhere.py").unlink()
    grade("late")
    assert column(HW) == {"a": "5"}


@pytest.fixture
def format_1():
    """Students a and 5 are right, b is wrong, c left the stub, and d is missing."""
    lay(HW, {"overrides.csv": OVERRIDES + "b,1,twice,2,Close.", "scores.csv": ""})
    with closing(sqlite3.connect(HW / "gradebook.sqlite")) as database:
        database.executescript((ROOT / "tests/gradebook_format_1.sql").read_text("utf-8"))
    return {"a": "5", "b": "2", "c": "0", "d": "0", "5": "5"}


def test_format_1_opens_whole(format_1):
    mlgrade("report", HW)
    assert column(HW) == format_1
    assert "twice(x=634692)" in (HW / "students/b.html").read_text("utf-8")
    with open_gradebook(HW) as book:
        assert book.seed(None) == 7
        assert book.versions.submissions()[0].return_as == "e_5_77_exercise_01_twice.py"
    with closing(sqlite3.connect(HW / "gradebook-format-1.sqlite")) as copy:
        assert copy.execute("SELECT count(*) FROM handins").fetchone() == (4,)


def test_scores_of_format_1_outlast_late_work_and_gain_their_code(format_1):
    assert "Name its course with --course" in grade(download("late", d=RIGHT + "#"), status=2)
    assert "An earlier mlgrade graded 5, a, b" in grade("late", "--course", "course")
    assert column(HW) == format_1 | {"d": "5"}
    assert "An earlier mlgrade graded 5," in grade(download("all", a=RIGHT, b=WRONG, c=STUB))
    assert column(HW) == format_1 | {"d": "5"}
    with open_gradebook(HW) as book:
        assert [v.answers["exercise_01"].has_code for v in book.versions.of("b")] == [True]


def test_overrides_and_times_of_format_1_belong_to_the_old_work(format_1):
    lay(HW, {"policy.toml": DUE, "times.csv": "student,time\na,2027-01-01\nb,2027-01-01"})
    said = first(download("late", a=RIGHT + "#", b=RIGHT), status=3)
    assert "An earlier mlgrade graded 5, and" in said
    assert column(HW) == format_1 | {"a": "", "b": ""}


def test_a_migration_that_is_cut_short_loses_nothing(format_1, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("mlgrade.classroom.gradebook.results.Results.put", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            mlgrade("report", HW)
    mlgrade("report", HW)
    assert column(HW) == format_1


def test_an_open_gradebook_does_not_lock_grade_out_and_sees_its_work():
    first(download("all", a=WRONG))
    with open_gradebook(HW) as book:
        before = book.revision()
        grade(download("late", b=RIGHT))
        assert (after := book.revision()) > before
        grade("late")
        assert book.revision() == after
        assert [submission.id for submission in book.versions.submissions()] == ["a", "b"]
