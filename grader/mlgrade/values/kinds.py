"""Plain values beyond Python's and NumPy's: what oracles may return, and what answers become."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np


class Choice:
    """An oracle's way to say that more than one answer is right."""

    def __init__(self, items: Iterable[Any]) -> None:
        self.items = items.tolist() if isinstance(items, np.ndarray) else list(items)


class OneOf(Choice):
    """Any one of these is right. It may stand inside a list, a tuple or a dict."""


class Unordered(Choice):
    """These items, in any order."""


class Clustering(Choice):
    """These cluster labels, under any numbering."""


@dataclass(frozen=True)
class Frame:
    """A DataFrame's content, so that comparing two does not import pandas."""

    columns: list[Any]
    index: list[Any]
    data: list[Any]  # one vector per column

    def rows(self) -> list[list[Any]]:
        return [list(row) for row in zip(*(column.tolist() for column in self.data), strict=True)]

    def frame(self) -> Any:
        import pandas as pd

        plain_index = self.index == list(range(len(self.index)))
        index = pd.RangeIndex(len(self.index)) if plain_index else self.index
        frame = pd.DataFrame(dict(enumerate(self.data)), index=index)
        frame.columns = self.columns
        return frame


@dataclass(frozen=True)
class Opaque:
    """Stands for an object that is not plain data. It is never right."""

    kind: str


def example(right: Any) -> Any:
    """Return one answer that `right` allows."""
    match right:
        case OneOf():
            return example(right.items[0])
        case Choice():
            return example(right.items)
        case list():
            return [example(item) for item in right]
        case tuple():
            return tuple(example(item) for item in right)
        case dict():
            return {key: example(item) for key, item in right.items()}
    return right
