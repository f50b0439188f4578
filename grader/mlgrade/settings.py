"""Reads every TOML file. An error names the file, the line, the cause and the fix."""

import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from mlgrade.errors import Problem, suggestion

MAX_BYTES = 1_000_000

# What to do about a syntax error, by the first pattern that its cause or its line holds.
_FIXES = {
    r"[“”‘’]": 'Use straight quotes, as in "text".',
    r"overwrite|twice|Duplicate": "It is set twice. Keep one.",
    r"Unescaped|hex value": "Write / in place of \\, or put the text in 'single quotes'.",
    r"Expected '='": "Write name = value.",
    r"= *\d+,\d": "Write a number with a point, as in 2.5.",
    r"Invalid value|Expected newline": 'Put text and dates in "quotes", and numbers without units.',
    r"": "Fix the TOML there.",
}


class Setting(NamedTuple):
    """What a setting may hold."""

    accepts: Callable[[Any], object]
    example: str  # completes "Write it like this: name = "


@dataclass(frozen=True)
class Settings:
    """A TOML file, or a table in one."""

    path: Path
    values: dict[str, Any]
    keys: tuple[str, ...] = ()  # those that lead to it from the top of the file

    def checked(self, known: Mapping[str, Setting]) -> dict[str, Any]:
        """Return the values, if each is a known setting and is written as one."""
        for key, value in self.values.items():
            if key not in known:
                advice = suggestion(key, known) or f" Here you can set: {', '.join(known)}."
                raise self.error(f"{key} is not a setting.{advice}", key)
            if not known[key].accepts(value):
                raise self.error(f"Write {key} like this: {key} = {known[key].example}.", key)
        return self.values

    def table(self, key: str) -> "Settings":
        """Return the table under a key; an empty one if there is none."""
        values, keys = self.values.get(key, {}), (*self.keys, key)
        if not isinstance(values, dict):
            raise self.error(f"Write this as a table: [{'.'.join(keys)}].", key)
        return Settings(self.path, values, keys)

    def error(self, message: str, *words: str) -> Problem:
        """Return an error at this table, or at the last of `words` within it."""
        return Problem(f"{place(self.path, *self.keys, *words)}: {message}")


def read_settings(path: Path) -> Settings:
    """Read a TOML file. One that does not exist sets nothing."""
    if not path.is_file():
        return Settings(path, {})
    if path.stat().st_size > MAX_BYTES:
        raise Problem(f"{path} is larger than {MAX_BYTES:,} bytes, the limit.")
    try:
        text = path.read_text("utf-8-sig")
        return Settings(path, tomllib.loads(text))
    except UnicodeError:
        raise Problem(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
    except RecursionError:
        raise Problem(f"{path} has too many brackets inside each other.") from None
    except ValueError as error:
        cause, _, position = str(error).partition(" (at ")
        lines = text.rstrip().split("\n")
        number = int(found[0]) if (found := re.search(r"\d+", position)) else len(lines)
        facts = "\n".join([cause, *lines[number - 1 : number]])
        fix = next(fix for pattern, fix in _FIXES.items() if re.search(pattern, facts))
        raise Problem(f"{path}:{number}: {cause}. {fix}") from None


def place(path: Path, *words: str) -> str:
    """Return the file and line of the last of `words`, each sought after the one before."""
    if not path.is_file():
        return str(path)
    text, position = re.sub(r"#.*", "", path.read_text("utf-8-sig")), 0
    for word in filter(None, words):
        if found := re.compile(rf"(?<!\w){re.escape(word)}(?!\w)").search(text, position):
            position = found.start()
    line = text.count("\n", 0, position) + 1
    return f"{path}:{line}"


def is_text(value: Any) -> bool:
    return type(value) is str


def is_amount(value: Any) -> bool:
    """A number, 0 or more."""
    return type(value) in (int, float) and 0 <= value < 1e9


def is_count(value: Any) -> bool:
    """A whole number above 0."""
    return type(value) is int and value > 0


def list_of(accepts: Callable[[Any], object]) -> Callable[[Any], bool]:
    return lambda value: type(value) is list and all(map(accepts, value))


TABLE = Setting(lambda _: True, "")  # Settings.table() looks at it
