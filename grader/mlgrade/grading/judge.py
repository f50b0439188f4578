"""Turns a worker's replies into results. Student code never runs here."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mlgrade.cases.keys import Key
from mlgrade.course.tasks import Task
from mlgrade.errors import UnreadableFile, near_match
from mlgrade.grading.prerequisites import with_prerequisite
from mlgrade.grading.result import ExerciseResult, TaskResult
from mlgrade.grading.tampering import tampering
from mlgrade.grading.verdict import verdict
from mlgrade.sandbox.host.pool import Workers
from mlgrade.sandbox.protocol import TaskRun
from mlgrade.source.index import Program
from mlgrade.source.needs import END, WHOLE
from mlgrade.source.submission import Submission
from mlgrade.values.printable import printable

DID_NOT_LOAD = "It scores 0 because it did not load. "


def grade(
    key: Key, submission: Submission, workers: Workers, *, pictures: bool = False
) -> ExerciseResult:
    """Grade one exercise of one submission. Every command takes this path."""
    exercise = key.exercise
    if not submission.file_for(exercise):
        return _not_loaded(key, _missing_file(key, submission))
    try:
        program = program_for(key, submission)
        judged = _judge_at_each_moment(key, program, workers, pictures)
    except UnreadableFile as reason:
        return _not_loaded(key, str(reason))
    tasks = [with_prerequisite(key, r, _called(key, program, r, judged)) for r, _ in judged]
    tasks = [with_place(program, _with_breakpoint(program, task)) for task in tasks]
    result = ExerciseResult(exercise.id, key.title, program.main.path, tasks, key.withheld)
    reasons = [task.message for task, run in judged if _did_not_load(run)]
    flags = [DID_NOT_LOAD + reasons[0]] if reasons and not result.score else []
    own = {name: text for name, text in program.files.items() if text != key.supplied.get(name)}
    return replace(result, notes=_notes(program), flags=flags + tampering(own))


def program_for(key: Key, submission: Submission, judged: Sequence[TaskResult] = ()) -> Program:
    """Return a student's code, with each task that was `judged` read as it was for its verdict."""
    files = {**key.supplied, **submission.part_for(key.exercise).files}
    scripts = {task.name: task.script.name for task in key.tasks}
    program = Program(files, key.exercise.file, list(scripts.values()))
    program.moments = {scripts[task.name]: task.moment for task in judged if task.moment}
    return program


def with_place(program: Program, task: TaskResult) -> TaskResult:
    place = program.main.place(task.line or 0)
    return replace(task, place=place.in_words) if place.cell else task


def _with_breakpoint(program: Program, task: TaskResult) -> TaskResult:
    used = program.uses(task.name) if task.failure and task.name in program.tasks else []
    if not any("breakpoint" in statement.names.reads_later for statement in used):
        return task
    advice = "A check skips your breakpoint(). To stop there, run `mlgrade debug`."
    return replace(task, message=f"{task.message} {advice}")


def _judge_at_each_moment(
    key: Key, program: Program, workers: Workers, pictures: bool
) -> list[tuple[TaskResult, TaskRun]]:
    """Judge each task on the file as it stood when the task was finished.

    If it fails, and the file changes something that it needs, judge it at those moments too.
    """

    def judge(tasks: list[Task]) -> Iterator[tuple[TaskResult, TaskRun]]:
        jobs = [(task.script, [case.given for case in key.cases[task.name]]) for task in tasks]
        for task, run in zip(tasks, workers.run(key.exercise, program, jobs), strict=True):
            yield verdict(key, task, run, program.line_of(task.script.name), pictures), run

    judged = {result.name: (result, run) for result, run in judge(key.tasks)}
    failed = [task for task in key.tasks if judged[task.name][0].status != "pass"]
    untried = {task.name: program.other_moments(task.script.name) for task in failed}
    if failed and program.may_have_missed_something():
        for task in (t for t in failed if judged[t.name][0].status in ("fail", "error")):
            untried[task.name].append(WHOLE)
    while again := [t for t in failed if untried[t.name] and judged[t.name][0].status != "pass"]:
        program.moments = {task.script.name: untried[task.name].pop(0) for task in again}
        for task, (result, run) in zip(again, judge(again), strict=True):
            moment, best = program.moments[task.script.name], judged[task.name][0]
            # Of equal failures, the one at the end of the file is the one to fix.
            is_last = moment == END and run.ready
            if result.score > best.score or (is_last and _rank(result) >= _rank(best)):
                judged[task.name] = replace(result, moment=moment), run
    program.moments = {task.script.name: judged[task.name][0].moment for task in failed}
    return list(judged.values())


def _rank(result: TaskResult) -> tuple[int, int]:
    return result.score, ["todo", "timeout", "error", "fail", "pass"].index(result.status)


def _did_not_load(run: TaskRun) -> bool:
    return not run.ready or bool(run.stopped_by and run.stopped_by.kind == "import")


def _not_loaded(key: Key, reason: str) -> ExerciseResult:
    exercise, message = key.exercise, printable(reason)
    tasks = [
        TaskResult(task.name, "error", 0, task.points, message=message, private=task.private)
        for task in key.tasks
    ]
    flags = [DID_NOT_LOAD + message]
    return ExerciseResult(exercise.id, key.title, exercise.file, tasks, key.withheld, flags=flags)


def _notes(program: Program) -> list[str]:
    place = program.main.place
    notes = [
        f"Python cannot read {place(error.lineno or 0).in_words}: {error.msg}. It was skipped."
        for error in [statement.error for statement in program.unused() if statement.error][:3]
    ]
    if trials := program.trial_code():
        first = place(trials[0].first).in_words
        notes.append(f"Code that no task needs, such as {first}, costs no points.")
    return list(map(printable, notes))


def _called(
    key: Key, program: Program, task: TaskResult, judged: list[tuple[TaskResult, TaskRun]]
) -> list[tuple[Task, TaskRun]]:
    """Return the other failing tasks that a failing task calls."""
    used = program.uses(task.name) if task.failure and task.name in program.tasks else []
    return [
        (other, run)
        for other, (result, run) in zip(key.tasks, judged, strict=True)
        if other.name != task.name and result.failure and program.definition(other.name) in used
    ]


def _missing_file(key: Key, submission: Submission) -> str:
    exercise, names = key.exercise, submission.names()
    number = exercise.id.removeprefix("exercise_").lstrip("0")
    # A file that bears another exercise's number is that exercise, however alike the names are.
    others = re.compile(rf"exercise_(?!0*{number}\D)\d+_")
    near = near_match(f"{exercise.name}.py", [name for name in names if not others.match(name)])
    advice = f" Is {names[near]} meant to be it? Then rename it." if near else ""
    return f"There is no file {exercise.file}.{advice}"
