"""A result for GitHub Actions, and for what still speaks GitHub Classroom's protocol."""

import base64
import json
from pathlib import Path

from mlgrade.files import write_atomically
from mlgrade.grading.result import Result
from mlgrade.publishing import actions
from mlgrade.publishing.grading import PROVISIONAL, Graded
from mlgrade.reports.html import render_html
from mlgrade.reports.junit import render_junit

MAX_SUMMARY_BYTES = 1_000_000  # the runner drops a summary above 1 MiB


def publish(graded: Graded, out: Path) -> None:
    write_atomically(
        out / "junit.xml", f"{render_junit(graded.result)}<!-- {PROVISIONAL} -->\n".encode()
    )
    page = render_html("ci/report.html.j2", result=graded.result, provisional=PROVISIONAL)
    write_atomically(out / "report.html", page.encode())
    actions.append("GITHUB_STEP_SUMMARY", actions.markdown(graded, MAX_SUMMARY_BYTES))
    actions.append("GITHUB_OUTPUT", f"result={for_reporter(graded.result)}\n")


def points_notices(result: Result) -> list[str]:
    points = _compact({"totalPoints": result.score, "maxPoints": result.max_score})
    return [
        actions.command(
            "notice", f"Points {result.score}/{result.max_score}", title="Autograding complete"
        ),
        actions.command("notice", points, title="Autograding report"),
    ]


def for_reporter(result: Result) -> str:
    """Return what autograding-grading-reporter reads.

    It has no messages: the reporter prints them unescaped, and all must fit in a 128 KiB variable.
    """
    tests = [
        {
            "name": f"{exercise.id} {task.name}",
            "status": "pass" if task.status == "pass" else "fail",
            "score": task.score,
            "line_no": task.line or 0,
        }
        for exercise in result.exercises
        for task in exercise.tasks
    ]
    status = "pass" if result.passed else "fail"
    report = {"version": 1, "status": status, "max_score": result.max_score, "tests": tests}
    return base64.b64encode(_compact(report | {"provisional": True}).encode()).decode()


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
