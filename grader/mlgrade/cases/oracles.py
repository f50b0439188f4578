"""Finds the live oracles, so that no final score rests on the stored answers that students hold."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mlgrade.cases.keys import pack_is_current
from mlgrade.course.loading import can_unseal
from mlgrade.course.manifest import Exercise
from mlgrade.errors import Problem
from mlgrade.files import HOME, installed_from
from mlgrade.settings import read_settings


def with_live_oracles(exercises: Sequence[Exercise]) -> list[Exercise]:
    """Return the exercises, each with its oracles and private checks at hand, or else stop."""
    for exercise in exercises:
        if exercise.withheld:
            raise Problem(
                f"{exercise.manifest.parent} is a handout's course, without the private checks of "
                f"{exercise.id}. Name your own course folder with --course."
            )
    return [with_solution(e) if e.pack.exists() and not can_unseal(e) else e for e in exercises]


def with_solution(exercise: Exercise, course: Path | None = None) -> Exercise:
    """Return a built-in exercise with its original solution, which an installed mlgrade lacks.

    It comes from a folder that the instructor has named, never from the working folder.
    """
    if exercise.folder != HOME:
        raise Problem(
            f"{exercise.id} needs {exercise.solution}: students hold its stored answers. "
            "Name the course folder that has solutions/ with --course."
        )
    settings = read_settings(course / "course.toml" if course else exercise.manifest)
    named = settings.values.get("oracles")
    clone = (settings.path.parent / named).resolve() if named else installed_from() or HOME
    found = replace(exercise, solution=clone / "solutions" / exercise.solution.name)
    if not found.solution.exists():
        if named:
            message = f"There is no {found.solution}. Name a clone of mlgrade's repository."
            raise settings.error(message, "oracles")
        fix = f'add the line oracles = "CLONE" at the top of {settings.path}'
        raise Problem(
            f"{exercise.id} needs its solution and its oracles. An installed mlgrade has only what "
            "students have too. With CLONE as the folder of a clone of mlgrade's repository, "
            f"{'add --course CLONE' if settings.path.parent == HOME else fix}, or run "
            "`pip install CLONE` once."
        )
    if found.pack.exists() and not pack_is_current(found):
        raise Problem(
            f"The solutions in {clone} do not fit the installed checks of {exercise.id}. "
            f"Install mlgrade again from there: pip install {clone}"
        )
    return found
