"""Values as text: exactly, to paste, or briefly, to read."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from mlgrade.values.kinds import Clustering, Frame, OneOf, Opaque, Unordered
from mlgrade.values.printable import printable

BRIEF = 400  # characters


def source(value: Any) -> str:
    """Return Python source that rebuilds the value exactly, given `np` and `pd`."""
    return "".join(_pieces(value, exact=True))


def brief(value: Any) -> str:
    """Return the start of the value, with just enough digits to tell right from wrong."""
    text = ""
    for piece in _pieces(value, exact=False):
        text += piece
        if len(text) > BRIEF:
            return printable(text[:BRIEF]) + " ..."
    return printable(text)


def _pieces(value: Any, exact: bool) -> Iterator[str]:
    def joined(opening: str, items: Any, closing: str) -> Iterator[str]:
        yield opening
        for position, item in enumerate(items):
            yield ", " if position else ""
            yield from _pieces(item, exact)
        yield closing

    match value:
        case np.generic():
            yield from _pieces(value.item(), exact)
        case float() if not exact:
            yield repr(float(f"{value:.7g}"))
        case float() if not math.isfinite(value):
            yield repr(value).replace("inf", "np.inf").replace("nan", "np.nan")
        case np.ndarray() if not exact:
            yield from joined("[", value, "]")
        case np.ndarray() if value.size == 0:
            yield f"np.empty({value.shape}, dtype={value.dtype.str[1:]!r})"
        case np.ndarray():
            implied = value.dtype.kind in "Ub" or value.dtype.name in ("float64", "int64")
            dtype = "" if implied else f", dtype={value.dtype.name!r}"
            order = ", order='F'" if np.isfortran(value) else ""
            yield from joined("np.array([", value.tolist(), f"]{dtype}{order})")
        case list():
            yield from joined("[", value, "]")
        case tuple():
            yield from joined("(", value, ",)" if len(value) == 1 else ")")
        case set() if value:
            yield from joined("{", sorted(value, key=repr), "}")
        case dict():
            yield "{"
            for position, (key, item) in enumerate(value.items()):
                yield from joined(", " if position else "", [key], ": ")
                yield from _pieces(item, exact)
            yield "}"
        case Frame():
            yield "pd.DataFrame(" if exact else "DataFrame("
            yield from _pieces(dict(zip(value.columns, value.data, strict=True)), exact)
            if value.index != list(range(len(value.index))):
                yield from joined(", index=[", value.index, "]")
            yield ")"
        case np.random.Generator():
            yield f"np.random.default_rng({value.bit_generator.seed_seq.entropy})"  # type: ignore[attr-defined]
        case OneOf():
            for position, item in enumerate(value.items):
                yield from joined(" or " if position else "", [item], "")
        case Unordered():
            yield from joined("[", value.items, "] in any order")
        case Clustering():
            yield from joined("[", value.items, "] under any numbering")
        case Opaque():
            yield f"<{value.kind}>"
        case _:
            yield repr(value)
