"""Marking through the review server, without a browser."""

import shutil
import subprocess
import sys
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest

from class_support import RIGHT, TWICE, WRONG, column, lay, mlgrade, read_csv
from mlgrade.classroom.gradebook.marking import group_of
from mlgrade.classroom.gradebook.results import RawScore
from mlgrade.classroom.gradebook.store import open_gradebook
from mlgrade.classroom.gradebook.versions import Answer
from mlgrade.classroom.review.views import group_link
from review_support import MARKUP, WORK, Marker, Page, graded_class, reviewing

WHY = "question?exercise=exercise_01&task=why"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return graded_class(tmp_path_factory.mktemp("review"))


@pytest.fixture
def grades(original, tmp_path):
    return shutil.copytree(original, tmp_path / "grades")


@pytest.fixture
def review(grades):
    with reviewing(grades) as review:
        yield review


@pytest.fixture
def ida(review):
    return Marker(review)


def points(review, student):
    review.state.read_marks()
    return review.state.task(student, "exercise_01", "twice").points


def why(marker, student, *items, **fields):
    form = marker.open(f"{WHY}&student={student}").form("rubric")
    return marker.send(form, **{f"item {name}": "" for name in items}, **fields)


def feedback(grades, student):
    return Page((grades / "students" / f"{student}.html").read_text("utf-8")).text


def regrade(grades, files):
    return mlgrade("grade", lay(grades.parent / "late", files), "--out", grades)


def test_one_decision_reaches_a_group_and_its_late_arrivals(ida, review, grades):
    page = ida.largest_group()
    assert "2 students" in page.text
    ida.send(page.form("group"), points="1,5", comment="You forgot to double it.")
    assert [points(review, student) for student in ("ben", "cyd", "dee")] == [1.5, 1.5, 0]

    regrade(grades, {f"eve/{TWICE}": f"# late\n{WRONG}"})
    assert "1.5/4" in feedback(grades, "eve")
    assert "set this score to 1.5, from 0: You forgot to double it." in feedback(grades, "eve")


def test_a_task_with_a_mistake_of_its_own_is_apart_from_those_that_only_call_a_wrong_one():
    def group(code, outputs):
        raw = RawScore("fail", 0, 4, outputs=outputs, waits_for="mse")
        return group_of(raw, Answer(1, "a.py", code, "checks", {"rmse": raw}, (), True))

    assert group("ann", "root of a sum") == group("ben", "root of a sum") != group("cyd", "a sum")


def test_a_member_is_marked_apart_and_undo_brings_the_group_back(ida, review):
    ida.send(ida.largest_group().form("group"), points="1", comment="Half way.")
    ida.send(ida.largest_group().form("score") | {"student": "ben"}, 404, task="none")
    ida.send(ida.open("student?student=ben").form("score", task="twice"), points="3", comment="Ok")
    assert (points(review, "ben"), points(review, "cyd")) == (3, 1)
    ida.send(ida.open().form("undo"))
    assert points(review, "ben") == 1
    history = ida.open("history")
    assert "Undone by Ida" in history.text
    ida.send(history.form("restore"))
    assert points(review, "ben") == 3


def test_a_group_mark_leaves_a_student_who_has_fixed_the_mistake(ida, grades):
    ida.send(ida.largest_group().form("group"), points="1", comment="Half way.")
    regrade(grades, {f"ben/{TWICE}": RIGHT})
    assert "Half way" not in feedback(grades, "ben")
    assert "Half way" in feedback(grades, "cyd")


def test_a_group_mark_outlasts_a_new_seed(ida, review, grades):
    (alone,) = (
        s for s, g in review.state.groups.items() if (s.task, g.members) == ("twice", ["dee"])
    )
    ida.send(ida.open(group_link(alone)).form("group"), points="1", comment="Not a remainder.")
    mlgrade("grade", lay(grades.parent / "again", WORK), "--out", grades, "--seed", 2)
    with reviewing(grades) as again:
        assert alone not in again.state.groups
        assert points(again, "dee") == 1


def test_a_score_is_open_until_its_questions_are_marked(ida, grades):
    assert column(grades, "status")["ana"] == "open"
    assert (column(grades)["ana"], column(grades)["eve"]) == ("", "0")
    assert "Because it is a sum." in ida.open(f"{WHY}&student=ana").text
    assert '<blockquote dir="auto">It is **two** of them.' in ida.open(f"{WHY}&student=fay").html
    why(ida, "ana", "sum", comment="Give an example.")
    mlgrade("report", grades)
    assert (column(grades)["ana"], column(grades, "max_score")["ana"]) == ("7", "8")
    assert read_csv(grades / "tasks.csv")[0]["exercise_01.why"] == "2"
    assert "+2 Names the sum" in feedback(grades, "ana")
    assert "Gives an example" not in feedback(grades, "ana")


def test_changing_an_item_changes_everyone_who_has_it(ida, review, grades):
    why(ida, "ana", "sum")
    why(ida, "fay", "sum", "example")
    ida.send(ida.open(WHY).form("item", item="sum"), points="0.5", comment="Names the sum")
    assert [review.state.students[student].score for student in ("ana", "fay")] == [5.5, 6.5]

    edited = '[twice.why]\npoints = 3\nitems.sum = { points = 3, text = "Sum" }\n'
    lay(grades, {"rubric.toml": edited})
    mlgrade("report", grades)
    assert (column(grades)["ana"], column(grades)["fay"]) == ("8", "")
    assert "no longer in the rubric" in column(grades, "notes")["fay"]


def test_a_written_answer_is_marked_again_only_if_it_changes(ida, grades):
    why(ida, "ana", "sum")
    regrade(grades, {f"ana/{TWICE}": WORK[f"ana/{TWICE}"].replace("x + x", "2 * x")})
    assert column(grades)["ana"] == "7"
    regrade(grades, {f"ana/{TWICE}": f'{RIGHT}\nanswer_why = "No idea."'})
    assert "has changed since Ida marked it" in column(grades, "notes")["ana"]


def test_bonuses_and_deductions_reach_the_export(ida, grades):
    own = "[twice.style]\npoints = 2\nstart = 2\nitems.names = { points = -5, text = 'Names' }\n"
    own += "[twice.extra]\npoints = 0\nitems.plot = { points = 4, text = 'A plot' }\n"
    lay(grades, {"rubric.toml": own})
    with reviewing(grades) as review:
        ida = Marker(review)
        why(ida, "ana", points="3")
        page = ida.open("student?student=ana")
        ida.send(page.form("rubric", task="style"), **{"item names": ""})
        ida.send(page.form("rubric", task="extra"), **{"item plot": ""})
        ida.send(page.form("bonus"), points="-0.5", comment="No name on it.")
    mlgrade("export", grades, "--to", "xlsx")
    rows = pytest.importorskip("openpyxl").load_workbook(grades / "scores.xlsx")["Scores"].values
    assert next(row for row in rows if row[0] == "ana")[5:7] == (5 + 3 + 0 + 4 - 0.5, 10)


def test_a_line_comment_stays_with_its_version_and_reaches_the_student(ida, grades):
    form = ida.open("student?student=cyd").form("comment")
    ida.send(form, path="0", line="2", comment="y is only a second name.")
    regrade(grades, {f"cyd/{TWICE}": RIGHT})
    assert "in another version y = x y is only a second name." in feedback(grades, "cyd")
    with reviewing(grades) as review:
        earlier = Marker(review).open("student?student=cyd&version=1").text
    assert earlier.index("y = x") < earlier.index("only a second name.") < earlier.index("return y")
    assert "This version does not count" in earlier


def test_a_form_sent_twice_is_one_mark(ida, review):
    form = ida.largest_group().form("group") | {"points": "2", "comment": "Near."}
    assert ida.send(form) == ida.send(form)
    assert len(review.state.history) == 1


def test_a_mark_that_was_not_seen_is_not_replaced(ida, review):
    jon = Marker(review, "Jon")
    mine, theirs = ida.largest_group().form("group"), jon.largest_group().form("group")
    jon.send(theirs, points="1", comment=MARKUP)
    conflict = ida.send(mine, 409, points="2", comment="Near.")
    assert "Jon has marked this" in Page(conflict["html"]).text
    assert "img" not in Page(conflict["html"]).tags
    assert points(review, "ben") == 1
    ida.send(mine, points="2", comment="Near.", seen=conflict["seen"])
    assert [(mark.author, mark.score) for mark in review.state.history] == [("Jon", 1), ("Ida", 2)]


def test_a_mark_from_before_a_grade_run_does_not_cap_the_new_work(ida, review, grades):
    form = ida.open("student?student=ben").form("score", task="twice")
    regrade(grades, {f"ben/{TWICE}": RIGHT})
    ida.send(form, points="1", comment="Half way.")
    mlgrade("report", grades, status=3)
    assert "The work has changed since Ida set" in column(grades, "notes")["ben"]


def test_two_markers_are_led_to_different_answers(ida, review):
    first, second = ida.open(WHY), Marker(review, "Jon").open(WHY)
    assert [page.form("rubric")["student"] for page in (first, second)] == ["ana", "ben"]
    assert ida.send(first.form("rubric"), points="0", onward="")["next"].endswith("student=cyd")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"points": "5", "comment": "x"}, "from 0 to 4"),
        ({"points": "-1", "comment": "x"}, "from 0 to 4"),
        ({"points": "nan", "comment": "x"}, "as a number"),
        ({"points": "2"}, "tells the student why"),
        ({"points": "2", "comment": "x" * 6000}, "5,000 characters"),
    ],
)
def test_a_slip_in_a_form_is_named(ida, review, fields, message):
    assert message in ida.send(ida.largest_group().form("group"), 422, **fields)
    assert not review.state.book.marks.history()


def test_only_a_secret_link_from_this_site_is_answered(ida, review):
    form = ida.largest_group().form("group") | {"points": "2", "comment": "Near."}
    for top, headers in [
        ("/", {}),
        (f"/{'0' * 32}/", {}),
        ("/é/", {}),
        (ida.top, {"Host": "other.test"}),
        (ida.top, {"Origin": "http://other.test"}),
        (ida.top, {"Origin": "http://localhost:1"}),
        (ida.top, {"Origin": "null"}),
        (ida.top, {"Sec-Fetch-Site": "same-site"}),
    ]:
        assert ida.client.get(top, headers=headers).status_code == 403
        assert ida.client.post(f"{top}mark", data=form, headers=headers).status_code == 403
    assert not review.state.book.marks.history()
    with review.listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_links_last_until_new_ones_are_asked_for(review, grades):
    with reviewing(grades) as again, reviewing(grades, new_links=True) as renewed:
        assert again.tokens == review.tokens
        assert len({*renewed.tokens.values(), *review.tokens.values()}) == 4


def crawl(marker):
    pages, waiting = {}, [""]
    while waiting:
        if (address := waiting.pop().removeprefix("./")) not in pages:
            pages[address] = page = marker.open(address)
            waiting += [link for link in page.links if link[0] not in "#?"]
    return pages


def test_every_page_opens_and_shows_students_text_as_text(ida):
    ida.send(ida.open("student?student=ben").form("comment"), path="0", line="1", comment=MARKUP)
    pages = crawl(ida)
    assert len(pages) > 20
    assert MARKUP in pages["student?student=ben&exercise=exercise_01"].text
    assert not any("img" in page.tags for page in pages.values())
    assert "Did not load" in pages["class"].text


def test_hidden_names_are_on_no_page_and_in_no_address(grades):
    with reviewing(grades, hide_names=True) as review:
        ida = Marker(review)
        ida.send(ida.largest_group().form("score"), points="1", comment="Apart.")
        pages = crawl(ida)
        assert ida.client.get(f"{ida.top}class").status_code == 403
    everything = " ".join(page.html for page in pages.values())
    assert "# by ███" in everything
    for word in ("Okoro", "Ben", "Núñez", "דינה", "cyd", "=ana", '"gus', "fay"):
        assert word not in everything


def test_a_killed_server_has_lost_nothing_and_a_stopped_one_writes_the_report(grades):
    def start():
        command = [sys.executable, "-m", "mlgrade", "review", grades, "--as", "Ida", "--no-browser"]
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        return process, next(line.split()[-1] for line in process.stdout if "http" in line)

    process, link = start()
    with process:
        try:
            with urlopen(f"{link}{WHY}", timeout=60) as reply:
                form = Page(reply.read().decode()).form("rubric") | {"points": "3"}
            urlopen(f"{link}mark", urlencode(form).encode(), timeout=60).close()
        finally:
            process.kill()
    with open_gradebook(grades) as book:
        assert [(mark.author, mark.score) for mark in book.marks.history()] == [("Ida", 3)]
    if sys.platform != "win32":  # where a process cannot be asked to stop
        process, again = start()
        try:
            urlopen(again, timeout=60).close()
        finally:
            process.terminate()
            process.communicate(timeout=60)
        assert again == link
        assert column(grades)["ana"] == "8"
