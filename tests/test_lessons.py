"""The built-in lessons teach first, and their examples are real doctests."""

import ast
import doctest
import runpy

import pytest

from mlgrade.course.manifest import load_course
from support import run

each_exercise = pytest.mark.parametrize("exercise", load_course().exercises, ids=lambda e: e.id)


@each_exercise
def test_the_examples_pass_as_doctests_on_the_solution(exercise):
    stub, solution = (runpy.run_path(str(path)) for path in (exercise.stub, exercise.solution))
    runner = doctest.DocTestRunner()
    for node in ast.parse(exercise.stub.read_bytes()).body:
        if isinstance(node, ast.FunctionDef):
            text, names = ast.get_docstring(node), stub | solution
            failed, tried = runner.run(doctest.DocTestParser().get_doctest(text, names, "", "", 0))
            assert tried and not failed, node.name


@each_exercise
def test_a_lesson_works_an_example_before_its_details(exercise):
    source = exercise.stub.read_text("utf-8")
    assert source.index("A worked example\n---") < source.index("Details\n---")
    assert "^" not in source


def test_the_shared_rules_are_in_the_readme_which_is_never_replaced(tmp_path):
    run("init", tmp_path)
    readme = tmp_path / "README.md"
    assert "library, `numpy`, `pandas`, and your own" in readme.read_text("utf-8")
    readme.write_text("my notes")
    run("update", cwd=tmp_path)
    assert readme.read_text() == "my notes"
    readme.unlink()
    assert "README.md" in run("update", cwd=tmp_path).stdout
