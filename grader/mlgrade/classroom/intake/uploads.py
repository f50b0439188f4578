"""Tells from the names in a folder or an archive who handed in what."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from mlgrade.classroom.intake.archives import MAX_DEPTH, Entry, open_entries
from mlgrade.errors import Problem

CODE = (".py", ".ipynb")

_CANVAS = re.compile(
    r"(?P<prefix>(?:(?:LATE_)?anon_(?P<alias>[A-Za-z0-9]+)|(?P<name>\w*?)(?:_LATE|_late)?_(?P<id>\d+))"
    r"_(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$)))(?P<file>.+)"
)
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_MOODLE_SHORT = re.compile(r"(?P<name>.+ .+|.+(?=_\d+_))_(?P<id>\d+)_?(?P<file>)")


@dataclass(frozen=True, slots=True)
class Handin:
    """What one student or group handed in, as far as its name tells."""

    id: str  # the folder's name, or the LMS's number
    name: str = ""
    lms: Literal["", "canvas", "moodle"] = ""
    late: bool = False  # by Canvas's word
    return_as: str = ""  # the path under which the LMS takes feedback back


def find_handins(path: Path, ignore: Path) -> dict[Handin, list[Entry]]:
    entries = _unwrap(open_entries(path, ignore))
    if any(entry.name == "exercises" and entry.children for entry in entries):
        raise Problem(
            f"{path} looks like one student's work. Name the folder that holds one folder for "
            "each student."
        )
    found: dict[tuple[str, str], tuple[Handin, list[Entry]]] = {}
    for entry in sorted(entries, key=lambda entry: entry.name):
        if owned := _owner(entry):
            handin, entry = owned
            first, files = found.setdefault((handin.id, handin.name), (handin, []))
            files.append(entry)
            found[handin.id, handin.name] = (handin if handin.late else first), files
    if not found:
        raise Problem(
            f"There are no submissions in {path}. It should hold a folder, a zip, a .py file or "
            "a notebook for each student."
        )
    uses = Counter(number for number, _ in found)
    return {
        replace(handin, id=f"{name}_{number}") if name and uses[number] > 1 else handin: files
        for (number, name), (handin, files) in found.items()
    }


def _unwrap(entries: list[Entry]) -> list[Entry]:
    """Step into a folder that is all there is, if it holds a class and not one student's work."""
    inner = entries
    for _ in range(MAX_DEPTH):
        owned = [entry for entry in inner if _owner(entry)]
        if len(owned) != 1 or not owned[0].children or _from_lms(owned[0]):
            break
        inner = owned[0].children()
        if any(map(_from_lms, inner)):
            return inner
        if any(entry.name == "exercises" or entry.suffix in CODE for entry in inner):
            break
        if sum(bool(_owner(entry)) for entry in inner) > 1:
            return inner
    return entries


def _owner(entry: Entry) -> tuple[Handin, Entry] | None:
    if entry.name.startswith(".."):
        return None
    if owned := _from_lms(entry):
        return owned
    if entry.children:
        return Handin(entry.name), replace(entry, name="")
    if entry.suffix in (*CODE, ".zip"):
        return Handin(entry.name.rpartition(".")[0]), entry
    return (Handin(entry.name), entry) if entry.refusal else None


def _from_lms(entry: Entry) -> tuple[Handin, Entry] | None:
    short = _MOODLE_SHORT.fullmatch(entry.name) if entry.children else None
    if found := _MOODLE.fullmatch(entry.name) or short:
        back = moodle_feedback(found["name"], found["id"])
        handin = Handin(found["id"], found["name"], "moodle", return_as=back)
        return handin, replace(entry, name=found["file"])
    if not entry.children and (found := _CANVAS.fullmatch(entry.name)):
        late = bool(re.search(r"(^|_)LATE_|_late_\d", found["prefix"]))
        number, back = found["id"] or f"anon_{found['alias']}", found["prefix"] + "feedback.html"
        handin = Handin(number, found["name"] or "", "canvas", late, back)
        return handin, replace(entry, name=found["file"], upload=int((found["upload"] or "0")[:30]))
    return None


def moodle_feedback(name: str, participant: str) -> str:
    name = re.sub(r"[/\\:_]", " ", name).strip(". ")
    return f"{name}_{participant}_assignsubmission_file/feedback.html"
