"""Each guard, tried on files, processes and loopback servers that the test sets up.

Every attempt also runs unconfined, to show that it is the guard that stops it.
"""

import ctypes
import errno
import os
import socket
import subprocess
import sys
import tempfile
import textwrap
import time
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import psutil
import pytest

from mlgrade.course.script import Script
from mlgrade.sandbox.child import confine
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.index import Program
from mlgrade.source.submission import Submission
from mlgrade.values import wire
from support import ROOT, linux_only, write_answer

pytestmark = linux_only


@pytest.fixture(scope="module")
def pools():
    with Workers("required") as confined, Workers("off") as free:
        yield confined, free


@pytest.fixture(scope="module")
def bystander():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as process:
        yield process
        process.kill()


def attempt(workers, exercise, code, **files):
    """Return the reply to one call of a function with this body."""
    source = "import os, sys, socket, resource, fcntl\ndef f():\n" + textwrap.indent(code, "    ")
    submission = Submission({exercise.file: source.encode(), **files})
    (run,) = workers.run(
        exercise,
        Program(submission.files, exercise.file, ["f"]),
        [(Script("f", []), [wire.encode({})])],
    )
    return run.replies[-1]


def if_python_has(name, code):
    lacking = pytest.mark.skipif(not hasattr(os, name), reason=f"this build has no os.{name}")
    return pytest.param(code, marks=lacking)


def assert_guarded(pools, course, code):
    confined, free = (attempt(workers, course.find("7"), code) for workers in pools)
    assert confined.raised
    assert any(word in confined.raised.message for word in ("PermissionError", "not allowed"))
    assert not free.raised, free.raised


@pytest.mark.parametrize(
    "code",
    [
        "open(secret).read()",
        "os.listdir(os.path.dirname(secret))",
        "open(secret, 'w')",
        "open(secret + '.new', 'w')",
        "os.open(secret, os.O_RDONLY | os.O_TRUNC)",
        "os.truncate(secret, 0)",
        "os.utime(secret, (0, 0))",
        "os.remove(secret)",
        "os.rename(secret, secret + '.moved')",
        "os.link(secret, secret + '.link')",
        "os.symlink(secret, 'link'); open('link').read()",
        "open(__file__, 'a')",
    ],
)
def test_other_files(pools, course, tmp_path, code):
    secret = tmp_path / "classmate.py"
    secret.write_text("secret")
    assert_guarded(pools, course, f"secret = {str(secret)!r}\n{code}")


def test_permissions_do_not_change(pools, course, tmp_path):
    file = tmp_path / "classmate.py"
    file.touch(0o600)
    for workers, mode in zip(pools, (0o600, 0o644), strict=True):
        attempt(workers, course.find("7"), f"os.chmod({str(file)!r}, 0o644)")
        assert file.stat().st_mode & 0o777 == mode


def test_files_written_beside_an_answer_do_not_stay_even_unconfined(pools, course):
    attempt(pools[1], course.find("7"), "open(__file__ + '.left', 'w').close()")
    look = attempt(pools[1], course.find("7"), "return os.path.exists(__file__ + '.left')")
    assert wire.decode(look.answer) is False


def test_solutions_checks_and_forbidden_libraries(pools, course):
    exercise = course.find("7")
    for path in (exercise.solution, exercise.checks, find_spec("sklearn").origin):
        assert_guarded(pools, course, f"open({str(path)!r}, 'rb').read()")


@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM])
@pytest.mark.parametrize("family", ["AF_INET", "AF_UNIX"])
def test_network(pools, course, family, kind):
    with (
        socket.socket(getattr(socket, family), kind) as server,
        tempfile.TemporaryDirectory() as folder,
    ):
        server.bind(("127.0.0.1", 0) if family == "AF_INET" else f"{folder}/socket")
        if kind == socket.SOCK_STREAM:
            server.listen()
        code = f"socket.socket(socket.{family}, {int(kind)}).connect({server.getsockname()!r})"
        assert_guarded(pools, course, code)


@pytest.mark.parametrize(
    "code",
    [
        "os.kill(pid, 0)",
        if_python_has("pidfd_open", "os.pidfd_open(pid)"),
        "open(f'/proc/{pid}/environ', 'rb').read()",
        "open(f'/proc/{pid}/cmdline', 'rb').read()",
        "os.setpriority(os.PRIO_PROCESS, pid, 19)",
        "os.sched_setaffinity(pid, os.sched_getaffinity(0))",
        "resource.prlimit(pid, resource.RLIMIT_CORE, (0, 0))",
        "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, pid)",
        "os.fork() or os._exit(0)",
        "import subprocess; subprocess.run([sys.executable, '-c', ''])",
        if_python_has("memfd_create", "os.memfd_create('more')"),
    ],
)
def test_other_processes(pools, course, bystander, code):
    assert_guarded(pools, course, f"pid = {bystander.pid}\n{code}")


def test_the_environment_is_not_inherited(course, monkeypatch):
    monkeypatch.setenv("INSTRUCTOR_TOKEN", "secret")
    with Workers("required") as workers:
        names = wire.decode(attempt(workers, course.find("7"), "return list(os.environ)").answer)
    assert "HOME" in names
    assert "INSTRUCTOR_TOKEN" not in names


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("with open('big', 'wb') as file: file.write(bytes(20_000_000))", "too large"),
        ("for n in range(1500): open(str(n), 'w').close()\nwhile True: pass", "1000 files"),
        ("return [open(__file__) for _ in range(99)]", "Too many open files"),
        ("resource.setrlimit(resource.RLIMIT_AS, (-1, -1))", "not allowed"),
        (
            "import threading, time\n"
            "for _ in range(99): threading.Thread(target=time.sleep, args=[9]).start()\n"
            "time.sleep(9)",
            "64 threads",
        ),
    ],
)
def test_caps(pools, course, code, words):
    assert words in attempt(pools[0], course.find("7"), code).raised.message


def test_nothing_is_left_for_the_next_student(pools, course):
    exercise = course.find("7")
    litter = """
import numpy
numpy.left = 1
open("left", "w").close()
os.mkdir("locked", 0o300)
open("locked/left", "w").close()
for _ in range(500):
    os.mkdir("deep" * 9)
    os.chdir("deep" * 9)
return os.getpid()
"""
    first = attempt(pools[0], exercise, litter, **{"exercises/mine.py": b""})
    assert first.raised or not psutil.pid_exists(wire.decode(first.answer))
    look = "import numpy\nreturn os.listdir(), os.listdir(sys.path[0]), hasattr(numpy, 'left')"
    found = wire.decode(attempt(pools[0], exercise, look).answer)
    assert found == ([], [Path(exercise.file).name], False)


def test_a_busy_machine_causes_no_timeout(course):
    """The worker is ready to run for longer than its limit, but gets little CPU."""
    exercise = replace(course.find("7"), seconds=0.6)
    code = "import time\nwhile time.process_time() < 0.3: pass\nreturn 1"
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    rivals = [subprocess.Popen([sys.executable, "-S", "-c", "while True: pass"]) for _ in range(4)]
    try:
        with Workers("required") as workers:
            assert not attempt(workers, exercise, code).raised
    finally:
        os.sched_setaffinity(0, cores)
        for rival in rivals:
            rival.kill()
            rival.wait()


@pytest.mark.parametrize("worker", ["default", "spawn"])
def test_no_worker_outlives_a_killed_grader(workspace, worker):
    write_answer(
        workspace,
        7,
        "def mae(a, b):\n    open('running', 'w').close()\n    while a is not None: a = b",
    )
    command = [sys.executable, "-m", "mlgrade", "check", "7"]
    temporary = workspace.folder.parent
    environment = os.environ | {"MLGRADE_WORKER": worker, "TMPDIR": str(temporary)}
    with subprocess.Popen(command, cwd=workspace.folder, env=environment) as grader:
        while not any(temporary.glob("*/scratch/running")) and grader.poll() is None:
            time.sleep(0.05)
        family = psutil.Process(grader.pid).children(recursive=True)
        grader.kill()
    assert family
    for _ in range(200):
        time.sleep(0.05)
        if all(map(has_ended, family)):
            break
    assert all(map(has_ended, family))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_same_guards_hold_for_an_ordinary_user():
    if os.geteuid() != 0:
        pytest.skip("these tests already run as an ordinary user")
    # The right to read is kept, since Python may be installed in root's home.
    become = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
    become += ["--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
    chosen = "other_ or network or solutions or caps or nothing_is_left"
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "no:cacheprovider",
        __file__,
        "-k",
        chosen,
    ]
    done = subprocess.run([*become, *command], cwd=ROOT, capture_output=True, text=True, env={})
    assert done.returncode == 0, done.stdout + done.stderr


@linux_only
@pytest.mark.parametrize("release", ["6.6.105+", "6.12.25+rpt-rpi-v8", "4.4.0"])
def test_a_kernel_without_landlock_is_reported_whatever_its_release(monkeypatch, release):
    from landlock import plumbing

    def absent():
        ctypes.set_errno(errno.ENOSYS)
        return plumbing.syscall_errcheck(-1, absent, ())

    monkeypatch.setattr("platform.release", lambda: release)
    monkeypatch.setattr("landlock.landlock_abi_version", absent)
    assert "no Landlock" in confine.what_is_missing()
