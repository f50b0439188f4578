"""What markers see of who a student is: the name, or a code that stays the same."""

import hmac
import re
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from mlgrade.classroom.gradebook.matching import Match

T = TypeVar("T")


class StudentNames:
    def __init__(self, matches: list[Match], secret: str, hidden: bool) -> None:
        self.hidden = hidden
        self._matches = {match.student.id: match for match in matches}
        self._handles = {student: student for student in self._matches}
        if hidden:
            for student in self._matches:
                code = hmac.digest(secret.encode(), f"student {student}".encode(), "sha256")
                self._handles[student] = code.hex()[:10]
        self._students = {handle: student for student, handle in self._handles.items()}
        # The roster's order would give the names away.
        self.order = sorted(self._handles, key=self.handle) if hidden else list(self._handles)

    def handle(self, student: str) -> str:
        """Return what stands for a student in addresses and forms."""
        return self._handles[student]

    def student(self, handle: str) -> str:
        return self._students[handle]

    def name(self, student: str) -> str:
        if self.hidden:
            return f"Student {self.handle(student)[:6]}"
        return self._matches[student].student.name or student

    def mask(self, value: T, students: list[str]) -> T:
        """Blot these students' names and ids out of all text in a value, if names are hidden."""
        words = {word for student in students for word in self._words(student)}
        if not self.hidden or not words:
            return value
        choices = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
        # A student named Max does not hide a call of max().
        pattern = re.compile(rf"(?<![^\W_])(?:{choices})(?![^\W_]|\()", re.IGNORECASE)
        return _each_text(value, lambda text: pattern.sub("███", text))

    def _words(self, student: str) -> set[str]:
        match = self._matches[student]
        person, sender = match.student, match.submission
        ids = [person.id, person.group, *person.aliases, sender.id if sender else ""]
        words = set()
        for name in filter(None, [person.name, sender.name if sender else ""]):
            parts = re.findall(r"\w+", name)
            words |= {name, " ".join(parts[::-1]), "".join(parts), "".join(parts[::-1]), *parts}
        # What is shorter would hide variables and numbers.
        return {word for word in (*words, *ids) if len(word) >= (4 if word.isdigit() else 3)}


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, list):
        return [_each_text(item, change) for item in value]
    if is_dataclass(value) and not isinstance(value, type):
        kept = ("name", "status", "formula", "picture")  # these are the course's words
        names = [field.name for field in fields(value) if field.name not in kept]
        return replace(value, **{name: _each_text(getattr(value, name), change) for name in names})
    return value
