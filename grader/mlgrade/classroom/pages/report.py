"""Writes index.html, a page for each section and each student, scores.csv and tasks.csv."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from mlgrade.classroom.formatting import file_name, round_points
from mlgrade.classroom.gradebook.scores import ClassScores
from mlgrade.classroom.gradebook.student_score import ExerciseScore, StudentScore
from mlgrade.classroom.output import write_escaped_csv, write_output
from mlgrade.classroom.pages.html import render_page
from mlgrade.classroom.pages.overview import (
    NEEDS_HELP,
    OUTCOMES,
    Overview,
    StudentRow,
    mistake_title,
    row_of,
)
from mlgrade.classroom.pages.tables import score_rows, task_rows
from mlgrade.classroom.term.plan import has_slip_days
from mlgrade.files import HOME
from mlgrade.grading.result import ExerciseResult
from mlgrade.reports.html import render_html


def write_report(scores: ClassScores, *, always: bool = False) -> Overview:
    """Write the files, unless they were last written from the same facts and are all there."""
    book, folder = scores.book, scores.book.folder
    settings = [scores.title, scores.notices, book.get("faults"), book.get("moves")]
    settings += [book.revision(), has_slip_days(folder)]
    facts = hashlib.sha256(repr([settings, scores.exercises, _renderer()]).encode())
    rows, sections = [], defaultdict(list)
    for score in scores:
        facts.update(repr(score).encode())
        rows.append(row := row_of(score))
        for name in row.sections:
            sections[name].append(row)
    whole = Overview(scores, rows)
    links = {name: f"sections/{file_name(name)}.html" for name in sorted(sections, key=_natural)}
    pages = {row.page for row in rows} | set(links.values())
    present = {
        f"{inner}/{path.name}"
        for inner in ("students", "sections")
        for path in (folder / inner).glob("*.html")
    }
    tops = all((folder / name).exists() for name in ("index.html", "scores.csv", "tasks.csv"))
    if not always and tops and pages == present and book.get("reported") == facts.hexdigest():
        return whole

    book.set(reported=None)
    for name, table in (("scores.csv", score_rows), ("tasks.csv", task_rows)):
        write_escaped_csv(folder / name, table(scores, scores))
    for page in present - pages:
        (folder / page).unlink()
    for score in scores:
        _write(folder / score.page, student_page(scores, score))
    for name, members in sections.items():
        _write(folder / links[name], _index(Overview(scores, members), links, name))
    _write(folder / "index.html", _index(whole, links, ""))
    book.set(reported=facts.hexdigest())
    return whole


def student_page(scores: ClassScores, score: StudentScore) -> str:
    def result(part: ExerciseScore) -> ExerciseResult | None:
        is_graded = any(task.raw for task in part.tasks)
        found = scores.book.result(part.answer) if part.answer and is_graded else None
        return found and found.for_student()

    parts = [(part, result(part)) for part in score.exercises]
    values = {"title": scores.title, "score": score, "parts": parts, "round_points": round_points}
    values["slip_days"] = score.penalty and has_slip_days(scores.book.folder)
    return render_html("class/student.html.j2", replace=replace, **values)


def class_values(overview: Overview, page: Callable[[StudentRow], str]) -> dict[str, Any]:
    """Return what class/index.html.j2 shows. `page` gives the address of a student's page."""
    examples = {mistake.id: overview.example(mistake) for mistake in overview.mistakes}
    titles = {id: mistake_title(example) for id, example in examples.items()}
    labels = {m.id: f"{titles[m.id]} · {m.exercise.id}" for m in overview.mistakes}
    return {
        "scores": overview.scores,
        "overview": overview,
        "examples": examples,
        "titles": titles,
        "table": overview.table(page, labels),
        "page": page,
        "signs": OUTCOMES,
        "needs_help": NEEDS_HELP,
    }


def _index(overview: Overview, links: dict[str, str], section: str) -> str:
    top = "../" if section else ""
    values = class_values(overview, lambda row: top + row.page)
    return render_page("class/index.html.j2", sections=links, section=section, top=top, **values)


def _natural(name: str) -> str:
    """Put Section 9 before Section 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())


def _write(path: Path, page: str) -> None:
    """Leave a page that is right as it is, so that its date tells when it last changed."""
    content = page.encode()
    with suppress(FileNotFoundError):
        if path.read_bytes() == content:
            return
    write_output(path, content)


def _renderer() -> list[int]:
    """Changes when mlgrade is upgraded, or a template is edited."""
    templates = [*(HOME / "templates").glob("class/*.*"), *(HOME / "templates").glob("html/*")]
    return sorted(path.stat().st_mtime_ns for path in [Path(__file__), *templates])
