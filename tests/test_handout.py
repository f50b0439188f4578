"""A handout works on its own, and holds nothing that students must not have."""

import base64
import csv
import hashlib
import io
import json
import lzma
import re
import shutil
import subprocess
import tomllib
import zipfile
from importlib.metadata import PathDistribution, version

import pytest
from packaging.requirements import Requirement

from mlgrade.cases.keys import pack_is_current
from mlgrade.course.loading import can_unseal
from mlgrade.course.manifest import load_course
from mlgrade.errors import Problem
from mlgrade.publishing import courses, handout, pins
from mlgrade.source.workspace import Workspace
from mlgrade.student.updates import update
from support import ROOT, run, solution

EXAMPLE = ROOT / "examples" / "course"


@pytest.fixture
def own(tmp_path):
    """A copy of the example course."""
    return shutil.copytree(EXAMPLE, tmp_path / "course")


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """A handout of the example course, with a stale pack and points for a private check."""
    folder = tmp_path_factory.mktemp("handout")
    course = shutil.copytree(EXAMPLE, folder / "course")
    table = "[exercises.exercise_41_robust_errors]\n"
    points = 'points = { worst_row = 6, "median_error (private)" = 3 }\n'
    edit(course / "course.toml", table, table + points)
    edit(course / "course.toml", "An example course", 'Ü \\"🙂\\" <b>')
    edit(course / "checks" / "exercise_41_robust_errors.py", "normal(5, 3", "normal(5, 4")
    (course / "exercises" / "helper.py").write_text("TEN = 10\n", "utf-8")
    for stray in ("exercise_41_mine.py", "exercise_41_robust_errors.py.bak"):
        shutil.copy(course / "solutions/exercise_41_robust_errors.py", course / "exercises" / stray)
    policy = 'deadline = "2027-01-31 23:59"\ntimezone = "Europe/Paris"'
    (course / "policy.toml").write_text(policy, "utf-8")
    options = ["--course", course, "--platform", "gradescope", "--title", "Week 3 <b>"]
    done = run("handout", folder / "out", *options)
    assert done.returncode == 0, done.stderr
    assert "Sealed" in done.stdout
    return folder / "out"


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def unpacked(name, content):
    """Yield a file, and every file inside it however deep."""
    yield name, content
    if name.endswith((".zip", ".whl")):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for inner in archive.namelist():
                yield from unpacked(f"{name}/{inner}", archive.read(inner))
    elif name.endswith(".pack"):
        yield f"{name}/cases", lzma.decompress(content[content.index(b"\xfd7zXZ") :])


def everything(folder):
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return dict(
        pair for p in paths for pair in unpacked(p.relative_to(folder).as_posix(), p.read_bytes())
    )


def write(folder, course, *names, platform=None):
    course = load_course(course)
    handout.Handout(folder, course, course.select(names), platform).write()


def test_it_holds_no_solution_private_check_or_seed(made):
    files = everything(made)
    assert any(re.search(r"\.whl/.*\.pack/cases$", name) for name in files)
    parts = {part for name in files for part in name.split("/")}
    assert not parts & {"solutions", "private", "sealed", "tests", "examples"}
    # A stub or a check may share a few lines with a solution, but not most of it.
    code = {name: set(runs(text)) for name, text in files.items() if not name.endswith("cases")}
    secrets = [*(ROOT / "solutions").rglob("*.py"), *EXAMPLE.glob("solutions/*.py")]
    for path in [*secrets, *EXAMPLE.glob("private/*.py")]:
        secret = set(runs(path.read_bytes()))
        for name, held in code.items():
            assert len(secret & held) <= len(secret) / 2, f"{name} holds {path}"
    assert not any(b"with_outlier" in content for content in files.values())
    assert tomllib.loads(files["mlgrade.toml"].decode()).keys() == {"format", "course"}


def runs(source):
    """Yield each pair of adjacent lines of code: no docstring, comment, import or signature."""
    source = re.sub(rb'(?s)""".*?"""|def \w+\(.*?:\r?\n', b"", source)
    lines = [line.strip() for line in source.splitlines() if line.startswith(b"    ")]
    return zip(lines, lines[1:], strict=False)  # noqa: RUF007


def test_it_names_no_path_of_the_instructor_and_no_index(made):
    for name, content in everything(made).items():
        assert bytes(made.parent) not in content and bytes(ROOT) + b"/g" not in content, name
        if name.endswith((".txt", ".sh", ".json", ".toml")):
            assert b"://" not in content and not re.search(rb"(?m)^mlgrade(==|$)", content), name


def test_it_keeps_the_settings_and_tells_of_private_checks(made):
    course = Workspace.open(made).course
    assert course.title == 'Ü "🙂" <b>'
    assert (
        json.loads((made / ".devcontainer/devcontainer.json").read_bytes())["name"] == "Week 3 <b>"
    )
    for ours, theirs in zip(course.exercises, load_course(EXAMPLE).exercises, strict=True):
        assert (ours.name, ours.allow, ours.seconds) == (theirs.name, theirs.allow, theirs.seconds)
    assert [e.points for e in course.exercises] == [{"r2": 8}, {"worst_row": 6}, {}, 10]
    assert course.find("41").withheld == (3,)
    assert pack_is_current(course.find("41"))
    assert (made / "exercises" / "helper.py").exists()


def test_its_wheel_checks_work_and_makes_the_same_wheel_again(made, tmp_path):
    (wheel,) = made.glob(".grader/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    work = shutil.copytree(made, tmp_path / "work")
    shutil.copy(EXAMPLE / "solutions" / "exercise_41_robust_errors.py", work / "exercises")
    elsewhere = {"PYTHONPATH": str(tmp_path / "site"), "MLGRADE_CACHE": str(tmp_path / "home")}
    installed = {"env": elsewhere, "cwd": work}
    done = run("check", "41", **installed)
    assert done.returncode == 0 and "worth 3 more points" in done.stdout
    assert run("handout", tmp_path / "again", "--exercise", "39", **installed).returncode == 0
    ours, theirs = (
        {name: text for name, text in unpacked(".whl", w.read_bytes()) if "/mlgrade/" in name}
        for w in (wheel, *tmp_path.glob("again/.grader/*.whl"))
    )
    assert [name for name in ours if ours[name] != theirs[name]] == [".whl/mlgrade/trusted.txt"]
    assert [path.name[:11] for path in (tmp_path / "again/exercises").iterdir()] == ["exercise_39"]


def test_the_wheel_is_well_formed_and_lacks_nothing(made):
    with zipfile.ZipFile(next(made.glob(".grader/*.whl"))) as wheel:
        names = wheel.namelist()
        *rows, last = csv.reader(wheel.read(names[-1]).decode().splitlines())
        assert [row[0] for row in (*rows, last)] == names
        for name, digest, size in rows:
            content = wheel.read(name)
            expected = base64.urlsafe_b64decode(digest.removeprefix("sha256=") + "=")
            assert (hashlib.sha256(content).digest(), len(content)) == (expected, int(size))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    included = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    for source, target in {"grader/mlgrade": "mlgrade", **included}.items():
        for path in (ROOT / source, *(ROOT / source).rglob("*")):
            if path.is_file() and path.suffix != ".pyc":
                assert target + path.as_posix().removeprefix((ROOT / source).as_posix()) in names


def test_the_gradescope_scripts_are_executable_and_at_the_top(made):
    with zipfile.ZipFile(made.with_name("out-gradescope-autograder.zip")) as archive:
        for name in ("setup.sh", "run_autograder"):
            assert archive.getinfo(name).external_attr >> 16 & 0o111 == 0o111
            assert b"\r" not in archive.read(name)


def test_the_libraries_are_pinned_as_installed(made):
    lines = (made / ".grader" / "constraints.txt").read_text("utf-8").splitlines()[1:]
    here = {r.name: str(r.specifier) for r in map(Requirement, lines) if r.marker.evaluate()}
    for name in ("numpy", "scipy", "pandas", "scikit-learn", "joblib"):
        assert here[name] == f"=={version(name)}"
    assert "hypothesis" not in here


@pytest.mark.parametrize(
    ("release", "requires", "newest", "tag", "ours", "minors"),
    [
        ("2.5", ">=3.12", 14, "cp314-cp314-win_amd64", 14, [12, 13, 14]),
        ("2.1", ">=3.10", 13, "cp311-cp311-win_amd64", 11, [11, 12, 13]),
        ("2.1", ">=3.10", 0, "cp312-cp312-win_amd64", 12, [11, 12]),
        ("2.1", ">=3.10", 12, "cp39-abi3-win_amd64", 11, [11, 12, 13, 14]),
        ("2.1", ">=3.10,<3.14", 12, "py3-none-any", 11, [11, 12, 13]),
        ("2.6.dev0", ">=3.10", 14, "py3-none-any", 11, []),
    ],
)
def test_a_pin_holds_only_where_it_installs(
    tmp_path, monkeypatch, release, requires, newest, tag, ours, minors
):
    monkeypatch.setattr(pins, "OUR_MINOR", ours)
    (tmp_path / "WHEEL").write_text(f"Tag: {tag}\n", "utf-8")
    (tmp_path / "METADATA").write_text(
        f"Name: a\nVersion: {release}+local\nRequires-Python: {requires}\n"
        f"Classifier: Programming Language :: Python :: 3.{newest}\n",
        "utf-8",
    )
    assert pins.pin_of("a", PathDistribution(tmp_path)) == ("a", release, minors, ())


def test_a_pin_spares_the_releases_of_python_that_it_does_not_install_on(tmp_path):
    (tmp_path / "WHEEL").write_text("Tag: py3-none-any\n", "utf-8")
    (tmp_path / "METADATA").write_text("Version: 2\nRequires-Python: >=3.11.5,!=3.14.1\n", "utf-8")
    marker = Requirement(str(pins.pin_of("a", PathDistribution(tmp_path)))).marker
    holds = {"3.11.2": False, "3.11.5": True, "3.12.0": True, "3.14.1": False, "3.14.2": True}
    for python, expected in holds.items():
        machine = {"python_version": python[:4], "python_full_version": python}
        assert marker.evaluate(machine) == expected


def test_it_overwrites_nothing(tmp_path):
    (tmp_path / "README.md").write_text("mine", "utf-8")
    done = run("handout", tmp_path, "--exercise", "7")
    assert done.returncode == 2 and "already holds README.md" in done.stderr
    assert everything(tmp_path) == {"README.md": b"mine"}


def test_only_the_chosen_exercises_are_in_it_with_the_checks_that_they_import(own, tmp_path):
    checks = own / "checks" / "exercise_42_nearest_centroid.py"
    edit(checks, "from mlgrade", "from .exercise_41_robust_errors import pairs\nfrom mlgrade")
    (own / "course.toml").write_text(
        '[exercises.exercise_42_nearest_centroid]\nallow = ["hypothesis"]\n', "utf-8"
    )
    write(tmp_path / "out", own)
    assert not list((tmp_path / "out").rglob("exercise_43*"))
    assert "hypothesis" in (tmp_path / "out" / "requirements.txt").read_text("utf-8").split()


def test_it_holds_the_files_that_a_workspace_does_so_its_packs_are_current(own, tmp_path):
    for name in ("weights.npy", "notes.md", "exercise_notes.txt", "drafts/old.py"):
        (own / "exercises" / name).parent.mkdir(exist_ok=True)
        (own / "exercises" / name).write_bytes(b"1")
    list(courses.seal_stale([load_course(own).find("41")]))
    write(tmp_path / "out", own)
    Workspace.create(tmp_path / "work", own)
    assert everything(tmp_path / "out/exercises") == everything(tmp_path / "work/exercises")
    assert pack_is_current(Workspace.open(tmp_path / "out").course.find("41"))


@pytest.mark.skipif(not shutil.which("git"), reason="needs Git")
def test_update_in_a_fresh_clone_tells_an_old_stub_from_work(made, tmp_path):
    pushed, clone = shutil.copytree(made, tmp_path / "pushed"), tmp_path / "clone"
    Workspace.open(pushed).remember("current", "exercise_41_robust_errors")
    for command in (["init"], ["add", "."], ["checkout-index", "-a", f"--prefix={clone}/"]):
        subprocess.run(["git", *command], cwd=pushed, check=True, capture_output=True)
    assert [path.name for path in (clone / ".mlgrade").iterdir()] == ["issued"]
    workspace = Workspace.open(clone)
    untouched, edited, same = workspace.course.select(["41", "42", "43"])
    for exercise in (edited, same):
        edit(workspace.path(exercise), "raise NotImplementedError", "pass")
    for exercise in (untouched, edited):
        edit(exercise.stub, "raise NotImplementedError", "raise NotImplementedError  # new")
    outcomes = [update(workspace, exercise) for exercise in (untouched, edited, same)]
    assert outcomes == ["updated", "kept", "current"]


def test_a_stub_with_an_answer_in_it_is_refused(own):
    shutil.copy(own / "solutions" / "exercise_42_nearest_centroid.py", own / "exercises")
    with pytest.raises(Problem, match="holds an answer to NearestCentroid"):
        courses.refuse_leaks(load_course(own).exercises)


def test_checks_that_need_a_private_file_are_refused(own, tmp_path):
    shutil.move(own / "data" / "seedlings.csv", own / "private")
    edit(own / "checks" / "exercise_43_seedlings.py", '"data"', '"private"')
    with pytest.raises(Problem, match=r"(?s)what is handed out.*seedlings\.csv"):
        write(tmp_path / "out", own, "43")
    assert not (tmp_path / "out").exists()


def test_a_link_to_a_solution_is_refused(own, tmp_path):
    try:
        (own / "exercises" / "helper.py").symlink_to(own / "solutions/exercise_43_seedlings.py")
    except OSError:
        pytest.skip("this user cannot make links")
    with pytest.raises(Problem, match="students must not receive"):
        write(tmp_path / "out", own, "42")


def test_a_stale_pack_without_its_oracles_is_refused(own):
    shutil.rmtree(own / "solutions")
    edit(own / "checks" / "exercise_41_robust_errors.py", "normal(5, 3", "normal(5, 4")
    with pytest.raises(Problem, match="is stale"):
        list(courses.seal_stale(load_course(own).exercises))


def test_a_course_with_its_own_solution_leaves_a_built_in_pack_alone(tmp_path):
    (tmp_path / "solutions").mkdir()
    (tmp_path / "course.toml").write_text("[exercises.exercise_39_overfitting_lab]", "utf-8")
    mine = tmp_path / "solutions" / "exercise_39_overfitting_lab.py"
    mine.write_text(solution(39) + "# mine\n", "utf-8")
    assert not list(courses.seal_stale(load_course(tmp_path).exercises))


def test_a_bundle_too_large_for_classroom_50_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(handout, "MAX_CLASSROOM50_BYTES", 100_000)
    with pytest.raises(Problem, match="Classroom 50 takes"):
        write(tmp_path, None, "7", platform="classroom50")


LEGAL = "def median_error(y_true, y_pred):\n    return np.median(abs(y_true - y_pred))\n"
NOTEBOOK = '{"cells": [{"cell_type": "code", "source": %s}]}'


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("exercises/mine.py", f"import numpy as np\n{LEGAL}", "holds an answer to median_error"),
        ("data/old.txt", f"import numpy as np\n{LEGAL}", "holds an answer to median_error"),
        (
            "exercises/lab.ipynb",
            NOTEBOOK % json.dumps(["%time\n", "import numpy as np\n", LEGAL]),
            "holds an answer to median_error",
        ),
        ("exercises/lab.ipynb", NOTEBOOK % '"### BEGIN SOLUTION"', "has a solution block"),
        ("exercises/lab.ipynb", NOTEBOOK % '"x = 1 # SOLUTION"', "has a solution block"),
    ],
)
def test_an_answer_in_any_file_that_students_get_is_refused(own, name, content, message):
    (own / name).write_text(content, "utf-8")
    with pytest.raises(Problem, match=message):
        courses.refuse_leaks([load_course(own).find("41")])


def test_an_oracle_that_could_be_pasted_is_refused(own):
    old = "metrics.median_absolute_error(y_true, y_pred)"
    new = "__import__('numpy').median(abs(y_true - y_pred))"
    edit(own / "checks" / "exercise_41_robust_errors.py", old, new)
    with pytest.raises(Problem, match="itself a legal answer"):
        courses.refuse_leaks([load_course(own).find("41")])


def test_the_readme_has_the_title_the_deadline_and_the_private_checks(made):
    readme = (made / "README.md").read_text("utf-8")
    assert readme.startswith("# Week 3 &lt;b>\n\n**Deadline: 2027-01-31 23:59 Europe/Paris**")
    assert "1 private check, worth 3 more points" in readme


def test_gradescope_counts_private_checks_and_shows_none_of_their_cases(made, tmp_path):
    shutil.unpack_archive(made.with_name("out-gradescope-autograder.zip"), tmp_path / "source")
    exercise = load_course(tmp_path / "source" / "course").find("41")
    assert can_unseal(exercise) and not exercise.withheld
    (tmp_path / "work").mkdir()
    answer = (EXAMPLE / "solutions" / exercise.stub.name).read_text("utf-8") + (
        "\nright = median_error\ndef median_error(y_true, y_pred):\n"
        "    if y_true.max() > 1e11: print('SECRET'); raise ValueError('SECRET')\n"
        "    return right(y_true, y_pred)\n"
    )
    (tmp_path / "work" / exercise.stub.name).write_text(answer, "utf-8")
    options = ["--course", "source/course", "--workspace", "work", "--unconfined"]
    assert run("ci", "gradescope", "41", *options, cwd=tmp_path).returncode == 0
    text = (tmp_path / "results.json").read_text("utf-8")
    (failed,) = (test for test in json.loads(text)["tests"] if test["status"] == "failed")
    assert (failed["name"], failed["max_score"]) == ("exercise_41 median_error (private)", 3)
    assert "private input" in failed["output"] and "SECRET" not in text and "y_true" not in text
