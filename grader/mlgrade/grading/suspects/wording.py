"""Says what was found: where to look and why, and apart from that, what to write there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlgrade.grading.suspects.search import Finding, Found

Namer = Callable[[Finding], str]  # gives a place as the student knows it: "line 21"

_EDITS = {
    "change": "with one small change there",
    "move": "with that statement moved, or indented differently",
    "add before": "with one more statement just before it",
    "add after": "with one more statement just after it",
}
# From the strongest to the weakest. Each says nothing if it points at more than two lines.
_CLUES = {
    "thrown away": "a result is worked out there, but nothing keeps it",
    "endless": "nothing in that loop changes `{name}`, on which its end depends",
    "changes argument": "that is where `{name}` is changed",
    "exception": "the exception is raised there",
    "nan": "nan or inf first appears there, and only on the inputs that fail",
    "branch": "only the inputs that fail take that branch",
    "only failing": "only the inputs that fail get there",
    "never read": "`{name}` is worked out there, but never used",
    "formula": "no small change was found that helps, so compare the formula with the lesson",
}


class Pointer(NamedTuple):
    suspects: Sequence[Finding]
    evidence: str
    edit: str = ""
    has_two_edits: bool = False


def in_words(found: Found, name: Namer) -> Pointer:
    if found.repairs:
        return _of_repairs(found.repairs, name)
    for edit in found.lead:
        evidence = f"Look at {name(edit)}: {_how(edit)}, some of the failing inputs pass."
        return Pointer([edit], f"{evidence} Something else is wrong too.")
    return _of_clues(found.clues, name)


def _of_repairs(repairs: Sequence[Sequence[Finding]], name: Namer) -> Pointer:
    best = repairs[0][:2]
    edit = " ".join(f"At {name(e)}, {e.text[:1].lower()}{e.text[1:]}" for e in sorted(best))
    if len(best) > 1:
        evidence = f"Look at {_all(best, name)}: with two small changes, every input passes."
        return Pointer(best, evidence, edit, has_two_edits=True)
    evidence = f"Look at {name(best[0])}: {_how(best[0])}, every input passes."
    others = [repair[0] for repair in repairs[1:2] if len(repair) == 1]
    evidence += "".join(f" It could also be fixed at {name(other)}." for other in others)
    return Pointer([*best, *others], evidence, edit)


def _of_clues(clues: Sequence[Finding], name: Namer) -> Pointer:
    unused = [f"`{clue.text}`" for clue in clues if clue.kind == "unused"][:2]
    remark = f"Your code never uses {' or '.join(unused)}." if unused else ""
    for kind, reason in _CLUES.items():
        if 0 < len(found := [clue for clue in clues if clue.kind == kind]) <= 2:
            evidence = f"Look at {_all(found, name)}: {reason.format(name=found[0].text)}."
            return Pointer(found, f"{evidence} {remark * (kind != 'never read')}".strip())
    return Pointer([], remark)


def _how(edit: Finding) -> str:
    return _EDITS.get(edit.kind, _EDITS["change"])


def _all(findings: Sequence[Finding], name: Namer) -> str:
    return " and ".join(dict.fromkeys(map(name, sorted(findings))))
