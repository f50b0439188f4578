from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlgrade import Clustering, OneOf, Unordered, Wrong, matches, numbers

VECTOR, MATRIX = np.array([1.0, 2.0]), np.array([[1.0, 2.0], [1.0, 2.0]])
FRAME = pd.DataFrame({"a": [1.0, 2.0], "b": [3, 4]}, index=[7, 8])


@pytest.mark.parametrize(
    ("right", "answer"),
    [
        (1.0, np.float32(1)),
        (1.0, np.array(1)),
        (1e9, 1e9 + 900),
        (0.0, 9e-10),
        (VECTOR, (1, 2)),
        (VECTOR, pd.Series([1, 2], index=[9, 3])),
        (VECTOR, np.array([1, 2], dtype=object)),
        (MATRIX, [VECTOR, [1, 2]]),
        (MATRIX, pd.DataFrame(MATRIX)),
        (MATRIX, MATRIX.view(np.matrix)),
        (np.array([0, 1]), [False, True]),
        (np.array([], dtype=int), []),
        (np.array(["a", "bb"]), pd.Series(["a", "bb"])),
        ((1.0, 2.0), VECTOR),
        ({"x": {1: "a"}}, {"x": {np.int64(1): np.str_("a")}}),
        ([OneOf([1, 2]), 3], np.array([2, 3])),
        (Unordered([{"a": 1}, {"a": 2}]), [{"a": 2}, {"a": 1}]),
        (Unordered([1, 2]), {2, 1}),
        (Clustering([0, 0, 1]), ["b", "b", "a"]),
        (FRAME, FRAME.astype(float)),
    ],
)
def test_right(right, answer):
    assert matches(right, answer)


@pytest.mark.parametrize(
    ("right", "answer"),
    [
        (1.0, 1.000002),
        (0.0, 2e-9),
        (1.0, [1.0]),
        (1.0, "1.0"),
        (1.0, np.nan),
        (1e308, np.inf),
        (1.0, 1 + 1j),
        (0, None),
        (10**9, 10**9 + 1),
        (np.array([10**9]), [10**9 + 1]),
        (MATRIX, VECTOR),
        (np.array([1.0]), 1.0),
        (VECTOR, VECTOR[:, None]),
        (VECTOR, ["1", "2"]),
        (VECTOR, {1, 2}),
        (VECTOR, [1, [2]]),
        (VECTOR, [np.array([1]), np.array([2])]),
        (VECTOR, np.ma.array([1, 2], mask=[0, 1])),
        (np.array([], dtype=int), ""),
        (["a", "b"], "ab"),
        ({"a": 1}, {"a": 1, "b": 2}),
        (Unordered([1, 2]), [1, 1]),
        (Clustering([0, 0, 1]), [0, 0, 0]),
        (Clustering([0, 0, 1]), [0, 1, 2]),
        (FRAME, FRAME[["b", "a"]]),
        (FRAME, FRAME.reset_index(drop=True)),
        (FRAME, FRAME.to_numpy()),
    ],
)
def test_wrong(right, answer):
    assert not matches(right, answer)


def test_numbers_checks_kind_shape_and_finiteness():
    assert numbers([[1, 2]], (None, 2)).dtype == float
    for answer, words in [(None, "is None"), ([1], r"shape \(2,\)"), ([1, np.inf], "nan or inf")]:
        with pytest.raises(Wrong, match=words):
            numbers(answer, (2,))


@given(st.lists(st.tuples(st.sets(st.integers(0, 4), min_size=1), st.integers(0, 4)), max_size=5))
@settings(derandomize=True, max_examples=150, deadline=None)
def test_unordered_items_match_if_any_pairing_does(pairs):
    options, answer = [sorted(allowed) for allowed, _ in pairs], [item for _, item in pairs]
    possible = any(all(map(list.__contains__, options, order)) for order in permutations(answer))
    assert matches(Unordered(map(OneOf, options)), answer) == possible


def test_an_earlier_item_leaves_a_later_one_its_only_partner():
    assert matches(Unordered([OneOf([1, 2]), 1]), [1, 2])
    assert not matches(Unordered([OneOf([1, 2]), 1]), [2, 2])
