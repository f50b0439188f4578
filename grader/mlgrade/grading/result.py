"""The outcome of grading, as plain data. Every view is made from this and nothing else.

Text in it may come from a student. It holds no control codes but line feeds.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

Status = Literal["pass", "fail", "error", "timeout", "todo"]


@dataclass(frozen=True)
class Failure:
    """The smallest example of what went wrong."""

    call: str = ""  # whole and ready to paste, however long; empty if no call was made
    expected: str = ""
    returned: str = ""
    traceback: str = ""  # the student's own lines
    printed: str = ""
    situation: str = ""  # the edge case that the call is about: "a column is constant"
    picture: str = ""  # SVG, if pictures were asked for and the task draws one


@dataclass(frozen=True)
class TaskResult:
    name: str
    status: Status
    score: int
    max_score: int
    mistake: str | None = None  # the name of the cause, if one was identified
    message: str = ""
    line: int | None = None  # in the exercise's file
    formula: str = ""  # LaTeX
    private: bool = False
    failure: Failure | None = None


@dataclass(frozen=True)
class ExerciseResult:
    id: str
    title: str
    file: str
    tasks: list[TaskResult]
    withheld: list[int] = field(default_factory=list)  # the points of private checks not run

    @property
    def score(self) -> int:
        return sum(task.score for task in self.tasks)

    @property
    def max_score(self) -> int:
        return sum(task.max_score for task in self.tasks)

    @property
    def passed(self) -> bool:
        return all(task.status == "pass" for task in self.tasks)

    def as_dict(self) -> dict[str, Any]:
        tasks = [vars(t) | {"failure": t.failure and vars(t.failure)} for t in self.tasks]
        return vars(self) | {"score": self.score, "max_score": self.max_score, "tasks": tasks}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "ExerciseResult":
        tasks = [
            TaskResult(**task | {"failure": task["failure"] and Failure(**task["failure"])})
            for task in data["tasks"]
        ]
        return cls(data["id"], data["title"], data["file"], tasks, data["withheld"])


@dataclass(frozen=True)
class Result:
    seed: int | None  # None where it is secret
    exercises: list[ExerciseResult]

    @property
    def score(self) -> int:
        return sum(exercise.score for exercise in self.exercises)

    @property
    def max_score(self) -> int:
        return sum(exercise.max_score for exercise in self.exercises)

    @property
    def passed(self) -> bool:
        return all(exercise.passed for exercise in self.exercises)

    def as_dict(self) -> dict[str, Any]:
        return {
            "seed": self.seed,
            "score": self.score,
            "max_score": self.max_score,
            "exercises": [exercise.as_dict() for exercise in self.exercises],
        }
