"""From raw results to final scores and exports, on made-up results."""

import zipfile

import openpyxl
import pytest
from click.testing import CliRunner

from class_support import lay, made_up, read_csv
from mlgrade.classroom.intake.uploads import Sender
from mlgrade.cli import commands
from mlgrade.errors import Problem

DUE = "deadline = 2027-01-15 23:59:00\nlate_penalty = 10\n"
OVERRIDES = "student,exercise,task,score,comment\n"
CANVAS = (
    "Student;ID;SIS User ID;SIS Login ID;Section;Quiz (1);KNN (4821);Final Score\n"
    "    Points Possible;;;;;5,00;10,00;(read only)\n"
    "A, Ann;1;007;ann;S1;5;;\nB, Bo;2;008;bo;S2;5;EX;\nC, Cy;3;009;cy;S2;5;;\n=D;4;010;di;S2;5;;\n"
)
MOODLE = (
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments\n"
    'Participant 55,Ann A,a@example.org,,,100.00,Yes,"Saturday, 16 January 2027, 9:05 AM",-,- ok\n'
    "Participant 56,Bo B,b@example.org,,12.00,100.00,Yes,-,-,\n"
)


def call(*arguments):
    return CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)


def scores(folder, **files):
    names = {
        f"{stem}.{'toml' if stem == 'policy' else 'csv'}": text for stem, text in files.items()
    }
    call("report", lay(folder, names))
    return {row["student"]: row["score"] for row in read_csv(folder / "scores.csv")}


@pytest.fixture
def grades(tmp_path):
    return made_up(tmp_path, {"007": [4, 4, 4, 3], "bo": [0, 4, 4, 0]}, exercises=2)


def test_weights_and_drops_leave_raw_scores_alone(grades):
    policy = 'drop = ["exercise_02.b", "99"]\n[weights]\ntopic1 = 2\nexercise_01.A = 0.25'
    assert scores(grades, policy=policy) == {"007": "14", "bo": "12"}
    row = read_csv(grades / "scores.csv")[0]
    assert (row["max_score"], row["raw_score"], row["exercise_01"]) == ("14", "15", "10")
    assert list(read_csv(grades / "tasks.csv")[0].values())[3:] == ["4", "4", "4", "3"]


@pytest.mark.parametrize(
    ("more", "time", "extension", "score"),
    [
        ("", "2027-01-15 23:59", "", "15"),
        ("", "2027-01-16T00:00:00", "", "13.5"),
        ("grace_minutes = 5", "2027-01-16 00:04", "", "15"),
        ("", "17/01/2027 08:00", "", "12"),
        ("", "01.02.2027 08:00", "2027-01-31", "13.5"),
        ("", '"Jan 17, 2027 8am"', "", "12"),
        ("", "2027/02/01 08:00", "", "0"),
        ("", "2027-01-17 23:00", "17 January 2027", "15"),
        ("", "2027-01-17 23:00", "2027-01-17 12:00", "13.5"),
        ('timezone = "Europe/Paris"', "2027-01-15T23:30:00Z", "", "13.5"),
        ('timezone = "Europe/Paris"', "16 Jan 2027 00:30 UTC+2", "", "15"),
    ],
)
def test_lateness(grades, more, time, extension, score):
    tables = {"times": f"student,time\n007,{time}", "extensions": f"id,deadline\n007,{extension}"}
    assert scores(grades, policy=DUE + more, **tables) == {"007": score, "bo": ""}


def test_the_lms_tells_who_is_late(tmp_path):
    late = {Sender(n, "a", "canvas", late=n != "1"): [4] for n in "123"}
    found = scores(made_up(tmp_path / "c", late), policy=DUE, extensions="id,due\n3,2027-02-01")
    assert found == {"1": "4", "2": "", "3": ""}
    moodle = made_up(tmp_path / "m", {Sender("55", "Ann A", "moodle"): [4]}, MOODLE)
    assert scores(moodle, policy=DUE) == {"55": "3.6", "56": "0"}


def test_files_are_found_in_any_letter_case_and_strangers_are_listed(grades):
    lay(grades, {"Policy.TOML": DUE, "Times.CSV": "id,time\nbo,2027-01-16\nyet-to-come,2027-01-16"})
    assert "Times.CSV:3 has no effect: no submission is named yet" in call("report", grades).output
    assert scores(grades)["bo"] == "7.2"


def test_overrides_at_each_level(grades):
    late = {"policy": DUE, "times": "student,time\n007,2027-01-17\nbo,2027-01-16"}
    rows = 'BO,1,a,"2,5",Close.\nbo,exercise_02,,7.5,Oral.\n007,,,16,Agreed.\n'
    assert scores(grades, overrides=OVERRIDES + rows, **late) == {"007": "16", "bo": "12.6"}
    assert "Oral." in (grades / "students/bo.html").read_text("utf-8")


def test_an_open_score_is_blank_until_it_is_overridden(tmp_path):
    grades = made_up(tmp_path, {"a": [4, None], "b": [4, 4]}, exercises=2)
    assert scores(grades) == {"a": "", "b": "8"}
    assert call("report", grades).exit_code == 3
    assert scores(grades, overrides=OVERRIDES + "a,2,,3,By hand.") == {"a": "7", "b": "8"}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"policy": "late_penality = 1"}, "Did you mean late_penalty"),
        ({"policy": "late_penalty = 0.1"}, "write 10 for 10%"),
        ({"policy": "[weights]\ndeadline = 2027-01-01"}, "Move deadline above"),
        ({"policy": "[weights]\n1 = -1"}, "0 or more"),
        ({"policy": 'drop = ["1.z"]'}, "has no task 'z'"),
        ({"policy": 'drop = ["50"]'}, "no exercise '50'"),
        ({"policy": DUE, "times": "id,time\nbo,2027-01-15T10:00Z"}, "only one names a time zone"),
        ({"times": "id,time\nbo,01/02/2027 10:00"}, "times.csv:2: .* more than one day"),
        ({"times": "id,time\nbo,15 January"}, "more than one day"),
        ({"times": "id,time\nbo,15 Jan 2027 10:00 XYZT"}, "not a date"),
        ({"times": "id,time\nbo,2027-01-01\nbo,2027-01-02"}, "times.csv:3: an earlier row"),
        ({"overrides": OVERRIDES + "7,,,1,x"}, "overrides.csv:2: there is no student '7'"),
        ({"overrides": OVERRIDES + "bo,1,a,25,x"}, "more than the 4 points"),
        ({"overrides": OVERRIDES + "bo,1,a,nan,x"}, "not a number"),
        ({"overrides": OVERRIDES + "bo,1,a,2,"}, "add a comment"),
        ({"overrides": "student,excercise,score,comment\nbo,1,2,x"}, "column named exercise"),
    ],
)
def test_a_slip_in_the_policy_is_named(grades, files, message):
    with pytest.raises(Problem, match=message):
        scores(grades, **files)


def test_canvas_gets_one_column_scaled_to_its_points(tmp_path):
    points = {"1": [4, 3], "2": [4, 4], "3": [None, 0]}
    grades = made_up(tmp_path, {Sender(n, "", "canvas"): p for n, p in points.items()}, CANVAS)
    said = call("export", grades, "--to", "canvas", "--column", "knn", "--missing-as-zero").output
    assert (grades / "canvas.csv").read_text("utf-8").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,KNN (4821)",
        "    Points Possible,,,,,10",
        '"A, Ann",1,007,ann,S1,8.75',
        "'=D,4,010,di,S2,0",
    ]
    assert "open or unmatched: 3 (C, Cy)." in said
    call("export", grades, "--to", "canvas", "--section", "S1")
    assert [row["Homework"] for row in read_csv(grades / "canvas.csv")] == ["8", "7"]


def test_clones_reach_canvas_by_login_and_a_stray_holds_back_zeros(tmp_path):
    grades = made_up(tmp_path, {"ann": [3], "yc": [4]}, "username\nann\ncy")
    sheet = lay(tmp_path, {"w.csv": CANVAS}) / "w.csv"
    call("export", grades, "--to", "canvas", "--worksheet", sheet)
    assert [(r["ID"], r["Homework"]) for r in read_csv(grades / "canvas.csv")[1:]] == [("1", "3")]


def test_moodle_gets_its_worksheet_back_with_only_the_grades_changed(tmp_path):
    handins = {Sender("55", "Ann A", "moodle"): [4, 3], Sender("56", "Bo B", "moodle"): [None, 0]}
    grades = made_up(tmp_path, handins, MOODLE)
    call("export", grades, "--to", "moodle")
    assert (grades / "moodle.csv").read_text("utf-8") == MOODLE.replace(",,,100", ",,87.50,100")
    call("export", grades, "--to", "pages")
    with zipfile.ZipFile(grades / "pages.zip") as pages:
        assert pages.namelist() == ["Ann A_55_assignsubmission_file/feedback.html"]


def test_names_stay_text_in_spreadsheets(tmp_path):
    grades = made_up(tmp_path, {"007": [3], "=1+1": [4]}, "student,name\n007,@SUM(A1)\n=1+1,-A1")
    assert scores(grades) == {"007": "3", "'=1+1": "4"}
    assert [row["name"] for row in read_csv(grades / "tasks.csv")] == ["'@SUM(A1)", "'-A1"]
    call("export", grades, "--to", "xlsx")
    page = openpyxl.load_workbook(grades / "scores.xlsx")["Scores"]
    assert [(page[at].value, page[at].data_type) for at in ("A2", "A3", "F2")] == [
        ("007", "s"),
        ("=1+1", "s"),
        (3, "n"),
    ]


def test_each_student_has_a_page_of_their_own_and_no_stale_one_stays(tmp_path):
    names = ["Ann", "ann", "../x", "con", "李", "王"]
    scores(made_up(tmp_path, dict.fromkeys([*names, "gone"], (4,))))
    call("withdraw", tmp_path, "--student", "gone")
    assert len({path.name.lower() for path in tmp_path.glob("students/*.html")}) == len(names)
