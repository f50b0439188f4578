"""`mlgrade.check` and `mlgrade.demo`, for functions in a notebook, a script or a session."""

import atexit
import linecache
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from mlgrade.course.manifest import Course, Exercise, load_course
from mlgrade.course.outlines import find_task
from mlgrade.errors import Problem, suggestion
from mlgrade.grading.result import TaskResult
from mlgrade.reports.html import render_html
from mlgrade.reports.signs import SPELL
from mlgrade.reports.terminal import render_verdict
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.collect import Collector
from mlgrade.source.folders import list_own_folder
from mlgrade.source.index import notebook_path
from mlgrade.source.stubs import Stub, exercises_with
from mlgrade.source.submission import Submission
from mlgrade.source.workspace import Workspace
from mlgrade.student.checking import KeyCache, check_exercise
from mlgrade.student.hints import all_hints
from mlgrade.student.snapshot import Snapshot

SAVED = "saved_answers"


@dataclass(frozen=True, repr=False)
class Verdict(TaskResult):
    """What `check` returns. It is true if the task passed."""

    def __bool__(self) -> bool:
        return self.status == "pass"

    def __repr__(self) -> str:
        return f"<{self.name}: {self.status}, {self.score}/{self.max_score}>"

    def _ipython_display_(self) -> None:
        """`check` has shown it already."""


def check(
    function: Callable[..., Any],
    exercise: str | int | None = None,
    *,
    course: str | os.PathLike[str] | None = None,
    seed: int | None = None,
) -> Verdict:
    """Check a function or a class against the task of its name, and show the feedback.

    exercise: needed only if several exercises have a task of that name.
    course: the folder of a course.
    seed: draws other inputs.

    In a workspace, the course and the seed are by default the workspace's.
    """
    with _plain_errors():
        return _check(function, exercise, course, seed)


def demo(exercise: str | int, *, course: str | os.PathLike[str] | None = None) -> None:
    """Show an exercise's demo in a notebook, on the functions that the notebook has defined."""
    from mlgrade.student.demo import Stopped, run_demo

    with _plain_errors():
        shell = _shell()
        if not hasattr(shell, "kernel"):
            raise Problem(f"This needs a notebook. In a terminal, run: mlgrade demo {exercise}")
        found, seed = _course_and_seed(course)
        chosen, module = found.find(str(exercise)), shell.user_module
        functions = {n: getattr(module, n) for n in Stub(chosen).defined if hasattr(module, n)}
        if not functions:
            raise Problem(f"First run the cells that define the functions of {chosen.id}.")
        submission = _submission(functions, module, found, chosen, shell)
        try:
            shown = run_demo(chosen, submission, _warm()[0], seed)
        except Stopped as stop:
            raise Stopped(_without_file(str(stop), chosen)) from None
        html = render_html("demo/notebook.html.j2", demo=shown)
        text = "\n\n".join(part for part in shown.parts if isinstance(part, str))
        _display(html, text)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except Problem as problem:  # IPython then shows the message, and none of the grader's frames
        lines = [f"mlgrade: {problem}"]
        vars(problem)["_render_traceback_"] = lambda: lines
        raise


def _check(
    function: Any, spelling: object, folder: str | os.PathLike[str] | None, seed: int | None
) -> Verdict:
    module = sys.modules.get(getattr(function, "__module__", ""))
    if not (module and callable(function) and hasattr(function, "__name__")):
        raise Problem("Give check the function itself, without calling it: mlgrade.check(mae).")
    course, usual_seed = _course_and_seed(folder)
    seed = usual_seed if seed is None else seed
    exercise, name = _task_for(function, module, course, spelling)
    hints = find_task(exercise, name).hints
    shell = _shell()
    rich = hasattr(shell, "kernel")
    workers, key_cache = _warm()
    submission = _submission({name: function}, module, course, exercise, shell)
    result = check_exercise(
        exercise, submission, workers, seed, pictures=rich, key_cache=key_cache, only=name
    )
    if not folder and (workspace := Workspace.around(Path())):
        workspace.record_task(exercise, submission, result.tasks[0])
    task = _without_places(result.tasks[0], exercise)
    text = render_verdict(task)
    if rich:
        html = render_html("html/notebook.html.j2", task=task, hints=all_hints(hints, task))
        _display(html, text)
    else:
        encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
        print(text.encode(encoding, SPELL).decode(encoding), end="")
    return Verdict(**vars(task.for_student()))


def _course_and_seed(folder: str | os.PathLike[str] | None) -> tuple[Course, int]:
    workspace = Workspace.around(Path())
    course = (
        load_course(Path(folder)) if folder else workspace.course if workspace else load_course()
    )
    return course, workspace.seed if workspace else 0


def _shell() -> Any:
    return sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None


def _display(html: str, text: str) -> None:
    sys.modules["IPython.display"].display({"text/html": html, "text/plain": text}, raw=True)


@cache
def _warm() -> tuple[Workers, KeyCache]:
    workers = Workers()
    atexit.register(workers.close)
    return workers, KeyCache()


def _task_for(
    function: Any, module: ModuleType, course: Course, spelling: object
) -> tuple[Exercise, str]:
    """A lambda, or what a decorator returns, is known only by the name that it is bound to."""
    names = [function.__name__, *(n for n, value in vars(module).items() if value is function)]
    if spelling is not None:
        course = replace(course, exercises=(course.find(str(spelling)),))
    for name in names:
        match exercises_with(course, name):
            case [exercise]:
                return exercise, name
            case [_, *_] as several:
                raise Problem(
                    f"{name} is a task of {' and '.join(e.id for e in several)}. Say which: "
                    f'mlgrade.check({name}, "{several[0].id}").'
                )
    known = [name for exercise in course.exercises for name in Stub(exercise).defined]
    where = "The course" if spelling is None else course.exercises[0].id
    raise Problem(
        f"{where} has no task {names[0]!r}.{suggestion(names[0], known)} "
        "Your function must have the task's name."
    )


def _submission(
    functions: dict[str, Any], module: ModuleType, course: Course, exercise: Exercise, shell: Any
) -> Submission:
    file = getattr(module, "__file__", None)
    if shell and module is shell.user_module:
        cells, folder = shell.history_manager.input_hist_raw[1:], Path.cwd()
    elif file:
        cells = ["".join(linecache.getlines(file))]
        folder = Path(file).absolute().parents[module.__name__.count(".")]
    else:
        cells, folder = [], Path.cwd()
    imported = [
        item
        for item in list_own_folder(folder)
        if item.name == "exercises" or item.name.removesuffix(".py") in sys.modules
    ]
    files = dict(Collector(course, []).collect_all(imported).files)
    if exercise.file in files:  # the function may use the saved answers, whose place it takes
        files[f"exercises/{SAVED}.py"] = files.pop(exercise.file)
    files[notebook_path(exercise.file)] = Snapshot(module, cells).notebook(functions)
    old, new = exercise.name.encode(), SAVED.encode()
    return Submission({path: content.replace(old, new) for path, content in files.items()})


def _without_places(task: TaskResult, exercise: Exercise) -> TaskResult:
    failure = task.failure
    if failure:
        failure = replace(failure, traceback=_without_file(failure.traceback, exercise))
    return replace(task, line=None, failure=failure)


def _without_file(traceback: str, exercise: Exercise) -> str:
    """The name of the file that was made up for the worker means nothing to the student."""
    place = rf"^{re.escape(notebook_path(exercise.file))}:\d+ (?:in <module>\n.*\n?)?"
    return re.sub(place, "", traceback, flags=re.M)
