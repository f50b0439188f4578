"""The worker: loads the student's file, calls it on each case and sends back what happened."""

import builtins
import io
import os
import re
import signal
import socket
import sys
import time
import traceback
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

import msgpack
import numpy as np

from mlgrade.course.script import Script
from mlgrade.errors import near_match
from mlgrade.sandbox.child.explain import Explainer, Stop
from mlgrade.sandbox.child.imports import Libraries
from mlgrade.sandbox.child.loading import Loader
from mlgrade.sandbox.child.no_display import NoDisplay
from mlgrade.sandbox.child.search.trials import Trials
from mlgrade.sandbox.child.tracing import trace
from mlgrade.sandbox.protocol import MAX_PRINTED
from mlgrade.source.index import Plan
from mlgrade.source.modules import DEFINITIONS, Module
from mlgrade.values import wire


def serve(channel: socket.socket, work: Path, libraries: Libraries, seconds: float) -> None:
    sys.dont_write_bytecode = True
    student = _Student(channel, work, seconds)
    libraries.guard([work / "exercises", work])
    sys.meta_path[:0] = [student.loader, NoDisplay(libraries.allow)]
    orders = msgpack.Unpacker(
        channel.makefile("rb", buffering=0), max_buffer_size=0, read_size=1 << 15
    )
    for file, plan, script, cases, tasks, question in orders:
        student.run(file, plan, Script(*script), cases, tasks, question)


class _Student:
    def __init__(self, channel: socket.socket, work: Path, seconds: float) -> None:
        self.channel, self.work = channel, work
        self.loader = Loader(work)
        self.output = sys.stdout = sys.stderr = _Output(self.send)
        builtins.print = self.output.print
        builtins.input = _no_input
        time.sleep = partial(self._sleep, time.sleep, seconds)
        self.is_questioned = False
        sys.breakpointhook = lambda *_, **__: None  # it is for `mlgrade debug`
        self.flags: set[str] = set()
        # What the judge may ask after the verdict. Each takes the subject, the script and more.
        self.questions: dict[str, Callable[..., Any]] = {
            "trace": partial(trace, work),
            "search": Trials(self.loader, _call),
        }
        np.seterrcall(self._note_flag)
        np.seterr(all="call")
        if sys.platform != "win32":
            signal.signal(signal.SIGXCPU, self._say_where)

    def send(self, *frame: Any) -> None:
        self.channel.sendall(wire.pack(frame))

    def run(
        self,
        file: str,
        plan: Plan,
        script: Script,
        cases: list[bytes],
        tasks: list[str],
        question: Any,
    ) -> None:
        self.explainer = Explainer(self.loader, file, script)
        self.is_questioned = bool(question)
        try:
            subject = self._find(file, plan, script.name, tasks)
        except BaseException as error:
            self.send("raised", *self.explainer.explain(error, loading=True))
            return
        self.send("ready")
        if question:
            name, *arguments = question
            self.output.mute()
            self.send(
                "answer", wire.pack(self.questions[name](subject, script, *arguments)), "", ""
            )
        for case in cases:
            sys.stdout = sys.stderr = self.output.renewed()
            self.flags.clear()
            try:
                self.send("answer", *_call(subject, script, case), ",".join(self.flags))
            except BaseException as error:
                raised = self.explainer.explain(error, subject=subject)
                self.send("raised", *raised)
                if raised.kind != "error":
                    return

    def _find(self, file: str, plan: Plan, name: str, tasks: list[str]) -> Callable[..., Any]:
        names = vars(self.loader.load(file, plan))
        if callable(names.get(name)):
            return names[name]
        if name in names:
            raise Stop("missing", f"{name} is not a function: your file assigns to that name.")
        if error := self.loader.why_undefined(names["__file__"], name):
            raise error
        raise Stop("missing", _why_missing(self.loader.module(file), name, tasks))

    def _sleep(self, sleep: Callable[[float], None], limit: float, seconds: float) -> None:
        """After the verdict, work is counted in steps, and a sleep would only hold it up."""
        if seconds > limit:
            raise Stop("timeout", f"Your code sleeps for more than {limit:g} seconds, the limit.")
        sleep(0 if self.is_questioned else seconds)

    def _note_flag(self, flag: str, _: int) -> None:
        """Note a floating-point error, and warn of it as NumPy would."""
        self.flags.add(flag)
        if flag != "underflow":
            warnings.warn(f"{flag} encountered", RuntimeWarning, stacklevel=2)

    def _say_where(self, _: int, frame: FrameType | None) -> None:
        stack = list(traceback.walk_stack(frame))[::-1]
        self.send("raised", "timeout", "", *self.explainer.own_lines(stack))
        os._exit(1)


def _why_missing(module: Module, name: str, tasks: list[str]) -> str:
    for cell in module.cells:
        if cell.kind != "code" and re.search(rf"^[ \t]*(def|class) +{name}\b", cell.text, re.M):
            return (
                f"Your {name} is in cell {cell.number}, a {cell.kind.title()} cell, so it never "
                "runs. Change that cell's type to Code."
            )
    defined = {s.node.name for s in module.statements if isinstance(s.node, DEFINITIONS)}
    near = near_match(name, defined - {*tasks, name})
    advice = f"It has {near}: is that it, under another name?" if near else "Was it renamed?"
    return f"Your file does not define {name}. {advice}"


def _call(subject: Callable[..., Any], script: Script, case: bytes) -> tuple[bytes, str]:
    """Return the encoded answer, and the rule that the call broke, if any."""
    inputs = wire.decode(case, frames=True)
    before = {name: _fingerprint(value) for name, value in inputs.items()}
    answer = _encoded(script.perform(subject, inputs))
    for name, value in inputs.items():
        if _fingerprint(value) != before[name]:
            return answer, f"changed {name}"
        if isinstance(value, np.random.Generator):
            again = script.perform(subject, wire.decode(case, frames=True))
            if _encoded(again) != answer:
                return answer, f"ignored {name}"
    return answer, ""


def _fingerprint(value: Any) -> object:
    if type(value) is np.ndarray and value.dtype != object:
        return value.shape, value.dtype, value.tobytes()
    with suppress(wire.Unsendable):
        return wire.encode(value)
    return None


def _encoded(answer: Any) -> bytes:
    try:
        return wire.encode(answer)
    except wire.Unsendable as error:
        raise Stop("fatal", f"Your answer is far larger than any right one: {error}.") from None


def _no_input(prompt: object = "") -> NoReturn:
    if sys._getframe(1).f_globals.get("__name__") in ("cmd", "pdb"):
        advice = "Write breakpoint() in its place, and run `mlgrade debug` to stop there."
        raise Stop("fatal", f"Your code starts the debugger, but nobody is there to type. {advice}")
    raise Stop(
        "fatal",
        "Your code calls input(), but nobody is there to type. A task gets all that it needs "
        "from its arguments.",
    )


class _Output(io.TextIOBase):
    """Passes on the start of what each call prints; the rest is not even formatted."""

    encoding = "utf-8"

    def __init__(self, send: Callable[..., None]) -> None:
        self._send, self._print, self._room = send, print, MAX_PRINTED + 1

    def renewed(self) -> "_Output":
        self._room = MAX_PRINTED + 1
        return self

    def mute(self) -> None:
        self._room = 0

    def write(self, text: str) -> int:
        if self._room > 0 and text:
            self._send("printed", text[: self._room])
            self._room -= len(text)
        return len(text)

    def print(self, *values: Any, file: Any = None, **options: Any) -> None:
        if self._room > 0 or (file or sys.stdout) is not self:
            self._print(*values, file=file, **options)

    def reconfigure(self, **_: Any) -> None:
        """Accept what programs do to a real stream."""

    def detach(self) -> io.BytesIO:
        return self.buffer

    def fileno(self) -> int:
        return 1

    @property
    def buffer(self) -> io.BytesIO:
        return io.BytesIO()
