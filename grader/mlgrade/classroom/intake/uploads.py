"""Tells from the names in a folder or an archive who handed in what."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal
from zipfile import BadZipFile

from mlgrade.errors import Problem
from mlgrade.source.archives import list_zip
from mlgrade.source.folders import ARCHIVES, MAX_DEPTH, Item, list_folder
from mlgrade.source.reader import CODE, DOCUMENTS, OTHER_ARCHIVES

# Canvas writes NAME[_LATE]_USER_UPLOAD_FILE, and both the name and the file may hold numbers.
_CANVAS_NUMBERS = re.compile(r"_(?=([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html)$))")
_CANVAS_ANONYMOUS = re.compile(r"(LATE_)?(anon_[A-Za-z0-9]+)_(?:(\d+)_(.+)|((?:text|link)\.html))")
_NOT_A_NAME = re.compile(
    r"(?i).*[\s.].*|(ex|exercise|hw|homework|assignment|lab|sheet|task|week)(_?\d+(_.*)?)?"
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
    try:
        items = _unwrap(list_folder(path, ignore) if path.is_dir() else list_zip(path))
    except BadZipFile:
        raise Problem(f"{path} is neither a folder nor a whole zip archive.") from None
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
            found[sender.id, sender.name] = _merged(first, sender), files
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


def _merged(first: Sender, other: Sender) -> Sender:
    """Canvas takes feedback back under the name of one upload, and code makes the best one."""
    suffixes = (".py", ".ipynb", ".zip")
    names = first.return_as, other.return_as
    best = max(names, key=lambda name: [name.lower().endswith(s) for s in suffixes])
    return replace(first, late=first.late or other.late, return_as=best)


def _unwrap(items: list[Item]) -> list[Item]:
    """Step into a folder that is all there is, if it holds a class and not one student's work."""
    inner = items
    for _ in range(MAX_DEPTH):
        owned = [item for item in inner if _owner(item) and item.suffix not in DOCUMENTS]
        if len(owned) != 1 or not owned[0].children or _from_lms(owned[0]):
            break
        inner = owned[0].children()
        if any(map(_from_lms, inner)):
            return inner
        if any(item.name == "exercises" or CODE.search(item.name) for item in inner):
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
    if suffix := CODE.search(item.name) or ARCHIVES.search(item.name):
        return Sender(item.name[: suffix.start()]), item
    if item.suffix in (*OTHER_ARCHIVES, *DOCUMENTS):  # unreadable, but perhaps someone's work
        return Sender(item.name.rpartition(".")[0]), item
    return (Sender(item.name), item) if item.refusal else None


def _from_lms(item: Item) -> tuple[Sender, Item] | None:
    short = _MOODLE_SHORT.fullmatch(item.name) if item.children else None
    if found := _MOODLE.fullmatch(item.name) or short:
        back = moodle_feedback(found["name"], found["id"])
        sender = Sender(found["id"], found["name"], "moodle", return_as=back)
        return sender, replace(item, name=found["file"])
    return None if item.children else _from_canvas(item)


def _from_canvas(item: Item) -> tuple[Sender, Item] | None:
    if found := _CANVAS_ANONYMOUS.fullmatch(item.name):
        late, user, upload, file, page = found.groups()
        name = ""
    elif splits := list(_CANVAS_NUMBERS.finditer(item.name[:500])):
        # Canvas's own numbers are long, unlike the 2 of a group called team_2.
        found = max(splits, key=lambda split: min(len(split[1]), len(split[2] or split[1]), 3))
        user, upload, file, page = found.groups()
        whole = item.name[: found.start()]
        name = whole.removesuffix("_LATE").removesuffix("_late")
        late = whole[len(name) :]
    if not found or _NOT_A_NAME.fullmatch(name):
        return None
    sender = Sender(user, name, "canvas", bool(late), item.name)
    return sender, replace(item, name=file or page, upload=int((upload or "0")[:30]))


def moodle_feedback(name: str, participant: str) -> str:
    name = re.sub(r"[/\\:_]", " ", name).strip(". ")
    return f"{name}_{participant}_assignsubmission_file/feedback.html"
