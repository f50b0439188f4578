"""Each general cause is recognised in a course that names no mistakes, and none is invented."""

from dataclasses import replace

import pytest

from mlgrade.cases.keys import final_key
from mlgrade.course.manifest import load_course
from mlgrade.grading.judge import grade
from mlgrade.source.submission import Submission

CHECKS = '''
import numpy as np
from mlgrade import task

def rows(rng, n):
    X = rng.normal(3, 4, (n, 2 + n // 10))
    names = rng.choice(["a", "bb", "ccc"], n)
    return {"X": X, "a": X[:, 0], "b": X[:, 1], "names": names}

def whole(rng, n):
    """the inputs are integers"""
    return {k: v if k == "names" else (v * 9).astype(int) for k, v in rows(rng, n).items()}

def huge(rng, n):
    """the values are huge"""
    return {k: v if k == "names" else v * 1e5 for k, v in rows(rng, n).items()}

def single(rng, n):
    """there is one row"""
    return {k: v[:1] for k, v in rows(rng, n).items()}

checked = task(inputs=rows, edges=[whole, huge, single])

@checked
def spread(a): return np.var(a)
@checked
def middle(a): return np.median(a)
@checked
def gap(a, b): return a - b / 7
@checked
def means(X): return X.mean(axis=0)
@checked
def halves(X): return X / 2
@checked
def ends(a): return a.min(), a.max()
@checked
def top(a): return int(a.argmax())
@checked
def flip(names): return names[::-1]
'''


@pytest.fixture(scope="module")
def key(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    for part, text in (("checks", CHECKS), ("exercises", "")):
        (folder / part).mkdir()
        (folder / part / "exercise_41_any.py").write_text(text, "utf-8")
    (folder / "course.toml").write_text("[exercises.exercise_41_any]")
    return final_key(load_course(folder).find("41"), 1)


@pytest.mark.parametrize(
    ("name", "answer", "cause"),
    [
        ("spread", "a.var() * 3", "constant_factor"),
        ("spread", "a.var() * np.log(2)", "logarithm_base"),
        ("middle", "np.median(a) + 0.5", "constant_offset"),
        ("top", "a.argmax() + 1", "off_by_one"),
        ("spread", "a.var() * len(a)", "factor_n"),
        ("means", "X.mean(0) / len(X)", "divided_by_n"),
        ("spread", "a.var(ddof=1)", "n_minus_one"),
        ("gap", "b / 7 - a", "wrong_sign"),
        ("gap", "abs(a - b / 7)", "sign_dropped"),
        ("spread", "a.var() ** 2", "squared"),
        ("spread", "a.std()", "square_root"),
        ("gap", "b - a / 7", "swapped_arguments"),
        ("ends", "(a.max(), a.min())", "swapped_outputs"),
        ("ends", "(a.min(), -a.max())", "wrong_sign"),
        ("halves", "X.T / 2", "transposed"),
        ("means", "X.mean(1)", "wrong_axis"),
        ("means", "X.mean()", "collapsed_to_mean"),
        ("means", "X.mean(0, keepdims=True)", "extra_axis"),
        ("halves", "X.squeeze() / 2", "missing_axis"),
        ("gap", "(a - b / 7)[:-1]", "last_entry_missing"),
        ("flip", "names", "reversed_order"),
        ("flip", "names[::-1].astype('U1')", "text_cut_short"),
        ("spread", "(a - a.mean()) ** 2", "not_averaged"),
        ("spread", "round(a.var(), 3)", "rounded"),
        ("gap", "(a - b / 7).astype(a.dtype)", "truncated"),
        ("halves", "X // 2", "truncated"),
        ("spread", "print(a.var())", "missing_return"),
        ("spread", "a.var", "not_called"),
        ("spread", "np.median(a)", "other_task"),
        ("middle", "np.median(a) + 0 * np.exp(abs(a).max())", "overflow"),
        ("middle", "np.median(a) * np.exp(-abs(a)).max() / np.exp(-abs(a)).max()", "underflow"),
        ("middle", "np.median(a) + 0 / (len(a) - 1)", "division_by_zero"),
        ("middle", "np.median(a) + (a.dtype == int) * a[0]", "except_when_whole"),
        ("middle", "np.median(a) + 0 * a[1]", "except_when_single"),
        ("spread", "a.var() * 3 + 0 * a[1]", "constant_factor"),
        ("middle", "a[0]", None),
        ("middle", "0", None),
        ("top", "a.argmin()", None),
        ("spread", "a.var() + a.mean()", None),
        ("spread", "np.varr(a)", None),
        ("gap", "a + b", None),
        ("middle", "np.median(a) + (len(a) == 12 and a.dtype == int)", None),
    ],
)
def test_cause(key, workers, name, answer, cause):
    (task,) = (task for task in key.tasks if task.name == name)
    source = f"import numpy as np\ndef {name}({', '.join(task.script.parameters)}): return {answer}"
    submission = Submission({key.exercise.file: source.encode()})
    (result,) = grade(replace(key, tasks=[task]), submission, workers).tasks
    assert result.status != "pass"
    assert result.mistake == cause, result.message


def test_a_model_that_is_right_explains_nothing(workers):
    """The answer is within the tolerance, but the judge sees that it parts other rows."""
    exercise = load_course().find("18")
    source = exercise.solution.read_text("utf-8")
    source += "\nexact = best_split_point\ndef best_split_point(x, y): return exact(x, y) + 5e-10"
    submission = Submission({exercise.file: source.encode()})
    key = final_key(exercise, 0)
    _, result, _ = grade(key, submission, workers).tasks
    assert result.status == "fail"
    assert result.mistake not in [mistake.name for mistake in key.tasks[1].mistakes]
