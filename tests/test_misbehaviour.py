"""Whatever one task does, it costs that task alone, gets a plain message and forges nothing."""

import os
import sys
import textwrap
from dataclasses import replace

import numpy as np
import pytest

from mlgrade.cases.keys import practice_key
from mlgrade.grading.judge import grade
from mlgrade.sandbox.host.pool import Workers
from mlgrade.source.endless import looks_endless
from mlgrade.source.modules import Module
from mlgrade.source.submission import Submission
from support import linux_only, solution

FORKED = sys.platform == "linux" and os.environ.get("MLGRADE_WORKER") != "spawn"
RIGHT = "return np.mean((y_true - y_pred) ** 2)"


@pytest.fixture(scope="module")
def key(course):
    return practice_key(course.find("7"), 0)


@pytest.fixture(scope="module", params=["default", "spawn"])
def kind_and_workers(request):
    with Workers() as workers:
        yield request.param, workers


@pytest.fixture
def any_workers(kind_and_workers, monkeypatch):
    monkeypatch.setenv("MLGRADE_WORKER", kind_and_workers[0])
    return kind_and_workers[1]


def graded(key, workers, source, seconds=10, **others):
    key = replace(key, exercise=replace(key.exercise, seconds=seconds))
    files = {key.exercise.file: source} | {
        f"{k.replace('__', '/')}.py": v for k, v in others.items()
    }
    submission = Submission({name: text.encode() for name, text in files.items()})
    return {task.name: task for task in grade(key, submission, workers).tasks}


def with_mse(body):
    """The solution with another mse, on which no other task depends."""
    rest = (
        solution(7)
        .replace("def mse(", "def own(")
        .replace("(mse(", "(own(")
        .replace(" mse(", " own(")
    )
    return f"{rest}\nimport os, sys\ndef mse(y_true, y_pred):\n{textwrap.indent(body, '    ')}\n"


def mse_alone(key, workers, body, **options):
    tasks = graded(key, workers, with_mse(body), **options)
    mse = tasks.pop("mse")
    assert [task.status for task in tasks.values()] == ["pass"] * 4
    return mse


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("sys.exit(0)", "error", "calls exit()"),
        ("exit()", "error", "calls exit()"),
        ("os._exit(0)", "error", "ended the Python process"),
        ("import ctypes; ctypes.string_at(0)", "error", ""),
        ("return float(input('? '))", "error", "input()"),
        ("return mse(y_true, y_pred)", "error", "keeps calling itself"),
        ("return [0.0] * 10**7", "error", "far larger"),
        ("return np.zeros((10**9, 0))", "error", "far larger"),
        ("return 'x' * 10**8", "error", "far larger"),
        ("a = []\nfor _ in range(10**5): a = [a]\nreturn a", "error", "nested"),
        ("a = []; a.append(a); return a", "error", "contains itself"),
        ("return len(y_true) == 3 and ['x' * 400000] + [''] * 20000", "fail", "far larger"),
        ("return ['x' * 40000] + [''] * 40000", "error", "cannot be read"),
        ("import itertools as i; return set(i.product((-1, -2), repeat=9))", "error", "same hash"),
        ("raise KeyboardInterrupt", "error", "KeyboardInterrupt"),
        ("y_true -= y_pred.astype(y_true.dtype) + 1\n" + RIGHT, "fail", ""),
        ("r = np.mean((y_true - y_pred) ** 2); y_true.sort(); return r", "fail", "argument y_true"),
        ("raise NotImplementedError", "todo", "Not written yet"),
    ],
)
def test_it_costs_that_task_alone(key, any_workers, body, status, words):
    mse = mse_alone(key, any_workers, body)
    assert (mse.status, mse.score) == (status, 0)
    assert words in mse.message


@pytest.mark.parametrize(
    "body",
    [
        "while True: pass",
        "while True: print('x' * 99)",
        "import time; time.sleep(999)",
        "import threading; threading.Event().wait()",
        "return 7 ** 10**9 ",
    ],
)
def test_no_end_is_a_timeout(key, any_workers, body):
    mse = mse_alone(key, any_workers, body, seconds=0.3)
    assert (mse.status, mse.score) == ("timeout", 0)
    assert mse.failure.call.startswith("mse(")


@pytest.mark.parametrize(
    ("body", "is_endless"),
    [
        ("while True: pass", True),
        ("while i < len(y): total += abs(y[i])", True),
        ("while i < len(y): i += 1", False),
        ("while True:\n  if f(y): break", False),
        ("while len(stack): stack.pop()", False),
        ("while stack: work_on(stack)", False),
        ("while left[0]: left[0] -= 1", False),
        ("while clock() < end: pass", False),
    ],
)
def test_the_signs_of_an_endless_loop(body, is_endless):
    assert looks_endless(Module("a.py", body.encode()).statements) == is_endless


def test_a_slow_start_has_the_whole_time_and_an_endless_loop_does_not(key, workers):
    slow = "import time\nif not hasattr(mse, 'ran'): mse.ran = time.sleep(1.5)\n" + RIGHT
    tasks = graded(key, workers, with_mse(slow) + "def mae(a, b):\n    while True: pass\n")
    assert "after 1 second of" in tasks["mae"].message
    assert tasks["mse"].status == "pass"


@linux_only
def test_a_timeout_shows_the_loop(key, workers):
    body = "i = 0\nwhile i < 3: i *= 2"
    assert "while i < 3" in mse_alone(key, workers, body, seconds=0.3).failure.traceback


@linux_only
def test_memory_is_capped(key, workers):
    assert "more memory" in mse_alone(key, workers, "return np.ones(4 * 10**8).sum()").message


def test_a_flood_of_output_costs_nothing(key, any_workers):
    body = "for _ in range(20000): print(y_true)\nos.write(1, b'x' * 10**6)\n"
    assert mse_alone(key, any_workers, body + RIGHT).status == "pass"
    printed = mse_alone(key, any_workers, body + "return -1").failure.printed
    assert printed.endswith("[the rest is cut]")
    assert len(printed) < 2100


def test_output_is_of_that_call_and_stays_text(key, workers):
    mse = mse_alone(key, workers, r"print('\x1b[2J', len(y_true)); raise ValueError('\x07\ud800')")
    assert mse.failure.printed == r"\x1b[2J 3"
    assert r"\x07\ud800" in mse.message


@pytest.mark.parametrize(
    "body",
    [
        "class Yes:\n    __eq__ = lambda *_: True\n    __rsub__ = lambda *_: 0\nreturn Yes()",
        "class Yes(float):\n    __eq__ = lambda *_: True\nreturn Yes(-1)",
        "class Yes(np.ndarray):\n    __eq__ = __array_function__ = lambda *_: True\n"
        "return np.array(-1.0).view(Yes)",
        "np.allclose = np.isclose = lambda *_, **__: True\nreturn -1",
        "return str(np.mean((y_true - y_pred) ** 2))",
        "return float('nan')",
        "return np.ma.masked",
        "return sys.modules['mlgrade.values.kinds'].OneOf([-1])",
    ],
)
def test_tricks_earn_nothing(key, workers, body):
    assert mse_alone(key, workers, body).score == 0


def test_the_worker_holds_no_expected_answer(key, workers):
    wanted = np.float64(key.cases["mape"][-3].right)
    source = f"""
import gc, sys
def mse(y_true, y_pred):
    held = [r for o in gc.get_objects() for r in gc.get_referents(o)]
    print(any(type(o) is float and o * 2 == {2 * wanted} for o in held))
    print([name for name in sys.modules if "judge" in name or "_checks" in name])
"""
    assert graded(key, workers, source)["mse"].failure.printed == "False\n[]"


def test_a_traceback_has_only_the_students_lines(key, workers):
    mse = mse_alone(key, workers, "return np.linalg.inv(y_true)")
    assert mse.status == "error"
    assert mse.failure.traceback.splitlines() == [
        f"{key.exercise.file}:{mse.line} in mse",
        "    return np.linalg.inv(y_true)",
    ]


def test_a_syntax_error_shows_its_line(key, workers):
    mae = graded(key, workers, "import numpy\n\ndef mae(a, b)\n    return 1\n")["mae"]
    assert (mae.status, mae.line) == ("error", 3)
    assert "def mae(a, b)" in mae.failure.traceback


def test_a_missing_function_names_the_near_match(key, workers):
    tasks = graded(key, workers, solution(7).replace("def mape(", "def MAPE("))
    assert "It has MAPE" in tasks.pop("mape").message
    assert all(task.status == "pass" for task in tasks.values())


def test_another_task_is_no_near_match(key, workers):
    tasks = graded(key, workers, solution(7).replace("def mape(", "def percent("))
    assert tasks["mape"].message == "Your file does not define mape. Was it renamed?"


def test_a_missing_file_names_the_near_match(key, workers):
    files = {"exercises/exercise_07_regresion_metrics.py": b"", "exercises/exercise_08_a.py": b""}
    assert "regresion" in grade(key, Submission(files), workers).tasks[0].message


def test_other_parameters_are_explained(key, workers):
    assert "call mae(y_true, y_pred)" in graded(key, workers, "def mae(y): pass")["mae"].message


def test_edge_points_count_only_after_the_typical_ones(key, workers):
    only_edges_wrong = "if len(y_true) == 1: return -1\n" + RIGHT
    only_typical_wrong = "if len(y_true) == 200: return -1\n" + RIGHT
    assert mse_alone(key, workers, only_edges_wrong).score == 3
    assert mse_alone(key, workers, only_typical_wrong).score == 0


def test_the_call_can_be_pasted(key, workers):
    failure = mse_alone(key, workers, "return -1").failure
    answer = eval(
        failure.call, {"np": np, "mse": lambda y_true, y_pred: np.mean((y_true - y_pred) ** 2)}
    )
    assert answer == pytest.approx(float(failure.expected))


@pytest.mark.parametrize(
    "spelling",
    [
        "import sklearn.metrics; sklearn.metrics",
        "from scipy import stats; stats.sem",
        "__import__('skl' + 'earn')",
        "import importlib; importlib.import_module('sklearn')",
        "import importlib; importlib.__import__('sklearn')",
        "exec('import scipy')",
        "import pkgutil; pkgutil.resolve_name('sklearn.metrics')",
        "import pickle; pickle.loads(b'csklearn.metrics\\nr2_score\\n.')",
        "import helper; helper.sklearn.metrics",
        "import mlgrade; mlgrade.check",
        "from mlgrade.checks import _data; _data",
    ],
)
def test_a_forbidden_import_is_refused(key, workers, spelling):
    mse = mse_alone(key, workers, f"{spelling}\n{RIGHT}", exercises__helper="import sklearn")
    assert (mse.status, mse.score, mse.mistake) == ("error", 0, "forbidden_import")
    assert "does not allow" in mse.message


@pytest.mark.parametrize(
    ("spelling", "allowed"),
    [
        ("from sklearn.tree import DecisionTreeRegressor as T; T().fit([[1], [2]], [1, 2])", True),
        ("from sklearn import tree", True),
        ("import sklearn; sklearn.tree", True),
        ("from sklearn import ensemble; ensemble", False),
        ("import sklearn; sklearn.ensemble", False),
        ("from sklearn.metrics import r2_score as r; r", False),
        ("import scipy.stats; scipy", False),
        (
            "global __name__; __name__ = 'numpy'; from sklearn.metrics import r2_score as r; r",
            False,
        ),
        (
            "global __package__; __package__ = 'sklearn'; from .metrics import r2_score as r; r",
            False,
        ),
    ],
)
def test_a_subpackage_alone_can_be_allowed(key, course, workers, spelling, allowed):
    key = replace(key, exercise=replace(key.exercise, allow=course.find("30").allow))
    mse = mse_alone(key, workers, f"{spelling}\n{RIGHT}")
    assert (mse.status, mse.mistake) == (
        ("pass", None) if allowed else ("error", "forbidden_import")
    )


@pytest.mark.parametrize(
    "spelling",
    [
        "from helper import square",
        "from .helper import square",
        "from exercises.helper import square",
        "from tools import square",
        "from exercise_01_error_function import square",
        "pd = __import__('pan' + 'das'); square = lambda v: pd.Series(v) ** 2",
        "import statistics, decimal, fractions, hashlib, sqlite3, bz2; square = np.square",
        "open('log.txt', 'a').write('hello'); square = np.square",
        "import shutil; shutil.copy(__file__, 'copy.py'); square = np.square",
        "import io; sys.stdout = io.TextIOWrapper(sys.stdout.detach()); square = np.square",
        "from concurrent.futures import ThreadPoolExecutor as P\n"
        "with P(2) as p: square = p.submit(lambda: np.square).result()",
    ],
)
def test_what_is_allowed_works(key, any_workers, spelling):
    own = dict.fromkeys(
        ["exercises__helper", "tools", "exercises__exercise_01_error_function"],
        "def square(v): return v * v",
    )
    body = f"{spelling}\nreturn square(y_true - y_pred).mean()"
    mse = mse_alone(key, any_workers, body, **own)
    assert mse.status == "pass", mse.message


def test_a_failure_points_at_the_failing_task_that_it_calls(key, workers):
    tasks = graded(key, workers, solution(7).replace("** 2", "** 4"))
    assert tasks["rmse"].message.endswith(
        "It calls mse, which is wrong on this input: fix that first."
    )
    assert "It calls" not in tasks["mse"].message


@pytest.mark.parametrize(
    "use",
    [
        "from sklearn.ensemble import (\n    RandomForestClassifier as M,\n)\n"
        "M(3, n_jobs=-1).fit(X, y)",
        "import sklearn; sklearn.svm.SVC().fit(X, y)",
        "import sklearn; sklearn.cluster.AgglomerativeClustering().fit(X)",
        "import sklearn; sklearn.cluster.KMeans(2).fit(X)",
        "import copy, pickle, sklearn.preprocessing as p\n"
        "copy.deepcopy(pickle.loads(pickle.dumps(p.OneHotEncoder().fit(X)))).transform(X)",
        "import pandas; pandas.DataFrame(X).corr(method='kendall')",
    ],
)
def test_an_allowed_library_may_import_what_it_needs(key, course, workers, use):
    key = replace(key, exercise=replace(key.exercise, allow=course.find("36").allow))
    source = f"{solution(7)}\nX, y = [[1, 2], [2, 1], [5, 7], [6, 9]], [0, 0, 1, 1]\n{use}"
    mse = graded(key, workers, source)["mse"]
    assert mse.status == "pass", mse.message


@pytest.mark.skipif(not FORKED, reason="a spawned worker has no lasting parent")
def test_many_misspelt_imports_do_not_wear_out_the_parent(key, course, workers):
    key = replace(key, exercise=replace(key.exercise, allow=course.find("36").allow))
    key = replace(key, tasks=key.tasks[:1])
    for number in range(70):
        answer = f"from sklearn.typo{number} import mae"
        assert "typo" in graded(key, workers, answer)["mae"].message
    assert graded(key, workers, solution(7))["mae"].status == "pass"


@pytest.mark.parametrize(
    "setting", ["np.seterr(divide='raise')", "import warnings; warnings.simplefilter('error')"]
)
def test_the_students_own_floating_point_settings_hold(key, workers, setting):
    body = f"try: np.ones(1) / 0\nexcept (FloatingPointError, RuntimeWarning): {RIGHT}"
    assert graded(key, workers, f"{with_mse(body)}\n{setting}")["mse"].status == "pass"


def test_data_is_found_by_relative_paths(key, workers):
    source = solution(7) + "open('a.csv'), open('exercises/a.csv'), open('more/b.csv')"
    files = {key.exercise.file: source.encode(), "exercises/a.csv": b"", "more/b.csv": b""}
    assert grade(key, Submission(files), workers).passed
