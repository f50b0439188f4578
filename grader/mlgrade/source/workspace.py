"""A student's folder: the exercises, the practice seed and the record of progress."""

import codecs
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mlgrade.course.manifest import PRACTICE_SEED, Course, Exercise, load_course
from mlgrade.course.outlines import public_tasks
from mlgrade.course.trust import require_trusted, trust_folder
from mlgrade.errors import Problem, UnreadableFile
from mlgrade.files import write_atomically
from mlgrade.settings import read_settings
from mlgrade.source.collect import Collector
from mlgrade.source.folders import Item, list_own_folder
from mlgrade.source.index import notebook_path
from mlgrade.source.notebooks import read_cells
from mlgrade.source.progress import Progress, code_digest, function_hashes
from mlgrade.source.submission import Submission

if TYPE_CHECKING:
    from mlgrade.grading.result import ExerciseResult, TaskResult

MARKER = "mlgrade.toml"
FORMAT = 1


def same_text(first: bytes, second: bytes) -> bool:
    """Compare files, whichever line ends Git or an editor has given them."""
    if first.startswith(b"{"):  # a notebook, to which Jupyter adds outputs
        with suppress(UnreadableFile):
            return [c[:3] for c in read_cells(first)] == [c[:3] for c in read_cells(second)]
    one, other = (text.removeprefix(codecs.BOM_UTF8).splitlines() for text in (first, second))
    return one == other


@dataclass(frozen=True)
class Workspace:
    folder: Path
    course: Course
    seed: int
    notebooks: bool = False  # in place of .py stubs

    @classmethod
    def create(
        cls, folder: Path, course: Path | None = None, *, notebooks: bool = False
    ) -> "Workspace":
        """Make `folder` a workspace, or add what it lacks. No file is ever overwritten."""
        if course:
            trust_folder(load_course(course).folder)
        if not (folder / MARKER).exists():
            lines = [f"format = {FORMAT}", f"seed = {PRACTICE_SEED}"]
            if course:
                lines.append(f"course = {json.dumps(str(course.resolve()), ensure_ascii=False)}")
            write_atomically(folder / MARKER, "\n".join([*lines, ""]).encode())
        workspace = cls.open(folder)
        if course and workspace.course.folder != course.resolve():
            raise Problem(f"{folder} is a workspace of another course. Choose another folder.")
        if notebooks and not workspace.notebooks:
            others = re.sub(rb"(?m)^notebooks *=.*\n?", b"", (folder / MARKER).read_bytes())
            write_atomically(folder / MARKER, others.rstrip() + b"\nnotebooks = true\n")
            workspace = cls.open(folder)
        for exercise in workspace.course.exercises:
            if not os.path.lexists(workspace.path(exercise)):
                workspace.issue(exercise)
        workspace.supply()
        return workspace

    @classmethod
    def find(cls, start: Path) -> "Workspace":
        """Open the workspace that `start` lies in."""
        if workspace := cls.around(start):
            return workspace
        raise Problem(
            f"{start.resolve()} is not in a workspace. Go into yours, name it with --workspace, "
            "or make one with `mlgrade init DIR`."
        )

    @classmethod
    def around(cls, start: Path) -> "Workspace | None":
        start = start.resolve()
        for folder in (start, *start.parents):
            if (folder / MARKER).is_file():
                return cls.open(folder)
        for folder in (start, start.parent):
            if any(folder.glob("exercises/exercise_*.py")):
                return cls.open(folder)
        return None

    @classmethod
    def open(cls, folder: Path) -> "Workspace":
        folder = folder.resolve()
        marker = folder / MARKER
        table = read_settings(marker)
        settings = table.values
        if settings.get("format", FORMAT) != FORMAT:
            raise Problem(
                f"{marker} has a format that this mlgrade does not know. Upgrade mlgrade."
            )
        seed = settings.get("seed", PRACTICE_SEED)
        if type(seed) is not int:
            raise table.error("The seed must be a whole number, such as seed = 7.", "seed")
        if type(notebooks := settings.get("notebooks", False)) is not bool:
            raise table.error("Write notebooks = true, or notebooks = false.", "notebooks")
        if "course" not in settings and not (folder / "course.toml").exists():
            return cls(folder, load_course(), seed, notebooks)
        course = Path(str(settings.get("course", "")))
        require_trusted(course, folder)
        return cls(folder, load_course(folder / course), seed, notebooks)

    @property
    def state(self) -> Path:
        return self.folder / ".mlgrade"

    def file(self, exercise: Exercise) -> str:
        return notebook_path(exercise.file) if self.notebooks else exercise.file

    def path(self, exercise: Exercise) -> Path:
        return self.folder / self.file(exercise)

    def starter(self, exercise: Exercise) -> bytes:
        """Return what a student starts from: the stub, or the notebook made from it."""
        if not self.notebooks:
            return exercise.handed_out()
        from mlgrade.source.starter import starter_notebook

        return starter_notebook(exercise)

    def issued(self, exercise: Exercise) -> Path:
        """The stub as the student last received it, which tells edited work from untouched."""
        return self.state / "issued" / f"{exercise.name}{'.ipynb' * self.notebooks}.txt"

    def issue(self, exercise: Exercise) -> None:
        """Write the exercise's stub, over whatever is there."""
        starter = self.starter(exercise)
        for path in (self.path(exercise), self.issued(exercise)):
            write_atomically(path, starter)

    def supply(self) -> list[str]:
        """Add the course's helpers and data that are missing here, and return their names."""
        files = {k: v for exercise in self.course.exercises for k, v in exercise.supplied().items()}
        missing = [name for name in files if not os.path.lexists(self.folder / name)]
        for name in missing:
            write_atomically(self.folder / name, files[name].read_bytes())
        return missing

    def is_as_issued(self, exercise: Exercise) -> bool:
        """Tell whether the file can be replaced without losing so much as a comment."""
        path, issued = self.path(exercise), self.issued(exercise)
        return path.is_file() and (
            (issued.is_file() and same_text(path.read_bytes(), issued.read_bytes()))
            or same_text(path.read_bytes(), self.starter(exercise))
        )

    def submission(self) -> Submission:
        """Read the student's files, by the rule of `grade`."""
        items = [item for item in self._list() if not item.children or self._holds_work(item.name)]
        return Collector(self.course, self.course.exercises).collect_all(items)

    def _list(self) -> list[Item]:
        return list_own_folder(self.folder)

    def _holds_work(self, name: str) -> bool:
        """Another workspace or a course is not the student's work, nor are an author's folders."""
        if self.course.folder == self.folder and (self.folder / "solutions").exists():
            return name == "exercises"
        return not any((self.folder / name / file).exists() for file in (MARKER, "course.toml"))

    def progress(self, exercise: Exercise) -> Progress | None:
        try:
            return Progress(**self.recall(f"progress/{exercise.name}"))
        except TypeError:
            return None

    def record(self, exercise: Exercise, submission: Submission, result: "ExerciseResult") -> None:
        unfinished = [task.name for task in result.tasks if task.status != "pass"]
        digest = code_digest(exercise, submission)
        scores = {task.name: task.score for task in result.tasks}
        hashes = function_hashes(exercise, submission, list(scores))
        tasks = {name: (scores[name], hashes[name]) for name in hashes}
        progress = Progress(result.score, result.max_score, unfinished, digest, tasks)
        self.remember(f"progress/{exercise.name}", vars(progress))
        if result.has_failing_calls:  # for `hint` and `debug`
            self.remember(f"failures/{exercise.name}", [digest, result.as_dict()])
        if not self.issued(exercise).exists() and self.is_as_issued(exercise):  # in a clone
            with suppress(OSError):
                write_atomically(self.issued(exercise), self.starter(exercise))

    def record_task(self, exercise: Exercise, live: Submission, task: "TaskResult") -> None:
        """Add a check in a kernel, whose notebook may not be saved yet."""
        if not self.notebooks and self.submission().file_for(exercise) == exercise.file:
            return  # it was a trial beside the file that counts
        points = {name: outline.points for name, outline in public_tasks(exercise).items()}
        before = self.progress(exercise)
        hashes = function_hashes(exercise, live, [task.name]).get(task.name, [])
        tasks = (before.tasks if before else {}) | {task.name: (task.score, hashes)}
        scores = {name: tasks.get(name, (0,))[0] for name in points}
        unfinished = [name for name in points if scores[name] < points[name]]
        progress = Progress(sum(scores.values()), sum(points.values()), unfinished, "", tasks)
        self.remember(f"progress/{exercise.name}", vars(progress))
        self.turn_to(exercise)

    def forget(self, exercise: Exercise) -> None:
        self.remember(f"progress/{exercise.name}", None)

    def turn_to(self, exercise: Exercise) -> None:
        """Note the exercise that the student is working on."""
        self.remember("current", exercise.name)

    def unfinished(self) -> Iterator[Exercise]:
        """Yield what is not known to pass, starting at the exercise that the student is on."""
        exercises, current = self.course.exercises, self.recall("current")
        start = next((n for n, exercise in enumerate(exercises) if exercise.name == current), 0)
        submission = self.submission()
        for exercise in exercises[start:] + exercises[:start]:
            progress = self.progress(exercise)
            if not progress or progress.unfinished or not progress.is_about(exercise, submission):
                yield exercise

    def relative(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def remember(self, topic: str, value: object) -> None:
        with suppress(OSError):  # a read-only workspace can still be checked
            write_atomically(self.state / f"{topic}.json", json.dumps(value).encode())

    def recall(self, topic: str) -> Any:
        try:
            return json.loads((self.state / f"{topic}.json").read_bytes())
        except (OSError, ValueError):
            return None
