"""Each student's total for the term: slip days, dropped scores and weights.

An open score leaves its group and the total open.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean

from mlgrade.classroom.gradebook.roster import Student
from mlgrade.classroom.term.entries import AssignmentEntries, Entry, read_entries
from mlgrade.classroom.term.plan import AssignmentGroup, TermPlan


@dataclass(frozen=True)
class Total:
    student: Student
    entries: dict[str, Entry]  # by assignment
    groups: dict[str, float | None]  # None if it is open; a group that is all excused is absent
    percent: float | None

    @property
    def status(self) -> str:
        statuses = {entry.status for entry in self.entries.values()} - {"excused"}
        if self.percent is None:
            return "open" if "open" in statuses else "excused"
        return "missing" if statuses == {"missing"} else "graded"

    @property
    def slip_days(self) -> int:
        return sum(entry.slip_days for entry in self.entries.values())

    @property
    def repeated_mistakes(self) -> dict[str, list[str]]:
        """The assignments that show each mistake, if there are two or more."""
        made = defaultdict(list)
        for assignment, entry in self.entries.items():
            for mistake in entry.mistakes:
                made[mistake].append(assignment)
        return {mistake: assignments for mistake, assignments in made.items() if assignments[1:]}


@dataclass(frozen=True)
class PersistentMistake:
    name: str
    title: str
    made: Counter[str]  # how many students made it, by assignment
    repeated_by: list[Student]


class Term:
    def __init__(self, plan: TermPlan) -> None:
        self.plan = plan
        self.assignments = [read_entries(plan, name) for name in plan.assignments]
        # In the order of their deadlines; those without one come last, as they are listed.
        self.assignments.sort(key=lambda a: a.deadline.timestamp() if a.deadline else float("inf"))
        self.titles = {name: title for a in self.assignments for name, title in a.titles.items()}
        self.totals = [self._total(s) for s in plan.roster.students if s.id not in plan.left]

    @property
    def notices(self) -> list[str]:
        return [f"{a.name}: {notice}" for a in self.assignments for notice in a.notices]

    def open_scores(self) -> dict[str, list[Student]]:
        """Return the students with an open score, by where it is and why."""
        students = defaultdict(list)
        for total in self.totals:
            for name, entry in total.entries.items():
                if entry.status == "open":
                    students[f"{name}: {entry.reason}"].append(total.student)
        return students

    def persistent_mistakes(self) -> list[PersistentMistake]:
        """Return those in more than one assignment; first what most students made again."""
        found = {n: PersistentMistake(n, title, Counter(), []) for n, title in self.titles.items()}
        for assignment in self.assignments:
            for name in (n for entry in assignment.entries.values() for n in entry.mistakes):
                found[name].made[assignment.name] += 1
        for total in self.totals:
            for name in total.repeated_mistakes:
                found[name].repeated_by.append(total.student)
        persistent = [mistake for mistake in found.values() if len(mistake.made) > 1]
        return sorted(persistent, key=lambda m: (-len(m.repeated_by), -m.made.total()))

    def _total(self, student: Student) -> Total:
        entries = dict(spend_slip_days(self.assignments, student.id, self.plan.slip_days))
        groups: dict[str, float | None] = {}
        for group in self.plan.groups:
            for name in _lowest(group, entries):
                entries[name] = replace(entries[name], dropped=True)
            counted = [entries[n] for n in group.assignments if entries[n].status != "excused"]
            if percents := [entry.percent for entry in counted if not entry.dropped]:
                groups[group.name] = None if None in percents else fmean(p or 0 for p in percents)
        weighted = [g for g in self.plan.groups if g.weight and g.name in groups]
        means, percent = [groups[group.name] for group in weighted], None
        if means and None not in means:
            percent = fmean([mean or 0 for mean in means], [group.weight for group in weighted])
        return Total(student, entries, groups, percent)


def spend_slip_days(
    assignments: list[AssignmentEntries], student: str, days: int
) -> Iterator[tuple[str, Entry]]:
    """Spend them in this order, but not on work so late that they would save nothing."""
    unsettled = ""  # an earlier assignment that may yet take some
    for assignment in assignments:
        entry = assignment.entries[student]
        if days and entry.status == "open" and assignment.has_penalty and entry.days_late != 0:
            unsettled = unsettled or assignment.name
        elif unsettled and entry.with_slip_days:
            reason = f"It is late, and the slip days that are left depend on {unsettled}."
            entry = replace(entry, status="open", percent=None, reason=reason)
        elif (options := entry.with_slip_days[:days]) and options[-1] > (entry.percent or 0):
            entry = replace(entry, percent=options[-1], slip_days=len(options))
            days -= len(options)
        yield assignment.name, entry


def _lowest(group: AssignmentGroup, entries: dict[str, Entry]) -> list[str]:
    """One score always stays. While one is open, the lowest are not known."""
    names = [name for name in group.assignments if entries[name].status != "excused"]
    if any(entries[name].status == "open" for name in names):
        return []
    return sorted(names, key=lambda name: entries[name].percent or 0)[:-1][: group.drop_lowest]
