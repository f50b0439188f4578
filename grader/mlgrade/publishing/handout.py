"""A template repository for students, and the bundle that a platform grades it with."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from mlgrade.classroom.export.archives import zipped
from mlgrade.course.loading import load_tasks
from mlgrade.course.manifest import Course, Exercise
from mlgrade.course.trust import trust_files
from mlgrade.errors import Problem
from mlgrade.publishing import Files
from mlgrade.publishing.courses import libraries, private_points, public_course, whole_course
from mlgrade.publishing.pins import MINORS, OUR_MINOR, pins, unpinned
from mlgrade.publishing.wheel import build_wheel
from mlgrade.reports.templates import render
from mlgrade.settings import read_settings
from mlgrade.source.workspace import FORMAT, MARKER, Workspace

KIT = ".grader"  # hidden, so that neither pytest nor `grade` takes it for a student's work
CLASSROOM50_BUNDLE = "classroom50-autograder"
MAX_CLASSROOM50_BYTES = 10_000_000  # its runner refuses a packed bundle above 10 MiB

_TEMPLATES = {
    "README.md": "handout/README.md.j2",
    "requirements.txt": "handout/requirements.txt.j2",
    MARKER: "handout/mlgrade.toml.j2",
    ".gitignore": "handout/gitignore.j2",
    ".gitattributes": "handout/gitattributes.j2",
    ".devcontainer/devcontainer.json": "handout/devcontainer.json.j2",
}


@dataclass(frozen=True)
class Handout:
    folder: Path
    course: Course
    exercises: Sequence[Exercise]
    platform: str | None = None
    title: str | None = None  # by default the course's
    deadline: str | None = None  # by default that of a policy.toml in the course's folder
    notebooks: bool = False

    @property
    def is_final(self) -> bool:
        """Tell whether the platform keeps its grader from students, and so gives final scores."""
        return self.platform == "gradescope"

    @property
    def bundle(self) -> Path:
        """Gradescope's holds solutions, so it lies beside the folder that students get."""
        if not self.is_final:
            return self.folder / CLASSROOM50_BUNDLE
        folder = self.folder.resolve()
        return folder.with_name(f"{folder.name}-gradescope-autograder.zip")

    @property
    def points(self) -> int:
        """Of all checks, the private ones too."""
        return sum(task.points for exercise in self.exercises for task in load_tasks(exercise))

    def require_room(self) -> None:
        """Whatever else is there would be overwritten, or go to students with the handout."""
        if others := sorted({path.name for path in self.folder.glob("*")} - {".git", ".DS_Store"}):
            raise Problem(f"{self.folder} already holds {others[0]}. Name a new or empty folder.")
        if self.bundle.exists():
            raise Problem(f"{self.bundle} exists. Remove it, or name another folder.")

    def write(self) -> None:
        for path, content in self._files().items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(content)

    def _files(self) -> dict[Path, bytes]:
        public = public_course(self.course, self.exercises)
        wheel, content = build_wheel(trust_files(public))

        graded = whole_course(self.course, self.exercises) if self.is_final else public
        values = self._values(libraries(self.exercises, graded)) | {"kit": KIT, "wheel": wheel}

        def text(template: str, **changed: object) -> bytes:
            return render(template, **values | changed).encode()

        kit = {wheel: content, "constraints.txt": text("handout/constraints.txt.j2")}
        bundle = kit | _under("course", graded)
        bundle["requirements.txt"] = text("handout/requirements.txt.j2", kit=".")
        files = {name: text(template) for name, template in _TEMPLATES.items()}
        kit["colab.txt"] = text("handout/colab.txt.j2")
        files |= _under(KIT, kit | _under("course", public)) | self._workspace()
        if self.platform == "github":
            files[".github/workflows/classroom.yml"] = text("ci/classroom.yml.j2")
        elif self.platform == "classroom50":
            bundle["autograder.py"] = text("ci/autograder.py.j2")
            files |= _under(CLASSROOM50_BUNDLE, _small_enough(bundle))
        placed = {self.folder / name: content for name, content in files.items()}
        if self.is_final:
            scripts = {name: text(f"ci/{name}.j2") for name in ("setup.sh", "run_autograder")}
            placed[self.bundle] = zipped(scripts | bundle)
        return placed

    def _values(self, needed: list[str]) -> dict[str, object]:
        return {
            "title": self.title or self.course.title,
            "deadline": self.deadline or self._policy_deadline(),
            "exercises": self.exercises,
            "private": {exercise.id: private_points(exercise) for exercise in self.exercises},
            "notebooks": self.notebooks,
            "files": {exercise.id: self._student.file(exercise) for exercise in self.exercises},
            "unpinned": unpinned(),
            "platform": self.platform,
            "format": FORMAT,
            "bundle": CLASSROOM50_BUNDLE,
            "libraries": needed,
            "pins": pins(needed),
            "python": f"3.{OUR_MINOR}",
            "pythons": f"3.{MINORS[0]} to 3.{MINORS[-1]}",
        }

    def _policy_deadline(self) -> str:
        policy = read_settings(self.course.folder / "policy.toml").values
        return f"{policy['deadline']} {policy.get('timezone', '')}" if "deadline" in policy else ""

    @property
    def _student(self) -> Workspace:
        return Workspace(Path(), self.course, 0, self.notebooks)

    def _workspace(self) -> dict[str, bytes]:
        workspace = self._student
        files: dict[str, bytes] = {}
        for exercise in self.exercises:
            files |= {name: path.read_bytes() for name, path in exercise.supplied().items()}
            # By its record of the stub, `mlgrade update` tells an untouched file in any clone.
            for path in (workspace.path(exercise), workspace.issued(exercise)):
                files[path.as_posix()] = workspace.starter(exercise)
        return files


def _small_enough(bundle: Files) -> Files:
    if (size := len(zipped(bundle))) > MAX_CLASSROOM50_BYTES:
        raise Problem(
            f"The bundle would have {size:,} bytes, and Classroom 50 takes "
            f"{MAX_CLASSROOM50_BYTES:,}. Make the course's data/ smaller."
        )
    return bundle


def _under(folder: str, files: Files) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}
