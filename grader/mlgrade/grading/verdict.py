"""Scores one task, and picks the example that shows its failure."""

from mlgrade.cases.keys import Key
from mlgrade.course.loading import authors_code
from mlgrade.course.tasks import Task
from mlgrade.grading.attempts import Attempt, attempt
from mlgrade.grading.diagnosis import diagnose, violation
from mlgrade.grading.diagnosis.evidence import Cause, Evidence
from mlgrade.grading.result import Failure, Status, TaskResult
from mlgrade.sandbox.protocol import MAX_PRINTED, Reply, TaskRun
from mlgrade.values.text import brief, printable, source


def verdict(key: Key, task: Task, run: TaskRun, line: int | None, pictures: bool) -> TaskResult:
    def result(
        status: Status,
        score: int = 0,
        message: str = "",
        mistake: str | None = None,
        failure: Failure | None = None,
    ) -> TaskResult:
        return TaskResult(
            task.name,
            status,
            score,
            task.points,
            mistake,
            printable(message),
            line,
            task.formula,
            task.private,
            failure,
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
            return result("todo", message=raised.message)
        cause = None if cut_short else diagnose(Evidence(key, task, attempts))
        if raised and raised.kind == "import":
            cause = Cause("forbidden_import", raised.message)

        status: Status = (
            "timeout" if raised and raised.kind == "timeout" else "error" if raised else "fail"
        )
        typical_passed = bool(failed[0].case.situation) and task.edge_points > 0
        line = raised.line if raised and raised.line > 0 else line
        failure = _failure(task, shown, pictures) if run.ready else _output(shown.reply)
        return result(
            status,
            task.points - task.edge_points if typical_passed else 0,
            cause.message if cause else _describe(shown, len(failed), len(cases)),
            cause.name if cause else None,
            failure,
        )


def _describe(shown: Attempt, failed: int, total: int) -> str:
    if raised := shown.reply.raised:
        return "It is not written yet for this input." if raised.kind == "todo" else raised.message
    if shown.mismatch is None:
        return violation(shown).message
    tally = (
        f"All {total} inputs fail."
        if failed == total
        else f"It fails on {failed} of {total} inputs."
    )
    return f"{shown.mismatch} {tally}"


def _output(reply: Reply, **example: str) -> Failure:
    cut = "\n[the rest is cut]" if len(reply.printed) > MAX_PRINTED else ""
    return Failure(
        traceback=printable(reply.raised.trace) if reply.raised else "",
        printed=printable(reply.printed[:MAX_PRINTED]).rstrip("\n") + cut,
        **example,
    )


def _failure(task: Task, shown: Attempt, pictures: bool) -> Failure:
    inputs = {name: source(value) for name, value in shown.inputs.items()}
    picture = ""
    if pictures and task.plot:
        from mlgrade.grading.picture import draw

        picture = draw(task.plot, shown)
    return _output(
        shown.reply,
        call=task.script.source(inputs),
        expected=brief(shown.case.right) + (", for example" if task.custom_comparison else ""),
        returned="" if shown.reply.raised else brief(shown.answer),
        situation=shown.case.situation,
        picture=picture,
    )
