"""Exercise 07 for each peer, which runs locally from an environment of its own."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import nbformat

from timing import PYTEST, Command

TASKS = ("mae", "mse", "rmse", "r2", "mape")


def _okpy(folder: Path, programs: Path) -> Command:
    config = {"name": "07", "endpoint": "", "src": ["student.py"], "protocols": ["grading"]}
    (folder / "07.ok").write_text(json.dumps(config | {"tests": {"suites/*.py": "ok_test"}}))
    _write_ok_tests(folder, ">>> import student\n", "student.")
    return Command([programs / "ok", "--local", "--no-update"], folder, says="5 test cases passed")


def _otter(folder: Path, programs: Path) -> Command:
    _write_ok_tests(folder, "", "")
    words = [programs / "otter", "check", "student.py", "-t", "suites"]
    return Command(words, folder, environment={"PYTHONPATH": str(folder)}, says="All tests passed")


def _write_ok_tests(folder: Path, setup: str, prefix: str) -> None:
    (folder / "suites").mkdir()
    for task in TASKS:
        code = (
            f"{setup}>>> from comparisons import agrees\n>>> agrees({task!r}, {prefix}{task})\nTrue"
        )
        case = {"code": code, "hidden": False, "locked": False}
        test = {"name": task, "points": 4, "suites": [{"type": "doctest", "cases": [case]}]}
        (folder / "suites" / f"{task}.py").write_text(f"OK_FORMAT = True\ntest = {test!r}\n")


def _check50(folder: Path, programs: Path) -> Command:
    checks = "import check50, check50.py\nfrom comparisons import agrees\n" + "".join(
        f'@check50.check()\ndef {task}():\n    "{task} is right"\n'
        f"    assert agrees({task!r}, check50.py.import_('student.py').{task})\n"
        for task in TASKS
    )
    (folder / "checks").mkdir()
    (folder / "checks" / "__init__.py").write_text(checks)
    (folder / "checks" / ".cs50.yml").write_text("check50: true\n")
    words = [programs / "check50", "--dev", "checks", "-o", "ansi"]
    return Command(words, folder, environment={"PYTHONPATH": str(folder)}, says=":) mape")


def _nbgrader(folder: Path, programs: Path) -> Command:
    cells = [nbformat.v4.new_code_cell((folder / "student.py").read_text("utf-8"))]
    for task in TASKS:
        marks = {"grade": True, "grade_id": task, "points": 4, "locked": True, "solution": False}
        code = f"from comparisons import agrees\nassert agrees({task!r}, {task})"
        metadata = {"nbgrader": marks | {"schema_version": 3, "task": False}}
        cells.append(nbformat.v4.new_code_cell(code, metadata=metadata))
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "student.ipynb")
    path = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    words = [programs / "nbgrader", "validate", "student.ipynb"]
    return Command(words, folder, environment=path, says="Success")


_PRAIRIELEARN_TEST = """
import pytest
from comparisons import CASES, agrees

@pytest.mark.grading_data(name="task", points=4)
@pytest.mark.parametrize("name", CASES)
def test_task(module_sandbox, name):
    assert agrees(name, lambda *given: module_sandbox.query_function(name, *given))
"""


def _prairielearn(folder: Path, programs: Path) -> Command:
    """One process runs all the tasks: its quickest way."""
    (folder / "test_peer.py").write_text(_PRAIRIELEARN_TEST)
    (folder / "test_peer").mkdir()
    (folder / "student.py").rename(folder / "test_peer" / "student_code.py")
    plugin = "pytest_prairielearn_grader.plugin"
    words = [programs / "python", *PYTEST[1:], "-p", plugin, "test_peer.py"]
    return Command(words, folder, says="5 passed")


# Each package, its version with what else it needs, and how it checks the answer in a folder.
PEERS: dict[str, tuple[str, Callable[[Path, Path], Command]]] = {
    "okpy": ("1.18.1", _okpy),
    "check50": ("3.5.0", _check50),
    "otter-grader": ("7.0.0", _otter),
    "nbgrader": ("0.9.6", _nbgrader),
    "pytest-prairielearn-grader": ("0.3.1 pandas networkx plot-serializer", _prairielearn),
}


def command(peer: str, folder: Path, environments: Path) -> Command:
    """Install the peer if need be, with the libraries that mlgrade runs on here."""
    release, lay_out = PEERS[peer]
    programs = environments.resolve() / peer / "bin"
    if not programs.exists():
        subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
        same = [f"{name}=={version(name)}" for name in ("numpy", "scipy", "scikit-learn")]
        wanted = [*f"{peer}=={release}".split(), *same, "ipykernel", "setuptools<80"]
        subprocess.run([programs / "pip", "install", "--quiet", *wanted], check=True)
    return lay_out(folder, programs)
