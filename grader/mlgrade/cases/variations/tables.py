"""Variations of a DataFrame: columns and rows that code may be tempted to clean away."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

import numpy as np

from mlgrade.cases.variations.variation import Variation, of_kind
from mlgrade.course.arguments import Dataset
from mlgrade.course.tasks import Inputs, Rng


def variations(vary: Mapping[str, object]) -> Iterator[Variation]:
    for name, kind in of_kind(vary, Dataset).items():
        for label, words, edit in [
            ("constant", f"a column of {name} is constant", _constant),
            ("counting", f"a column of {name} is named id, and counts the rows", _counting),
            ("outlier", f"one value of {name} lies far from the others", _outlier),
            ("one_column", f"{name} has a single feature", _one_column),
            ("repeated_rows", f"many rows of {name} are equal", _repeated_rows),
        ]:
            yield Variation(label, [name], words, partial(_change, name, kind.target, edit))


def _change(name: str, target: str, edit: Any, rng: Rng, inputs: Inputs) -> Inputs:
    frame = inputs[name].copy()
    return {name: edit(rng, frame, [column for column in frame if column != target])}


def _constant(rng: Rng, frame: Any, features: list[str]) -> Any:
    frame.insert(0, "year", 1)
    return frame


def _counting(rng: Rng, frame: Any, features: list[str]) -> Any:
    frame.insert(0, "id", np.arange(len(frame)))
    return frame


def _outlier(rng: Rng, frame: Any, features: list[str]) -> Any:
    values = frame[features[0]].to_numpy(copy=True)
    values[rng.integers(len(values))] += 30 * np.ptp(values)
    return frame.assign(**{features[0]: values})


def _one_column(rng: Rng, frame: Any, features: list[str]) -> Any:
    return frame.drop(columns=features[1:])


def _repeated_rows(rng: Rng, frame: Any, features: list[str]) -> Any:
    rows = np.arange(len(frame))
    rows[::2] = rng.choice(rows[1:6:2], len(rows[::2]))
    return frame.iloc[rows].set_axis(frame.index)
