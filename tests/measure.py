"""Grades the model-written answers in tests/answers/.

    python tests/measure.py right --seeds 50
    python tests/measure.py wrong/common_slips_4 --causes [EXERCISE ...]

A function named `task__label` is one answer to that task. Those in right/ must pass on every seed;
those in wrong/ must fail on every seed, but for those that missed.toml lists. Each folder holds
several sets, which were written apart.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")

import re
import sys
import tomllib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click

from mlgrade.cases.keys import final_key
from mlgrade.course.manifest import load_course
from mlgrade.grading.judge import grade
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.submission import Submission

ANSWERS = Path(__file__).parent / "answers"
MISSED = tomllib.loads((ANSWERS / "missed.toml").read_text("utf-8"))
SETS = sorted({path.parent.relative_to(ANSWERS).as_posix() for path in ANSWERS.glob("**/*.py")})


class Answer(NamedTuple):
    name: str
    task: str
    source: str  # a file that gives it
    is_right: bool

    def is_misjudged(self, result):
        return (result.status == "pass") != self.is_right

    @property
    def is_missed(self):
        return self.name in MISSED


def answers(exercise, folder=""):
    for path in sorted((ANSWERS / folder).rglob(f"{exercise.name}.py")):
        kind, batch, _ = path.relative_to(ANSWERS).parts
        source = path.read_text("utf-8")
        for name, task in re.findall(r"^def (([a-z]\w*?)__\w+)\(", source, re.M):
            file = f"{source}\n{task} = {name}\n"
            yield Answer(f"{kind}/{batch} {name}", task, file, kind == "right")


def results(key, workers, chosen):
    """Yield each answer with its task's result."""
    for answer in chosen:
        alone = replace(key, tasks=[task for task in key.tasks if task.name == answer.task])
        submission = Submission({key.exercise.file: answer.source.encode()})
        (result,) = grade(alone, submission, workers).tasks
        yield answer, result


@click.command(help=__doc__)
@click.argument("folder", type=click.Choice(["right", "wrong", *SETS]))
@click.argument("names", nargs=-1)
@click.option("--seeds", default=1)
@click.option("--first-seed", default=1000)
@click.option("--causes", is_flag=True, help="List the cause reported for each, on the first seed.")
@click.option("--one-per-task", is_flag=True, help="Grade only the last answer to each task.")
def main(folder, names, seeds, first_seed, causes, one_per_task):
    total = named = 0
    misjudged = defaultdict(list)
    with Workers() as workers:
        for exercise in load_course().select(names):
            chosen = list(answers(exercise, folder))
            if one_per_task:
                chosen = list({answer.task: answer for answer in chosen}.values())
            for seed in range(first_seed, first_seed + seeds):
                first = seed == first_seed
                key = final_key(exercise, seed, mistakes=first and causes)
                for answer, result in results(key, workers, chosen):
                    label = f"{exercise.id} {answer.name}"
                    total += first
                    named += first and result.mistake is not None
                    if answer.is_misjudged(result):
                        misjudged[label].append((answer, seed, result))
                    if first and causes:
                        print(f"{label}: {result.status}, {result.mistake}", flush=True)
    surprises = {label: found for label, found in misjudged.items() if not found[0][0].is_missed}
    for label, found in surprises.items():
        _, seed, result = found[0]
        print(f"MISJUDGED {label} on {len(found)} of {seeds} seeds, first {seed}. {result.message}")
        if result.failure:
            print(f"    when {result.failure.situation or 'typical'}: {result.failure.call[:300]}")
    print(f"{total - len(misjudged)} of {total} answers judged rightly on all {seeds} seeds")
    if known := len(misjudged) - len(surprises):
        print(f"{known} of the others are listed in missed.toml")
    if causes:
        print(f"{named} of {total} have a named cause")
    sys.exit(bool(surprises))


if __name__ == "__main__":
    main()
