"""The class report as files, and the review pages as served, in real browsers.

Each test runs in Chromium, and one in Firefox too. For all of them in both:

    MLGRADE_BROWSERS=all pytest tests/test_class_pages.py
"""

import os
import random
import re
import shutil
import subprocess

import pytest

import browsers
from class_support import lay, made_up, mlgrade
from review_support import MARKUP, Marker, graded_class, reviewing, serving

EVERYTHING = os.environ.get("MLGRADE_BROWSERS") == "all"
STUDENTS, EXERCISES = 130, 10
NAMES = {0: MARKUP, 1: "Søren Łukasz", 2: "דינה לוי"}
OVERRIDES = "student,exercise,task,score,comment\ns3,1,a,2.5,Nearly.\nabsent,,,9,Was ill.\n"
PHONE, DESKTOP = 375, 1280


@pytest.fixture(scope="module")
def points():
    rng = random.Random(2)
    drawn = {f"s{n}": rng.choices([0, 3, 4], k=3 * EXERCISES) for n in range(STUDENTS)}
    return drawn | {"s3": [0] * 3 * EXERCISES}


@pytest.fixture(scope="module")
def report(tmp_path_factory, points):
    rows = [f"s{n},{NAMES.get(n, f'Zoë {n}')},{'AB'[n % 2]}" for n in range(STUDENTS)]
    roster = "\n".join(["student,name,section", *rows, "absent,Al Absent,A"])
    folder = made_up(
        tmp_path_factory.mktemp("report"), points, roster, exercises=EXERCISES, text=MARKUP
    )
    mlgrade("report", lay(folder, {"overrides.csv": OVERRIDES}))
    return folder


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    return graded_class(tmp_path_factory.mktemp("graded"))


@pytest.fixture
def review(graded, tmp_path):
    with reviewing(shutil.copytree(graded, tmp_path / "grades")) as review:
        yield review


@pytest.fixture(scope="module")
def chromium():
    with browsers.chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def firefox():
    with browsers.firefox() as browser:
        yield browser


@pytest.fixture(params=["chromium", "firefox"][: 1 + EVERYTHING])
def browser(request):
    browser = request.getfixturevalue(request.param)
    browser.resize(DESKTOP)
    yield browser
    errors, browser.errors[:] = list(browser.errors), []
    assert not errors


def find(browser, text):
    browser.js("document.querySelector('[name=find]').select()")
    browser.js("document.querySelector('[name=find]').focus()")
    browser.press(text)


def test_a_mistake_leads_to_just_those_who_made_it(browser, report, points):
    browser.goto((report / "index.html").as_uri())
    most = max(sum(p[task] < 4 for p in points.values()) for task in range(3 * EXERCISES))
    assert browser.texts(".mistake h3")[0].split("\n")[1:] == [f"{most} students"]
    assert browser.texts(".mistake h3")[0][1:].startswith(" is off")
    assert MARKUP not in browser.text(".mistake")
    browser.follow(".mistake h3 a")
    assert f"of {most} that match" in browser.text("#shown")


def test_filter_and_order_are_there_after_back(browser, report, points):
    browser.goto((report / "index.html").as_uri())
    find(browser, "zoe 12")
    for _ in range(2):
        browser.js("document.querySelector('button[name=Score]').click()")
    shown = browser.texts("tbody td:nth-child(3)")
    wanted = [sum(p) for student, p in points.items() if "12" in student]
    assert list(map(int, shown)) == sorted(wanted, reverse=True)
    browser.follow("tbody a")
    browser.js("history.back()")
    browser.wait("document.querySelector('[name=find]')?.value === 'zoe 12'")
    assert browser.texts("tbody td:nth-child(3)") == shown


def test_names_are_found_without_accents_and_keep_to_their_side(browser, report):
    browser.goto((report / "sections" / "B~df7e70e502.html").as_uri())
    find(browser, "lukasz soren")
    assert browser.texts("tbody td:first-child") == ["Søren Łukasz s1"]
    browser.goto((report / "index.html").as_uri() + "?find=s2")
    lefts = "[...document.querySelector('tbody tr').querySelectorAll('bdi')]"
    lefts = browser.js(f"{lefts}.map((e) => e.getBoundingClientRect().left)")
    assert lefts == sorted(lefts)


def test_overrides_show_and_a_missing_student_stays_missing(browser, report):
    browser.goto((report / "index.html").as_uri() + "?status=by+hand")
    assert browser.texts("tbody td:nth-child(4)") == ["graded, by hand", "missing, by hand"]
    assert browser.texts("tbody td[data-is]")[0] == "✎"
    assert browser.texts(".figures dd")[:2] == [str(STUDENTS + 1), str(STUDENTS)]
    assert "exercise_01.a is 2.5" in browser.text("main")
    browser.follow("tbody a")
    assert browser.texts(".task .points")[0] == "2.5/4"


def test_headings_stay_in_sight(browser, report):
    browser.goto((report / "index.html").as_uri())
    browser.js("document.getElementById('table').scrollTo(0, 900)")
    tops = "['#table', 'thead'].map((s) => document.querySelector(s).getBoundingClientRect().top)"
    table, headings = browser.js(tops)
    assert abs(table - headings) < 3


def test_print_has_every_student_and_column_and_headings_on_each_sheet(browser, report):
    command = [browsers.installed("pdftotext"), "-", "-"]
    browser.goto((report / "index.html").as_uri() + "?status=graded")
    text = subprocess.check_output(command, input=browser.pdf(), timeout=60).decode()
    sheets = [
        sheet for sheet in text.split("\f") if "Zoë" in sheet and "✓" in sheet and "%" not in sheet
    ]
    assert len(sheets) > 2
    assert all("Student" in sheet.split() for sheet in sheets)
    signs = len(re.findall("[✓◐✗✎]", text[text.index("Status") :]))
    assert signs == STUDENTS * 3 * EXERCISES
    bar = "getComputedStyle(document.querySelector('.bar i'))"
    assert browser.js(f"{bar}.printColorAdjust") == "exact"


def test_text_stays_text_and_every_page_fits_a_phone(browser, report, review):
    browser.resize(PHONE)
    with serving(review) as links:
        group = next(link for link in Marker(review).open().links if link.startswith("group"))
        served = [
            "",
            group,
            "student?student=ben",
            "question?exercise=exercise_01&task=why",
            "class",
        ]
        files = [(report / name).as_uri() for name in ("index.html", "students/s0.html")]
        for address in [*files, *(links["Ida"] + page for page in served)]:
            browser.goto(address)
            assert not browser.texts("#planted")
            assert browser.js("document.documentElement.scrollWidth") <= PHONE, address
            if address in files or "ben" in address:
                assert MARKUP in browser.text("body")


def mark_by_keyboard(browser, review):
    with serving(review) as links:
        browser.goto(links["Ida"])
        browser.leave_by("jj", "Enter")  # the question comes first, then the largest group
        browser.leave_by("2", "Tab", "Double it.", "Enter")
        assert "2 points" in browser.text(".last")
        browser.leave_by("u")
        browser.leave_by("m")
        browser.leave_by("j", "Enter")
        browser.press("12")
        assert browser.text(".total") == "3 of 3"
        browser.leave_by("2", "Enter")
        browser.leave_by("o")
        browser.leave_by("j", "Enter", "Who is this?", "Enter")
        assert "Who is this?" in browser.text(".listing")
    marks = [(m.kind, m.score, m.data.get("items")) for m in review.state.book.marks.history()]
    assert marks == [
        *[("group", 2, None), ("undo", None, None)],
        *[("rubric", None, ["sum"]), ("comment", None, None)],
    ]


def test_marking_needs_no_mouse(browser, review):
    mark_by_keyboard(browser, review)


@pytest.mark.skipif(EVERYTHING, reason="the tests above run in Firefox")
def test_firefox_marks_and_reads_the_report(firefox, review, report):
    mark_by_keyboard(firefox, review)
    test_names_are_found_without_accents_and_keep_to_their_side(firefox, report)
    assert not firefox.errors


def test_a_draft_outlasts_a_reload_a_conflict_and_a_lost_connection(browser, review):
    jon = Marker(review, "Jon")
    with serving(review) as links:
        browser.goto(links["Ida"])
        browser.leave_by("jj", "Enter")
        browser.press("3", "Tab", "Mine.")
        jon.send(jon.largest_group().form("group"), points="1", comment="Jon's.")
        browser.goto(browser.js("location.href"))
        browser.press("Enter")
        browser.wait("document.body.innerText.includes('Jon has marked this')")
    browser.press("Enter", "Enter")
    browser.wait("document.body.innerText.includes('Not saved yet')")
    with serving(review):
        browser.wait("document.querySelector('.last')")
    marks = review.state.book.marks.history()
    assert [(mark.author, mark.comment) for mark in marks] == [("Jon", "Jon's."), ("Ida", "Mine.")]
