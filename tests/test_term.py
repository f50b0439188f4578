"""A term's totals, report and exports, on made-up results."""

import random
import re
import shlex
import shutil
import zipfile

import pytest

from class_support import column, lay, made_up, mlgrade, read_csv
from mlgrade.classroom.intake.uploads import Sender
from support import ROOT, linux_only

ROSTER = "student,name,email\na,Ann Alm,a@example.org\nb,Bo Berg,b@example.org\n"
HOMEWORK = '[groups.homework]\nweight = 60\nassignments = ["hw1", "hw2", "hw3"]\n'
EXAM = '[groups.exam]\nweight = 40\nassignments = ["exam"]\n'
DUE = "late_penalty = 10\ndeadline = 2027-01-"


@pytest.fixture
def term(tmp_path):
    """Ann has 100, 50 and 75 percent, and 90 in the exam. Bo has 25, nothing, 100 and 50."""
    made_up(tmp_path / "hw1", {"a": [4], "b": [1]})
    made_up(tmp_path / "hw2", {"a": [2, 2]}, ROSTER)
    made_up(tmp_path / "hw3", {"a": [3], "b": [4]})
    exam = {"exam/policy.toml": "max_score = 60", "exam/overrides.csv": "id,score\na,54\nb,30"}
    return lay(tmp_path, {"roster.csv": ROSTER, "term.toml": HOMEWORK + EXAM} | exam)


def totals(term, files=None, status=0):
    mlgrade("report", lay(term, files or {}), status=status)
    return column(term, "percent")


def test_groups_are_weighted_means_and_the_lowest_can_be_dropped(term):
    assert totals(term) == {"a": "81", "b": "45"}
    dropping = HOMEWORK + "drop_lowest = 1\n" + EXAM
    assert totals(term, {"term.toml": dropping}) == {"a": "88.5", "b": "57.5"}
    assert totals(term, {"term.toml": dropping.replace("= 1", "= 5")}) == {"a": "96", "b": "80"}
    assert totals(term, {"term.toml": HOMEWORK}) == {"a": "75", "b": "41.67"}


def test_what_is_excused_leaves_the_mean_before_any_is_dropped(term):
    excusals = {
        "hw2/overrides.csv": "student,score,comment\nb,EX,Ill.",
        "exam/overrides.csv": "id,score\na,EX\nb,30",
    }
    assert totals(term, excusals) == {"a": "75", "b": "57.5"}
    assert column(term, "hw2") == {"a": "50", "b": "EX"}
    assert totals(term, {"term.toml": HOMEWORK + "drop_lowest = 1\n" + EXAM})["b"] == "80"


def test_an_open_score_keeps_the_total_open_even_if_it_might_be_dropped(term):
    made_up(term / "hw1", {"a": [None]})
    lay(term, {"term.toml": HOMEWORK + "drop_lowest = 1\n" + EXAM})
    assert totals(term, {"exam/overrides.csv": "id,score\na,54"}, status=3) == {"a": "", "b": ""}
    assert column(term, "homework") == {"a": "", "b": "62.5"}
    assert "b in exam: There is no score yet" in mlgrade("report", term, status=3)


def late(term, **times):
    """Only Ann is late. hw3 is due before hw1."""
    for (name, day), time in zip((("hw1", 20), ("hw3", 10)), times.values(), strict=True):
        rows = f"id,time\nb,2027-01-01\na,{time}"
        lay(term / name, {"policy.toml": f"{DUE}{day}", "times.csv": rows})
    return lay(term, {"term.toml": "slip_days = 3\n" + HOMEWORK})


def test_slip_days_are_spent_in_the_order_of_the_deadlines(term):
    totals(late(term, hw1="2027-01-23 10:00", hw3="2027-01-12 10:00"))
    assert [column(term, name)["a"] for name in ("hw3", "hw1", "slip_days")] == ["75", "80", "3"]
    assert "2 slip days used" in (term / "students/a.html").read_text("utf-8")


def test_slip_days_are_not_spent_where_they_save_nothing(term):
    totals(late(term, hw1="2027-01-22 10:00", hw3="2027-02-20 10:00"))
    assert [column(term, name)["a"] for name in ("hw3", "hw1", "slip_days")] == ["0", "100", "2"]


def test_an_unknown_time_leaves_later_slip_days_open(term):
    totals(late(term, hw1="2027-01-22 10:00", hw3="-"), status=3)
    assert [column(term, name)["a"] for name in ("hw3", "hw1", "hw2")] == ["", "", "50"]


CANVAS = "Student,ID,SIS Login ID,Section,HW (1)\nPoints Possible,,,,10\nAlm,1,a,S,\nBerg,2,b,S,\n"


def test_an_assignment_reaches_the_lms_with_its_slip_days(term):
    lay(late(term, hw1="2027-01-23 10:00", hw3="2027-01-12 10:00"), {"w.csv": CANVAS})
    to_canvas = "--to", "canvas", "--worksheet", term / "w.csv", "--column", "HW"
    assert "slip days and excusals are applied" in mlgrade("export", term / "hw1", *to_canvas)
    assert [row["HW (1)"] for row in read_csv(term / "hw1/canvas.csv")[1:]] == ["8", "2.5"]
    mlgrade("report", term / "hw1")
    assert "before slip days" in (term / "hw1/students/a.html").read_text("utf-8")


def test_whom_the_term_excuses_gets_no_zero_from_an_assignment(term):
    lay(term, {"term.toml": HOMEWORK + '[excused]\nb = ["hw2"]', "w.csv": CANVAS})
    to_canvas = "--to", "canvas", "--worksheet", term / "w.csv", "--column", "HW"
    mlgrade("export", term / "hw2", *to_canvas, "--missing-as-zero")
    assert [row["HW (1)"] for row in read_csv(term / "hw2/canvas.csv")[1:]] == ["5", "EX"]


@pytest.mark.parametrize("command", [["review"], ["withdraw", "--student", "a"]])
def test_a_command_for_one_assignment_says_so(term, command):
    assert "is a term. Name one of its assignments" in mlgrade(*command, term, status=2)


def test_one_student_has_one_total_across_git_canvas_and_moodle(tmp_path):
    roster = "student,name,email,github,canvas_id\n7,Ann Alm,a@example.org,aa,31\n31,Bo Berg,,bb,7"
    worksheet = (
        "Identifier,Full name,Email address\n"
        "Participant 31,Annie Alm,A@example.org\nParticipant 7,Bo Berg,\n"
    )
    made_up(tmp_path / "hw1", {"ml-hw1-aa": [4], "ml-hw1-bb": [1]})
    canvas = {Sender("31", "almann", "canvas"): [4], Sender("7", "bergbo", "canvas"): [1]}
    made_up(tmp_path / "hw2", canvas)
    moodle = {Sender("31", "Annie Alm", "moodle"): [4], Sender("7", "Bo Berg", "moodle"): [1]}
    made_up(tmp_path / "hw3", moodle, worksheet)
    assert totals(tmp_path, {"roster.csv": roster, "term.toml": HOMEWORK}) == {
        "7": "100",
        "31": "25",
    }


def test_work_under_an_unknown_name_is_not_taken_for_none(term):
    shutil.rmtree(term / "hw1")
    made_up(term / "hw1", {"a": [4], "night-owl": [1]})
    assert totals(term, status=3) == {"a": "81", "b": ""}
    assert "owl" not in (term / "students/b.html").read_text("utf-8")
    named = "student,aliases\na,\nb,someone; night-owl"
    assert totals(term, {"roster.csv": named}) == {"a": "81", "b": "45"}


def test_a_group_upload_leaves_the_possible_members_open(term):
    shutil.rmtree(term / "hw2")
    made_up(term / "hw2", {Sender("1", "bluegroup", "canvas"): [2]}, CANVAS)
    assert totals(term, status=3) == {"a": "81", "b": ""}


def test_students_join_and_leave(term):
    totals(term)
    joined = {"roster.csv": ROSTER + "c,Cy Cole,", "exam/overrides.csv": "id,score\na,54\nb,1\nc,6"}
    made_up(term / "hw3", {"c": [4]})
    assert "c in hw2: Its roster lacks them" in mlgrade("report", lay(term, joined), status=3)
    lay(term, {"hw1/overrides.csv": "student,score\nc,EX"})
    plan = f'left = ["b"]\n{HOMEWORK}{EXAM}[excused]\nc = ["hw2"]'
    assert totals(term, {"term.toml": plan}) == {"a": "81", "c": "64"}
    assert "no effect" not in mlgrade("report", term)
    assert sorted(path.name for path in term.glob("students/*")) == ["a.html", "c.html"]


def test_the_report_shows_who_made_a_mistake_again(term):
    assert re.search(r"\n +1  A is off  \(hw1, hw2, hw3\)", mlgrade("report", term))
    assert "in hw2, hw3" in (term / "students/a.html").read_text("utf-8")
    assert "another look" not in (term / "students/b.html").read_text("utf-8")


def test_a_term_is_exported_like_an_assignment(term):
    lay(term, {"w.csv": CANVAS, "exam/overrides.csv": "id,score\na,54"})
    said = mlgrade(
        "export", term, "--to", "canvas", "--worksheet", term / "w.csv", "--column", "HW"
    )
    assert [(r["ID"], r["HW (1)"]) for r in read_csv(term / "canvas.csv")[1:]] == [("1", "8.1")]
    assert "open or unmatched: 2" in said
    assert "Students in it: 2" in mlgrade("export", term, "--to", "xlsx")
    mlgrade("export", term, "--to", "pages")
    with zipfile.ZipFile(term / "pages.zip") as pages:
        assert pages.namelist() == ["a.html"]


def test_totals_agree_with_the_rule_as_it_is_written(tmp_path):
    rng, students = random.Random(4), [f"s{n}" for n in range(30)]
    points = {s: [rng.choice([0, 1, 3, 4, "EX"]) for _ in range(3)] for s in students}
    for n in range(3):
        made_up(tmp_path / f"hw{n + 1}", {s: [0] for s in students})
        rows = "".join(f"{s},{points[s][n]},x\n" for s in students)
        lay(tmp_path / f"hw{n + 1}", {"overrides.csv": "student,score,comment\n" + rows})
    files = {"roster.csv": "\n".join(["id", *students]), "term.toml": HOMEWORK + "drop_lowest = 1"}
    for student, found in totals(tmp_path, files).items():
        kept = sorted(p for p in points[student] if p != "EX")
        kept = kept[1:] or kept
        assert found == (f"{25 * sum(kept) / len(kept):g}" if kept else "")


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ("", "Add a table such as"),
        (HOMEWORK.replace("hw3", "hw_3"), "term.toml:3: There is no folder hw_3.* mean hw3"),
        (HOMEWORK.replace("hw3", "hw1"), "hw1 is listed twice"),
        (HOMEWORK.replace("weight = 60", ""), "homework needs a line such as weight"),
        (HOMEWORK.replace("60", '"60%"'), "term.toml:2: Write weight like this"),
        (HOMEWORK + "slip_days = 2", "term.toml:4: Move slip_days above"),
        ('roster = "class.csv"\n' + HOMEWORK, "term.toml:1: There is no .*class.csv"),
        (HOMEWORK + '[excused]\nz = ["hw1"]', "term.toml:5: The roster has no student z"),
        (HOMEWORK + '[excused]\na = ["exam"]', "term.toml:5: No group has exam"),
    ],
)
def test_a_slip_in_the_plan_is_named(term, plan, message):
    assert re.search(message, mlgrade("report", lay(term, {"term.toml": plan}), status=2))


@linux_only
def test_the_example_term_runs_as_its_readme_says(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples/class", tmp_path / "examples/class")
    monkeypatch.chdir(tmp_path)
    readme = (ROOT / "examples/class/README.md").read_text("utf-8").replace("\\\n", "")
    shutil.copytree("examples/class/term", "term")
    for line in re.findall(r"^mlgrade (.*term.*)", readme, re.M):
        said = mlgrade(*shlex.split(line), *["--scores-only"] * line.startswith("grade"))
    assert "A denominator of 0 is not handled  (hw1, hw2)" in said
    percent, slip_days = (column(tmp_path / "term", name) for name in ("percent", "slip_days"))
    assert (len(percent), percent["student-01"], slip_days["student-04"]) == (12, "98", "2")
    assert column(tmp_path / "term", "hw2")["student-04"] == "90"
