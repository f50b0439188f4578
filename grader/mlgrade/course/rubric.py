"""Reads rubric.toml: the questions that a person marks, and the items that they choose from."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from mlgrade.errors import Problem
from mlgrade.settings import TABLE, Setting, Settings, is_amount, is_text, read_settings

RUBRIC = "rubric.toml"

_QUESTION = {
    "points": Setting(is_amount, "4"),
    "title": Setting(is_text, '"Code quality"'),
    "ask": Setting(is_text, '"Why does one outlier move MSE more than MAE?"'),
    "start": Setting(is_amount, "4"),
    "items": TABLE,
}
_ITEM = {
    "points": Setting(lambda value: type(value) in (int, float) and is_amount(abs(value)), "-1.5"),
    "text": Setting(is_text, '"Names the squaring"'),
}


class RubricItem(NamedTuple):
    points: float
    text: str


@dataclass(frozen=True)
class Question:
    name: str
    title: str
    points: float  # with 0, it holds bonuses and deductions, and need not be marked
    ask: str = ""  # what students answer in writing; without it, their code is marked
    start: float = 0  # the points before any item
    items: dict[str, RubricItem] = field(default_factory=dict, hash=False)

    @property
    def variable(self) -> str:
        """What a student's answer is called."""
        return f"answer_{self.name}"

    @property
    def blank(self) -> str:
        """The lines of a stub that ask it."""
        lines = [f"Written question: {self.title} (points: {self.points:g})"]
        lines += [line for part in self.ask.splitlines() for line in textwrap.wrap(part, 78)]
        lines.append("Write your answer between the quotes. A person marks it.")
        return "".join(f"# {line}\n" for line in lines) + f'{self.variable} = r"""\n\n"""\n'

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "Question":
        items = {name: RubricItem(*item) for name, item in data["items"].items()}
        return replace(cls(**data), items=items)


def read_rubric(path: Path, find: Callable[[str], str]) -> dict[str, tuple[Question, ...]]:
    """Return the questions by exercise. `find` gives the id of an exercise, however it is named."""
    top, rubric = read_settings(path), dict[str, tuple[Question, ...]]()
    for spelling in top.values:
        try:
            exercise = find(spelling)
        except Problem as problem:
            advice = "Start a question like this: [exercise_07.outliers]."
            raise top.error(f"{problem} {advice}", spelling) from None
        table = top.table(spelling)
        for name in table.values:
            if any(name == question.name for question in rubric.get(exercise, ())):
                raise table.error(f"{exercise} has two questions named {name}. Rename one.", name)
            rubric[exercise] = (*rubric.get(exercise, ()), _question(table, name))
    return rubric


def _question(exercise: Settings, name: str) -> Question:
    if not isinstance(exercise.values[name], dict) or not re.fullmatch(r"[A-Za-z0-9_]+", name):
        advice = f"Name the question in letters, digits and _: [{exercise.keys[0]}.outliers]."
        raise exercise.error(advice, name)
    table = exercise.table(name)
    values = table.checked(_QUESTION)
    if "points" not in values:
        raise table.error("Say how much it is worth: points = 4. For bonuses alone, write 0.")
    if values.get("start", 0) > values["points"]:
        raise table.error("start cannot be more than points.", "start")
    listed = table.table("items")
    items = {key: _item(listed.table(key)) for key in listed.values}
    if values["points"] and "start" not in values and items and max(items.values()).points <= 0:
        raise table.error(f"No item gives points. Add start = {values['points']} to deduct from.")
    values = {"title": name.replace("_", " ").capitalize(), **values, "items": items}
    return Question(name, **values)


def _item(table: Settings) -> RubricItem:
    values = table.checked(_ITEM)
    if values.keys() != _ITEM.keys():
        raise table.error('Write an item like this: { points = 2, text = "Names the squaring" }.')
    return RubricItem(**values)
