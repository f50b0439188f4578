"""What the pages about a class share: their frame, and the table of students."""

import base64
import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mlgrade.reports.html import render_html
from mlgrade.reports.templates import environment


def render_page(template: str, **values: object) -> str:
    """Render a template that extends class/page.html.j2."""
    environment().filters.update(script_hash=_script_hash)
    return render_html(template, **values)


def _script_hash(script: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()


def tenths(percents: Iterable[float]) -> list[int]:
    """Count the students in each tenth, for a histogram; full marks are in the last."""
    counts = [0] * 10
    for percent in percents:
        counts[max(0, min(9, int(round(percent / 10, 6))))] += 1
    return counts


class FilterChoice(NamedTuple):
    """One entry in a filter, with the rows that it leaves."""

    label: str
    rows: list[int]


@dataclass
class StudentTable:
    """A table that sorts, filters and prints. `?NAME=VALUE#students` links to a filtered view."""

    # A label and a group. Columns with a group come last: they are narrow, and show a sign.
    columns: list[tuple[str, str]]
    signs: Mapping[str, tuple[str, str]] = field(default_factory=dict)  # by letter, best first
    rows: list[object] = field(default_factory=list)
    filters: dict[str, dict[str, FilterChoice]] = field(default_factory=dict)

    def add(
        self, id: str, name: str, page: str, cells: Sequence[str | float | None], letters: str = ""
    ) -> None:
        self.rows.append((id, name, page, cells, letters))

    def tag(self, filter: str, value: str, label: str = "") -> None:
        """Let a filter find the row that was added last."""
        choices = self.filters.setdefault(filter, {})
        if value not in choices:
            choices[value] = FilterChoice(label or value, [])
        choices[value].rows.append(len(self.rows) - 1)

    def as_dict(self) -> dict[str, object]:
        filters = {
            name: {value: choice.rows for value, choice in choices.items()}
            for name, choices in self.filters.items()
        }
        signs = [[letter, *sign] for letter, sign in self.signs.items()]
        return {"columns": self.columns, "rows": self.rows, "filters": filters, "signs": signs}
