"""Text that is safe to show. Unlike `text`, this needs no NumPy."""

import re

_CONTROL = re.compile("[\0-\t\v-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Spell out control codes, so that a student's text stays text wherever it is shown."""
    text = text.replace("\r\n", "\n").expandtabs(4)
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)
