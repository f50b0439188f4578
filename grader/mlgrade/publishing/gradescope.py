"""A result for Gradescope: results.json."""

import json
from pathlib import Path

from mlgrade.files import write_atomically
from mlgrade.publishing.grading import Graded
from mlgrade.reports.terminal import render_verdict

MAX_OUTPUT = 6000  # characters, per task


def publish(graded: Graded, out: Path) -> None:
    result = graded.result
    report = {
        "score": result.score,
        "output": "\n".join(graded.notes),
        "output_format": "text",  # the default is HTML
        "test_output_format": "text",
        "test_name_format": "text",
        "extra_data": {"seed": result.seed, "flags": graded.flags},  # students do not see it
        "stdout_visibility": "hidden",
        "tests": [
            {
                "name": f"{exercise.id} {task.name}",
                "status": "passed" if task.status == "pass" else "failed",
                "score": task.score,
                "max_score": task.max_score,
                "output": _shortened(render_verdict(task).partition("\n")[2].strip("\n")),
            }
            for exercise in result.exercises
            for task in exercise.tasks
        ],
    }
    write_atomically(out / "results.json", json.dumps(report, indent=2).encode())


def _shortened(text: str) -> str:
    """Cut the middle: a long call comes first, and the explanation last."""
    if len(text) <= MAX_OUTPUT:
        return text
    half = MAX_OUTPUT // 2
    return f"{text[:half]}\n[cut here]\n{text[-half:]}"
