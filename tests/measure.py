"""Grades the model-written answers in tests/answers/.

    python tests/measure.py right --seeds 50
    python tests/measure.py wrong/rare_situations_1 --causes [EXERCISE ...]
    python tests/measure.py wrong --record [EXERCISE ...]

A function named `task__label` is one answer to that task. Those in right/ must pass on every seed;
those in wrong/ must fail on every seed, with the same points, but for those that missed.toml lists.
Each folder holds several sets, which were written apart. expected/ has the points and the cause of
each wrong answer on the practice seed; --record writes them, for you to read as a diff.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")

import ast
import re
import sys
import tomllib
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click

from mlgrade.cases.keys import final_key, practice_key
from mlgrade.course.manifest import PRACTICE_SEED, load_course
from mlgrade.grading.judge import grade
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.submission import Submission

ANSWERS = Path(__file__).parent / "answers"
MISSED = tomllib.loads((ANSWERS / "missed.toml").read_text("utf-8"))
TIMEOUT = "timeout"  # stands in expected/ in place of a cause
SETS = sorted(
    f"{kind}/{path.name}" for kind in ("right", "wrong") for path in ANSWERS.glob(f"{kind}/*")
)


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
    """Yield each answer as a file of its own, without the answers that it does not call."""
    for batch in (name for name in SETS if name.startswith(folder)):
        path = ANSWERS / batch / f"{exercise.name}.py"
        source = path.read_text("utf-8") if path.exists() else ""
        lines, parts = source.splitlines(keepends=True), []
        for node in ast.parse(source).body:
            first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
            label = re.fullmatch(r"([a-z]\w*?)__\w+", getattr(node, "name", ""))
            parts.append((label, "".join(lines[first - 1 : node.end_lineno])))
        called = {label[0] for label, _ in parts if label and source.count(label[0]) > 1}
        for label, _ in (part for part in parts if part[0]):
            name, task = label.group(0, 1)
            kept = [text for other, text in parts if not other or other[0] in {name, *called}]
            file = "\n".join([*kept, f"{task} = {name}\n"])
            yield Answer(f"{batch} {name}", task, file, batch.startswith("right"))


def results(key, workers, chosen):
    """Yield each answer with its task's result."""
    for answer in chosen:
        alone = replace(key, tasks=[task for task in key.tasks if task.name == answer.task])
        submission = Submission({key.exercise.file: answer.source.encode()})
        (result,) = grade(alone, submission, workers).tasks
        yield answer, result


def outcome(result):
    """Of several situations in which an answer fails, any may be named."""
    if result.status == "timeout":
        return [result.score, TIMEOUT]
    return [result.score, re.sub("(?<=^except_when)_.*", "", result.mistake or "")]


def expected_file(exercise):
    return ANSWERS / "expected" / f"{exercise.name}.toml"


def recorded_key(exercise):
    return practice_key(exercise, PRACTICE_SEED, cached=False)


def record(exercise, workers):
    judged = results(recorded_key(exercise), workers, answers(exercise, "wrong"))
    rows = ['"{}" = [{}, "{}"]\n'.format(answer.name, *outcome(r)) for answer, r in judged]
    expected_file(exercise).parent.mkdir(exist_ok=True)
    expected_file(exercise).write_text("".join(rows), "utf-8")


@click.command(help=__doc__)
@click.argument("folder", type=click.Choice(["right", "wrong", *SETS]))
@click.argument("names", nargs=-1)
@click.option("--seeds", default=1)
@click.option("--first-seed", default=1000)
@click.option("--causes", is_flag=True, help="List the cause reported for each, on the first seed.")
@click.option("--one-per-task", is_flag=True, help="Grade only the last answer to each task.")
@click.option("--record", "is_recording", is_flag=True, help="Write expected/ anew.")
def main(folder, names, seeds, first_seed, causes, one_per_task, is_recording):
    named, scores, misjudged = 0, defaultdict(set), defaultdict(list)
    with Workers() as workers:
        for exercise in load_course().select(names):
            if is_recording:
                record(exercise, workers)
                continue
            chosen = list(answers(exercise, folder))
            if one_per_task:
                chosen = list({answer.task: answer for answer in chosen}.values())
            for seed in range(first_seed, first_seed + seeds) if chosen else ():
                with_causes = causes and seed == first_seed
                key = final_key(exercise, seed, mistakes=with_causes)
                for answer, result in results(key, workers, chosen):
                    label = f"{exercise.id} {answer.name}"
                    scores[label].add(result.score)
                    if answer.is_misjudged(result):
                        misjudged[label].append((answer, seed, result))
                    if with_causes:
                        named += result.mistake is not None
                        print(f"{label}: {result.score} points, {result.mistake}", flush=True)
    surprises = {label: found for label, found in misjudged.items() if not found[0][0].is_missed}
    for label, found in surprises.items():
        _, seed, result = found[0]
        print(f"MISJUDGED {label} on {len(found)} of {seeds} seeds, first {seed}. {result.message}")
        if result.failure:
            print(f"    when {result.failure.situation or 'typical'}: {result.failure.call[:300]}")
    unsteady = [label for label in scores.keys() - misjudged if len(scores[label]) > 1]
    for label in sorted(unsteady):
        print(f"UNSTEADY {label} gets {sorted(scores[label])} points")
    total = len(scores)
    print(f"{total - len(misjudged)} of {total} answers judged rightly on all {seeds} seeds")
    if known := len(misjudged) - len(surprises):
        print(f"{known} of the others are listed in missed.toml")
    if causes:
        print(f"{named} of {total} have a named cause")
    sys.exit(bool(surprises or unsteady))


if __name__ == "__main__":
    main()
