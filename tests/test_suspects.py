"""The search for the faulty line, on an author's own exercise. measure_slips.py gives its rates."""

import sys
from dataclasses import replace
from textwrap import dedent

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, writes

import measure_slips
from mlgrade.cases.keys import final_key
from mlgrade.course.manifest import load_course
from mlgrade.grading import suspects
from mlgrade.grading.details import with_details
from mlgrade.grading.judge import grade, program_for
from mlgrade.sandbox.host import pool
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.submission import Submission
from support import ROOT

CHECKS = """
import numpy as np
from mlgrade import task

def rows(rng, n):
    return {"x": rng.normal(size=n).round(2), "y": rng.normal(size=n).round(2)}

@task(inputs=rows)
def spread(x): return x.var()
@task(inputs=rows)
def best(x): return int(x.argmax())
@task(inputs=rows)
def line(x, y): return np.polyfit(x, y, 1)
"""

# As in tests/slips/: each comment is one wrong answer.
ANSWER = """
import numpy as np

def spread(x):
    mean = sum(x) / len(x)
    # gap: mean = sum(x)
    total = 0
    for value in x:
        total += (value - mean) ** 2
        # slip: total += (value - mean) ^ 2
        # gap: total += value**2
    return total / len(x)
        # slip: return total / len(x)

def best(x):
    highest = -99
    for i in range(len(x)):
        if x[i] > highest:
            highest = x[i]
            # gap:
            where = i
    return where
    # slip: return i

def line(x, y):
    rows = []
    for value in x:
        rows.append([value, 1.0])
    return np.linalg.lstsq(rows, y)[0]
"""
LINES, SLIPS = measure_slips.read(ANSWER)


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    for part, text in (("checks", CHECKS), ("exercises", "")):
        (folder / part).mkdir()
        (folder / part / "exercise_92_own.py").write_text(text, "utf-8")
    (folder / "course.toml").write_text("[exercises.exercise_92_own]")
    return final_key(load_course(folder).find("92"), 1)


@pytest.fixture
def check(key, workers):
    """Return the first failing task among those that the file has."""

    def check(source, suffix=".py", **helpers):
        files = {f"{name}.py": text for name, text in helpers.items()}
        files[key.exercise.file.replace(".py", suffix)] = dedent(source)
        submission = Submission({name: text.encode() for name, text in files.items()})
        part = replace(key, tasks=[task for task in key.tasks if f"def {task.name}(" in source])
        verdict = grade(part, submission, workers)
        result = with_details(part, submission, workers, verdict)
        assert [(t.status, t.score) for t in result.tasks] == [
            (t.status, t.score) for t in verdict.tasks
        ]
        return result.next_task

    return check


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: slip.text)
def test_a_slip_is_found_and_only_the_last_hint_has_the_edit(check, slip):
    source, faulty = measure_slips.written(LINES, [slip])
    task = check(source)
    assert task.line == task.suspects[0] in faulty
    assert "every input passes" in task.evidence
    assert task.edit.startswith(f"At line {task.line}, ")
    assert task.for_student().edit == ""


def test_two_slips_are_found_together(check):
    source, faulty = measure_slips.written(LINES, [SLIPS[1], SLIPS[3]])
    assert set(check(source).suspects) == faulty


def test_a_slip_in_another_file_is_shown_there(check):
    tools = "def mean(x):\n    s = 0\n    for v in x:\n        s = v\n    return s / len(x)\n"
    source = "from tools import mean\ndef spread(x):\n    return ((x - mean(x)) ** 2).mean()"
    task = check(source, tools=tools)
    assert (task.suspects, task.line) == ([], 2)
    assert task.evidence.startswith("Look at line 4 of tools.py:")
    assert task.code.startswith("  tools.py\n")
    assert "\n> 4 |         s = v" in task.code
    assert task.failure.values.startswith("Line 4 of tools.py ran 3 times")


def test_a_slip_in_a_notebook_has_its_cell_and_line(check):
    source = "def best(x):\n    return np.argmin(x)"
    cells = [new_code_cell("import numpy as np"), new_markdown_cell("Hi"), new_code_cell(source)]
    task = check(writes(new_notebook(cells=cells)), ".ipynb")
    assert task.place == "line 2 in cell 3"
    assert task.edit == "At line 2 in cell 3, write `return np.argmax(x)`."


def test_a_search_gets_past_edits_that_stall_a_library(check):
    """With inf in place of 1.0, lstsq would never return."""
    source, _ = measure_slips.written(LINES)
    task = check(source.replace("rows.append([value, 1.0])", "rows.append([value / 2, 1.0])"))
    assert task.suspects


def test_a_search_does_not_wait_for_a_sleep(check):
    loop = "while i < len(x):\n        time.sleep(0.5)\n        i + 1"
    body = f"i = 0\n    {loop}\n    return x.argmax()"
    assert check(f"import time\ndef best(x):\n    {body}").line == 6


def test_a_search_can_be_given_up_as_watch_does(key, monkeypatch):
    files = Submission({key.exercise.file: b"def spread(x):\n    return x.std() + x[0]"})
    with Workers() as workers:
        verdict = grade(key, files, workers)
        monkeypatch.setattr(pool, "POLL", 1e-4)
        workers.while_waiting = lambda: sys.exit("saved again")
        with pytest.raises(SystemExit, match="saved again"):
            suspects.find_suspects(key, program_for(key, files), workers, verdict)


def test_equal_code_shares_a_search_and_keeps_its_own_lines(check, monkeypatch):
    source = "def best(x):\n    return x.argmin()"
    assert check(source).suspects == [2]
    monkeypatch.setattr(suspects, "search", None)
    assert check("# Mine.\n\n" + source).suspects == [4]


@pytest.mark.parametrize("set_name", ["tuning", "held_out"])
def test_each_slip_of_a_set_is_python_and_differs(set_name):
    for path in (ROOT / "tests" / "slips" / set_name).glob("*.py"):
        lines, slips = measure_slips.read(path.read_text("utf-8"))
        for slip in slips:
            source, faulty = measure_slips.written(lines, [slip])
            compile(source, path.name, "exec")
            assert faulty
            assert source != measure_slips.written(lines)[0]
