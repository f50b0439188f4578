"""The rows of scores.csv and tasks.csv."""

from collections.abc import Iterable, Iterator

from mlgrade.classroom.formatting import round_points
from mlgrade.classroom.gradebook.scores import ClassScores
from mlgrade.classroom.gradebook.student_score import StudentScore

Rows = Iterator[list[object]]


def score_rows(scores: ClassScores, chosen: Iterable[StudentScore]) -> Rows:
    yield [
        *("student", "name", "section", "group", "status", "score", "max_score", "percent"),
        *("raw_score", "days_late", "late_penalty"),
        *(exercise.id for exercise in scores.exercises),
        *("submission", "notes"),
    ]
    for score in chosen:
        student, submission, points = score.match.student, score.match.submission, score.score
        comments = [f"Override: {mark.comment}" for mark in score.marks if mark.kind == "score"]
        if score.bonus:
            comments.append(f"{score.bonus.score:+g} on the total: {score.bonus.comment}")
        about = [score.match.remark, *score.open_reasons, *score.flags, *score.notes]
        notes = dict.fromkeys([*about, *comments])
        yield [
            *(student.id, student.name, "; ".join(student.sections), student.group, score.status),
            *(points, score.max_score, points and round_points(100 * points / score.max_score)),
            *(score.raw_score, score.lateness.days, score.penalty),
            *(part.score for part in score.exercises),
            *(submission.id if submission else "", " ".join(filter(None, notes))),
        ]


def task_rows(scores: ClassScores, chosen: Iterable[StudentScore]) -> Rows:
    """The automatic points of every task, then the points of every question, before weights."""
    tasks = [f"{exercise.id}.{task}" for exercise in scores.exercises for task in exercise.tasks]
    rubric = scores.policy.rubric
    questions = [f"{id}.{question.name}" for id in rubric for question in rubric[id]]
    yield ["student", "name", "section", *tasks, *questions]
    for score in chosen:
        student, parts = score.match.student, score.exercises
        yield [
            *(student.id, student.name, "; ".join(student.sections)),
            *(task.raw and task.raw.score for part in parts for task in part.tasks),
            *(
                question.points and round_points(question.points)
                for part in parts
                for question in part.questions
            ),
        ]
