"""Reads what a worker sends. A student can send any bytes, so nothing in them is believed.

The frames are MessagePack lists:

    ["printed", text]
    ["ready"]                                  the file has loaded and the task is in it
    ["answer", value, violation, flags]            one per case, or
    ["raised", kind, message, trace, line]     of which only the kind "error" lets the run go on
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgpack

MAX_PRINTED = 2000  # characters per call
MAX_TEXT = 4000
MAX_BYTES = 32_000_000  # per task

KINDS = ("error", "fatal", "todo", "timeout", "import", "missing")


class Raised(NamedTuple):
    kind: str
    message: str
    trace: str = ""
    line: int = 0


class Reply(NamedTuple):
    """What became of one call."""

    answer: bytes = b""
    violation: str = ""  # a rule that the call broke, whatever it returned
    raised: Raised | None = None
    printed: str = ""
    flags: str = ""  # NumPy's words for the floating-point errors that occurred


@dataclass
class TaskRun:
    """What became of one task: a reply per case, up to the first that ends the run."""

    cases: int
    ready: bool = False  # if not, the only reply says why no call was made
    replies: list[Reply] = field(default_factory=list)
    over: bool = False
    _printed: str = ""
    _received: int = 0
    _unpacker: Any = field(
        default_factory=lambda: msgpack.Unpacker(
            max_buffer_size=MAX_BYTES, max_array_len=8, max_map_len=0, read_size=4096
        )
    )

    @property
    def stopped_by(self) -> Raised | None:
        return self.replies[-1].raised if self.replies else None

    def feed(self, data: bytes) -> None:
        self._received += len(data)
        if self._received > MAX_BYTES:
            self.end(Raised("fatal", f"Your answers take more than {MAX_BYTES // 10**6} MB."))
            return
        try:
            self._unpacker.feed(data)
            for frame in self._unpacker:
                if not self.over:
                    self._take(frame)
        except (ValueError, msgpack.UnpackException):
            self.end(Raised("fatal", "Your code wrote into the grader's channel."))

    def end(self, raised: Raised) -> None:
        if not self.over:
            self._add(Reply(raised=raised, printed=self._printed))
            self.over = True

    def _take(self, frame: Any) -> None:
        match frame:
            case ["answer", bytes(answer), str(violation), str(flags)] if self.ready:
                self._add(Reply(answer, violation[:MAX_TEXT], None, self._printed, flags))
            case ["printed", str(text)]:
                self._printed = (self._printed + text)[: MAX_PRINTED + 1]
            case ["ready"] if not self.ready:
                self.ready, self._printed = True, ""
            case ["raised", str(kind), str(message), str(trace), int(line)] if kind in KINDS:
                raised = Raised(kind, message[:MAX_TEXT], trace[:MAX_TEXT], line)
                if kind == "error" and self.ready:
                    self._add(Reply(raised=raised, printed=self._printed))
                else:
                    self.end(raised)
            case _:
                raise ValueError("not a frame")

    def _add(self, reply: Reply) -> None:
        self.replies.append(reply)
        self._printed = ""
        self.over = len(self.replies) >= self.cases
