"""An autograded course in classic machine learning, and the framework under it.

These are the public names. They load on first use, so that a command pays only for what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mlgrade.compare import Wrong as Wrong
    from mlgrade.compare import matches as matches
    from mlgrade.compare import numbers as numbers
    from mlgrade.student.notebook import check as check
    from mlgrade.tasks import Array as Array
    from mlgrade.tasks import Inputs as Inputs
    from mlgrade.tasks import Rng as Rng
    from mlgrade.tasks import assume as assume
    from mlgrade.tasks import lazy as lazy
    from mlgrade.tasks import sealed as sealed
    from mlgrade.tasks import task as task
    from mlgrade.values import Clustering as Clustering
    from mlgrade.values import OneOf as OneOf
    from mlgrade.values import Unordered as Unordered

__version__ = "0.1.0"

_HOMES = {
    "compare": ("Wrong", "matches", "numbers"),
    "student.notebook": ("check",),
    "tasks": ("Array", "Inputs", "Rng", "assume", "lazy", "sealed", "task"),
    "values": ("Clustering", "OneOf", "Unordered"),
}
__all__ = [name for names in _HOMES.values() for name in names]


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"mlgrade.{home}"), name)
    raise AttributeError(f"mlgrade has no {name!r}; its public names are {', '.join(__all__)}")
