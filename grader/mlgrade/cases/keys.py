"""Answer keys: an exercise's tasks with their cases, from the cache, a sealed pack or afresh."""

import hashlib
from dataclasses import dataclass, replace
from functools import cache as once
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

import msgpack

from mlgrade import cache
from mlgrade.cases.case import Case
from mlgrade.course.loading import can_unseal, load_module, load_tasks, with_sealed_mistakes
from mlgrade.course.manifest import PRACTICE_SEED, Exercise
from mlgrade.course.tasks import Mistake, Task
from mlgrade.errors import Fault
from mlgrade.files import PACKAGE


@dataclass(frozen=True)
class Key:
    exercise: Exercise
    tasks: list[Task]
    cases: dict[str, list[Case]]  # by task name
    withheld: list[int]  # the points of the private checks that it leaves out

    @cached_property
    def title(self) -> str:
        return self.exercise.title

    @cached_property
    def supplied(self) -> dict[str, bytes]:
        return {name: path.read_bytes() for name, path in self.exercise.supplied().items()}

    def dumps(self) -> bytes:
        """Return the cases, and of the sealed mistakes all but their models."""
        stored = {
            task.name: (
                [case.fields() for case in self.cases[task.name]],
                [
                    (m.name, m.message, m.minor, m.matcher and m.matcher.__name__)
                    for m in task.mistakes
                    if m.sealed_for
                ],
            )
            for task in self.tasks
        }
        return msgpack.packb(stored)

    @classmethod
    def loads(cls, exercise: Exercise, data: bytes) -> "Key":
        stored, checks = msgpack.unpackb(data), vars(load_module(exercise, exercise.checks))
        tasks, cases = [], {}
        for task in load_tasks(exercise):
            if task.name in stored:
                fields, sealed = stored[task.name]
                cases[task.name] = [Case(*case) for case in fields]
                mistakes = [
                    Mistake(name, text, None, minor, matcher and checks[matcher], (), [task.name])
                    for name, text, minor, matcher in sealed
                ]
                tasks.append(replace(task, mistakes=[*task.mistakes, *mistakes]))
        return cls(exercise, tasks, cases, withheld_points(exercise, list(cases)))


def withheld_points(exercise: Exercise, checked: list[str]) -> list[int]:
    """Return the points of the checks that are left out."""
    return [*(t.points for t in load_tasks(exercise) if t.name not in checked), *exercise.withheld]


def practice_key(exercise: Exercise, seed: int, *, cached: bool = True) -> Key:
    """Return the key that a student is checked on: no private checks, sealed ones from the pack."""
    sources = exercise.digest(exercise.pack, exercise.sealed, exercise.solution)
    digest = hashlib.sha256(f"{seed} {sources} {_installed()}".encode()).hexdigest()
    if cached and (data := cache.read(exercise.name, digest)):
        return Key.loads(exercise, data)
    from mlgrade.cases import packs

    tasks = [task for task in load_tasks(exercise) if not task.private]
    parts = [read_pack(exercise, seed)] if pack_is_current(exercise) else []
    if not parts:  # nothing is sealed, or an author is at work
        tasks = _unsealed(exercise, tasks)
    if seed == PRACTICE_SEED and packs.is_current(exercise, exercise.practice):
        parts.append(Key.loads(exercise, packs.read(exercise.practice, seed)))
    rest = [task for task in tasks if not any(task.name in part.cases for part in parts)]
    parts += [_drawn(exercise, rest, seed)] if rest else []
    by_name = {task.name: task for part in parts for task in part.tasks}
    cases = {name: found for part in parts for name, found in part.cases.items()}
    tasks = [by_name[task.name] for task in tasks]
    key = Key(exercise, tasks, cases, withheld_points(exercise, list(cases)))
    if cached:
        cache.write(exercise.name, digest, key.dumps())
    return key


def final_key(exercise: Exercise, seed: int, *, mistakes: bool = True) -> Key:
    """Return the key that a class is graded on: every check, and never a stored answer."""
    return _drawn(exercise, _unsealed(exercise, load_tasks(exercise)), seed, mistakes)


def needs_a_pack(exercise: Exercise) -> bool:
    return any(task.is_sealed for task in _public_tasks(exercise))


def seal(exercise: Exercise) -> list[Path]:
    """Write the pack and the practice file, and return those that the exercise has."""
    from mlgrade.cases import packs

    public, written = _public_tasks(exercise), []
    for path, tasks, seeds in (
        (exercise.pack, [task for task in public if task.is_sealed], packs.SEEDS),
        (exercise.practice, [task for task in public if not task.is_sealed], [PRACTICE_SEED]),
    ):
        if tasks:
            pool = [_drawn(exercise, tasks, seed).dumps() for seed in seeds]
            packs.write(exercise, path, [task.name for task in tasks], pool)
            written.append(path)
        else:
            path.unlink(missing_ok=True)
    return written


def read_pack(exercise: Exercise, seed: int) -> Key:
    from mlgrade.cases import packs

    return Key.loads(exercise, packs.read(exercise.pack, seed))


def pack_is_current(exercise: Exercise) -> bool:
    from mlgrade.cases import packs

    return packs.is_current(exercise, exercise.pack)


def _public_tasks(exercise: Exercise) -> list[Task]:
    return [task for task in _unsealed(exercise, load_tasks(exercise)) if not task.private]


def _unsealed(exercise: Exercise, tasks: list[Task]) -> list[Task]:
    if not can_unseal(exercise) and (exercise.pack.exists() or any(t.is_sealed for t in tasks)):
        raise Fault(f"{exercise.pack} is missing or stale. Its author must run `mlgrade seal`.")
    return with_sealed_mistakes(exercise, tasks)


def _drawn(exercise: Exercise, tasks: list[Task], seed: int, mistakes: bool = True) -> Key:
    from mlgrade.cases.draw import draw_cases

    cases = {task.name: draw_cases(exercise, task, seed, mistakes=mistakes) for task in tasks}
    return Key(exercise, tasks, cases, withheld_points(exercise, list(cases)))


@once
def engine_digest() -> str:
    """Hash the code that decides a verdict, wherever its files lie."""
    label = hashlib.sha256(_installed().encode()).hexdigest()
    if known := cache.read("engine", label):
        return known.decode()
    from mlgrade.cases.fingerprint import Code

    roots = [("cases/keys.py", "final_key"), ("grading/judge.py", "grade")]
    roots += [("sandbox/child/parent.py", "main")]
    assert all((PACKAGE / file).exists() for file, _ in roots)
    digest = Code().fingerprint((PACKAGE / file, name) for file, name in roots)
    cache.write("engine", label, digest.encode())
    return digest


@once
def _installed() -> str:
    """Identify this copy of mlgrade and of the libraries, without reading or importing them."""
    specs = map(find_spec, ("numpy", "pandas", "scipy", "sklearn"))
    paths = [Path(spec.origin) for spec in specs if spec and spec.origin]
    paths += sorted(path for path in PACKAGE.rglob("*.py") if path.parent.name != "checks")
    return repr([(str(path), (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths])
