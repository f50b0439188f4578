"""Variations of labels: what the classes are called, and how the rows are shared among them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, product
from typing import Any

import numpy as np

from mlgrade.cases.variations.variation import Variation, each, listed, of_kind
from mlgrade.course.arguments import Binary, Labels
from mlgrade.course.tasks import Array, Inputs, Rng

_LONG = "a name so long that two of them differ only at the very end:"

# With m classes the first m names are used, so what makes an alphabet awkward stands at its start.
ALPHABETS: list[tuple[str, str, Sequence[Any]]] = [
    ("strings", "strings", ("no", "not enough evidence to say so", "yes", "No", "maybe")),
    ("strings", "strings that look alike", ("a", "A", "a ", "ab", "b", "a,b")),
    ("strings", "strings that look like other values", ("9", "10", "", "nan", "None", "09")),
    ("strings", "numbers written as strings", ("9", "10", "100", "2")),
    ("label_gaps", "integers, some of them negative", (-1, 7, 0, -7, 30, 2)),
    ("strings", "long strings that begin alike", [f"{_LONG} {end}" for end in "abcdef"]),
    ("label_gaps", "negative integers", (-1, -2, -3, -4, -5)),
    ("label_gaps", "integers that start at 1", (1, 2, 3, 4, 5, 6)),
    ("label_gaps", "small integers of both signs", (-1, 1, 0, -2, 2)),
    ("label_gaps", "integers that sort differently as text", (2, 11, 1, 111, 12, 300)),
    ("label_gaps", "large integers", (2**53, 2**53 + 1, 1_000_001, 1_000_002, 3)),
]


def variations(vary: Mapping[str, object], sample: Inputs) -> Iterator[Variation]:
    names = list(of_kind(vary, Labels))
    for label, words, alphabet in ALPHABETS if names else ():
        words = f"the values of {listed(names)} are {words}"
        yield Variation(label, names, words, partial(_rename, names, alphabet))
    for name in names:
        yield each("one_class", [name], "all values of {} are the same", partial(_classes, 1))
        yield each("even_classes", [name], "{} has two values, equally often", partial(_classes, 2))
        yield each("many_classes", [name], "{} has many different values", partial(_classes, 13))
        yield each("many_classes", [name], "no value of {} repeats", partial(_classes, None))
        words = "all values of {} but one are the same"
        yield each("rare_class", [name], words, partial(_rare, 0, 1))._replace(is_rare=True)
        words = "{} has only the values 1 and 2"
        yield each("even_classes", [name], words, _one_and_two)._replace(fixed=True)
    binary = of_kind(vary, Binary)
    for name, kind in binary.items():
        yield from _binary(name, *kind.values)
    for first, second in combinations(binary, 2):
        yield from _binary_pair(first, second, binary[first].values)
    if binary:
        words = "the labels in {} are floats"
        yield each("float_labels", list(binary), words, lambda _, values: values.astype(float))


def _binary(name: str, low: int, high: int) -> Iterator[Variation]:
    for label, other in ((low, high), (high, low)):
        same = each("one_class", [name], f"{{}} is {label} in every row", partial(_all, label))
        yield same._replace(with_settings=True)
        words = f"{{}} is {label} in a single row"
        yield each("rare_class", [name], words, partial(_rare, other, label))._replace(is_rare=True)
    yield each(
        "rare_class", [name], f"{{}} is {high} in the first row only", partial(_first, low, high)
    )


def _binary_pair(first: str, second: str, values: tuple[int, int]) -> Iterator[Variation]:
    def constants(a: int, b: int, rng: Rng, inputs: Inputs) -> Inputs:
        return {first: _all(a, rng, inputs[first]), second: _all(b, rng, inputs[second])}

    def copy(flip: int, flip_once: int, rng: Rng, inputs: Inputs) -> Inputs:
        """The row that is set apart is one of the positive class."""
        labels = np.asarray(inputs[first])
        flips = np.full(labels.shape, flip)
        flips.flat[labels.argmax()] = flip_once
        return {second: np.where(flips, sum(values) - labels, labels)}

    pair = [first, second]
    for a, b in product(values, values):
        words = f"{first} is {a} and {second} is {b} in every row"
        yield Variation("one_class", pair, words, partial(constants, a, b))
    for label, verb, usual in (("equal", "agree", 0), ("opposite", "differ", 1)):
        words = f"{first} and {second} {verb} in every row"
        yield Variation(label, pair, words, partial(copy, usual, usual))
        but_one = partial(copy, usual, 1 - usual)
        yield Variation(label, pair, f"{words} but one", but_one, fixed=True, is_rare=True)


def renamed(rng: Rng, values: Array, alphabet: Sequence[Any]) -> Array:
    """Give the classes other names. The first row gets the first: too short to size an array by."""
    classes, codes = np.unique(values, return_inverse=True)
    more = range(1000, 1000 + len(classes))
    first, *others = [*alphabet, *map(type(alphabet[0]), more)][: len(classes)]
    names = rng.permutation(others).tolist()
    names.insert(codes.flat[0], first)
    return np.array(names)[codes].reshape(np.shape(values))


def _rename(names: list[str], alphabet: Sequence[Any], rng: Rng, inputs: Inputs) -> Inputs:
    """Equal values keep equal names, also across arguments."""
    parts = [np.asarray(inputs[name]) for name in names]
    joined = renamed(rng, np.concatenate([part.ravel() for part in parts]), alphabet)
    pieces = np.split(joined, np.cumsum([part.size for part in parts])[:-1])
    return {n: piece.reshape(p.shape) for n, piece, p in zip(names, pieces, parts, strict=True)}


def _classes(count: int | None, rng: Rng, values: Array) -> Array:
    return rng.permutation(values.size).reshape(values.shape) % (count or values.size)


def _one_and_two(rng: Rng, values: Array) -> Array:
    return _classes(2, rng, values) + 1


def _all(label: int, rng: Rng, values: Array) -> Array:
    return np.full(np.shape(values), label)


def _rare(common: int, rare: int, rng: Rng, values: Array) -> Array:
    return np.where(rng.permutation(values.size).reshape(values.shape), common, rare)


def _first(common: int, rare: int, rng: Rng, values: Array) -> Array:
    return np.where(np.arange(values.size).reshape(values.shape), common, rare)
