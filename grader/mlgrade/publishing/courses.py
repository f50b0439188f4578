"""Copies of a course: the part that students may have, and the whole for a private grader."""

import json
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import packages_distributions
from pathlib import Path

from mlgrade.authoring.leaks import leaks
from mlgrade.cases.keys import (
    final_key,
    needs_a_pack,
    pack_is_current,
    practice_key,
    seal,
    withheld_points,
)
from mlgrade.cases.oracles import with_live_oracles
from mlgrade.course.loading import can_unseal, load_tasks
from mlgrade.course.manifest import Course, Exercise, load_course
from mlgrade.course.rubric import RUBRIC
from mlgrade.errors import Fault, Problem
from mlgrade.files import HOME, PACKAGE, write_atomically
from mlgrade.publishing import Files
from mlgrade.reports.templates import render
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.submission import Submission
from mlgrade.student.checking import check_exercise

_ORACLES = "built-in"  # where a whole course keeps the solutions of built-in exercises
_IMPORTED = re.compile(rb"""(?:^\s*(?:from|import) +|\blazy\(["'])(\w+)""", re.M)


def seal_stale(exercises: Sequence[Exercise]) -> Iterator[Path]:
    """Bring the packs up to date, and yield those that were not."""
    for exercise in exercises:
        if _is_built_in(exercise):  # its pack is not made from another course's solution
            exercise = load_course().find(exercise.name)
        if not pack_is_current(exercise) and (exercise.pack.exists() or needs_a_pack(exercise)):
            if not can_unseal(exercise):
                raise Fault(f"{exercise.pack} is stale, and {exercise.solution} is not here.")
            seal(exercise)
            yield exercise.pack


def refuse_leaks(exercises: Sequence[Exercise]) -> None:
    """Stop if students would receive an answer. The wheel carries every built-in stub."""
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
        for exercise in exercises:
            if not _is_built_in(exercise):
                for leak in leaks(practice_key(exercise, 0), workers):
                    raise Problem(leak)


def public_course(course: Course, exercises: Sequence[Exercise]) -> Files:
    """Return a course folder with these exercises, and no solution or private check."""
    files = {"course.toml": _manifest(course, {e.name: _public_settings(e) for e in exercises})}
    if questions := "".join(_written_questions(exercises)):
        files[RUBRIC] = questions.encode()
    for name, path in _own_files(exercises):
        if any(path.resolve().is_relative_to(course.folder / f) for f in ("solutions", "private")):
            raise Problem(f"{path} leads to {path.resolve()}, which students must not receive.")
        if path.is_file():
            files[name] = path.read_bytes()
    with _written(files, "The public checks may use only checks/_*.py and data/.") as copies:
        for exercise in copies:
            if not _is_built_in(exercise):
                practice_key(exercise, 0, cached=False)
    return files


def whole_course(course: Course, exercises: Sequence[Exercise]) -> Files:
    """Return a course folder with these exercises, their live oracles and their private checks."""
    paths = dict(_own_files(exercises))
    for exercise in with_live_oracles(exercises):
        top = f"{_ORACLES}/" if _is_built_in(exercise) else ""
        if exercise.pack.exists() or exercise.private.exists():
            paths[f"{top}solutions/{exercise.solution.name}"] = exercise.solution
            paths[f"{top}solutions/sealed/{exercise.sealed.name}"] = exercise.sealed
        if exercise.private.exists():
            for path in (exercise.private, *course.folder.glob("data/**/*")):
                paths[path.relative_to(course.folder).as_posix()] = path
            shared = exercise.shared(private=True)
            paths |= {n: p for n, p in shared.items() if p.is_relative_to(course.folder)}
    files = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
    files["course.toml"] = _manifest(course, {e.name: _settings(e) for e in exercises}, _ORACLES)
    with _written(files, "Checks may use only checks/_*.py, data/ and private/.") as copies:
        for exercise in with_live_oracles(copies):
            if exercise.private.exists() or not _is_built_in(exercise):
                final_key(exercise, 0, mistakes=False)
    return files


def private_points(exercise: Exercise) -> list[int]:
    return withheld_points(exercise, [t.name for t in load_tasks(exercise) if not t.private])


def libraries(exercises: Sequence[Exercise], files: Files) -> list[str]:
    """Return the installed distributions that answers may import, or that the checks do."""
    modules = {name.partition(".")[0] for exercise in exercises for name in exercise.allow}
    for name, content in files.items():
        if name.endswith(".py"):
            modules.update(map(bytes.decode, _IMPORTED.findall(content)))
    homes = packages_distributions()
    return sorted({home for module in modules for home in homes.get(module, ())} - {"mlgrade"})


def _is_built_in(exercise: Exercise) -> bool:
    return exercise.folder == HOME


def _manifest(course: Course, settings: dict[str, dict[str, object]], oracles: str = "") -> bytes:
    title = json.dumps(course.title, ensure_ascii=False)
    values = {"title": title, "oracles": oracles, "exercises": settings.items()}
    return render("handout/course.toml.j2", **values).encode()


def _written_questions(exercises: Sequence[Exercise]) -> Iterator[str]:
    """Yield a rubric without its items, which would give the answers away."""
    for exercise in exercises:
        for question in (question for question in exercise.questions if question.ask):
            yield f"[{exercise.id}.{question.name}]\n"
            for name in ("title", "ask", "points"):
                yield f"{name} = {json.dumps(getattr(question, name), ensure_ascii=False)}\n"


def _settings(exercise: Exercise) -> dict[str, object]:
    return {name: getattr(exercise, name) for name in ("allow", "seconds", "megabytes", "points")}


def _public_settings(exercise: Exercise) -> dict[str, object]:
    private = {task.name for task in load_tasks(exercise) if task.private}
    points = exercise.points
    if not isinstance(points, int):
        points = {name: worth for name, worth in points.items() if name not in private}
    return _settings(exercise) | {"points": points, "withheld": private_points(exercise)}


def _own_files(exercises: Sequence[Exercise]) -> Iterator[tuple[str, Path]]:
    """Yield what the wheel does not carry, with its path in the handout's course."""
    own = [exercise for exercise in exercises if not _is_built_in(exercise)]
    for exercise in own:
        yield exercise.file, exercise.stub
        yield f"demos/{exercise.demo.name}", exercise.demo
        for path in (exercise.pack, exercise.practice, exercise.checks):
            yield f"checks/{path.name}", path
        yield from exercise.shared().items()


@contextmanager
def _written(files: Files, rule: str) -> Iterator[Sequence[Exercise]]:
    """Give the exercises of a course that has these files alone, to prove that it lacks none."""
    with tempfile.TemporaryDirectory(prefix="mlgrade-") as scratch:
        folder = Path(scratch).resolve()
        for name, content in files.items():
            write_atomically(folder / name, content)
        try:
            yield load_course(folder).exercises
        except Problem as problem:
            cause = str(problem).replace(str(folder), "COURSE")
            raise Fault(f"The checks do not work on what is handed out. {rule}\n{cause}") from None
