"""An autograded course in classic machine learning, and the framework under it.

These are the public names. They load on first use, so that a command pays only for what it needs.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from mlgrade.course.arguments import Binary as Binary
    from mlgrade.course.arguments import Dataset as Dataset
    from mlgrade.course.arguments import Fixed as Fixed
    from mlgrade.course.arguments import Labels as Labels
    from mlgrade.course.arguments import Numbers as Numbers
    from mlgrade.course.arguments import Parameter as Parameter
    from mlgrade.course.arguments import Probabilities as Probabilities
    from mlgrade.course.arguments import Scores as Scores
    from mlgrade.course.tasks import Array as Array
    from mlgrade.course.tasks import Cases as Cases
    from mlgrade.course.tasks import Inputs as Inputs
    from mlgrade.course.tasks import Rng as Rng
    from mlgrade.course.tasks import Task as Task
    from mlgrade.course.tasks import assume as assume
    from mlgrade.course.tasks import lazy as lazy
    from mlgrade.course.tasks import sealed as sealed
    from mlgrade.course.tasks import sealed_mistake as sealed_mistake
    from mlgrade.course.tasks import task as task
    from mlgrade.student.notebook import check as check
    from mlgrade.student.notebook import demo as demo
    from mlgrade.values.compare import Wrong as Wrong
    from mlgrade.values.compare import matches as matches
    from mlgrade.values.compare import numbers as numbers
    from mlgrade.values.kinds import Clustering as Clustering
    from mlgrade.values.kinds import OneOf as OneOf
    from mlgrade.values.kinds import Unordered as Unordered

__version__ = "0.1.0"

_HOMES = {
    "values.compare": ("Wrong", "matches", "numbers"),
    "course.arguments": (
        "Binary",
        "Dataset",
        "Fixed",
        "Labels",
        "Numbers",
        "Parameter",
        "Probabilities",
        "Scores",
    ),
    "student.notebook": ("check", "demo"),
    "course.tasks": (
        "Array",
        "Cases",
        "Inputs",
        "Rng",
        "Task",
        "assume",
        "lazy",
        "sealed",
        "sealed_mistake",
        "task",
    ),
    "values.kinds": ("Clustering", "OneOf", "Unordered"),
}
__all__ = [name for names in _HOMES.values() for name in names]


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"mlgrade.{home}"), name)
    raise AttributeError(f"mlgrade has no {name!r}; its public names are {', '.join(__all__)}")
