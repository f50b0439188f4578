"""The second step, after the verdict: a smaller example, the student's own code and its values.

Nothing here changes a score.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from mlgrade.cases.case import Case
from mlgrade.cases.keys import Key
from mlgrade.course.loading import authors_code
from mlgrade.course.tasks import Task
from mlgrade.grading import example
from mlgrade.grading.attempts import Attempt, attempt
from mlgrade.grading.judge import program_for, with_place
from mlgrade.grading.result import ExerciseResult, TaskResult
from mlgrade.grading.shrinking import can_shrink, shrink
from mlgrade.grading.suspects import with_suspects
from mlgrade.sandbox.child.tracing import COUNTED, SHOWN, VARIABLES
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.index import Program
from mlgrade.source.modules import Module
from mlgrade.source.submission import Submission
from mlgrade.values.text import brief, printable

ABOVE, BELOW = 3, 1  # lines of code around a marked one
LONGEST_LINE = 200
LONGEST_VALUES = 700


def with_details(
    key: Key, submission: Submission, workers: Workers, result: ExerciseResult
) -> ExerciseResult:
    """Return the same verdict, with all that helps to find each fault."""
    if not result.has_failing_calls:
        return result
    program = program_for(key, submission, result.tasks)
    result = with_suspects(key, program, workers, result)
    checks = {task.name: task for task in key.tasks}
    tasks = [
        with_place(program, _Details(key, checks[task.name], program, workers).add_to(task))
        for task in result.tasks
    ]
    return replace(result, tasks=tasks, has_details=True)


class _Details:
    def __init__(self, key: Key, task: Task, program: Program, workers: Workers) -> None:
        self.key, self.task, self.program, self.workers = key, task, program, workers

    def add_to(self, result: TaskResult) -> TaskResult:
        failure = result.failure
        if not failure or failure.case is None or result.waits_for:
            return result
        if result.status == "timeout":
            return replace(
                result, code=excerpt(self.program.main, [result.line] if failure.traceback else [])
            )
        first = next(iter(self._run([self.key.cases[self.task.name][failure.case]])), None)
        if not first or first.passed:  # the code does not do the same twice
            return replace(result, code=excerpt(self.program.main, result.suspects))
        shown, message = first, result.message
        if can_shrink(self.task, first.case):
            shown = shrink(self.key, self.task, first, self._run)
        if shown is not first:
            with authors_code(self.key.exercise):
                failure = example.failure(self.task, shown, failure.case, bool(failure.picture))
            message = message.replace(*(example.outcome(self.task, a) for a in (first, shown)))
        raised_at = shown.reply.raised.line if shown.reply.raised else 0
        lines = list(dict.fromkeys(filter(None, [*result.suspects, raised_at])))
        traced = self._trace(shown, list(dict.fromkeys([*result.suspects[:1], raised_at])))
        return replace(
            result,
            message=message,
            failure=replace(failure, **traced),
            code=excerpt(self.program.main, lines),
        )

    def _run(self, cases: Sequence[Case]) -> list[Attempt]:
        job = self.task.script, [case.given for case in cases]
        (run,) = self.workers.run(self.key.exercise, self.program, [job])
        with authors_code(self.key.exercise):
            pairs = zip(cases, run.replies if run.ready else [], strict=False)
            return [attempt(self.task, *pair) for pair in pairs]

    def _trace(self, shown: Attempt, lines: list[int]) -> dict[str, Any]:
        """Return the failure's fields on the variables at these lines and a changed argument."""
        rule, _, name = shown.reply.violation.partition(" ")
        changed = rule == "changed" and name in shown.inputs
        lines = [line for line in lines if line] or ([0] if changed else [])
        fields: dict[str, Any] = {}
        if not lines:
            return fields
        sentences = []
        exercise = self.key.exercise
        with self.workers.questions(exercise, self.program) as ask:
            for line in lines:
                match ask(
                    self.task.script, "trace", shown.case.given, self.program.main.path, line
                ):
                    case [int(count), list(visits), at_exception, dict(after)]:
                        place = self.program.main.place(line).in_words.capitalize()
                        sentences.append(_values(place, count, visits, at_exception))
                        if changed and (before := brief(shown.inputs[name])) != after.get(name):
                            fields["before"] = f"{name} = {before}"
                            fields["after"] = f"{name} = {_text(after.get(name))}"
        return fields | {"values": "\n".join(filter(None, sentences)) if any(lines) else ""}


def excerpt(module: Module, marked: Iterable[int | None]) -> str:
    """Number the lines around the marked ones, within their paragraph, function and cell."""
    marks = {line for line in marked if line and line <= len(module.lines)}
    shown = set(marks)
    for mark, (step, reach) in product(marks, ((-1, ABOVE), (1, BELOW))):
        for number in range(mark + step, mark + step * (reach + 1), step):
            text, cell = module.line(number).strip(), module.place(number).cell
            if not text or text.endswith('"""') or cell != module.place(mark).cell:
                break
            is_top_level = not module.line(number)[0].isspace()
            if step < 0 or not is_top_level:
                shown.add(number)
            if is_top_level:
                break
    rows: list[str] = []
    width, cell = len(str(max(shown, default=0))), None
    for number in sorted(shown):
        place = module.place(number)
        if place.cell != cell:
            rows.append(f"  cell {(cell := place.cell)}")
        elif rows and number - 1 not in shown:
            rows.append("  ...")
        text = printable(module.line(number)[:LONGEST_LINE]).rstrip()
        rows.append(f"{'>' if number in marks else ' '} {place.line:{width}} | {text}")
    return "\n".join(rows)


def _values(line: str, count: int, visits: list[Any], at_exception: Any) -> str:
    """Each visit is a list of texts such as "i = 0". Those that never change are given once."""
    if isinstance(at_exception, list):
        return f"{line} stopped with {_listed(at_exception)}." if at_exception else ""
    times = {0: "did not run", 1: "ran once", COUNTED: f"ran {COUNTED} times or more"}
    ran = f"{line} {times.get(count, f'ran {count} times')}"
    visits = [visit[:VARIABLES] for visit in visits[:SHOWN] if isinstance(visit, list) and visit]
    if not visits:
        return f"{ran} in this call."
    steady = [text for text in visits[0] if all(text in visit for visit in visits)]
    rows = [_listed([text for text in visit if text not in steady]) for visit in visits]
    start = f"{ran}, {'first ' if count > len(visits) else ''}with"
    if not any(rows):
        return f"{start} {_listed(steady)}."
    return "\n  ".join([f"{start} {_listed(steady)} and:" if steady else f"{start}:", *rows])


def _listed(texts: list[Any]) -> str:
    return _text(", ".join(map(str, texts)))


def _text(sent: object) -> str:
    return " ".join(printable(str(sent)[:LONGEST_VALUES]).splitlines())
