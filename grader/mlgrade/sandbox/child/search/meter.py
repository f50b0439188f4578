"""Counts the steps of a call, and cuts it off after a given number.

A step is one line of the student's. A call of a library's Python function counts as several.
"""

import signal
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from types import FrameType
from typing import Any, NoReturn

import numpy as np

from mlgrade.sandbox.child.search.functions import Place

LIBRARY_CALL = 3  # steps
# One step can take for ever, as `10 ** 10 ** 10` does. A timer ends it, far later than any count
# would have, and the call then counts as a fixed number of steps.
STALL_SECONDS, SECONDS_PER_STEP, STALL = 0.05, 6e-6, 400_000
# Given inf, these of NumPy never come back from LAPACK, where no timer can stop them.
_STUCK_ON_INF = frozenset({"lstsq", "svd"})


@dataclass(eq=False)
class Trial:
    """What became of one call."""

    case: bytes
    answer: bytes = b""  # empty unless the call returned, and broke no rule
    violation: str = ""
    steps: int = 0
    is_cut: bool = False
    raised_at: Place | None = None
    # Only of a call that was watched:
    lines: Counter[Place] = field(default_factory=Counter)  # how often each ran
    nan_at: Place | None = None  # where NumPy first made nan or inf


class _OutOfSteps(BaseException):
    """A student's `except Exception` does not swallow it."""


class _Stalled(_OutOfSteps):
    pass


def metered(
    call: Callable[[bytes], Sequence[Any]],
    case: bytes,
    folder: str,
    limit: int,
    *,
    watched: bool = False,
) -> Trial:
    """Make a call that returns an answer and a broken rule. The student's files are in `folder`."""
    trial, left = Trial(case), limit
    place = None

    def on_call(frame: FrameType, _event: str, _: Any) -> Any:
        nonlocal left
        if frame.f_code.co_filename.startswith(folder):
            return on_line
        left -= LIBRARY_CALL
        if frame.f_code.co_name in _STUCK_ON_INF:
            np.asarray_chkfinite(frame.f_locals.get("a", 0))
        if left < -limit:  # it is safer to stop at the student's next line, if one comes
            raise _OutOfSteps
        return None

    def on_line(frame: FrameType, _event: str, _: Any) -> Any:
        nonlocal left, place
        left -= 1
        if left < 0:
            raise _OutOfSteps
        if watched:
            place = frame.f_code.co_filename, frame.f_lineno
            trial.lines[place] += 1
        return on_line

    def on_nan(*_: object) -> None:
        trial.nan_at = trial.nan_at or place

    tracer = sys.gettrace()
    try:
        with np.errstate(call=on_nan, divide="call", invalid="call", over="call"):
            _set_timer(STALL_SECONDS + limit * SECONDS_PER_STEP)
            sys.settrace(on_call)
            try:
                answer, trial.violation, *_ = call(case)
            finally:
                sys.settrace(tracer)
                _set_timer(0)
        trial.answer = b"" if trial.violation else answer
    except BaseException as error:
        trial.is_cut = isinstance(error, _OutOfSteps | RecursionError)
        left = limit - STALL if isinstance(error, _Stalled | MemoryError) else left
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_filename.startswith(folder):
                trial.raised_at = frame.f_code.co_filename, line
    trial.steps = limit - left
    return trial


def _stall(*_: object) -> NoReturn:
    raise _Stalled


def _set_timer(seconds: float) -> None:
    """Windows has no such timer: there, the worker's time limit ends the whole search."""
    if sys.platform != "win32":
        if signal.getsignal(signal.SIGVTALRM) is not _stall:
            signal.signal(signal.SIGVTALRM, _stall)
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds)
