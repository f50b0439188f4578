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
from mlgrade.grading.prerequisites import waiting_for, without_prerequisite
from mlgrade.grading.result import ExerciseResult, TaskResult
from mlgrade.grading.shrinking import can_shrink, shrink
from mlgrade.grading.suspects import find_suspects, place_in_words
from mlgrade.grading.suspects.code import Place
from mlgrade.grading.suspects.wording import Pointer
from mlgrade.sandbox.child.tracing import COUNTED, SHOWN, VARIABLES
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.index import Program
from mlgrade.source.modules import Module
from mlgrade.source.submission import Submission
from mlgrade.values.printable import printable
from mlgrade.values.text import brief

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
    details = {task.name: _Details(key, task, program, workers) for task in key.tasks}
    result = replace(result, tasks=[details[t.name].with_true_wait(t) for t in result.tasks])
    pointers = find_suspects(key, program, workers, result)
    result = replace(result, tasks=[_with_same_fix(program, t, pointers) for t in result.tasks])
    tasks = [
        with_place(program, details[task.name].add_to(task, pointers[task.name]))
        if task.name in pointers and not task.waits_for
        else task
        for task in result.tasks
    ]
    return replace(result, tasks=tasks, has_details=True)


def _with_same_fix(program: Program, task: TaskResult, pointers: dict[str, Pointer]) -> TaskResult:
    """A task waits for another if both are repaired on the same line, inside that other one."""
    if not (own := pointers.get(task.name)) or not own.edit or own.has_two_edits:
        return task
    file, line = own.suspects[0][:2]
    for name, other in pointers.items():
        definition = program.definition(name)
        is_inside = definition and definition.first <= line <= definition.last
        is_same = other.edit and other.suspects[0][:2] == (program.main.path, line)
        if name != task.name and file == program.main.path and is_inside and is_same:
            return waiting_for(name, task)
    return task


class _Details:
    def __init__(self, key: Key, task: Task, program: Program, workers: Workers) -> None:
        self.key, self.task, self.program, self.workers = key, task, program, workers

    def with_true_wait(self, result: TaskResult) -> TaskResult:
        """A task does not wait for one that the failing call never reaches."""
        number = result.failure.case if result.failure else None
        if result.waits_for and number is not None and result.status != "timeout":
            given = self.key.cases[self.task.name][number].given
            with self.workers.questions(self.key.exercise, self.program) as ask:
                match ask(self.task.script, "trace", given, self.program.main.path, 0):
                    case [*_, list(called)] if result.waits_for not in called:
                        return without_prerequisite(result)
        return result

    def add_to(self, result: TaskResult, pointer: Pointer) -> TaskResult:
        main, failure = self.program.main.path, result.failure
        suspects = list(dict.fromkeys((found.file, found.line) for found in pointer.suspects))
        lines = [line for file, line in suspects if file == main]
        stopped_at = [(main, result.line or 0)] if failure and failure.traceback else []
        result = replace(
            result,
            suspects=lines,
            line=lines[0] if lines else result.line,
            evidence=printable(pointer.evidence),
            edit=printable(pointer.edit),
            code=self._code(suspects or stopped_at),
        )
        if not failure or failure.case is None or result.status == "timeout":
            return result
        first = next(iter(self._run([self.key.cases[self.task.name][failure.case]])), None)
        if not first or first.passed:  # the code does not do the same twice
            return result
        shown, message = first, result.message
        if can_shrink(self.task, first.case):
            shown = shrink(self.key, self.task, first, self._run)
        if shown is not first:
            with authors_code(self.key.exercise):
                failure = example.failure(self.task, shown, failure.case, bool(failure.picture))
            message = message.replace(
                example.outcome(self.task, first), example.outcome(self.task, shown)
            )
        raised = shown.reply.raised
        stopped_at = [(main, raised.line)] if raised and raised.line else []
        return replace(
            result,
            message=message,
            failure=replace(failure, **self._trace(shown, suspects[:1] + stopped_at)),
            code=self._code(suspects + stopped_at),
        )

    def _code(self, places: Sequence[Place]) -> str:
        """Where a line of another file is among them, each file's lines stand under its name."""
        files = list(dict.fromkeys(file for file, _ in places))
        return "\n".join(
            ("" if files == [self.program.main.path] else f"  {printable(file)}\n")
            + excerpt(self.program.modules[file], [line for at, line in places if at == file])
            for file in files
        ).rstrip()

    def _run(self, cases: Sequence[Case]) -> list[Attempt]:
        job = self.task.script, [case.given for case in cases]
        (run,) = self.workers.run(self.key.exercise, self.program, [job])
        with authors_code(self.key.exercise):
            pairs = zip(cases, run.replies if run.ready else [], strict=False)
            return [attempt(self.task, *pair) for pair in pairs]

    def _trace(self, shown: Attempt, places: list[Place]) -> dict[str, Any]:
        """Return the failure's fields on the variables at these places and a changed argument."""
        rule, _, name = shown.reply.violation.partition(" ")
        changed = rule == "changed" and name in shown.inputs
        fields: dict[str, Any] = {}
        if not (places or changed):
            return fields
        sentences = []
        with self.workers.questions(self.key.exercise, self.program) as ask:
            for place in dict.fromkeys(places or [(self.program.main.path, 0)]):
                match ask(self.task.script, "trace", shown.case.given, *place):
                    case [int(count), list(visits), at_exception, dict(after), _]:
                        line = "L" + printable(place_in_words(self.program, *place))[1:]
                        sentences.append(_values(line, count, visits, at_exception))
                        if changed and (before := brief(shown.inputs[name])) != after.get(name):
                            fields["before"] = f"{name} = {before}"
                            fields["after"] = f"{name} = {_text(after.get(name))}"
        return fields | {"values": "\n".join(filter(None, sentences)) if places else ""}


def excerpt(module: Module, marked: Iterable[int]) -> str:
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
    width, cell = max((len(str(module.place(number).line)) for number in shown), default=0), None
    for number in sorted(shown):
        place = module.place(number)
        if place.cell and place.cell != cell:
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
