"""Ranks pairs of submissions by how unlikely it is that they agree by chance.

Each task is weighed apart. A classmate's code is evidence when it holds much of yours and few
others come as close, and more so when nobody else has the same lines. So the standard answer
counts for nothing, however exactly two students share it.

Students copy a file at a time. So the evidence of one exercise's tasks is added and then squared:
agreement on all of one exercise outranks as much that is scattered over several.
"""

from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

SHORT = 12  # fingerprints; a one-line formula has fewer
COMMON = 1 / 2  # of the class: what more students share is no evidence
_ALONE = 1 / 4  # the weight of code that nobody else has: a copier adds such code to hide a copy
_LEVELS = 50  # steps in which likeness is measured
_NEAREST = 10  # classmates kept for each student
_ROWS = 256  # students compared with the class at once, to bound the memory


@dataclass(frozen=True)
class Pair:
    first: str
    second: str
    evidence: float


def rare(students: int, size: int) -> bool:
    """Whether so few of a class share a thing that it points to them."""
    return 2 <= students <= min(max(3, size / 100), COMMON * size + 1)


class Ranking:
    """Takes each submission's fingerprints and wrong outputs, task by task."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._code: dict[tuple[str, str], dict[int, array[int]]] = defaultdict(dict)
        self._wrong: dict[tuple[str, str, str], list[int]] = defaultdict(list)

    def add(
        self,
        who: str,
        task: tuple[str, str],
        code: Collection[int],
        outputs: str,
        wording: Collection[int] = (),
    ) -> None:
        """`task` is an exercise and a task's name; `outputs` is a hash of wrong answers, or ""."""
        number = self._numbers.setdefault(who, len(self._numbers))
        if len(code) >= SHORT:
            self._code[task][number] = array("q", {*code, *wording})
        if outputs:
            self._wrong[*task, outputs].append(number)

    def pairs(self, most: int) -> list[Pair]:
        names = list(self._numbers)
        totals: dict[tuple[int, int], float] = defaultdict(float)
        for student, evidence in enumerate(self._evidence()):
            for other in np.argsort(-evidence, kind="stable")[:_NEAREST].tolist():
                if evidence[other] > 0:
                    totals[min(student, other), max(student, other)] += float(evidence[other]) / 2
        ranked = sorted(totals, key=lambda pair: -totals[pair])[:most]
        return [Pair(names[a], names[b], totals[a, b] ** 0.5) for a, b in ranked]

    def telling(self, task: tuple[str, str], code: Collection[int]) -> set[int]:
        """Return those of an answer's fingerprints that can be evidence."""
        is_weighed = len(code) >= SHORT and task in self._tasks
        return set(code) - self._tasks[task].common if is_weighed else set()

    def sharing(self, task: tuple[str, str], outputs: str) -> int:
        """Return how many give these wrong outputs, or 0 if that is no evidence."""
        students = len(self._wrong.get((*task, outputs), ()))
        return students if rare(students, len(self._numbers)) else 0

    @cached_property
    def _tasks(self) -> dict[tuple[str, str], "_Task"]:
        return {task: _Task(code, len(self._numbers)) for task, code in self._code.items()}

    def _evidence(self) -> Iterator[np.ndarray]:
        """Yield, for each student, the evidence that each classmate shares their work."""
        size = len(self._numbers)
        behaviour = self._behaviour(size)
        task_counts = Counter(exercise for exercise, _ in self._tasks)
        for start in range(0, size, _ROWS):
            rows = slice(start, start + _ROWS)
            evidence = np.zeros((min(_ROWS, size - start), size))
            for exercise, outputs in sorted(behaviour.items()):
                tasks = (task for (of, _), task in self._tasks.items() if of == exercise)
                total = outputs[rows].toarray() + sum(t.evidence(rows) for t in tasks)
                evidence += total**2 / max(1, task_counts[exercise])
            np.fill_diagonal(evidence[:, rows], 0)
            yield from evidence

    def _behaviour(self, size: int) -> dict[str, sparse.csr_array]:
        """Return, by exercise, the evidence from wrong outputs that few others give."""
        keys = [*self._code, *self._wrong]
        shared = {exercise: sparse.dok_array((size, size)) for exercise in {k[0] for k in keys}}
        for (exercise, _, _), students in self._wrong.items():
            if rare(len(students), size):
                shared[exercise][np.ix_(students, students)] += np.log(size / (len(students) - 1))
        return {exercise: matrix.tocsr() for exercise, matrix in shared.items()}


class _Task:
    def __init__(self, code: dict[int, "array[int]"], size: int) -> None:
        students = np.repeat(list(code), [len(found) for found in code.values()])
        keys, columns, counts = np.unique(
            np.concatenate(list(code.values())), return_inverse=True, return_counts=True
        )
        ones = np.ones(len(students), np.float32)
        has = sparse.csr_array((ones, (students, columns)), shape=(size, len(counts)))
        weights = np.log(np.maximum(1, (COMMON * size + 1) / np.maximum(1, counts - 1)))
        weights[counts == 1] *= _ALONE
        self.common = set(keys[weights == 0].tolist())
        self.weighted = (has * weights.astype(np.float32)).tocsr()
        self.weighted.eliminate_zeros()
        self.rare = has[:, np.flatnonzero([rare(count, size) for count in counts.tolist()])]
        self.has, self.totals = has.T.tocsr(), self.weighted.sum(axis=1)

    def evidence(self, rows: slice) -> np.ndarray:
        totals = self.totals[rows, None]
        shared = (self.weighted[rows] @ self.has).toarray()
        levels = np.rint(shared * (_LEVELS / np.maximum(totals, 1e-9))).astype(np.intp)
        counts = np.array([np.bincount(row, minlength=_LEVELS + 1) for row in levels])
        as_close = counts[:, ::-1].cumsum(axis=1)[:, ::-1] - 1  # classmates, without oneself
        surprise = np.log(np.maximum(1, (COMMON * levels.shape[1] + 1) / np.maximum(1, as_close)))
        likeness = np.minimum(1, np.linspace(0, 2, _LEVELS + 1))  # half survives any disguise
        by_level = surprise * likeness * np.minimum(1, totals / 10)
        evidence = np.take_along_axis(by_level, levels, axis=1)
        # One long passage that nobody else has is enough by itself.
        theirs = (self.rare[rows] @ self.rare.T).tocoo()
        evidence[theirs.coords] *= 1 + np.log(np.maximum(1, theirs.data / (2 * SHORT)))
        return evidence
