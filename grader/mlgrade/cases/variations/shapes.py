"""Variations along an axis: its length, its order, and entries that occur twice."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from mlgrade.cases.variations.variation import Variation, of_kind
from mlgrade.course.arguments import Fixed, Numbers, Probabilities
from mlgrade.course.tasks import Array, Inputs, Rng, assume


class _Use(NamedTuple):
    """Where an argument has an axis."""

    argument: str
    kind: Fixed
    dimension: int
    before: int  # entries that come first and belong to no place on the axis, as an intercept does


class _Axis:
    def __init__(self, name: str, uses: list[_Use]) -> None:
        self.name, self.uses = name, uses
        self.about = [use.argument for use in uses]
        self.owner = uses[0].argument
        self.entry = "column" if uses[0].dimension else "row"

    def length(self, inputs: Inputs) -> int:
        use = self.uses[0]
        return np.shape(inputs[use.argument])[use.dimension] - use.before

    def take(self, places: Array, inputs: Inputs) -> Inputs:
        taken = dict(inputs)
        for use in self.uses:
            kept = np.r_[np.arange(use.before), places + use.before]
            taken[use.argument] = np.take(taken[use.argument], kept, use.dimension)
        return taken

    def resize(self, length: int, rng: Rng, inputs: Inputs) -> Inputs:
        """Keep some entries, or add more that are like them but no copies."""
        old = self.length(inputs)
        kept = np.sort(rng.permutation(old)[:length])
        resized = self.take(np.r_[kept, rng.integers(old, size=length - len(kept))], inputs)
        for use in self.uses if length > old else ():
            values = resized[use.argument]
            if isinstance(use.kind, Numbers | Probabilities) and values.dtype.kind == "f":
                added = np.moveaxis(values, use.dimension, 0)[use.before + old :]
                factors = rng.integers(50, 100, added.shape) / 100
                added[...] = (added * factors).round(6)
        return resized

    def sort(self, by: str, step: int, rng: Rng, inputs: Inputs) -> Inputs:
        keys = np.reshape(inputs[by], (self.length(inputs), -1))[:, 0]
        return self.take(np.argsort(keys, kind="stable")[::step], inputs)

    def repeat(self, rng: Rng, inputs: Inputs) -> Inputs:
        places = np.arange(length := self.length(inputs))
        assume(length > 1)
        copies = max(length // 3, 1)
        places[-copies:] = rng.integers(max((length - copies) // 2, 1), size=copies)
        return self.take(places, inputs)


def variations(
    vary: Mapping[str, object], sample: Inputs, longest: Mapping[str, int]
) -> Iterator[Variation]:
    uses: dict[str, list[_Use]] = {}
    for argument, kind in of_kind(vary, Fixed).items():
        for dimension, word in enumerate(kind.axes.split()[: np.ndim(sample[argument])]):
            name, _, before = word.partition("+")
            uses.setdefault(name, []).append(_Use(argument, kind, dimension, int(before or 0)))
    axes = [_Axis(name, found) for name, found in uses.items()]
    for axis in axes:
        yield from _of_an_axis(axis, longest.get(axis.name))
    for first, second in combinations(axes, 2):
        yield from _of_two_axes(first, second)


def _of_an_axis(axis: _Axis, longest: int | None) -> Iterator[Variation]:
    name, about, owner, entry = axis.name, axis.about, axis.owner, axis.entry
    extra = " beside the first" * axis.uses[0].before
    lengths = [("one", f"a single {entry}", 1), ("two", f"two {entry}s", 2)]
    lengths += [("many", f"very many {entry}s", longest)] if longest else []
    for label, words, length in lengths:
        label = f"{label}_{name.removesuffix('s') if length == 1 else name}"
        yield Variation(label, about, f"{owner} has {words}{extra}", partial(axis.resize, length))
    yield Variation(f"repeated_{name}", about, f"{owner} has equal {entry}s", axis.repeat)
    for use in axis.uses:
        if use.dimension == use.before == 0 and type(use.kind) is not Fixed:
            for words, step in (("rising", 1), ("falling", -1)):
                words = f"{use.argument} is sorted in {words} order"
                yield Variation(
                    "sorted", [use.argument], words, partial(axis.sort, use.argument, step)
                )


def _of_two_axes(first: _Axis, second: _Axis) -> Iterator[Variation]:
    """Code that looks at a shape to tell one axis from another goes wrong on these."""

    def lengths(more: int, rng: Rng, inputs: Inputs) -> Inputs:
        length = min(max(min(first.length(inputs), second.length(inputs)), 3), 6)
        return second.resize(length + more, rng, first.resize(length, rng, inputs))

    about = list(dict.fromkeys(first.about + second.about))
    ours, theirs = (f"{axis.entry}s of {axis.owner}" for axis in (first, second))
    yield Variation("square", about, f"there are as many {theirs} as {ours}", partial(lengths, 0))
    yield Variation("wide", about, f"there are more {theirs} than {ours}", partial(lengths, 2))
    if any(use.before for use in second.uses):
        yield Variation(
            "square", about, f"the {ours} are one more than the {theirs}", partial(lengths, -1)
        )
