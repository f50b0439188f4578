"""One change to a typical case, and the words for it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from mlgrade.course.arguments import Numbers
from mlgrade.course.tasks import Array, Inputs, Rng

Kind = TypeVar("Kind")
Edit = Callable[[Rng, Array], Any]


class Variation(NamedTuple):
    name: str  # shared by the variations of one kind
    about: Sequence[str]  # the arguments that it changes
    situation: str  # completes "when ..."
    change: Callable[[Rng, Inputs], Inputs]  # returns the inputs that differ
    exact: bool = False  # its values are meant to the last digit, however much depends on that
    by_hand: bool = True  # it is worth a second case, small enough to work by hand
    with_settings: bool = False  # it is worth trying beside each setting's extremes
    fixed: bool = False  # it is drawn alike on every seed
    tries: int = 0  # further fixed draws, where it is luck whether one of them shows a fault
    size: int = 0  # of the case to change, in place of the task's
    is_long: bool = False  # it makes an axis as long as allowed
    is_rare: bool = False  # it sets a single row apart


def each(name: str, about: Sequence[str], words: str, edit: Edit, exact: bool = False) -> Variation:
    """Make the same edit to some arguments. `words` has {} for their names."""

    def change(rng: Rng, inputs: Inputs) -> Inputs:
        return {argument: edit(rng, np.array(inputs[argument])) for argument in about}

    return Variation(name, about, words.format(listed(about)), change, exact)


def both(first: Variation, second: Variation) -> Variation:
    def change(rng: Rng, inputs: Inputs) -> Inputs:
        changed = first.change(rng, inputs)
        return changed | second.change(rng, inputs | changed)

    words = f"{first.situation}, and {second.situation}"
    about = [*first.about, *second.about]
    return Variation(first.name, about, words, change, first.exact, by_hand=False, fixed=True)


def of_kind(vary: Mapping[str, object], kind: type[Kind]) -> dict[str, Kind]:
    return {name: value for name, value in vary.items() if isinstance(value, kind)}


def units(kinds: Mapping[str, Numbers]) -> list[list[str]]:
    """Group the names of the arguments that are scaled and shifted together."""
    groups: dict[str, list[str]] = {}
    for name, kind in kinds.items():
        groups.setdefault(kind.unit, []).append(name)
    return list(groups.values())


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def some(rng: Rng, length: int) -> Array:
    """Mark about half of some places: at least one, and not all if there are several."""
    return rng.permutation(length) < max(length // 2, 1)


def tidy(values: Array) -> Array:
    """Drop the digits that arithmetic adds, as in 0.30000000000000004."""
    return np.reshape([float(f"{value:.13g}") for value in np.ravel(values)], np.shape(values))
