"""Adds a folder or an archive of submissions to an assignment."""

from itertools import islice
from pathlib import Path

from mlgrade.classroom.execution.assignment import Assignment
from mlgrade.classroom.formatting import short_list
from mlgrade.classroom.gradebook.lateness import OPTION
from mlgrade.classroom.gradebook.store import Gradebook
from mlgrade.classroom.gradebook.versions import Reading
from mlgrade.classroom.intake.uploads import Sender, find_senders
from mlgrade.errors import Problem
from mlgrade.source.collect import Collector, Work
from mlgrade.source.folders import Item

PER_TRANSACTION = 50  # uploads


class Download:
    def __init__(self, book: Gradebook, assignment: Assignment, path: Path) -> None:
        """Read it and store its code, which no score rests on before `add`."""
        self._book, self._assignment, self._path = book, assignment, path
        self._uploads = find_senders(path, ignore=book.folder)
        self._collector = Collector(assignment.course, assignment.exercises)
        self._readings: list[Reading] = []
        unread = iter(self._uploads.items())
        while chunk := list(islice(unread, PER_TRANSACTION)):
            works = [self._collector.collect(items) for _, items in chunk]
            with book.transaction():
                self._readings += map(self._store_code, chunk, works)
        if book.exercises() and not any(r.work or r.unreadable for r in self._readings):
            self._refuse_other_work()

    def add(self, submitted: str | None) -> list[str]:
        """Return the submissions of which the assignment has newer work, which still counts."""
        store, download, older = self._book.versions, str(self._path.resolve()), []
        times = store.times()
        for reading in self._readings:
            id = reading.submission.id
            number, is_older = store.add(reading, download)
            if submitted and number not in times[id, OPTION]:
                store.set_time(id, number, OPTION, submitted)
            older += [id] if is_older else []
        return older

    def _store_code(self, upload: tuple[Sender, list[Item]], work: Work) -> Reading:
        sender, items = upload
        codes = {id: self._book.add_code(code) for id, code in work.submissions.items()}
        ids = [] if work.unreadable else [exercise.id for exercise in self._assignment.exercises]
        answers = {id: (work.sources.get(id, ""), codes.get(id)) for id in ids}
        number = min(max(item.upload for item in items), 2**63 - 1)
        return Reading(sender, number, answers, work.notes, work.unreadable)

    def _refuse_other_work(self) -> None:
        course = self._assignment.course
        of_course = Collector(course, course.exercises)
        found = {id for u in self._uploads.values() for id in of_course.collect(u).submissions}
        if found or not any(file for r in self._readings for file, _ in r.answers.values()):
            ours = short_list([exercise.id for exercise in self._assignment.exercises])
            instead = f"It has work on {short_list(sorted(found))}."
            raise Problem(
                f"{self._book.folder} is an assignment on {ours}, and {self._path} has no work on "
                f"that. {instead if found else ' '.join(self._readings[0].notes[:1])} "
                "A new assignment needs an --out of its own."
            )
