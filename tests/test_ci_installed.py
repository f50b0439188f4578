"""Runs the generated files' own commands, in clean clones and new environments.

These tests download libraries, so they run only with MLGRADE_TEST_INSTALLS=1. docs/handouts.md
lists the variables that add other projects' own programs to them.
"""

import errno
import itertools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
import zipfile
from pathlib import Path

import jsonschema
import pytest

from support import ROOT, linux_only, run, solution
from test_ci import CLASSROOM50, FILE, FORGED, PARTLY, obeyed

pytestmark = [
    linux_only,
    pytest.mark.skipif(not os.environ.get("MLGRADE_TEST_INSTALLS"), reason="it installs"),
]

COURSE = ROOT / "examples" / "course"
FULL = 50
BROKEN = f"print({FORGED!r})\nwhile True\n"
# Each kind of work: the answer to exercise 7, whether the others are solved, and the score.
WORK = {
    "right": (solution(7), True, FULL),
    "partly": (PARTLY, True, 46),
    "broken": (BROKEN, False, 0),
}
SYSTEMS = ["x86_64-manylinux_2_28", "aarch64-manylinux_2_28", "x86_64-pc-windows-msvc"]
SYSTEMS += ["aarch64-apple-darwin", "x86_64-apple-darwin"]


@pytest.fixture
def top():
    """A folder that, unlike pytest's own, other users can enter."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


def sh(script, cwd, check=True, preexec_fn=None, **env):
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in env.items()},
        capture_output=True,
        encoding="utf-8",
        preexec_fn=preexec_fn,
    )
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


def handout(top, platform):
    done = run("handout", top / "template", "--course", COURSE, "--platform", platform)
    assert done.returncode == 0, done.stderr
    commit = "git -c user.name=test -c user.email=test@example.invalid commit -qm Start"
    sh(f"git init -q; git add .; {commit}", top / "template")
    return top / "template"


def clone(top, kind):
    """Return a clone with this kind of work, and with files that would shadow the grader's."""
    sh(f"git clone -q template {kind}", top)
    answer, others, _ = WORK[kind]
    (top / kind / FILE).write_text(answer, "utf-8")
    for path in COURSE.glob("solutions/*.py") if others else ():
        shutil.copy(path, top / kind / "exercises")
    for name in ("venv", "pip", "mlgrade", "numpy", "click", "sitecustomize"):
        (top / kind / f"{name}.py").write_text("raise SystemExit('shadowed')", "utf-8")
    return top / kind


def step(workflow, name):
    """Return the script of a workflow's step."""
    pattern = rf"- name: {name}\n(?:.*\n)*? +run: \|\n((?: {{10}}.*\n)+)"
    return textwrap.dedent(re.search(pattern, workflow.read_text("utf-8"))[1])


def path_with(python, top):
    """Return a PATH on which this is `python` and `python3`."""
    (top / "bin").mkdir()
    for name in ("python", "python3"):
        (top / "bin" / name).write_text(f'#!/bin/sh\nexec "{python}" "$@"\n', "utf-8")
        (top / "bin" / name).chmod(0o755)
    return f"{top / 'bin'}:/usr/bin:/bin:/usr/sbin:/sbin"


def test_github(top):
    workflow = handout(top, "github") / ".github/workflows/classroom.yml"
    runner = {"RUNNER_TEMP": top, "PATH": path_with(sys.executable, top)}
    for kind, (_, _, score) in WORK.items():
        work, output = clone(top, kind), top / f"{kind}.output"
        if not (top / "grader").exists():  # as the cache does
            sh(step(workflow, "Install the grader"), work, **runner)
        files = {"GITHUB_OUTPUT": output, "GITHUB_STEP_SUMMARY": top / "summary"}
        done = sh(step(workflow, "Check the answers"), work, check=False, **runner, **files)
        notices = [line for line in obeyed(done.stdout) if not line.startswith("::error file=")]
        assert len(notices) == 2 and notices[0].endswith(f"::Points {score}/{FULL}"), done.stdout
        assert done.returncode == (score < FULL)
        assert {path.name for path in (top / "report").iterdir()} == {"junit.xml", "report.html"}
        if reporter := os.environ.get("MLGRADE_TEST_REPORTER"):
            result = output.read_text("utf-8").strip().removeprefix("result=")
            inputs = {"INPUT_RUNNERS": "mlgrade", "MLGRADE_RESULTS": result}
            theirs = sh(f'node "{reporter}"', top, check=False, **inputs)
            assert obeyed(theirs.stdout)[:2] == notices and "undefined" not in theirs.stdout
            assert theirs.returncode == done.returncode

    # The final word, by the workflow for instructors and with the grader that was just installed.
    sh("mkdir class; mv right partly broken class; python3 -m zipfile -c class.zip class", top)
    inputs = {"SUBMISSIONS": "class.zip", "EXERCISES": "7, 41", "COURSE": COURSE}
    runner["PATH"] = f"{top}/grader/bin:{runner['PATH']}"
    sh(step(ROOT / ".github/workflows/grade.yml", "Grade"), top, **runner, **inputs)
    scores = sh("cat grades/scores.csv", top).stdout
    for kind, score in {"right": 38, "partly": 34, "broken": 0}.items():
        assert re.search(rf"(?m)^{kind},(.*,)?{score},(.*,)?38\b", scores), scores


def test_classroom50(top):
    bundle = shutil.move(handout(top, "classroom50") / "classroom50-autograder", top)
    python = os.environ.get("MLGRADE_TEST_PYTHON", sys.executable)
    start = f'"{python}" "{bundle}/autograder.py"'
    sh(f"chmod -R a-w {bundle}", top)
    if os.geteuid() == 0:  # or root would write there all the same
        start = f"setpriv --bounding-set=-dac_override {start}"
    for kind, (_, _, score) in WORK.items():
        work = clone(top, kind)
        sh("rm -r .grader requirements.txt", work)
        done = sh(start, work, **CLASSROOM50)
        assert all(line.startswith("::error file=") for line in obeyed(done.stdout))
        result = json.loads((work / "result.json").read_bytes())
        assert (result["score"], result["max-score"]) == (score, FULL)
        assert f"{score}/{FULL}" in (work / "release-body.md").read_text("utf-8")
        if schema := os.environ.get("MLGRADE_TEST_SCHEMA"):
            jsonschema.validate(result, json.loads(Path(schema).read_bytes()))


def without_landlock():
    """Make the kernel answer this process as one that has no Landlock would."""
    import pyseccomp

    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
    rules.load()


def test_gradescope(top):
    home = top / "autograder"
    with zipfile.ZipFile(f"{handout(top, 'gradescope')}-gradescope-autograder.zip") as archive:
        archive.extractall(home / "source")
    system = os.environ.get("MLGRADE_TEST_SYSTEM_PYTHON", sys.executable)
    image = {"AUTOGRADER": home, "MLGRADE_HOME": top / "opt", "PATH": path_with(system, top)}
    sh("bash source/setup.sh; install source/run_autograder .; mkdir results", home, **image)

    def submit(work, preexec_fn=None):
        shutil.rmtree(home / "submission", ignore_errors=True)
        shutil.copytree(work / "exercises", home / "submission")
        log = sh("./run_autograder", home, preexec_fn=preexec_fn, **image).stdout
        return log, json.loads((home / "results" / "results.json").read_bytes())

    for kind, (_, _, score) in WORK.items():
        assert submit(clone(top, kind))[1]["score"] == score + 2 * (score > 0)  # private
    if os.geteuid() == 0:
        (checks,) = (top / "opt").glob("venv/lib/*/site-packages/mlgrade/checks")
        with (top / "right" / FILE).open("a", encoding="utf-8") as answer:
            answer.write(
                f"import os\ndef mae(y_true, y_pred): open('{home}/results/forged', 'w')\n"
                f"def mape(y_true, y_pred): os.listdir('{checks}')\n"
                "def rmse(y_true, y_pred): os.fork()\n"
            )
        log, results = submit(top / "right", without_landlock)
        assert "as the user nobody" in log and results["score"] == FULL + 2 - 12
        assert all("PermissionError" in t["output"] for t in results["tests"] if not t["score"])


@pytest.mark.skipif(not shutil.which("uv"), reason="needs uv")
def test_the_pins_have_wheels_on_each_python_and_system(top):
    template = handout(top, "github")
    for minor, system in itertools.product(range(11, 15), SYSTEMS):
        target = f"--python-version 3.{minor} --python-platform {system}"
        command = f"uv pip compile -q --only-binary :all: {target} requirements.txt"
        assert "scikit-learn==" in sh(command, template, MACOSX_DEPLOYMENT_TARGET=14).stdout
