"""What an author says about a task's arguments, so that mlgrade can vary them.

Arguments share an axis by naming it: with `Numbers("rows columns")`, `Labels("rows")` and
`Numbers("columns+1")`, a case with a single row or column keeps X, y and w in step. Axes beyond
an argument's own are ignored, so the default fits a matrix, a vector and a single number.
"""

from dataclasses import KW_ONLY, dataclass
from typing import Any


@dataclass(frozen=True)
class Fixed:
    """An array whose values are never varied. It only follows its axes."""

    axes: str = "rows columns"


@dataclass(frozen=True)
class Numbers(Fixed):
    """Real numbers. Arguments of one `unit` are scaled and shifted together."""

    _: KW_ONLY
    unit: str = ""
    tiny: float = 1e-6  # the smallest factor to scale them by
    huge: float = 1e6
    positive: bool = False
    far: bool = False  # also try whole numbers that lie close together, millions from zero


@dataclass(frozen=True)
class Scores(Numbers):
    """Numbers of which only the order counts, so that the least difference does."""


@dataclass(frozen=True)
class Probabilities(Fixed):
    """Numbers from 0 to 1."""


@dataclass(frozen=True)
class Labels(Fixed):
    """Classes or categories: any integers or strings."""


@dataclass(frozen=True)
class Binary(Fixed):
    """Labels with two given values, the negative class first."""

    _: KW_ONLY
    values: tuple[int, int] = (0, 1)


@dataclass(frozen=True)
class Dataset:
    """A DataFrame of numbers. All its columns but the `target` are features."""

    target: str = ""


class Parameter:
    """A setting, with its extreme values.

    A value given by keyword is a function of the inputs, and the keyword describes it:
    `Parameter(1, the_number_of_rows=lambda X: len(X))`.
    """

    def __init__(self, *values: Any, **derived: Any) -> None:
        self.extremes = {repr(value): value for value in values}
        self.extremes |= {name.replace("_", " "): value for name, value in derived.items()}
