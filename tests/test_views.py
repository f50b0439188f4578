"""Each view of a result, with text that tries to become markup."""

import ast
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from mlgrade.course.outlines import outlines
from mlgrade.course.script import Script
from mlgrade.grading.result import ExerciseResult, Failure, Result, TaskResult
from mlgrade.reports.html import mathml
from mlgrade.reports.junit import render_junit
from mlgrade.reports.markdown import render_markdown
from mlgrade.reports.signs import SPELL
from mlgrade.reports.terminal import Layout
from mlgrade.values.printable import printable
from mlgrade.values.text import source

PIECES = ["\n", "\r", "```", "`" * 300, "</pre>", "<script>", "]]>", "# ", "|", '"', "&", "\x1b[2J"]
hostile = st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map(
    lambda pieces: printable("".join(pieces) + "PLANTED")
)
quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)


def result_with(text, exercises=1):
    failure = Failure(text, text, text, text, text, "there are ties")
    tasks = [
        TaskResult("good", "pass", 4, 4),
        TaskResult("bad", "fail", 3, 4, "a_mistake", text, 12, r"x^2", failure=failure),
        TaskResult("slow", "timeout", 0, 4, message="Too slow."),
        TaskResult("later", "todo", 0, 4, message="Not written yet."),
    ]
    return Result(
        7,
        [
            ExerciseResult(f"exercise_{n:02}", "A | *title*", "exercises/e.py", tasks)
            for n in range(1, exercises + 1)
        ],
    )


@quick
@given(hostile, st.none() | st.integers(0, 3000))
def test_in_markdown_a_students_text_is_always_code(text, limit):
    page = render_markdown(result_with(text), limit)
    tokens = MarkdownIt("commonmark").enable("table").parse(page)
    assert {token.type for token in tokens if "PLANTED" in token.content} <= {"code_block"}
    assert not any(token.type in ("html_block", "fence") for token in tokens)
    assert "PLANTED" in page if limit is None else len(page.encode()) <= limit


def test_markdown_loses_detail_before_it_loses_scores():
    result = result_with("é" * 3000, exercises=10)
    whole, short, messages, some, total = (
        render_markdown(result, limit) for limit in (None, 60_000, 25_000, 5000, 200)
    )
    assert render_markdown(result, len(whole.encode())) == whole
    assert short.count("expected") == 10
    assert (messages.count("expected"), messages.count("###")) == (0, 20)
    assert 0 < some.count("###") < 20
    assert r"| exercise_10 A \| \*title\* | 7/16 | bad, slow, later |" in some
    assert total.startswith("## Score: 70/160")
    assert all("left out" in page for page in (messages, some, total))


@quick
@given(hostile)
def test_junit_is_well_formed_and_counts_right(text):
    root = ElementTree.fromstring(render_junit(result_with(text, exercises=2)).encode())
    assert root.attrib == {"name": "mlgrade", "tests": "8", "failures": "4", "errors": "2"}
    good, bad, slow, later = root[0].iter("testcase")
    assert [[child.tag for child in case] for case in (good, slow, later)] == [
        [],
        ["error"],
        ["failure"],
    ]
    assert (bad[0].get("type"), bad.findtext("system-out")) == ("a_mistake", text)


values = st.recursive(
    st.floats(allow_nan=False, allow_infinity=False) | st.text("a, '\"\\([)", max_size=12),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text("a, ]"), inner, max_size=3),
)


@quick
@given(values, values, st.integers(30, 88))
def test_a_wrapped_call_is_the_same_python(first, second, width):
    page = Layout()
    page.width = width
    inputs = {"a": source(first), "b": f"np.array({source(second)})"}
    for script in (
        Script("f", ["a", "b"]),
        Script("f", ["a", "b"], repeat=3),
        Script("F", ["a"], [("fit", ["a", "b"]), ("coef_", None)]),
    ):
        call = script.source(inputs)
        assert ast.dump(ast.parse(page.code(call).lstrip())) == ast.dump(ast.parse(call))


@pytest.mark.parametrize(
    ("text", "plain"),
    [("x² − 10⁻¹⁷", "x^2 - 10^-17"), ("wⱼ ≥ μ·σ", "w_j >= mu*sigma"), ("é✓", "\\xe9+")],
)
def test_signs_are_spelt_out(text, plain):
    assert text.encode("ascii", SPELL).decode() == plain


def test_every_formula_of_the_course_is_typeset(course):
    formulas = [task.formula for e in course.exercises for task in outlines(e) if task.formula]
    assert formulas
    assert [formula for formula in formulas if "\\" in mathml(formula)] == []
