"""rubric.toml, and how its questions reach students."""

import pytest

from class_support import TWICE, TWICE_COURSE, column, lay, mlgrade
from mlgrade.course.manifest import load_course
from mlgrade.errors import Problem
from mlgrade.publishing.courses import public_course
from mlgrade.source.workspace import Workspace
from review_support import RUBRIC


@pytest.fixture
def folder(tmp_path):
    return lay(tmp_path / "course", TWICE_COURSE | {"rubric.toml": RUBRIC})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[twise.why]\npoints = 1", "rubric.toml:1: .*Did you mean twice"),
        ("[twice]\npoints = 1", "rubric.toml:2: Name the question"),
        ("[twice.why]\nask = 'Why?'", "Say how much it is worth"),
        ("[twice.why]\npoint = 1", "rubric.toml:2: .*Did you mean points"),
        ("[twice.why]\npoints = 1\nitems.a = { points = 1 }", "rubric.toml:3: Write an item"),
        ("[twice.why]\npoints = 2\nitems.a = { points = -1, text = 'x' }", "Add start = 2"),
        ("[twice.why]\npoints = 1\n[1.why]\npoints = 1", "two questions named why"),
    ],
)
def test_a_slip_is_named_with_its_line(folder, text, message):
    with pytest.raises(Problem, match=message):
        load_course(lay(folder, {"rubric.toml": text}))


def test_students_get_the_question_and_not_its_items(folder, tmp_path):
    course = load_course(folder)
    public = public_course(course, course.exercises)
    assert not any(b"Names the sum" in content for content in public.values())
    course = load_course(lay(tmp_path / "public", public))
    workspace, (exercise,) = Workspace(tmp_path / "workspace", course, seed=0), course.exercises
    workspace.issue(exercise)
    assert "# Why is x + x twice x?\n" in workspace.path(exercise).read_text("utf-8")
    assert workspace.is_as_issued(exercise)


def test_a_written_answer_alone_is_work_and_a_blank_is_not(folder, tmp_path):
    blank = load_course(folder).exercises[0].handed_out().decode()
    written = blank.replace('r"""\n', 'r"""\nIt is a sum.')
    work = lay(tmp_path / "work", {f"ana/{TWICE}": written, f"ben/{TWICE}": blank})
    mlgrade("grade", work, "--out", tmp_path / "grades", "--course", folder)
    assert column(tmp_path / "grades") == {"ana": "", "ben": "0"}
