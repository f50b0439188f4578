"""A student's folder: the exercises, the practice seed and the record of progress."""

import hashlib
import json
import os
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mlgrade.course import Course, Exercise, load_course
from mlgrade.errors import Problem
from mlgrade.files import write_atomically
from mlgrade.result import ExerciseResult
from mlgrade.submission import MAX_FILE_BYTES, SUFFIXES, Submission

MARKER = "mlgrade.toml"
FORMAT = 1
MAX_FILES = 2000


@dataclass(frozen=True)
class Progress:
    """How an exercise stood at its last check."""

    score: int
    max_score: int
    unfinished: list[str]  # the tasks that did not pass
    digest: str  # of the files that were checked


@dataclass(frozen=True)
class Workspace:
    folder: Path
    course: Course
    seed: int

    @classmethod
    def create(cls, folder: Path, course: Path | None = None) -> "Workspace":
        """Make `folder` a workspace, or add what it lacks. No file is ever overwritten."""
        if not (folder / MARKER).exists():
            load_course(course)
            lines = [f"format = {FORMAT}", f"seed = {int.from_bytes(os.urandom(3))}"]
            if course:
                lines.append(f"course = {json.dumps(str(course.resolve()), ensure_ascii=False)}")
            write_atomically(folder / MARKER, "\n".join([*lines, ""]).encode())
        workspace = cls.open(folder)
        if course and workspace.course.folder != course.resolve():
            raise Problem(f"{folder} is a workspace of another course. Choose another folder.")
        for exercise in workspace.course.exercises:
            if not os.path.lexists(workspace.path(exercise)):
                workspace.issue(exercise)
        return workspace

    @classmethod
    def find(cls, start: Path) -> "Workspace":
        """Open the workspace that `start` lies in."""
        start = start.resolve()
        for folder in (start, *start.parents):
            if (folder / MARKER).is_file():
                return cls.open(folder)
        for folder in (start, start.parent):
            if any(folder.glob("exercises/exercise_*.py")):
                return cls.open(folder)
        raise Problem(
            f"{start} is not in a workspace. Go into yours, name it with --workspace, "
            "or make one with `mlgrade init DIR`."
        )

    @classmethod
    def open(cls, folder: Path) -> "Workspace":
        folder = folder.resolve()
        marker = folder / MARKER
        try:
            settings = tomllib.loads(marker.read_text("utf-8-sig")) if marker.exists() else {}
        except ValueError as error:
            raise Problem(f"{marker}: {error}. Mend that line.") from None
        if settings.get("format", FORMAT) != FORMAT:
            raise Problem(
                f"{marker} has a format that this mlgrade does not know. Upgrade mlgrade."
            )
        seed = settings.get("seed", int.from_bytes(hashlib.sha256(bytes(folder)).digest()[:3]))
        if type(seed) is not int:
            raise Problem(f"{marker}: the seed must be a whole number, such as seed = 7.")
        if "course" in settings:
            return cls(folder, load_course(folder / str(settings["course"])), seed)
        return cls(folder, load_course(folder if (folder / "course.toml").exists() else None), seed)

    @property
    def state(self) -> Path:
        return self.folder / ".mlgrade"

    def path(self, exercise: Exercise) -> Path:
        return self.folder / exercise.file

    def issued(self, exercise: Exercise) -> Path:
        """The stub as the student last received it, which tells edited work from untouched."""
        return self.state / "issued" / f"{exercise.name}.txt"

    def issue(self, exercise: Exercise) -> None:
        """Write the exercise's stub, over whatever is there."""
        for path in (self.path(exercise), self.issued(exercise)):
            write_atomically(path, exercise.stub.read_bytes())

    def submission(self) -> Submission:
        """Read the student's files: those in exercises/, and modules and packages beside it."""
        files: dict[str, bytes] = {}
        for parent, folders, names in os.walk(self.folder):
            here = Path(parent)
            folders[:] = [name for name in folders if self._holds_work(here / name)]
            for path in (here / name for name in names if name.endswith(SUFFIXES)):
                if not path.is_file():
                    continue
                if path.stat().st_size <= MAX_FILE_BYTES:
                    files[path.relative_to(self.folder).as_posix()] = path.read_bytes()
                elif path.suffix == ".py":
                    raise Problem(f"{path} is larger than {MAX_FILE_BYTES:,} bytes, the limit.")
            if len(files) > MAX_FILES:
                raise Problem(f"{self.folder} holds over {MAX_FILES:,} files. Move the others out.")
        return Submission(files)

    def _holds_work(self, folder: Path) -> bool:
        if not folder.name.isidentifier() or (folder / "pyvenv.cfg").exists():
            return False
        if folder.parent == self.folder and folder.name != "exercises":
            return self.course.folder != self.folder and any(folder.glob("*.py"))
        return folder.name != "__pycache__"

    def progress(self, exercise: Exercise) -> Progress | None:
        try:
            return Progress(**json.loads(self._progress_file(exercise).read_bytes()))
        except (OSError, ValueError, TypeError):
            return None

    def record(self, exercise: Exercise, submission: Submission, result: ExerciseResult) -> None:
        unfinished = [task.name for task in result.tasks if task.status != "pass"]
        digest = submission.part_for(exercise).digest()
        progress = Progress(result.score, result.max_score, unfinished, digest)
        with suppress(OSError):  # a read-only workspace can still be checked
            write_atomically(self._progress_file(exercise), json.dumps(vars(progress)).encode())

    def _progress_file(self, exercise: Exercise) -> Path:
        return self.state / "progress" / f"{exercise.name}.json"
