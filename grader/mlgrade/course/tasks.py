"""What an author writes checks with. docs/authoring.md is the guide.

Oracles, mistakes, judges and pictures take their arguments by name: any of the case's inputs,
`right` (the oracle's answer) and, for judges and pictures, `answer` (the student's).
"""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module
from typing import Any, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from mlgrade.course.arguments import Dataset, Fixed, Parameter
from mlgrade.course.script import Script
from mlgrade.errors import Fault, suggestion
from mlgrade.values.compare import ATOL, RTOL, Comparison

Array: TypeAlias = NDArray[Any]
Rng: TypeAlias = np.random.Generator
Inputs: TypeAlias = dict[str, Any]

Generator: TypeAlias = Callable[..., Inputs]  # of a random generator and a size
Function: TypeAlias = Callable[..., Any]
F = TypeVar("F", bound=Function)

SIZES = (3, 3, 4, 4, 5, 6, 8, 11, 16, 25, 60, 200)
EDGE_SIZES = (3, 4, 6, 12, 40)
VARY_SIZES = (3, 12)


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
    """Mark an oracle whose body students must not see.

    The body is the function of the same name in solutions/sealed/, or else the solution itself.
    """
    if isinstance(function, Task | Mistake):
        inner = function.oracle if isinstance(function, Task) else function.model
        assert inner
        raise author_error(inner, "Put @sealed directly above the def, below the other decorator.")
    function.sealed = True  # type: ignore[attr-defined]
    return function


class Cases:
    """A generator, with how to use it.

    sizes: in place of the task's.
    shows: names of mistakes. Each gets cases of its own, drawn again until it is wrong on them.
    when: the situation, in place of the generator's docstring.
    options: further arguments for the generator.
    """

    def __init__(
        self, generator: Generator, *sizes: int, shows: str = "", when: str = "", **options: Any
    ) -> None:
        self.generator, self.sizes, self.shows, self.options = (
            generator,
            sizes,
            shows.split(),
            options,
        )
        self.name: str = getattr(generator, "__name__", "edge_case")
        self.situation = when or prose(generator).rstrip(".")
        plain = {name: getattr(value, "__name__", value) for name, value in options.items()}
        self.label = f"{self.name} {plain}"
        if not accepts(partial(generator, **options), 2) or parameters(generator)[1:2] == ("rng",):
            raise author_error(generator, "Give a generator the parameters (rng, n).")

    def __call__(self, rng: Rng, size: int) -> Inputs:
        inputs = self.generator(rng, size, **self.options)
        if not isinstance(inputs, dict):
            raise author_error(self.generator, "Return a dict with the inputs by name.")
        return inputs


def task(
    *,
    inputs: Generator | Sequence[Generator],
    edges: Sequence[Generator] = (),
    vary: Mapping[str, object] | None = None,
    only: Sequence[str] = (),
    skip: Sequence[str] = (),
    longest: Mapping[str, int] | None = None,
    prepare: Function | None = None,
    hints: Sequence[str] = (),
    points: int = 4,
    formula: str | Function = "",
    sizes: Sequence[int] = SIZES,
    edge_sizes: Sequence[int] = EDGE_SIZES,
    vary_sizes: Sequence[int] = VARY_SIZES,
    rtol: float = RTOL,
    atol: float = ATOL,
    calls: Sequence[str] = (),
    repeat: int = 0,
) -> Callable[[Function], "Task"]:
    """Make a task of an oracle, which has the name and parameters of the student's function.

    inputs: makes a typical case, as a dict, from a random generator and each of `sizes`.
    edges: the same for each of `edge_sizes`. Each one's docstring completes "when ...".
    vary: what each input is, such as `Numbers()`. Typical cases of `vary_sizes` are then changed
        into edge cases, by the variations in `only`, or else by all, but for those in `skip`. An
        axis may grow as far as `longest`.
    prepare: runs on every case. It rules out what the stub does with `assume`, and may return
        inputs that follow from the others.
    hints: from the idea to an outline.
    points: a small fault costs a quarter of them, and at least one.
    formula: LaTeX for the HTML feedback, or a function of a case's inputs that returns it.
    calls: for a class, what is done with the new object, such as "fit(X, y)" and then
        "predict(X_new)". The last result is the answer.
    repeat: for a random function, how many results of the same call make the answer.

    Keyword-only parameters of the oracle are not passed to the student's function.
    """

    def build(oracle: Function) -> Task:
        typical: Any = inputs if isinstance(inputs, list | tuple) else [inputs]
        lists = (edges, only, skip, hints, sizes, edge_sizes, vary_sizes, calls)
        if type(points) is not int or points < 1:
            raise author_error(oracle, "Give points as a whole number above 0.")
        if any(isinstance(v, str | int) or callable(v) for v in lists):
            advice = "Give edges, only, skip, hints, calls and all sizes as lists."
            raise author_error(oracle, advice)
        if not all(isinstance(v, int | float) and v >= 0 for v in (rtol, atol)):
            raise author_error(oracle, "Give rtol and atol as numbers, such as 1e-4.")
        if not (all(map(callable, (*typical, *edges))) and typical and sizes and vary_sizes):
            advice = "Give inputs and edges as functions of (rng, n), and a size."
            raise author_error(oracle, advice)
        kinds = [*vary.values()] if isinstance(vary, Mapping) else [vary] if vary else []
        if not all(isinstance(kind, Fixed | Dataset | Parameter) for kind in kinds):
            raise author_error(oracle, 'Write vary like {"X": Numbers(), "y": Labels()}.')
        usual, unusual = (
            [g if isinstance(g, Cases) else Cases(g) for g in some] for some in (typical, edges)
        )
        for edge in (edge for edge in unusual if not edge.situation):
            advice = 'Add a docstring that completes "when ...": "there are ties".'
            raise author_error(edge.generator, advice)
        visible = [
            parameter.name
            for parameter in inspect.signature(oracle).parameters.values()
            if parameter.kind is not parameter.KEYWORD_ONLY
        ]
        script = Script(oracle.__name__, visible, [_step(oracle, call) for call in calls], repeat)
        varied = vary or {}, vary_sizes, only, skip, longest or {}
        plan = CasePlan(usual, sizes, unusual, edge_sizes, *varied, prepare)
        text, of_case = (formula, None) if isinstance(formula, str) else ("", formula)
        return Task(oracle, script, plan, Comparison(rtol, atol), points, hints, text, of_case)

    return build


def sealed_mistake(
    *tasks: str, minor: bool = False, raises: Sequence[type] = (), judge: Function | None = None
) -> Callable[[Function], "Mistake"]:
    """In solutions/sealed/: add a mistake to the named tasks. Students get only its message.

    judge: as `Mistake.judge`, a function that the checks define.
    """
    if not tasks or not all(isinstance(name, str) for name in tasks):
        raise TypeError('sealed_mistake needs the name of its task: @sealed_mistake("fit").')
    return lambda model: Mistake(
        model.__name__, _message(model), model, minor, judge, raises, tasks
    )


@dataclass(frozen=True)
class CasePlan:
    """Where a task's cases come from: see `task`."""

    inputs: Sequence[Cases]
    sizes: Sequence[int]
    edges: Sequence[Cases]
    edge_sizes: Sequence[int]
    vary: Mapping[str, object]
    vary_sizes: Sequence[int]
    only: Sequence[str]
    skip: Sequence[str]
    longest: Mapping[str, int]
    prepare: Function | None


@dataclass(eq=False)
class Mistake:
    """A model of what some wrong code returns, with the message to the student."""

    name: str
    message: str
    model: Function | None  # students do not have that of a sealed one
    minor: bool = False
    matcher: Function | None = None
    raises: Sequence[type] = ()  # what the wrong code may raise where the model does
    sealed_for: Sequence[str] = ()  # its tasks, if it is sealed

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        """Ask the model, from another mistake."""
        assert self.model
        return self.model(*arguments, **named)

    def judge(self, function: F) -> F:
        """Decide as a task's judge does whether an answer is this mistake; `right` is its model."""
        self.matcher = function
        return function


@dataclass(eq=False)
class Task:
    oracle: Function
    script: Script
    plan: CasePlan
    comparison: Comparison
    points: int
    hints: Sequence[str]
    formula: str
    case_formula: Function | None = None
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
    def is_sealed(self) -> bool:
        return is_sealed(self.oracle) or any(
            m.sealed_for or is_sealed(m.model) for m in self.mistakes
        )

    @overload
    def mistake(
        self, model: Function, *, minor: bool = ..., raises: Sequence[type] = ...
    ) -> Mistake: ...
    @overload
    def mistake(
        self, *, minor: bool = ..., raises: Sequence[type] = ...
    ) -> Callable[[Function], Mistake]: ...
    def mistake(
        self, model: Function | None = None, *, minor: bool = False, raises: Sequence[type] = ()
    ) -> Any:
        """Add a named mistake; its docstring is the message. A `minor` one keeps most points.

        Where the wrong code crashes, let the model raise too: the same exception, or any if
        `raises` lists the ones to expect. To give several tasks one mistake, stack the decorators.
        """
        if model is None:
            return partial(self.mistake, minor=minor, raises=raises)
        if isinstance(model, Mistake):
            mistake = model
        else:
            mistake = Mistake(model.__name__, _message(model), model, minor, None, raises)
        if any(other.name == mistake.name for other in self.mistakes):
            advice = f"{self.name} has another mistake of this name. Rename one."
            raise author_error(mistake.model or self.oracle, advice)
        self.mistakes.append(mistake)
        return mistake

    def judge(self, function: F) -> F:
        """Replace the comparison with a function that raises `Wrong` unless `answer` is right."""
        self.custom_comparison = function
        return function

    def picture(self, function: F) -> F:
        """Draw `answer` on the Matplotlib axes `ax`: once the oracle's, once the student's."""
        self.plot = function
        return function


def _message(model: Function) -> str:
    if not model.__doc__:
        raise author_error(model, "Add a docstring that tells the student what happened.")
    return prose(model)


def is_sealed(function: Function | None) -> bool:
    return getattr(function, "sealed", False)


def prose(function: Function) -> str:
    """Return a docstring as one paragraph."""
    return " ".join((function.__doc__ or "").split())


@cache
def parameters(function: Function) -> tuple[str, ...]:
    found = inspect.signature(function).parameters.values()
    return tuple("**" if p.kind is p.VAR_KEYWORD else p.name for p in found)


def accepts(function: Function, count: int) -> bool:
    """Tell whether it can be called with this many positional arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def call_by_name(function: Function, available: Mapping[str, Any], rest: Sequence[str] = ()) -> Any:
    """Pass what it has parameters for. A ** parameter takes the `rest`."""
    names = parameters(function)
    if names and names[-1] == "**":
        names = tuple(dict.fromkeys([*names[:-1], *rest]))
    for name in names:
        if name not in available:
            raise author_error(
                function,
                f"It takes {name}, but there is only {', '.join(available)}."
                f"{suggestion(name, available) or ' Let the generator return it.'}",
            )
    return function(**{name: available[name] for name in names})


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
