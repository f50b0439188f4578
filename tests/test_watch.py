"""`watch` as a process, with saves as editors make them."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from mlgrade.course.trust import trust_folder
from support import linux_only, solution, write_answer

ENDLESS = "def mae(a, b):\n    while True:\n        pass\n"


@pytest.fixture
def patient(workspace, tmp_path):
    """Two exercises, in which an endless loop would outlast the test."""
    listed = "[exercises.exercise_07_regression_metrics]\n[exercises.exercise_05_scaling]\n"
    (tmp_path / "course.toml").write_text(f"seconds = 9999\n{listed}", "utf-8")
    trust_folder(tmp_path)
    (workspace.folder / "mlgrade.toml").write_text('seed = 0\ncourse = ".."\n', "utf-8")
    return workspace


@pytest.fixture(autouse=True)
def ctrl_c():
    """A shell's background job ignores SIGINT, and so would its children. A handler is reset."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@contextmanager
def started(workspace, *arguments):
    with subprocess.Popen(
        [sys.executable, "-m", "mlgrade", *arguments],
        cwd=workspace.folder,
        env=os.environ | {"PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as process:
        watchdog = threading.Timer(180, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


def report(process):
    text = ""
    while "Ctrl-C ends" not in (line := process.stdout.readline()):
        assert line, f"It ended after:\n{text}"
        text += line
    return text


def await_endless_loop(process):
    """Return the processes under it, once one has computed for longer than any import takes."""
    while True:
        assert process.poll() is None
        with suppress(psutil.NoSuchProcess):
            family = psutil.Process(process.pid).children(recursive=True)
            if any(child.cpu_times().user > 1 for child in family):
                return family
        time.sleep(0.05)


def test_it_follows_saves_and_moves_on(patient):
    path, helper = patient.path(patient.course.find("7")), patient.folder / "my_tools.py"
    helper.write_text("PERCENT = 1")
    with started(patient, "watch") as watch:
        assert "Next: write mae" in report(watch)

        write_answer(patient, 7, "def mae(:")
        assert "Python cannot read line 1" in report(watch)

        draft = path.with_suffix(".tmp")
        answer = solution(7).replace("100 * ", "PERCENT * ") + "from my_tools import PERCENT\n"
        draft.write_text(answer, "utf-8")
        path.rename(path.with_suffix(".py~"))
        time.sleep(0.1)
        draft.rename(path)
        assert "16/20" in report(watch)

        with helper.open("a") as file:  # in place, and never empty, which watch might see
            file.write("00")
        text = report(watch)
        assert "✓ 20/20" in text
        assert "in exercises/exercise_05_scaling.py" in text

        write_answer(patient, 5, solution(5))
        assert "Every exercise passes" in report(watch)


@linux_only
def test_a_save_ends_an_endless_loop(patient):
    write_answer(patient, 7, ENDLESS)
    with started(patient, "watch", "7") as watch:
        await_endless_loop(watch)
        write_answer(patient, 7, solution(7).replace("100 * ", ""))
        assert "16/20" in report(watch)


@linux_only
@pytest.mark.parametrize(("command", "status"), [("watch", 0), ("check", 130)])
def test_ctrl_c_leaves_no_traceback_and_no_process(patient, command, status):
    write_answer(patient, 7, ENDLESS)
    with started(patient, command, "7") as process:
        family = await_endless_loop(process)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.stdout.read()
        assert process.wait() == status
    _, left = psutil.wait_procs(family, timeout=5)
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in left)
