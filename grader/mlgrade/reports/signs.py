"""An encoding error handler that spells out the signs that a console cannot show."""

import codecs
import unicodedata

SPELL = "mlgrade.spell"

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


codecs.register_error(SPELL, _spell)
