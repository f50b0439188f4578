"""Parses Python as students write it. Magics do nothing, and a syntax error costs one statement."""

import ast
import re
import warnings
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

_TIMED = re.compile(r"([\w, ]+= *)?%time +(\w.*)")
_RUNS_A_FILE = re.compile(r"%run +(?:-i +)?['\"]?(?:\S*/)?([^\W\d]\w*)\S*|%(pylab)\b.*")
_MAGIC = re.compile(r"(?:[\w, ]+= *)?[%!?].*|[\w.]+\?\??|(?:pip3?|conda) install .*")
_SIGN = re.compile(r"\\.?|'''|\"\"\"|['\"#()\[\]{}]")
_GOES_ON = re.compile(r"(?:else|elif|except|finally)\b")
_OPENS_BLOCK = re.compile(
    r"(?:async|class|def|elif|else|except|finally|for|if|match|try|while|with)\b|.*:$"
)
_SURELY_STARTS = re.compile(r"(?:def|class|import|from) |@\w|\w+ = ")


class Parsed(NamedTuple):
    first: int  # line
    last: int
    node: ast.stmt | SyntaxError


def parse(lines: list[str], offset: int = 0) -> list[Parsed]:
    """Return the top-level statements of `lines`, which come after `offset` other lines."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return _whole(lines, offset)
        except SyntaxError:
            return list(_one_by_one(lines, offset, again=True))


def _whole(lines: list[str], offset: int) -> list[Parsed]:
    try:
        tree = ast.parse("\n".join(lines))
    except SyntaxError as error:
        line = offset + min(error.lineno or 1, len(lines))
        message = re.sub(r" \(detected at line \d+\)| on line \d+", "", error.msg)  # of `lines`
        raise SyntaxError(message, ("", line, error.offset, None)) from None
    except (RecursionError, MemoryError):
        raise SyntaxError("it is nested too deeply", ("", offset + 1, 1, None)) from None
    except ValueError as error:
        raise SyntaxError(str(error), ("", offset + 1, 1, None)) from None
    if offset:
        ast.increment_lineno(tree, offset)
    return [Parsed(first_line(node), node.end_lineno or 0, node) for node in tree.body]


def first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", ())])


def _one_by_one(lines: list[str], offset: int, *, again: bool) -> Iterator[Parsed]:
    plain, starts = _scan(lines)
    for start, end in pairwise([*starts, len(lines)]):
        try:
            yield from _whole(plain[start:end], offset + start)
        except SyntaxError as error:
            # A bracket or a quote that was left open swallows the statements after it.
            cuts = [
                row
                for row in range(start + 1, end)
                if again and _SURELY_STARTS.match(lines[row]) and lines[row - 1][:1] != "@"
            ]
            for first, stop in pairwise([start, *cuts, end]) if cuts else ():
                yield from _one_by_one(lines[first:stop], offset + first, again=False)
            if not cuts:
                yield Parsed(offset + start + 1, offset + end, error.with_traceback(None))


def _scan(lines: list[str]) -> tuple[list[str], list[int]]:
    """Return the lines without their magics, and the rows at which a top-level statement starts."""
    plain: list[str] = []
    starts = [0]
    quote, depth, continued, in_magic, decorated = "", 0, False, False, False
    in_block = False  # elsewhere, an indented line is a mistake of its own
    for row, line in enumerate(lines):
        code = line.strip()
        if in_magic:
            line, in_magic = "", code.endswith("\\")
        elif code and code[0] != "#" and not (quote or depth or continued):
            indent = line[: len(line) - len(line.lstrip())]
            if timed := _TIMED.fullmatch(code):
                line = indent + (timed[1] or "") + timed[2]
            elif runs := _RUNS_A_FILE.fullmatch(code[:200]):
                line = f"{indent}from {runs[1] or runs[2]} import *"
            elif _MAGIC.fullmatch(code):
                line, in_magic = indent + "pass", code.endswith("\\")
            if not indent:
                in_block = bool(_OPENS_BLOCK.match(code))
            if row and not ((indent and in_block) or decorated or _GOES_ON.match(code)):
                starts.append(row)
            decorated = code[0] == "@"
        plain.append(line)
        continued = False
        for sign in _SIGN.findall(line):
            if sign[0] == "\\":
                continued = len(sign) == 1
            elif quote:
                quote = "" if sign.startswith(quote) else quote
            elif sign == "#":
                break
            elif sign[0] in "'\"":
                quote = sign
            else:
                depth = max(0, depth + (1 if sign in "([{" else -1))
        if len(quote) == 1 and not continued:
            quote = ""
    return plain, starts
