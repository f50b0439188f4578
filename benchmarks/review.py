"""Measures `mlgrade review` on simulated classes of model-written answers.

python benchmarks/review.py decisions|copies|pages [--help]
"""

import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

import click

sys.path.append(str(Path(__file__).parent.parent / "tests"))

import copies
from class_support import lay
from mlgrade.classroom.execution.assignment import choose_assignment
from mlgrade.classroom.execution.download import Download
from mlgrade.classroom.gradebook.marks import Mark
from mlgrade.classroom.gradebook.overrides import work_hash
from mlgrade.classroom.gradebook.store import open_gradebook
from mlgrade.classroom.review.server import Review
from mlgrade.classroom.review.views import group_link
from mlgrade.classroom.similarity.evidence import Similarity
from mlgrade.course.manifest import Exercise, load_course
from review_support import Page, reviewing, serving
from timing import MLGRADE, Command

RUBRIC = """
[exercise_07.quality]
points = 3
start = 3
items.names = { points = -1, text = "Names do not say what they hold" }
"""


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("names", nargs=-1)
@click.option("--seed", default=0)
def decisions(names: Sequence[str], seed: int) -> None:
    """Count the groups in a class of 200 with 300 wrong tasks."""
    for skew, how in enumerate(["each slip as likely", "the n-th slip 1/n as likely"]):
        with _scratch() as folder:
            _grade(folder, load_course().select(names or ["5", "7"]), 200, skew, seed)
            with reviewing(folder / "grades") as review:
                sizes = [len(group.members) for group in review.state.groups.values()]
        print(
            f"{how}: {sum(sizes)} failing tasks in {len(sizes)} groups; the largest 30 hold "
            f"{sum(sizes[:30])}, and {sizes.count(1)} have one member"
        )


@main.command("copies")
@click.argument("names", nargs=-1)
@click.option("--students", default=200)
@click.option("--classes", default=5, help="Each is on a seed of its own.")
@click.option("--seed", default=0, help="That of the first class.")
@click.option("--copied", type=int, help="A copier takes only so many of the exercises.")
def find_copies(
    names: Sequence[str], students: int, classes: int, seed: int, copied: int | None
) -> None:
    """Rank 10 disguised copies by their code alone, and time that."""
    names = names or ["18", "26", "32"]
    exercises = load_course().select(names)
    for class_seed in range(seed, seed + classes):
        files, planted = copies.simulate(exercises, students, class_seed, copied=copied)
        work = {f"{who}/{e.file}": files[who][e.id] for who in files for e in exercises}
        with _scratch() as folder, open_gradebook(folder / "grades", create=True) as book:
            assignment = choose_assignment(book.folder, None, names, False)
            download = Download(book, assignment, lay(folder / "work", work))
            with book.transaction():
                assignment.store(book, assignment.assigned(book, class_seed, "off"))
                download.add(None)
            start = time.process_time()
            pairs = [(pair.first, pair.second) for pair in Similarity(book).pairs]
            seconds = time.process_time() - start
        places = [place for place, pair in enumerate(pairs, 1) if pair in planted]
        found = sum(place <= 15 for place in places)
        print(f"{found} of 10 in the first 15, at {places}; {seconds:.1f} s of CPU", flush=True)


@main.command()
@click.option("--students", default=2000)
@click.option("--keep", type=click.Path(path_type=Path), help="Grade here, or use what is here.")
def pages(students: int, keep: Path | None) -> None:
    """Time each page and a mark, over HTTP, with every answer marked on one question."""
    with _scratch() as scratch:
        folder = keep or scratch
        if not (folder / "grades").exists():
            _grade(folder, load_course().select(["5", "7"]), students, 1, 0)
        lay(folder / "grades", {"rubric.toml": RUBRIC})
        start = time.process_time()
        with reviewing(folder / "grades") as review, serving(review) as links:
            print(f"{'start':12} {time.process_time() - start:.2f} s of CPU")
            _time_pages(review, links["Ida"])


def _time_pages(review: Review, top: str) -> None:
    def get(address: str, form: dict[str, str] | None = None) -> str:
        with urlopen(top + address, form and urlencode(form).encode(), timeout=60) as reply:
            return reply.read().decode()

    state, question = review.state, "question?exercise=exercise_07&task=quality"
    groups, students = list(map(group_link, state.groups)), list(state.students)
    _row("first page", get, [""])
    with state.book.transaction():
        for student in state.unmarked("exercise_07", "quality")[20:]:
            work = work_hash(state.students[student].versions, ["exercise_07"])
            about = {
                "task": "quality",
                "work": work,
                "data": {"submission": student, "items": ["names"]},
            }
            state.book.marks.add(Mark("rubric", "Jon", exercise="exercise_07", **about))
    get("similar")
    pairs = review.views.similarity.result().pairs
    addresses = {
        "to mark": [""] * 9,
        "group": groups[:9],
        "question": [f"{question}&student={student}" for student in students[:9]],
        "student": [f"student?student={student}" for student in students[-9:]],
        "class": ["class"] * 9,
        "similar": ["similar"] * 9,
        "pair": [f"pair?first={pair.first}&second={pair.second}" for pair in pairs[:9]],
        "history": ["history"] * 9,
    }
    for name, some in addresses.items():
        _row(name, get, some)
    for kind, name in ("group", "group"), ("rubric", "question"), ("item", "question"):
        typed = {"points": "1", "comment": "A slip."} | ({} if kind == "item" else {"onward": ""})
        forms = [Page(get(address)).form(kind) | typed for address in addresses[name]]
        _row(f"save {kind}", partial(get, "mark"), forms[:1] if kind == "item" else forms)


def _row(name: str, request: Callable[..., object], arguments: Sequence[object]) -> None:
    cpu, wall = [], []
    for argument in arguments:
        start = time.process_time(), time.perf_counter()
        request(argument)
        cpu.append(1000 * (time.process_time() - start[0]))
        wall.append(1000 * (time.perf_counter() - start[1]))
    print(
        f"{name:12} CPU: median {statistics.median(cpu):4.0f} ms, most {max(cpu):4.0f} ms; "
        f"clock: median {statistics.median(wall):4.0f} ms"
    )


def _grade(folder: Path, exercises: list[Exercise], students: int, skew: int, seed: int) -> None:
    """Each task is a right answer in a student's own style, but for 1.5 common slips a student."""
    rng = random.Random(seed)
    tasks = [(exercise, task) for exercise in exercises for task in copies.tasks_of(exercise)]
    slips = [
        (task, text)
        for exercise, task in tasks
        for text in copies.answers_to(exercise.name, task, "wrong/common_slips_*")
    ]
    rng.shuffle(slips)
    weights = [rank**-skew for rank in range(1, len(slips) + 1)]
    wrong: dict[tuple[int, str], str] = {}
    while len(wrong) < 1.5 * students:
        ((task, text),) = rng.choices(slips, weights)
        wrong[rng.randrange(students), task] = text
    files: dict[str, str] = {}
    for student in range(students):
        for exercise, task in tasks:
            right = rng.choice(copies.answers_to(exercise.name, task, "right/*"))
            text = copies.restyled(wrong.get((student, task), right), rng, task, 0)
            path = f"s{student:04}/{exercise.file}"
            files[path] = f"{files.get(path, copies.IMPORTS)}\n\n{text}\n"
    words = [MLGRADE, "grade", lay(folder / "work", files), "--out", folder / "grades"]
    words += ["--scores-only", f"--seed={seed}", *(f"--exercise={e.id}" for e in exercises)]
    Command(words, Path.cwd()).seconds()


@contextmanager
def _scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


if __name__ == "__main__":
    main()
