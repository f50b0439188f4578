"""The HTML feedback and a notebook cell's output, in Chromium."""

import shutil
from dataclasses import replace

import pytest

from mlgrade.grading.result import ExerciseResult, Failure, Result, TaskResult
from mlgrade.reports.html import render_html, render_page

HOSTILE = "</pre><script>document.title = 'run'</script><img src=x>" + "wide" * 100
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="900" height="300"></svg>'
FAILURE = Failure(HOSTILE, HOSTILE, HOSTILE, HOSTILE, HOSTILE, picture=SVG)
TASK = TaskResult("mae", "fail", 0, 4, None, HOSTILE, 3, r"\frac{1}{n}", failure=FAILURE)
EXERCISE = ExerciseResult("exercise_07", "Metrics", "e.py", [TASK])


@pytest.fixture(scope="module")
def page():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_page(viewport={"width": 360, "height": 700})


def test_the_page_on_a_phone(page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.set_content(render_page(Result(7, [EXERCISE, replace(EXERCISE, id="exercise_08")])))
    assert (requests, page.title()) == ([], "mlgrade: 0/8")
    assert page.locator("pre.printed").first.inner_text() == HOSTILE
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("img").evaluate_all("all => all.map(i => i.naturalWidth)") == [900, 900]
    assert page.locator("mfrac").first.is_visible()
    assert "wrong answer" in page.locator("h3").first.inner_text()
    backgrounds = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_a_cells_style_stays_in_the_cell(page):
    page.goto("about:blank")
    page.set_content('<main class="task"><h3>a</h3><p>b</p><pre>c</pre></main><div id="out"></div>')
    styles = """() => [...document.querySelectorAll("main, main *")].map(element => {
        const style = getComputedStyle(element);
        return [...style].map(name => style.getPropertyValue(name));
    })"""
    before = page.evaluate(styles)
    cell = render_html("html/notebook.html.j2", task=TASK, hints=["One.", "Two."])
    page.locator("#out").evaluate("(out, html) => { out.innerHTML = html }", cell)
    assert page.evaluate(styles) == before
    assert page.locator("dl").evaluate("list => getComputedStyle(list).display") == "grid"
    page.get_by_text("Hint 1 of 2").click()
    assert [page.get_by_text(hint).is_visible() for hint in ("One.", "Two.")] == [True, False]
