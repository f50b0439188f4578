"""The part of a course that students may have."""

import json
import re
import tempfile
from collections.abc import Iterator, Sequence
from importlib.metadata import packages_distributions
from pathlib import Path

from mlgrade.cases.keys import pack_is_current, practice_key, write_pack
from mlgrade.course.loading import can_unseal, load_tasks
from mlgrade.course.manifest import Course, Exercise, load_course
from mlgrade.errors import Fault, Problem
from mlgrade.files import HOME, PACKAGE, write_atomically
from mlgrade.publishing import Files
from mlgrade.reports.templates import render
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.submission import Submission
from mlgrade.student.checking import check_exercise

_IMPORTED = re.compile(rb"""(?:^\s*(?:from|import) +|\blazy\(["'])(\w+)""", re.M)


def seal_stale(exercises: Sequence[Exercise]) -> Iterator[Path]:
    """Bring the packs up to date, and yield those that were not."""
    for exercise in exercises:
        if _is_built_in(exercise):  # its pack is not made from another course's solution
            exercise = load_course().find(exercise.name)
        sealed = any(task.is_sealed and not task.private for task in load_tasks(exercise))
        if sealed and not pack_is_current(exercise):
            if not can_unseal(exercise):
                raise Fault(f"{exercise.pack} is stale, and {exercise.solution} is not here.")
            write_pack(exercise)
            yield exercise.pack


def refuse_answers(exercises: Sequence[Exercise]) -> None:
    """Stop if someone has worked in a stub. The wheel carries every built-in one."""
    editable = [e for e in load_course().exercises if HOME != PACKAGE and e.checks.exists()]
    with Workers() as workers:
        for exercise in {e.stub: e for e in (*editable, *exercises)}.values():
            stub = Submission({exercise.file: exercise.stub.read_bytes()})
            if earned := [
                t.name for t in check_exercise(exercise, stub, workers, 0).tasks if t.score
            ]:
                raise Problem(
                    f"{exercise.stub} holds an answer to {earned[0]}, which students would "
                    "receive. Put the stub back, and work in a folder made by `mlgrade init`."
                )


def public_course(course: Course, exercises: Sequence[Exercise]) -> Files:
    """Return a course folder with these exercises, and no solution or private check."""
    manifest = render(
        "handout/course.toml.j2",
        title=json.dumps(course.title, ensure_ascii=False),
        exercises=[(exercise.name, _settings(exercise)) for exercise in exercises],
    )
    files = {"course.toml": manifest.encode()}
    for name, path in _own_files(exercises):
        if any(path.resolve().is_relative_to(course.folder / f) for f in ("solutions", "private")):
            raise Problem(f"{path} leads to {path.resolve()}, which students must not receive.")
        if path.is_file():
            files[name] = path.read_bytes()
    _prove_whole(files)
    return files


def libraries(exercises: Sequence[Exercise], public: Files) -> list[str]:
    """Return the installed distributions that answers may import, or that the checks do."""
    modules = {name.partition(".")[0] for exercise in exercises for name in exercise.allow}
    for name, content in public.items():
        if name.endswith(".py"):
            modules.update(map(bytes.decode, _IMPORTED.findall(content)))
    homes = packages_distributions()
    return sorted({home for module in modules for home in homes.get(module, ())} - {"mlgrade"})


def _is_built_in(exercise: Exercise) -> bool:
    return exercise.folder == HOME


def _settings(exercise: Exercise) -> dict[str, object]:
    private = {task.name: task.points for task in load_tasks(exercise) if task.private}
    points = exercise.points
    if not isinstance(points, int):
        points = {name: worth for name, worth in points.items() if name not in private}
    return {
        "allow": exercise.allow,
        "seconds": exercise.seconds,
        "megabytes": exercise.megabytes,
        "points": points,
        "withheld": [*private.values(), *exercise.withheld],
    }


def _own_files(exercises: Sequence[Exercise]) -> Iterator[tuple[str, Path]]:
    """Yield what the wheel does not carry, with its path in the handout's course."""
    own = [exercise for exercise in exercises if not _is_built_in(exercise)]
    for exercise in own:
        yield exercise.file, exercise.stub
        yield f"checks/{exercise.pack.name}", exercise.pack
        yield f"checks/{exercise.checks.name}", exercise.checks
        yield from exercise.shared().items()


def _prove_whole(files: Files) -> None:
    """Draw the cases of the course's own exercises from these files alone."""
    with tempfile.TemporaryDirectory(prefix="mlgrade-") as scratch:
        folder = Path(scratch).resolve()
        for name, content in files.items():
            write_atomically(folder / name, content)
        try:
            for exercise in load_course(folder).exercises:
                if not _is_built_in(exercise):
                    practice_key(exercise, 0, cached=False)
        except Problem as problem:
            raise Fault(
                "The public checks do not work on what students receive. They may use only "
                f"checks/_*.py and data/.\n{str(problem).replace(str(folder), 'COURSE')}"
            ) from None
