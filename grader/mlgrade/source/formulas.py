"""Turns a stub's formulas, in plain Unicode, into LaTeX. docs/authoring.md has the rules."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

_ABOVE, _BELOW = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱʲᵏᵐᵖᵗᵈᵀ", "₀₁₂₃₄₅₆₇₈₉₊₋ₐₑₕᵢⱼₖₗₘₙₚᵣₛₜᵥₓ"
_TOKEN = re.compile(
    rf"[A-Za-z][A-Za-z0-9_]*(?:-[a-z]{{2,}})?|\d+(?:\.\d+)?|[{_ABOVE}]+|[{_BELOW}]+"
    r"| *(?:\*\*|\^) *| [/|] | +|.[\u0300-\u036f]?"
)
_CODE = re.compile(r"""["{}#\\$&~]|(?<!\w)'|>>>|\.[a-z_]{2}""")
_GAP = re.compile(r"(?<=[^\s,;:])  +(?=[\w(]|[−+]\w)")  # between columns, or before a remark
_SIGNS = {
    "¦": r"\qquad",
    "Σ": r"\sum",
    "Π": r"\prod",
    "½": r"\tfrac{1}{2}",
    "‖": r"\Vert",
    " | ": r"\mid",
    "%": r"\%",
    ",": ",\\ ",
    ";": ";\\ ",
    ":": "{:}\\ ",
}
_CLOSERS = {"(": ")", "[": "]", "|": "|", "‖": "‖"}
_BETWEEN_TERMS = {*"+−-=≈≠<>≤≥←→,;:¦", " | "}
_BETWEEN_FACTORS = {*"·×*/ΣΠ√", " / "}


class _Part(NamedTuple):
    latex: str
    sign: str = ""  # as it was written, if it is no value
    inside: str = ""  # without its round brackets
    is_spaced: bool = False  # from the part before it
    is_fraction: bool = False  # which needs no brackets

    @property
    def bare(self) -> str:
        return self.inside or self.latex


def as_latex(block: str) -> str | None:
    """Return None for a block that is no formula, such as a table or code."""
    rows = _GAP.sub("¦", block.replace("`", "")).split("\n")
    is_table = "¦" in "".join(rows) and not all("=" in row for row in rows)
    if is_table or _CODE.search(block) or not re.search("[=≤≥←ΣΠ√·−‖]", block):
        return None
    try:
        lines = [_read(iter(_TOKEN.findall(row))) for row in rows]
    except ValueError:
        return None
    if len(lines) == 1:
        return _joined(lines[0])
    return "\n".join(
        [r"\begin{aligned}", " \\\\[6pt]\n".join(map(_aligned, lines)), r"\end{aligned}"]
    )


def _aligned(parts: list[_Part]) -> str:
    at = next((n for n, part in enumerate(parts) if part.sign in ("=", "≈", "←")), 0)
    return f"{_joined(parts[:at])} &{_joined(parts[at:])}"


def _read(tokens: Iterator[str], closer: str = "") -> list[_Part]:
    """Read up to a closing bracket."""
    parts: list[_Part] = []
    is_spaced = False
    for token in tokens:
        if token == closer:
            return _with_fractions(parts)
        follows = bool(parts) and not is_spaced and parts[-1].sign in ("", "Σ", "Π")
        if token.isspace():
            pass
        elif follows and (attached := _attached(token, tokens, parts[-1])):
            before = parts[-1].latex
            is_plain = parts[-1].sign or not re.search(r"[_^]{", before) or attached[0] == "^"
            latex = before + attached if is_plain else f"{{{before}}}{attached}"
            parts[-1] = parts[-1]._replace(latex=latex, inside="", is_fraction=False)
        else:
            parts.append(_part(token, tokens)._replace(is_spaced=is_spaced))
        is_spaced = token.isspace()
    if closer:
        raise ValueError("a bracket is left open")
    return _with_fractions(parts)


def _attached(token: str, tokens: Iterator[str], base: _Part) -> str:
    """Return the exponent, the index or the arguments that start with a token, if any do."""
    if token.strip() in ("**", "^"):
        return f"^{{{_part(next(tokens, ''), tokens).bare}}}"
    if token[0] in _ABOVE + _BELOW:
        return f"{'^' if token[0] in _ABOVE else '_'}{{{unicodedata.normalize('NFKC', token)}}}"
    if token == "[":
        return "_{" + _joined(_read(tokens, "]")).replace(",\\ ", ",") + "}"
    if token == "(" and not base.sign:
        return _bracketed("(", _joined(_read(tokens, ")")), ")")
    return "'" if token == "'" else ""


def _part(token: str, tokens: Iterator[str]) -> _Part:
    if token in _CLOSERS:
        parts = _read(tokens, closer := _CLOSERS[token])
        inside = _joined(parts)
        whole = _bracketed(_SIGNS.get(token, token), inside, _SIGNS.get(closer, closer))
        if token != "(":
            return _Part(whole)
        return _Part(whole, inside=inside, is_fraction=len(parts) == 1 and parts[0].is_fraction)
    if token in ("", ")", "]") or token.strip() in ("**", "^"):
        raise ValueError("something is missing")
    if token in _BETWEEN_TERMS | _BETWEEN_FACTORS:
        return _Part(_SIGNS.get(token, token), token)
    if re.match("[A-Za-z][A-Za-z_-]", token):
        return _Part(r"\mathrm{" + token.replace("_", r"\_").replace("-", r"\text{-}") + "}")
    return _Part(_SIGNS.get(token, token))


def _bracketed(opener: str, inside: str, closer: str) -> str:
    if re.search(r"\\(frac|sum|prod)", inside):
        return rf"\left{opener} {inside} \right{closer}"
    return f"{{{opener} {inside} {closer}}}"


def _with_fractions(parts: list[_Part]) -> list[_Part]:
    terms = groupby(parts, lambda part: part.sign in _BETWEEN_TERMS)
    return [part for _, term in terms for part in _stacked(_with_roots(list(term)))]


def _with_roots(term: list[_Part]) -> list[_Part]:
    for n in reversed(range(len(term) - 1)):
        if term[n].sign == "√":
            end = len(term) if term[n + 1].sign else n + 2  # as in √Σ x
            term[n:end] = [_Part(rf"\sqrt{{{_bare(term[n + 1 : end])}}}")]
    return term


def _stacked(term: list[_Part]) -> list[_Part]:
    """Set each division of a term as a fraction. A stroke without spaces binds tightly."""
    while (at := next((n for n, p in enumerate(term[:-1]) if p.sign.strip() == "/"), 0)) > 0:
        is_tight, below = term[at].sign == "/", term[at + 1]
        start, end = at - 1, at + 2
        if is_tight:
            while start and not (term[start].is_spaced or term[start - 1].sign):
                start -= 1
        else:  # Σ a / n has its sum in front of the fraction, and Σ a / Σ b on top
            while start and (term[start - 1].sign not in ("Σ", "Π") or r"\sum" in below.latex):
                start -= 1
        while end < len(term) and (
            below.sign or not (term[end].sign or (is_tight and term[end].is_spaced))
        ):
            end += 1
        latex = rf"\frac{{{_bare(term[start:at])}}}{{{_bare(term[at + 1 : end])}}}"
        term[start:end] = [_Part(latex, is_spaced=term[start].is_spaced, is_fraction=True)]
    return term


def _bare(parts: list[_Part]) -> str:
    return parts[0].bare if len(parts) == 1 else _joined(parts)


def _joined(parts: list[_Part]) -> str:
    """Words keep the spaces between them."""
    return " ".join(
        ("\\ " if n and part.is_spaced and not (part.sign or parts[n - 1].sign) else "")
        + (part.bare if part.is_fraction else part.latex)
        for n, part in enumerate(parts)
    )
