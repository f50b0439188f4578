"""Starts worker processes: forked from a warm parent on Linux, spawned elsewhere.

The parent imports libraries and forks. It never reads a case, an answer or a student's file, so a
worker inherits none. A worker talks to the judge over a socket of its own.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from mlgrade.errors import Fault
from mlgrade.files import PACKAGE

_BOOT = (
    "import json, sys; sys.path += json.loads(sys.argv[1]);"
    "from mlgrade.sandbox.child.parent import main; main(**json.loads(sys.argv[2]))"
)
_INHERITED = ("SYSTEMROOT", "LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "JOBLIB_MULTIPROCESSING": "0",
    "MALLOC_ARENA_MAX": "2",
    "MPLBACKEND": "agg",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
}


class Launcher:
    """Runs one worker at a time, in a folder that it empties in between."""

    def __init__(self, allow: tuple[str, ...], preload: list[str], confine: str) -> None:
        self._temporary = tempfile.TemporaryDirectory(prefix="mlgrade-", ignore_cleanup_errors=True)
        self.folder = Path(self._temporary.name).resolve()
        self.work, self.scratch = self.folder / "work", self.folder / "scratch"
        self.work.mkdir()
        self.scratch.mkdir()
        self.fork = sys.platform == "linux" and os.environ.get("MLGRADE_WORKER") != "spawn"
        self._settings = {
            "folder": str(self.folder),
            "allow": allow,
            "preload": preload,
            "confine": confine,
            "fork": self.fork,
            "judge": os.getpid(),
        }
        self._boot()

    def _boot(self) -> None:
        """Start the parent, without waiting for its imports."""
        # The working folder may be a student's; -S and -P keep it and .pth files out too.
        here = Path.cwd()
        path = [p for p in sys.path if Path(p).is_absolute() and Path(p) != here]
        arguments = [json.dumps([*path, str(PACKAGE.parent)]), json.dumps(self._settings)]
        environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        environment |= dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), str(self.scratch))
        self._control, theirs = socket.socketpair()
        with theirs, (self.folder / "log").open("wb") as log:
            self._parent = subprocess.Popen(
                [sys.executable, "-S", "-P", "-c", _BOOT, *arguments],
                stdin=subprocess.PIPE if sys.platform == "win32" else theirs.fileno(),
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=self.scratch,
                env=environment | _ENVIRONMENT,
                start_new_session=True,
            )
        self._greeting: dict[str, Any] | None = None

    def _hear(self) -> Any:
        assert self._parent.stdout
        if line := self._parent.stdout.readline():
            return json.loads(line)
        log = (self.folder / "log").read_text(errors="replace")[-2000:]
        raise Fault(f"The process that runs answers stopped unexpectedly.\n{log}")

    def greeting(self) -> dict[str, Any]:
        """Wait until the parent is ready. Return its `pid`, and why it is `unconfined`, if so."""
        if self._greeting is None:
            self._greeting = self._hear()
        return self._greeting

    def lay_out(self, files: Mapping[str, bytes]) -> None:
        """Make the work folder hold these files and no others."""
        _empty(self.work)
        for name, content in files.items():
            (self.work / name).parent.mkdir(parents=True, exist_ok=True)
            (self.work / name).write_bytes(content)

    def start(
        self, modules: list[str], seconds: float, megabytes: int
    ) -> tuple[socket.socket, int]:
        """Return a socket to a new worker that has these modules loaded, and its process id."""
        pid = self.greeting()["pid"]
        order = {"modules": modules, "seconds": seconds, "megabytes": megabytes}
        ours, theirs = socket.socketpair()
        with theirs:
            if sys.platform == "win32":
                assert self._parent.stdin
                order["socket"] = theirs.share(pid).hex()
                self._parent.stdin.write(json.dumps(order).encode() + b"\n")
                self._parent.stdin.flush()
            else:
                with suppress(BrokenPipeError):  # `_hear` reports it
                    socket.send_fds(self._control, [json.dumps(order).encode()], [theirs.fileno()])
            return ours, self._hear()

    def stop(self) -> int:
        """End the worker, remove what it wrote and return its exit status."""
        if self.fork:
            with suppress(BrokenPipeError):
                self._control.send(b"stop")
            status = self._hear()
            _empty(self.scratch)
            return status
        status = self._end_parent()
        _empty(self.scratch)
        self._boot()
        return status

    def _end_parent(self) -> int:
        if sys.platform == "win32":
            import psutil

            with suppress(psutil.Error):
                family = psutil.Process(self._parent.pid).children(recursive=True)
                for child in family:
                    child.kill()
                psutil.wait_procs(family, timeout=10)  # until then, their files cannot be removed
            self._parent.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._parent.pid, 9)
        self._control.close()
        with self._parent:
            return self._parent.wait()

    def close(self) -> None:
        self._end_parent()
        with suppress(RecursionError):
            self._temporary.cleanup()


def _empty(folder: Path) -> None:
    """Remove a folder's content, however deep it is and whatever its permissions."""
    while entries := list(os.scandir(folder)):
        for entry in entries:
            path = Path(entry.path)
            if not entry.is_dir(follow_symlinks=False):
                if sys.platform == "win32" and not entry.is_symlink():
                    path.chmod(0o600)
                path.unlink()
                continue
            path.chmod(0o700)
            for inner in list(os.scandir(path)):
                if inner.is_dir(follow_symlinks=False):
                    Path(inner.path).chmod(0o700)
                Path(inner.path).rename(folder / os.urandom(8).hex())
            path.rmdir()
