"""`init`, `check` and a bare pytest, run as a student runs them."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from mlgrade.errors import Problem
from mlgrade.source.workspace import Workspace
from support import run, solution, write_answer

FRACTION = solution(7).replace("100 * ", "")


def check(workspace, *arguments, **options):
    done = run("check", *arguments, "--format", "json", cwd=workspace.folder, **options)
    return json.loads(done.stdout), done


def test_init_never_overwrites(tmp_path):
    assert run("init", tmp_path).returncode == 0
    first, second = sorted((tmp_path / "exercises").iterdir())[:2]
    first.write_text("my work")
    second.unlink()
    (tmp_path / "mlgrade.toml").write_text("seed = 5")
    assert run("init", tmp_path).returncode == 0
    assert (first.read_text(), second.exists()) == ("my work", True)
    assert Workspace.open(tmp_path).seed == 5


def test_a_new_workspace_is_all_todo(workspace):
    result, done = check(workspace)
    assert (done.returncode, result["score"], len(result["exercises"])) == (1, 0, 45)
    assert {task["status"] for e in result["exercises"] for task in e["tasks"]} == {"todo"}


def test_right_and_wrong(workspace):
    write_answer(workspace, 7, solution(7))
    result, done = check(workspace, "exercise_07")
    assert (done.returncode, result["seed"], result["score"], result["max_score"]) == (0, 0, 20, 20)
    write_answer(workspace, 7, FRACTION)
    result, done = check(workspace, "exercise_07")
    mape = result["exercises"][0]["tasks"][-1]
    assert (done.returncode, result["score"]) == (1, 16)
    assert (mape["name"], mape["status"], mape["mistake"]) == (
        "mape",
        "fail",
        "fraction_not_percent",
    )
    assert "16/20" in run("list", cwd=workspace.folder / "exercises").stdout


@pytest.mark.parametrize(
    "spelling",
    [
        "exercise_07",
        "7",
        "07",
        "Regression_Metrics",
        r"exercises\exercise_07_regression_metrics.py",
    ],
)
def test_spellings_of_an_exercise(course, spelling):
    assert course.find(spelling).id == "exercise_07"


def test_an_unknown_exercise_names_the_near_match(course):
    with pytest.raises(Problem, match="Did you mean kmeans"):
        course.find("kmean")


def test_a_wrong_call_exits_with_2(workspace, tmp_path):
    assert run("check", "99", cwd=workspace.folder).returncode == 2
    done = run("check", cwd=tmp_path)
    assert (done.returncode, "mlgrade init" in done.stderr) == (2, True)


def test_a_repeated_check_imports_no_heavy_library(workspace):
    write_answer(workspace, 7, solution(7))
    check(workspace, "7")
    for source in (solution(7), FRACTION):
        write_answer(workspace, 7, source)
        _, done = check(workspace, "7", env={"PYTHONPROFILEIMPORTTIME": "1"})
        assert " numpy" in done.stderr
        assert not any(f" {name}" in done.stderr for name in ("sklearn", "scipy", "pandas"))


def test_the_state_of_the_cache_changes_no_verdict(workspace, tmp_path):
    write_answer(workspace, 7, FRACTION)
    cache = tmp_path / "cache"

    def verdict(folder=cache):
        return check(workspace, "7", env={"MLGRADE_CACHE": str(folder)})[0]

    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(verdict, [cache, cache])
    assert first == second
    assert first["score"] == 16
    (entry,) = cache.glob("*/*")
    entry.write_bytes(entry.read_bytes()[:-200] + bytes(200))
    assert verdict() == first
    assert verdict(entry / "cannot be made") == first


def test_nothing_in_a_workspace_reaches_the_judge(workspace):
    write_answer(workspace, 7, FRACTION)
    for name in ("numpy", "click", "conftest", "sitecustomize", "exercises/numpy"):
        (workspace.folder / f"{name}.py").write_text("raise SystemExit('reached')")
    assert check(workspace, "7")[0]["score"] == 16


def test_a_file_as_windows_saves_it(workspace):
    path = workspace.path(workspace.course.find("7"))
    path.write_bytes(("\ufeff# é\n" + solution(7)).replace("\n", "\r\n").encode())
    assert check(workspace, path)[0]["score"] == 20


def test_bare_pytest_gives_the_same_verdicts(workspace):
    write_answer(workspace, 7, FRACTION + "\nimport sys\nassert '_pytest' not in sys.modules\n")
    workspace.path(workspace.course.find("5")).unlink()
    tasks = [task for e in check(workspace)[0]["exercises"] for task in e["tasks"]]
    whole = run("-q", "--tb=no", module="pytest", cwd=workspace.folder)
    unwritten = sum(task["status"] == "todo" for task in tasks)
    assert f"{len(tasks) - 4 - unwritten} failed, 4 passed, {unwritten} skipped" in whole.stdout
    file = workspace.course.find("7").file
    one = run("-q", f"{file}::mape", f"{file}::mae", module="pytest", cwd=workspace.folder)
    assert "1 failed, 1 passed" in one.stdout
    assert "reports MAPE in" in one.stdout
