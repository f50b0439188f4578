"""The class report, in Chromium."""

import os
import random
import shutil

import pytest

from class_support import made_up
from mlgrade.classroom.gradebook.scores import Scores
from mlgrade.classroom.gradebook.store import open_gradebook
from mlgrade.classroom.pages.report import write_report

MARKUP = "</script><img id=planted src=x>"
CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
STUDENTS = 120

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium")


@pytest.fixture(scope="module")
def points():
    rng = random.Random(2)
    return {f"s{n}": rng.choices([0, 3, 4], k=3) for n in range(STUDENTS)} | {"s0": [0, 0, 0]}


@pytest.fixture(scope="module")
def grades(tmp_path_factory, points):
    rows = [f"s{n},{MARKUP if n == 0 else f'Zoë {n}'},{'AB'[n % 2]}" for n in range(STUDENTS)]
    roster = "\n".join(["student,name,section", *rows])
    folder = made_up(tmp_path_factory.mktemp("grades"), points, roster, text=MARKUP)
    with open_gradebook(folder) as book:
        write_report(Scores(book))
    return folder


@pytest.fixture(scope="module")
def browser():
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        as_root = hasattr(os, "geteuid") and os.geteuid() == 0
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--no-sandbox"] * as_root)


@pytest.fixture
def page(browser, grades):
    page, errors = browser.new_page(viewport={"width": 375, "height": 700}, offline=True), []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((grades / "index.html").as_uri())
    yield page
    page.close()
    assert not errors


def test_the_most_common_mistake_leads_to_those_who_made_it(page, points):
    counts = {task: sum(p[n] < 4 for p in points.values()) for n, task in enumerate("abc")}
    task = max(counts, key=counts.get)
    first = page.locator(".mistake").first
    assert f"{task}_is_off" in first.inner_text()
    assert f"{counts[task]} students" in first.inner_text()
    first.get_by_text("List all").click()
    assert page.inner_text("#shown").endswith(f"of {counts[task]}")
    assert sum(int(n or 0) for n in page.locator(".histogram span").all_inner_texts()) == STUDENTS


def test_the_table_sorts_filters_and_pages(page, points):
    for _ in range(2):
        page.get_by_role("button", name="Score").click()
    shown = page.locator("tbody td:nth-child(3)").all_inner_texts()
    assert list(map(int, shown)) == sorted(map(sum, points.values()), reverse=True)[:50]
    page.select_option("#section", "B")
    page.click("#on")
    assert page.inner_text("#shown") == "51–60 of 60"
    page.fill("#find", "zoe 117")
    page.locator("tbody a").click()
    assert "Zoë 117" in page.inner_text("h1")


def test_a_section_has_its_own_report(page):
    page.locator("nav").get_by_text("A", exact=True).click()
    assert page.inner_text("#shown") == "1–50 of 60"
    page.locator("tbody a").nth(1).click()
    assert "Zoë 2" in page.inner_text("h1")


@pytest.mark.parametrize("name", ["index.html", "students/s0.html"])
def test_text_stays_text_and_fits_a_phone(page, grades, name):
    page.goto((grades / name).as_uri())
    assert MARKUP in page.inner_text("body")
    assert page.locator("#planted").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
