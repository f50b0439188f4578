"""Wraps Python source at its commas, so that it reads well and can still be pasted."""

import re
from collections.abc import Iterator

_TOKEN = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[][(){}]|, """)


def wrap_call(statement: str, width: int) -> list[str]:
    """Give each argument a line of its own, unless the statement fits on one."""
    if len(statement) <= width:
        return [statement]
    opening = statement.find("(") + 1
    if not (opening and statement.endswith(")")) or re.match(r"\[|\w+ = (np|pd)\.", statement):
        return wrap_value(statement, width, hang=4)
    lines = [statement[:opening]]
    for argument in _split(statement[opening:-1]):
        lines += ["    " + line for line in wrap_value(argument, width - 4, hang=4)]
    return [*lines, ")"]


def wrap_value(text: str, width: int, hang: int = 1) -> list[str]:
    """Break at the outermost commas that will do, which keeps the rows of a matrix whole."""
    lines, depth = [""], 0
    for piece, fresh in _pieces(text, width - hang):
        if lines[-1].strip() and (fresh or len(lines[-1] + piece.rstrip()) > width):
            lines.append(" " * max(hang, depth))
        lines[-1] += piece
        depth += sum(map(_opens, _TOKEN.findall(piece)))
    return [line.rstrip() for line in lines]


def _pieces(text: str, room: int) -> Iterator[tuple[str, bool]]:
    """Yield pieces that fit, and whether each begins a part that had to be broken."""
    parts = _split(text, outermost=True) if len(text.rstrip()) > room else [text]
    if len(parts) == 1:
        yield text, False
        return
    (first, _), *rest = (piece for part in parts for piece in _pieces(part, room))
    yield first, True
    yield from rest


def _opens(token: str) -> int:
    return (token in "([{") - (token in ")]}")


def _split(text: str, *, outermost: bool = False) -> list[str]:
    """Cut after the commas outside all brackets, or after those inside the fewest."""
    depth, commas = 0, []
    for token in _TOKEN.finditer(text):
        depth += _opens(token[0])
        if token[0] == ", " and token.end() < len(text):
            commas.append((depth, token.end()))
    level = min(commas, default=(0, 0))[0] if outermost else 0
    cuts = [end for depth, end in commas if depth == level]
    return [text[start:end] for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True)]
