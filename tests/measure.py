"""Grades the model-written answers in tests/answers/.

    python tests/measure.py right --seeds 50
    python tests/measure.py wrong --seeds 10 --causes [EXERCISE ...]

A function named `task__label` is one answer to that task. Those in right/ must pass on every seed;
those in any other folder must fail on every seed.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")

import re
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import click

from mlgrade.course import load_course
from mlgrade.judge import grade
from mlgrade.keys import final_key
from mlgrade.submission import Submission
from mlgrade.worker.pool import Workers

ANSWERS = Path(__file__).parent / "answers"


def answers(folder, exercise):
    """Yield each answer's name, its task and a file that gives it."""
    path = ANSWERS / folder / f"{exercise.name}.py"
    source = path.read_text("utf-8") if path.exists() else ""
    for name, task in re.findall(r"^def (([a-z]\w*?)__\w+)\(", source, re.M):
        yield name, task, f"{source}\n{task} = {name}\n"


def results(folder, key, workers):
    """Yield each answer's name and its task's result."""
    for name, task_name, source in answers(folder, key.exercise):
        alone = replace(key, tasks=[task for task in key.tasks if task.name == task_name])
        (result,) = grade(alone, Submission({key.exercise.file: source.encode()}), workers).tasks
        yield name, result


@click.command(help=__doc__)
@click.argument("folder", type=click.Choice([path.name for path in ANSWERS.iterdir()]))
@click.argument("names", nargs=-1)
@click.option("--seeds", default=1)
@click.option("--first-seed", default=1000)
@click.option("--causes", is_flag=True, help="List the cause reported for each, on the first seed.")
def main(folder, names, seeds, first_seed, causes):
    total = named = 0
    misjudged = defaultdict(list)
    with Workers() as workers:
        for exercise in load_course().select(names):
            for seed in range(first_seed, first_seed + seeds):
                first = seed == first_seed
                key = final_key(exercise, seed, mistakes=first and causes)
                for name, result in results(folder, key, workers):
                    label = f"{exercise.id} {name}"
                    total += first
                    named += first and result.mistake is not None
                    if (result.status == "pass") != (folder == "right"):
                        misjudged[label].append((seed, result))
                    if first and causes:
                        print(f"{label}: {result.status}, {result.mistake}", flush=True)
    for label, found in misjudged.items():
        seed, result = found[0]
        print(f"MISJUDGED {label} on {len(found)} of {seeds} seeds, first {seed}. {result.message}")
        if result.failure:
            print(f"    when {result.failure.situation or 'typical'}: {result.failure.call[:300]}")
    print(f"{total - len(misjudged)} of {total} answers judged rightly on all {seeds} seeds")
    if causes:
        print(f"{named} of {total} have a named cause")
    sys.exit(bool(misjudged))


if __name__ == "__main__":
    main()
