"""Causes that leave the answer a simple function of the right one: a factor, a root, rounding."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from mlgrade.grading.attempts import Attempt
from mlgrade.grading.diagnosis.evidence import Cause, Evidence, broke_down, numeric, plain
from mlgrade.values.compare import Comparison, as_numbers
from mlgrade.values.kinds import example

FITTED_CASES = 3  # a constant that is read off one answer must recur on this many different ones
_EXACT = Comparison(1e-12, 0)
_AXES = ((0, "rows"), (1, "columns"))

_LOGARITHMS = {
    math.log(2): "the natural logarithm where base 2 is asked for",
    1 / math.log(2): "base 2 where the natural logarithm is asked for",
    math.log10(2): "base 10 where base 2 is asked for",
    math.log10(math.e): "base 10 where the natural logarithm is asked for",
}
# Name, what the answers are, the way back to the right ones, and what that tells.
_FUNCTIONS: list[tuple[str, str, Callable[[Any], Any], str]] = [
    (
        "wrong_sign",
        "right but for the sign",
        np.negative,
        "Look for a lost minus, or a difference taken the other way round.",
    ),
    (
        "squared",
        "the square of the right one",
        np.sqrt,
        "Look for a missing square root, or a square too many.",
    ),
    (
        "square_root",
        "the square root of the right one",
        np.square,
        "Look for a root too many, or a missing square.",
    ),
    ("complement", "1 minus the right one", lambda v: 1 - v, "Is it for the opposite case?"),
    ("reciprocal", "1 over the right one", lambda v: 1 / v, "Is a fraction upside down?"),
    ("left_as_logarithm", "the logarithm of the right one", np.exp, "Turn it back at the end."),
]
# Name, the factor for n rows, and what that tells.
_BY_SIZE: list[tuple[str, Callable[[Any], Any], str]] = [
    (
        "factor_n",
        lambda n: n,
        "{n} times the right one. Look for a sum in place of a mean, or a missing division.",
    ),
    (
        "divided_by_n",
        lambda n: 1 / n,
        "the right one divided by {n}. Look for a mean in place of a sum, or a division too many.",
    ),
    (
        "n_minus_one",
        lambda n: n / (n - 1),
        "that of dividing by n − 1 where n is asked for, n being {n}.",
    ),
    (
        "n_minus_one",
        lambda n: np.sqrt(n / (n - 1)),
        "that of dividing by n − 1 under the root, where n is asked for, n being {n}.",
    ),
    (
        "n_minus_one",
        lambda n: (n - 1) / n,
        "too small by the factor (n − 1)/n, n being {n}. Are n and n − 1 mixed up?",
    ),
    (
        "n_minus_one",
        lambda n: np.sqrt((n - 1) / n),
        "too small by the root of (n − 1)/n, n being {n}. Are n and n − 1 mixed up?",
    ),
    (
        "n_plus_one",
        lambda n: n / (n + 1),
        "that of dividing by n + 1 where n is asked for, n being {n}.",
    ),
    (
        "factor_root_n",
        np.sqrt,
        "too large by the root of {n}. Is a division under the root missing?",
    ),
    (
        "factor_root_n",
        lambda n: 1 / np.sqrt(n),
        "too small by the root of {n}. Look at what stands under the root.",
    ),
]


@dataclass(frozen=True)
class _Part:
    """The whole answer, or some entries of a tuple whose others are right."""

    evidence: Evidence
    entries: tuple[int, ...] | None

    def changed(self, value: Any, change: Callable[[Any], Any]) -> Any:
        if self.entries is None:
            return change(numeric(value))
        return tuple(change(numeric(v)) if i in self.entries else v for i, v in enumerate(value))

    def flat(self, value: Any) -> Any:
        parts = [value] if self.entries is None else [value[i] for i in self.entries]
        return np.concatenate([numeric(part).ravel() for part in parts])

    def fixed_by(self, repair: Callable[[Any], Any]) -> bool:
        return self.evidence.fixed_by(lambda a: self.changed(a.answer, repair))

    def modelled_by(self, model: Callable[[Any], Any]) -> bool:
        return self.evidence.modelled_by(lambda a: self.changed(example(a.case.right), model))

    def cause(self, name: str, finding: str, heading: str = "") -> Cause:
        single = self.entries is not None and len(self.entries) == 1
        subject = (
            f"Entry {self.entries[0]} of your answer" if self.entries and single else "Your answer"
        )
        return Cause(name, f"{subject} is {finding}", heading)


def miscalculated(evidence: Evidence) -> Iterator[Cause]:
    right = evidence.wrong[0].case.right
    choices: list[tuple[int, ...] | None] = [None]
    if isinstance(right, tuple):
        choices = [*((i,) for i in range(len(right))), tuple(range(len(right)))]
    for entries in choices:
        part = _Part(evidence, entries)
        for theories in (_functions, _sizes, _digits, _constants):
            yield from theories(part)


def _functions(part: _Part) -> Iterator[Cause]:
    for name, finding, repair, advice in _FUNCTIONS:
        if part.fixed_by(repair):
            yield part.cause(name, f"{finding}. {advice}")
    if part.modelled_by(np.abs):
        yield part.cause(
            "sign_dropped", "the size of the right one. Here the sign carries meaning."
        )
    if part.modelled_by(lambda v: np.maximum(v, 0)):
        yield part.cause("clipped", "the right one, cut off at 0. It may well be negative.")


def _sizes(part: _Part) -> Iterator[Cause]:
    evidence = part.evidence
    for argument, (axis, unit) in product(evidence.task.script.names(), _AXES):
        size = partial(_size, argument, axis)
        # With one size throughout, a factor of n cannot be told from a constant.
        if evidence.always(size) and len(set(map(size, evidence.wrong))) > 1:
            for name, factor, finding in _BY_SIZE:
                if evidence.always(partial(_scaled, part, size, factor)):
                    yield part.cause(name, finding.format(n=f"the number of {unit} of {argument}"))


def _size(argument: str, axis: int, attempt: Attempt) -> int:
    return np.shape(attempt.inputs[argument])[axis]


def _scaled(
    part: _Part, size: Callable[[Attempt], int], factor: Callable[[Any], Any], attempt: Attempt
) -> bool:
    scale = factor(np.float64(size(attempt)))
    if not np.isfinite(scale) or scale == 0:  # n − 1 of a single row
        return bool(scale == 0) or broke_down(attempt) or attempt.is_right
    predicted = part.changed(example(attempt.case.right), lambda v: v * scale)
    return part.evidence.task.comparison.mismatch(plain(predicted), attempt.answer) is None


def _digits(part: _Part) -> Iterator[Cause]:
    def rounded(decimals: int, attempt: Attempt) -> bool:
        """Which way a half goes depends on the last bit, so test the grid and the distance."""
        answer, right = part.flat(attempt.answer), part.flat(example(attempt.case.right))
        slack = 0.5001 * 10.0**-decimals + 1e-9 * np.abs(right)
        on_grid = _EXACT.mismatch(answer.round(decimals), answer) is None
        return answer.shape == right.shape and on_grid and (np.abs(answer - right) <= slack).all()

    def truncated(attempt: Attempt) -> bool:
        answer, right = part.flat(attempt.answer), part.flat(example(attempt.case.right))
        if attempt.is_right or answer.shape != right.shape:
            return attempt.is_right
        lost = np.abs(answer - right) <= 1 + 1e-9
        return (lost & (answer % 1 == 0) & ((answer <= right + 1e-9) | (right < 0))).all()

    evidence = part.evidence
    if not evidence.always(partial(_only_part_is_wrong, part)):
        return
    # An answer of 0 or 1 is whole for many reasons; a larger one that is just short is not.
    telling = not evidence.always(lambda a: a.is_right or np.abs(part.flat(a.answer)).max() <= 1)
    for decimals in range(0 if telling else 1, 10):
        if evidence.always(partial(rounded, decimals)):
            if decimals and evidence.always(lambda a: a.is_right or rounded(0, a)):
                break
            yield part.cause(
                "rounded",
                f"the right one, rounded to {decimals} decimals. Round only to display a result: "
                "whatever is computed from it inherits the error.",
                "The answer is rounded",
            )
    if telling and evidence.always(truncated) and any(map(_has_fraction, evidence.wrong)):
        yield Cause(
            "truncated",
            "Where your answer is wrong, it is the right one with its fraction cut off. Floor "
            "division does that, and so does storing floats in an array of integers, such as a "
            "copy of an integer argument.",
        )


def _has_fraction(attempt: Attempt) -> bool:
    right = example(attempt.case.right)
    arrays = map(as_numbers, right if isinstance(right, tuple) else [right])
    return any(
        array is not None and array.dtype.kind == "f" and (array % 1).any() for array in arrays
    )


def _only_part_is_wrong(part: _Part, attempt: Attempt) -> bool:
    if part.entries is None:
        return numeric(attempt.answer).shape == numeric(example(attempt.case.right)).shape
    pairs = enumerate(zip(attempt.case.right, attempt.answer, strict=True))
    compare = part.evidence.task.comparison
    return all(
        i in part.entries or compare.mismatch(right, plain(found)) is None
        for i, (right, found) in pairs
    )


def _constants(part: _Part) -> Iterator[Cause]:
    pairs = {}  # from each wrong answer: its largest right value, and what stands there instead

    def collect(attempt: Attempt) -> bool:
        right, answer = part.flat(example(attempt.case.right)), part.flat(attempt.answer)
        if not attempt.is_right:
            largest = np.abs(right).argmax()
            pairs[float(right[largest])] = float(answer[largest])
        return True

    if not part.evidence.always(collect) or len(pairs) < FITTED_CASES:
        return
    right, answer = min(pairs.items(), key=lambda pair: abs(math.log(abs(pair[0]) or 1e-300)))
    factor, offset = answer / right, answer - right
    if factor and part.fixed_by(lambda v: v / factor):
        for ratio, finding in _LOGARITHMS.items():
            if math.isclose(factor, ratio, rel_tol=1e-5):
                yield part.cause("logarithm_base", f"what you get with {finding}.")
        advice = {100: "It should not be in percent.", 0.01: "It should be in percent."}.get(
            round(factor, 6), "Look for a constant that is missing, doubled or misplaced."
        )
        yield part.cause(
            "constant_factor",
            f"{factor:.6g} times the right one. {advice}",
            "Off by a constant factor",
        )
    if part.fixed_by(lambda v: v - offset):
        finding = f"too {'large' if offset > 0 else 'small'} by {abs(offset):.6g}."
        if math.isclose(abs(offset), 1):
            advice = "Look at a starting value, or at a count: indices start at 0."
            yield part.cause("off_by_one", f"{finding} {advice}", "Off by one")
        yield part.cause(
            "constant_offset",
            f"{finding} Look for a term too many or too few.",
            "Off by a constant",
        )
