"""Every built-in exercise is sound, and judges the model-written answers rightly."""

import tomllib

import pytest

from measure import TEST_SEED, answers, expected_file, outcome, results
from mlgrade.authoring.verify import verify
from mlgrade.cases.keys import final_key
from mlgrade.course.loading import load_tasks, with_sealed_mistakes
from mlgrade.course.manifest import load_course

pytestmark = pytest.mark.parametrize("exercise", load_course().exercises, ids=lambda e: e.id)


def test_it_verifies(exercise, workers):
    assert verify(exercise, workers, range(1)).findings == []


def test_each_task_teaches(exercise):
    for task in with_sealed_mistakes(exercise, load_tasks(exercise)):
        assert len(task.hints) >= 3, task.name
        assert task.mistakes, task.name
        assert task.plan.edges or task.plan.vary, task.name


def test_right_answers_pass_and_wrong_ones_fail_with_their_causes(exercise, workers):
    key = final_key(exercise, TEST_SEED)
    judged = list(results(key, workers, answers(exercise)))
    misjudged = [answer.name for answer, result in judged if answer.is_misjudged(result)]
    assert misjudged == [answer.name for answer, _ in judged if answer.is_missed]
    outcomes = {answer.name: outcome(result) for answer, result in judged if not answer.is_right}
    assert outcomes == tomllib.loads(expected_file(exercise).read_text("utf-8"))
    tried = {(answer.task, answer.is_right) for answer, _ in judged}
    assert tried == {(task.name, is_right) for task in key.tasks for is_right in (True, False)}
