"""`list`, `hint`, `reset`, `update`, completion, and `check` on awkward consoles."""

import json
import os
import subprocess
import sys
from contextlib import chdir
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from mlgrade.cli import commands
from mlgrade.course.outlines import find_task, outlines
from mlgrade.course.trust import trust_folder
from mlgrade.errors import Problem
from mlgrade.source.workspace import Workspace
from mlgrade.student import updates
from mlgrade.student.checking import check_workspace
from support import linux_only, run, solution, write_answer

FRACTION = solution(7).replace("100 * ", "")


@pytest.fixture
def seven(course):
    return course.find("7")


@pytest.fixture
def own_course(tmp_path):
    """A course of one exercise, whose files a test may change."""
    files = {
        "course.toml": "[exercises.exercise_41_double]\n",
        "exercises/exercise_41_double.py": "def double(x):\n    raise NotImplementedError\n",
        "checks/exercise_41_double.py": "from mlgrade import task\n"
        "@task(inputs=lambda rng, n: {'x': n}, hints=['Add.'])\n"
        "def double(x):\n    return 2 * x\n",
    }
    for name, text in files.items():
        (tmp_path / "course" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "course" / name).write_bytes(text.encode())
    trust_folder(tmp_path / "course")
    return tmp_path / "course"


def say(workspace, *arguments, env=None):
    """Return what a command prints. Only another environment needs a process of its own."""
    if env:
        return run(*arguments, cwd=workspace.folder, env=env).stdout
    with chdir(workspace.folder):
        return CliRunner().invoke(commands, arguments, catch_exceptions=False).stdout


def test_list_tells_checked_from_edited(workspace, workers, seven):
    def row():
        (line,) = [line for line in say(workspace, "list").splitlines() if "07  " in line]
        return " ".join(line.split()).replace(" exercise_07 Regression metrics", "")

    helper = workspace.folder / "my_tools.py"
    helper.write_text("")
    write_answer(workspace, 7, solution(7) + "import my_tools\n")
    assert row() == "~ not checked yet"
    check_workspace(workspace, [seven], workers)
    for name in ("notes.txt", "scratch.py"):
        (workspace.folder / name).write_text("# no part of the answer")
    assert row() == "✓ 20/20"
    helper.write_text("x = 1")
    assert row() == "~ edited since checked 20/20"


def test_list_outside_a_workspace(tmp_path):
    done = run("list", cwd=tmp_path)
    assert (done.returncode, done.stdout.count("exercise_")) == (0, 45)


def test_hints_come_one_at_a_time_for_the_task_in_hand(workspace, seven):
    others = solution(7).partition("def mape")[0]
    write_answer(workspace, 7, others + "def mape(a, b):\n    raise NotImplementedError\n")
    say(workspace, "check", "7")
    hints = find_task(seven, "mape").hints
    for had, arguments in [(1, []), (2, ["mape"]), (3, ["7"]), (3, ["7", "mape"])]:
        text = " ".join(say(workspace, "hint", *arguments).split())
        assert [hint for hint in hints if hint in text] == hints[:had]
    assert "Did you mean mape?" in run("hint", "7", "mapee", cwd=workspace.folder).stderr


def test_a_hint_is_about_the_failure_that_was_shown_and_checks_nothing(workspace):
    write_answer(workspace, 7, FRACTION)
    result = json.loads(say(workspace, "check", "7", "--seed", "8", "--format", "json"))
    done = run("hint", cwd=workspace.folder, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert result["exercises"][0]["tasks"][-1]["failure"]["expected"] in done.stdout
    assert " numpy" not in done.stderr


def test_changed_hints_are_not_served_from_the_cache(own_course):
    (exercise,) = Workspace.open(own_course).course.exercises
    assert outlines(exercise)[0].hints == ["Add."]
    exercise.checks.write_bytes(exercise.checks.read_bytes().replace(b"Add.", b"Multiply."))
    assert outlines(exercise)[0].hints == ["Multiply."]


def test_reset_keeps_every_version(workspace, seven):
    for work in ("first", "second"):
        write_answer(workspace, 7, work)
        *_, backup = say(workspace, "reset", "7").split()
        assert (workspace.folder / backup).read_text() == work
    assert updates.reset(workspace, seven) is None
    assert sorted(p.read_text() for p in workspace.state.glob("backups/*")) == ["first", "second"]
    assert workspace.path(seven).read_bytes() == seven.stub.read_bytes()
    assert run("reset", cwd=workspace.folder).returncode == 2


def test_reset_stops_if_it_cannot_keep_a_backup(workspace, seven):
    write_answer(workspace, 7, "my work")
    (workspace.state / "backups").write_text("in the way")
    assert run("reset", "7", cwd=workspace.folder).returncode == 2
    assert workspace.path(seven).read_text() == "my work"


OLD, NEW = b"# old\nstub\n", b"# new\nstub\n"


@pytest.mark.parametrize(
    ("file", "record", "outcome"),
    [
        (None, OLD, "added"),
        (OLD, OLD, "updated"),
        (b"\xef\xbb\xbf" + OLD.replace(b"\n", b"\r\n"), OLD, "updated"),
        (NEW.replace(b"\n", b"\r\n"), None, "current"),
        (b"my work", NEW, "current"),
        (b"my work", OLD, "kept"),
        (b"my work", None, "unknown"),
        (OLD, None, "unknown"),
    ],
)
def test_update_never_touches_work(own_course, tmp_path, file, record, outcome):
    workspace = Workspace.create(tmp_path / "mine", own_course)
    (exercise,) = workspace.course.exercises
    exercise.stub.write_bytes(NEW)
    for path, content in [(workspace.path(exercise), file), (workspace.issued(exercise), record)]:
        path.unlink() if content is None else path.write_bytes(content)
    assert updates.update(workspace, exercise) == outcome
    assert workspace.path(exercise).read_bytes() == (
        NEW if outcome in ("added", "updated") else file
    )
    assert updates.offered(workspace, exercise).exists() == (outcome in ("kept", "unknown"))


def test_update_brings_the_exercises_that_a_course_has_gained(workspace):
    gained = workspace.course.select(["41", "42", "43", "44", "45"])
    for exercise in gained:
        workspace.path(exercise).unlink()
        workspace.issued(exercise).unlink()
    assert say(workspace, "list").count("missing: run mlgrade update") == len(gained)
    assert "get its file with mlgrade update" in run("check", "41", cwd=workspace.folder).stdout
    assert say(workspace, "update").count("added    exercises/") == len(gained)
    assert all(workspace.path(e).read_bytes() == e.stub.read_bytes() for e in gained)


def test_in_a_clone_a_check_notes_which_stubs_are_untouched(own_course, tmp_path, workers):
    workspace = Workspace.create(tmp_path / "mine", own_course)
    (exercise,) = workspace.course.exercises
    workspace.issued(exercise).unlink()
    check_workspace(workspace, [exercise], workers)
    exercise.stub.write_bytes(NEW)
    assert updates.update(workspace, exercise) == "updated"


def test_an_answer_written_in_the_courses_own_folder(own_course, workers):
    workspace = Workspace.open(own_course)
    (exercise,) = workspace.course.exercises
    write_answer(workspace, 41, "def double(x):\n    return x + x\n")
    assert check_workspace(workspace, [exercise], workers).passed
    with pytest.raises(Problem, match="only copy"):
        updates.reset(workspace, exercise)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("wa", ["watch"]),
        ("check 5 exercise_4", [f"exercise_{n}" for n in range(40, 46)]),
        ("reset regression_m", ["regression_metrics"]),
        ("hint 7 ma", ["mae", "mape"]),
        ("hint 99 ma", []),
    ],
)
def test_completion(workspace, typed, offered):
    words = {"COMP_WORDS": f"mlgrade {typed}", "COMP_CWORD": str(len(typed.split()))}
    done = run(cwd=workspace.folder, env=words | {"_MLGRADE_COMPLETE": "bash_complete"})
    assert (done.stdout.replace("plain,", "").split(), done.stderr) == (offered, "")


def test_documents_are_utf8_on_any_console(workspace):
    write_answer(workspace, 7, FRACTION + "\ndef mae(a, b):\n    print('²−')\n")
    env = {"PYTHONIOENCODING": "cp1252"}
    assert "printed   ²−" in say(workspace, "check", "7", "--format", "markdown", env=env)
    root = ElementTree.fromstring(say(workspace, "check", "7", "--format", "junit", env=env))
    assert (root.get("failures"), root.findtext(".//system-out")) == ("2", "²−")
    assert say(workspace, "check", "7", "--output", "out.json") == ""
    assert json.loads((workspace.folder / "out.json").read_bytes())["score"] == 12


def test_a_check_is_called_as_students_type_it(workspace):
    for words in (["exercise", "7"], ["mape"], ["7", "mape"]):
        result = json.loads(say(workspace, "check", *words, "--format", "json"))
        assert [exercise["id"] for exercise in result["exercises"]] == ["exercise_07"]
    assert "Did you mean check?" in run("chek").stderr


def test_unstarted_exercises_do_not_push_a_failure_off_the_screen(workspace):
    write_answer(workspace, 7, FRACTION)
    text = " ".join(say(workspace, "check").split())
    assert text.startswith("exercise_07")
    assert "Not started 44 of 45 exercises Total 16/" in text
    assert text.endswith("Next: mlgrade hint exercise_07 mape or: mlgrade debug exercise_07 mape")


def test_output_never_replaces_code(workspace, seven):
    write_answer(workspace, 7, FRACTION)
    assert run("check", "--output", seven.file, cwd=workspace.folder).returncode == 2
    assert workspace.path(seven).read_text("utf-8") == FRACTION


@pytest.mark.parametrize(("encoding", "square"), [("ascii", "R^2"), ("cp1252", "R²")])
def test_a_narrow_console_that_is_not_utf8(workspace, encoding, square):
    write_answer(workspace, 7, FRACTION + "\ndef mae(a, b):\n    print('R² − λ \\x1b[2J')\n")
    done = subprocess.run(
        [sys.executable, "-m", "mlgrade", "check", "7"],
        cwd=workspace.folder,
        env=os.environ | {"PYTHONIOENCODING": encoding, "COLUMNS": "50"},
        capture_output=True,
        encoding=encoding,
    )
    assert f"{square} - lambda \\x1b[2J" in done.stdout
    assert ("x mape" in done.stdout, "\x1b" in done.stdout, done.stderr) == (True, False, "")
    prose = [line for line in done.stdout.splitlines() if " | " not in line]  # code is not wrapped
    assert max(map(len, prose)) <= 50


def test_a_long_call_is_saved_whole(workspace):
    wrong = "\nright = mae\ndef mae(a, b):\n    return right(a, b) + (len(a) > 100)\n"
    write_answer(workspace, 7, solution(7) + wrong)
    text = say(workspace, "check", "7")
    (file,) = [word for word in text.split() if word.startswith(".mlgrade/")]
    done = subprocess.run([sys.executable, workspace.folder / file], capture_output=True, text=True)
    _, expected, _, returned = done.stdout.split()
    assert float(returned) == pytest.approx(float(expected) + 1)
    assert len(text.splitlines()) < 30


def test_damaged_compiled_templates_change_nothing(workspace, tmp_path):
    env = {"MLGRADE_CACHE": str(tmp_path / "cache")}
    first = say(workspace, "check", "7", env=env)
    entries = list(tmp_path.glob("cache/templates/*/*"))
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-40] + bytes(40))
    assert entries
    assert say(workspace, "check", "7", env=env) == first


@linux_only
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(workspace, no_color, coloured):
    ours, theirs = os.openpty()
    subprocess.run(
        [sys.executable, "-m", "mlgrade", "check", "7"],
        cwd=workspace.folder,
        env=os.environ | {"NO_COLOR": no_color, "TERM": "xterm"},
        stdout=theirs,
    )
    text = os.read(ours, 1 << 16)
    os.close(ours)
    os.close(theirs)
    assert (b"exercise_07" in text, b"\x1b[" in text) == (True, coloured)


def test_a_closed_pipe_is_quiet(workspace):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "mlgrade", "check", "7"]
    done = subprocess.run(command, cwd=workspace.folder, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""
