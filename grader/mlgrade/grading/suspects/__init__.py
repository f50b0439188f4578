"""Finds the faulty line of each failing task. It comes after the verdict, and changes no score.

docs/faulty-line.md describes the method.
"""

from dataclasses import replace

from mlgrade.cases.keys import Key
from mlgrade.grading.result import ExerciseResult, TaskResult
from mlgrade.grading.suspects.code import TaskCode, with_other_functions
from mlgrade.grading.suspects.search import Finding, Found, search
from mlgrade.grading.suspects.wording import in_words
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.index import Program
from mlgrade.values.text import printable

BUDGET = 4_400_000  # steps, for one failing task. Several share half as much again.
REMEMBERED = 5000

# What was found in equal code, be it another student's or from an earlier save.
_known: dict[object, Found] = {}


def with_suspects(
    key: Key, program: Program, workers: Workers, result: ExerciseResult
) -> ExerciseResult:
    """Return the result with the suspects, the evidence and the edit of its failing tasks."""
    failing = [t for t in result.tasks if t.failure and t.failure.call and not t.waits_for]
    budget = min(BUDGET, BUDGET * 3 // 2 // max(len(failing), 1))

    def name(finding: Finding) -> str:
        module = program.modules[finding.file]
        where = "" if module is program.main else f" of {module.path}"
        return module.place(finding.line).in_words + where

    def searched(verdict: TaskResult) -> TaskResult:
        found = _find(TaskCode(key, program, result, verdict), workers, budget)
        if not found.repairs and (wider := with_other_functions(program, key, verdict)):
            more = _find(TaskCode(key, wider, result, verdict), workers, budget // 6)
            found = more if more.repairs else found
        suspects, evidence, edit = in_words(found, name)
        lines = list(dict.fromkeys(f.line for f in suspects if f.file == program.main.path))
        return replace(
            verdict,
            suspects=lines,
            line=lines[0] if lines else verdict.line,
            evidence=printable(evidence),
            edit=printable(edit),
        )

    return replace(result, tasks=[searched(t) if t in failing else t for t in result.tasks])


def _find(code: TaskCode, workers: Workers, budget: int) -> Found:
    label = code.fingerprint(), budget
    if (found := _known.get(label)) is None:
        if len(_known) >= REMEMBERED:
            _known.clear()
        found = _known[label] = search(code, workers, budget).moved(code.counted)
    return found.moved(code.placed)
