"""Finds each student of the term in an assignment, which may know them by another name."""

from collections import defaultdict
from dataclasses import dataclass, field

from mlgrade.classroom.gradebook.matching import Index, Match, match_class, may_be_name, spellings
from mlgrade.classroom.gradebook.roster import Roster, Student
from mlgrade.classroom.gradebook.scores import ClassScores


@dataclass
class Links:
    # By the term's id for a student: their lines in the assignment.
    lines: dict[str, list[Match]] = field(default_factory=lambda: defaultdict(list))
    doubts: dict[str, str] = field(default_factory=dict)  # why it is not known which are theirs
    unclaimed: list[Match] = field(default_factory=list)  # lines of nobody on the term's roster
    unknown_groups: list[str] = field(default_factory=list)  # uploads with no members named


def link_students(roster: Roster, scores: ClassScores) -> Links:
    links, people = Links(), _People(roster)
    nameless: dict[str, Match] = {}  # submissions that the assignment has no student for
    for line in scores.people.matches.values():
        if line.submission and (not scores.roster or line.trouble == "unmatched"):
            nameless[line.submission.id] = line
            continue
        links.unknown_groups += [line.student.id] if line.unknown_group else []
        found = people.find(line.student)
        if len(found) == 1:
            links.lines[found[0]].append(line)
        elif found:
            doubt = f"{line.student.id} may be {' or '.join(found)}. Give both rosters an email."
            links.doubts |= dict.fromkeys(found, doubt)
        else:
            links.unclaimed.append(line)
    submissions = [line.submission for line in nameless.values() if line.submission]
    for match in match_class(submissions, roster):
        if match.trouble == "duplicate":
            links.doubts[match.student.id] = match.remark
        elif match.submission:
            line = nameless[match.submission.id]
            links.unknown_groups += [line.student.id] if match.unknown_group else []
            is_claimed = match.trouble != "unmatched"
            (links.lines[match.student.id] if is_claimed else links.unclaimed).append(line)
    return links


class _People:
    def __init__(self, roster: Roster) -> None:
        self._keys, self._names = Index(), Index()
        self._by_id = {student.id: student for student in roster.students}
        for student in roster.students:
            self._keys.add(student.id, [student.id, *student.aliases])
            self._names.add(student.id, spellings(student.name))

    def find(self, student: Student) -> list[str]:
        """An account or an address is certain. Two systems' numbers may be equal by chance."""
        keys = [student.id, *student.aliases]
        numbered = [
            id
            for id in self._keys.find(*filter(str.isdigit, keys))
            if not student.name or may_be_name(student.name, self._by_id[id].name)
        ]
        found = self._keys.find(*(key for key in keys if not key.isdigit())) or numbered
        return found or self._names.find(*spellings(student.name))
