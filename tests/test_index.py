"""The index of definitions: what a name needs, where it is, and what it costs to find out."""

import ast
import json
import random

import pytest

from class_support import notebook
from mlgrade.errors import UnreadableFile
from mlgrade.sandbox.child.loading import compiled
from mlgrade.source import needs
from mlgrade.source.index import Program
from mlgrade.source.modules import Module
from mlgrade.source.notebooks import read_cells
from mlgrade.source.stubs import Stub

DOUBLE = "def f(x):\n    return 2 * x"


def program_of(cells):
    return Program({"a.ipynb": notebook(*cells).encode()}, "a.py", ["f"])


def run(cells):
    """Return f as it is at the end of the cells."""
    program, namespace = program_of(cells), {}
    program.moments["f"] = needs.END
    for statement in program.uses("f"):
        if "nowhere import *" not in statement.text:
            exec(compiled(statement.node, "a"), namespace)
    return namespace["f"]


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


def test_only_what_is_needed_is_kept_with_its_place():
    cells = ["import matplotlib, numpy as np", "def g(): pass\ndef f(x): return np.abs(x)", "f(1)"]
    program = program_of(cells)
    assert [(ast.unparse(s.node), str(s.module.place(s.first))) for s in program.uses("f")] == [
        ("import numpy as np", "a.ipynb, cell 1, line 1"),
        ("def f(x):\n    return np.abs(x)", "a.ipynb, cell 2, line 2"),
    ]


def test_statements_are_found_alike_beside_a_syntax_error(course):
    for exercise in course.exercises[::4]:
        content = exercise.solution.read_bytes()
        whole, broken = (Module("a.py", content + end).statements for end in (b"", b"\n)"))
        assert [s.text for s in whole] == [s.text for s in broken[:-1]]
        assert broken[-1].error


def test_the_work_grows_linearly(monkeypatch):
    link = "def h{1}(): return h{0}() + v{0}\nv{1} = h{1}()"
    cells = ["v0 = 0", *(link.format(n, n + 1) for n in range(2000)), "def f(): return v2000"]
    monkeypatch.setattr(needs, "MAX_STEPS", 40 * len(cells))
    assert len(program_of(cells).uses("f")) == 4002


@pytest.mark.parametrize(
    "line",
    [" " * 200_000 + "x", "x = " + "-" * 100_000 + "1", "x = 1" + "+1" * 50_000, "[" * 100_000],
    ids=range(4),
)
def test_an_extreme_line_costs_only_itself(line):
    assert run([line, DOUBLE])(21) == 42


@pytest.mark.parametrize("code", ["\n" * 50_001, "1," * 160_000], ids=["lines", "words"])
def test_too_much_code_is_refused(code):
    with pytest.raises(UnreadableFile, match="the limit"):
        program_of([code]).uses("f")


def test_comments_leave_a_stub_untouched(course):
    stub = Stub(exercise := course.find("7"))
    assert stub.is_untouched({exercise.file: b"# Ana\n" + stub.content + b"\n\n# later"})
    assert not stub.is_untouched({exercise.file: stub.content + b"\nmae = abs"})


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
    assert read_cells(json.dumps(new, ensure_ascii=False).encode("utf-8-sig")) == [
        (1, "markdown", "# Title", 0),
        (2, "code", "é = 1\nb = 2", 0),
    ]
    cell = {"cell_type": "code", "input": "a = 1", "outputs": [], "language": "python"}
    old = {"nbformat": 3, "nbformat_minor": 0, "metadata": {}, "worksheets": [{"cells": [cell]}]}
    assert read_cells(json.dumps(old).encode()) == [(1, "code", "a = 1", 0)]


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b'{"nbformat": 4}', b"[" * 9999])
def test_what_is_no_notebook_is_refused(content):
    with pytest.raises(UnreadableFile, match="not a notebook"):
        read_cells(content)
