"""Simulated submissions, and the folders that the baseline runs in.

They are put together from the model-written answers in tests/, and no two have the same code.
"""

import ast
import pickle
import random
import re
import shutil
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

from mlgrade.cases.keys import final_key
from mlgrade.course.manifest import Exercise, load_course
from mlgrade.source.index import Program
from mlgrade.source.needs import END

HERE = Path(__file__).parent
TESTS = HERE.parent / "tests"
sys.path.append(str(TESTS))

import measure  # noqa: E402
import measure_slips  # noqa: E402

COURSE = load_course()
SEVEN = COURSE.find("7")

IN_LOOPS = 0.4  # the share of files written with plain loops, where we have such an answer
IN_PANDAS = 0.2  # of the others, those that may use pandas where the solution does not
WRONG = 0.25
ENDLESS = 0.003
WAYS_TO_HANG = (
    "i = 0\nwhile i < 3:\n    total = i",
    "import time\ntime.sleep(1000)",
    "while True:\n    pass",
    "import time\nwhile True:\n    time.sleep(0.1)",
    "step = 1.0\nwhile step > 0.5:\n    step = 3 - step",
)


def answer(exercise: Exercise, rng: random.Random, wrong: bool = False) -> str:
    """Return a file in one of several styles. The other tasks go on calling a wrong one."""
    looped = sorted(TESTS.glob(f"slips/*/{exercise.name}.py"))
    if looped and rng.random() < IN_LOOPS:
        lines, slips = measure_slips.read(rng.choice(looped).read_text("utf-8"))
        source, _ = measure_slips.written(lines, [rng.choice(slips)] if wrong else [])
        return _with_own_names(source, rng)
    right = rng.choice(list(_answers(exercise.name, "right").values()))
    source = exercise.solution.read_text("utf-8")
    is_plain = "pandas" not in source and rng.random() > IN_PANDAS
    fitting = ([a for a in some if not (is_plain and "pandas" in a[1])] for some in right.values())
    chosen = [rng.choice(some) for some in fitting if some]
    if wrong:
        mistaken = rng.choice(list(_answers(exercise.name, "wrong").values()))
        chosen.append(rng.choice(rng.choice(list(mistaken.values()))))
    for task, code in dict(chosen).items():
        source = re.sub(rf"^(def|class) {task}\b", rf"\1 old_{task}", source, flags=re.M) + code
    return _with_own_names(_needed(exercise, source, tasks_of(exercise.name)), rng)


@cache
def tasks_of(name: str) -> list[str]:
    return list({answer.task: None for answer in measure.answers(COURSE.find(name), "right")})


def hanging(source: str, tasks: list[str], rng: random.Random) -> str:
    """Return the file with tasks that loop or sleep."""
    for task in tasks:
        body = rng.choice(WAYS_TO_HANG).replace("\n", "\n    ")
        source += f"\n\ndef {task}(*arguments):\n    {body}\n"
    return _with_own_names(source, rng)


@cache
def _answers(name: str, kind: str) -> dict[str, dict[str, list[tuple[str, str]]]]:
    """Return, by set and by task, each answer with its helpers, whose names no other shares."""
    exercise = COURSE.find(name)
    found: dict[str, dict[str, list[tuple[str, str]]]] = defaultdict(lambda: defaultdict(list))
    for number, one in enumerate(measure.answers(exercise, kind)):
        tree = ast.parse(_needed(exercise, one.source, [one.task]))
        own = {getattr(node, "name", "") for node in tree.body} - {one.task}
        _rename(tree, {name: f"{name.strip('_')}_{kind[0]}{number}" for name in own})
        found[one.name.split()[0]][one.task].append((one.task, f"\n{ast.unparse(tree)}\n"))
    return found


def _needed(exercise: Exercise, source: str, tasks: list[str]) -> str:
    program = Program({exercise.file: source.encode()}, exercise.file, tasks)
    program.moments = dict.fromkeys(tasks, END)
    unused = program.unused()
    return "\n".join(ast.unparse(s.node) for s in program.main.statements if s not in unused)


def _with_own_names(source: str, rng: random.Random) -> str:
    """Give each function's local variables names of their own, and at least one."""
    tree = ast.parse(source)
    for function in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
        nodes = list(ast.walk(function))
        if isinstance(last := function.body[-1], ast.Return) and last.value:
            function.body[-1:] = ast.parse(f"out = {ast.unparse(last.value)}\nreturn out").body
        stored = {n.id for n in nodes if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
        fixed = {n.arg for n in nodes if isinstance(n, ast.arg)}
        fixed.update(name for n in nodes if isinstance(n, ast.Nonlocal) for name in n.names)
        names = sorted({*stored, "out"} - fixed)
        _rename(function, {name: f"{name}_{rng.randrange(10**4)}" for name in names})
    return ast.unparse(tree) + "\n"


def _rename(tree: ast.AST, names: dict[str, str]) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = names.get(node.id, node.id)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef) and node.col_offset == 0:
            node.name = names.get(node.name, node.name)


def write_class(
    folder: Path, students: int, exercises: list[Exercise], stuck: bool = False
) -> None:
    """Each file keeps its stub's lesson. If `stuck`, no task ever ends."""
    rng = random.Random(students)
    for exercise in exercises:
        lesson, tasks = (
            ast.get_docstring(ast.parse(exercise.stub.read_bytes())),
            tasks_of(exercise.name),
        )
        for number in range(students):
            source = answer(exercise, rng, rng.random() < WRONG)
            if stuck or rng.random() < ENDLESS:
                source = hanging(source, tasks if stuck else [rng.choice(tasks)], rng)
            path = folder / f"student-{number:05}" / exercise.file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f'r"""{lesson}\n"""\n\n{source}', "utf-8")


def write_baseline(folder: Path, source: str, stored: bool) -> Path:
    """Lay out exercise 07 for a grader that is not mlgrade."""
    shutil.copytree(HERE / "baseline", folder)
    (folder / "student.py").write_text(source, "utf-8")
    cases = {
        name: [(*case.inputs().values(), case.right if stored else None) for case in cases]
        for name, cases in final_key(SEVEN, 7, mistakes=False).cases.items()
    }
    (folder / "cases.pickle").write_bytes(pickle.dumps(cases))
    return folder
