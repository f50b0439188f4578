"""One line of `vary` gives an author's task the shared edge cases."""

import numpy as np
import pandas as pd
import pytest

from mlgrade import Binary, Cases, Dataset, Fixed, Labels, Numbers, Parameter, assume, task
from mlgrade.cases.draw import draw_cases
from mlgrade.errors import Fault
from mlgrade.values.text import source


def rows(rng, n):
    X = rng.normal(5, 2, (n, 2)).round(2)
    return {"X": X, "y": rng.integers(0, 2, n), "w": rng.normal(size=3).round(2), "k": 2}


def total(X, y, w, k):
    return np.abs(X).sum() + np.abs(w).sum() + k


VARY = {"X": Numbers(), "y": Labels(), "w": Numbers("columns+1", unit="weights")}


@pytest.fixture
def draw(course):
    def draw(oracle=total, seed=1, **options):
        made = task(**{"inputs": rows, "vary": VARY} | options)(oracle)
        return draw_cases(course.find("7"), made, seed)

    return draw


TRUE_OF = {
    "X has a single row": lambda X, **_: len(X) == 1,
    "X has a single column": lambda X, **_: X.shape[1] == 1,
    "X has very many rows": lambda X, **_: len(X) == 300,
    "X has equal rows": lambda X, **_: len(np.unique(X, axis=0)) < len(X),
    "there are as many columns of X as rows of X": lambda X, **_: len(X) == X.shape[1],
    "there are more columns of X than rows of X": lambda X, **_: len(X) < X.shape[1],
    "X is sorted in falling order": lambda X, **_: (np.diff(X[:, 0]) <= 0).all(),
    "all values of X are negative": lambda X, **_: X.max() < 0,
    "the values of X are tiny": lambda X, **_: np.abs(X).max() < 1e-4,
    "the values of X are integers, and those of w are not": (
        lambda X, w, **_: X.dtype.kind == "i" and (w % 1).all()
    ),
    "a column of X is all 0": lambda X, **_: not X.any(axis=0).all(),
    # Its computed deviation is not 0.
    "a column of X is constant": lambda X, **_: X[:, np.ptp(X, axis=0) == 0].std(axis=0).any(),
    "the values of y are strings": lambda y, **_: y.dtype.kind == "U",
    "no value of y repeats": lambda y, **_: len(set(y)) == len(y),
    "X has very many rows, and all values of y but one are the same": (
        lambda y, **_: sorted(np.unique_counts(y).counts) == [1, 299]
    ),
    "each column of X adds up to 0": lambda X, **_: X.any() and not X.sum(axis=0).any(),
    "w adds up to 0": lambda w, **_: w.sum() == w[1:].sum() == 0,
    "each column of X is nearly standardized": (
        lambda X, **_: (X.std(axis=0) - 1 > 1e-5).all() and np.allclose(X.std(axis=0), 1, 1e-3)
    ),
    "a column of X is a multiple of another": lambda X, **_: np.linalg.matrix_rank(X) == 1,
    "two columns of X are closely correlated": (
        lambda X, **_: 1e-6 < 1 - abs(np.corrcoef(X.T)[0, 1]) < 1e-4
    ),
    "the columns of X are uncorrelated, and equally spread": (
        lambda X, **_: np.array_equal(np.cov(X.T), X[:, 0].var(ddof=1) * np.eye(2))
    ),
    "all values of X and w are among -1 and 1": lambda X, w, **_: {*X.flat, *w} <= {-1, 1},
    "X is stored column by column, as a transposed array is": lambda X, **_: np.isfortran(X),
    "k is the number of rows": lambda X, k, **_: k == len(X),
}


@pytest.mark.parametrize("seed", range(5))
def test_each_situation_is_true_of_its_inputs(draw, seed):
    extremes = Parameter(0, the_number_of_rows=lambda X: len(X))
    cases = draw(seed=seed, vary=VARY | {"k": extremes}, longest={"rows": 300})
    assert {case.situation for case in cases} >= TRUE_OF.keys()
    for case in cases:
        inputs = case.inputs()
        assert inputs["X"].shape == (len(inputs["y"]), len(inputs["w"]) - 1)
        assert case.situation not in TRUE_OF or TRUE_OF[case.situation](**inputs), case.situation


def test_binary_labels_keep_their_values(draw):
    cases = draw(vary={"X": Numbers(), "y": Binary()})
    assert {label for case in cases for label in case.inputs()["y"]} == {0, 1}
    assert {"y is 0 in every row", "y is 1 in a single row"} <= {case.situation for case in cases}


def test_what_the_stub_rules_out_is_never_drawn(draw):
    def prepare(X):
        assume(len(X) > 1)
        return {"k": len(X)}

    cases = draw(prepare=prepare, skip=["strings", "zeros w"])
    assert all(case.inputs()["k"] == len(case.inputs()["X"]) > 1 for case in cases)
    assert "strings" not in {case.kind for case in cases}
    zeros = [case.inputs() for case in cases if case.kind == "zeros"]
    assert zeros
    assert not any(inputs["X"].all() for inputs in zeros)


def test_only_keeps_the_named_variations_and_the_settings(draw):
    cases = draw(vary=VARY | {"k": Parameter(0)}, only=["strings", "negative w"])
    assert {case.kind for case in cases} == {"", "strings", "negative", "extreme_k", "second_call"}
    assert all(case.inputs()["w"].min() < 0 for case in cases if case.kind == "negative")


def test_far_values_fool_a_tolerance_but_no_textbook_formula(draw):
    cases = draw(vary={"X": Numbers(far=True), "y": Fixed("rows")}, only=["far_from_zero"])
    far = [X for case in cases if (X := case.inputs()["X"]).min() > 1e6]
    assert any((X.astype("f4") != X).any() for X in far)
    for X in far:
        assert np.allclose(X, X[0])
        assert np.array_equal((X**2).mean(axis=0) - X.mean(axis=0) ** 2, X.var(axis=0))


def test_rows_of_a_fixed_class_are_left_out(draw):
    cases = draw(vary={"X": Fixed(), "y": Fixed("rows")}, only=["missing_values"])
    kept = {c.situation: set(c.inputs()["y"]) for c in cases if c.kind == "missing_values"}
    assert kept["y lacks its lowest value"] == {1}
    assert kept["y lacks its highest value"] == {0}


def test_the_shown_call_keeps_the_layout(draw):
    (case,) = (case for case in draw() if case.kind == "by_columns")
    assert np.isfortran(eval(source(case.inputs()["X"])))


def test_a_dataset_keeps_its_target(draw):
    def goals(frame):
        return frame["goal"].sum()

    def table(rng, n):
        return {"frame": pd.DataFrame(rng.normal(size=(n, 3)), columns=["a", "goal", "b"])}

    cases = draw(goals, inputs=table, vary={"frame": Dataset("goal")})
    frames = {case.kind: case.inputs()["frame"] for case in cases}
    assert list(frames["one_column"]) == ["a", "goal"]
    assert frames["constant"].nunique().tolist() == [1, 12, 12, 12]
    assert frames["counting"]["id"].tolist() == list(range(12))
    assert frames["repeated_rows"].duplicated().sum() == 6
    assert frames["outlier"]["a"].max() > 10 * frames["outlier"]["b"].max()


def test_fixed_variations_come_last_and_ignore_the_seed(draw):
    first, second = ([c for c in draw(seed=seed)[:-1] if c.situation] for seed in (1, 2))
    assert [c.fixed for c in first] == sorted(c.fixed for c in first)
    assert [c.given for c in first if c.fixed] == [c.given for c in second if c.fixed] != []
    assert not {c.given for c in first if not c.fixed} & {c.given for c in second}


def test_no_variation_leaves_the_verdict_to_rounding(draw):
    def spread(X, y, w, k):
        return 1 / X[:, 0].std()  # huge and arbitrary for a constant column

    varied = [case for case in draw(spread) if case.situation]
    assert len(varied) > 40
    assert all(np.ptp(case.inputs()["X"][:, 0]) for case in varied)


def test_only_some_typical_cases_are_the_same_on_every_seed(draw):
    first, second = ({c.given: c.fixed for c in draw(seed=seed, vary=None)} for seed in (1, 2))
    assert first.keys() & second.keys() == {given for given, fixed in first.items() if fixed}
    assert list(first.values()).count(False) == 6


@pytest.mark.parametrize("seed", range(5))
def test_a_case_is_drawn_until_a_mistake_shows(course, seed):
    made = task(inputs=Cases(rows, 3, shows="labels_ignored"))(total)

    @made.mistake
    def labels_ignored(y, right):
        """You go wrong if all labels are 1."""
        return right + y.all()

    cases = draw_cases(course.find("7"), made, seed)
    assert [case.inputs()["y"].tolist() for case in cases] == [[1, 1, 1]] * 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"vary": {"x": Numbers()}}, "Did you mean X"),
        ({"vary": {"X": Numbers}}, "Write vary like"),
        ({"skip": ["zero"]}, "no variation 'zero'. It has: integers"),
        ({"only": ["zeros y"]}, "no variation 'zeros y'"),
        ({"inputs": Cases(rows, shows="typo")}, "no mistake typo"),
    ],
)
def test_an_authors_slip_is_named(draw, options, message):
    with pytest.raises(Fault, match=message):
        draw(**options)
