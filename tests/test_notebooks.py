import json
import random

import pytest

from mlgrade.errors import Problem
from mlgrade.source.notebooks import code_cells, definitions

DOUBLE = "def f(x):\n    return 2 * x"


def run(cells, name="f"):
    namespace = {}
    exec(definitions(cells, [name]), namespace)
    return namespace[name]


@pytest.mark.parametrize(
    "cells",
    [
        ["%matplotlib inline\n!pip install x\nfiles = !ls\nf?\n" + DOUBLE],
        ["%%time\n" + DOUBLE, "%%bash\nls -l", "%%writefile f.py\ndef f(x): return 0"],
        ["def f(x):\n    %time y = (x * 2\n)", DOUBLE],
        ["def f(x):\n    %time y = x * 2\n    !echo\n    return y"],
        ["%load_ext a\ndef f(x):\n    return (x * 2\n% 100)"],
        [DOUBLE + "\nprint(f(1) / 0)\nassert False", "while True:\n    y = f(1)"],
        ["import math, nowhere.plots as plt\ndef f(x): return math.floor(2 * x)", "plt.show()"],
        ["def f(x): return 0", DOUBLE],
        ["def f(x): return g(x)", "def g(x): return K * x", "K = 1", "K = 2"],
        ["K = 1", "K += 1", "def f(x, k=K): return k * x", "K = 1 / 0"],
        ["x = 1 / 0\ny = open('gone')", "def f(x):\n    y = 2\n    return y * x"],
        ["T = {}\nT['a'] = 1\nfor k in 'b':\n    T[k] = 1\ndef f(x): return len(T) * x"],
        ["K = 2", "L = [1 / K for K in range(3)]", "def f(x): return K * x"],
        ["K = [2]", "L = [K for K in K]", "def f(x): return L[0] * x"],
        ["T = []; T.append(2); 1 / 0\ndef f(x): return T[0] * x"],
        ["import operator as op\ndef f(x): return op.add(x, x)", "op.add(1, None)"],
        [DOUBLE, "f = f(3)", "for f in range(3): pass", "f = abs(-1)"],
        ["def f(x): return x", "def twice(g): return lambda x: K * g(x)", "f = twice(f)", "K = 2"],
        ["def f(x): raise NotImplementedError", "def by(k): return lambda x: k * x", "f = by(2)"],
        ["from functools import cache\n@cache\n" + DOUBLE],
        ["K = 2\nclass A:\n    K = K", "def g(self, x): return self.K * x\nA.g = g", "f = A().g"],
        ["try:\n    from nowhere import K\nexcept ImportError:\n    K = 2", "f = lambda x: K * x"],
        ["from nowhere import *\nfrom math import *", "def f(x): return floor(2 * x)"],
        ["K = 2", "from __future__ import annotations", "def f(x: Unknown): return K * x"],
        [DOUBLE, "def f(x) return 0", "return 3", "await f(1)", "(" * 5000, "\0", "", "# no"],
        [DOUBLE + "\nif __name__ == '__main__':\n    f = 1 / 0"],
        ["  def f(x):\r\n      return 2 * x\r\n"],
        ["import os.path\nimport os.path as p\nimport os\ndef f(x): return len(os.sep) * 2 * x"],
    ],
)
def test_the_function_survives(cells):
    assert run(cells)(21) == 42


def test_only_what_is_needed_is_kept_as_it_was_written():
    function = "def f(x):\n    # twice\n    return np.abs(x)  # so"
    cells = ["import numpy as np\nimport matplotlib", "def g(): pass\n" + function, "f(1)"]
    assert definitions(cells, ["f", "absent"]) == f"import numpy as np\n\n{function}\n"


def test_a_syntax_error_costs_only_its_cell_and_says_where():
    cells = [DOUBLE, "\ndef g(x)\n    return x"]
    assert run(cells)(1) == 2
    with pytest.raises(SyntaxError, match="code cell 2, line 2: expected ':'"):
        run(cells, "g")(1)


def test_random_notebooks_give_what_running_every_cell_gives():
    rng = random.Random(1)
    shapes = [
        "{0} = {1} + {2}",
        "{0} += {1}",
        "def f(): return {0} - g()",
        "def g(k={0}): return k * {1}",
        "{0} = g() % 7",
        "{0} = sum([{1} for _ in range(2)])",
        "if {0} % 2:\n    {1} = {2} + 1",
    ]
    for _ in range(150):
        cells = ["a, b, c = 1, 2, 3", "def g(): return a", "def f(): return g()"]
        cells += [rng.choice(shapes).format(*rng.choices("abc", k=3)) for _ in range(10)]
        whole = {}
        exec("\n".join(cells), whole)
        assert run(cells)() == whole["f"](), cells


def test_code_cells_are_read_from_old_and_new_notebooks():
    cells = [
        {"cell_type": "markdown", "source": "# Title", "metadata": {}},
        {"cell_type": "code", "source": ["é = 1\n", "b = 2"], "metadata": {}, "outputs": []},
    ]
    new = {"nbformat": 4, "nbformat_minor": 2, "metadata": {}, "cells": cells}
    assert code_cells(json.dumps(new, ensure_ascii=False).encode("utf-8-sig")) == ["é = 1\nb = 2"]
    cell = {"cell_type": "code", "input": "a = 1", "outputs": [], "language": "python"}
    old = {"nbformat": 3, "nbformat_minor": 0, "metadata": {}, "worksheets": [{"cells": [cell]}]}
    assert code_cells(json.dumps(old).encode()) == ["a = 1"]


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b'{"nbformat": 4}', b"[" * 9999])
def test_what_is_no_notebook_is_refused(content):
    with pytest.raises(Problem, match="not a notebook"):
        code_cells(content)
