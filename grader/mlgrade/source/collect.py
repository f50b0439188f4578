"""Chooses the file that answers each exercise, by one rule for every command."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from mlgrade.course.manifest import Course, Exercise
from mlgrade.source.folders import Item
from mlgrade.source.index import notebook_path
from mlgrade.source.reader import File, Folder, Reader
from mlgrade.source.stubs import Stub
from mlgrade.source.submission import Submission

MAX_NOTES = 12

_NUMBER = re.compile(r"ex(?:ercise)?[ _-]?0*(\d{1,6})")


@dataclass
class Work:
    """One student's work. An exercise that is in neither mapping was not handed in."""

    submissions: dict[str, Submission] = field(default_factory=dict)  # by exercise id
    sources: dict[str, str] = field(default_factory=dict)  # the file taken, also if it is a stub
    notes: list[str] = field(default_factory=list)  # for the instructor and the student
    unreadable: bool = False  # for a reason that may not be the student's


class Collector:
    def __init__(self, course: Course, counted: Sequence[Exercise]) -> None:
        # All of the course, since a counted exercise may import an earlier one.
        self._stubs = {exercise.name: Stub(exercise) for exercise in course.exercises}
        self._counted = {exercise.name for exercise in counted}

    def collect(self, items: list[Item]) -> Work:
        """Return a submission for each exercise that counts and has been worked on."""
        reader, work = Reader(items, self._stubs), Work()
        chosen, doubts = self._choose(reader)
        answers = _answers(chosen)
        wholes: dict[Folder, Submission] = {}
        for stub, file in chosen.items():
            exercise = stub.exercise
            if exercise.name not in self._counted:
                continue
            work.sources[exercise.id] = file.path
            work.notes += doubts.get(stub, [])
            if not _is_untouched(stub, file):
                if file.folder not in wholes:
                    wholes[file.folder] = Submission(reader.beside(file.folder) | answers)
                work.submissions[exercise.id] = wholes[file.folder].part_for(exercise)
        work.notes += reader.notes
        if len(work.submissions) < len(self._counted):
            work.notes += reader.notes_on_documents()
        if not work.sources and not reader.failed:
            work.notes.append("No file that was read is an answer to an exercise that counts.")
        work.notes, work.unreadable = _shortened(work.notes), reader.failed
        return work

    def collect_all(self, items: list[Item]) -> Submission:
        """Return one submission for the whole course, with stubs, as a workspace needs it."""
        reader = Reader(items, self._stubs)
        chosen, doubts = self._choose(reader)
        files: dict[str, bytes] = {}
        for folder in sorted({(), *(file.folder for file in chosen.values())}, reverse=True):
            files |= reader.beside(folder)
        return Submission(
            files | _answers(chosen),
            sources={stub.exercise.id: file.path for stub, file in chosen.items()},
            notes={
                stub.exercise.id: _shortened([*doubts.get(stub, []), *reader.notes])
                for stub in self._stubs.values()
            },
        )

    def _choose(self, reader: Reader) -> tuple[dict[Stub, File], dict[Stub, list[str]]]:
        """Return each exercise's file, and a note where it could have been another."""
        offers: dict[Stub, list[File]] = {stub: [] for stub in self._stubs.values()}
        for file in reader.code():
            for stub in set(self._answered_by(file, reader)):
                offers[stub].append(file)
        chosen, doubts = {}, {}
        for stub, files in offers.items():
            if len(files) == 1:
                chosen[stub] = files[0]
            elif files:
                chosen[stub] = best = max(files, key=lambda file: _rank(stub, file))
                if rivals := [file.path for file in files if _is_rival(stub, file, best)]:
                    doubts[stub] = [
                        f"More than one file could be {stub.exercise.id}. {best.path} was graded, "
                        f"not {', '.join(rivals[:3])}."
                    ]
        return chosen, doubts

    def _answered_by(self, file: File, reader: Reader) -> Iterator[Stub]:
        """A file is a candidate by its name, or else by the functions that it defines."""
        named = self._stubs.get(file.stem.lower())
        if named:
            yield named
        may_hold_more = not named or (file.is_notebook and not _is_in_place(named, file))
        if may_hold_more and file.content not in self._supplied:
            if file.definitions.refusal:
                reader.leave_out(file, file.definitions.refusal)
            defined = file.definitions.defined - set(named.defined if named else ())
            if defined:
                yield from (stub for stub in self._stubs.values() if stub.defines_any(defined))

    @cached_property
    def _supplied(self) -> set[bytes]:
        """The course's own helper files, which are nobody's answer."""
        courses = {stub.exercise.folder: stub.exercise for stub in self._stubs.values()}
        return {path.read_bytes() for one in courses.values() for path in one.supplied().values()}


def _answers(chosen: dict[Stub, File]) -> dict[str, bytes]:
    return {_place(stub, file): file.content for stub, file in chosen.items()}


def _place(stub: Stub, file: File) -> str:
    return notebook_path(stub.exercise.file) if file.is_notebook else stub.exercise.file


def _is_in_place(stub: Stub, file: File) -> bool:
    return f"/{file.path}".endswith(f"/{_place(stub, file)}")


def _is_untouched(stub: Stub, file: File) -> bool:
    return stub.is_untouched({_place(stub, file): file.content})


def _is_hinted_at(stub: Stub, file: File) -> bool:
    number, slug = stub.exercise.name.removeprefix("exercise_").lstrip("0").split("_", 1)
    name = file.item.name.lower()
    return slug in name or number in _NUMBER.findall(name)


def _rank(stub: Stub, file: File) -> tuple[int, ...]:
    """The rule that settles between two candidates; docs/reading.md states it."""
    is_named, definitions = file.stem.lower() == stub.exercise.name, file.definitions
    return (
        not _is_untouched(stub, file),
        bool(definitions.written & {*stub.unwritten, "*"}),
        _is_in_place(stub, file),
        is_named or _is_hinted_at(stub, file),
        file.item.upload,
        is_named,
        0 if is_named else len(definitions.defined & stub.defined.keys()),
        -len(file.folder),
        file.copy,
        not file.is_notebook,
    )


def _is_rival(stub: Stub, file: File, best: File) -> bool:
    as_much = file.definitions.defined >= best.definitions.defined & stub.defined.keys()
    written = file.definitions.written & file.definitions.defined & stub.unwritten
    return (
        file.content != best.content
        and bool(file.definitions.written & stub.defined.keys())
        and not _is_untouched(stub, file)
        and (_is_hinted_at(stub, file) or as_much or not written <= best.definitions.written)
    )


def _shortened(notes: list[str]) -> list[str]:
    notes = list(dict.fromkeys(notes))
    if len(notes) > MAX_NOTES:
        notes[MAX_NOTES:] = [f"There are {len(notes) - MAX_NOTES} more such notes."]
    return notes
