"""Answer keys: an exercise's tasks with their cases, from the cache, a sealed pack or afresh."""

import hashlib
import lzma
from dataclasses import dataclass
from functools import cache as once
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

import msgpack

from mlgrade import cache
from mlgrade.cases.draw import Case, draw_cases
from mlgrade.course.loading import can_unseal, load_tasks
from mlgrade.course.manifest import Exercise
from mlgrade.course.tasks import Task
from mlgrade.errors import Fault
from mlgrade.files import PACKAGE, write_atomically

POOL = 4  # seeds in a sealed pack

Cases = dict[str, list[Case]]  # by task name


@dataclass(frozen=True)
class Key:
    exercise: Exercise
    tasks: list[Task]
    cases: Cases
    withheld: list[int]  # the points of the private checks that it leaves out

    @cached_property
    def title(self) -> str:
        return self.exercise.title

    @cached_property
    def supplied(self) -> dict[str, bytes]:
        return {name: path.read_bytes() for name, path in self.exercise.supplied().items()}

    def dumps(self) -> bytes:
        return msgpack.packb(self.cases, default=Case.fields)

    @classmethod
    def loads(cls, exercise: Exercise, data: bytes) -> "Key":
        return cls.of(exercise, _cases(msgpack.unpackb(data)))

    @classmethod
    def of(cls, exercise: Exercise, cases: Cases) -> "Key":
        tasks = load_tasks(exercise)
        withheld = [task.points for task in tasks if task.name not in cases]
        tasks = [task for task in tasks if task.name in cases]
        return cls(exercise, tasks, cases, [*withheld, *exercise.withheld])


def practice_key(exercise: Exercise, seed: int, *, cached: bool = True) -> Key:
    """Return the key that a student is checked on: no private checks, sealed ones from the pack."""
    sources = exercise.digest(exercise.pack, exercise.sealed, exercise.solution)
    digest = hashlib.sha256(
        f"{seed} {sources} {engine_digest()} {_libraries()}".encode()
    ).hexdigest()
    if cached and (data := cache.read(exercise.name, digest)):
        return Key.loads(exercise, data)
    tasks = [task for task in load_tasks(exercise) if not task.private]
    live = can_unseal(exercise) and not pack_is_current(exercise)  # an author is at work
    key = _key(exercise, tasks, seed, live=live)
    if cached:
        cache.write(exercise.name, digest, key.dumps())
    return key


def final_key(exercise: Exercise, seed: int, *, mistakes: bool = True) -> Key:
    """Return the key that a class is graded on: every check, and live oracles if they are here."""
    return _key(exercise, load_tasks(exercise), seed, can_unseal(exercise), mistakes)


def _key(
    exercise: Exercise, tasks: list[Task], seed: int, live: bool, mistakes: bool = True
) -> Key:
    packed: Cases = {}
    if not live and any(task.is_sealed for task in tasks):
        if not pack_is_current(exercise):
            raise Fault(f"{exercise.pack} is missing or stale. Its author must run `mlgrade seal`.")
        packed = read_pack(exercise, seed)
    cases = {
        task.name: packed.get(task.name) or draw_cases(exercise, task, seed, mistakes=mistakes)
        for task in tasks
    }
    return Key.of(exercise, cases)


def draw_pack(exercise: Exercise, seed: int) -> Cases:
    """Return what the pack should hold for a seed of its pool."""
    tasks = [task for task in load_tasks(exercise) if task.is_sealed and not task.private]
    return {task.name: draw_cases(exercise, task, seed) for task in tasks}


def write_pack(exercise: Exercise) -> bool:
    """Store the sealed tasks' cases for a pool of seeds; tell whether there are any.

    Inputs are stored with their answers, since another NumPy may draw others from the same seed.
    """
    pool = [draw_pack(exercise, seed) for seed in range(POOL)]
    if not pool[0]:
        exercise.pack.unlink(missing_ok=True)
        return False
    packed = lzma.compress(msgpack.packb(pool, default=Case.fields))
    write_atomically(exercise.pack, b"\0".join([*_stamps(exercise), packed]))
    return True


def read_pack(exercise: Exercise, seed: int) -> Cases:
    try:
        pool = msgpack.unpackb(lzma.decompress(exercise.pack.read_bytes().split(b"\0", 2)[2]))
    except (lzma.LZMAError, IndexError):
        raise Fault(f"{exercise.pack} is damaged. Install it again.") from None
    return _cases(pool[seed % len(pool)])


def pack_is_current(exercise: Exercise) -> bool:
    """Tell whether the pack was made from these checks and, if they are here, these oracles."""
    if not exercise.pack.exists():
        return False
    known = 2 if can_unseal(exercise) else 1
    return exercise.pack.read_bytes().split(b"\0", 2)[:known] == _stamps(exercise)[:known]


def _stamps(exercise: Exercise) -> list[bytes]:
    return [
        exercise.digest().encode(),
        exercise.digest(exercise.sealed, exercise.solution).encode(),
    ]


def _cases(stored: dict[str, list[list[object]]]) -> Cases:
    return {name: [Case(*fields) for fields in cases] for name, cases in stored.items()}  # type: ignore[arg-type]


@once
def engine_digest() -> str:
    """Hash the code that decides a verdict."""
    parts = "values", "course", "cases", "source", "sandbox", "grading"
    paths = sorted(path for part in parts for path in PACKAGE.glob(f"{part}/**/*.py"))
    source = b"".join(path.read_bytes() for path in paths)
    return hashlib.sha256(source.replace(b"\r\n", b"\n")).hexdigest()


@once
def _libraries() -> str:
    """Identify the installed libraries without importing them."""
    specs = map(find_spec, ("numpy", "pandas", "scipy", "sklearn"))
    paths = [Path(spec.origin) for spec in specs if spec and spec.origin]
    return repr([(path, path.stat().st_mtime_ns, path.stat().st_size) for path in paths])
