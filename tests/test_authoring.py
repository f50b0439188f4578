"""An instructor's own course: its file, its kinds of task, and the errors that its author gets."""

import ast
import json
import re
import shutil
from dataclasses import replace

import pytest

import mlgrade
from mlgrade.authoring.new import add_exercise, copy_exercise
from mlgrade.authoring.verify import verify
from mlgrade.cases.keys import final_key, practice_key
from mlgrade.cases.packs import POOL
from mlgrade.course.loading import can_unseal, load_tasks
from mlgrade.course.manifest import load_course
from mlgrade.errors import Fault, Problem
from mlgrade.grading.judge import grade
from mlgrade.source.submission import Submission
from support import ROOT, run

EXAMPLE = ROOT / "examples" / "course"


@pytest.fixture
def new(tmp_path):
    return add_exercise(tmp_path / "course", "growth")


@pytest.fixture
def students_copy(tmp_path):
    """The example course without what only its instructor has."""
    shutil.copytree(
        EXAMPLE, tmp_path / "copy", ignore=shutil.ignore_patterns("solutions", "private")
    )
    return load_course(tmp_path / "copy")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def statuses(key, workers, source):
    result = grade(key, Submission({key.exercise.file: source.encode()}), workers)
    return {task.name: task.status for task in result.tasks}


def reference(number):
    return load_course(EXAMPLE).find(number).solution.read_text("utf-8")


def test_a_new_exercise_verifies_and_can_be_checked(tmp_path):
    assert run("new", "Growth rates", "--course", "course", cwd=tmp_path).returncode == 0
    assert run("new", "second", "--course", "course", cwd=tmp_path).returncode == 0
    assert run("new", "second", "--course", "course", cwd=tmp_path).returncode == 2
    assert run("verify", "--course", "course", "--jobs", 1, cwd=tmp_path).returncode == 0
    run("init", "work", "--course", "course", cwd=tmp_path)
    name = "exercise_101_growth_rates.py"
    shutil.copy(tmp_path / "course" / "solutions" / name, tmp_path / "work" / "exercises")
    result = json.loads(run("check", "--format", "json", cwd=tmp_path / "work").stdout)
    assert [(e["id"], e["score"]) for e in result["exercises"]] == [
        ("exercise_101", 4),
        ("exercise_102", 0),
    ]


@pytest.mark.parametrize("number", ["41", "42", "43"])
def test_the_example_course_verifies(workers, number):
    assert verify(load_course(EXAMPLE).find(number), workers, range(1)).findings == []


def test_the_guides_code_is_the_example_courses():
    files = [p.read_text("utf-8") for p in EXAMPLE.rglob("*") if p.suffix in (".py", ".toml")]
    guide = (ROOT / "docs" / "authoring.md").read_text("utf-8")
    blocks = re.findall(r"```(?:python|toml)\n(.*?)```", guide, re.S)
    assert len(blocks) >= 8
    for block in blocks:
        assert any(block in text for text in files), block
    assert all(f"`{name}`" in guide for name in mlgrade.__all__)


def test_the_built_in_checks_use_only_public_names(course):
    for path in course.exercises[0].checks.parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("mlgrade"):
                assert node.module == "mlgrade", path.name
                assert {alias.name for alias in node.names} <= set(mlgrade.__all__), path.name


def test_the_course_file_sets_order_points_limits_and_imports():
    course = load_course(EXAMPLE)
    assert [e.id[-2:] for e in course.exercises] == ["07", "41", "42", "43"]
    assert {e.seconds for e in course.exercises} == {5}
    assert course.find("42").allow == ("numpy",)
    assert [task.points for task in practice_key(course.find("7"), 0).tasks] == [4, 4, 4, 8, 4]


def test_private_checks_run_only_for_the_final_grade(workers):
    exercise = load_course(EXAMPLE).find("41")
    fragile = reference("41").replace(
        "np.abs(y_true - y_pred)))", "np.abs(y_true - y_pred))) + (y_true.max() > 1e9)"
    )
    practice = practice_key(exercise, 1)
    assert practice.withheld == [2]
    assert set(statuses(practice, workers, fragile).values()) == {"pass"}
    assert statuses(final_key(exercise, 1), workers, fragile)["median_error (private)"] == "fail"


def test_a_sealed_oracle_works_without_its_source(students_copy, workers):
    exercise = students_copy.find("41")
    key = practice_key(exercise, 10**30, cached=False)
    assert statuses(key, workers, reference("41"))["trimmed_error"] == "pass"
    assert statuses(key, workers, reference("41").replace("[:-1]", ""))["trimmed_error"] == "fail"
    live = final_key(load_course(EXAMPLE).find("41"), 10**30).cases["trimmed_error"]
    pool = [practice_key(exercise, n, cached=False).cases["trimmed_error"] for n in range(POOL)]
    assert key.cases["trimmed_error"] in pool
    assert live not in pool


def test_a_stale_pack_is_the_graders_fault(students_copy):
    exercise = students_copy.find("41")
    edit(exercise.checks, "normal(5, 3", "normal(6, 3")
    with pytest.raises(Fault, match="mlgrade seal"):
        practice_key(exercise, 1)


def test_a_class_is_called_on_one_object(workers):
    key = practice_key(load_course(EXAMPLE).find("42"), 1)
    source = reference("42").replace("argmin", "argmax")
    (task,) = grade(key, Submission({key.exercise.file: source.encode()}), workers).tasks
    assert re.fullmatch(
        r"model = NearestCentroid\(\)\nmodel.fit\(.*\)\nmodel.predict\(.*\)", task.failure.call
    )
    assert statuses(key, workers, reference("42")) == {"NearestCentroid": "pass"}


def test_hidden_labels_never_reach_the_worker():
    (case, *_) = practice_key(load_course(EXAMPLE).find("43"), 1).cases["classify"]
    assert (b"y_new" in case.given, b"y_new" in case.hidden) == (False, True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[exercises.exercise_07]\npoints = 2.5", r"toml:2: Write points like"),
        ("secnds = 3\n[exercises.exercise_07]", r"toml:1: .* Did you mean seconds"),
        ("[exercises.exercise_07]\n[exercises.kmean]", r"toml:2: .* Did you mean"),
        ("[exercises.exercise_07]\n[exercises.regression_metrics]", r"toml:2: Two exercises"),
        ("[exercises.exercise_07]\nallow = 'numpy'", r"toml:2: Write allow like"),
        ("[exercises.exercise_07]\nallow = ['scikit-learn']", r"toml:2: .*import statements"),
        ("title = 'x'\nexercises = [7]", r"toml:2: List each exercise"),
        ("[exercises.exercise_07]\n[exercise.exercise_08]", r"toml:2: .* Did you mean exercises"),
        ("[exercises.exercise_07]\ntitle = 'x'", r"toml:2: Put the course's title at the top"),
        ("title = x", r"toml:1: .*quotes"),
    ],
)
def test_errors_in_the_course_file(tmp_path, text, words):
    (tmp_path / "course.toml").write_text(text)
    with pytest.raises(Problem, match=words):
        load_course(tmp_path)


@pytest.mark.parametrize(
    ("old", "new_text", "words"),
    [
        ("rng.uniform(", "rng.uniformly(", r"growth.py:12: rates raised AttributeError"),
        ('{"values": rng.uniform', '{"value": rng.uniform', r"growth.py:11: rates: Return values"),
        ("stats.gmean(values)", "stats.gmean(valus)", r"growth.py:23: .*NameError"),
        ("return stats.gmean", "stats.gmean", r"growth.py:21: .*returned None"),
        ("stats.gmean(values)", "object()", r"growth.py:21: .*type object"),
        ('mean(values: Array) -> float:\n    "', 'mean(value):\n    "', r"Did you mean values"),
        ('    """gains and losses cancel"""\n', "", r"growth.py:15: balanced: Add a docstring"),
        ("def rates(", "def rates((", r"growth.py:11: "),
        ("rates(rng: Rng, n: int)", "rates(rng)", r"growth.py:11: .*parameters \(rng, n\)"),
        ("rates(rng: Rng, n: int)", "rates(n, rng)", r"growth.py:11: .*parameters \(rng, n\)"),
        ("@task(inputs=", "@task(", r"(?s)growth.py:21: .*Write @task\(inputs="),
        ("@task(", "@task(sizes=5, ", r"growth.py:21: .*as lists"),
        ("@task(", "@task(rtol='1e-3', ", r"growth.py:21: .*as numbers"),
        ("@task(", "from mlgrade import sealed\n@sealed\n@task(", r"py:22: .*directly above"),
        (".mistake\n", ".picture()\n", r"(?s)growth.py:27: .*Leave out the brackets"),
        ("stats = ", "import _shared\nstats = ", r"(?s)growth.py:5: .*from \._shared"),
        ("scipy.stats", "scipy.stat", r"(?s)growth.py:23: .*module's name"),
        ("stats = ", "open('no.csv')\nstats = ", r"(?s)growth.py:5: .*Find data with"),
        (
            "return stats.gmean(values)",
            "from mlgrade import OneOf; return OneOf(1, 2)",
            r"(?s)growth.py:23: .*as one list",
        ),
        (
            "return values.mean()",
            "return 1\ngeometric_mean.mistake(arithmetic_mean.model)",
            r"growth.py:27: .*Rename one",
        ),
    ],
)
def test_errors_in_the_checks(new, old, new_text, words):
    edit(new.checks, old, new_text)
    with pytest.raises(Fault, match=words):
        final_key(new, 0)


@pytest.mark.parametrize(
    ("file", "old", "new_text", "words"),
    [
        ("stub", "raise NotImplementedError", "return 1.0", "should raise NotImplementedError"),
        ("stub", "    4.0", "    5.0", "growth.py:16: the example gives 4.0, not 5.0"),
        ("stub", "    4.0", "    array(4.)", "growth.py:16: the example needs its result in plain"),
        ("stub", "(values:", "(rates:", "growth.py:21: geometric_mean: Give it the stub's param"),
        ("manifest", "growth]", "growth]\nallow = ['numpi']", "toml:12: numpi is allowed, but"),
        (
            "checks",
            "return values.mean()",
            "return 1\n@task(inputs=rates)\ndef geometric_mean(values): return 1",
            "the name geometric_mean is used twice",
        ),
        ("stub", "def geometric_mean", "def gmean", "name of a function or class in the stub"),
        ("stub", "as np", "as np\ndef f(): raise NotImplementedError", "py:11: f has no task"),
        (
            "checks",
            "rng.uniform(",
            "Rng(type(rng.bit_generator)()).uniform(",
            "py:11: rates: One seed",
        ),
        ("checks", "return values.mean()", "values.mean()", "py:27: arithmetic_mean: It returned"),
        ("solution", "np.ndarray", "list", "but the solution has"),
        ("solution", ".mean()", ".sum()", "The solution fails"),
        (
            "checks",
            "stats.gmean(values)",
            "values.astype(float).prod() ** (1 / len(values))",
            "@sealed",
        ),
        ("checks", "rng.uniform(0.5, 2, n)", "rng.uniform(2, 2, n)", "always returning 2.0"),
        ("checks", "return values.mean()", "return stats.gmean(values)", "passes with the mistake"),
    ],
)
def test_verify_finds(new, workers, file, old, new_text, words):
    edit(getattr(new, file), old, new_text)
    edited = load_course(new.folder).find("101")
    assert words in "\n".join(verify(edited, workers, range(1)).findings)


def test_points_for_an_unknown_task_are_placed(new):
    edit(new.manifest, "growth]", "growth]\npoints = { mean = 2 }")
    with pytest.raises(Fault, match=r"course.toml:12: mean is no task .* geometric_mean"):
        load_tasks(load_course(new.folder).find("101"))


def test_an_own_exercise_listed_by_its_slug_is_named_in_full(new):
    edit(new.manifest, "exercise_101_growth", "growth")
    with pytest.raises(Problem, match=r"toml:11: .*\[exercises.exercise_101_growth\]"):
        load_course(new.folder)


def test_private_checks_under_a_wrong_name_are_not_passed_over(new):
    new.private.parent.mkdir()
    shutil.copy(new.checks, new.private.with_stem("exercise_101"))
    with pytest.raises(Problem, match="Did you mean exercise_101_growth"):
        load_course(new.folder)


def test_a_sealed_oracle_must_fit_the_solution(new):
    edit(new.checks, "def geometric_mean(values: Array)", "@sealed\ndef geometric_mean()")
    edit(new.checks, "lazy, task", "lazy, sealed, task")
    with pytest.raises(Fault, match=r"growth.py:21: .*parameters that it has in"):
        final_key(new, 0)


@pytest.mark.parametrize(
    ("old", "new_text", "words"),
    [
        ("Centroid(*, ", "Centroid(", "put any others after a *"),
        ('calls=["fit(X, y)", "predict(X_new)"],', "", "Say what to do with the class"),
    ],
)
def test_verify_finds_slips_with_a_class(tmp_path, workers, old, new_text, words):
    exercise = load_course(shutil.copytree(EXAMPLE, tmp_path / "copy")).find("42")
    edit(exercise.checks, old, new_text)
    (finding,) = verify(exercise, workers, range(1)).findings
    assert finding.startswith(f"{exercise.checks}:") and words in finding


def test_an_own_solution_does_not_replace_built_in_sealed_oracles(tmp_path, course, workers):
    built_in = course.find("22")
    (tmp_path / "course.toml").write_text(f"[exercises.{built_in.name}]", "utf-8")
    (tmp_path / "solutions").mkdir()
    mine = tmp_path / "solutions" / built_in.solution.name
    mine.write_bytes(built_in.solution.read_bytes() + b"# mine\n")
    taken = load_course(tmp_path).find("22")
    assert (taken.solution, taken.sealed) == (mine, built_in.sealed)
    assert verify(taken, workers, range(1)).findings == []
    assert not can_unseal(replace(taken, folder=tmp_path / "installed"))


def test_a_surviving_mutant_is_listed_until_it_is_set_aside(new, workers):
    edit(new.solution, "    return", "    assert len(values) > 0\n    return")
    survivors = verify(new, workers, range(1), mutants=True).mutation.survivors
    assert "assert len(values) > -1" in [mutant.after for mutant in survivors]
    reasons = new.solution.parent / "equivalent" / f"{new.name}.toml"
    reasons.parent.mkdir()
    reasons.write_text("\n".join(f'"{mutant.label}" = "n > 1"' for mutant in survivors))
    report = verify(new, workers, range(1), mutants=True)
    assert (report.sound, report.mutation.equivalent) == (True, len(survivors))


def test_a_judge_that_crashes_is_not_a_students_zero(new, workers):
    judge = "\n@geometric_mean.judge\ndef near(answer, right):\n    assert answer + 1\n"
    new.checks.write_text(new.checks.read_text("utf-8") + judge, "utf-8")
    with pytest.raises(Fault, match="near raised TypeError"):
        statuses(final_key(new, 0), workers, "def geometric_mean(values): pass")


def test_an_allowed_library_that_is_missing_is_not_a_students_zero(new, workers):
    key = final_key(replace(new, allow=("numpy", "no_such_library")), 0)
    with pytest.raises(Fault, match="no_such_library"):
        statuses(key, workers, new.solution.read_text("utf-8"))


def test_files_beside_the_stubs_reach_the_workspace_and_the_worker(new, workers, tmp_path):
    new.stub.with_name("power.txt").write_text("1")
    source = new.solution.read_text("utf-8") + "assert open('power.txt').read() == '1'"
    assert statuses(final_key(new, 0), workers, source) == {"geometric_mean": "pass"}
    run("init", tmp_path / "work", "--course", new.folder)
    assert (tmp_path / "work" / "exercises" / "power.txt").read_text() == "1"


def test_the_digest_covers_other_checks_that_are_imported(new):
    other = add_exercise(new.folder, "other")
    edit(new.checks, "stats = ", f"from .{other.name} import balanced as spare\nstats = ")
    before = new.digest()
    edit(other.checks, "[0.5, 2]", "[0.25, 4]")
    assert new.digest() != before


@pytest.mark.parametrize(
    ("slug", "name"), [(None, "exercise_17_gini"), ("mine", "exercise_101_mine")]
)
def test_a_copy_of_a_built_in_exercise_is_whole_and_the_authors_own(tmp_path, workers, slug, name):
    (tmp_path / "course.toml").write_text("[exercises.gini]\npoints = 2\n", "utf-8")
    exercise = copy_exercise(tmp_path, load_course().find("17"), slug)
    assert (exercise.name, exercise.folder) == (name, tmp_path)
    assert load_course(tmp_path).find("17").points == 2
    assert verify(exercise, workers, range(1)).findings == []
    with pytest.raises(Problem, match=r"exists|already has"):
        copy_exercise(tmp_path, load_course().find("17"), slug)


def test_an_authors_numbers_win_over_the_same_built_in_ones():
    for number in ("41", "42", "43"):
        own, built_in = load_course(EXAMPLE).find(number), load_course().find(number)
        assert own.name != built_in.name
        assert all(p.is_relative_to(EXAMPLE) for p in (own.stub, own.checks, own.sealed, own.demo))


def test_an_authors_exercise_may_have_the_very_name_of_a_built_in_one(tmp_path, workers):
    exercise = add_exercise(tmp_path, load_course().exercises[-1].name)
    assert [task.name for task in load_tasks(exercise)] == ["geometric_mean"]
    assert verify(exercise, workers, range(1)).findings == []
    assert add_exercise(tmp_path, "next").id == "exercise_101"
