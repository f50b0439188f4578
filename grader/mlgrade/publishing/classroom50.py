"""A result for Classroom 50: result.json, and the text of the submission's release."""

import json
import os
from datetime import UTC, datetime
from pathlib import Path

from mlgrade.errors import Problem
from mlgrade.files import write_atomically
from mlgrade.publishing import actions
from mlgrade.publishing.grading import Graded

MAX_BODY_BYTES = 100_000  # a release takes 125,000 characters, and the runner adds notes

# Each field of result.json that the runner provides, and its variable.
_IDENTITY = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "assignment_type": "ASSIGNMENT_TYPE",
    "owner": "OWNER",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
    "review": "REVIEW_URL",
}


def identity() -> dict[str, str]:
    """Return whose work this is."""
    known = {key: os.environ.get(variable, "") for key, variable in _IDENTITY.items()}
    known["review"] = known["review"] or known["commit"]
    known["owner"] = known["owner"] or os.environ.get("USERNAME", "")
    known["assignment_type"] = known["assignment_type"] or "individual"  # the runner corrects it
    if unset := [_IDENTITY[key] for key, value in known.items() if not value]:
        raise Problem(
            f"Classroom 50's runner sets {', '.join(unset)}, but here nothing has. "
            "Elsewhere, use `mlgrade check`."
        )
    return known


def publish(graded: Graded, whose: dict[str, str], out: Path) -> None:
    result = graded.result
    report = {
        "schema": "classroom50/result/v1",
        **whose,
        "datetime": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "score": result.score,
        "max-score": result.max_score,
        "tests": [
            {
                "test-name": f"{exercise.id} {task.name}",
                "passed": task.status == "pass",
                "score": task.score,
                "max-score": task.max_score,
                "provisional": True,  # the schema takes further keys only here
            }
            for exercise in result.exercises
            for task in exercise.tasks
        ],
    }
    write_atomically(out / "release-body.md", actions.markdown(graded, MAX_BODY_BYTES).encode())
    actions.append(
        "GITHUB_OUTPUT", f"summary=Provisional score: {result.score}/{result.max_score}\n"
    )
    write_atomically(out / "result.json", json.dumps(report, indent=2).encode())
