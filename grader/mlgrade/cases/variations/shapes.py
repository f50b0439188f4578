"""Variations along an axis: its length, its order, and entries that occur twice."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from mlgrade.cases.variations.variation import Variation, each, of_kind
from mlgrade.course.arguments import Fixed, Numbers, Probabilities
from mlgrade.course.tasks import Array, Inputs, Rng, Task, assume

BY_COLUMNS = "by_columns"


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


def variations(task: Task, sample: Inputs) -> Iterator[Variation]:
    uses: dict[str, list[_Use]] = {}
    kinds = of_kind(task.plan.vary, Fixed)
    for argument, kind in kinds.items():
        for dimension, word in enumerate(kind.axes.split()[: np.ndim(sample[argument])]):
            name, _, before = word.partition("+")
            uses.setdefault(name, []).append(_Use(argument, kind, dimension, int(before or 0)))
    axes = [_Axis(name, found) for name, found in uses.items()]
    for axis in axes:
        yield from _of_an_axis(axis, task.plan.longest.get(axis.name))
    for first, second in combinations(axes, 2):
        yield from _of_two_axes(first, second)
    for argument in (name for name in kinds if name in task.script.names()):
        values = np.asarray(sample[argument])
        if values.ndim == 2 and values.dtype.kind in "if":
            words = "{} is stored column by column, as a transposed array is"
            yield each(BY_COLUMNS, [argument], words, _by_columns)._replace(fixed=True)
        if values.ndim == 1 and values.dtype.kind == "i" and type(kinds[argument]) is Fixed:
            for axis in (axis for axis in axes if argument in axis.about):
                yield from _missing_values(axis, argument)


def _of_an_axis(axis: _Axis, longest: int | None) -> Iterator[Variation]:
    name, about, owner, entry = axis.name, axis.about, axis.owner, axis.entry
    extra = " beside the first" * axis.uses[0].before
    words = f"{owner} has a single {entry}{extra}"
    yield Variation(f"one_{name.removesuffix('s')}", about, words, partial(axis.resize, 1), tries=3)
    words = f"{owner} has two {entry}s{extra}"
    yield Variation(f"two_{name}", about, words, partial(axis.resize, 2))
    if longest:
        words = f"{owner} has very many {entry}s{extra}"
        yield Variation(f"many_{name}", about, words, partial(axis.resize, longest), is_long=True)
    yield Variation(f"repeated_{name}", about, f"{owner} has equal {entry}s", axis.repeat, tries=1)
    for use in axis.uses:
        if use.dimension == use.before == 0 and type(use.kind) is not Fixed:
            for words, step in (("rising", 1), ("falling", -1)):
                words = f"{use.argument} is sorted in {words} order"
                yield Variation(
                    "sorted", [use.argument], words, partial(axis.sort, use.argument, step)
                )


def _missing_values(axis: _Axis, argument: str) -> Iterator[Variation]:
    """Numbers of classes or of clusters cannot be changed, but their rows can be left out."""

    def keep(test: Callable[[Array], Array], rng: Rng, inputs: Inputs) -> Inputs:
        kept = test(np.asarray(inputs[argument]))
        assume(kept.any() and not kept.all())
        return axis.take(np.flatnonzero(kept), inputs)

    for words, test in [
        ("lacks its lowest value", lambda values: values > values.min()),
        ("lacks its highest value", lambda values: values < values.max()),
        ("holds only its lowest value", lambda values: values == values.min()),
    ]:
        words = f"{argument} {words}"
        yield Variation("missing_values", axis.about, words, partial(keep, test), fixed=True)


def _by_columns(rng: Rng, values: Array) -> Array:
    return np.asfortranarray(values)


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
