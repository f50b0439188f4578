"""Variations of numbers: their dtype, sign and scale, and values that repeat."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from mlgrade.cases.variations.variation import Variation, each, listed, of_kind, some, tidy, units
from mlgrade.course.arguments import Fixed, Numbers, Probabilities, Scores
from mlgrade.course.tasks import Array, Inputs, Rng, assume

FAR = 1000.1  # much farther, and textbook formulas such as E[x²] − E[x]² lose too many digits

_SMALL = {1.1e-4: "small", 1e-7: "tiny"}
_LARGE = {1.1e4: "large"}


def variations(vary: Mapping[str, object], sample: Inputs) -> Iterator[Variation]:
    kinds = of_kind(vary, Numbers)
    groups = units(kinds)
    yield from _dtypes(kinds, groups)
    for names in groups:
        yield from _of_a_unit(names, kinds, sample)
    if len(groups) > 1:
        tiny, huge = max(k.tiny for k in kinds.values()), min(k.huge for k in kinds.values())
        yield from _scales(list(kinds), max(tiny, 1e-6), min(huge, 1e6), steps=False)
    for name, kind in kinds.items():
        yield from _of_an_argument(name, kind, np.ndim(sample[name]))
    yield from _copies(of_kind(vary, Fixed), sample)
    for name in of_kind(vary, Scores):
        for level, gap in ((0, 1e-20), (0.5, 1e-12), (1e9, 1), (1e17, 1e6)):
            words = f"the values of {{}} differ, but all lie very close to {level:g}"
            yield each("close_values", [name], words, partial(_crowded, level, gap), exact=True)
    for name in of_kind(vary, Probabilities):
        yield from _probabilities(name)


def _dtypes(kinds: Mapping[str, Numbers], groups: list[list[str]]) -> Iterator[Variation]:
    def change(whole: list[str], rng: Rng, inputs: Inputs) -> Inputs:
        changed = {}
        for names in groups:
            size = np.abs(_joined(inputs, names)).max()
            for name in names:
                # Rounding must not flatten values that are small.
                values = np.multiply(inputs[name], np.ceil(4 / size) if size else 1)
                if name in whole:
                    values = np.ceil(values) if kinds[name].positive else values.round()
                    changed[name] = values.astype(int)
                else:
                    fractions = rng.choice([0.25, 0.5, 0.75], values.shape)
                    changed[name] = tidy(values + fractions * (values % 1 == 0))
        return changed

    names = list(kinds)
    mixes = [names, *([name] for name in names)] if len(names) > 1 else [names]
    mixes += [[name for name in names if name != other] for other in names if len(names) > 2]
    for whole in filter(None, mixes):
        words = f"the values of {listed(whole)} are integers"
        if others := [name for name in names if name not in whole]:
            words += f", and those of {listed(others)} are not"
        yield Variation("integers", whole, words, partial(change, whole))


def _of_a_unit(
    names: list[str], kinds: Mapping[str, Numbers], sample: Inputs
) -> Iterator[Variation]:
    def negative(rng: Rng, inputs: Inputs) -> Inputs:
        top = np.ceil(_joined(inputs, names).max()) + 1
        return {name: tidy(np.subtract(inputs[name], top)) for name in names}

    tiny, huge = max(kinds[n].tiny for n in names), min(kinds[n].huge for n in names)
    yield from _scales(names, tiny, huge, steps=True)
    if all(np.ndim(sample[name]) == 2 for name in names):
        for size, factor in (("smaller", max(tiny, 1e-13)), ("larger", min(huge, 1e6))):
            words = f"one column of {{}} is far {size} than the others"
            if factor != 1:
                yield each("mixed_scales", names, words, partial(_scaled_column, factor))
        yield each("fractions", names, "each row of {} is positive and adds up to 1", _shares)
    if huge >= 1000:
        words = "the values of {} are large and close together"
        yield each("far_from_zero", names, words, lambda _, values: tidy(values + FAR))
    if not any(kinds[name].positive for name in names):
        yield Variation("negative", names, f"all values of {listed(names)} are negative", negative)
        yield each("negative", names, "some values of {} are negative", _some_negative)
    for first, second in combinations(names, 2):
        if np.ndim(sample[first]) and np.ndim(sample[second]):
            yield from _of_a_pair(first, second, kinds[first].axes == kinds[second].axes)


def _scales(names: list[str], tiny: float, huge: float, steps: bool) -> Iterator[Variation]:
    """A moderate factor shows a rounded result; an extreme one, a tolerance or an epsilon."""
    ends = ("tiny", tiny, _SMALL, "extremely small"), ("huge", huge, _LARGE, "huge")
    for name, limit, words, extreme in ends:
        milder = [f for f in words if abs(np.log(f)) < abs(np.log(limit)) - 1]
        sizes = dict(zip([*milder, limit], [*words.values(), extreme], strict=False))
        for factor in [*milder * steps, limit] if limit != 1 else []:
            situation = f"the values of {{}} are {sizes[factor]}"
            scaled = each(name, names, situation, partial(_scaled, factor))
            yield scaled._replace(with_settings=steps and factor == limit)


def _of_a_pair(first: str, second: str, same_axes: bool) -> Iterator[Variation]:
    def copy_some(gap: float, rng: Rng, inputs: Inputs) -> Inputs:
        source, target = np.array(inputs[first], float), np.array(inputs[second], float)
        if source.ndim > target.ndim:
            return {second: tidy(rng.choice(source) + gap)}
        rows = np.flatnonzero(some(rng, len(target)))
        target[rows] = (source[rows % len(source)] if source.ndim == target.ndim else source) + gap
        return {second: tidy(target)}

    def copy_all(gap: float, rng: Rng, inputs: Inputs) -> Inputs:
        signs = rng.choice([-1, 1], np.shape(inputs[first]))
        return {second: tidy(inputs[first] + gap * signs)}

    for name, verb, gap in (("equal", "equal", 0), ("nearly_equal", "nearly equal", 6e-5)):
        pair = [first, second]
        words = f"{first} and {second} are {verb}"
        if not (gap and same_axes):
            yield Variation(name, pair, f"parts of {words}", partial(copy_some, gap))
        if same_axes:
            yield Variation(name, pair, words, partial(copy_all, gap))


def _copies(kinds: Mapping[str, Fixed], sample: Inputs) -> Iterator[Variation]:
    """Let the new rows be the training rows themselves, where nothing else has their length."""
    uses = Counter(word for kind in kinds.values() for word in kind.axes.split()[:1])
    tables = [name for name in of_kind(kinds, Numbers) if np.ndim(sample[name]) == 2]
    for first, second in combinations(tables, 2):
        (_, *columns), (rows, *others) = (kinds[name].axes.split() for name in (first, second))
        if columns == others and uses[rows] == 1:
            pair, words = [first, second], f"{second} equals {first}"
            yield Variation("equal", pair, words, partial(_copy, first, second, 1), tries=2)
            words = f"{second} is {first} in reverse order"
            yield Variation("reversed", pair, words, partial(_copy, first, second, -1), fixed=True)


def _copy(first: str, second: str, step: int, rng: Rng, inputs: Inputs) -> Inputs:
    return {second: inputs[first][::step]}


def _of_an_argument(name: str, kind: Numbers, dimensions: int) -> Iterator[Variation]:
    def put(words: str, label: str, part: str, level: float | None) -> Variation:
        return each(label, [name], words, partial(_filled, part, level))

    if not kind.positive:
        if dimensions:
            yield put("some values of {} are 0", "zeros", "some", 0)._replace(with_settings=True)
        if dimensions == 1:
            yield put("the first value of {} is 0", "zeros", "first", 0)
        if dimensions == 2:
            yield put("a row of {} is all 0", "zeros", "row", 0)
            yield put("a column of {} is all 0", "zeros", "column", 0)
        yield put("{} is all 0" if dimensions else "{} is 0", "zeros", "all", 0)
    if dimensions == 2:
        yield put("a column of {} is constant", "constant", "column", None)
        yield put("the first column of {} is 1 in every row", "constant", "first column", 1)
    if dimensions:
        yield put("all values of {} are the same", "constant", "all", None)
        yield each("repeated_values", [name], "values of {} repeat", _few_values)
        yield each("repeated_values", [name], "all but one row of {} are the same", _all_but_one)
        if kind.huge >= 1000:
            yield each("outlier", [name], "one value of {} lies far from the others", _outlier)


def _probabilities(name: str) -> Iterator[Variation]:
    for level, words in ((1e-12, "0"), (1 - 1e-12, "1"), (0.5 + 1e-9, "0.5")):
        words = "some values of {} are very close to " + words
        yield each("near_limits", [name], words, partial(_filled, "some", level))
    yield each("near_limits", [name], "all values of {} are small", partial(_scaled, 1e-7))
    yield each("zero_or_one", [name], "some values of {} are 0", partial(_filled, "some", 0))
    yield each("zero_or_one", [name], "some values of {} are 1", partial(_filled, "some", 1))
    words = "the values of {} are the integers 0 and 1"
    whole = each("zero_or_one", [name], words, lambda _, values: values.round().astype(int))
    yield whole._replace(with_settings=True)
    yield each("repeated_values", [name], "values of {} repeat", _few_values)
    yield each("constant", [name], "all values of {} are 0.5", partial(_filled, "all", 0.5))


def _joined(inputs: Inputs, names: list[str]) -> Array:
    return np.concatenate([np.ravel(inputs[name]) for name in names])


def _scaled(factor: float, rng: Rng, values: Array) -> Array:
    return tidy(values * factor)


def _scaled_column(factor: float, rng: Rng, values: Array) -> Array:
    assume(values.shape[1] > 1)
    return tidy(values * np.r_[factor, np.ones(values.shape[1] - 1)])


def _shares(rng: Rng, values: Array) -> Array:
    """Values that look as if they were scaled already, or were probabilities."""
    sizes = np.abs(values) + 1
    return tidy(sizes / sizes.sum(axis=1, keepdims=True))


def _crowded(level: float, gap: float, rng: Rng, values: Array) -> Array:
    return level + gap * np.unique(values, return_inverse=True)[1].reshape(values.shape) / 4


def _some_negative(rng: Rng, values: Array) -> Array:
    return np.abs(values) * np.where(some(rng, values.size), -1, 1).reshape(values.shape)


def _filled(part: str, level: float | None, rng: Rng, values: Array) -> Array:
    values = values.astype(float)
    places: dict[str, Callable[[], Any]] = {
        "all": lambda: ...,
        "some": lambda: some(rng, values.size).reshape(values.shape),
        "first": lambda: 0,
        "row": lambda: rng.integers(len(values)),
        "column": lambda: np.s_[:, rng.integers(values.shape[1])],
        "first column": lambda: np.s_[:, 0],
    }
    values[places[part]()] = _inexact(len(values)) if level is None else level
    return values


def _inexact(count: int) -> float:
    """Return a value that differs from the mean of its copies, so that their deviation is not 0."""
    for level in np.arange(1, 100) / 10:
        copies = np.full(count, level)
        if level not in (copies.mean(), copies.cumsum()[-1] / count):
            return level
    return 0.1


def _few_values(rng: Rng, values: Array) -> Array:
    levels = rng.permutation(np.unique(values))[: 2 + values.size // 8]
    return rng.permutation(np.resize(levels, values.size)).reshape(values.shape)


def _all_but_one(rng: Rng, values: Array) -> Array:
    assume(len(values) > 2 and np.all(values[0] != values[1]))
    return values[(np.arange(len(values)) == rng.integers(1, len(values) - 1)).astype(int)]


def _outlier(rng: Rng, values: Array) -> Array:
    values.flat[rng.integers(values.size)] = np.ceil(np.abs(values).max()) * 300
    return values
