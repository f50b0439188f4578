"""Causes in the form of an answer: the right values, wrongly packed, ordered or left unreturned."""

from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any

import numpy as np

from mlgrade.grading.attempts import Attempt
from mlgrade.grading.diagnosis.evidence import Cause, Evidence, numeric
from mlgrade.values.kinds import Frame, Opaque, example


def nothing_returned(evidence: Evidence) -> Iterator[Cause]:
    if any(attempt.reply.raised for attempt in evidence.wrong):
        return
    answers = [attempt.answer for attempt in evidence.wrong]
    if all(answer is None for answer in answers):
        where = "On some inputs your" if evidence.right else "Your"
        printed = any(attempt.reply.printed for attempt in evidence.wrong)
        yield Cause(
            "missing_return",
            f"{where} function returns None. That happens when it ends without reaching a return, "
            "returns a variable that is still None, or returns the result of a method that works "
            "in place, such as sort()."
            + (" Printing a value shows it, but does not hand it back." if printed else ""),
            "The function returns None",
        )
    kinds = {answer.kind if isinstance(answer, Opaque) else "" for answer in answers}
    if kinds <= {"function", "method", "builtin_function_or_method"}:
        yield Cause(
            "not_called",
            "You return a function, not its result. A call needs its parentheses, also when "
            "nothing stands between them.",
        )
    if kinds <= {"generator", "map", "filter", "zip"}:
        yield Cause(
            "lazy_result",
            "You return an iterator, which has not computed anything yet and can be read only "
            "once. Collect its items first.",
        )


def misarranged(evidence: Evidence) -> Iterator[Cause]:
    yield from _swapped_outputs(evidence)
    for name, message, repair in _REPAIRS:
        if evidence.fixed_by(repair):
            yield Cause(name, message)
    for name, message, model in _MODELS:
        if evidence.modelled_by(model):
            yield Cause(name, message)


def wrong_axis(evidence: Evidence) -> Iterator[Cause]:
    """The answer has an entry per row where it should have one per column, or the reverse."""
    for name in evidence.task.script.names():

        def exchanged(attempt: Attempt, name: str = name) -> bool:
            rows, columns = np.shape(attempt.inputs[name])
            wanted = tuple({rows: columns, columns: rows}[n] for n in _right(attempt).shape)
            return bool(wanted) and wanted == _array(attempt.answer).shape

        if evidence.always(exchanged) and any(map(_misshapen, evidence.wrong)):
            yield Cause(
                "wrong_axis",
                f"Your answer has the shape that comes from working along the other axis of "
                f"{name}: rows are treated as columns. Axis 0 runs down the rows, axis 1 across.",
            )


def _swapped_outputs(evidence: Evidence) -> Iterator[Cause]:
    right = evidence.wrong[0].case.right
    for first, second in combinations(range(len(right)) if isinstance(right, tuple) else (), 2):
        order = [{first: second, second: first}.get(i, i) for i in range(len(right))]
        if evidence.fixed_by(lambda a, order=order: tuple(a.answer[i] for i in order)):  # type: ignore[misc]
            yield Cause(
                "swapped_outputs",
                f"Your results are right, but entries {first} and {second} have changed places. "
                "A caller takes them in the order that the docstring gives.",
            )


def _array(value: Any) -> Any:
    if isinstance(value, Frame):
        value = value.rows()
    if isinstance(value, dict | set | Opaque | None):
        raise TypeError("not an array")
    return value if isinstance(value, np.ndarray) else np.array(value, dtype=object)


def _right(attempt: Attempt) -> Any:
    return _array(example(attempt.case.right))


def _misshapen(attempt: Attempt) -> bool:
    return _right(attempt).shape != _array(attempt.answer).shape


def _reshaped(attempt: Attempt, axes: int) -> Any:
    """Give the answer the right shape, if it has more axes (1) or fewer (-1) than it should."""
    answer, right = _array(attempt.answer), _right(attempt)
    if np.sign(answer.ndim - right.ndim) == -axes:
        raise ValueError("the other way round")
    return answer.reshape(right.shape)


def _from_text(attempt: Attempt) -> Any:
    answer = _array(attempt.answer)
    return answer if attempt.is_right else np.array(answer.tolist(), dtype=str).astype(float)


def _first_letters(attempt: Attempt) -> Any:
    if attempt.is_right:
        return attempt.answer
    right, answer = _right(attempt), _array(attempt.answer)
    if not all(isinstance(label, str) for label in right.flat):
        raise TypeError("not text")
    return right.astype(f"U{max(map(len, answer.flat))}")


def _sorted(attempt: Attempt) -> Any:
    right = _right(attempt)
    if right.ndim != 1:
        raise ValueError("not a vector")
    return np.sort(right)


Theory = tuple[str, str, Callable[[Attempt], Any]]

_REPAIRS: list[Theory] = [
    (
        "transposed",
        "Your answer is right, but transposed: its rows should be its columns.",
        lambda a: _array(a.answer).T,
    ),
    (
        "extra_axis",
        "Your values are right, but they are wrapped in one axis too many, such as a column in "
        "place of a vector. NumPy would broadcast that silently into a wrong result later.",
        lambda a: _reshaped(a, 1),
    ),
    (
        "missing_axis",
        "Your values are right, but an axis is missing: they have been flattened or squeezed. "
        "The shape must be the one stated, also for a single row or column.",
        lambda a: _reshaped(a, -1),
    ),
    (
        "reversed_order",
        "Your entries are right, but in reverse order.",
        lambda a: _array(a.answer)[::-1],
    ),
    (
        "reversed_columns",
        "Your columns are right, but in reverse order.",
        lambda a: _array(a.answer)[:, ::-1],
    ),
    (
        "not_averaged",
        "You return the separate terms. They are right, but their mean is still to be taken.",
        lambda a: numeric(a.answer).mean(),
    ),
    (
        "not_summed",
        "You return the separate terms. They are right, but they are still to be added up.",
        lambda a: numeric(a.answer).sum(),
    ),
    (
        "numbers_as_text",
        "Your values are right, but they have become strings, and '1' is not 1. That happens in "
        "formatting, and in an array that also holds text.",
        _from_text,
    ),
]

_MODELS: list[Theory] = [
    (
        "last_entry_missing",
        "Your answer stops one entry early; the rest is right. The end of a range or a slice is "
        "not included in it.",
        lambda a: _right(a)[:-1],
    ),
    (
        "first_entry_missing",
        "Your answer lacks its first entry; the rest is right.",
        lambda a: _right(a)[1:],
    ),
    (
        "first_entry_only",
        "You return only the first entry. A return inside a loop ends the function in the first "
        "round.",
        lambda a: _right(a)[0] if _array(a.answer).ndim < _right(a).ndim else _right(a)[:1],
    ),
    (
        "sorted_result",
        "Your entries are right, but in sorted order, and not where they belong.",
        _sorted,
    ),
    (
        "collapsed_to_mean",
        "You return one number, the mean of the entries that were asked for. Without an axis, "
        "NumPy reduces over everything.",
        lambda a: numeric(_right(a)).mean(),
    ),
    (
        "collapsed_to_sum",
        "You return one number, the sum of the entries that were asked for. Without an axis, "
        "NumPy reduces over everything.",
        lambda a: numeric(_right(a)).sum(),
    ),
    (
        "text_cut_short",
        "Your labels are cut short. A NumPy array of strings has a fixed width, set when it is "
        "made, and silently cuts longer ones that are put into it.",
        _first_letters,
    ),
]
