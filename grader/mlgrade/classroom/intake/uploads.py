"""Tells from the names in a folder or an archive who handed in what."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from mlgrade.errors import Problem
from mlgrade.source.collect import CODE
from mlgrade.source.folders import MAX_DEPTH, Item, list_folder

_CANVAS = re.compile(
    r"(?P<prefix>(?:(?:LATE_)?anon_(?P<alias>[A-Za-z0-9]+)|(?P<name>\w*?)(?:_LATE|_late)?_(?P<id>\d+))"
    r"_(?:(?P<upload>\d+)_|(?=(?:text|link)\.html$)))(?P<file>.+)"
)
_MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_MOODLE_SHORT = re.compile(r"(?P<name>.+ .+|.+(?=_\d+_))_(?P<id>\d+)_?(?P<file>)")


@dataclass(frozen=True, slots=True)
class Sender:
    """The student or group that a submission is from, as far as its name tells."""

    id: str  # the folder's name, or the LMS's number
    name: str = ""
    lms: Literal["", "canvas", "moodle"] = ""
    late: bool = False  # by Canvas's word
    return_as: str = ""  # the path under which the LMS takes feedback back


def find_senders(path: Path, ignore: Path) -> dict[Sender, list[Item]]:
    items = _unwrap(list_folder(path, ignore))
    if any(item.name == "exercises" and item.children for item in items):
        raise Problem(
            f"{path} looks like one student's work. Name the folder that holds one folder for "
            "each student."
        )
    found: dict[tuple[str, str], tuple[Sender, list[Item]]] = {}
    for item in sorted(items, key=lambda item: item.name):
        if owned := _owner(item):
            sender, item = owned
            first, files = found.setdefault((sender.id, sender.name), (sender, []))
            files.append(item)
            found[sender.id, sender.name] = (sender if sender.late else first), files
    if not found:
        raise Problem(
            f"There are no submissions in {path}. It should hold a folder, a zip, a .py file or "
            "a notebook for each student."
        )
    uses = Counter(number for number, _ in found)
    return {
        replace(sender, id=f"{name}_{number}") if name and uses[number] > 1 else sender: files
        for (number, name), (sender, files) in found.items()
    }


def _unwrap(items: list[Item]) -> list[Item]:
    """Step into a folder that is all there is, if it holds a class and not one student's work."""
    inner = items
    for _ in range(MAX_DEPTH):
        owned = [item for item in inner if _owner(item)]
        if len(owned) != 1 or not owned[0].children or _from_lms(owned[0]):
            break
        inner = owned[0].children()
        if any(map(_from_lms, inner)):
            return inner
        if any(item.name == "exercises" or item.suffix in CODE for item in inner):
            break
        if sum(bool(_owner(item)) for item in inner) > 1:
            return inner
    return items


def _owner(item: Item) -> tuple[Sender, Item] | None:
    if item.name.startswith(".."):
        return None
    if owned := _from_lms(item):
        return owned
    if item.children:
        return Sender(item.name), replace(item, name="")
    if item.suffix in (*CODE, ".zip"):
        return Sender(item.name.rpartition(".")[0]), item
    return (Sender(item.name), item) if item.refusal else None


def _from_lms(item: Item) -> tuple[Sender, Item] | None:
    short = _MOODLE_SHORT.fullmatch(item.name) if item.children else None
    if found := _MOODLE.fullmatch(item.name) or short:
        back = moodle_feedback(found["name"], found["id"])
        sender = Sender(found["id"], found["name"], "moodle", return_as=back)
        return sender, replace(item, name=found["file"])
    if not item.children and (found := _CANVAS.fullmatch(item.name)):
        late = bool(re.search(r"(^|_)LATE_|_late_\d", found["prefix"]))
        number, back = found["id"] or f"anon_{found['alias']}", found["prefix"] + "feedback.html"
        sender = Sender(number, found["name"] or "", "canvas", late, back)
        return sender, replace(item, name=found["file"], upload=int((found["upload"] or "0")[:30]))
    return None


def moodle_feedback(name: str, participant: str) -> str:
    name = re.sub(r"[/\\:_]", " ", name).strip(". ")
    return f"{name}_{participant}_assignsubmission_file/feedback.html"
