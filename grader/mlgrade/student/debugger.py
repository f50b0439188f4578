"""The process of `mlgrade debug`: a saved call under pdb, stopping in the student's code."""

import pdb
import runpy
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any


class _Debugger(pdb.Pdb):
    """Steps through the files of the workspace, and over NumPy and the saved script."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder

    def is_own(self, frame: FrameType) -> bool:
        path = Path(frame.f_code.co_filename)
        inner = path.relative_to(self.folder).parts if path.is_relative_to(self.folder) else ()
        return bool(inner) and {".mlgrade", "site-packages"}.isdisjoint(inner)

    def stop_here(self, frame: FrameType) -> bool:
        return self.is_own(frame) and super().stop_here(frame)

    def user_call(self, frame: FrameType, argument_list: Any) -> None:
        """Stop on a function's first statement, not on its def."""

    def user_exception(self, frame: FrameType, exc_info: Any) -> None:
        """An exception that nothing catches opens the debugger anyway."""

    def do_quit(self, arg: str) -> bool:
        raise SystemExit

    do_q = do_exit = do_EOF = do_quit


def main(saved: str) -> None:
    script, debugger = runpy.run_path(str(Path(saved).absolute())), _Debugger(Path.cwd())
    sys.breakpointhook = lambda *_, **__: debugger.set_trace(sys._getframe(1))
    try:
        script["report"](debugger.runcall(script["call"]))
    except Exception as error:
        own = [entry for entry in _entries(error.__traceback__) if debugger.is_own(entry.tb_frame)]
        if not own:
            raise
        own[-1].tb_next = None  # so that pdb opens there, and not in a library
        print("".join(traceback.format_exception(type(error), error, own[-3:][0])))
        print("Your code stopped here. You can still look at its variables; q ends.")
        debugger.reset()
        debugger.interaction(None, own[0])


def _entries(entry: TracebackType | None) -> Iterator[TracebackType]:
    while entry:
        yield entry
        entry = entry.tb_next


if __name__ == "__main__":
    main(sys.argv[1])
