"""Finds the faulty line of each failing task. It comes after the verdict, and changes no score.

docs/faulty-line.md describes the method.
"""

import warnings
from contextlib import suppress
from dataclasses import replace

from mlgrade.cases.keys import Key
from mlgrade.grading.result import ExerciseResult, TaskResult
from mlgrade.grading.suspects import wording
from mlgrade.grading.suspects.search import Finding, Search
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.submission import Submission
from mlgrade.values.text import printable

BUDGET = 4_800_000  # steps, for all the tasks of an exercise
MEGABYTES = 256  # edited code that asks for more gets an exception at once
STRONG_LEAD = 0.8

# What student code can cause by writing its own answers into the worker's channel.
_FORGED = (ArithmeticError, LookupError, TypeError, ValueError)


def needs_search(task: TaskResult) -> bool:
    return bool(task.failure and task.failure.call) and not task.waits_for


def with_suspects(
    key: Key, submission: Submission, workers: Workers, result: ExerciseResult
) -> ExerciseResult:
    """Return the result with the suspects, the evidence and the edit of its failing tasks."""
    failing = [task for task in result.tasks if needs_search(task)]
    if not failing:
        return result
    passed = {task.name for task in result.tasks if task.status == "pass"}
    right = [task for task in key.tasks if task.name in passed - {t.name for t in failing}]
    files = Submission({**key.supplied, **submission.part_for(key.exercise).files})
    exercise = replace(key.exercise, megabytes=MEGABYTES, seconds=3 * key.exercise.seconds)

    def name(finding: Finding) -> str:
        where = "" if finding.file == exercise.file else f" of {finding.file}"
        return f"line {finding.line}{where}"

    found, left = {}, BUDGET
    with (
        workers.questions(exercise, files) as ask,
        warnings.catch_warnings(action="ignore"),
        suppress(*_FORGED),
    ):
        for verdict in failing:
            search = Search(key, verdict, right, ask)
            search.left = share = left if verdict is failing[-1] else left * 2 // 3
            pointer = _point(search, name)
            left = max(left - share + search.left, BUDGET // 10)
            lines = [f.line for f in pointer.suspects if f.file == exercise.file]
            found[verdict.name] = replace(
                verdict,
                suspects=list(dict.fromkeys(lines)),
                line=next(iter(lines), verdict.line),
                evidence=printable(pointer.evidence),
                edit=printable(pointer.edit),
            )
    return replace(result, tasks=[found.get(task.name, task) for task in result.tasks])


def _point(search: Search, name: wording.Namer) -> wording.Pointer:
    """Look for one edit that repairs the task, then for two, and then for other evidence."""
    if not search.survey():
        return wording.Pointer()
    search.left += 2 * search.least_work  # a task that is slow to check may be slow to search
    share = search.left
    search.find_repairs(stop=share * 3 // 10)
    if search.repairs:
        return wording.of_repairs(search.repairs, name)
    clues = search.clues()
    lead = search.best_lead(stop=share * 2 // 10)
    if lead and len(edits := search.describe(lead.number)) == 1:
        if search.survey(base=lead.number):
            search.find_repairs(stop=0)
        if search.repairs:
            return wording.of_repairs(search.repairs[:1], name)
        if lead.strength > STRONG_LEAD and lead.fixed > 1:
            return wording.of_lead(lead, edits[0], name)
    return wording.of_clues(clues, name)
