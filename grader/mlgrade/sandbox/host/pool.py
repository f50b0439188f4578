"""The judge's side of the workers: gives them tasks, and holds them to their limits."""

import os
import re
import signal
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Literal, Self

import msgpack

from mlgrade.course.manifest import Exercise
from mlgrade.course.script import Script
from mlgrade.errors import Fault, Problem
from mlgrade.sandbox.host.launch import Launcher
from mlgrade.sandbox.protocol import Raised, Reply, TaskRun
from mlgrade.source.endless import looks_endless
from mlgrade.source.index import Program
from mlgrade.source.needs import WHOLE

if TYPE_CHECKING:
    from mlgrade.sandbox.host.limits import Watch

Confinement = Literal["required", "if possible", "as nobody", "off"]
TaskInputs = tuple[Script, Sequence[bytes]]  # a task, and the inputs of each of its cases
Ask = Callable[..., Any]  # see `_Worker.ask`
Call = Callable[[Script, bytes], Reply]  # see `_Worker.call`

WARM_PARENTS = 3
POLL = 0.1  # seconds
SHORT_WAIT = 0.1  # a share of the time limit, for code that looks stuck

# These are slow to import, and safe to import on a student's word.
_SUBPACKAGE = re.compile(r"(sklearn|scipy)\.(?!conftest|experimental|externals|tests)[a-z]\w{1,30}")


class Unconfined(Problem):
    """This system cannot confine student code; the message says what it lacks."""


class NoAnswer(Exception):
    """A worker could not answer a question about the student's code, and takes no more."""


class Workers:
    """Keeps a warm parent for each set of allowed imports. One thread may use it at a time."""

    def __init__(self, confinement: Confinement = "if possible") -> None:
        self.confinement = confinement
        self.while_waiting: Callable[[], None] = lambda: None  # it may raise, to give up a run
        self._launchers: dict[tuple[tuple[str, ...], bool], Launcher] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while self._launchers:
            self._launchers.popitem()[1].close()

    def warm(self, exercise: Exercise, program: Program) -> None:
        """Let a parent import its libraries while the judge gets ready."""
        self._launcher(exercise, _libraries(exercise, program))

    def run(
        self, exercise: Exercise, program: Program, jobs: Sequence[TaskInputs]
    ) -> list[TaskRun]:
        """Run each job. One that ruins its worker costs the others nothing: they get a new one."""
        runs: list[TaskRun] = []
        with self._laid_out(exercise, program) as start:
            while len(runs) < len(jobs):
                stops = [run.stopped_by.kind for run in runs if run.stopped_by]
                runs += start().run(jobs[len(runs) :], after_timeouts=stops.count("timeout") > 1)
        return runs

    @contextmanager
    def questions(self, exercise: Exercise, program: Program) -> Iterator[Ask]:
        """Start one worker, and yield its `ask`. `NoAnswer` ends the block and goes no further."""
        with self._one_worker(exercise, program) as worker, suppress(NoAnswer):
            yield worker.ask

    @contextmanager
    def calls(self, exercise: Exercise, program: Program) -> Iterator[Call]:
        """Start one worker, and yield its `call`: for inputs that depend on earlier answers."""
        with self._one_worker(exercise, program) as worker:
            yield worker.call

    @contextmanager
    def _one_worker(self, exercise: Exercise, program: Program) -> Iterator["_Worker"]:
        with self._laid_out(exercise, program) as start:
            worker = start()
            with worker.channel:
                worker.await_confinement()
                yield worker
            worker.stop()

    @contextmanager
    def _laid_out(self, exercise: Exercise, program: Program) -> Iterator[Callable[[], "_Worker"]]:
        """Yield a function that starts a worker on these files."""
        modules = _libraries(exercise, program)
        launcher = self._launcher(exercise, modules)
        if self.confinement == "required" and (reason := launcher.greeting()["unconfined"]):
            raise Unconfined(reason)
        try:
            launcher.lay_out(program.files)
            yield lambda: _Worker(launcher, exercise, program, modules, self.while_waiting)
        except BaseException:
            self.close()
            raise

    def _launcher(self, exercise: Exercise, modules: list[str]) -> Launcher:
        # pandas doubles the cost of a fork, so those who do without it have a parent of their own.
        kind = exercise.allow, "pandas" in modules or len(modules) > 1
        launcher = self._launchers.pop(kind, None)
        if launcher is None:
            if len(self._launchers) >= WARM_PARENTS:
                self._launchers.pop(next(iter(self._launchers))).close()
            launcher = Launcher(exercise.allow, modules, self.confinement)
        self._launchers[kind] = launcher
        return launcher


class _Worker:
    def __init__(
        self,
        launcher: Launcher,
        exercise: Exercise,
        program: Program,
        modules: list[str],
        while_waiting: Callable[[], None],
    ) -> None:
        self.launcher, self.exercise, self.while_waiting = launcher, exercise, while_waiting
        self.program = program
        self.channel, self.pid = launcher.start(modules, exercise.seconds, exercise.megabytes)
        self.channel.settimeout(POLL)
        self.status: int | None = None
        self._after_timeouts = False
        self._start_clock()

    def _start_clock(self) -> None:
        """Each job has the whole time limit. All the questions to a worker share one."""
        self._watches: dict[float, Watch] = {}  # by their limits
        self._next_look = time.monotonic() + POLL

    def run(self, jobs: Sequence[TaskInputs], after_timeouts: bool) -> Iterator[TaskRun]:
        """Run jobs for as long as this worker stays sound."""
        self._after_timeouts = after_timeouts
        with self.channel:
            self.await_confinement()
            for script, cases in jobs:
                self._start_clock()
                yield (run := self._run(script, cases, None))
                stop = run.stopped_by
                if stop and stop.kind in ("fatal", "timeout"):
                    break
            self.stop()

    def call(self, script: Script, inputs: bytes) -> Reply:
        """Make one call, with the whole time limit. Make no more after one that raised."""
        self._start_clock()
        return self._run(script, [inputs], None).replies[0]

    def ask(self, script: Script, question: str, *arguments: Any) -> Any:
        """Put one of the runner's `questions` about a task. Student code can forge the answer."""
        (reply,) = self._run(script, [], [question, *arguments]).replies
        if reply.raised:
            raise NoAnswer(reply.raised.message)
        try:
            return msgpack.unpackb(reply.answer)
        except (ValueError, msgpack.UnpackException):
            raise NoAnswer from None

    def await_confinement(self) -> None:
        """Until this byte arrives no student code has run, so a failure is the grader's own."""
        while True:
            with suppress(TimeoutError):
                if self.channel.recv(1) == b"+":
                    return
                log = (self.launcher.folder / "log").read_text(errors="replace")[-2000:]
                raise Fault(f"A process to run answers in could not be started.\n{log}")

    def _run(self, script: Script, cases: Sequence[bytes], question: Any) -> TaskRun:
        program, replies = self.program, 1 if question else len(cases)
        order = [program.main.path, program.plan(script.name), script, cases, program.tasks]
        run, unsent = TaskRun(replies), memoryview(msgpack.packb([*order, question]))
        while not run.over:
            try:
                if unsent:
                    unsent = unsent[self.channel.send(unsent) :]
                elif data := self.channel.recv(1 << 16):
                    run.feed(data)
                    if not run.over and len(data) < 4096 and replies > 1:
                        time.sleep(0.0004)  # waking for every single reply costs more than the call
                else:
                    raise ConnectionError
            except TimeoutError:
                pass
            except ConnectionError:
                run.end(Raised("fatal", _cause_of_death(self.stop())))
            if (question or not run.over) and time.monotonic() > self._next_look:
                self.while_waiting()
                if breach := self._breach(not question and self._looks_stuck(script, run)):
                    if question:
                        raise NoAnswer(breach[1])
                    self._interrupt(run, *breach)
                self._next_look = time.monotonic() + POLL
        return run

    def _looks_stuck(self, script: Script, run: TaskRun) -> bool:
        """Is it in trial code, or on its smallest input with a sign of an endless loop?"""
        if not run.ready:
            return self.program.moments.get(script.name) == WHOLE
        return not run.replies and (
            self._after_timeouts or looks_endless(self.program.uses(script.name))
        )

    def _breach(self, looks_stuck: bool) -> tuple[str, str] | None:
        from mlgrade.sandbox.host.limits import Watch

        limits = [seconds := self.exercise.seconds]
        limits += [max(seconds * SHORT_WAIT, min(seconds, 1))] if looks_stuck else []
        for limit in limits:
            watch = Watch(self.pid, self.launcher.scratch, limit, self.exercise.megabytes)
            if breach := self._watches.setdefault(limit, watch).breach():
                return breach
        return None

    def _interrupt(self, run: TaskRun, status: str, message: str) -> None:
        """End the run, at the line that the worker says it was on."""
        last_words = TaskRun(1, ready=True)
        if status == "timeout" and sys.platform != "win32":
            with suppress(OSError):
                os.kill(self.pid, signal.SIGXCPU)
                last_words.feed(self.channel.recv(1 << 16))
        place = last_words.stopped_by or Raised("", "")
        run.end(place._replace(kind="timeout" if status == "timeout" else "fatal", message=message))

    def stop(self) -> int:
        if self.status is None:
            self.status = self.launcher.stop()
        return self.status


def _cause_of_death(status: int) -> str:
    if 0 <= status < 256:
        return (
            f"Your code ended the Python process (exit status {status}). "
            "A task should return its answer."
        )
    if status == -9:
        return "Your code closed the grader's channel, or was ended for using too much memory."
    name = signal.strsignal(-status) if status < 0 else f"status {status:#x}"
    return f"Python crashed while it ran your code ({name})."


def _libraries(exercise: Exercise, program: Program) -> list[str]:
    """Return the allowed modules that are worth importing before the fork."""
    named = {".".join(name.split(".")[:depth]) for name in program.imports() for depth in (1, 2)}
    wanted = [name for name in exercise.allow if name != "pandas" or name in named]
    inner = [n for n in named if _SUBPACKAGE.fullmatch(n) and n.partition(".")[0] in exercise.allow]
    return wanted + sorted(inner)[:50]
