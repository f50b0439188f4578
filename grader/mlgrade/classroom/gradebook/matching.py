"""Decides whose each submission is. Where that is not certain, it says so and decides nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from mlgrade.classroom.gradebook.roster import Roster, Student
from mlgrade.classroom.gradebook.tables import squash
from mlgrade.classroom.intake.uploads import Sender


@dataclass(frozen=True, slots=True)
class Seat:
    """A line of the class list: a student, or a submission that is nobody's."""

    student: Student
    handin: Sender | None = None
    shared: bool = False  # the submission is their group's
    trouble: str = ""  # "unmatched" or "duplicate"
    remark: str = ""  # for the instructor alone: it may name classmates


def seat_class(handins: list[Sender], roster: Roster | None) -> list[Seat]:
    if roster is None:
        return [Seat(Student(handin.id, handin.name), handin) for handin in handins]
    claims = _Claims(roster, handins)
    seats = [claims.seat(student) for student in roster.students]
    taken = {student.id.casefold() for student in roster.students}
    used = {seat.handin.id for seat in seats if seat.handin}
    for handin in handins:
        if handin.id not in used:
            label = f"{handin.id} (unmatched)" if handin.id.casefold() in taken else handin.id
            remark = "The roster does not tell whose this is."
            seats.append(Seat(Student(label, handin.name), handin, False, "unmatched", remark))
    return seats


@dataclass
class Index:
    """Things by their names, whatever the letter case."""

    _known: dict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))

    def add(self, thing: str, names: Iterable[str]) -> None:
        for name in filter(None, names):
            self._known[name.casefold()][thing] = None

    def find(self, *names: str) -> list[str]:
        found = (thing for name in names for thing in self._known.get(name.casefold(), ()))
        return list(dict.fromkeys(found))


class _Claims:
    def __init__(self, roster: Roster, handins: list[Sender]) -> None:
        self.lms = roster.lms
        self.ids, self.aliases, self.names = Index(), Index(), Index()
        self.groups, self.given = Index(), Index()
        self.group_of = {student.id: squash(student.group) for student in roster.students}
        self.name_of = {student.id: student.name for student in roster.students}
        for student in roster.students:
            self.ids.add(student.id, [student.id])
            self.aliases.add(student.id, student.aliases)
            self.names.add(student.id, _spellings(student.name))
            self.groups.add(student.id, [squash(student.group)])
            self.given.add(student.id, [student.submission])
        self.own: dict[str, list[Sender]] = defaultdict(list)  # by student
        self.chosen: dict[str, list[Sender]] = defaultdict(list)  # by the roster's own word
        self.doubted: dict[str, list[Sender]] = defaultdict(list)
        self.of_group: dict[str, list[Sender]] = defaultdict(list)
        self.of_members: dict[str, list[Sender]] = defaultdict(list)
        prefix = self._common_prefix(handins)
        for handin in handins:
            self._claim(handin, prefix)

    def seat(self, student: Student) -> Seat:
        if student.twice:
            return Seat(student, None, False, "duplicate", "The roster has this id twice.")
        group = squash(student.group)
        own = self.chosen[student.id] or self.own[student.id]
        found = self.chosen[student.id] or (own + self.of_group[group]) or self.of_members[group]
        doubted = [] if self.chosen[student.id] else self.doubted[student.id]
        if len(found) > 1 or doubted:
            names = " or ".join(handin.id for handin in [*found, *doubted][:5])
            remark = f"Their submission may be {names}. Say which in a roster column `submission`."
            return Seat(student, None, False, "duplicate", remark)
        shared = bool(found) and (not own or len(self.given.find(student.submission)) > 1)
        return Seat(student, found[0] if found else None, shared)

    def _claim(self, handin: Sender, prefix: str) -> None:
        label = handin.name if handin.lms else handin.id
        labels = [label, label.removeprefix(prefix)]
        students = self.given.find(handin.id, *labels)
        for student in students:
            self.chosen[student].append(handin)
        if not students:
            members = self.groups.find(*map(squash, labels))
            if members and (handin.lms or not self.ids.find(*labels)):
                self.of_group[self.group_of[members[0]]].append(handin)
                return
            students = self._from_lms(handin) if handin.lms else self._from_folder(labels)
            for student in students:
                (self.own if len(students) == 1 else self.doubted)[student].append(handin)
        if len(students) == 1 and self.group_of[students[0]]:
            self.of_members[self.group_of[students[0]]].append(handin)

    def _from_lms(self, handin: Sender) -> list[str]:
        numbered = self.ids.find(handin.id)
        if handin.lms == self.lms:
            return numbered
        # Another system's number may equal this one by chance, so the name must not speak against.
        name = squash(handin.name)
        fitting = [
            student
            for student in numbered
            if not (words := self.name_of[student].split()) or any(squash(w) in name for w in words)
        ]
        named = self.names.find(name)
        return list(set(fitting) & set(named)) or fitting + named

    def _from_folder(self, labels: list[str]) -> list[str]:
        return list(dict.fromkeys(self.ids.find(*labels) + self.aliases.find(*labels))) or (
            self.names.find(*map(squash, labels))
        )

    def _common_prefix(self, handins: list[Sender]) -> str:
        """Clones are named <assignment>-<account>. Only one prefix is tried, the one most share,
        so that hw-mary-ann is never taken for ann's."""
        votes: Counter[str] = Counter()
        for name in (handin.id for handin in handins if not handin.lms):
            for start in (n + 1 for n, mark in enumerate(name) if mark in "-_"):
                rest = name[start:]
                if self.ids.find(rest) or self.aliases.find(rest) or self.groups.find(squash(rest)):
                    votes[name[:start]] += 1
        prefix = min(votes, key=lambda prefix: (-votes[prefix], len(prefix)), default="")
        sharing = sum(handin.id.startswith(prefix) for handin in handins)
        return prefix if 2 * sharing > len(handins) else ""


def _spellings(name: str) -> list[str]:
    """Given name first, and family name first."""
    family, comma, given = name.partition(",")
    if not comma:
        given, _, family = name.rpartition(" ")
    return [squash(given + family), squash(family + given)]
