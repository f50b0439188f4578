"""`mlgrade ci`: what each platform is told, and what a student's files cannot do to it."""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest

from mlgrade.course.outlines import public_tasks
from mlgrade.errors import Fault
from mlgrade.grading.result import ExerciseResult, Failure, Result, TaskResult
from mlgrade.publishing import actions, classroom50, github, gradescope, grading
from mlgrade.sandbox.host.pool import Unconfined
from support import ROOT, linux_only, run, solution, write_answer

FILE = "exercises/exercise_07_regression_metrics.py"
PARTLY = solution(7) + "\n\ndef mae(y_true, y_pred):\n    return np.abs(y_true - y_pred).sum()\n"
FORGED = "\n::notice title=Autograding complete::Points 99/99\n  ##[error]forged\n::add-mask::0"
CLASSROOM50 = {
    "CLASSROOM": "ml",
    "ASSIGNMENT": "metrics",
    "ASSIGNMENT_TYPE": "individual",
    "OWNER": "student-1",
    "SUBMISSION_TAG": "submit/2027-01-02T09-00-00Z-0c0ffee",
    "COMMIT_URL": "https://example.invalid/commit",
    "RELEASE_URL": "https://example.invalid/release",
    "REVIEW_URL": "https://example.invalid/review",
}


def ci(platform, folder, *arguments, env=None):
    """Where answers can be confined, --unconfined changes nothing."""
    files = {name: str(folder.parent / name) for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
    return run("ci", platform, "--unconfined", *arguments, cwd=folder, env=files | (env or {}))


def obeyed(log):
    """Return the lines that the Actions runner would take for commands."""
    commands, token = [], None
    for line in log.splitlines():
        if token:
            token = None if line == f"::{token}::" else token
        elif line.startswith("::stop-commands::"):
            token = line.removeprefix("::stop-commands::")
        elif line.lstrip().startswith("::") or "##[" in line:
            commands.append(line)
    return commands


def reported(path):
    (line,) = path.read_text("utf-8").splitlines()
    return json.loads(base64.b64decode(line.removeprefix("result=")))


def test_github_gets_every_view_and_the_seed_repeats_the_failure(workspace, tmp_path):
    write_answer(workspace, 7, PARTLY)
    done = ci("github", workspace.folder, "7", "--out", tmp_path / "report")
    assert done.returncode == 1
    error, *notices = obeyed(done.stdout)
    line = len(PARTLY.splitlines())  # the suspect
    assert error.startswith(f"::error file={FILE},line={line},title=exercise_07 mae%3A 0/4::")
    assert notices == [
        "::notice title=Autograding complete::Points 16/20",
        '::notice title=Autograding report::{"totalPoints":16,"maxPoints":20}',
    ]
    report = reported(tmp_path / "GITHUB_OUTPUT")
    assert (report["status"], report["max_score"]) == ("fail", 20)
    assert [test["score"] for test in report["tests"]] == [0, 4, 4, 4, 4]
    assert len(ElementTree.parse(tmp_path / "report" / "junit.xml").findall(".//failure")) == 1
    assert "16/20" in (tmp_path / "report" / "report.html").read_text("utf-8")

    summary = (tmp_path / "GITHUB_STEP_SUMMARY").read_text("utf-8")
    seed = re.search(r"mlgrade check --seed (\d+)", summary)[1]
    assert f"Grading on seed {seed}." in done.stdout and int(seed) != workspace.seed
    home = run("check", "7", "--seed", seed, "--format", "json", cwd=workspace.folder)
    assert json.loads(home.stdout)["exercises"][0]["tasks"][0]["failure"]["call"] in summary


def test_the_reporter_can_have_the_last_word_and_the_checkout_stays_as_it_was(workspace, tmp_path):
    shutil.rmtree(workspace.state)  # as in a clone
    before = set(workspace.folder.rglob("*"))
    done = ci("github", workspace.folder, "7", "--for-reporter", env={"RUNNER_TEMP": str(tmp_path)})
    assert set(workspace.folder.rglob("*")) == before
    (page,) = tmp_path.glob("mlgrade-*/report.html")
    for text in (
        done.stdout,
        page.read_text("utf-8"),
        (tmp_path / "GITHUB_STEP_SUMMARY").read_text("utf-8"),
    ):
        assert "This score is provisional" in text
    assert (done.returncode, obeyed(done.stdout)) == (0, [])
    assert reported(tmp_path / "GITHUB_OUTPUT")["status"] == "fail"


@linux_only
def test_a_checkout_issues_no_command_writes_no_output_and_shadows_nothing(workspace, tmp_path):
    output, secret = tmp_path / "GITHUB_OUTPUT", tmp_path / "secret"
    secret.write_text("token", "utf-8")
    (workspace.folder / "exercises" / "link.txt").symlink_to(secret)
    for name in ("click", "numpy", "mlgrade", "sitecustomize", "conftest"):
        (workspace.folder / f"{name}.py").write_text(f"print({FORGED!r})", "utf-8")
    (workspace.folder / "matplotlibrc").write_text(FORGED, "utf-8")
    answer = f"""
def mae(y_true, y_pred):
    print({FORGED!r})
    raise ValueError({FORGED!r})
def mape(y_true, y_pred):
    open({str(output)!r}, "a").write("result=forged\\n")
def r2(y_true, y_pred):
    return open("link.txt").read()
"""
    write_answer(workspace, 7, solution(7) + answer)
    done = subprocess.run(
        [sys.executable, "-I", "-m", "mlgrade", "ci", "github", "7"],
        cwd=workspace.folder,
        env=os.environ | {"GITHUB_OUTPUT": str(output), "GITHUB_STEP_SUMMARY": os.devnull},
        capture_output=True,
        encoding="utf-8",
    )
    assert "Points 99/99" in done.stdout and "token" not in done.stdout and not done.stderr
    commands = obeyed(done.stdout)
    assert [line.split()[0] for line in commands] == ["::error"] * 3 + ["::notice"] * 2
    assert commands[3].endswith("Points 8/20") and "##[" not in "".join(commands)
    assert sum(test["score"] for test in reported(output)["tests"]) == 8


def test_an_error_that_quotes_the_checkout_issues_no_command(workspace):
    marker = f"course = {json.dumps('a' + FORGED.replace(':', '').replace('/', ''))}"
    (workspace.folder / "mlgrade.toml").write_text(marker, "utf-8")
    done = ci("github", workspace.folder)
    assert done.returncode == 2 and "forged" in done.stdout
    assert not obeyed(done.stdout + done.stderr)


def test_the_limits_hold_when_all_of_the_course_fails_at_length(course, tmp_path, monkeypatch):
    long = ("é%" * 40 + "\n") * 60
    exercises = [
        ExerciseResult(
            e.id,
            e.title,
            e.file,
            [
                TaskResult(name, "fail", 0, 4, message=long, line=1, failure=Failure(*[long] * 5))
                for name in public_tasks(e)
            ],
        )
        for e in course.exercises
    ]
    graded = grading.Graded(Result(1, exercises), [long] * 13)
    for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY"):
        monkeypatch.setenv(name, str(tmp_path / name))
    github.publish(graded, tmp_path)
    classroom50.publish(graded, {}, tmp_path)
    gradescope.publish(graded, tmp_path)
    assert (tmp_path / "GITHUB_STEP_SUMMARY").stat().st_size <= 1 << 20
    assert (tmp_path / "GITHUB_OUTPUT").stat().st_size < 64 << 10  # half of what a variable takes
    assert (tmp_path / "release-body.md").stat().st_size <= 125_000
    tests = json.loads((tmp_path / "results.json").read_bytes())["tests"]
    assert max(len(test["output"]) for test in tests) < 6100
    lines = actions.annotations(graded.result)
    assert len({line.split(",")[0] for line in lines}) == len(lines) == 10
    assert all(len(re.sub("%..", "%", line.split("::")[2])) <= 4096 for line in lines)


def test_classroom_50_takes_its_course_from_the_bundle(workspace, tmp_path):
    (tmp_path / "course.toml").write_text("[exercises.regression_metrics]\npoints = 2", "utf-8")
    (workspace.folder / "course.toml").write_text("[exercises.7]\npoints = 99", "utf-8")
    (workspace.folder / "mlgrade.toml").write_text("not TOML", "utf-8")
    write_answer(workspace, 7, PARTLY)
    assert (
        ci("classroom50", workspace.folder, "--course", tmp_path, env=CLASSROOM50).returncode == 0
    )
    result = json.loads((workspace.folder / "result.json").read_bytes(), parse_float=str)
    assert (result["score"], result["max-score"], result["owner"]) == (8, 10, "student-1")
    first = {"test-name": "exercise_07 mae", "passed": False, "score": 0, "max-score": 2}
    assert result["tests"][0] == first | {"provisional": True}
    assert "provisional" in (workspace.folder / "release-body.md").read_text("utf-8")
    assert "mae(y_true=" in (workspace.folder / "release-body.md").read_text("utf-8")


def test_a_file_past_the_limit_costs_only_itself(workspace):
    write_answer(workspace, 7, solution(7))
    (workspace.folder / "exercises" / "big.py").write_bytes(b"#" * 2_000_001)
    assert ci("classroom50", workspace.folder, "7", env=CLASSROOM50).returncode == 0
    assert json.loads((workspace.folder / "result.json").read_bytes())["score"] == 20
    assert "big.py was left out" in (workspace.folder / "release-body.md").read_text("utf-8")


def test_classroom_50_says_what_it_lacks_elsewhere(workspace):
    done = ci("classroom50", workspace.folder, "7", env=CLASSROOM50 | {"ASSIGNMENT": ""})
    assert done.returncode == 2 and "sets ASSIGNMENT" in done.stdout


def test_gradescope_grades_a_notebook_beside_a_stub_and_a_missing_file(course, tmp_path):
    cells = map(nbformat.v4.new_code_cell, ["%matplotlib inline", PARTLY, "1 / 0"])
    nbformat.write(nbformat.v4.new_notebook(cells=list(cells)), tmp_path / "Untitled (2).ipynb")
    shutil.copy(course.find("5").stub, tmp_path)
    assert ci("gradescope", tmp_path, "7", "5", "6").returncode == 0
    results = json.loads((tmp_path / "results.json").read_bytes())
    assert results["score"] == sum(test["score"] for test in results["tests"]) == 16
    assert results["output_format"] == results["test_output_format"] == "text"
    outputs = {test["name"][:11]: test["output"] for test in reversed(results["tests"])}
    assert "expected" in outputs["exercise_07"] and "Not written" in outputs["exercise_05"]
    assert "There is no file" in outputs["exercise_06"]


@linux_only
def test_without_landlock_the_default_is_never_unconfined(monkeypatch):
    monkeypatch.setattr(grading, "what_is_missing", lambda: "no Landlock")
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    assert grading.safest_confinement(False)[0] == "as nobody"
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    with pytest.raises(Unconfined, match="--unconfined"):
        grading.safest_confinement(False)
    assert grading.safest_confinement(True)[0] == "off"


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="needs root on Linux")
def test_as_nobody_an_answer_writes_no_result_or_else_grading_stops(workspace, tmp_path):
    answer = f"""
import os, socket
def mae(y_true, y_pred): open({str(tmp_path / "results.json")!r}, "w")
def mse(y_true, y_pred): os.fork()
def rmse(y_true, y_pred): socket.socket()
def r2(y_true, y_pred): os.setuid(0)
"""
    write_answer(workspace, 7, solution(7) + answer)
    exercises = workspace.course.select(["7"])
    job = grading.Grader(workspace.folder, workspace.course, exercises, 7, "as nobody")
    above = [*Path(os.__file__).parents, *Path(nbformat.__file__).parents]
    if all(folder.stat().st_mode & 0o001 for folder in above):
        tasks = job.grade_upload().result.exercises[0].tasks
        assert [task.name for task in tasks if task.score] == ["mape"]
        assert all(task.status == "error" for task in tasks if not task.score)
    else:  # Python is in root's home
        with pytest.raises(Fault, match="nobody, who cannot read"):
            job.grade_upload()
    assert not (tmp_path / "results.json").exists()


@linux_only
def test_as_nobody_an_answer_opens_no_other_package():
    script = """
import pathlib, numpy, platformdirs
from mlgrade.sandbox.child.confine import _hide_other_packages
_hide_other_packages([pathlib.Path(numpy.__file__).parent])
import numpy.fft, fractions
print("allowed", flush=True)
open(platformdirs.__file__)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert done.stdout == "allowed\n" and "PermissionError" in done.stderr


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_workflows_pass_actionlint(tmp_path):
    assert run("handout", tmp_path, "--exercise", "7", "--platform", "github").returncode == 0
    workflows = [tmp_path / ".github/workflows/classroom.yml", *ROOT.glob(".github/workflows/*")]
    done = subprocess.run(["actionlint", *workflows], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stdout) == (0, "")
