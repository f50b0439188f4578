"""Cuts rows out of a case's inputs, and finds out which rows can go without asking the oracle."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from mlgrade.cases.case import Case
from mlgrade.course.tasks import Inputs, Task
from mlgrade.values import wire
from mlgrade.values.kinds import example

TRIED = 10  # of the smallest typical cases


def groups(cases: Sequence[Case]) -> dict[tuple[str, ...], int]:
    """Return the arrays whose rows go together, such as X and y, with the fewest that they have."""
    samples = [wire.decode(case.given) for case in cases]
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


def queries(task: Task, oracle: Callable[[Inputs], Any], typical: Sequence[Case]) -> list[str]:
    """Return the arrays whose rows the oracle answers one by one."""

    def are_queries(names: Sequence[str], case: Case) -> bool:
        count = len(case.inputs()[names[0]])
        if not isinstance(case.right, np.ndarray | list) or len(case.right) != count:
            return False
        for rows in ([0], [count - 1], list(range(count))[::-2]):
            try:
                answer = example(oracle(cut(case.inputs(), names, rows)))
            except Exception:  # it was not written for such inputs
                return False
            if task.comparison.mismatch(entries(case.right, rows), answer):
                return False
        return True

    samples = sorted(typical, key=lambda case: len(case.given))[:TRIED]
    for names in () if task.custom_comparison else groups(samples):
        if all(are_queries(names, case) for case in samples[::-2]):
            return list(names)
    return []
