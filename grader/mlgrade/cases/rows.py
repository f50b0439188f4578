"""Cuts rows out of a case's inputs, and finds out which rows can go without asking the oracle."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from mlgrade.course.tasks import Inputs
from mlgrade.values import wire
from mlgrade.values.compare import Comparison
from mlgrade.values.kinds import example


def groups(samples: Sequence[Inputs]) -> dict[tuple[str, ...], int]:
    """Return the arrays whose rows go together, such as X and y, with the fewest that they have."""
    found: dict[tuple[int, ...], list[str]] = {}
    for name in samples[0]:
        arrays = [inputs[name] for inputs in samples]
        if all(isinstance(array, np.ndarray) and array.ndim for array in arrays):
            found.setdefault(tuple(map(len, arrays)), []).append(name)
    return {tuple(names): min(lengths) for lengths, names in found.items()}


def cut(inputs: Inputs, names: Iterable[str], rows: list[int]) -> Inputs:
    return inputs | {name: inputs[name][rows] for name in names}


def entries(answer: Any, rows: list[int]) -> Any:
    return answer[rows] if isinstance(answer, np.ndarray) else [answer[row] for row in rows]


def queries(
    oracle: Callable[[Inputs], Any], compare: Comparison, samples: Sequence[tuple[Inputs, Any]]
) -> list[str]:
    """Return the arrays whose rows the oracle answers one by one, given inputs and its answers."""

    def are_queries(names: Sequence[str], inputs: Inputs, right: Any) -> bool:
        count = len(inputs[names[0]])
        if not isinstance(right, np.ndarray | list) or len(right) != count:
            return False
        for rows in ([0], [count - 1], list(range(count))[::-2]):
            try:
                answer = oracle(wire.decode(wire.encode(cut(inputs, names, rows)), frames=True))
            except Exception:  # it was not written for such inputs
                return False
            if compare.mismatch(entries(right, rows), example(wire.decode(wire.encode(answer)))):
                return False
        return True

    for names in groups([inputs for inputs, _ in samples]):
        if all(are_queries(names, *sample) for sample in samples[-4:]):
            return list(names)
    return []
