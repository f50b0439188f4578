"""Decides whose each submission is. Where that is not certain, it says so and decides nothing."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from mlgrade.classroom.gradebook.roster import Roster, Student
from mlgrade.classroom.gradebook.tables import simplified
from mlgrade.classroom.intake.uploads import Sender


@dataclass(frozen=True, slots=True)
class Match:
    """A line of the class list: a student, or a submission that is nobody's."""

    student: Student
    submission: Sender | None = None
    shared: bool = False  # the submission is their group's
    trouble: str = ""  # "unmatched" or "duplicate"
    remark: str = ""  # for the instructor alone: it may name classmates
    unknown_group: bool = False  # it looks like a group's, and the roster names no members


def match_class(submissions: list[Sender], roster: Roster | None) -> list[Match]:
    if roster is None:
        return [
            Match(Student(submission.id, submission.name), submission) for submission in submissions
        ]
    claims = _Claims(roster, submissions)
    matches = [claims.match(student) for student in roster.students]
    taken = {student.id.casefold() for student in roster.students}
    used = {match.submission.id for match in matches if match.submission}
    for submission in submissions:
        if submission.id not in used:
            label = (
                f"{submission.id} (unmatched)"
                if submission.id.casefold() in taken
                else submission.id
            )
            remark = "Name it for its student in a roster column `submission`, or withdraw it."
            matches.append(
                Match(Student(label, submission.name), submission, False, "unmatched", remark)
            )
    return matches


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


class ClassList:
    """The matches, by any name that a table or a command may use for them."""

    def __init__(self, matches: list[Match]) -> None:
        self.matches = {match.student.id: match for match in matches}
        self._ids, self._others = Index(), Index()
        for match in matches:
            student, submission = match.student, match.submission
            self._ids.add(student.id, [student.id])
            self._others.add(student.id, [*student.aliases, student.group])
            self._others.add(student.id, [submission.id] if submission else [])

    def find(self, name: str) -> list[str]:
        """Return the ids of the student, or of the group's members."""
        return [name] if name in self.matches else self._ids.find(name) or self._others.find(name)


class _Claims:
    def __init__(self, roster: Roster, submissions: list[Sender]) -> None:
        self.lms = roster.lms
        self.ids, self.aliases, self.names = Index(), Index(), Index()
        self.groups, self.given = Index(), Index()
        self.group_of = {student.id: simplified(student.group) for student in roster.students}
        self.name_of = {student.id: student.name for student in roster.students}
        for student in roster.students:
            self.ids.add(student.id, [student.id])
            self.aliases.add(student.id, student.aliases)
            self.names.add(student.id, spellings(student.name))
            self.groups.add(student.id, [simplified(student.group)])
            self.given.add(student.id, [student.submission])
        self.own: dict[str, list[Sender]] = defaultdict(list)  # by student
        self.chosen: dict[str, list[Sender]] = defaultdict(list)  # by the roster's own word
        self.doubted: dict[str, list[Sender]] = defaultdict(list)
        self.of_group: dict[str, list[Sender]] = defaultdict(list)
        self.of_members: dict[str, list[Sender]] = defaultdict(list)
        prefix = self._common_prefix(submissions)
        for submission in submissions:
            self._claim(submission, prefix)

    def match(self, student: Student) -> Match:
        if student.twice:
            return Match(student, None, False, "duplicate", "The roster has this id twice.")
        group = simplified(student.group)
        own = self.chosen[student.id] or self.own[student.id]
        found = self.chosen[student.id] or (own + self.of_group[group]) or self.of_members[group]
        doubted = [] if self.chosen[student.id] else self.doubted[student.id]
        if len(found) > 1 or doubted:
            names = " or ".join(submission.id for submission in [*found, *doubted][:5])
            remark = (
                f"Their submission may be {names}. Say which in a roster column `submission`, or "
                "withdraw the others."
            )
            return Match(student, None, False, "duplicate", remark)
        if own and not group and not student.submission and _is_other_name(own[0], student):
            remark = (
                f"Canvas calls this upload {own[0].name}, so it may be a group's. Add a column "
                f"`group` to the roster, with {own[0].name} for each member. If it is their own, "
                f"add a column `submission`, with {own[0].id} for them."
            )
            return Match(student, own[0], remark=remark, unknown_group=True)
        shared = bool(found) and (not own or len(self.given.find(student.submission)) > 1)
        return Match(student, found[0] if found else None, shared)

    def _claim(self, submission: Sender, prefix: str) -> None:
        label = submission.name if submission.lms else submission.id
        labels = [label, label.removeprefix(prefix)]
        students = self.given.find(submission.id, *labels)
        for student in students:
            self.chosen[student].append(submission)
        if not students:
            members = self.groups.find(*map(simplified, labels))
            if members and (submission.lms or not self.ids.find(*labels)):
                self.of_group[self.group_of[members[0]]].append(submission)
                return
            students = self._from_lms(submission) if submission.lms else self._from_folder(labels)
            for student in students:
                (self.own if len(students) == 1 else self.doubted)[student].append(submission)
        if len(students) == 1 and self.group_of[students[0]]:
            self.of_members[self.group_of[students[0]]].append(submission)

    def _from_lms(self, submission: Sender) -> list[str]:
        numbered = self.ids.find(submission.id)
        if submission.lms == self.lms:
            return numbered
        numbered += [s for s in self.aliases.find(submission.id) if s not in numbered]
        # Another system's number may equal this one by chance, so the name must not speak against.
        fitting = [s for s in numbered if may_be_name(submission.name, self.name_of[s])]
        named = self.names.find(simplified(submission.name))
        return list(set(fitting) & set(named)) or fitting + named

    def _from_folder(self, labels: list[str]) -> list[str]:
        return list(dict.fromkeys(self.ids.find(*labels) + self.aliases.find(*labels))) or (
            self.names.find(*map(simplified, labels))
        )

    def _common_prefix(self, submissions: list[Sender]) -> str:
        """Clones are named <assignment>-<account>. Only one prefix is tried, the one most share,
        so that hw-mary-ann is never taken for ann's."""
        votes: Counter[str] = Counter()
        for name in (submission.id for submission in submissions if not submission.lms):
            for start in (n + 1 for n, mark in enumerate(name) if mark in "-_"):
                rest = name[start:]
                if (
                    self.ids.find(rest)
                    or self.aliases.find(rest)
                    or self.groups.find(simplified(rest))
                ):
                    votes[name[:start]] += 1
        prefix = min(votes, key=lambda prefix: (-votes[prefix], len(prefix)), default="")
        sharing = sum(submission.id.startswith(prefix) for submission in submissions)
        return prefix if 2 * sharing > len(submissions) else ""


def _is_other_name(submission: Sender, student: Student) -> bool:
    """Canvas files a group's upload under the group's name and one member's id."""
    if submission.lms != "canvas" or not submission.name or not student.name:
        return False
    words = student.name.split()
    return sum(simplified(word) in simplified(submission.name) for word in words) < min(
        2, len(words)
    )


def may_be_name(label: str, name: str) -> bool:
    return not name or any(simplified(word) in simplified(label) for word in name.split())


def spellings(name: str) -> list[str]:
    """Given name first, and family name first."""
    family, comma, given = name.partition(",")
    if not comma:
        given, _, family = name.rpartition(" ")
    return [simplified(given + family), simplified(family + given)]
