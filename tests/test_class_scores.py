"""From raw results to final scores and exports, on made-up results."""

import re

import pytest
from click.testing import CliRunner

from class_support import column, lay, made_up, read_csv
from mlgrade.classroom.intake.uploads import Sender
from mlgrade.cli import commands
from mlgrade.errors import Problem

DUE = "deadline = 2027-01-15 23:59:00\nlate_penalty = 10\n"
OVERRIDES = "student,exercise,task,score,comment\n"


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


def test_canvas_tells_only_who_is_in_time(tmp_path):
    made_up(tmp_path, {Sender(n, "a", "canvas", late=n != "1"): [4] for n in "123"})
    assert scores(tmp_path) == {"1": "4", "2": "4", "3": "4"}
    found = scores(tmp_path, policy=DUE, extensions="id,due\n3,2027-02-01")
    assert found == {"1": "4", "2": "", "3": ""}
    found = scores(tmp_path, times="id,time\n2,2027-01-18 10:00\n3,2027-01-18 10:00")
    assert found == {"1": "4", "2": "2.8", "3": "4"}


def test_moodle_tells_of_times_extensions_and_drafts(tmp_path):
    late = '"Saturday, 16 January 2027, 9:05 AM"'
    worksheet = (
        "Identifier,Full name,Status,Last modified (submission)\n"
        f"Participant 1,A,Submitted for grading,{late}\n"
        f'Participant 2,B,"Submitted - Extension granted until: Sunday, 17 January 2027",{late}\n'
        f"Participant 3,C,Draft (not submitted),{late}\n"
    )
    made_up(tmp_path, {Sender(n, "", "moodle"): [4, 1] for n in "123"}, worksheet)
    assert scores(tmp_path, policy=DUE) == {"1": "4.5", "2": "5", "3": "4.5"}
    assert "3: Moodle has this as a draft" in call("report", tmp_path).output
    made_up(tmp_path, {Sender("1", "", "moodle"): [4, 4]})
    assert scores(tmp_path)["1"] == ""
    made_up(tmp_path, {Sender("1", "", "moodle"): [4, 4]}, worksheet.replace("Saturday, 16", "17"))
    assert scores(tmp_path)["1"] == "6.4"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"overrides": OVERRIDES + "bo,99,,1,x"}, "overrides.csv:2 .* exercise_99 is not in this"),
        ({"overrides": OVERRIDES + "bo,1,a,,x"}, "overrides.csv:2 .* score is empty"),
        ({"overrides": OVERRIDES + "bo,1,,1,x\nbo,1,a,1,x"}, "overrides.csv:3 .* overridden too"),
        ({"overrides": OVERRIDES + "bo,1,a,1,x", "policy": "drop = [1]"}, "csv:2 .* is dropped"),
        ({"policy": "[weights]\n1 = 2\nlater = 2"}, "policy.toml:3 .* exercise_99 is not in this"),
        ({"policy": 'drop = ["1"]\n[weights]\n1.a = 2'}, "policy.toml:3 .* exercise_01 is dropped"),
        ({"policy": "\nlate_penalty = 10"}, "policy.toml:2 .* there is no deadline"),
        ({"times": "id,time\nbo,2027-01-01"}, "times.csv:2 .* there is no deadline"),
        ({"extensions": "id,deadline\nbo,"}, "extensions.csv:2 .* its deadline is empty"),
        ({"times": "id,time,version\nbo,2027-01-01,2"}, "times.csv:2 .* bo has no version 2"),
    ],
)
def test_a_line_without_effect_is_named(grades, files, message):
    scores(grades, **files)
    assert re.search(message, call("report", grades).output)


def test_an_excused_student_has_no_score_and_is_not_open(grades):
    assert scores(grades, overrides=OVERRIDES + "bo,,,ex,") == {"007": "15", "bo": ""}
    assert column(grades, "status")["bo"] == "excused"
    assert call("report", grades).exit_code == 0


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
        ({"overrides": OVERRIDES + "bo,1,,EX,x"}, "EX excuses from the whole"),
        ({"overrides": OVERRIDES + "bo,1,a,2,"}, "add a comment"),
        ({"overrides": "student,excercise,score,comment\nbo,1,2,x"}, "column named exercise"),
    ],
)
def test_a_slip_in_the_policy_is_named(grades, files, message):
    with pytest.raises(Problem, match=message):
        scores(grades, **files)


def test_each_student_has_a_page_of_their_own_and_no_stale_one_stays(tmp_path):
    names = ["Ann", "ann", "../x", "con", "李", "王"]
    scores(made_up(tmp_path, dict.fromkeys([*names, "gone"], (4,))))
    call("withdraw", tmp_path, "--student", "gone")
    assert len({path.name.lower() for path in tmp_path.glob("students/*.html")}) == len(names)
