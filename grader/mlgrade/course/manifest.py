"""A course: a folder whose course.toml lists exercises. Reading one runs none of its code."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Any

from mlgrade.course.rubric import RUBRIC, Question, read_rubric
from mlgrade.errors import Problem, suggestion
from mlgrade.files import HOME, PACKAGE
from mlgrade.settings import (
    TABLE,
    Setting,
    Settings,
    is_amount,
    is_count,
    is_text,
    list_of,
    read_settings,
)

NAME = re.compile(r"exercise_(\d+)_([a-z0-9_]+)")
PRACTICE_SEED = 0  # of a new workspace


@dataclass(frozen=True)
class Exercise:
    """One file that a student fills in, with the settings that its course gives it."""

    name: str  # exercise_07_regression_metrics
    folder: Path  # the course that holds its stub
    checks: Path
    solution: Path  # on the instructor's machine only, like `private`
    private: Path
    allow: tuple[str, ...] = ("numpy", "pandas")
    seconds: float = 10  # of CPU time, per task
    megabytes: int = 2048
    points: int | Mapping[str, int] = field(default_factory=dict)  # for every task, or by task
    withheld: tuple[int, ...] = ()  # in a handout, the points of each private check
    questions: tuple[Question, ...] = ()  # those that a person marks

    @property
    def id(self) -> str:
        return "_".join(self.name.split("_")[:2])

    @property
    def file(self) -> str:
        """Its path in a workspace or a submission."""
        return f"exercises/{self.name}.py"

    @property
    def stub(self) -> Path:
        return self.folder / self.file

    @property
    def sealed(self) -> Path:
        """The source of its sealed oracles, where they differ from the solution."""
        beside = self.solution.parent / "sealed" / self.solution.name
        return beside if beside.exists() else self.folder / "solutions" / "sealed" / beside.name

    @property
    def equivalent(self) -> Path:
        """The file that says which mutants of its solution are right too."""
        return self.solution.parent / "equivalent" / f"{self.name}.toml"

    @property
    def manifest(self) -> Path:
        """The course.toml that lists it."""
        return self.private.parents[1] / "course.toml"

    @property
    def pack(self) -> Path:
        return self.checks.with_suffix(".pack")

    @property
    def demo(self) -> Path:
        """Its demo, if it has one. No pack or grade depends on it."""
        return self.checks.parent.with_name("demos") / self.checks.name

    @property
    def practice(self) -> Path:
        """The file with the cases of the practice seed, for the tasks that are not in the pack."""
        return self.checks.with_suffix(".practice.pack")

    @property
    def title(self) -> str:
        first_line = self.stub.read_text("utf-8-sig").partition("\n")[0]
        return first_line.strip("\"'#. ") if first_line.startswith(('"""', "'''", "#")) else ""

    def handed_out(self) -> bytes:
        """Return the file that a student starts from: the stub, then any written questions."""
        blanks = (f"\n\n{question.blank}" for question in self.questions if question.ask)
        return self.stub.read_bytes() + "".join(blanks).encode()

    def supplied(self) -> dict[str, Path]:
        """Return the helpers and data that lie beside the stubs, by their paths in a workspace."""
        return {
            f"exercises/{path.name}": path
            for path in sorted(self.stub.parent.iterdir())
            if not path.name.startswith(("exercise_", ".")) and path.is_file()
        }

    def shared(self, *, private: bool = False) -> dict[str, Path]:
        """Return the helpers and data that its checks may use, by their paths in a course."""
        files = {f"checks/{path.name}": path for path in self.checks.parent.glob("_*.py")}
        readers = [self.checks, *files.values(), *[self.private][:private]]
        for reader in filter(Path.exists, readers):  # which grow by the checks that they import
            for name in re.findall(rb"(?:from \.|import )(exercise_\d\w+)", reader.read_bytes()):
                if (path := self.checks.with_stem(name.decode())) not in readers:
                    readers.append(files.setdefault(f"checks/{path.name}", path))
        for folder in (self.folder / "data", self.private.parent)[: 1 + private]:
            for path in folder.rglob("*"):
                name = path.relative_to(folder.parent).as_posix()
                if path.is_file() and not re.search(r"/(\.|__pycache__|exercise_\w+\.py$)", name):
                    files[name] = path
        return dict(sorted((files | self.supplied()).items()))

    def digest(self, *more: Path) -> str:
        """Hash its checks, what they may use, and `more`."""
        digest = hashlib.sha256()
        for path in (self.checks, *self.shared(private=self.private in more).values(), *more):
            if path.is_file():
                digest.update(path.name.encode() + path.read_bytes().replace(b"\r\n", b"\n"))
        return digest.hexdigest()


@dataclass(frozen=True)
class Course:
    folder: Path
    title: str
    exercises: tuple[Exercise, ...]

    def find(self, spelling: str) -> Exercise:
        """Return the exercise that an id, a number, a slug or a path names."""
        word = PureWindowsPath(spelling).name.lower().replace("-", "_")
        word = word.removesuffix(".py").removesuffix(".ipynb")
        word = re.sub(r"^(exercise_?)?0*(?=\d)", "", word)
        for exercise in self.exercises:
            _, number, slug = exercise.name.split("_", 2)
            if word in (str(int(number)), slug, f"{int(number)}_{slug}"):
                return exercise
        known = [name for e in self.exercises for name in (e.name, e.name.split("_", 2)[2])]
        raise Problem(
            f"There is no exercise {spelling!r}.{suggestion(spelling, known)} "
            "`mlgrade list` shows them all."
        )

    def select(self, spellings: Iterable[str]) -> list[Exercise]:
        """Return the named exercises, each once; none means all."""
        named = {exercise.name: exercise for exercise in map(self.find, spellings)}
        return list(named.values() or self.exercises)


def load_course(folder: Path | None = None) -> Course:
    """Load the course in `folder`, or the built-in one."""
    if folder is None:
        return _builtin()
    folder = folder.resolve()
    return _Manifest(folder, checks_folder(folder)).course()


def checks_folder(course: Path) -> Path:
    """A copy of mlgrade's repository is a course too, with its checks inside the package."""
    in_repository = course / "grader" / "mlgrade" / "checks"
    return in_repository if in_repository.is_dir() else course / "checks"


@cache
def _builtin() -> Course:
    return _Manifest(HOME, PACKAGE / "checks").course()


_SETTINGS = {
    "allow": Setting(
        list_of(lambda name: re.fullmatch(r"\w+(\.(?!__)\w+)?", str(name))),  # no __main__
        '["numpy", "sklearn.tree"], with the names used in import statements',
    ),
    "seconds": Setting(lambda v: is_amount(v) and 0 < v < 86400, "10"),
    "megabytes": Setting(is_count, "2048"),
    "points": Setting(
        lambda v: is_count(v) or (type(v) is dict and all(map(is_count, v.values()))),
        "4 or { mae = 6 }, in whole numbers above 0",
    ),
    "withheld": Setting(list_of(is_count), "[4, 2]"),
}
_COURSE_SETTINGS = _SETTINGS | {
    "oracles": Setting(is_text, '"../mlgrade"'),
    "title": Setting(lambda _: True, '"My course"'),
    "exercises": TABLE,
}


def _settings(table: Settings) -> dict[str, Any]:
    """Return what a table sets for exercises."""
    values = {key: value for key, value in table.values.items() if key in _SETTINGS}
    return {key: tuple(v) if isinstance(v, list) else v for key, v in values.items()}


class _Manifest:
    """Reads one course.toml."""

    def __init__(self, folder: Path, checks: Path) -> None:
        if not (folder / "course.toml").is_file():
            raise Problem(f"{folder} is not a course: it has no course.toml.")
        self.folder, self.checks, self.top = folder, checks, read_settings(folder / "course.toml")
        self._error = self.top.error

    def course(self) -> Course:
        values = self.top.checked(_COURSE_SETTINGS)
        if not isinstance(listed := values.get("exercises"), dict) or not listed:
            raise self._error("List each exercise as a table: [exercises.NAME].", "exercises")
        exercises: dict[int, Exercise] = {}
        for name in listed:
            table = self.top.table("exercises").table(name)
            if "title" in table.values:
                message = "Put the course's title at the top, and an exercise's in its stub."
                raise table.error(message, "title")
            table.checked(_SETTINGS)
            exercise = replace(self._exercise(name, _settings(self.top)), **_settings(table))
            number = int(exercise.id.removeprefix("exercise_"))
            if exercises.setdefault(number, exercise) is not exercise:
                raise self._error(f"Two exercises have the number {number}. Rename one.", name)
        self._refuse_stray_private_checks([exercise.name for exercise in exercises.values()])
        title = str(values.get("title", self.folder.name))
        course = Course(self.folder, title, tuple(exercises.values()))
        rubric = read_rubric(self.folder / RUBRIC, lambda name: course.find(name).id)
        asked = (replace(e, questions=rubric.get(e.id, ())) for e in course.exercises)
        return replace(course, exercises=tuple(asked))

    def _refuse_stray_private_checks(self, listed: list[str]) -> None:
        """Under a wrong name they would never run, and the class would be graded without them."""
        for path in self.folder.glob("private/exercise_*.py"):
            homes = (self.checks, PACKAGE / "checks")
            if not any((home / path.name).exists() for home in homes):
                raise Problem(
                    f"{path} belongs to no exercise. Give it the name of its stub."
                    f"{suggestion(path.stem, listed)}"
                )

    def _exercise(self, name: str, common: dict[str, Any]) -> Exercise:
        checks, stub = self.checks / f"{name}.py", self.folder / "exercises" / f"{name}.py"
        if self.folder == HOME or checks.exists() or stub.exists():
            if not NAME.fullmatch(name):
                raise self._error(f"Name {name} and its files like exercise_101_pca.", name)
            for path in () if self.folder == HOME else (checks, stub):
                if not path.exists():
                    raise self._error(f"{name} needs the file {path}.", name)
            file = checks.name
            solution, private = self.folder / "solutions" / file, self.folder / "private" / file
            return Exercise(name, self.folder, checks, solution, private, **common)
        try:
            taken = _builtin().find(name)
        except Problem:
            for path in self.checks.glob("exercise_*.py"):
                if f"_{name}_" in f"_{path.stem}_":
                    message = f"Write the whole name: [exercises.{path.stem}]."
                    raise self._error(message, name) from None
            known = [
                *(e.name.split("_", 2)[2] for e in _builtin().exercises),
                *(e.name for e in _builtin().exercises),
                *(p.stem for p in self.checks.glob("*")),
            ]
            message = f"{name} is not built in, and there is no {checks}.{suggestion(name, known)}"
            raise self._error(message, name) from None
        own = self.folder / "solutions" / taken.solution.name
        # The course's own `allow` adds to what a built-in exercise needs.
        common = common | {"allow": tuple(dict.fromkeys(taken.allow + common.get("allow", ())))}
        return replace(
            taken,
            **common,
            solution=own if own.exists() or not taken.solution.exists() else taken.solution,
            private=self.folder / "private" / taken.solution.name,
        )
