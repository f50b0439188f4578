"""Points, lists of names and file names, as reports and messages show them."""

import hashlib
import re


def round_points(points: float) -> float:
    """Round to hundredths, and write a whole number as one."""
    points = round(points, 2)
    return int(points) if points == int(points) else points


def short_list(names: list[str]) -> str:
    return ", ".join(names[:8]) + (f" and {len(names) - 8} more" if names[8:] else "")


def file_name(name: str) -> str:
    """Return a name that is safe on every system, and distinct even where letter case is not."""
    if re.fullmatch(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,79}", name):
        return name
    plain = re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")[:60] or "student"
    return f"{plain}~{hashlib.sha256(name.encode()).hexdigest()[:10]}"
