"""The reference of exercise 36 on the Pima Indians Diabetes Database, which is not in this repo."""

import pandas as pd
import pytest

from mlgrade.course.loading import load_module
from support import ROOT

DATA = ROOT.parent / "shared" / "data" / "diabetes.csv"
COLUMNS = ["accuracy", "precision", "recall", "f1"]
ROUNDING = 5e-7  # the table has six decimals

pytestmark = [
    pytest.mark.skipif(not DATA.exists(), reason="needs ../shared/data/diabetes.csv"),
    pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning"),
]


@pytest.fixture(scope="module")
def lab(course):
    return course.find("36")


@pytest.fixture(scope="module")
def frame():
    return pd.read_csv(DATA, encoding="utf-8")


@pytest.fixture(scope="module")
def table(lab, frame):
    return load_module(lab, lab.solution).compare_classifiers(frame)[COLUMNS]


@pytest.mark.parametrize(
    ("model", "scores"),
    [
        ("knn", [0.688312, 0.548780, 0.562500, 0.555556]),
        ("svm", [0.735931, 0.661017, 0.487500, 0.561151]),
        ("logistic_scaled", [0.735931, 0.617284, 0.625000, 0.621118]),
        ("naive_bayes", [0.744589, 0.623529, 0.662500, 0.642424]),
    ],
)
def test_reference_gives_the_row(table, model, scores):
    assert table.loc[model].tolist() == pytest.approx(scores, abs=ROUNDING)


def test_unscaled_logistic_row_is_as_close_as_its_solver_allows(table):
    """It stops before it converges, so another BLAS may move a few of the 231 test rows."""
    accuracy, *others = table.loc["logistic"]
    assert accuracy == pytest.approx(0.740260, abs=3 / 231 + ROUNDING)
    assert others == pytest.approx([0.625] * 3, abs=3 / 80)  # 80 of them are positive


def test_published_scaled_row_comes_from_refitting_the_scaler(lab, frame):
    row = load_module(lab, lab.sealed).scaler_refitted(frame).loc["logistic_scaled", COLUMNS]
    assert row.tolist() == pytest.approx([0.744589, 0.64, 0.6, 0.619355], abs=ROUNDING)
