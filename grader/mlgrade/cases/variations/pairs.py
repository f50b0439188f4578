"""Two variations at once, where neither may show a fault without the other."""

from collections.abc import Iterator
from itertools import product

from mlgrade.cases.variations.variation import Variation, both


def variations(found: list[Variation]) -> Iterator[Variation]:
    # A guard on a setting, or a division by it, may show only beside extreme data.
    for name in dict.fromkeys(v.name for v in found if v.name.startswith("extreme_")):
        first, *others = (v for v in found if v.name == name)
        for setting, data in product([first, *others[-1:]], found):
            if data.with_settings:
                yield both(data, setting)
    # A share is really small only among many rows.
    for many, rare in product(found, found):
        if many.is_long and rare.is_rare and rare.about[0] in many.about:
            yield both(many, rare)
