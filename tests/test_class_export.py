"""What `export` sends, on made-up results."""

import io
import tarfile
import zipfile

import nbformat
import openpyxl
import pytest

from class_support import column, lay, made_up, mlgrade, read_csv
from mlgrade.classroom.intake.uploads import Sender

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


def test_canvas_gets_one_column_scaled_to_its_points(tmp_path):
    points = {"1": [4, 3], "2": [4, 4], "3": [None, 0]}
    grades = made_up(tmp_path, {Sender(n, "", "canvas"): p for n, p in points.items()}, CANVAS)
    said = mlgrade("export", grades, "--to", "canvas", "--column", "knn", "--missing-as-zero")
    assert (grades / "canvas.csv").read_text("utf-8").splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,KNN (4821)",
        "    Points Possible,,,,,10",
        '"A, Ann",1,007,ann,S1,8.75',
        "'=D,4,010,di,S2,0",
    ]
    assert "open or unmatched: 3 (C, Cy)." in said
    mlgrade("export", grades, "--to", "canvas", "--section", "S1")
    assert [row[f"Homework: {grades.name}"] for row in read_csv(grades / "canvas.csv")] == [
        "8",
        "7",
    ]


def test_clones_reach_canvas_by_login_and_a_stray_holds_back_zeros(tmp_path):
    grades = made_up(tmp_path, {"ann": [3], "yc": [4]}, "username\nann\ncy")
    sheet = lay(tmp_path, {"w.csv": CANVAS}) / "w.csv"
    mlgrade(
        "export",
        grades,
        "--to",
        "canvas",
        "--worksheet",
        sheet,
        "--column",
        "Homework",
        "--missing-as-zero",
    )
    assert [(r["ID"], r["Homework"]) for r in read_csv(grades / "canvas.csv")[1:]] == [("1", "3")]


def test_moodle_gets_its_worksheet_back_with_only_the_grades_changed(tmp_path):
    senders = {Sender("55", "Ann A", "moodle"): [4, 3], Sender("56", "Bo B", "moodle"): [None, 0]}
    grades = made_up(tmp_path, senders, MOODLE)
    mlgrade("export", grades, "--to", "moodle")
    assert (grades / "moodle.csv").read_text("utf-8") == MOODLE.replace(",,,100", ",,87.50,100")
    mlgrade("export", grades, "--to", "pages")
    with zipfile.ZipFile(grades / "pages.zip") as pages:
        assert pages.namelist() == ["Ann A_55_assignsubmission_file/feedback.html"]


def test_names_stay_text_in_spreadsheets(tmp_path):
    grades = made_up(tmp_path, {"007": [3], "=1+1": [4]}, "student,name\n007,@SUM(A1)\n=1+1,-A1")
    mlgrade("report", grades)
    assert column(grades) == {"007": "3", "'=1+1": "4"}
    assert [row["name"] for row in read_csv(grades / "tasks.csv")] == ["'@SUM(A1)", "'-A1"]
    mlgrade("export", grades, "--to", "xlsx")
    page = openpyxl.load_workbook(grades / "scores.xlsx")["Scores"]
    assert [(page[at].value, page[at].data_type) for at in ("A2", "A3", "F2")] == [
        ("007", "s"),
        ("=1+1", "s"),
        (3, "n"),
    ]


def sent(grades, *more):
    said = mlgrade("export", grades, "--to", "canvas", "--column", "KNN", *more)
    return {row["ID"]: row["KNN (4821)"] for row in read_csv(grades / "canvas.csv")[1:]}, said


def test_no_zero_is_sent_unasked_or_in_place_of_a_grade(tmp_path):
    roster = CANVAS.replace("cy;S2;5;;", "cy;S2;5;8,5;")
    grades = made_up(tmp_path, {Sender("1", "aann", "canvas"): [4]}, roster)
    cells, said = sent(grades)
    assert cells == {"1": "10"}
    assert "4 (=D). To send 0, add --missing-as-zero" in said
    cells, said = sent(grades, "--missing-as-zero")
    assert cells == {"1": "10", "4": "0"}
    assert "is kept: 3 (C, Cy)" in said
    moodle = made_up(tmp_path / "m", {Sender("55", "Ann A", "moodle"): [4]}, MOODLE)
    mlgrade("export", moodle, "--to", "moodle", "--missing-as-zero")
    assert [row["Grade"] for row in read_csv(moodle / "moodle.csv")] == ["100.00", "12.00"]


def test_every_grade_that_would_change_is_listed(tmp_path):
    rows = "".join(f"S {n};{n};;;S1;;7,5;\n" for n in range(20))
    students = {Sender(str(n), "", "canvas"): [3 if n else 4] for n in range(20)}
    grades = made_up(tmp_path, students, CANVAS.partition("A, Ann")[0] + rows)
    assert sent(grades)[1].count("→") == 1
    made_up(grades, dict.fromkeys(students, (2,)))
    assert sent(grades)[1].count("7.5 → 5") == 20


def test_a_change_since_the_last_export_is_listed_and_an_excusal_is_sent(tmp_path):
    grades = made_up(tmp_path, {Sender("1", "aann", "canvas"): [4]}, CANVAS)
    sent(grades)
    cells, said = sent(lay(grades, {"overrides.csv": "student,score\n1,EX"}))
    assert cells == {"1": "EX"}
    assert "1 (A, Ann): 10 → EX" in said


def test_a_group_upload_holds_zeros_back_until_its_members_are_named(tmp_path):
    upload = {Sender("1", "bluegroup", "canvas"): [4]}
    cells, said = sent(made_up(tmp_path, upload, CANVAS), "--missing-as-zero")
    assert cells == {"1": "10"}
    assert "a column `group`" in said
    assert "with bluegroup for each member" in mlgrade("report", tmp_path)
    groups = ["group", "", "Blue Group", "", "Blue Group", ""]
    roster = "\n".join(map(";".join, zip(CANVAS.splitlines(), groups, strict=True)))
    cells, _ = sent(made_up(tmp_path, upload, roster), "--missing-as-zero")
    assert cells == {"1": "10", "3": "10", "4": "0"}


def as_comments(content):
    assert all(line.startswith("#") for line in content.decode().splitlines())
    return content.decode()


def from_tar(content):
    with tarfile.open(fileobj=io.BytesIO(content), mode="r:gz") as archive:
        return archive.extractfile("feedback.html").read().decode()


@pytest.mark.parametrize(
    ("suffix", "read"),
    [
        (".py", as_comments),
        (".ipynb", lambda content: nbformat.reads(content.decode(), 4).cells[0].source),
        (
            ".zip",
            lambda content: zipfile.ZipFile(io.BytesIO(content)).read("feedback.html").decode(),
        ),
        (".tar.gz", from_tar),
    ],
)
def test_feedback_for_canvas_opens_as_the_kind_of_file_that_was_uploaded(tmp_path, suffix, read):
    name = f"aann_1_900_homework{suffix}"
    made_up(tmp_path, {Sender("1", "aann", "canvas", False, name): [3]}, text="Off by one")
    mlgrade("export", tmp_path, "--to", "pages")
    with zipfile.ZipFile(tmp_path / "pages.zip") as pages:
        assert "Off by one" in read(pages.read(name))
