"""Scores one task, and picks the example that shows its failure."""

from functools import partial

from mlgrade.cases.keys import Key
from mlgrade.course.loading import authors_code
from mlgrade.course.tasks import Task, call_by_name
from mlgrade.grading import example
from mlgrade.grading.attempts import attempt
from mlgrade.grading.diagnosis import diagnose
from mlgrade.grading.diagnosis.evidence import Cause, Evidence
from mlgrade.grading.points import award
from mlgrade.grading.result import Status, TaskResult
from mlgrade.sandbox.protocol import TaskRun
from mlgrade.values.printable import printable


def verdict(key: Key, task: Task, run: TaskRun, line: int | None, pictures: bool) -> TaskResult:
    result = partial(
        TaskResult,
        task.name,
        max_score=task.points,
        line=line,
        formula=task.formula,
        private=task.private,
    )
    cases = key.cases[task.name]
    with authors_code(key.exercise):
        attempts = [attempt(task, *pair) for pair in zip(cases, run.replies, strict=False)]
        failed = [attempt for attempt in attempts if not attempt.passed]
        if not failed and len(attempts) == len(cases):
            return result("pass", task.points)

        # A run that was cut short is about what cut it short.
        stop = run.stopped_by
        cut_short = not run.ready or bool(stop and stop.kind != "error")
        shown = attempts[-1] if cut_short else failed[0]
        raised = shown.reply.raised
        if raised and raised.kind == "todo" and len(attempts) == 1:
            return result("todo", 0, message=printable(raised.message))
        cause = None if cut_short else diagnose(Evidence(key, task, attempts))
        score, small_fault = award(task, attempts, sum(not case.situation for case in cases))
        cause = cause or (None if cut_short else small_fault)
        if raised and raised.kind == "import":
            score = 0
            cause = Cause("forbidden_import", "Your code uses a library that is not allowed here.")

        status: Status = (
            "timeout" if raised and raised.kind == "timeout" else "error" if raised else "fail"
        )
        number = next(n for n, attempt in enumerate(attempts) if attempt is shown)
        failure = (
            example.failure(task, shown, number, pictures)
            if run.ready
            else example.output(shown.reply)
        )
        message = example.message(task, shown, cause, len(failed), len(cases))
        if score:
            message += f" This is a small fault: you keep {score} of {task.points} points."
        formula = task.case_formula and call_by_name(task.case_formula, shown.case.inputs())
        return result(
            status,
            score,
            mistake=cause.name if cause else None,
            message=message,
            formula=formula or task.formula,
            line=raised.line if raised and raised.line > 0 else line,
            failure=failure,
            title=cause.title if cause else "",
            cause=cause.message if cause else "",
            outputs=example.fingerprint(attempts) if run.ready else "",
        )
