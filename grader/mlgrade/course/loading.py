"""Runs an author's files, and reports their errors with file and line."""

import hashlib
import re
import sys
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from mlgrade.course.manifest import Exercise
from mlgrade.course.tasks import Function, Mistake, Task, author_error
from mlgrade.errors import Fault
from mlgrade.files import PACKAGE
from mlgrade.settings import place

# The fix for an exception in an author's code, by the first pattern that its text begins with.
_FIXES = {
    r"TypeError: task\(": "Write @task(inputs=generator), with options from the authoring guide.",
    r"TypeError: (sealed|Task\.\w+|Mistake\.judge)\(\) missing": "Leave out the brackets.",
    r"TypeError: Choice": "Give the items as one list, as in OneOf([a, b]).",
    r"ModuleNotFoundError: .* '(checks|exercise_|_)": "Import checks as in `from ._shared import`.",
    r"ModuleNotFoundError": "Fix the module's name, or install it.",
    r"FileNotFoundError": 'Find data with Path(__file__).parents[1] / "data" / "name.csv".',
    r"(Name|Type|Attribute|Import)Error": "Fix that line.",
    r"": "Fix that line, or keep such inputs out with assume().",
}


def load_tasks(exercise: Exercise) -> list[Task]:
    """Return the exercise's tasks, the private ones last, at the points its course gives them."""
    tasks = _tasks_in(exercise, exercise.checks)
    if exercise.private.exists():
        tasks += [replace(task, private=True) for task in _tasks_in(exercise, exercise.private)]
    names = [task.name for task in tasks]
    points = exercise.points
    if isinstance(points, int):
        points = {task.name: points for task in tasks if not task.private}
    for name in points.keys() - names:
        raise Fault(
            f"{place(exercise.manifest, exercise.name, name)}: {name} is no task of "
            f"{exercise.name}. Give points to one of: {', '.join(names)}."
        )
    return [replace(task, points=points.get(task.name, task.points)) for task in tasks]


def can_unseal(exercise: Exercise) -> bool:
    """A course's own solution to a built-in exercise is no stand-in for its sealed oracles."""
    is_substitute = exercise.solution.parents[1] == exercise.manifest.parent != exercise.folder
    is_original = not (is_substitute and exercise.pack.exists())
    return exercise.sealed.exists() or (exercise.solution.exists() and is_original)


def with_sealed_mistakes(exercise: Exercise, tasks: list[Task]) -> list[Task]:
    """Return the tasks, with the mistakes that solutions/sealed/ has for them."""
    if not exercise.sealed.exists():
        return tasks
    found = vars(load_module(exercise, exercise.sealed)).values()
    mistakes = [value for value in found if isinstance(value, Mistake) and value.sealed_for]
    known = {task.name for task in load_tasks(exercise)}
    for mistake in mistakes:
        for name in set(mistake.sealed_for) - known:
            raise author_error(mistake.model or mistake, f"{exercise.name} has no task {name}.")
    return [
        replace(
            task, mistakes=[*task.mistakes, *(m for m in mistakes if task.name in m.sealed_for)]
        )
        for task in tasks
    ]


def unseal(exercise: Exercise, function: Function) -> tuple[Function, bool]:
    """Return the body of a sealed function, and whether that is the reference solution."""
    for path in (exercise.sealed, exercise.solution):
        if path.exists() and (body := vars(load_module(exercise, path)).get(function.__name__)):
            return body, path == exercise.solution
    raise author_error(
        function, f"It is sealed: define it in {exercise.solution} or {exercise.sealed}."
    )


def load_module(exercise: Exercise, path: Path) -> ModuleType:
    """Run a file as a module of the checks' package, so that it can import `._shared` files."""
    package = "_checks_" + hashlib.sha256(bytes(exercise.checks.parent)).hexdigest()[:8]
    folder = str(exercise.checks.parent)
    sys.modules.setdefault(package, ModuleType(package)).__path__ = [folder]
    if not exercise.checks.is_relative_to(PACKAGE):
        sys.path_importer_cache[folder] = FileFinder(folder, (_SourceOnly, [".py"]))
    source = path.read_bytes()
    name = f"{package}.{path.stem}_{hashlib.sha256(bytes(path) + source).hexdigest()[:8]}"
    if name not in sys.modules:
        module = sys.modules[name] = ModuleType(name)
        module.__file__, module.__package__ = str(path), package
        try:
            with authors_code(exercise):
                exec(compile(source, path, "exec"), vars(module))
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


class _SourceOnly(SourceFileLoader):
    """Neither reads nor writes __pycache__: the course may lie in a student's clone."""

    def path_stats(self, path: str) -> NoReturn:
        raise OSError


@contextmanager
def authors_code(exercise: Exercise) -> Iterator[None]:
    """Silence warnings, and turn an exception into a `Fault` at the author's innermost line."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Fault:
        raise
    except SyntaxError as error:
        raise Fault(f"{error.filename}:{error.lineno}: {error.msg}. Fix that line.") from error
    except Exception as error:
        folders = [path.parent for path in (exercise.checks, exercise.solution, exercise.private)]
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if any(Path(frame.filename).is_relative_to(folder) for folder in folders):
                cause = f"{type(error).__name__}: {error}"
                advice = next(text for start, text in _FIXES.items() if re.match(start, cause))
                raise Fault(
                    f"{frame.filename}:{frame.lineno}: {frame.name} raised {cause}\n"
                    f"    {frame.line}\nThis is a fault in the checks, not in the answer. {advice}"
                ) from error
        raise


def _tasks_in(exercise: Exercise, path: Path) -> list[Task]:
    if not path.exists():
        raise Fault(f"{path} is missing. Install mlgrade, or the course, again.")
    module = load_module(exercise, path)
    tasks = [
        value
        for value in vars(module).values()
        if isinstance(value, Task) and value.oracle.__module__ == module.__name__
    ]
    if not tasks:
        raise Fault(f"{path}:1: there is no task here. Put @task(inputs=...) above an oracle.")
    return list(dict.fromkeys(tasks))  # a task may have a second name, such as a loop's variable
