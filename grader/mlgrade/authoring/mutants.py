"""Small automatic changes to a solution, which the checks should catch. Cosmic Ray makes them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from mlgrade.authoring.proofs import solution_of
from mlgrade.cases.keys import Key
from mlgrade.errors import Problem
from mlgrade.grading.judge import grade
from mlgrade.sandbox.host.pool import Workers
from mlgrade.settings import read_settings
from mlgrade.source.submission import Submission

SECONDS = 1.5  # many mutants loop for ever

# Turning arithmetic into bit operations, or == into `is`, would only pad the count with crashes.
_LEFT_OUT = re.compile(r"_(Bit\w+|[LR]Shift|Is|IsNot)$|^Variable|^ExceptionReplacer")


class Mutant(NamedTuple):
    function: str
    line: int
    before: str
    after: str
    source: str

    @property
    def label(self) -> str:
        """Its name in solutions/equivalent/, which outlasts edits to other lines."""
        return f"{self.function}: {self.after}"


@dataclass
class Mutation:
    caught: int = 0
    equivalent: int = 0
    survivors: list[Mutant] = field(default_factory=list)


def mutate(key: Key, workers: Workers) -> Mutation:
    solution = key.exercise.solution
    set_aside = read_settings(key.exercise.equivalent).values
    key = replace(key, exercise=replace(key.exercise, seconds=min(key.exercise.seconds, SECONDS)))
    files = dict(solution_of(key).part_for(key.exercise).files)
    outcome = Mutation()
    for mutant in _mutants(solution.read_text("utf-8-sig")):
        submission = Submission(files | {key.exercise.file: mutant.source.encode()})
        likeliest_first = sorted(key.tasks, key=lambda task: task.name != mutant.function)
        if not all(
            grade(replace(key, tasks=[t]), submission, workers).passed for t in likeliest_first
        ):
            outcome.caught += 1
        elif mutant.label in set_aside:
            outcome.equivalent += 1
        else:
            outcome.survivors.append(mutant)
    return outcome


def _mutants(source: str) -> Iterator[Mutant]:
    try:
        from cosmic_ray.ast import ast_nodes, get_ast
        from cosmic_ray.mutating import mutate_code
        from cosmic_ray.operators.provider import OperatorProvider
    except ImportError:
        raise Problem("--mutants needs Cosmic Ray: pip install cosmic-ray") from None

    provider, lines = OperatorProvider(), source.splitlines()
    nodes = list(ast_nodes(get_ast(source)))
    for operator in (provider[name]() for name in provider if not _LEFT_OUT.search(name)):
        places = [node for node in nodes for _ in operator.mutation_positions(node)]
        for occurrence, node in enumerate(places):
            if _in_annotation(node):
                continue
            changed = mutate_code(source, operator, occurrence)
            pairs = enumerate(zip(lines, changed.splitlines(), strict=False), 1)
            if first := next(((n, *pair) for n, pair in pairs if pair[0] != pair[1]), None):
                line, before, after = first
                owners = re.findall(r"^(?:def|class) (\w+)", "\n".join(lines[:line]), re.M)
                yield Mutant((owners or ["top"])[-1], line, before.strip(), after.strip(), changed)


def _in_annotation(node: Any) -> bool:
    while node.parent:
        if node.parent.type == "tfpdef" or node.get_previous_sibling() == "->":
            return True
        if node.parent.type == "annassign" and node.get_previous_sibling() == ":":
            return True
        node = node.parent
    return False
