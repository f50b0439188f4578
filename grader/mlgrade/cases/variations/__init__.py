"""The edge cases that every task shares. Each is a change to a typical case."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

from mlgrade.cases.variations import labels, numbers, shapes
from mlgrade.cases.variations.variation import Variation, both
from mlgrade.course.arguments import Parameter
from mlgrade.course.tasks import Inputs, Rng, Task, author_error, call_by_name
from mlgrade.errors import suggestion


def variations(task: Task, sample: Inputs) -> list[Variation]:
    """Return what applies to a task, given one of its typical cases."""
    for name in task.plan.vary.keys() - sample.keys():
        advice = f"vary has {name}, which its generator does not return.{suggestion(name, sample)}"
        raise author_error(task.oracle, advice)
    found = [
        *numbers.variations(task.plan.vary, sample),
        *labels.variations(task.plan.vary, sample),
        *(
            v._replace(by_hand=False)
            for v in shapes.variations(task.plan.vary, sample, task.plan.longest)
        ),
        *_parameters(task),
    ]
    # "zeros" skips all of that name, and "zeros X" those of them that change X.
    for rule in task.plan.skip:
        name, *arguments = rule.split()
        kept = [
            v for v in found if v.name != name or (arguments and set(arguments).isdisjoint(v.about))
        ]
        if len(kept) == len(found):
            names = ", ".join(dict.fromkeys(v.name for v in found))
            raise author_error(task.oracle, f"There is no {rule!r} to skip. It has: {names}.")
        found = kept
    return [*found, *_pairs(found)]


def _pairs(found: list[Variation]) -> Iterator[Variation]:
    """A guard on a setting, or a division by it, may show only beside extreme data."""
    for name in dict.fromkeys(v.name for v in found if v.name.startswith("extreme_")):
        first, *others = (v for v in found if v.name == name)
        for setting, data in product([first, *others[-1:]], found):
            if data.with_settings:
                yield both(data, setting)


def _parameters(task: Task) -> Iterator[Variation]:
    for name, kind in task.plan.vary.items():
        for words, value in kind.extremes.items() if isinstance(kind, Parameter) else ():
            change = partial(_set, name, value)
            yield Variation(f"extreme_{name}", [name], f"{name} is {words}", change)


def _set(name: str, value: Any, rng: Rng, inputs: Inputs) -> Inputs:
    return {name: call_by_name(value, inputs) if callable(value) else value}
