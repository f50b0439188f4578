"""What a student is told about a failure: the example, their code and its values, and hints."""

import re
import subprocess
import sys
from dataclasses import replace

import click
import numpy as np
import pytest
from nbformat.v4 import new_code_cell, new_notebook, writes

from mlgrade.cases.keys import final_key
from mlgrade.course.manifest import load_course
from mlgrade.grading import suspects
from mlgrade.grading.details import with_details
from mlgrade.grading.judge import grade
from mlgrade.grading.result import ExerciseResult, Result
from mlgrade.grading.suspects.search import Found
from mlgrade.reports.html import render_page
from mlgrade.reports.junit import render_junit
from mlgrade.reports.markdown import render_markdown
from mlgrade.reports.terminal import render_result
from mlgrade.source.submission import Submission
from mlgrade.student.hints import all_hints
from support import write_answer

CHECKS = '''
import numpy as np
from mlgrade import OneOf, task

def rows(rng, n):
    X = rng.permutation(10 * n)[:n].astype(float)
    return {"X": X, "y": rng.normal(size=n).round(2), "X_new": rng.uniform(0, 10 * n, n + 2)}

def whole(rng, n):
    """the inputs are integers"""
    return {name: (9 * value).astype(int) for name, value in rows(rng, n).items()}

def formula(X): return f"n = {len(X)}"

checked = task(formula=formula, inputs=rows, edges=[whole], hints=["Think."])

@checked
def total(X): return X.sum()
@checked
def mean(X): return X.mean()
@checked
def halves(X): return X / 2
@checked
def centred(X): return X - X.mean()
@task(inputs=rows, sizes=[3, 4, 5, 6, 40])
def nearest(X, y, X_new): return y[np.abs(X_new[:, None] - X).argmin(axis=1)]
@task(inputs=rows)
def tree(X): return OneOf([{"side": side, "below": {"n": len(X), "top": X.max()}} for side in "lr"])

@halves.picture
def draw(ax, answer):
    ax.plot(answer, "o", label="halves")
    ax.legend()
'''


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    for part, text in (("checks", CHECKS), ("exercises", "")):
        (folder / part).mkdir()
        (folder / part / "exercise_91_any.py").write_text(text, "utf-8")
    (folder / "course.toml").write_text("[exercises.exercise_91_any]")
    return final_key(load_course(folder).find("91"), 1)


@pytest.fixture
def check(key, workers, monkeypatch):
    """Return the results of the tasks that the source defines. Its first line is line 2."""

    def check(source, search=False, **options):
        if not search:  # it takes most of the time, and has tests of its own
            monkeypatch.setattr(suspects, "_find", lambda *_: Found())
        part = replace(key, tasks=[task for task in key.tasks if f"def {task.name}(" in source])
        files = Submission({key.exercise.file: f"import math, numpy as np\n{source}".encode()})
        return with_details(part, files, workers, grade(part, files, workers, **options)).tasks

    return check


def arguments(task):
    return eval(task.failure.call, {"np": np, task.name: dict})


PAST_THE_END = """def total(X):
    s = 0
    for i in range(len(X)):
        s += X[i + 1] * np.sqare(1) if i == 2 else 5
    return s
"""


def test_an_exception_comes_with_the_code_and_its_values_in_every_view(check):
    (task,) = check(PAST_THE_END)
    assert task.message.startswith("IndexError: index 3 is out of bounds")
    assert re.search(r"^  4 \|     for i.*\n> 5 \|         s \+=", task.code, re.M)
    assert "Line 5 stopped with i = 2, s = 10." in task.failure.values
    result = Result(1, [ExerciseResult("exercise_91", "Any", "e.py", [replace(task, edit="FIX")])])
    for render in (render_result, render_page, render_markdown, render_junit, Result.as_dict):
        text = str(render(result))
        assert ("for i in range" in text, "s = 10" in text, "FIX" in text) == (True, True, False)


def test_the_values_on_a_suspect_line_are_those_of_each_visit(check):
    (task,) = check(
        "def total(X):\n    s = 0\n    for x in X:\n        s -= x\n    return s", search=True
    )
    a, b, c = arguments(task)["X"]
    assert task.suspects[0] == 5
    assert task.failure.values.splitlines() == [
        "Line 5 ran 3 times, with:",
        f"  x = {a}, s = 0",
        f"  x = {b}, s = {0 - a}",
        f"  x = {c}, s = {0 - a - b}",
    ]
    *earlier, last = all_hints(["Think."], task)
    assert "+=" in last
    assert not any("+=" in text for text in [*earlier, task.message, task.evidence])


def test_a_suspect_loop_counts_its_rounds(check):
    loop = "for i in range(1, n):\n        for _ in 'ab':\n            s += X[i] / 2"
    (task,) = check(f"def total(X):\n    s, n = 0, len(X)\n    {loop}\n    return s", search=True)
    assert task.failure.values == "Line 4 ran 2 times, with n = 3 and:\n  i = 1\n  i = 2"


def test_rows_and_queries_that_are_not_needed_are_cut(check):
    (task,) = check(
        "def nearest(X, y, X_new):\n"
        "    return [y[np.abs(X - q).argmin()] if q < 100 else 7.0 for q in X_new]"
    )
    X, y, (query,) = arguments(task).values()
    assert (len(X), len(y), query >= 100) == (3, 3, True)
    assert task.failure.expected == f"[{y[np.abs(X - query).argmin()]}]"
    assert task.message.startswith("Entry [0] of your answer is 7.0")


def test_rows_that_the_answer_depends_on_stay(check):
    (task,) = check(
        "def centred(X):\n    return X - X.mean() + (len(X) > 20 and X > 0) * np.cos(X)"
    )
    assert len(arguments(task)["X"]) == 25


def test_a_tree_is_compared_with_the_right_one_that_is_most_like_it(check):
    (task,) = check("def tree(X):\n    return {'side': 'r', 'below': {'n': len(X), 'top': -1}}")
    assert task.message.startswith("Entry ['below']['top'] of your answer is -1")
    assert task.failure.expected.startswith("{'side': 'r'")


def test_a_changed_argument_is_not_explained_by_another_input(check):
    (task,) = check("def halves(X):\n    X /= 2\n    return X")
    X = arguments(task)["X"]
    assert task.mistake == "changes_arguments"
    assert (task.failure.before, task.failure.after) == tuple(
        f"X = {v.tolist()}" for v in (X, X / 2)
    )


@pytest.mark.parametrize(
    ("helper", "waits_for"),
    [("X.sum() + 1", "total"), ("X.sum() + (X.dtype == int)", ""), ("X.sum() + (len(X) > 9)", "")],
)
def test_a_task_waits_only_for_one_that_is_wrong_on_its_input(check, helper, waits_for):
    _, task = check(f"def total(X): return {helper}\ndef mean(X): return total(X) / 7")
    assert task.waits_for == waits_for
    text = render_result(Result(1, [ExerciseResult("exercise_91", "Any", "e.py", [_, task])]))
    assert ("mean(X=" in text, "waits for total" in text) == (not waits_for, bool(waits_for))


def test_a_task_waits_for_one_whose_repair_is_its_own_too(check):
    slip = "def total(X):\n    return X.sum() - (len(X) > 4)"
    first, second = check(
        f"{slip}\ndef mean(X): return total(np.r_[X, X]) / 2 / len(X)", search=True
    )
    assert (first.suspects, second.suspects, second.waits_for) == ([3], [], "total")


def test_a_task_does_not_wait_for_one_that_its_call_never_reaches(check):
    _, task = check("def total(X): return X.sum() + 1\ndef mean(X): return X.lenght + total(X)")
    assert task.waits_for == ""
    assert "AttributeError" in task.message
    assert "fix that first" not in task.message


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        ("X[0] ^ 2", "^ is not a power"),
        ("float(X[0]) ^ 2", "^ is not a power"),
        ("np.mat(X)", "NumPy 2 removed mat"),
        ("np.product(X)", "Use np.prod"),
        ("X > 0 & X < 1.5", "with parentheses"),
        ("max(X, 0)", "got a whole array"),
        ("math.exp(X)", "take one number"),
        ("X + X[1:]", "do not fit together"),
        ("X @ X[1:]", "as many columns"),
        ("list(X)[len(X) / 2]", "always gives a float"),
        ("list(X) ** 2", "a Python list"),
        ("X.append(1)", "a method of lists"),
        ("list(X).sort()[0]", "works in place"),
        ("X[0](1 + X[1])", "missing *"),
        ("X.sum / 2", "needs its parentheses"),
        ("[i for i in len(X)]", "use range"),
        ("math.log(0)", "outside its range"),
    ],
)
def test_a_beginners_exception_gets_a_plain_sentence(key, workers, answer, advice):
    source = f"import math, numpy as np\ndef total(X):\n    return {answer}"
    files = Submission({key.exercise.file: source.encode()})
    (task,) = grade(replace(key, tasks=key.tasks[:1]), files, workers).tasks
    assert re.match(r"\w+Error", task.message)
    assert advice in task.message


def test_an_exception_about_shapes_comes_with_the_shapes(check):
    (task,) = check("def total(X):\n    w = np.ones(9)\n    return X @ w")
    assert task.failure.values == "Line 4 stopped with X.shape = (3,), w.shape = (9,)."


def test_a_name_that_is_printed_counts_as_used(check):
    (task,) = check("def total(X):\n    print(X)\n    return 0.123", search=True)
    assert "never uses" not in task.evidence


def test_code_that_fails_alike_has_the_same_outputs(check):
    answers = ["X // 3", "[int(x // 3) for x in X]", "X // 4"]
    first, same, other = (check(f"def halves(X): return {a}")[0].outputs for a in answers)
    assert first == same != other


def test_a_private_check_tells_its_cause_and_nothing_of_its_cases(check):
    source = "def total(X):\n    print(X)\n    if X.dtype == int:\n        raise ValueError(X)\n"
    (task,) = check(source + "    return X.sum()")
    shown = replace(task, private=True).for_student()
    assert "except when" in shown.message
    assert not re.search(r"\d", f"{shown.message} {shown.failure} {shown.code} {shown.title}")


def test_a_result_that_the_first_release_stored_still_loads():
    failure = dict.fromkeys(("call", "expected", "returned", "traceback", "printed"), "x")
    task = {"name": "f", "status": "fail", "score": 0, "max_score": 4, "failure": failure}
    stored = {"id": "e", "title": "", "file": "", "score": 0, "max_score": 4, "withheld": []}
    result = ExerciseResult.from_dict(stored | {"tasks": [task]})
    assert (result.max_score, result.tasks[0].suspects) == (4, [])
    assert ExerciseResult.from_dict(result.as_dict()) == result


def test_an_endless_recursion_points_at_the_recursive_call(check):
    (task,) = check(
        "def one(X):\n    return X[0]\ndef total(X):\n    a = one(X)\n    return a + total(X)"
    )
    assert task.message.startswith("RecursionError: total keeps calling itself")
    assert "\n> 6 |" in task.code


def test_a_check_skips_a_breakpoint_and_says_how_to_stop_there(check):
    right, wrong = check(
        "def total(X): return breakpoint() or X.sum()\ndef mean(X): return total(X)"
    )
    assert right.status == "pass"
    assert "skips your breakpoint(). To stop there, run `mlgrade debug`" in wrong.message


def test_a_notebooks_lines_are_those_of_its_cells(key, workers):
    cells = [new_code_cell(text) for text in ("import numpy as np\nx = 1", PAST_THE_END)]
    notebook = writes(new_notebook(cells=cells)).encode()
    files = Submission({key.exercise.file.replace(".py", ".ipynb"): notebook})
    part = replace(key, tasks=key.tasks[:1])
    result = with_details(part, files, workers, grade(part, files, workers))
    text = click.unstyle(render_result(Result(1, [result])))
    assert re.search(r"line 4 in cell 2.*cell 2\n.*> 4 \|.*Line 4 in cell 2 stopped", text, re.S)


def test_the_formula_is_that_of_the_failing_case(check):
    (task,) = check("def total(X): return X.sum() + (len(X) == 5)")
    assert task.formula == "n = 5"


def test_a_picture_marks_the_difference_or_is_left_out(check):
    far, near = (
        check(f"def halves(X): return X / 2 + {shift} * (X == X[1])", pictures=True)[0]
        for shift in (3, 1e-3)
    )
    assert ("#ffd000" in far.failure.picture, far.failure.picture.count(">halves<")) == (True, 1)
    assert (near.status, near.failure.picture) == ("fail", "")


def test_debug_stops_in_the_function_at_a_breakpoint_and_at_the_exception(workspace):
    lines = ["def mae(a, b):", "    n = len(a)", "    breakpoint()", "    m = n * 100"]
    write_answer(workspace, 7, "\n".join([*lines, "    return a.reshape(m)", "raise SystemExit"]))
    (workspace.folder / "exercises" / "data.csv").write_text("1")
    before = sorted(workspace.folder.glob("*.*"))
    done = subprocess.run(
        [sys.executable, "-m", "mlgrade", "debug", "mae"],
        cwd=workspace.folder,
        input="c\np n + 0.5\nc\np m + 0.5\nq\n",
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert sorted(workspace.folder.glob("*.*")) == before
    stops = re.findall(r"\.py\((\d)\)mae\(\)", done.stdout)
    assert (stops[0], stops[-1], len(stops), done.stderr) == ("2", "5", 3, "")
    assert re.search(r"\) 3\.5\n.*cannot reshape.*\) 300\.5\n", done.stdout, re.S)
