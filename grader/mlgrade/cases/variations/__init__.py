"""The edge cases that every task shares. Each is a change to a typical case."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from mlgrade.cases.variations import labels, numbers, pairs, patterns, shapes, tables
from mlgrade.cases.variations.variation import Variation
from mlgrade.course.arguments import Parameter
from mlgrade.course.tasks import Inputs, Rng, Task, author_error, call_by_name
from mlgrade.errors import suggestion


def variations(task: Task, sample: Inputs) -> list[Variation]:
    """Return what applies to a task, given one of its typical cases."""
    vary = task.plan.vary
    for name in vary.keys() - sample.keys():
        advice = f"vary has {name}, which its generator does not return.{suggestion(name, sample)}"
        raise author_error(task.oracle, advice)
    found = [
        *numbers.variations(vary, sample),
        *labels.variations(vary, sample),
        *(v._replace(by_hand=False) for v in shapes.variations(task, sample)),
        *_fixed(patterns.variations(vary, sample)),
        *_fixed(tables.variations(vary)),
    ]
    if task.plan.only:
        found = _named(task, found, task.plan.only)
    found += _parameters(task)
    skipped = _named(task, found, task.plan.skip)
    found = [variation for variation in found if variation not in skipped]
    return [*found, *pairs.variations(found)]


def _fixed(found: Iterable[Variation]) -> Iterator[Variation]:
    return (variation._replace(fixed=True) for variation in found)


def _named(task: Task, found: list[Variation], rules: Sequence[str]) -> list[Variation]:
    """The rule "zeros" means all of that name, and "zeros X" those of them that change X."""

    def means(rule: str, variation: Variation) -> bool:
        name, *arguments = rule.split()
        return variation.name == name and bool(not arguments or {*arguments} & {*variation.about})

    for rule in rules:
        if not any(means(rule, variation) for variation in found):
            names = ", ".join(dict.fromkeys(variation.name for variation in found))
            raise author_error(task.oracle, f"There is no variation {rule!r}. It has: {names}.")
    return [variation for variation in found if any(means(rule, variation) for rule in rules)]


def _parameters(task: Task) -> Iterator[Variation]:
    for name, kind in task.plan.vary.items():
        for words, value in kind.extremes.items() if isinstance(kind, Parameter) else ():
            change = partial(_set, name, value)
            yield Variation(f"extreme_{name}", [name], f"{name} is {words}", change)


def _set(name: str, value: Any, rng: Rng, inputs: Inputs) -> Inputs:
    return {name: call_by_name(value, inputs) if callable(value) else value}
