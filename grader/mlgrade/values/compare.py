"""Whether an answer is the right one. Shapes must match: nothing is broadcast."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlgrade.values import wire
from mlgrade.values.kinds import Choice, Clustering, Frame, OneOf, Opaque, Unordered
from mlgrade.values.text import brief

RTOL, ATOL = 1e-6, 1e-9
_WHOLE = 0.25  # however large a whole number is, its neighbour is another label, count or index
_NUMBER = (int, float, np.number, np.bool_)


class Wrong(Exception):
    """Raised by a judge, with a sentence that tells the student what is wrong with the answer."""


def matches(right: Any, answer: Any, *, rtol: float = RTOL, atol: float = ATOL) -> bool:
    """Tell whether `answer` is `right`, by the rules that apply to a task without a judge."""
    plain_right, plain_answer = (wire.decode(wire.encode(value)) for value in (right, answer))
    return Comparison(rtol, atol).mismatch(plain_right, plain_answer) is None


def numbers(answer: Any, shape: tuple[int | None, ...], what: str = "Your answer") -> NDArray[Any]:
    """Return an answer as finite floats of this shape (None: any length), or raise `Wrong`."""
    array = as_numbers(answer)
    if array is None:
        wanted = "an array of numbers" if shape else "a number"
        raise Wrong(f"{what} should be {wanted}, but it is {describe(answer)}.")
    if array.ndim != len(shape) or any(
        length not in (None, found) for length, found in zip(shape, array.shape, strict=True)
    ):
        wanted = f"have shape {shape}".replace("None", "any") if shape else "be a single number"
        raise Wrong(f"{what} should {wanted}, but it is {describe(answer)}.")
    if not np.isfinite(array).all():
        raise Wrong(f"{what} holds nan or inf.")
    return array.astype(float)


def as_numbers(value: Any) -> NDArray[Any] | None:
    """Return the value as a numeric array, if it is one in any form."""
    if isinstance(value, Frame):
        value = value.rows()
    try:
        array = np.asarray(value, dtype=None if isinstance(value, np.ndarray) else object)
        if array.dtype == object and all(isinstance(cell, _NUMBER) for cell in array.flat):
            array = np.array(array.tolist())
    except (ValueError, RuntimeError):  # ragged, or with too many axes
        return None
    return array if array.dtype.kind in "biuf" else None


def has_gap(value: Any) -> bool:
    """Tell whether there is nan or inf in it."""
    if (array := as_numbers(value)) is not None:
        return not np.isfinite(array).all()
    return isinstance(value, list | tuple) and any(map(has_gap, value))


def describe(value: Any) -> str:
    match value:
        case None:
            return "None"
        case str():
            return "a string"
        case int() | float():
            return "a single number"
        case np.ndarray():
            return f"an array of shape {value.shape}"
        case Frame():
            return f"a DataFrame of shape {(len(value.index), len(value.columns))}"
        case Opaque():
            return f"an object of type {value.kind}"
        case list() | tuple() if (array := as_numbers(value)) is not None and array.ndim > 1:
            return f"a nested {type(value).__name__} of shape {array.shape}"
        case list() | tuple() | set():
            return f"a {type(value).__name__} of length {len(value)}"
    return f"a {type(value).__name__}"


@dataclass(frozen=True)
class Mismatch:
    """How an answer differs from the right one. The sentence is only made when it is shown."""

    right: Any
    found: Any
    at: tuple[Any, ...]
    wanted: str = ""  # the kind of thing expected, when the answer is of another kind
    aspect: str = ""  # what `right` and `found` are of the answer, when not its value

    def __str__(self) -> str:
        where = "".join(f"[{brief(step)}]" for step in self.at)
        subject = f"Entry {where} of your answer" if where else "Your answer"
        if self.wanted:
            return f"{subject} should be {self.wanted}, but it is {describe(self.found)}."
        if self.aspect:
            return f"{subject} has the {self.aspect} {brief(self.found)}, not {brief(self.right)}."
        return f"{subject} is {brief(self.found)}, not {brief(self.right)}."


@dataclass(frozen=True)
class Comparison:
    """Compares decoded values: see `wire.decode`."""

    rtol: float = RTOL
    atol: float = ATOL

    def mismatch(self, right: Any, found: Any, at: tuple[Any, ...] = ()) -> Mismatch | None:
        """Return the first difference, or None if `found` is right."""
        match right:
            case int() | float():
                if not isinstance(found, int | float):
                    return Mismatch(right, found, at, wanted="a single number")
                same = self._close(right, found)
            case np.ndarray() if right.dtype.kind in "biuf":
                return self._array(right, found, at)
            case np.ndarray() | list() | tuple():
                return self._sequence(right, found, at)
            case dict():
                return self._mapping(right, found, at)
            case Frame():
                return self._table(right, found, at)
            case OneOf():
                same = any(self.mismatch(option, found) is None for option in right.items)
            case Unordered() | set():
                same = self._same_items(
                    right.items if isinstance(right, Unordered) else right, found
                )
            case Clustering():
                same = _same_partition(right.items, _items(found))
            case _:
                same = type(found) is type(right) and found == right
        return None if same else Mismatch(right, found, at)

    def _close(self, right: float, found: float) -> bool:
        if not math.isfinite(right):
            return found == right or (math.isnan(right) and math.isnan(found))
        slack = max(self.rtol * abs(right), self.atol)
        return abs(found - right) <= (min(slack, _WHOLE) if isinstance(right, int) else slack)

    def _array(self, right: NDArray[Any], found: Any, at: tuple[Any, ...]) -> Mismatch | None:
        array = as_numbers(found)
        if array is None or array.shape != right.shape:
            if array is not None and array.shape == right.shape[:1] == (0,):
                return None  # an empty list cannot show its other axes
            return Mismatch(right, found, at, wanted=f"numbers in the shape {right.shape}")
        with np.errstate(all="ignore"):
            wanted, given = right.astype(float), array.astype(float)
            slack = np.maximum(self.rtol * np.abs(wanted), self.atol)
            if right.dtype.kind != "f":
                slack = np.minimum(slack, _WHOLE)
            close = np.abs(given - wanted) <= slack
        if not (finite := np.isfinite(wanted)).all():
            close = np.where(finite, close, (given == wanted) | np.isnan(given) & np.isnan(wanted))
        if close.all():
            return None
        first = tuple(np.argwhere(~close)[0].tolist())
        return Mismatch(right[first], array[first], at + first)

    def _sequence(self, right: Any, found: Any, at: tuple[Any, ...]) -> Mismatch | None:
        wanted, given = _items(right) or [], _items(found)
        if given is None or len(given) != len(wanted):
            return Mismatch(right, found, at, wanted=f"a sequence of length {len(wanted)}")
        return self._first(zip(range(len(wanted)), wanted, given, strict=True), at)

    def _mapping(self, right: dict[Any, Any], found: Any, at: tuple[Any, ...]) -> Mismatch | None:
        if not isinstance(found, dict):
            return Mismatch(right, found, at, wanted="a dict")
        if found.keys() != right.keys():
            return Mismatch(list(right), list(found), at, aspect="keys")
        return self._first(((key, right[key], found[key]) for key in right), at)

    def _table(self, right: Frame, found: Any, at: tuple[Any, ...]) -> Mismatch | None:
        if not isinstance(found, Frame):
            return Mismatch(right, found, at, wanted="a DataFrame")
        if found.columns != right.columns:
            return Mismatch(right.columns, found.columns, at, aspect="columns")
        if found.index != right.index:
            return Mismatch(right.index, found.index, at, aspect="index")
        return self._first(zip(right.columns, right.data, found.data, strict=True), at)

    def _first(self, parts: Any, at: tuple[Any, ...]) -> Mismatch | None:
        for step, right, found in parts:
            if mismatch := self.mismatch(right, found, (*at, step)):
                return mismatch
        return None

    def _same_items(self, right: Any, found: Any) -> bool:
        """Pair each item with a partner of its own, moving earlier pairs where that makes room."""
        left = list(found) if isinstance(found, set) else _items(found)
        if left is None or len(left) != len(right):
            return False
        items, free = list(right), dict.fromkeys(range(len(left)))
        holders: dict[int, int] = {}  # for each place in `left`, the item that it is paired with
        for number in range(len(items)):
            paths: list[tuple[int, dict[int, int]]] = [(number, {})]
            taken = dict(holders)
            for item, moves in paths:
                fits = (place for place in free if not self.mismatch(items[item], left[place]))
                if (twin := next(fits, None)) is not None:
                    holders |= moves | {twin: item}
                    del free[twin]
                    break
                for place in [p for p in taken if not self.mismatch(items[item], left[p])]:
                    paths.append((taken.pop(place), moves | {place: item}))
            else:
                return False
        return True


class Overlap(Comparison):
    """Compares two oracles' values: they match if some answer is allowed by both."""

    def mismatch(self, right: Any, found: Any, at: tuple[Any, ...] = ()) -> Mismatch | None:
        if isinstance(found, OneOf):
            is_allowed = any(not self.mismatch(right, option) for option in found.items)
            return None if is_allowed else Mismatch(right, found, at)
        if isinstance(found, Choice):
            found = found.items
        if isinstance(right, np.ndarray) and isinstance(found, list):
            right = right.tolist()
        return super().mismatch(right, found, at)


def _items(value: Any) -> list[Any] | None:
    match value:
        case np.ndarray():
            return value.tolist()
        case list() | tuple():
            return list(value)
        case Frame():
            return value.rows()
    return None


def _same_partition(right: list[Any], found: list[Any] | None) -> bool:
    if found is None or len(found) != len(right):
        return False
    if not all(isinstance(label, int | float | str) and label == label for label in found):
        return False
    return len(set(right)) == len(set(found)) == len(set(zip(right, found, strict=True)))
