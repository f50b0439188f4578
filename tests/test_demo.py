"""`mlgrade demo`. That each built-in demo runs on its solution is part of `verify`."""

import base64
import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

from mlgrade.authoring.new import add_exercise, copy_exercise
from mlgrade.cases.keys import final_key
from mlgrade.cli import commands
from mlgrade.course.manifest import load_course
from mlgrade.course.trust import require_trusted
from mlgrade.errors import Fault, Problem
from mlgrade.publishing.courses import public_course
from mlgrade.reports.templates import render
from mlgrade.source.submission import Submission
from mlgrade.student.demo import Stopped, _as_arrays, run_demo, try_demo
from support import solution, write_answer

SAYS = "def demo(your, page):\n    page.say(f'{your.geometric_mean([2.0, 8.0])}')\n"
RIGHT = (
    "import numpy as np\ndef geometric_mean(values):\n    return np.exp(np.log(values).mean())\n"
)


@pytest.fixture(scope="module")
def exercise(tmp_path_factory):
    return add_exercise(tmp_path_factory.mktemp("course"), "rates")


@pytest.fixture
def play(exercise, workers):
    def play(answer, demo=SAYS):
        exercise.demo.write_text(demo, "utf-8")
        submission = Submission({exercise.file: answer.encode()})
        return run_demo(replace(exercise, seconds=0.3), submission, workers, 0)

    return play


def test_every_built_in_exercise_has_a_demo(course):
    assert [exercise.id for exercise in course.exercises if not exercise.demo.exists()] == []


def test_check_points_to_a_page_that_needs_no_other_file(workspace, monkeypatch):
    monkeypatch.chdir(workspace.folder)
    monkeypatch.setattr("mlgrade.cli.console.is_screen", lambda: True)
    monkeypatch.setattr("click.launch", (opened := []).append)
    assert "demo" not in CliRunner().invoke(commands, ["check", "2"]).output
    write_answer(workspace, 2, solution(2))
    assert "mlgrade demo exercise_02" in CliRunner().invoke(commands, ["check", "2"]).output
    workspace.turn_to(workspace.course.find("3"))
    assert CliRunner().invoke(commands, ["demo"]).exit_code == 0
    (path,) = workspace.state.glob("demos/exercise_02_*.html")
    assert opened == [path.as_uri()]
    page = path.read_text("utf-8")
    pictures = re.findall(r'src="data:image/png;base64,([^"]*)"', page)
    assert [base64.b64decode(picture)[1:4] for picture in pictures] == [b"PNG"] * 3
    assert page.count("src=") == 3
    assert "Not passing" not in page


def test_it_never_writes_over_an_answer(workspace):
    answer = workspace.path(workspace.course.find("2"))
    arguments = ["demo", "2", "--workspace", str(workspace.folder), "--output", str(answer)]
    assert ".html" in str(CliRunner().invoke(commands, arguments).exception)


def test_clutter_has_no_effect(play):
    demo = play(f"import torch\n{RIGHT}\ninput()\nwhile True:\n    geometric_mean([1])\n")
    assert (float(demo.parts[0]), demo.failing) == (pytest.approx(4), [])


def test_the_file_is_read_as_the_check_reads_it(play):
    wrong_until_the_end = RIGHT.replace("return", "return FACTOR *")
    demo = play(f"FACTOR = 2\n{wrong_until_the_end}\ngeometric_mean([1])\nFACTOR = 1\n")
    assert (float(demo.parts[0]), demo.failing) == (pytest.approx(4), [])


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("raise NotImplementedError", "needs your geometric_mean. Not written yet"),
        ("return 1 / 0", r"(?s)ZeroDivisionError.*_rates.py:2 in geometric_mean"),
        ("while True: pass", "a loop that never ends"),
        ("import os; os._exit(3)", "ended the Python process"),
        ("return (", "Python cannot read line"),
        ("import scipy.stats; return scipy.stats.gmean(values)", "scipy"),
    ],
)
def test_code_that_stops_is_named(play, body, words):
    with pytest.raises(Stopped, match=words):
        play(f"def geometric_mean(values):\n    {body}\n")


def test_a_loop_that_only_the_demo_meets_is_stopped(play):
    answer = RIGHT.replace("    return", "    while type(values) is list: pass\n    return")
    with pytest.raises(Stopped, match="a loop that never ends"):
        play(answer)


def test_a_missing_file_is_named(exercise, workers):
    with pytest.raises(Stopped, match="There is no file"):
        run_demo(exercise, Submission({}), workers, 0)


def test_a_wrong_answer_is_shown_as_text_with_a_warning(play):
    page = render("demo/page.html.j2", demo=play("def geometric_mean(values): return '<b>'"))
    assert "Not passing yet: <code>geometric_mean" in page
    assert "&lt;b&gt;" in page


def test_the_blame_for_a_demo_that_raises(play):
    demo = "def demo(your, page):\n    your.geometric_mean([1.0])[3]\n"
    with pytest.raises(Stopped, match="cannot draw what it got from your geometric_mean"):
        play("def geometric_mean(values): pass", demo)
    with pytest.raises(Fault, match=r"(?s)_rates.py:2: TypeError.*fault in the demo"):
        play(RIGHT, demo)


@pytest.mark.parametrize(
    ("demo", "words"),
    [
        (SAYS.replace("geometric_mean", "geometric"), "Did you mean geometric_mean?"),
        (SAYS.replace("[2.0, 8.0]", ""), "missing a required argument: 'values'"),
        (SAYS.replace("[2.0, 8.0]", "print"), "holds an object of type"),
        (SAYS, "gives geometric_mean a list as values. The checks never do"),
        ("def demo(your, page): pass", "shows nothing"),
        ("def show(your, page): pass", "there is no demo here"),
        ("import no_such_library", ":1: ModuleNotFoundError"),
    ],
)
def test_an_author_hears_what_is_wrong(exercise, workers, demo, words):
    exercise.demo.write_text(demo, "utf-8")
    answer = Submission({exercise.file: RIGHT.encode()})
    (finding,) = try_demo(final_key(exercise, 0, mistakes=False), answer, workers)
    assert words in finding


def test_every_right_form_of_an_array_becomes_one():
    for form in ([[1, 2], [3, 4]], ((1, 2), np.array([3, 4])), pd.DataFrame([[1, 2], [3, 4]])):
        assert _as_arrays(form)[:, 1].tolist() == [2, 4]
    labels, centers = _as_arrays(([0, 1], [[1.5, 2], [3, 4]]))
    assert (labels.dtype.kind, centers.shape) == ("i", (2, 2))
    assert _as_arrays([({0: "low"}, "A"), (1, "B")]) == [[{0: "low"}, "A"], [1, "B"]]


def test_a_demo_is_handed_out_and_changes_no_grade(exercise):
    before = exercise.digest()
    exercise.demo.write_text(f"{SAYS}# changed\n", "utf-8")
    files = public_course(load_course(exercise.folder), [exercise])
    assert files[f"demos/{exercise.name}.py"] == exercise.demo.read_bytes()
    assert exercise.digest() == before


def test_a_copied_exercise_has_its_demo(course, tmp_path):
    original = course.find("7")
    assert copy_exercise(tmp_path, original, "errors").demo.read_text(
        "utf-8"
    ) == original.demo.read_text("utf-8")


def test_a_demo_in_a_clone_needs_trust(tmp_path):
    (tmp_path / "course" / "demos").mkdir(parents=True)
    (tmp_path / "course" / "demos" / "exercise_101_rates.py").write_text(SAYS, "utf-8")
    with pytest.raises(Problem, match="would run with all your rights"):
        require_trusted((tmp_path / "course").relative_to(tmp_path), tmp_path)
