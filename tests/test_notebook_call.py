"""`mlgrade.check`, in a real kernel and in a script."""

import os
import subprocess
import sys

import pytest

from kernels import started_kernel, text_of

CLASS_CHECKS = """
from mlgrade import task

def rows(rng, n):
    return {"y": rng.integers(1, 99, n) + 0.5}

@task(inputs=rows, calls=["fit(y)", "predict()"], hints=["The mean."])
def Baseline(*, y):
    return y.mean()
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebook")
    files = {
        "mlgrade.toml": "seed = 0\n",
        "my_tools.py": "def size(x):\n    return abs(x)\n",
        "exercises/exercise_07_regression_metrics.py": f"import numpy as np\n{RIGHT}\n{MAE}",
        "my-course/course.toml": "[exercises.exercise_41_baseline]\n",
        "my-course/exercises/exercise_41_baseline.py": "class Baseline:\n    pass\n",
        "my-course/checks/exercise_41_baseline.py": CLASS_CHECKS,
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return folder


@pytest.fixture(scope="module")
def kernel(folder):
    with started_kernel(folder) as run:
        yield run


@pytest.fixture
def cells(kernel):
    """Run cells with no names left from other tests."""
    kernel("%reset -f", "import mlgrade\nimport numpy as np")
    return kernel


MAE = "def mae(y_true, y_pred):\n    return np.mean(size(y_true - y_pred))"
RIGHT, WRONG = "def size(x):\n    return abs(x)", "def size(x):\n    return x"
PLOTS = "def size(x):\n    ax.plot(x)\n    return abs(x)"


def test_feedback_is_shown_once_with_its_hints(cells):
    (output,) = cells(MAE, WRONG, "mlgrade.check(mae)")
    for form in ("text/plain", "text/html"):
        assert "keep their signs" in output["data"][form]
    assert "Hint 3 of " in output["data"]["text/html"]
    *_, printed = cells(RIGHT, "r = mlgrade.check(mae)\nprint(bool(r), r.score, r.mistake)")
    assert printed["text"] == "True 4 None\n"


def test_a_suspect_has_its_line_in_its_own_cell(cells):
    text = text_of(cells(MAE, "unit = 1\n\n" + WRONG, "mlgrade.check(mae)"))
    assert "line 4 of size" in text
    assert "> 4 |     return x" in text
    assert "cell" not in text


@pytest.mark.parametrize(
    ("history", "passes"),
    [
        ([WRONG, RIGHT], True),
        ([RIGHT, WRONG], False),
        ([RIGHT, "1 / 0\n" + WRONG], True),
        ([WRONG, "1 / 0\n" + RIGHT], False),
        ([WRONG, RIGHT + "\n1 / 0\n" + WRONG], True),
        ([RIGHT, WRONG + "\n)"], True),
        ([RIGHT, "del size"], False),
        ([RIGHT, "old = size", WRONG, "size = old"], True),
        (["%%time\n" + RIGHT], True),
        (["from numpy import abs as size"], True),
        (["from exercises.exercise_07_regression_metrics import size"], True),
        (["from exercises.exercise_07_regression_metrics import mae"], True),
        (["from __future__ import annotations", "size = (lambda: lambda x: abs(x))()"], True),
        (["import functools\n@functools.singledispatch\n" + RIGHT], True),
        (["def twice(f):\n    return lambda x: 2 * f(x)", "@twice\n" + RIGHT], False),
        (["def same(f):\n    return lambda *a: f(*a)", RIGHT, "@same\n" + MAE], True),
        (["TABLE = {'size': lambda x: abs(x)}", "def size(x):\n    return TABLE['size'](x)"], True),
        (["from my_tools import size"], True),
        (["from IPython.display import *", "def size(x): return display(x) and 0 or abs(x)"], True),
        (["import matplotlib.pyplot as plt; _, ax = plt.subplots()", PLOTS], True),
        (["size = lambda x: abs(x)", "1 / 0\nsize = lambda x: x"], True),
        (["P = 2", "P -= 1", "1 / 0\nP = 5", "def size(x):\n    return abs(x) ** P"], True),
        (["P = 1", "def size(x, p=P):\n    return abs(x) ** p", "P = 2"], True),
        (["def power(p):\n    return lambda x: abs(x) ** p", "size = power(1)"], True),
        (["import sklearn\nx = sklearn\n!echo hello", RIGHT], True),
        (["class S:\n    def of(self, x):\n        return abs(x)", "size = S().of"], True),
    ],
)
def test_it_checks_what_the_kernel_holds_now(cells, history, passes):
    text = text_of(cells(MAE, *history, "mlgrade.check(mae)"))
    assert text.startswith("✓ mae" if passes else "✗ mae"), text


def test_a_forbidden_library_is_refused(cells):
    source = "def mae(a, b):\n    return mean_absolute_error(a, b)"
    text = text_of(
        cells("from sklearn.metrics import mean_absolute_error", source, "mlgrade.check(mae)")
    )
    assert "does not allow sklearn" in text
    assert "pickle" not in text


def test_a_class(cells):
    base = "class Base:\n    def fit(self, y):\n        self.y = y"
    model = "class Baseline(Base):\n    def predict(self):\n        return np.{}(self.y)"
    call = "mlgrade.check(Baseline, course='my-course', seed=1)"
    assert (
        text_of(cells(base, model.format("mean"), "1 / 0\n" + model.format("max"), call))[0] == "✓"
    )
    assert text_of(cells("Baseline.predict = lambda self: 0.0", call))[0] == "✗"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("def rsme(a, b): pass\nmlgrade.check(rsme)", "Did you mean rmse?"),
        ("def mae(a, b): pass\nmlgrade.check(mae, 5)", "exercise_05 has no task 'mae'"),
        ("mlgrade.check(1.5)", "without calling it"),
        ("y = np.ones(10**6)\ndef mae(a, b): return y\nmlgrade.check(mae)", "the global y"),
    ],
)
def test_a_wrong_call_gets_a_message_and_no_traceback(cells, call, message):
    text = text_of(cells(call))
    assert text.startswith("mlgrade: ")
    assert message in text


def test_a_script_on_an_ascii_console(folder):
    script = folder / "script.py"
    lines = ["import mlgrade, numpy as np", "from my_tools import size", MAE]
    lines += [
        "def mse(a, b):\n    return a.sqare()",
        "assert mlgrade.check(mae)",
        "mlgrade.check(mse)",
    ]
    script.write_text("\n".join(lines), "utf-8")
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    text = subprocess.check_output([sys.executable, script], cwd=folder, env=environment, text=True)
    assert text.startswith("+ mae  4/4\nx mse  0/4\n")
    assert "| def mse(a, b):\n" in text
    assert "return a.sqare()" in text


def test_a_demo_shows_the_functions_of_the_notebook(cells):
    assert "First run the cells" in text_of(cells("mlgrade.demo(2)"))
    linear = "def fit_linear(X, y):\n    return np.linalg.lstsq(np.c_[y * 0 + 1, X], y)[0]"
    line = "def fit_line(x, y):\n    return fit_linear(x[:, None], y)"
    stopped = text_of(cells(line, "mlgrade.demo(2)"))
    assert "stopped in your fit_line" in stopped
    assert ".ipynb" not in stopped
    (output,) = cells(linear, 'mlgrade.demo("exercise_02")')
    assert output["data"]["text/html"].count("<img ") == 3
