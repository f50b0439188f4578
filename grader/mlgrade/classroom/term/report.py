"""Writes a term's index.html, scores.csv and a page for each student, and offers them to export."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean, median

from mlgrade.classroom.export.lms import Grade, Grades
from mlgrade.classroom.formatting import file_name, round_points
from mlgrade.classroom.output import write_escaped_csv, write_output
from mlgrade.classroom.pages.html import StudentTable, render_page, tenths
from mlgrade.classroom.term.entries import Entry
from mlgrade.classroom.term.plan import is_term, read_plan
from mlgrade.classroom.term.totals import Term, Total


def write_term_report(term: Term) -> None:
    folder = term.plan.folder
    write_escaped_csv(folder / "scores.csv", _rows(term, None))
    pages = {folder / "students" / _page(total): total for total in term.totals}
    for path in set(folder.glob("students/*.html")) - pages.keys():
        path.unlink()
    for path, total in pages.items():
        write_output(path, _student_page(term, total, links=True))
    percents = [total.percent for total in term.totals if total.percent is not None]
    index = render_page(
        "term/index.html.j2",
        term=term,
        percents=percents,
        median=median(percents or [0]),
        tenths=tenths(percents),
        means={a.name: _mean(t.entries[a.name] for t in term.totals) for a in term.assignments},
        table=_table(term),
    )
    write_output(folder / "index.html", index.encode())


@dataclass(frozen=True)
class TermExport:
    term: Term

    def grades(self) -> Grades:
        plan, unclaimed = self.term.plan, {a.name: a.unclaimed for a in self.term.assignments}

        def grade(total: Total) -> Grade:
            missing = (name for name, entry in total.entries.items() if entry.status == "missing")
            in_doubt = total.percent is not None and any(unclaimed[name] for name in missing)
            status = "missing" if in_doubt else total.status
            return Grade(total.student, status, total.percent and total.percent / 100, in_doubt)

        # Moodle numbers its participants anew for each assignment.
        ids_from = "canvas" if plan.roster.lms == "canvas" else ""
        names = sorted({name for names in unclaimed.values() for name in names})
        roster = plan.table if ids_from else None
        grades = list(map(grade, self.term.totals))
        return Grades(plan.title, plan.title, 100, grades, ids_from, roster, names)

    def tables(self, section: str | None) -> Mapping[str, Iterable[list[object]]]:
        return {"Scores": _rows(self.term, section)}

    def pages(self, section: str | None) -> Iterator[tuple[str, bytes]]:
        for total in self.term.totals:
            if total.student.is_in(section) and total.status != "open":
                yield _page(total), _student_page(self.term, total, links=False)


def in_its_term(folder: Path, grades: Grades) -> Grades:
    """An assignment's grades, with the slip days and excusals of the term around it."""
    folder = folder.resolve()
    if not is_term(folder.parent):
        return grades
    plan = read_plan(folder.parent)
    if not (plan.slip_days or plan.excused) or folder.name not in plan.assignments:
        return grades
    entries = {(e := total.entries[folder.name]).line: e for total in Term(plan).totals}

    def changed(grade: Grade) -> Grade:
        entry = entries.get(grade.student.id)
        if entry and (
            entry.status == "excused" or (entry.with_slip_days and grade.status == "graded")
        ):
            return grade._replace(status=entry.status, share=entry.percent and entry.percent / 100)
        return grade

    return replace(grades, grades=list(map(changed, grades.grades)))


def _rows(term: Term, section: str | None) -> Iterator[list[object]]:
    groups, assignments = [group.name for group in term.plan.groups], term.plan.assignments
    yield [
        *("student", "name", "section", "status", "percent"),
        *(f"{name} (group)" if name in assignments else name for name in groups),
        *assignments,
        *("slip_days", "notes"),
    ]
    for total in (total for total in term.totals if total.student.is_in(section)):
        student, entries = total.student, total.entries
        dropped = [f"{name} is dropped." for name, entry in entries.items() if entry.dropped]
        reasons = [f"{name}: {entry.reason}" for name, entry in entries.items() if entry.reason]
        yield [
            *(student.id, student.name, "; ".join(student.sections), total.status),
            _rounded(total.percent),
            *_percents(term, total),
            *(total.slip_days, " ".join([*reasons, *dropped])),
        ]


def _percents(term: Term, total: Total) -> list[str | float | None]:
    """Those of the groups, and then of the assignments."""
    entries = [total.entries[name] for name in term.plan.assignments]
    cells: list[str | float | None] = [total.groups.get(g.name, "EX") for g in term.plan.groups]
    cells += ["EX" if entry.status == "excused" else entry.percent for entry in entries]
    return list(map(_rounded, cells))


def _rounded(cell: str | float | None) -> str | float | None:
    return round_points(cell) if isinstance(cell, float) else cell


def _table(term: Term) -> StudentTable:
    groups = [f"{group.name} mean" for group in term.plan.groups]
    labels = ["Total", *groups, *term.plan.assignments, *["Slip days"] * bool(term.plan.slip_days)]
    table = StudentTable([(label, "") for label in labels])
    for total in term.totals:
        student = total.student
        percent = "EX" if total.status == "excused" else _rounded(total.percent)
        cells = [percent, *_percents(term, total), total.slip_days][: len(labels)]
        table.add(student.id, student.name, f"students/{_page(total)}", cells)
        for section in student.sections:
            table.tag("section", section)
        for status in sorted({entry.status for entry in total.entries.values()} - {"graded"}):
            table.tag("status", status, f"with work that is {status}")
        for name in total.repeated_mistakes:
            table.tag("mistake", name, term.titles[name])
    return table


def _mean(entries: Iterable[Entry]) -> float | None:
    percents = [entry.percent or 0 for entry in entries if entry.status == "graded"]
    return fmean(percents) if percents else None


def _page(total: Total) -> str:
    return f"{file_name(total.student.id)}.html"


def _student_page(term: Term, total: Total, links: bool) -> bytes:
    """`links` lead to the assignments' pages, which are not there once it is handed back."""
    return render_page("term/student.html.j2", term=term, total=total, links=links).encode()
