"""`mlgrade grade`, from submissions to scores."""

import html
import os
import re
import subprocess
import sys
import time
from contextlib import chdir, contextmanager, suppress
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import psutil
import pytest

from class_support import CHECKS, RIGHT, STUB, TWICE, TWICE_COURSE, WRONG, column, lay, mlgrade
from mlgrade.cases.keys import practice_key, read_pack
from mlgrade.cases.packs import POOL
from mlgrade.classroom.execution.batches import BatchEntry, BatchSetup, grade_batch
from mlgrade.classroom.execution.cluster import ShippedSetup
from mlgrade.classroom.gradebook.store import open_gradebook
from mlgrade.course.manifest import load_course
from mlgrade.errors import Fault
from mlgrade.grading.result import ExerciseResult
from mlgrade.source.submission import Submission
from mlgrade.student.checking import check_exercise
from support import ROOT, linux_only, run

pytestmark = linux_only


@pytest.fixture
def here(tmp_path):
    return lay(tmp_path / "course", TWICE_COURSE).parent


ARGUMENTS = ["grade", "all", "--out", "grades", "--course", "course", "--jobs=1", "--scores-only"]


def hand_in(here, **answers):
    lay(here / "all", {f"{name}/{TWICE}": answer for name, answer in answers.items()})


def grade(here, *more, status=0):
    with chdir(here):
        return mlgrade(*ARGUMENTS, *more, status=status)


def grade_apart(here, *more, status=0):
    """With real judges, each a process of its own."""
    done = run(*ARGUMENTS, *more, cwd=here)
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def scores(here):
    return column(here / "grades")


def large_class(here):
    hand_in(here, **{f"s{n}": f"{WRONG if n % 3 else RIGHT}# {n}" for n in range(24)})
    return {f"s{n}": "0" if n % 3 else "5" for n in range(24)}


def until(condition):
    for _ in range(3000):
        if found := condition():
            return found
        time.sleep(0.02)
    raise TimeoutError


@contextmanager
def started(here, *arguments):
    """Start Python, and see to it that nothing of it outlasts the test."""
    options = {"cwd": here, "env": os.environ | {"TMPDIR": str(here)}, "stderr": subprocess.DEVNULL}
    with psutil.Popen([sys.executable, *arguments], **options) as process:
        try:
            yield process
        finally:
            with suppress(psutil.Error):
                for member in [*process.children(recursive=True), process]:
                    member.kill()


def test_the_example_class(tmp_path):
    example = ROOT / "examples/class"
    options = "--course", example, "--roster", example / "roster.csv", "--policy", example
    said = mlgrade(
        "grade", example / "submissions", "--out", tmp_path / "grades", *options, "--scores-only"
    )
    assert re.search(r"\n +5  .*exercise_07: mape", said)
    expected = "36 30 24 27.2 35 10 34 28 8 32 32 0 16"
    assert list(scores(tmp_path).values()) == expected.split()

    # A page tells nothing of others, and its call gives what it says was returned.
    page = (tmp_path / "grades/students/student-02.html").read_text("utf-8")
    with open_gradebook(tmp_path / "grades") as book:
        assert book.seed(None) > 2**64
        assert str(book.seed(None)) not in page
    assert set(re.findall(r"stud\w+-\d+", page)) == {"student-02"}
    call, returned = (re.findall(f'class="{k}">(.*?)<', page)[-1] for k in ("call", "returned"))
    answer = example / "submissions/student-02/exercises/exercise_07_regression_metrics.py"
    exec(answer.read_text("utf-8"), names := {"np": np})
    assert eval(html.unescape(call), names) == pytest.approx(float(returned))


def test_a_rerun_grades_only_what_changed_and_keeps_overrides(here):
    hand_in(here, a=RIGHT, b=RIGHT, c=WRONG, d=WRONG, e=STUB, f="import os\nos._exit(0)")
    lay(here / "all", {"c/course.toml": "points = 100", "c/conftest.py": "", "c/numpy.py": "1/0"})
    assert "4 answers newly graded" in grade(here)
    assert scores(here) == {"a": "5", "b": "5", "c": "0", "d": "0", "e": "0", "f": "0"}
    lay(here / "grades", {"overrides.csv": "student,score,comment\nc,3,Oral exam."})
    (here / "grades/students/a.html").unlink()
    assert "Nothing new was graded" in grade(here)
    assert (here / "grades/students/a.html").exists()

    hand_in(here, d=RIGHT + "# fixed")
    said = grade(here)
    assert "1 answer newly" in said
    assert re.findall(r"\w+, exercise.*", said) == ["d, exercise_01: 0 → 5"]

    lay(here / "course", {"private/exercise_01_twice.py": CHECKS.replace("POINTS", "2")})
    assert "a, exercise_01: 5 → 6" in grade(here)
    assert scores(here) == {"a": "6", "b": "6", "c": "3", "d": "6", "e": "0", "f": "0"}


def test_a_fault_leaves_scores_open_and_stubs_cost_no_key(here):
    broken = CHECKS.replace("POINTS", "4").replace("2 * x", "x / 0")
    lay(here / "course", {"checks/exercise_01_twice.py": broken})
    hand_in(here, a=STUB)
    grade(here)
    hand_in(here, b=RIGHT)
    assert "exercise_01_twice.py:6" in grade(here, status=3)
    assert scores(here) == {"a": "0", "b": ""}


def test_a_fault_on_one_answer_spares_the_rest(here):
    judge = "\n@twice.judge\ndef judge(answer, x):\n    1 / (answer - x)\n"
    lay(here / "course", {"checks/exercise_01_twice.py": CHECKS.replace("POINTS", "4") + judge})
    hand_in(here, a=WRONG, b=RIGHT)
    grade(here, status=3)
    assert scores(here) == {"a": "", "b": "5"}


def test_a_judge_that_dies_stops_nothing(here):
    judge = "\n@twice.judge\ndef judge(answer, x):\n    answer != x or __import__('os')._exit(1)\n"
    lay(here / "course", {"checks/exercise_01_twice.py": CHECKS.replace("POINTS", "4") + judge})
    hand_in(here, a=WRONG, b=RIGHT, c=RIGHT + "#")
    assert "judge stopped" in grade_apart(here, status=3)
    assert scores(here) == {"a": "", "b": "5", "c": "5"}


# It stops after one batch, in the middle of storing the second.
STALLING = """
import pathlib, time
from mlgrade.classroom.gradebook.database import Database
from mlgrade.cli import main

def count_change(database):
    if database.execute("SELECT count(*) FROM results").fetchone()[0] > 12:
        pathlib.Path("stalled").touch()
        time.sleep(60)

Database.count_change = count_change
main()
"""


def test_after_kill_9_the_same_command_resumes(here):
    expected = large_class(here)
    with started(here, "-c", STALLING, *ARGUMENTS) as grader:
        until((here / "stalled").exists)
        family = grader.children(recursive=True)
        grader.kill()
        until(lambda: not any(map(is_alive, family)))
    assert "12 answers newly graded" in grade(here)
    assert scores(here) == expected


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_after_a_full_disk_the_same_command_resumes(here):
    """A cap on the size of files stands in for the disk."""
    hand_in(here, a=RIGHT)
    grade(here)
    expected = large_class(here) | {"a": "5"}
    cap = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (70_000, -1))"
    command = [sys.executable, "-B", "-c", f"{cap}; from mlgrade.cli import main; main()"]
    done = subprocess.run([*command, *ARGUMENTS], cwd=here, capture_output=True, text=True)
    assert "run the same command again" in done.stderr
    grade(here)
    assert scores(here) == expected


def test_an_answer_that_meets_a_full_disk_is_left_open(course, monkeypatch):
    exercise = course.find("7")
    setup = BatchSetup(exercise, "full", practice_key(exercise, 0).dumps(), "if possible")
    code = b"def mae(y_true, y_pred):\n    raise OSError(28, 'No space left on device')"
    batch = {"a": BatchEntry(Submission({exercise.file: code}))}
    for free, outcome in ((10**10, ExerciseResult), (0, str)):
        monkeypatch.setattr("shutil.disk_usage", lambda _, free=free: SimpleNamespace(free=free))
        assert isinstance(grade_batch(setup, batch)["a"], outcome)


def test_without_confinement_it_stops_unless_told_otherwise(here):
    hand_in(here, a=RIGHT)
    lacking = (
        "\nfrom mlgrade.sandbox.host.launch import Launcher\ngreet = Launcher.greeting\n"
        "Launcher.greeting = lambda self: greet(self) | {'unconfined': 'this is a test'}\n"
    )
    lay(here / "course", {"checks/exercise_01_twice.py": CHECKS.replace("POINTS", "4") + lacking})
    said = grade_apart(here, status=2)
    assert re.search("cannot be confined here: this is a test.*--unconfined", said)
    assert not (here / "grades/scores.csv").exists()
    assert "ran unconfined" in grade_apart(here, "--unconfined")
    assert scores(here) == {"a": "5"}


def test_without_the_oracles_nothing_is_graded(here):
    hand_in(here, a=STUB)
    lay(here / "course", {"checks/exercise_01_twice.pack": ""})
    assert "students hold its stored answers" in grade(here, status=2)
    assert not (here / "grades").exists()


def test_dask_gives_the_same_scores_though_a_worker_is_killed(here):
    distributed = pytest.importorskip("distributed")
    expected = large_class(here)
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
    with distributed.LocalCluster(n_workers=0, silence_logs=50, **local) as cluster:
        address = cluster.scheduler_address
        worker = ["-m", "distributed.cli.dask_worker", address, "--nthreads", "1", "--no-nanny"]
        worker += ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        with started(here, *worker) as victim, started(here, *worker):
            until(lambda: len(cluster.scheduler.workers) == 2)
            with started(here, "-m", "mlgrade", *ARGUMENTS, "--scheduler", address) as grader:
                until(victim.children)  # it has begun on a batch
                victim.kill()
                assert grader.wait() == 0
    assert scores(here) == expected


@pytest.mark.parametrize("part", ["mlgrade", "numpy", "the checks of exercise_07"])
def test_a_worker_refuses_another_version(course, part):
    shipped = ShippedSetup.of(BatchSetup(course.find("7"), "checks", b"", "required"))
    assert shipped.unpack().exercise.checks == course.find("7").checks
    with pytest.raises(Fault, match=f"another version of {part}"):
        replace(shipped, versions=shipped.versions | {part: "0"}).unpack()


def test_a_table_of_the_answers_in_a_pack_earns_nothing(here, workers):
    checks = CHECKS.replace("POINTS)", "4)\n@sealed").replace("import task", "import sealed, task")
    sealed = {"checks/exercise_01_twice.py": checks.replace("return 2 * x", '"""Sealed."""')}
    course = lay(here / "course", sealed | {"solutions/exercise_01_twice.py": RIGHT})
    mlgrade("seal", "--course", course)
    exercise = load_course(course).find("1")
    cases = [case for seed in range(POOL) for case in read_pack(exercise, seed).cases["twice"]]
    table = {case.inputs()["x"]: case.right for case in cases}
    answer = f"def twice(x):\n    return {table}.get(x, 0)\n"
    assert check_exercise(exercise, Submission({TWICE: answer.encode()}), workers, 12345).passed
    hand_in(here, table=answer, honest=RIGHT)
    for options in ([], ["--seed=1"]):
        grade(here, *options)
        assert scores(here) == {"honest": "5", "table": "0"}
