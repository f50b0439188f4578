"""Feedback as JUnit XML: a suite for each exercise, and a test case for each task."""

from mlgrade.grading.result import Result
from mlgrade.reports.templates import render


def render_junit(result: Result) -> str:
    return render("junit/result.xml.j2", result=result)
