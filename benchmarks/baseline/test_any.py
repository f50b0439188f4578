"""Plain pytest on any exercise: its cases and live oracles, with the answer in the same process.

It has no worker, no cache, no mistakes and no feedback.
"""

import os
import runpy

import pytest

from mlgrade.cases.draw import draw_cases
from mlgrade.course.loading import load_tasks
from mlgrade.course.manifest import load_course
from mlgrade.grading.attempts import mismatch
from mlgrade.values import wire

if not os.environ.get("LEAN"):  # else only what this exercise's oracles need is imported
    import sklearn.metrics  # noqa: F401

EXERCISE = load_course().find(os.environ["ANSWER"])
STUDENT = runpy.run_path(os.environ["ANSWER"])


@pytest.mark.parametrize("task", load_tasks(EXERCISE), ids=lambda task: task.name)
def test_task(task):
    for case in draw_cases(EXERCISE, task, 7, mistakes=False):
        answer = task.script.perform(STUDENT[task.name], case.inputs())
        assert not mismatch(task, case, wire.decode(wire.encode(answer)))
