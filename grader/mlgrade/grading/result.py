"""The outcome of grading, as plain data. Every view is made from this and nothing else.

Text in it may come from a student. It holds no control codes but line feeds.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

Status = Literal["pass", "fail", "error", "timeout", "todo"]

_PRIVATE_OUTCOMES = {
    "fail": "Your answer is wrong on a private input.",
    "error": "Your code stops with an error on a private input.",
    "timeout": "Your code runs out of time on a private input.",
    "todo": "Not written yet.",
}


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
    before: str = ""  # an argument that the call changed: "w = [1.0, 2.0]"
    after: str = ""
    values: str = ""  # a sentence on the variables at the task's `line`, during this call
    case: int | None = None  # which of the task's cases the call comes from


@dataclass(frozen=True)
class TaskResult:
    name: str
    status: Status
    score: int
    max_score: int
    mistake: str | None = None  # the name of the cause, if one was identified
    message: str = ""
    line: int | None = None  # in the exercise's file: the first suspect, if there is one
    formula: str = ""  # LaTeX
    private: bool = False
    failure: Failure | None = None
    place: str = ""  # in a notebook, whose `line` counts through all code cells: the cell and line
    title: str = ""  # the mistake in plain words, the same for all who made it
    cause: str = ""  # the part of the message that explains the mistake; it quotes no call
    waits_for: str = ""  # a task that this one calls, and that is wrong on the same input
    moment: int = 0  # at which its file was read: see source/needs.py
    outputs: str = ""  # a short hash of the wrong answers: equal where code fails alike
    suspects: list[int] = field(default_factory=list)  # at most two lines, best first
    evidence: str = ""  # a sentence on why they are suspects; it does not give the edit away
    edit: str = ""  # a sentence on what to write there: a student gets it as the last hint only
    code: str = ""  # the numbered lines around `line` and the suspects, which ">" marks

    @property
    def traceback(self) -> str:
        """The failure's traceback, unless `code` shows its only line."""
        text = self.failure.traceback if self.failure else ""
        return "" if self.code and text.count("\n") < 2 else text

    def where(self, file: str) -> str:
        if self.place:
            return f"{file}, {self.place}"
        return f"{file}:{self.line}" if self.line else file

    def for_student(self) -> "TaskResult":
        """Leave out the edit and, of a private check, all that could tell of its cases."""
        if not (self.private and self.failure):
            return replace(self, edit="")
        message = self.cause or _PRIVATE_OUTCOMES[self.status]
        return TaskResult(
            *(self.name, self.status, self.score, self.max_score, self.mistake, message),
            formula=self.formula,
            private=True,
            title=self.title,
            cause=self.cause,
        )


@dataclass(frozen=True)
class ExerciseResult:
    id: str
    title: str
    file: str
    tasks: list[TaskResult]
    withheld: list[int] = field(default_factory=list)  # the points of private checks not run
    notes: list[str] = field(default_factory=list)  # for the student; they cost no points
    flags: list[str] = field(default_factory=list)  # for the instructor alone
    has_details: bool = False  # whether the second step, after the verdict, has been taken

    @property
    def score(self) -> int:
        return sum(task.score for task in self.tasks)

    @property
    def max_score(self) -> int:
        return sum(task.max_score for task in self.tasks)

    @property
    def passed(self) -> bool:
        return all(task.status == "pass" for task in self.tasks)

    @property
    def next_task(self) -> TaskResult | None:
        """What to work on: a failing call comes before other faults, and those before new work."""
        open_tasks = [task for task in self.tasks if task.status != "pass" and not task.waits_for]
        return min(
            open_tasks,
            key=lambda task: (task.status == "todo", not (task.failure and task.failure.call)),
            default=None,
        )

    @property
    def has_failing_calls(self) -> bool:
        return any(task.failure and task.failure.call for task in self.tasks)

    def for_student(self) -> "ExerciseResult":
        return replace(self, tasks=[task.for_student() for task in self.tasks], flags=[])

    def as_dict(self) -> dict[str, Any]:
        tasks = [vars(t) | {"failure": t.failure and vars(t.failure)} for t in self.tasks]
        return vars(self) | {"score": self.score, "max_score": self.max_score, "tasks": tasks}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> "ExerciseResult":
        tasks = [
            TaskResult(**task | {"failure": task["failure"] and Failure(**task["failure"])})
            for task in data["tasks"]
        ]
        stored = {name: data[name] for name in data.keys() - {"score", "max_score"}}
        stored["tasks"] = tasks
        return cls(**stored)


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
        """Return the JSON that a student gets."""
        return {
            "seed": self.seed,
            "score": self.score,
            "max_score": self.max_score,
            "exercises": [exercise.for_student().as_dict() for exercise in self.exercises],
        }
