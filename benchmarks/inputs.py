"""Simulated submissions, and the folders that the baseline runs in."""

import pickle
import random
import re
import shutil
from functools import cache
from pathlib import Path

from mlgrade.cases.keys import final_key
from mlgrade.course.manifest import Exercise, load_course
from mlgrade.source.notebooks import definitions

HERE = Path(__file__).parent
WRONG = HERE.parent / "tests" / "answers" / "wrong" / "common_slips_1"
COURSE = load_course()
SEVEN = COURSE.find("7")


@cache
def _wrong_answers(name: str) -> tuple[str, list[tuple[str, str]]]:
    source = (WRONG / f"{name}.py").read_text("utf-8")
    return source, re.findall(r"^def (([a-z]\w*?)__\w+)\(", source, re.M)


def answer(
    exercise: Exercise, rng: random.Random, wrong: bool = False, pandas: bool = False
) -> str:
    """Return a distinct file: the solution, with one model-written wrong task if asked for."""
    source = exercise.solution.read_text("utf-8") + f"\nSTUDENT = {rng.random()}\n"
    source += "import pandas as pd\n" if pandas else ""
    if wrong:
        text, functions = _wrong_answers(exercise.name)
        function, task = rng.choice(functions)
        # The other tasks go on calling the right one: with a wrong part, a fit may never end.
        source = re.sub(rf"(?<![.\w]){task}\b", f"right_{task}", source)
        source += f"\n{_needed(text, function)}\n{task} = {function}\n"
    return source


@cache
def _needed(text: str, function: str) -> str:
    """Cut a file of many answers down to one, with its helpers."""
    return definitions([text], [function])


def write_class(folder: Path, students: int, exercises: list[Exercise], pandas: float = 0) -> None:
    """A fifth of the files have a wrong task; a share of the students import pandas."""
    rng = random.Random(students)
    for number in range(students):
        imports_pandas = rng.random() < pandas
        for exercise in exercises:
            path = folder / f"student-{number:05}" / exercise.file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(answer(exercise, rng, rng.random() < 0.2, imports_pandas), "utf-8")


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
