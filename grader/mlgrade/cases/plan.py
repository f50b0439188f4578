"""Which cases a task has, in the order in which they run: typical ones, and then edge cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle

from mlgrade.cases.variations import variations
from mlgrade.cases.variations.variation import Variation
from mlgrade.course.tasks import Cases, Inputs, Task


@dataclass(frozen=True)
class Recipe:
    """How to draw one case."""

    source: Cases
    size: int
    shows: str = ""  # a mistake that must be wrong on it
    situation: str = ""
    kind: str = ""
    fixed: bool = False
    variation: Variation | None = None

    @property
    def label(self) -> str:
        """What its random numbers follow from. Tasks that share a generator share its cases."""
        return f"{self.source.label} {self.size} {self.shows} {self.situation}"


def typical(task: Task) -> list[Recipe]:
    """Return them small ones first. All are drawn fixed, and every other size from the seed too.

    Code that is wrong on few ordinary inputs would meet one on some seeds only. The fixed cases
    decide between none and most of the points, so that the seed does not.
    """
    recipes = [_recipes(source, task.plan.sizes) for source in task.plan.inputs]
    seeded = [r for some in recipes for r in (some if some[0].source.sizes else some[::2])]
    fixed = [replace(recipe, fixed=True) for some in recipes for recipe in some]
    return sorted([*seeded, *fixed], key=_size)


def edges(task: Task, sample: Inputs) -> list[Recipe]:
    """Return the author's edge cases and the variations, small ones first and fixed ones last."""
    recipes = [*own_edges(task), *_varied(task, sample)]
    return sorted(recipes, key=lambda recipe: (recipe.fixed, recipe.size))


def own_edges(task: Task) -> list[Recipe]:
    return [
        replace(recipe, situation=source.situation, kind=source.name)
        for source in task.plan.edges
        for recipe in _recipes(source, task.plan.edge_sizes)
    ]


def _recipes(source: Cases, sizes: Sequence[int]) -> list[Recipe]:
    return [
        Recipe(source, n, shows) for n in source.sizes or sizes for shows in source.shows or [""]
    ]


def _varied(task: Task, sample: Inputs) -> Iterator[Recipe]:
    """Of each kind, draw one variation at the first size, and all of them at the others."""
    kinds: dict[tuple[str, bool], list[Variation]] = {}
    for variation in variations(task, sample):
        kinds.setdefault((variation.name, variation.fixed), []).append(variation)
    sources = [source for source in task.plan.inputs if not source.sizes] or task.plan.inputs[:1]
    small, *larger = task.plan.vary_sizes
    for (_, fixed), alike in kinds.items():
        draws = [(n, variation) for n in larger or [small] for variation in alike]
        draws += [(small, alike[0])] if larger and alike[0].by_hand and not fixed else []
        turns = zip(cycle(draws), cycle(sources), range(max(len(draws), len(sources))))
        for (n, variation), source, _ in turns:
            yield _changed(source, n, variation, fixed)
        tries = [variation for variation in alike for _ in range(variation.tries if larger else 0)]
        for variation, n, source in zip(tries, cycle([small, *larger]), cycle(sources)):
            yield _changed(source, n, variation, fixed=True)


def _changed(source: Cases, size: int, variation: Variation, fixed: bool) -> Recipe:
    shows, size = source.shows[0] if source.shows else "", variation.size or size
    return Recipe(source, size, shows, variation.situation, variation.name, fixed, variation)


def _size(recipe: Recipe) -> int:
    return recipe.size
