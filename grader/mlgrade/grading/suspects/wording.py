"""Says what was found: where to look and why, and apart from that, what to write there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlgrade.grading.suspects.search import Finding, Lead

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
    "exception": "the exception is raised there",
    "nan": "nan or inf first appears there, and only on the inputs that fail",
    "only failing": "only the inputs that fail get there",
    "formula": "no small change was found that helps, so compare the formula with the lesson",
}


class Pointer(NamedTuple):
    suspects: Sequence[Finding] = ()
    evidence: str = ""
    edit: str = ""


def of_repairs(repairs: Sequence[Sequence[Finding]], name: Namer) -> Pointer:
    best = repairs[0]
    if len(best) > 1:
        places = " and ".join(dict.fromkeys(map(name, sorted(best[:2]))))
        evidence = f"Look at {places}: with a small change at each, every input passes."
        return Pointer(best[:2], evidence, _edit(best, name))
    evidence = f"Look at {name(best[0])}: {_EDITS[best[0].kind]}, every input passes."
    others = [repair[0] for repair in repairs[1:2] if len(repair) == 1]
    evidence += "".join(f" It could also be fixed at {name(other)}." for other in others)
    return Pointer([*best, *others], evidence, _edit(best, name))


def of_lead(lead: Lead, edit: Finding, name: Namer) -> Pointer:
    evidence = (
        f"Look at {name(edit)}: {_EDITS[edit.kind]}, some inputs that fail now pass. "
        "Something else is wrong too."
    )
    return Pointer([edit], evidence)


def of_clues(clues: Sequence[Finding], name: Namer) -> Pointer:
    unused = [f"`{clue.text}`" for clue in clues if clue.kind == "unused"][:2]
    remark = f"Your code never uses {' or '.join(unused)}." if unused else ""
    for kind, reason in _CLUES.items():
        if 0 < len(found := [clue for clue in clues if clue.kind == kind]) <= 2:
            places = " and ".join(map(name, found))
            evidence = f"Look at {places}: {reason.format(name=found[0].text)}. {remark}"
            return Pointer(found, evidence.strip())
    return Pointer(evidence=remark)


def _edit(repair: Sequence[Finding], name: Namer) -> str:
    return " ".join(f"At {name(e)}: {e.text[:1].lower()}{e.text[1:300]}" for e in sorted(repair))
