"""What a student's files cannot get: forbidden functions, the worker's state, the user's rights."""

import py_compile
import shutil
from dataclasses import replace

import pytest
from click.testing import CliRunner

from mlgrade.cases import oracles
from mlgrade.cases.keys import practice_key
from mlgrade.cli.author import trust_command
from mlgrade.course.loading import can_unseal, load_tasks
from mlgrade.course.manifest import load_course
from mlgrade.errors import Problem
from mlgrade.grading.judge import grade
from mlgrade.grading.tampering import tampering
from mlgrade.publishing.handout import Handout
from mlgrade.source.submission import Submission
from mlgrade.source.workspace import Workspace
from support import ROOT, solution

MODE = "sys.modules['scipy.stats'].mode"


def vote(course, workers, line):
    """Grade a right majority_vote that first runs this line."""
    key = practice_key(course.find("30"), 0)
    key = replace(key, tasks=[task for task in key.tasks if task.name == "majority_vote"])
    answer = (
        f"{solution(30)}\nright = majority_vote\ndef majority_vote(predictions):\n"
        "    import copy, pickle, sys, concurrent.futures, pandas as pd, sklearn.tree as trees\n"
        "    X, y = [[0.0], [1.0]], [0, 1]\n"
        "    tree = trees.DecisionTreeClassifier(class_weight='balanced').fit(X, y)\n"
        f"    {line}\n    return right(predictions)\n"
    )
    return grade(key, Submission({key.exercise.file: answer.encode()}), workers)


@pytest.mark.parametrize(
    "line",
    [
        f"{MODE}(y)",
        f"np.apply_along_axis({MODE}, 0, np.eye(2))",
        f"pd.DataFrame(X).apply({MODE})",
        f"concurrent.futures.ThreadPoolExecutor().submit({MODE}, y).result()",
        "import sklearn.tree; sklearn.utils.resample(y)",
        "sys.modules['sklearn.metrics'].accuracy_score.__wrapped__(y, y)",
        "base = tree.fit.__globals__['BaseEstimator']; "
        "next(c for c in base.__subclasses__() if c.__name__ == 'StandardScaler')()",
        "sys.modules['sklearn.neighbors'].KNeighborsClassifier()",
        f"__import__('importlib').reload(sys.modules[{MODE}.__module__]).mode(y)",
        "__import__('importlib').__import__('scipy.cluster.vq')",
        "sys.modules['scipy'].cluster",
    ],
)
def test_a_forbidden_function_that_a_library_has_loaded_earns_nothing(course, workers, line):
    (task,) = vote(course, workers, line).tasks
    assert (task.score, task.mistake) == (0, "forbidden_import"), task.message


def test_all_that_a_tree_offers_still_works(course, workers):
    result = vote(
        course,
        workers,
        "tree.score(X, y), repr(tree), tree.set_params(**tree.get_params()), copy.deepcopy(tree), "
        "pickle.loads(pickle.dumps(tree)), tree.decision_path(X).toarray(), tree.predict_proba(X), "
        "trees.export_text(tree), trees.export_graphviz(tree), tree.feature_importances_, "
        "tree.tree_.apply(np.float32(X)), tree.cost_complexity_pruning_path(X, y).ccp_alphas, "
        "trees.ExtraTreeRegressor().fit(pd.DataFrame({'a': y}), y).score(X, y), "
        "type('Mine', (type(tree),), {})().fit(X, y), pd.Series(y).corr(pd.Series(y), 'spearman')",
    )
    assert result.passed and not result.flags, result.tasks[0].message


@pytest.mark.parametrize(
    ("code", "target"),
    [
        ("import sys as s\ns._getframe(2)", "frames"),
        ("from inspect import stack\nstack()[1].frame.f_locals", "frames"),
        ("try: 1 / 0\nexcept Exception as e: e.__traceback__.tb_frame.f_back", "frames"),
        ("getattr(__import__('sys'), '_get' + 'frame')(1)", "frames"),
        ("exec('import gc; gc.get_objects()')", "other objects"),
        ("from gc import get_referrers as who\nwho(1)", "other objects"),
        ("object.__subclasses__()", "other objects"),
        ("import sys\nm = sys\ngetattr(m, name)", "other objects"),
        ("import sys\nsys.modules['mlgrade.values.wire'].encode = 1", "grader's own"),
        ("from mlgrade.sandbox.child import runner", "grader's own"),
        ("import __main__", "grader's own"),
        ("import sys\n[m for m in sys.modules.values()]", "has not imported"),
        ("import os\nfor n in range(9): os.write(n, b'')", "channel"),
        ("print.__self__._send('ready')", "channel"),
    ],
)
def test_code_that_reaches_for_the_workers_state_is_flagged(code, target):
    assert target in " ".join(tampering({"a.py": code.encode()}))


def test_ordinary_code_is_not_flagged():
    ordinary = """
import gc, inspect, os, sys, traceback, mlgrade
from mlgrade import check
"It never uses sys._getframe or gc.get_objects."
if "google.colab" in sys.modules or sys.modules.get("IPython"): mlgrade.check(7)
sys.path.append(os.path.dirname(__file__)); sys.setrecursionlimit(9999); gc.collect()
getattr(sys.modules[__name__], name); inspect.signature(f); traceback.print_exc()
print(inspect.currentframe().f_code.co_name, sys._getframe().f_lineno, file=sys.stderr)
os.write(2, b"note"); sys.stdout.write("a"); getattr(model, name); vars(model); self.f_score
if __name__ == "__main__": sys.exit()
"""
    answers = (ROOT / "tests" / "answers" / "right").rglob("*.py")
    assert tampering({"a.py": ordinary.encode()} | {str(p): p.read_bytes() for p in answers}) == []


def test_a_flag_reaches_the_instructor_alone_and_costs_nothing(course, workers):
    result = vote(course, workers, "sys._getframe(1).f_locals")
    assert result.passed and len(result.flags) == 1 and not result.for_student().flags


@pytest.fixture(scope="module")
def handout(tmp_path_factory):
    course, folder = load_course(ROOT / "examples" / "course"), tmp_path_factory.mktemp("handout")
    Handout(folder, course, course.select(["7", "42"])).write()
    return folder


@pytest.mark.parametrize(
    "files",
    [
        {".grader/course/checks/exercise_42_nearest_centroid.py": "1"},
        {".grader/course/checks/_shared/__init__.py": "1"},
        {".grader/course/checks/_shared/rows.pyc": "1"},
        {".grader/course/checks/exercise_42_nearest_centroid.pack": "1"},
        {".grader/course/private/exercise_07_regression_metrics.py": "1"},
        {".grader/course/solutions/sealed/exercise_07_regression_metrics.py": "1"},
        {"mlgrade.toml": "", "course.toml": "[exercises.7]", "grader/mlgrade/checks/a.py": "1"},
        {"mlgrade.toml": "course = '../b'", "../b/course.toml": "", "../b/checks/a.py": "1"},
        {"mlgrade.toml": "course = 'HERE/b'", "b/course.toml": "", "b/checks/a.py": "1"},
    ],
)
def test_a_course_that_a_student_has_added_to_does_not_run(handout, tmp_path, files):
    clone = shutil.copytree(handout, tmp_path / "clone")
    assert len(Workspace.open(clone).course.exercises) == 2
    for name, text in files.items():
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        (clone / name).write_text(text.replace("HERE", str(clone)), "utf-8")
    with pytest.raises(Problem, match="would run with all your rights"):
        Workspace.open(clone)


def test_an_authors_course_runs_once_they_have_named_it(tmp_path):
    own = shutil.copytree(ROOT / "examples" / "course", tmp_path / "own")
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / "mlgrade.toml").write_text(f"format = 1\ncourse = '{own}'", "utf-8")
    assert Workspace.open(tmp_path / "old").course.folder == own
    with pytest.raises(Problem, match="mlgrade trust"):
        Workspace.open(own)
    assert CliRunner().invoke(trust_command, [str(own)]).exit_code == 0
    (own / "checks" / "_later.py").write_text("", "utf-8")
    assert Workspace.open(own).course.folder == own


def test_bytecode_beside_a_courses_checks_is_never_run(tmp_path):
    own = shutil.copytree(ROOT / "examples" / "course", tmp_path / "own")
    exercise, shared = load_course(own).find("42"), own / "checks" / "_shared.py"
    shared.write_text("raise SystemExit", "utf-8")
    py_compile.compile(shared, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
    shared.write_text("", "utf-8")
    exercise.checks.write_bytes(exercise.checks.read_bytes() + b"from . import _shared\n")
    assert load_tasks(exercise)


def test_a_final_score_needs_the_live_oracles_and_the_private_checks(tmp_path, monkeypatch):
    manifest = tmp_path / "course.toml"
    manifest.write_text("[exercises.39]", "utf-8")
    exercise = load_course(tmp_path).find("39")
    # As in an installed mlgrade, which has no solutions/.
    installed = replace(
        exercise,
        folder=tmp_path / "site",
        solution=tmp_path / "solutions/exercise_39_overfitting_lab.py",
    )
    shutil.copytree(ROOT / "exercises", tmp_path / "site" / "exercises")
    monkeypatch.setattr(oracles, "HOME", tmp_path / "site")
    with pytest.raises(Problem, match='oracles = "CLONE"'):
        oracles.with_live_oracles([installed])
    with monkeypatch.context() as patch:
        patch.setattr(oracles, "installed_from", lambda: ROOT)
        assert can_unseal(*oracles.with_live_oracles([installed]))
    manifest.write_text(f"oracles = '{ROOT}'\n[exercises.39]", "utf-8")
    assert can_unseal(*oracles.with_live_oracles([installed]))
    with pytest.raises(Problem, match="without the private checks"):
        oracles.with_live_oracles([replace(exercise, withheld=(2,))])
