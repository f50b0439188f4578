"""Finds the faulty line of each failing task. It comes after the verdict, and changes no score.

docs/feedback.md describes the method.
"""

from mlgrade.cases.keys import Key
from mlgrade.grading.result import ExerciseResult, TaskResult
from mlgrade.grading.suspects.code import TaskCode, with_other_functions
from mlgrade.grading.suspects.search import Found, search
from mlgrade.grading.suspects.wording import Pointer, in_words
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.index import Program

BUDGET = 5_000_000  # steps, for one failing task. Several share half as much again.
# Code of fewer statements gets less: it has fewer likely edits, and its fault is easier to see.
FULL_SIZE, LEAST_SHARE = 10, 0.06
REMEMBERED = 5000

# What was found in equal code, be it another student's or from an earlier save.
_known: dict[object, Found] = {}


def find_suspects(
    key: Key, program: Program, workers: Workers, result: ExerciseResult
) -> dict[str, Pointer]:
    """Return the suspects, the evidence and the edit of each failing task, by its name."""
    failing = [t for t in result.tasks if t.failure and t.failure.call and not t.waits_for]
    share = min(1, 1.5 / max(len(failing), 1))

    def searched(verdict: TaskResult) -> Pointer:
        code = TaskCode(key, program, result, verdict)
        budget = int(BUDGET * min(share, max((code.size / FULL_SIZE) ** 1.3, LEAST_SHARE)))
        found = _find(code, workers, budget)
        if not found.repairs and (wider := with_other_functions(program, key, verdict)):
            more = _find(TaskCode(key, wider, result, verdict), workers, budget // 6)
            found = more if more.repairs else found
        return in_words(found, lambda finding: place_in_words(program, *finding[:2]))

    return {task.name: searched(task) for task in failing}


def place_in_words(program: Program, file: str, line: int) -> str:
    """The cells of a running notebook have no numbers, so there the definition is named."""
    module = program.modules[file]
    place, owners = module.place(line), [] if module is program.main else [file]
    if module.cells and not place.cell:
        owners = [name for s in module.statements if s.first <= line <= s.last for name in s.binds]
    return " of ".join([place.in_words, *owners[:1]])


def _find(code: TaskCode, workers: Workers, budget: int) -> Found:
    label = code.fingerprint(), budget
    if (found := _known.get(label)) is None:
        if len(_known) >= REMEMBERED:
            _known.clear()
        found = _known[label] = search(code, workers, budget).moved(code.counted)
    return found.moved(code.placed)
