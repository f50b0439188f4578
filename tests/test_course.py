"""Every built-in exercise is sound, and judges the model-written answers rightly.

By default this grades a right answer to each task, and a wrong one for each cause. With --full it
grades them all, also those that run to the time limit, and verifies every exercise.
"""

import tomllib

import pytest

from measure import TIMEOUT, answers, expected_file, outcome, recorded_key, results
from mlgrade.authoring import proofs
from mlgrade.authoring.verify import verify
from mlgrade.cases import packs
from mlgrade.course.loading import load_tasks, with_sealed_mistakes
from mlgrade.course.manifest import load_course

pytestmark = pytest.mark.parametrize("exercise", load_course().exercises, ids=lambda e: e.id)


def test_it_verifies(exercise, workers, pytestconfig):
    if not pytestconfig.option.full and exercise.id not in ("exercise_07", "exercise_13"):
        pytest.skip("needs --full")
    assert verify(exercise, workers, range(1)).findings == []


def test_its_stored_cases_are_current(exercise):
    stored = [path for path in (exercise.pack, exercise.practice) if path.exists()]
    assert stored
    assert [path for path in stored if not packs.is_current(exercise, path)] == []


def test_each_task_teaches(exercise):
    for task in with_sealed_mistakes(exercise, load_tasks(exercise)):
        assert len(task.hints) >= 3, task.name
        assert task.mistakes, task.name
        assert task.plan.edges or task.plan.vary, task.name


def test_right_answers_pass_and_wrong_ones_fail_with_their_causes(exercise, workers, pytestconfig):
    key, chosen = recorded_key(exercise), list(answers(exercise))
    assert list(proofs.reference(key, workers)) == []
    expected = tomllib.loads(expected_file(exercise).read_text("utf-8"))
    assert expected.keys() == {answer.name for answer in chosen if not answer.is_right}
    if not pytestconfig.option.full:
        causes = {name: cause for name, (_, cause) in expected.items()}
        chosen = [answer for answer in chosen if causes.get(answer.name) != TIMEOUT]
        chosen = {(answer.task, causes.get(answer.name)): answer for answer in chosen}.values()
    judged = list(results(key, workers, chosen))
    misjudged = [answer for answer, result in judged if answer.is_misjudged(result)]
    assert [answer.name for answer in misjudged if not answer.is_missed] == []
    outcomes = {answer.name: outcome(result) for answer, result in judged if not answer.is_right}
    assert outcomes == {name: expected[name] for name in outcomes}
    tried = {(answer.task, answer.is_right) for answer, _ in judged}
    assert tried == {(task.name, is_right) for task in key.tasks for is_right in (True, False)}
