"""What an author writes checks with. docs/authoring.md is the guide.

Oracles, mistakes, judges and pictures take their arguments by name: any of the case's inputs,
`right` (the oracle's answer) and, for judges and pictures, `answer` (the student's).
"""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from mlgrade.course.script import Script
from mlgrade.errors import Fault, suggestion
from mlgrade.values.compare import ATOL, RTOL, Comparison

Array: TypeAlias = NDArray[Any]
Rng: TypeAlias = np.random.Generator
Inputs: TypeAlias = dict[str, Any]

Generator: TypeAlias = Callable[[Rng, int], Inputs]
Function: TypeAlias = Callable[..., Any]
F = TypeVar("F", bound=Function)

SIZES = (3, 3, 4, 4, 5, 6, 8, 11, 16, 25, 60, 200)
EDGE_SIZES = (3, 4, 6, 12, 40)


class Redraw(Exception):
    """These inputs will not do."""


def assume(condition: object) -> None:
    """In a generator or an oracle: unless this holds, draw the case again."""
    if not condition:
        raise Redraw


def lazy(module: str) -> Any:
    """Stand in for a module, and import it on first use: a cached check never does."""
    return _Lazy(module)


def sealed(function: F) -> F:
    """Mark an oracle or a mistake whose body students must not see.

    The body is the function of the same name in solutions/sealed/, or else the solution itself.
    """
    if isinstance(function, Task | Mistake):
        inner = function.oracle if isinstance(function, Task) else function.model
        raise author_error(inner, "Put @sealed directly above the def, below the other decorator.")
    function.sealed = True  # type: ignore[attr-defined]
    return function


def task(
    *,
    inputs: Generator,
    edges: Sequence[Generator] = (),
    hints: Sequence[str] = (),
    points: int = 4,
    formula: str = "",
    sizes: Sequence[int] = SIZES,
    edge_sizes: Sequence[int] = EDGE_SIZES,
    rtol: float = RTOL,
    atol: float = ATOL,
    calls: Sequence[str] = (),
    repeat: int = 0,
) -> Callable[[Function], "Task"]:
    """Make a task of an oracle, which has the name and parameters of the student's function.

    inputs: makes a typical case, as a dict, from a random generator and each of `sizes`.
    edges: the same for each of `edge_sizes`. Each one's docstring completes "when ...".
    hints: from the idea to an outline.
    points: a quarter of them, and at least one of two, are for the edge cases.
    formula: LaTeX, for the HTML feedback.
    calls: for a class, what is done with the new object, such as "fit(X, y)" and then
        "predict(X_new)". The last result is the answer.
    repeat: for a random function, how many results of the same call make the answer.

    Keyword-only parameters of the oracle are not passed to the student's function.
    """

    def build(oracle: Function) -> Task:
        lists = (edges, hints, sizes, edge_sizes, calls)
        if type(points) is not int or points < 1:
            raise author_error(oracle, "Give points as a whole number above 0.")
        if any(isinstance(v, str | int) or callable(v) for v in lists):
            raise author_error(oracle, "Give edges, hints, sizes, edge_sizes and calls as lists.")
        if not all(isinstance(v, int | float) and v >= 0 for v in (rtol, atol)):
            raise author_error(oracle, "Give rtol and atol as numbers, such as 1e-4.")
        if not all(map(callable, (inputs, *edges))) or not sizes:
            raise author_error(
                oracle, "Give inputs and edges as functions of (rng, n), and a size."
            )
        for generator in (inputs, *edges):
            if not accepts(generator, 2) or parameters(generator)[1:2] == ("rng",):
                raise author_error(generator, "Give a generator the parameters (rng, n).")
        for edge in edges:
            if not edge.__doc__:
                raise author_error(
                    edge, 'Add a docstring that completes "when ...": "there are ties".'
                )
        visible = [
            parameter.name
            for parameter in inspect.signature(oracle).parameters.values()
            if parameter.kind is not parameter.KEYWORD_ONLY
        ]
        script = Script(oracle.__name__, visible, [_step(oracle, call) for call in calls], repeat)
        plan = [(inputs, n, "") for n in sizes]
        plan += [(edge, n, prose(edge).rstrip(".")) for n in edge_sizes for edge in edges]
        return Task(oracle, script, plan, Comparison(rtol, atol), points, hints, formula)

    return build


@dataclass(eq=False)
class Mistake:
    """A model of what some wrong code returns. Its docstring is the message to the student."""

    model: Function
    matcher: Function | None = None

    @property
    def name(self) -> str:
        return self.model.__name__

    def judge(self, function: F) -> F:
        """Decide as a task's judge does whether an answer is this mistake; `right` is its model."""
        self.matcher = function
        return function


@dataclass(eq=False)
class Task:
    oracle: Function
    script: Script
    plan: list[tuple[Generator, int, str]]  # per case: generator, size, edge situation or ""
    comparison: Comparison
    points: int
    hints: Sequence[str]
    formula: str
    mistakes: list[Mistake] = field(default_factory=list)
    custom_comparison: Function | None = None
    plot: Function | None = None
    private: bool = False

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        """Ask the oracle, from a mistake or another oracle."""
        return self.oracle(*arguments, **named)

    @property
    def name(self) -> str:
        return self.script.name + (" (private)" if self.private else "")

    @property
    def edge_points(self) -> int:
        has_edges = any(situation for _, _, situation in self.plan)
        return max(self.points // 4, 1) if has_edges and self.points > 1 else 0

    @property
    def is_sealed(self) -> bool:
        return any(map(is_sealed, [self.oracle, *(mistake.model for mistake in self.mistakes)]))

    def mistake(self, model: Function) -> Mistake:
        """Add a named mistake. Where the wrong code crashes, let the model raise too."""
        if not model.__doc__:
            raise author_error(model, "Add a docstring that tells the student what happened.")
        if any(mistake.name == model.__name__ for mistake in self.mistakes):
            raise author_error(model, f"{self.name} has another mistake of this name. Rename one.")
        self.mistakes.append(Mistake(model))
        return self.mistakes[-1]

    def judge(self, function: F) -> F:
        """Replace the comparison with a function that raises `Wrong` unless `answer` is right."""
        self.custom_comparison = function
        return function

    def picture(self, function: F) -> F:
        """Draw `answer` on the Matplotlib axes `ax`: once the oracle's, once the student's."""
        self.plot = function
        return function


def is_sealed(function: Function) -> bool:
    return getattr(function, "sealed", False)


def prose(function: Function) -> str:
    """Return a docstring as one paragraph."""
    return " ".join((function.__doc__ or "").split())


@cache
def parameters(function: Function) -> tuple[str, ...]:
    return tuple(inspect.signature(function).parameters)


def accepts(function: Function, count: int) -> bool:
    """Tell whether it can be called with this many positional arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def call_by_name(function: Function, available: Mapping[str, Any]) -> Any:
    for name in parameters(function):
        if name not in available:
            raise author_error(
                function,
                f"It takes {name}, but there is only {', '.join(available)}."
                f"{suggestion(name, available) or ' Let the generator return it.'}",
            )
    return function(**{name: available[name] for name in parameters(function)})


def author_error(function: Function, advice: str) -> Fault:
    """Return an author's error, placed at the function that has it."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    place = f"{code.co_filename}:{code.co_firstlineno}: " if code else ""
    return Fault(f"{place}{getattr(function, '__name__', function)}: {advice}")


def _step(oracle: Function, call: str) -> tuple[str, list[str] | None]:
    found = re.fullmatch(r"(\w+)(?:\(([\w, ]*)\))?", call)
    if not found:
        raise author_error(
            oracle, f'Write the call {call!r} like "fit(X, y)", or a field like "coef_".'
        )
    return found[1], None if found[2] is None else re.findall(r"\w+", found[2])


class _Lazy:
    def __init__(self, name: str) -> None:
        self.__name = name

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("__"):  # introspection is no reason to import
            raise AttributeError(attribute)
        return getattr(import_module(self.__name), attribute)
