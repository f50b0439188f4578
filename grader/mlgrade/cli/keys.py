"""Reads single keys from the terminal, without waiting for one."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import msvcrt

    @contextmanager
    def keyboard() -> Iterator[Callable[[], str]]:
        """Yield a function that returns the key that was pressed, if any."""
        yield lambda: msvcrt.getwch() if sys.stdin.isatty() and msvcrt.kbhit() else ""

else:
    import select
    import termios
    import tty

    @contextmanager
    def keyboard() -> Iterator[Callable[[], str]]:
        """Yield a function that returns the key that was pressed, if any."""
        try:
            is_ours = os.tcgetpgrp(0) == os.getpgrp()  # a background job must not read
        except OSError:  # not a terminal
            is_ours = False
        if not is_ours:
            yield lambda: ""
            return
        settings = termios.tcgetattr(0)
        tty.setcbreak(0)
        try:
            yield (
                lambda: os.read(0, 1).decode("latin-1") if select.select([0], [], [], 0)[0] else ""
            )
        finally:
            termios.tcsetattr(0, termios.TCSAFLUSH, settings)
