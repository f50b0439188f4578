"""What an output folder is: one course and its exercises. It takes no other assignment."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mlgrade.cases.oracles import with_live_oracles
from mlgrade.classroom.execution.batches import describe, software_versions
from mlgrade.classroom.formatting import short_list
from mlgrade.classroom.gradebook.database import FILE
from mlgrade.classroom.gradebook.store import AssignedExercise, Gradebook, open_gradebook
from mlgrade.classroom.term.plan import is_term
from mlgrade.course.loading import load_tasks
from mlgrade.course.manifest import Course, Exercise, load_course
from mlgrade.errors import Problem
from mlgrade.sandbox.host.pool import Confinement


@dataclass(frozen=True)
class Assignment:
    course: Course
    course_folder: str  # empty for the built-in course
    exercises: list[Exercise]

    def assigned(
        self, book: Gradebook, seed: int, confinement: Confinement
    ) -> list[AssignedExercise]:
        """It may load the checks, which is too slow to do in a transaction."""
        known = {old.checks: old.tasks for old in book.exercises() if not old.fault}
        return [_assigned(exercise, known, seed, confinement) for exercise in self.exercises]

    def store(self, book: Gradebook, assigned: list[AssignedExercise]) -> None:
        book.set_exercises(assigned)
        book.set(
            title=self.course.title,
            course=[exercise.name for exercise in self.course.exercises],
            course_folder=self.course_folder,
            rubric={e.id: list(map(vars, e.questions)) for e in self.exercises},
        )


def choose_assignment(
    folder: Path, course_folder: Path | None, names: Sequence[str], change: bool
) -> Assignment:
    """Take what the command does not name from the folder. Refuse what differs, unless `change`."""
    if is_term(folder):
        raise Problem(f"{folder} is a term. Name a folder in it, such as --out {folder / 'hw1'}.")
    named = str(course_folder.resolve()) if course_folder else ""
    if (folder / FILE).exists():
        with open_gradebook(folder) as book:
            if book.exercises():
                return _continue(book, named, names, change)
            if book.marks.latest_id() and not change:
                raise Problem(f"{folder} holds work graded by hand. Choose another --out.")
    course = load_course(course_folder)
    return Assignment(course, named, with_live_oracles(course.select(names)))


def _continue(book: Gradebook, named: str, names: Sequence[str], change: bool) -> Assignment:
    before = book.get("course_folder")  # format 1 did not store it
    course_folder = named or before or ""
    if course_folder and not Path(course_folder).is_dir():
        raise Problem(f"The course folder {course_folder} is gone. Name it again with --course.")
    course = load_course(Path(course_folder) if course_folder else None)
    tasks = {exercise.id: exercise.tasks for exercise in book.exercises()}
    by_name = {exercise.name: exercise for exercise in course.exercises}
    stored = [name for name in book.get("course") if "_".join(name.split("_")[:2]) in tasks]
    lacking = [name for name in stored if name not in by_name]
    exercises = course.select(names) if names or lacking else [course.find(id) for id in tasks]

    difference = ""
    if course_folder != before and course.title != book.get("title"):
        difference = f"it is of the course {book.get('title')!r}, not {course.title!r}"
    elif lacking:
        difference = f"it has {short_list(lacking)}, which this course lacks"
    elif {exercise.id for exercise in exercises} != tasks.keys():
        difference = (
            f"it has {short_list(list(tasks))}, not {short_list([e.id for e in exercises])}"
        )
    elif course_folder != before:
        changed = [e.id for e in exercises if tasks[e.id] not in ({}, _points(e))]
        difference = f"its {short_list(changed)} has other tasks or points" if changed else ""
    if difference and not change:
        unnamed = "Name its course with --course, once. " if before is None and not named else ""
        raise Problem(
            f"{book.folder} holds another assignment: {difference}. {unnamed}A new assignment "
            "needs an --out of its own. To change this one, add --change."
        )
    return Assignment(course, course_folder, with_live_oracles(exercises))


def _assigned(
    exercise: Exercise, known: dict[str, dict[str, int]], seed: int, confinement: Confinement
) -> AssignedExercise:
    files = exercise.digest(exercise.private, exercise.sealed, exercise.solution, exercise.pack)
    settings = exercise.allow, exercise.seconds, exercise.megabytes, exercise.points
    decisive = exercise.name, files, settings, software_versions(), seed, confinement
    checks = hashlib.sha256(repr(decisive).encode()).hexdigest()
    stub = exercise.stub.read_text("utf-8-sig")
    assigned = AssignedExercise(exercise.id, exercise.title, checks, {}, "", exercise.file, stub)
    try:
        return replace(assigned, tasks=known.get(checks) or _points(exercise))
    except Exception as error:
        return replace(assigned, fault=describe(error))


def _points(exercise: Exercise) -> dict[str, int]:
    return {task.name: task.points for task in load_tasks(exercise)}
