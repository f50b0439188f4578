"""Takes a student or a submission out of an assignment, and puts them back. Nothing is deleted."""

from mlgrade.classroom.formatting import short_list
from mlgrade.classroom.gradebook.marks import WITHDRAW, Mark, current_user
from mlgrade.classroom.gradebook.scores import class_list
from mlgrade.classroom.gradebook.store import Gradebook
from mlgrade.errors import Problem, suggestion


def withdraw_student(book: Gradebook, name: str, undo: bool) -> None:
    people = class_list(book, withdrawn=True)
    found = people.find(name)
    if len(found) != 1:
        advice = f" Name one of {short_list(found)}." if found else suggestion(name, people.matches)
        raise Problem(f"{name!r} is not one student of {book.folder}.{advice}")
    marks = [m for m in book.marks.active(WITHDRAW) if people.find(m.student) == found]
    _apply(book, name, [Mark(WITHDRAW, current_user(), student=found[0])], marks, undo)


def withdraw_submission(book: Gradebook, name: str, version: int | None, undo: bool) -> None:
    """Without a version it is all that are there now. Work that comes later still counts."""
    ids = [submission.id for submission in book.versions.submissions(withdrawn=True)]
    if name not in ids:
        people = class_list(book, withdrawn=True)
        owned = {s.id for id in people.find(name) if (s := people.matches[id].submission)}
        if len(owned) != 1:
            raise Problem(f"{book.folder} has no submission {name!r}.{suggestion(name, ids)}")
        name = owned.pop()
    numbers = sorted(known.number for known in book.versions.of(name))
    if version is not None and version not in numbers:
        raise Problem(
            f"{name} has no version {version}, only {short_list(list(map(str, numbers)))}."
        )
    wanted = [{"submission": name, "version": n} for n in ([version] if version else numbers)]
    marks = [mark for mark in book.marks.active(WITHDRAW) if mark.data in wanted]
    _apply(book, name, [Mark(WITHDRAW, current_user(), data=data) for data in wanted], marks, undo)


def _apply(book: Gradebook, name: str, new: list[Mark], active: list[Mark], undo: bool) -> None:
    if undo and not active:
        raise Problem(f"{name} is not withdrawn.")
    with book.transaction():
        if undo:
            for mark in active:
                book.marks.undo(mark.id, current_user())
        else:
            for mark in new:
                book.marks.add(mark)
        book.count_change()
