"""The warm parent: imports libraries, then forks a worker, or becomes one, when told to."""

import gc
import json
import os
import shutil
import site
import socket
import sys
import threading
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from mlgrade.sandbox.child import confine as confinement
from mlgrade.sandbox.child.gates import Gates
from mlgrade.sandbox.child.imports import Libraries
from mlgrade.sandbox.child.runner import serve

# NumPy loads these on first use, which would be once per worker.
_COMMON = ["numpy.ma", "numpy.random", "numpy.typing"]


def main(
    folder: str, allow: list[str], preload: list[str], confine: str, fork: bool, judge: int
) -> None:
    parent = _Parent(Path(folder), allow, confine)
    parent.load([*_COMMON, *preload])
    _say({"pid": os.getpid(), "unconfined": parent.unconfined})
    if sys.platform == "win32":
        order = json.loads(sys.stdin.readline())
        channel = socket.fromshare(bytes.fromhex(order["socket"]))
        # A read that waits on a pipe would block DLL loading here, so wait on the process instead.
        parent.become_worker(order, channel, import_module("psutil").Process(judge).wait)
    control = socket.socket(fileno=os.dup(0))
    while True:
        message, descriptors, _, _ = socket.recv_fds(control, 1 << 16, 1)
        if not message:
            break
        order = json.loads(message)
        with socket.socket(fileno=descriptors[0]) as channel:
            if not fork:
                parent.become_worker(order, channel, lambda: control.recv(1))
            parent.load(order["modules"])
            if (pid := os.fork()) == 0:
                control.close()
                parent.work(channel, order)
        _say(pid)
        control.recv(16)
        os.kill(pid, 9)
        _say(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))
    shutil.rmtree(folder, ignore_errors=True)  # the judge was killed


def _say(message: Any) -> None:
    with suppress(BrokenPipeError):
        os.write(1, json.dumps(message).encode() + b"\n")


class _Parent:
    def __init__(self, folder: Path, allow: list[str], confine: str) -> None:
        self.folder, self.allow = folder, allow
        self.loaded: set[str] = set()
        self.gates = Gates(allow, str(folder))
        self.rules: confinement.Rules | None = None
        self.as_nobody, wanted = confine == "as nobody", confine in ("required", "if possible")
        self.unconfined = confinement.what_is_missing() if wanted else "it was switched off"
        warnings.simplefilter("ignore")
        site.setquit()

    def load(self, modules: list[str]) -> None:
        if self.loaded.issuperset(modules):
            return
        before = len(sys.modules) if self.loaded else 0
        self.loaded.update(modules)
        for name in modules:
            try:
                import_module(name)
            except ImportError:
                if name in self.allow:  # else a student named it, and the worker will say so
                    raise
        if len(sys.modules) == before:
            return
        if parallel := sys.modules.get("sklearn.utils.parallel"):
            parallel._get_threadpool_controller()  # it reads /proc once, which a worker cannot
        self.gates.install()
        self.libraries = Libraries(self.allow)
        if self.rules:
            self.rules.close()
        if not self.unconfined:
            self.rules = confinement.Rules(self.libraries.paths(), self.folder)
        gc.freeze()  # or the collector would touch, and so copy, every page in every worker

    def become_worker(
        self, order: dict[str, Any], channel: socket.socket, await_judge_end: Callable[[], object]
    ) -> NoReturn:
        def end_with_judge() -> None:
            await_judge_end()
            os._exit(1)

        self.load(order["modules"])
        _say(os.getpid())
        if sys.platform != "linux":
            threading.Thread(target=end_with_judge, daemon=True).start()
        self.work(channel, order)

    def work(self, channel: socket.socket, order: dict[str, Any]) -> NoReturn:
        try:
            confinement.limit_resources(order["megabytes"])
            nothing = os.open(os.devnull, os.O_RDWR)
            if self.rules:
                self.rules.enter()
            elif self.as_nobody:
                confinement.become_nobody(self.folder, self.libraries.paths())
            for stream in (0, 1, 2):
                os.dup2(nothing, stream)
            channel.setblocking(True)
            channel.sendall(b"+")
            serve(channel, self.folder / "work", self.libraries, order["seconds"])
        except BaseException:
            traceback.print_exc(file=sys.__stderr__)
        finally:
            os._exit(1)
