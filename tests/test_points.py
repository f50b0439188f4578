"""Points follow severity, and not the seed."""

from dataclasses import replace

import pytest

from mlgrade.cases.keys import final_key, practice_key
from mlgrade.grading.judge import grade
from mlgrade.source.submission import Submission


def graded(key, workers, name, body):
    (task,) = [task for task in key.tasks if task.name == name]
    source = f"import numpy as np\ndef {name}({', '.join(task.script.parameters)}):\n    {body}\n"
    submission = Submission({key.exercise.file: source.encode()})
    return grade(replace(key, tasks=[task]), submission, workers).tasks[0]


ERRORS = "np.abs(y_true - y_pred)"
SPREAD = "m, s = X_train.mean(axis=0), X_train.std(axis=0); "


@pytest.mark.parametrize(
    ("exercise", "name", "body", "score", "mistake"),
    [
        ("7", "mae", f"return round({ERRORS}.mean(), 2)", 3, "rounded"),
        ("7", "mae", f"return {ERRORS}.mean(keepdims=True)", 3, "extra_axis"),
        ("7", "mae", f"return {ERRORS}.sum() / (len(y_true) + 1e-4)", 3, "nearly_right"),
        ("7", "mae", f"return round({ERRORS}.mean())", 0, "rounded"),
        ("7", "mae", f"return np.median({ERRORS})", 0, "median_error"),
        ("5", "standardize", SPREAD + "return (X - m) / (s + 1e-4)", 3, "nearly_right"),
        (
            "5",
            "standardize",
            SPREAD + "return (X - m) / (s**2 + 1e-5) ** 0.5",
            3,
            "epsilon_in_denominator",
        ),
        (
            "5",
            "standardize",
            SPREAD + "return (X - m) / X_train.std(0, ddof=1)",
            3,
            "sample_deviation",
        ),
        (
            "5",
            "standardize",
            SPREAD + "return (X - m) / (s + (s == 0))",
            3,
            "deviation_tested_for_zero",
        ),
        ("5", "standardize", SPREAD + "return (X - m) / (s**2 + 1e-5)", 0, None),
    ],
)
def test_a_small_fault_keeps_most_points(course, workers, exercise, name, body, score, mistake):
    result = graded(practice_key(course.find(exercise), 0), workers, name, body)
    assert (result.status, result.score, result.mistake) == ("fail", score, mistake)


def test_a_fault_that_typical_cases_meet_by_chance_costs_the_same_on_every_seed(course, workers):
    body = f"return {ERRORS}.mean() + (y_true[0] == y_true[1] == y_true[-1])"
    keys = [final_key(course.find("7"), seed, mistakes=False) for seed in range(4)]
    assert {graded(key, workers, "mae", body).score for key in keys} == {3}


def test_knowing_the_fixed_cases_earns_nothing(course, workers):
    held = practice_key(course.find("7"), 0).cases["mae"]
    table = {b"".join(a.tobytes() for a in c.inputs().values()): c.right for c in held}
    body = f"return {table}.get(y_true.tobytes() + y_pred.tobytes(), 0)"
    assert graded(practice_key(course.find("7"), 0), workers, "mae", body).score == 4
    assert graded(final_key(course.find("7"), 8), workers, "mae", body).score == 0
