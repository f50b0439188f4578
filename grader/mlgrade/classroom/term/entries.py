"""What one assignment gives each student of the term."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import datetime

from mlgrade.classroom.formatting import short_list
from mlgrade.classroom.gradebook.overrides import excused_strangers
from mlgrade.classroom.gradebook.policy import is_graded_by_hand
from mlgrade.classroom.gradebook.scores import ClassScores
from mlgrade.classroom.gradebook.store import open_gradebook
from mlgrade.classroom.gradebook.student_score import StudentScore, late_penalty
from mlgrade.classroom.pages.overview import mistake_title
from mlgrade.classroom.term.identity import Links, link_students
from mlgrade.classroom.term.plan import TermPlan
from mlgrade.classroom.term.themes import theme_of


@dataclass(frozen=True)
class Entry:
    """One student's one assignment."""

    status: str  # graded, missing, excused or open
    percent: float | None = None
    reason: str = ""  # why it is open, and what to do
    line: str = ""  # the assignment's own id for the student
    page: str = ""
    days_late: int | None = 0
    with_slip_days: tuple[float, ...] = ()  # the percent with 1, 2, ... of them, while they help
    slip_days: int = 0  # spent on it
    dropped: bool = False
    mistakes: tuple[str, ...] = ()


@dataclass
class AssignmentEntries:
    name: str
    deadline: datetime | None
    has_penalty: bool
    entries: dict[str, Entry] = field(default_factory=dict)  # by student
    unclaimed: list[str] = field(default_factory=list)  # work that may be a missing student's
    notices: list[str] = field(default_factory=list)
    titles: dict[str, str] = field(default_factory=dict)  # of mistakes, by name


def read_entries(plan: TermPlan, name: str) -> AssignmentEntries:
    with _scores(plan, name) as scores:
        links, policy = link_students(plan.roster, scores), scores.policy
        found = AssignmentEntries(name, policy.deadline, bool(policy.late_penalty))
        strangers = [
            line
            for line in links.unclaimed
            if line.student.id not in plan.left and line.student.id not in scores.withdrawn
        ]
        nameless = [line.student.id for line in strangers if line.trouble or not scores.roster]
        found.unclaimed = nameless + links.unknown_groups
        found.notices = scores.notices
        excused = {id for id, assignment in plan.excused if assignment == name}
        for row in excused_strangers(policy, scores.people):
            if students := plan.people.find(row.cells["student"]):
                excused.update(students)
                found.notices = [n for n in found.notices if not n.startswith(f"{row.place} ")]
        if strangers:
            found.notices.append(
                f"Not on the term's roster: {short_list([line.student.id for line in strangers])}. "
                "Add them or their other names to it, or list them under `left` in term.toml."
            )
        for id in (s.id for s in plan.roster.students if s.id not in plan.left):
            if id in excused:
                own = (line.student.id for line in links.lines.get(id, ()))
                found.entries[id] = Entry("excused", line=next(own, ""))
            else:
                found.entries[id] = _entry(id, scores, links, found, plan)
    return found


@contextmanager
def _scores(plan: TermPlan, name: str) -> Iterator[ClassScores]:
    """Work that is graded by hand needs no command of its own, and takes the term's roster."""
    folder = plan.folder / name
    with open_gradebook(folder, create=is_graded_by_hand(folder)) as book:
        roster = vars(replace(plan.table, path="the term's roster"))
        if not book.exercises() and (book.get("roster") or roster)["path"] == roster["path"]:
            book.set(roster=roster)
        yield ClassScores(book)


def _entry(
    id: str, scores: ClassScores, links: Links, found: AssignmentEntries, plan: TermPlan
) -> Entry:
    lines = links.lines.get(id, [])
    own = [scores.of(line.student.id) for line in lines if line.student.id not in scores.withdrawn]
    own = [score for score in own if score.status != "missing"] or own[:1]
    if id in links.doubts:
        return Entry("open", reason=links.doubts[id])
    if own[1:]:
        names = " and ".join(score.match.student.id for score in own)
        return Entry("open", reason=f"Both {names} are theirs. Withdraw one.")
    if own and own[0].status == "missing" and links.unknown_groups:
        uploads = short_list(links.unknown_groups)
        return Entry("open", reason=f"Upload {uploads} may be their group's. Name its members.")
    if own:
        return _from_score(own[0], scores, found.titles, plan.slip_days)
    if lines:
        return Entry("open", reason="They are withdrawn. List them under `left` or [excused].")
    if scores.roster:
        reason = "Its roster lacks them. Give it a new one, or list them under [excused]."
        return Entry("open", reason=reason)
    if found.unclaimed:
        return Entry(
            "open", reason=f"No work was found, but {short_list(found.unclaimed)} may be theirs."
        )
    return Entry("missing", 0)


def _from_score(
    score: StudentScore, scores: ClassScores, titles: dict[str, str], slip: int
) -> Entry:
    about = Entry(
        "excused",
        line=score.match.student.id,
        page=score.page,
        days_late=0 if score.override else score.lateness.days,
        mistakes=tuple(dict.fromkeys(_mistakes(score, scores, titles))),
    )
    if score.status == "excused":
        return about
    if score.score is None or not score.max_score:
        reason = " ".join(score.open_reasons) or "It has no points. Take it out of term.toml."
        return replace(about, status="open", reason=reason)
    percents: list[float] = []
    penalty, rate = score.penalty, scores.policy.late_penalty
    while penalty and len(percents) < slip:
        penalty = late_penalty(score.exercises, rate, days_off=len(percents) + 1) or 0
        percents.append(100 * max(0, (score.earned or 0) - penalty) / score.max_score)
    return replace(
        about,
        status="missing" if score.status == "missing" else "graded",
        percent=100 * score.score / score.max_score,
        with_slip_days=tuple(percents),
    )


def _mistakes(score: StudentScore, scores: ClassScores, titles: dict[str, str]) -> Iterator[str]:
    """Yield the theme of each mistake, or else its own name, and add its heading to `titles`."""
    for part in score.exercises:
        for name in (task.raw.mistake for task in part.tasks if task.raw and task.raw.mistake):
            if theme := theme_of(name):
                name = titles[theme] = theme
            elif name not in titles and part.answer and (result := scores.book.result(part.answer)):
                titles[name] = mistake_title(next(t for t in result.tasks if t.mistake == name))
            yield name
