"""Draws a task's cases from a seed, with the answers of its oracle and of its mistakes."""

import hashlib
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from mlgrade.cases import plan, rows
from mlgrade.cases.case import CRASH, SAME, SWAP, Case, mismatch
from mlgrade.cases.plan import Recipe
from mlgrade.cases.variations.shapes import BY_COLUMNS
from mlgrade.cases.variations.variation import of_kind
from mlgrade.course.arguments import Numbers
from mlgrade.course.loading import authors_code, unseal
from mlgrade.course.manifest import Exercise
from mlgrade.course.tasks import (
    Cases,
    Function,
    Inputs,
    Mistake,
    Redraw,
    Rng,
    Task,
    accepts,
    author_error,
    call_by_name,
    is_sealed,
)
from mlgrade.errors import suggestion
from mlgrade.values import wire
from mlgrade.values.compare import Overlap, has_gap
from mlgrade.values.kinds import example

DRAWS = 5000  # per case, before its assumptions count as impossible
VARIED_DRAWS, UNSOUND_DRAWS = 40, 6  # before a variation counts as outside what the task allows
NOISE = 5e-12  # relative; far more than a right answer's rounding errors
MODELLED_BYTES = 8000  # on a larger edge case, the mistakes would swell the key and tell little
SECOND_CALL = "the same call is made a second time"

_CRASHES = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


def draw_cases(exercise: Exercise, task: Task, seed: int, *, mistakes: bool = True) -> list[Case]:
    """Return the typical cases and then the edge cases.

    Without `mistakes`, only the minor ones are worked out, since the points depend on those.
    """
    with authors_code(exercise):
        drawer = _Drawer(exercise, task, seed)
        drawn = [*filter(None, map(drawer.draw, plan.typical(task)))]
        drawn += filter(None, map(drawer.draw, plan.edges(task, drawn[0].inputs())))
        unique: dict[bytes, Case] = {}
        for case in drawn:
            if case.fixed and not case.situation and case.given in unique:
                unique[case.given] = case
            unique.setdefault(case.given, case)
        cases = list(unique.values())
        for mistake in (m for m in task.mistakes if mistakes or m.minor):
            for case in cases:
                if not case.situation or len(case.given) < MODELLED_BYTES:
                    predicted = drawer.predict(mistake, case)
                    case.mistakes[mistake.name] = SAME if predicted == case.oracle else predicted
        if mistakes:
            _add_swaps(task, drawer.oracle, cases)
            queries = rows.queries(task, drawer.answer, [c for c in cases if not c.situation])
            cases = [replace(case, queries=queries) for case in cases]
    again = replace(cases[0], situation=SECOND_CALL, kind="second_call", fixed=False)
    return [*cases, again] if task.plan.vary else cases


def follows_its_seed(source: Cases, size: int) -> bool:
    """Tell whether a generator makes the same inputs twice from the same seed."""
    first, second = (_generate(source, np.random.default_rng(0), size) for _ in range(2))
    return wire.encode(first) == wire.encode(second)


class _Drawer:
    def __init__(self, exercise: Exercise, task: Task, seed: int) -> None:
        self.exercise, self.task, self.seed = exercise, task, seed
        self.oracle = self._answerer(task.oracle)
        self._drawn: Counter[str] = Counter()

    def draw(self, recipe: Recipe) -> Case | None:
        # Hashed per case, so that an example which a student is shown gives no seed away.
        label = f"{'fixed' if recipe.fixed else self.seed} {self.task.private} {recipe.label}"
        self._drawn[label] += 1
        label = f"{self.exercise.name} {label} {self._drawn[label]}"
        rng = np.random.default_rng(int.from_bytes(hashlib.sha256(label.encode()).digest()))
        case = self._varied(recipe, rng) if recipe.variation else self._plain(recipe, rng)
        return case and replace(
            case, situation=recipe.situation, kind=recipe.kind, fixed=recipe.fixed
        )

    def predict(self, mistake: Mistake, case: Case) -> bytes:
        """Return what a mistake answers on a case."""
        assert mistake.model
        inputs = case.inputs() | {"right": wire.decode(case.oracle, frames=True)}
        try:
            return wire.encode(self._answerer(mistake.model)(inputs))
        except _CRASHES as error:
            built_in = next(kind for kind in type(error).mro() if kind.__module__ == "builtins")
            return CRASH + " ".join(kind.__name__ for kind in mistake.raises or [built_in]).encode()
        except Redraw:  # it asked an oracle about inputs that are too close to call
            return case.oracle

    def answer(self, inputs: Inputs) -> Any:
        """Return the right answer, or raise `Redraw` where the task does not allow the inputs."""
        return self._answered(self.task.plan.inputs[0], inputs).right

    def _plain(self, recipe: Recipe, rng: Rng) -> Case:
        source, size = recipe.source, recipe.size
        for _ in range(DRAWS):
            with suppress(Redraw):
                case = self._answered(source, source(rng, size))
                if self._shows(recipe.shows, case):
                    return case
        aim = f"showed {recipe.shows}" if recipe.shows else "met the assumptions"
        advice = f"No draw of size {size} for {self.task.name} {aim}. Relax them."
        raise author_error(source.generator, advice)

    def _varied(self, recipe: Recipe, rng: Rng) -> Case | None:
        """Return nothing if the variation leads outside what the task allows."""
        assert recipe.variation
        source, found, unsound = recipe.source, None, 0
        for _ in range(VARIED_DRAWS):
            typical = _generate(source, rng, recipe.size)
            try:
                changed = recipe.variation.change(rng, typical)
                inputs = typical | {
                    name: _like(typical[name], new) for name, new in changed.items()
                }
                case = self._answered(source, inputs, recipe.kind == BY_COLUMNS)
                if not has_gap(example(case.right)) and (
                    recipe.variation.exact or self._is_stable(source, inputs, case)
                ):
                    found = case
                    if self._shows(recipe.shows, case):
                        break
                    continue
            except Redraw:
                continue
            except (ArithmeticError, ValueError):  # the oracle is not defined here
                pass
            if (unsound := unsound + 1) == UNSOUND_DRAWS:
                break
        return found

    def _answered(self, source: Cases, inputs: Inputs, layout: bool = False) -> Case:
        task, names = self.task, self.task.script.names()
        if task.plan.prepare:
            inputs = inputs | (call_by_name(task.plan.prepare, inputs) or {})
        for name in set(names) - inputs.keys():
            advice = f"Return {name}, which {task.name} takes.{suggestion(name, inputs)}"
            raise author_error(source.generator, advice)
        hidden = {name: value for name, value in inputs.items() if name not in names}
        given = {name: inputs[name] for name in names}
        case = Case(_encoded(source.generator, given, layout), _encoded(source.generator, hidden))
        answer = self.oracle(case.inputs())
        if answer is None:
            raise author_error(task.oracle, "It returned None. Return the right answer.")
        return replace(case, oracle=_encoded(task.oracle, answer))

    def _is_stable(self, source: Cases, inputs: Inputs, case: Case) -> bool:
        """Tell whether the answer survives noise in the last digits, so that rounding cannot
        decide the verdict. Equal values get equal noise, and so stay equal."""
        floats = {
            name: values
            for name in of_kind(self.task.plan.vary, Numbers)
            if (values := np.asarray(inputs[name])).dtype == float
        }
        for noise in (NOISE, -NOISE) if floats else ():
            noisy = {
                name: _like(inputs[name], v * (1 + noise * np.sin(abs(v).view(np.int64) % 1000003)))
                for name, v in floats.items()
            }
            answer = example(self._answered(source, inputs | noisy).right)
            if self.task.comparison.mismatch(case.right, answer) and mismatch(
                self.task, case, answer
            ):
                return False
        return True

    def _shows(self, name: str, case: Case) -> bool:
        """Tell whether a mistake is wrong on a case, however it breaks ties."""
        if not name:
            return True
        mistakes = {mistake.name: mistake for mistake in self.task.mistakes}
        if name not in mistakes:
            advice = f"It has no mistake {name} to show.{suggestion(name, mistakes)}"
            raise author_error(self.task.oracle, advice)
        predicted = self.predict(mistakes[name], case)
        if predicted.startswith(CRASH):
            return True
        model, compare = wire.decode(predicted), self.task.comparison
        overlap = Overlap(compare.rtol, compare.atol)
        return bool(
            overlap.mismatch(case.right, model) and mismatch(self.task, case, example(model))
        )

    def _answerer(self, function: Function) -> Callable[[Inputs], Any]:
        script = self.task.script
        if is_sealed(function):
            body, is_solution = unseal(self.exercise, function)
            if is_solution:
                if not accepts(body, len(script.parameters)):
                    advice = f"Give it the parameters that it has in {self.exercise.solution}."
                    raise author_error(function, advice)
                return partial(script.perform, body)
            function = body
        return partial(call_by_name, function, rest=script.names())


def _generate(source: Cases, rng: Rng, size: int) -> Inputs:
    for _ in range(DRAWS):
        with suppress(Redraw):
            return source(rng, size)
    raise author_error(source.generator, f"No draw of size {size} met its assumptions. Relax them.")


def _like(old: Any, new: Any) -> Any:
    """A varied list stays a list, and a number a number."""
    is_plain = isinstance(new, np.ndarray | np.generic) and not isinstance(old, np.ndarray)
    return new.tolist() if is_plain else new


def _encoded(origin: Function, value: Any, layout: bool = False) -> bytes:
    try:
        return wire.encode(value, strict=True, layout=layout)
    except wire.Unsendable as error:
        advice = "Return numbers, strings, arrays, DataFrames, or lists and dicts of them."
        raise author_error(origin, f"Its result cannot be used: {error}. {advice}") from None


def _add_swaps(task: Task, oracle: Callable[[Inputs], Any], cases: list[Case]) -> None:
    """Add the mistake of exchanging two neighbouring arguments, where they are arrays alike."""
    for first, second in pairwise(task.script.parameters):
        answers: list[bytes] = []
        for number, case in enumerate(cases):
            inputs = case.inputs()
            a, b = inputs[first], inputs[second]
            if not isinstance(a, np.ndarray) or a.shape != getattr(b, "shape", None):
                break
            if number == 6 and answers == [case.oracle for case in cases[:6]]:  # symmetric
                break
            try:
                answers.append(wire.encode(oracle(inputs | {first: b, second: a})))
            except Exception:  # the oracle was not written for such inputs
                if not case.situation:
                    break
                answers.append(CRASH + b"ArithmeticError")
        else:
            for case, answer in zip(cases, answers, strict=True):
                case.mistakes[f"{SWAP}{first} {second}"] = answer
