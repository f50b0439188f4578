"""Writes index.html, a page for each section and each student, scores.csv and tasks.csv."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from mlgrade.classroom.gradebook.scores import ExerciseScore, Scores, StudentScore, file_name, tidy
from mlgrade.classroom.gradebook.tables import as_text, write_table
from mlgrade.classroom.pages.overview import NEEDS_HELP, OUTCOMES, CommonMistake, Overview, row_of
from mlgrade.files import HOME, write_atomically
from mlgrade.grading.result import ExerciseResult, TaskResult
from mlgrade.reports.html import render_html

Rows = Iterator[list[object]]


def write_report(sheets: Scores, *, always: bool = False) -> Overview:
    """Write the files, unless they were last written from the same facts and are all there."""
    book, folder = sheets.book, sheets.book.folder
    whole, sections = Overview(sheets.exercises, sheets.max_score), dict[str, Overview]()
    settings = sheets.title, sheets.notices, book.get("faults"), book.get("moves"), book.revision()
    facts = hashlib.sha256(repr([settings, sheets.exercises, _renderer()]).encode())
    for sheet in sheets:
        facts.update(repr(sheet).encode())
        whole.add(sheet, row := row_of(sheet))
        for name in row.sections:
            if name not in sections:
                sections[name] = Overview(sheets.exercises, sheets.max_score)
            sections[name].add(sheet, row)
    links = {name: f"sections/{file_name(name)}.html" for name in sorted(sections, key=_natural)}
    pages = {row.page for row in whole.rows} | set(links.values())
    present = {
        f"{inner}/{path.name}"
        for inner in ("students", "sections")
        for path in (folder / inner).glob("*.html")
    }
    tops = all((folder / name).exists() for name in ("index.html", "scores.csv", "tasks.csv"))
    if not always and tops and pages == present and book.get("reported") == facts.hexdigest():
        return whole

    book.set(reported=None)
    write_table(folder / "scores.csv", _guarded(score_rows(sheets, sheets)))
    write_table(folder / "tasks.csv", _guarded(task_rows(sheets, sheets)))
    for page in present - pages:
        (folder / page).unlink()
    for sheet in sheets:
        _write(folder / sheet.page, student_page(sheets, sheet))
    for name, overview in sections.items():
        _write(folder / links[name], _index(sheets, overview, links, name))
    _write(folder / "index.html", _index(sheets, whole, links, ""))
    book.set(reported=facts.hexdigest())
    return whole


def score_rows(sheets: Scores, chosen: Iterable[StudentScore]) -> Rows:
    yield [
        *("student", "name", "section", "group", "status", "score", "max_score", "percent"),
        *("raw_score", "days_late", "late_penalty"),
        *(exercise.id for exercise in sheets.exercises),
        *("submission", "notes"),
    ]
    for sheet in chosen:
        student, handin, score = sheet.match.student, sheet.match.submission, sheet.score
        comments = [f"Override: {mark.comment}" for mark in sheet.marks if mark.kind == "score"]
        about = [sheet.match.remark, *sheet.open_reasons, *sheet.flags, *sheet.notes]
        notes = dict.fromkeys([*about, *comments])
        yield [
            *(student.id, student.name, "; ".join(student.sections), student.group, sheet.status),
            *(score, sheet.max_score, score and tidy(100 * score / sheet.max_score)),
            *(sheet.raw_score, sheet.lateness.days, sheet.penalty),
            *(part.score for part in sheet.exercises),
            *(handin.id if handin else "", " ".join(filter(None, notes))),
        ]


def task_rows(sheets: Scores, chosen: Iterable[StudentScore]) -> Rows:
    """The raw points of every task: before weights, penalties and overrides."""
    tasks = [f"{exercise.id}.{task}" for exercise in sheets.exercises for task in exercise.tasks]
    yield ["student", "name", "section", *tasks]
    for sheet in chosen:
        student = sheet.match.student
        points = [cell.raw and cell.raw.score for part in sheet.exercises for cell in part.tasks]
        yield [student.id, student.name, "; ".join(student.sections), *points]


def student_page(sheets: Scores, sheet: StudentScore) -> str:
    def result(part: ExerciseScore) -> ExerciseResult | None:
        is_graded = any(cell.raw for cell in part.tasks)
        found = sheets.book.result(part.answer) if part.answer and is_graded else None
        return found and found.for_student()

    parts = [(part, result(part)) for part in sheet.exercises]
    return render_html("class/student.html.j2", title=sheets.title, sheet=sheet, parts=parts)


def _index(sheets: Scores, overview: Overview, links: dict[str, str], section: str) -> str:
    def example(mistake: CommonMistake) -> TaskResult:
        _, answer, name = mistake.example
        result = sheets.book.results.get(answer.checks, answer.code or "")
        return next(task for task in result.tasks if task.name == name)

    return render_html(
        "class/index.html.j2",
        title=sheets.title,
        book=sheets.book,
        caveats=sheets.notices,
        policy=sheets.policy,
        overview=overview,
        example=example,
        sections=links,
        section=section,
        top="../" if section else "",
        words=OUTCOMES,
        needs_help=NEEDS_HELP,
    )


def _natural(name: str) -> str:
    """Put Section 9 before Section 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())


def _guarded(rows: Rows) -> Rows:
    return (list(map(as_text, row)) for row in rows)


def _write(path: Path, page: str) -> None:
    """Leave a page that is right as it is, so that its date tells when it last changed."""
    content = page.encode()
    with suppress(FileNotFoundError):
        if path.read_bytes() == content:
            return
    write_atomically(path, content)


def _renderer() -> list[int]:
    """Changes when mlgrade is upgraded, or a template is edited."""
    templates = [*(HOME / "templates").glob("class/*.*"), *(HOME / "templates").glob("html/*")]
    return sorted(path.stat().st_mtime_ns for path in [Path(__file__), *templates])
