"""A template repository for students, and the bundle that a platform grades it with."""

from collections.abc import Sequence
from pathlib import Path

from mlgrade.course.manifest import Course, Exercise
from mlgrade.errors import Problem
from mlgrade.publishing import Files
from mlgrade.publishing.archives import zipped
from mlgrade.publishing.pins import MINORS, OUR_MINOR, pins
from mlgrade.publishing.public import libraries, public_course
from mlgrade.publishing.wheel import build_wheel
from mlgrade.reports.templates import render
from mlgrade.source.workspace import FORMAT, MARKER, Workspace

KIT = ".grader"  # hidden, so that neither pytest nor `grade` takes it for a student's work
BUNDLES = {"classroom50": "classroom50-autograder", "gradescope": "gradescope-autograder.zip"}
MAX_CLASSROOM50_BYTES = 10_000_000  # its runner refuses a packed bundle above 10 MiB

_TEMPLATES = {
    "README.md": "handout/README.md.j2",
    "requirements.txt": "handout/requirements.txt.j2",
    MARKER: "handout/mlgrade.toml.j2",
    ".gitignore": "handout/gitignore.j2",
    ".gitattributes": "handout/gitattributes.j2",
    ".devcontainer/devcontainer.json": "handout/devcontainer.json.j2",
}


def require_empty(folder: Path) -> None:
    """Whatever else is in the folder would be overwritten, or go to students with the handout."""
    if others := sorted({path.name for path in folder.glob("*")} - {".git", ".DS_Store"}):
        raise Problem(f"{folder} already holds {others[0]}. Name a new or an empty folder.")


def write_handout(
    folder: Path, course: Course, exercises: Sequence[Exercise], platform: str | None
) -> None:
    for name, content in _files(course, exercises, platform).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("xb") as file:
            file.write(content)


def _files(course: Course, exercises: Sequence[Exercise], platform: str | None) -> Files:
    public = public_course(course, exercises)
    wheel, content = build_wheel()
    needed = libraries(exercises, public)
    values = {
        "title": course.title,
        "exercises": exercises,
        "platform": platform,
        "format": FORMAT,
        "kit": KIT,
        "bundles": BUNDLES,
        "wheel": wheel,
        "libraries": needed,
        "pins": pins(needed),
        "python": f"3.{OUR_MINOR}",
        "pythons": f"3.{MINORS[0]} to 3.{MINORS[-1]}",
    }

    def text(template: str, **changed: object) -> bytes:
        return render(template, **values | changed).encode()

    kit = {wheel: content, "constraints.txt": text("handout/constraints.txt.j2")}
    kit |= _under("course", public)
    files = {name: text(template) for name, template in _TEMPLATES.items()} | _under(KIT, kit)
    workspace = Workspace(Path(), course, seed=0)
    for exercise in exercises:
        files |= {name: path.read_bytes() for name, path in exercise.supplied().items()}
        # By its record of the stub, `mlgrade update` tells an untouched file in any clone.
        for path in (workspace.path(exercise), workspace.issued(exercise)):
            files[path.as_posix()] = exercise.stub.read_bytes()

    bundle = kit | {"requirements.txt": text("handout/requirements.txt.j2", kit=".")}
    if platform == "github":
        files[".github/workflows/classroom.yml"] = text("ci/classroom.yml.j2")
    elif platform == "classroom50":
        if (size := len(zipped(bundle))) > MAX_CLASSROOM50_BYTES:
            raise Problem(
                f"The bundle would have {size:,} bytes, and Classroom 50 takes "
                f"{MAX_CLASSROOM50_BYTES:,}. Make the course's data/ smaller."
            )
        files |= _under(BUNDLES[platform], bundle | {"autograder.py": text("ci/autograder.py.j2")})
    elif platform == "gradescope":
        scripts = {name: text(f"ci/{name}.j2") for name in ("setup.sh", "run_autograder")}
        files[BUNDLES[platform]] = zipped(scripts | bundle)
    return files


def _under(folder: str, files: Files) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}
