"""Numbers of a special form, on which code may take a shortcut or meet a coincidence."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import numpy as np

from mlgrade.cases.variations.variation import Edit, Variation, each, listed, of_kind, tidy, units
from mlgrade.course.arguments import Numbers, Scores
from mlgrade.course.tasks import Array, Inputs, Rng, assume

# Levels at which np.isclose, and then a 32-bit float, overlooks a gap of 9. Squares and means of
# four rows are still exact, so that no textbook formula loses digits.
_FAR = (2**20, 2**24)
_FEW = [(0, 1), (-1, 1), (-1, 0, 1), (-3, -2, -1), (0, 1, 2, 3)]


def variations(vary: Mapping[str, object], sample: Inputs) -> Iterator[Variation]:
    kinds = {name: kind for name, kind in of_kind(vary, Numbers).items() if not kind.positive}
    for names in units(kinds):
        first = names[0]
        for label, words, edit in _forms(kinds[first], np.ndim(sample[first])):
            yield each(label, [first], words, edit)
        for level in _FAR if any(kinds[name].far for name in names) else ():
            words = "the values of {} are huge whole numbers, close together"
            crowded = each("far_from_zero", names, words, partial(_crowded, level), exact=True)
            yield crowded._replace(size=4)
    for name in (name for name in kinds if np.ndim(sample[name])):
        yield each("zeros", [name], "every second value of {} is 0", _every_second_zero)
    for levels in _FEW if kinds else ():
        words = f"all values of {{}} are among {listed([*map(str, levels)])}"
        yield each("few_values", list(kinds), words, partial(_drawn_from, levels))._replace(tries=2)


def _forms(kind: Numbers, dimensions: int) -> Iterator[tuple[str, str, Edit]]:
    whole = "each column of {}" if dimensions == 2 else "{}"
    if dimensions:
        yield "scaled", f"{whole} adds up to 0", _centered
        yield "scaled", f"{whole} is nearly standardized", _standardized
        yield "scaled", "the values of {} lie between 0 and 1", _between_0_and_1
    if dimensions and kind.tiny <= 1e-6:
        yield "partly_tiny", "some values of {} are tiny, and the others are not", _partly_tiny
    if isinstance(kind, Scores):
        words = "some values of {} differ only in their last digits"
        yield "close_values", words, _nearly_repeated
    if dimensions == 2:
        yield "collinear", "a column of {} is a multiple of another", partial(_collinear, 0)
        yield "collinear", "two columns of {} are closely correlated", partial(_collinear, 3e-3)
        yield "orthogonal", "the columns of {} are uncorrelated, and equally spread", _orthogonal


def _drawn_from(levels: Sequence[float], rng: Rng, values: Array) -> Array:
    return rng.choice(levels, values.shape)


def _crowded(level: int, rng: Rng, values: Array) -> Array:
    return level + np.resize(rng.permutation([0.0, 1, 9, 8, 3]), values.shape)


def _every_second_zero(rng: Rng, values: Array) -> Array:
    values.flat[1::2] = 0
    return values


def _centered(rng: Rng, values: Array) -> Array:
    """The first value is 0, so that weights add up to 0 with their intercept and without."""
    values = values.round()
    values[0] *= len(values) < 3
    values[-1] -= values.sum(axis=0)
    return values


def _standardized(rng: Rng, values: Array) -> Array:
    assume(np.ptp(values, axis=0).all())
    return ((values - values.mean(axis=0)) / values.std(axis=0) * 1.0003 + 0.0003).round(6)


def _between_0_and_1(rng: Rng, values: Array) -> Array:
    return (0.1 + 0.8 * (values - values.min()) / (np.ptp(values) or 1)).round(4)


def _partly_tiny(rng: Rng, values: Array) -> Array:
    """The first is tiny too: an intercept that dwarfs the weights troubles textbook formulas."""
    is_tiny = np.arange(values.size).reshape(values.shape) % 3 < 2
    assume(not is_tiny.all())
    return tidy(values * np.where(is_tiny, 1e-9, 1))


def _nearly_repeated(rng: Rng, values: Array) -> Array:
    assume(len(values) > 2)
    values = values[rng.permutation(len(values)) % ((len(values) + 1) // 2)]
    return tidy(values * (1 + 1e-10 * rng.integers(-9, 10, values.shape)))


def _collinear(noise: float, rng: Rng, values: Array) -> Array:
    assume(values.shape[1] > 1)
    first = values[:, 0]
    last = -2 * (first + (noise * first.std() * rng.normal(size=len(first))).round(6))
    return tidy(np.column_stack([values[:, :-1], last]))


def _orthogonal(rng: Rng, values: Array) -> Array:
    """Each column has a 3 and a −3, in rows of its own."""
    rows, columns = values.shape
    assume(rows >= 2 * columns)
    return rng.permutation(3 * np.eye(rows, columns) - 3 * np.eye(rows, columns, -columns))
