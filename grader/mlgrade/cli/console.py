"""Writes to a terminal, a pipe, or a console that lacks most of Unicode."""

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

import click

_PLAIN = {
    "✓": "+",
    "✗": "x",
    "−": "-",
    "–": "-",
    "—": "-",
    "·": "*",
    "×": "x",
    "±": "+/-",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "≈": "~",
    "←": "<-",
    "→": "->",
    "…": "...",
    "‖": "||",
    "√": "sqrt ",
    "∂": "d",
    "∞": "inf",
    "½": "1/2",
    "Σ": "sum",
    "Π": "product",
    "λ": "lambda",
}


def prepare() -> None:
    """From now on, spell out the signs that the console cannot show."""
    codecs.register_error("mlgrade.spell", _spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="mlgrade.spell")


def wants_colour() -> bool | None:
    """None leaves it to click, which colours a terminal only."""
    return False if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" else None


def say(text: str = "", *, nl: bool = True) -> None:
    click.echo(text, sys.stdout, nl)  # left to itself, click sends UTF-8 to an ASCII console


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


def _spell(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    sign = error.object[error.start]
    form, name = unicodedata.decomposition(sign), unicodedata.name(sign, "")
    if sign in _PLAIN:
        plain = _PLAIN[sign]
    elif form.startswith(("<super>", "<sub>")):
        base = unicodedata.normalize("NFKC", sign)
        before = unicodedata.decomposition(error.object[error.start - 1]) if error.start else ""
        mark = "" if before[:5] == form[:5] else "^" if form.startswith("<super>") else "_"
        plain = mark + _PLAIN.get(base, base)
    elif name.startswith("GREEK SMALL LETTER"):
        plain = name.split()[-1].lower()
    else:
        plain = sign
    return plain.encode("ascii", "backslashreplace").decode(), error.start + 1
