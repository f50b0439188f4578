"""Times mlgrade beside plain pytest and its peers, and prints the ratios. POSIX only.

    python benchmarks/run.py [SECTION ...] [--peers DIR]

The sections are check, exercises, watch, commands, class, course, stuck, scale and rest.
"""

import os
import random
import shutil
import signal
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import click

import peers
from inputs import COURSE, HERE, SEVEN, answer, write_baseline, write_class
from mlgrade.course.manifest import Exercise
from mlgrade.source.workspace import Workspace
from timing import CORES, MLGRADE, PYTEST, Command, medians, row

SAMPLE = 40  # the baseline grades this many files of a class, and its time is scaled up


class Bench:
    def __init__(self, folder: Path, environments: Path | None) -> None:
        self.folder, self.environments = folder, environments
        os.environ["MLGRADE_CACHE"] = str(folder / "cache")
        self.workspace = Workspace.create(folder / "workspace")
        self.rng = random.Random(0)
        self.right = SEVEN.solution.read_text("utf-8")
        self.wrong = self.right.replace("100 * ", "")
        self.live = write_baseline(folder / "live", self.right, stored=False)
        self.stored = write_baseline(folder / "stored", self.right, stored=True)

    def mlgrade(self, *words: object) -> Command:
        return Command([MLGRADE, *words], self.workspace.folder)

    def save(self, exercise: Exercise, source: str) -> None:
        self.workspace.path(exercise).write_text(f"{source}# {self.rng.random()}\n", "utf-8")

    def checking(self, exercise: Exercise, source: str, status: int = 0) -> Command:
        command = self.mlgrade("check", exercise.id)
        return replace(command, statuses=[status], before=lambda: self.save(exercise, source))

    def forget(self) -> None:
        shutil.rmtree(self.folder / "cache", ignore_errors=True)

    def rivals(self, stored: bool) -> dict[str, Command]:
        """Return the commands by which the others check exercise 07."""
        origin = self.stored if stored else self.live
        found = {"pytest": Command([*PYTEST, "test_07.py"], origin)}
        for peer in peers.PEERS if self.environments else ():
            folder = Path(tempfile.mkdtemp(dir=self.folder), peer)
            shutil.copytree(origin, folder)
            found[peer] = peers.command(peer, folder, self.environments or Path())
        return found

    def baseline(self, file: Path, lean: bool = False) -> Command:
        environment = {"ANSWER": str(file), "LEAN": "1" if lean else ""}
        command = Command([*PYTEST, "test_any.py"], self.live, (0, 1), environment, says=" in ")
        return replace(command, limit=COURSE.find(file.name).seconds)


def check(bench: Bench) -> None:
    passing, failing = bench.checking(SEVEN, bench.right), bench.checking(SEVEN, bench.wrong, 1)
    first = replace(passing, before=lambda: (bench.forget(), passing.before()))
    live, stored = bench.rivals(stored=False), bench.rivals(stored=True)
    cold, good, bad, *others = medians(first, passing, failing, *live.values(), *stored.values())
    row("first check of 07", cold, others[0])
    row("repeated check of 07, passing", good, others[0])
    row("repeated check of 07, failing", bad, others[0])
    names = [*(f"{name}, live" for name in live), *(f"{name}, stored" for name in stored)]
    for name, seconds in zip(names[1:], others[1:], strict=True):
        row("repeated check of 07, passing", good, seconds, name)


def exercises(bench: Bench) -> None:
    ratios: dict[str, list[float]] = {"first": [], "passing": [], "failing": [], "lean": []}
    for exercise in COURSE.exercises:
        passing = bench.checking(exercise, exercise.solution.read_text("utf-8"))
        slipped = bench.checking(exercise, answer(exercise, bench.rng, wrong=True))
        failing = replace(slipped, statuses=(0, 1))  # the checks miss a few wrong answers
        bench.forget()
        first = passing.seconds()
        good, bad = passing.seconds(), failing.seconds()
        base, lean = (bench.baseline(exercise.solution, lean).seconds() for lean in (False, True))
        print(
            f"{exercise.id}  first {first:.2f} s, passing {good:.2f} s, failing {bad:.2f} s; "
            f"baseline {base:.2f} s, lean baseline {lean:.2f} s",
            flush=True,
        )
        for name, ratio in zip(
            ratios, (base / first, base / good, base / bad, lean / good), strict=True
        ):
            ratios[name].append(ratio)
    middle = {name: statistics.median(values) for name, values in ratios.items()}
    print(
        f"median repeated check: {middle['passing']:.1f}x faster, failing {middle['failing']:.1f}x"
    )
    print(f"median repeated check against the lean baseline: {middle['lean']:.1f}x faster")
    print(f"first check: median {middle['first']:.1f}x faster, worst {min(ratios['first']):.1f}x")


def watch(bench: Bench) -> None:
    bench.save(SEVEN, bench.wrong)
    times = []
    with bench.mlgrade("watch", SEVEN.id).start() as process:
        assert process.stdout
        for number in range(12):
            # Each save prints a word of its own on the failing call.
            source = f"{bench.right}\ndef mape(y_true, y_pred): print('save{number}.')\n"
            time.sleep(0.5 if number else 5)
            start = time.perf_counter()
            bench.save(SEVEN, source)
            next(line for line in process.stdout if f"save{number}." in line)
            times.append(time.perf_counter() - start)
        process.send_signal(signal.SIGINT)
    rivals = bench.rivals(stored=True)
    seconds, name = min(zip(medians(*rivals.values()), rivals, strict=True))
    row("watch, from save to verdict", statistics.median(times), seconds, f"{name}, stored")


def commands(bench: Bench) -> None:
    bench.checking(SEVEN, bench.wrong, 1).seconds()
    calls = [("--help",), ("list",), ("hint", SEVEN.id)]
    numpy = Command([sys.executable, "-c", "import numpy"], bench.folder)
    *ours, theirs = medians(*(bench.mlgrade(*words) for words in calls), numpy, rounds=11)
    for words, seconds in zip(calls, ours, strict=True):
        row(words[0], seconds, theirs, "import numpy")


def grading(
    bench: Bench, students: int, chosen: Sequence[Exercise], stuck: bool = False
) -> Command:
    folder = Path(tempfile.mkdtemp(dir=bench.folder))
    write_class(folder / "class", students, list(chosen), stuck)
    only = [word for exercise in chosen for word in ("--exercise", exercise.id)]
    return Command([MLGRADE, "grade", "class", "--out", "out", *only], folder)


def with_and_without_search(grade: Command) -> tuple[float, float, float]:
    """Return the time until the scores and reports are there, the whole time, and a rerun's."""
    scores = replace(grade, words=[*grade.words, "--scores-only"]).seconds()
    return scores, scores + grade.seconds(), grade.seconds()


def term_of(assignment: Path, copies: int) -> Command:
    term, names = assignment.with_name("term"), [f"hw{number}" for number in range(copies)]
    for name in names:
        shutil.copytree(assignment, term / name)
    students = (path.name for path in assignment.with_name("class").iterdir())
    (term / "roster.csv").write_text("\n".join(["student", *students]))
    plan = f'roster = "roster.csv"\n[groups.homework]\nweight = 100\nassignments = {names}\n'
    (term / "term.toml").write_text(plan)
    return Command([MLGRADE, "report", "term"], term.parent)


def scaled(sample: Sequence[Command], total: int) -> float:
    start = time.perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(Command.seconds, sample))
    return (time.perf_counter() - start) * total / len(sample)


def one_exercise(bench: Bench) -> None:
    grade = grading(bench, 1000, [SEVEN])
    scores, first, again = with_and_without_search(grade)
    files = bench.rng.sample(sorted(grade.folder.glob("class/*/exercises/*.py")), SAMPLE)
    for origin, name in ((bench.live, "baseline"), (bench.stored, "pytest, stored")):
        sample = []
        for file in files:
            folder = shutil.copytree(origin, Path(tempfile.mkdtemp(dir=bench.folder), "one"))
            shutil.copy(file, folder / "student.py")
            command = Command([*PYTEST, "test_07.py"], folder, (0, 1), says=" in ")
            sample.append(replace(command, limit=SEVEN.seconds))
        theirs = scaled(sample, 1000)
        row("grade, 1,000 submissions of 07", first, theirs, name)
        row("  until the scores and reports are written", scores, theirs, name)
    row("grade again, nothing changed", again, first, "first run")
    row("report of a term with 5 such assignments", term_of(grade.folder / "out", 5).seconds())
    row("report", replace(grade, words=[MLGRADE, "report", "out"]).seconds())
    row("export", replace(grade, words=[MLGRADE, "export", "out", "--to", "xlsx"]).seconds())


def course(bench: Bench) -> None:
    grade = grading(bench, 100, COURSE.exercises)
    scores, first, again = with_and_without_search(grade)
    files = [
        bench.rng.choice(sorted(grade.folder.glob(f"class/*/{e.file}"))) for e in COURSE.exercises
    ]
    theirs = scaled([bench.baseline(file) for file in files], 100 * len(files))
    row("grade, 100 students on the whole course", first, theirs)
    row("  until the scores and reports are written", scores, theirs)
    row("grade again, nothing changed", again, first, "first run")


def stuck(bench: Bench) -> None:
    grade = grading(bench, 10, [SEVEN, COURSE.find("12")], stuck=True)
    one_judge = replace(grade, words=[*grade.words, "--jobs", 1])
    scores, whole, _ = with_and_without_search(one_judge)
    row("grade, 10 students stuck in all tasks of 07 and 12", whole)
    row("  until the scores and reports are written", scores)


def scale(bench: Bench) -> None:
    grades = (grading(bench, n, [SEVEN]) for n in (1000, 10000))
    small, large = (
        replace(g, words=[*g.words, "--scores-only"]).seconds_and_megabytes() for g in grades
    )
    row("grade --scores-only, 10,000 submissions of 07", large[0], small[0], "1,000")
    print(f"peak memory: {large[1]:.0f} MB against {small[1]:.0f} MB, {large[1] / small[1]:.2f}x")


def rest(bench: Bench) -> None:
    roc = COURSE.find("14")
    for exercise, source in (
        (SEVEN, bench.wrong),
        (roc, "def roc_curve(*_): return [0, 1], [0, 1]"),
    ):
        command = bench.checking(exercise, source, 1)
        html = replace(command, words=[*command.words, "--format", "html"])
        row(f"check {exercise.id} --format html", *medians(html, rounds=3))
    for exercise in (COURSE.find("1"), COURSE.find("20")):
        bench.checking(exercise, answer(exercise, random.Random(1), wrong=True), 1).seconds()
        debug = replace(bench.mlgrade("debug", exercise.id), statuses=(0, 1))
        row(f"debug {exercise.id}, to the prompt and out", *medians(debug, rounds=3))
        bench.save(exercise, exercise.solution.read_text("utf-8"))
        demo = bench.mlgrade("demo", exercise.id, "--output", "demo.html")
        row(f"demo {exercise.id}", *medians(demo, rounds=3))
    row("verify exercise_07", bench.mlgrade("verify", SEVEN.id).seconds())
    row("handout, the whole course", bench.mlgrade("handout", bench.folder / "handout").seconds())
    notebook = Command([sys.executable, HERE / "notebook.py"], bench.workspace.folder).start()
    for which, seconds in zip(("first", "next"), notebook.communicate()[0].split(), strict=True):
        row(f"mlgrade.check in a notebook, {which} call", float(seconds))


SECTIONS: dict[str, Callable[[Bench], None]] = {
    "check": check,
    "exercises": exercises,
    "watch": watch,
    "commands": commands,
    "class": one_exercise,
    "course": course,
    "stuck": stuck,
    "scale": scale,
    "rest": rest,
}


@click.command(help=__doc__)
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS), metavar="[SECTION]...")
@click.option(
    "--peers",
    "environments",
    type=click.Path(file_okay=False, path_type=Path),
    help="Also time the other graders, installed in this folder.",
)
def main(sections: tuple[str, ...], environments: Path | None) -> None:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), environments)
        for name in sections or SECTIONS:
            SECTIONS[name](bench)


if __name__ == "__main__":
    main()
