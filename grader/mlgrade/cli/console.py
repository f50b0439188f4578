"""Writes to a terminal, a pipe, or a console that lacks most of Unicode."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from mlgrade.reports.signs import SPELL


def prepare() -> None:
    """From now on, spell out the signs that the console cannot show."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=SPELL)


def wants_colour() -> bool | None:
    """None leaves it to click, which colours a terminal only."""
    return False if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" else None


def say(text: str = "", *, nl: bool = True) -> None:
    try:
        click.echo(text, sys.stdout, nl)  # left to itself, click sends UTF-8 to an ASCII console
    except OSError as error:
        if error.errno == errno.EINVAL:  # what Windows calls a closed pipe; click ends quietly
            error.errno = errno.EPIPE
        raise


def is_screen() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


@contextmanager
def meanwhile(text: str) -> Iterator[None]:
    """Show a line on a terminal until the work is done."""
    shown = sys.stderr.isatty()
    if shown:
        click.echo(text, sys.stderr, nl=False)
    try:
        yield
    finally:
        if shown:
            click.echo(f"\r{' ' * (len(text) + 2)}\r", sys.stderr, nl=False)  # with any ^C
