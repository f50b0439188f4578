"""Measures the search for the faulty line, on the model-written slips in tests/slips/.

    python tests/measure_slips.py tests/slips/held_out [EXERCISE ...] [--show]

A set has one right file for each exercise. Comments under a line give slips in that line, and are
indented as the slipped line is:

    # slip: CODE    the line is written so; a small edit repairs it
    # gap: CODE     the same, but a term or a call is missing
    # gap:          the line is missing; the lines on both sides of it count as faulty
    # extra: CODE   this follows the line, and should not be there
    # moved: -2     the line stands two lines of code higher (or lower: +2)
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")

import ast
import re
import statistics
import sys
import tempfile
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import click
import psutil

from mlgrade.cases.keys import final_key
from mlgrade.course.manifest import load_course
from mlgrade.grading.details import with_details
from mlgrade.grading.judge import grade
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.submission import Submission
from mlgrade.source.workspace import Workspace
from support import run, write_answer

SEED = 7
COMMENT = re.compile(r"( *)# (slip|gap|extra|moved):(.*)")


class Slip(NamedTuple):
    position: int  # among the right file's lines
    indent: str
    kind: str
    text: str


def read(text):
    """Return the lines of a right file, and its slips."""
    lines, slips = [], []
    for line in text.splitlines():
        if found := COMMENT.fullmatch(line):
            slips.append(Slip(len(lines) - 1, found[1], found[2], found[3].strip()))
        else:
            lines.append(line)
    return lines, slips


def written(lines, slips=()):
    """Return the file with these slips in it, and its faulty lines."""
    rows = dict(enumerate(lines))
    code = [position for position, line in rows.items() if line.strip()]
    faulty = set()
    for position, indent, kind, text in slips:
        index = code.index(position)
        if kind == "extra":
            position += 0.5
        elif kind == "moved":
            steps, text = int(text), rows.pop(position).strip()
            position = code[index + steps] + steps / 100
        if text:
            rows[position] = indent + text
            faulty.add(position)
        else:
            del rows[position]
            faulty.update(code[index - 1 : index + 2])
    order = sorted(rows)
    source = "".join(f"{rows[position]}\n" for position in order)
    return source, {number for number, position in enumerate(order, 1) if position in faulty}


def pairs(lines, slips):
    """Yield every third pair of slips that follow each other in one function, on two lines."""
    starts = [node.lineno for node in ast.parse("\n".join(lines)).body]
    near = [
        (first, second)
        for first, second in pairwise(slips)
        if first.position != second.position
        if not any(first.position < start - 1 <= second.position for start in starts)
    ]
    yield from near[::3]


def checked(key, workers, source, details=True):
    """Return the result of a check, and its seconds of CPU."""
    start, submission = cpu_seconds(), Submission({key.exercise.file: source.encode()})
    result = grade(key, submission, workers)
    result = with_details(key, submission, workers, result) if details else result
    return result, cpu_seconds() - start


def cpu_seconds():
    me = psutil.Process()
    return sum(sum(process.cpu_times()[:4]) for process in [me, *me.children(recursive=True)])


def passing_command(exercise, source):
    """Return the seconds of CPU of `mlgrade check` on a right answer, once its key is cached."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "mlgrade.toml").write_text(f"format = 1\nseed = {SEED}\n", "utf-8")
        write_answer(Workspace.create(Path(folder)), exercise.id, source)
        start = cpu_seconds()
        assert run("check", exercise.id, cwd=folder).returncode == 0
        return cpu_seconds() - start


def outcome(result, faulty):
    """Found: in the task to work on next. Misled: all the suspects of some task miss."""
    shown = [task for task in result.tasks if task.suspects]
    return {
        "found": not faulty.isdisjoint(result.next_task.suspects),
        "first": not faulty.isdisjoint(result.next_task.suspects[:1]),
        "misled": any(faulty.isdisjoint(task.suspects) for task in shown),
        "cause": bool(result.next_task.cause),
    }


def describe(exercise, lines, slips, source, result):
    for slip in slips:
        print(f"{exercise.id} {slip.kind}: `{slip.text}` for `{lines[slip.position].strip()}`")
    for task in result.tasks if result else ():
        if task.status != "pass" and not task.waits_for:
            said = [source.splitlines()[line - 1].strip() for line in task.suspects]
            for part in filter(None, [task.cause, said, task.evidence, task.edit]):
                print(f"    {task.name}: {part}")


def confirm(key, workers, lines, slips):
    """Tell whether the right file passes and each slip fails. Nothing is searched."""
    result, _ = checked(key, workers, written(lines)[0], details=False)
    faults = [f"{t.name} is not right: {t.message}" for t in result.tasks if t.status != "pass"]
    for slip in [] if faults else slips:
        source, _ = written(lines, [slip])
        try:
            compile(source, "", "exec")
        except SyntaxError:
            faults.append(f"not Python: {slip}")
            continue
        if checked(key, workers, source, details=False)[0].passed:
            faults.append(f"passes: {slip}")
    print(f"{key.exercise.id}: {len(slips)} slips", *faults, sep="\n    ", flush=True)
    return not faults


def report(groups, ratios):
    for name, rows in groups.items():
        found, first, misled, cause = (sum(row[part] for row in rows) for part in rows[0])
        print(
            f"{name}: {len(rows)}. Among the suspects {found} ({found / len(rows):.0%}),"
            f" first {first}. Suspects that all miss {misled} ({misled / len(rows):.0%})."
            f" With a cause {cause}."
        )
    for name, values in ratios.items():
        print(
            f"CPU over that of a passing check, {name} ({len(values)}):"
            f" median {statistics.median(values):.1f}, worst {max(values):.1f}"
        )


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("names", nargs=-1)
@click.option("--confirm", "is_confirming", is_flag=True, help="Only test the set itself.")
@click.option("--show", is_flag=True, help="List each slip with its cause and its suspects.")
@click.option("--quick", is_flag=True, help="Leave out the pairs of slips, and the CPU time.")
def main(folder, names, is_confirming, show, quick):
    groups, ratios, is_sound = defaultdict(list), defaultdict(list), True
    with Workers() as workers:
        for exercise in load_course().select(names):
            if not (path := folder / f"{exercise.name}.py").exists():
                continue
            (lines, slips), key = read(path.read_text("utf-8")), final_key(exercise, SEED)
            if is_confirming:
                is_sound &= confirm(key, workers, lines, slips)
                continue
            right, _ = written(lines)
            checked(key, workers, right)  # to start the workers
            result, passing = checked(key, workers, right)
            assert result.passed, f"{path} is not right"
            command = None if quick else passing_command(exercise, right)
            for chosen in [*([slip] for slip in slips), *([] if quick else pairs(lines, slips))]:
                source, faulty = written(lines, chosen)
                result, seconds = checked(key, workers, source)
                if result.passed:
                    print("Left out, since it passes:")
                    describe(exercise, lines, chosen, source, None)
                    continue
                row = outcome(result, faulty)
                kinds = ["One slip"] + ["  of them, gaps"] * (chosen[0].kind == "gap")
                for name in (kinds := kinds if len(chosen) == 1 else ["Two slips"]):
                    groups[name].append(row)
                ratio = (command - passing + seconds) / command if command else 0
                if ratio:
                    is_endless = any(task.status == "timeout" for task in result.tasks)
                    ratios["runs out of time" if is_endless else kinds[0].lower()].append(ratio)
                if show:
                    word = "MISLED" if row["misled"] else "FOUND" if row["found"] else "SILENT"
                    print(word, f"{seconds:.1f}s", *[f"x{ratio:.1f}"] * (not quick), end=" ")
                    describe(exercise, lines, chosen, source, result)
                    sys.stdout.flush()
    report(groups, ratios)
    sys.exit(not is_sound)


if __name__ == "__main__":
    main()
