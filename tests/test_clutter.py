"""A simulated class whose files hold more than answers. `check` and `grade` must agree on each."""

# ruff: noqa: E501

import io
import tarfile
from dataclasses import replace

import pytest

from class_support import FILE, NAME, lay, notebook
from mlgrade.cases.keys import practice_key
from mlgrade.grading.judge import grade
from mlgrade.source.collect import Collector
from mlgrade.source.folders import list_folder
from mlgrade.source.notebooks import Cell, notebook_of
from mlgrade.source.submission import Submission
from mlgrade.source.workspace import Workspace
from mlgrade.student.checking import check_exercise

OTHERS = """import numpy as np

def mse(y, p):
    return np.mean((y - p) ** 2)

def rmse(y, p):
    return np.sqrt(mse(y, p))

def r2(y, p):
    return 1 - mse(y, p) / np.var(y)

def mape(y, p):
    return 100 * np.mean(np.abs((y - p) / y))
"""
RETURN = "return np.mean(np.abs(y - p))"
PLT = "import matplotlib.pyplot as plt"
FOREVER = "while True:\n    pass"
STUB = "def mae(y, p):\n    raise NotImplementedError"


def mae(*lines):
    return "def mae(y, p):\n" + "".join(f"    {line}\n" for line in lines or [RETURN])


def script(*parts, **modules):
    helpers = {f"exercises/{name}.py": text for name, text in modules.items()}
    return {FILE: "\n".join([OTHERS, *parts])} | helpers


def cells(*parts):
    return {"homework 3.ipynb": notebook(OTHERS, *parts)}


def ran(*cells):
    return {"hw.ipynb": notebook_of([Cell(1, "code", text, run) for text, run in cells])}


def tarred(files):
    with tarfile.open(fileobj=(content := io.BytesIO()), mode="w:gz") as archive:
        for name, text in files.items():
            (info := tarfile.TarInfo(f"./work/{name}")).size = len(text)
            archive.addfile(info, io.BytesIO(text.encode()))
    return content.getvalue()


SCALED = mae("return K * np.mean(np.abs(y - p))")
LOOKED_UP = mae("return T['k'] * np.mean(np.abs(y - p))")
SIZED = mae("return np.mean(size(y - p))")

RIGHT = {
    "changed through an alias": script("T = {'k': 2}", LOOKED_UP, "same = T\nsame['k'] = 1"),
    "set by setattr": script(mae("return mae.k * np.mean(np.abs(y - p))"), "setattr(np, 'own', 1)", "setattr(globals()['m' + 'ae'], 'k', np.own)"),
    "walrus": script(SCALED, "ones = [K := 1 for _ in range(1)]"),
    "named in a query": script("import pandas as pd\nLOW = 0", mae("return pd.DataFrame({'e': abs(y - p)}).query('e >= @LOW').e.mean()")),
    "imports on one line": script("import torch, math, scipy.stats as st", mae("math.pi", RETURN)),
    "stars": script("from sklearn.metrics import *\nfrom numpy import *", mae("return mean(abs(y - p))")),
    "tried import": script("try:\n    from scipy import K\nexcept ImportError:\n    K = 1", SCALED),
    "colab": script("from google.colab import drive\ndrive.mount('/content')", mae()),
    "unused in a task": script(mae("import sklearn, math", "from torch import nn", "math.e", RETURN)),
    "annotations": script("import torch", mae().replace("y, p", "y: torch.Tensor, p: Gone")),
    "plot style": script("import matplotlib.pyplot as plt\nplt.style.use('x')\nplt.rcParams['a'] = 1", mae()),
    "progress bars": script(
        "from tqdm.auto import tqdm, trange",
        mae(
            "total = 0",
            "with tqdm(total=3) as bar: bar.update(1); bar.set_description('a')",
            "for _ in trange(1, desc='a'):",
            "    for a, b in tqdm(zip(y, p)): total += abs(a - b)",
            "return total / len(y)",
        ),
    ),
    "plotting helper": script(
        "import seaborn as sns\nfrom matplotlib import pyplot as plt",
        "def draw(y):\n    fig, (a, b) = plt.subplots(1, 2)\n    line, = a.plot(y)",
        "    n, edges, bars = b.hist(y)\n    sns.histplot(y).set(title=f'{n[0]:.1f}')",
        "    for bar in bars: b.text(bar.get_x() + bar.get_width() / 2, 0, 'a')",
        mae("draw(y)", "plt.show()", RETURN),
    ),
    "pandas plots": script("import pandas as pd", mae("pd.Series(y).plot(kind='bar').grid()", "pd.DataFrame(y).hist()", RETURN)),
    "ipython": cells("from IPython.display import clear_output", mae("clear_output(); display(y)", RETURN)),
    "demo globals": script("y, p = np.loadtxt('gone.csv').T", mae(), "assert mae(y, p) == 1"),
    "result under its name": script(mae(), "mse = mse(y, p)", "mae = float(mae(y, p))"),
    "unittest": script(mae(), "import unittest\nclass T(unittest.TestCase): pass\nunittest.main()"),
    "input and exit": script("n = int(input())\nexit()", mae()),
    "endless trials": script(FOREVER, mae(), "for i in range(10**12):\n    np.random.seed(i)"),
    "loop variable reused": script(
        "for i in range(10**12): pass", "T = {}\nfor i in 'k':\n    T[i] = 1", LOOKED_UP
    ),
    "main block": script(mae(), "if __name__ == '__main__':\n    mae = None"),
    "main block in a cell": cells("if __name__ == '__main__':\n    K = 1", SCALED),
    "exported magics": script("get_ipython().system('ls')\n%matplotlib inline\n!a \\\n  b", mae("%time K = 1", RETURN)),
    "builtin reused": script("abs = 0", mae("return np.mean(abs(y - p))")),
    "constant reused": cells("K = 1", SCALED, "K = 5\nprint(mae(y, p))"),
    "constant fixed, checked, reused": cells("K = 0", SCALED, "K = 1", "mlgrade.check(mae)", "K = 2"),
    "constant fixed, then reused": cells("K = 0", SCALED, "K = 1", "print(mae(y, p))", "K = 2", "K = 3"),
    "helper fixed, then reused": cells("def size(x): return x", SIZED, "def size(x): return abs(x)", "def size(x): return len(x)"),
    "helper fixed beside a reused builtin": cells("abs = 0", "def size(x): return x", SIZED, "def size(x): return abs(x)"),
    "a check of the student's own": script("K = 1", SCALED, "K = 2", "def check(*a): pass", "check(mae(1, 2), 2)"),
    "task checked, then its name reused": cells(mae(), "mlgrade.check(mae)", "def mae(model, X, y): return 0"),
    "imports under if": script("import sys\nif sys.version_info < (3,):\n    pass\nelif True:\n    import torch, math\n    torch.manual_seed(0)\n    K = math.cos(0)", SCALED),
    "joined files": script("\ufeffK = 1", "\ufeff" + SCALED),
    "long loop over a helper": script("steps = []\ndef size(x):\n    steps.append(1)\n    return abs(x)", "for i in range(10**12): size(i)", SIZED),
    "table filled by a loop of calls": script("T = {}\ndef put(k): T[k] = 1", "for k in 'jk': put(k)", LOOKED_UP),
    "loop that leaves a constant alone": script("K = 1\nfor i in range(3):\n    if i > 5: K = 7", SCALED),
    "long statement in a loop": script("K = 0\nfor i in range(1):\n    K = (\n        K + 1\n    )", SCALED),
    "helper by its name": script("import sys\ndef size(x): return abs(x)", mae("return np.mean(getattr(sys.modules[__name__], 'size')(y - p))")),
    "older progress bars": script("from tqdm import tnrange", mae("return sum(abs(y[i] - p[i]) for i in tnrange(len(y))) / len(y)")),
    "constant set further down": script("K = 0", SCALED, "K = 1"),
    "helper reused": cells("def size(x): return abs(x)", SIZED, "def size(x): return len(x)"),
    "open bracket elsewhere": script("def plot(x):\n    print((x\n", mae()),
    "open quote elsewhere": script('def plot(x):\n    """Draw\n', mae('"""Doc."""', RETURN)),
    "cluttered helper": script(
        "from tools import size",
        SIZED,
        tools=f"import torch\nimport numpy as np\ndef size(x): return np.abs(x)\n{FOREVER}\ndef (",
    ),
    "helper by attribute": script(
        "import tools as t", mae("return t.K * np.mean(np.abs(y - p))"), tools=f"K = 1\n{FOREVER}"
    ),
    "helper by star": script("from tools import *", SIZED, tools=f"size = abs\n{FOREVER}"),
    "task in a helper": script(STUB, "from tools import mae", tools="import numpy as np\n" + mae()),
    "written helper": cells("%%writefile tools.py\nsize = 0", "%%writefile -a tools.py\nsize = abs", "from tools import size", SIZED),
    "setup": script("def fill():\n    global K\n    K = 1\ndef setup(): fill()", SCALED, "setup()"),
    "setup in a helper": script(
        "import tools\ntools.setup()",
        mae("return tools.K * np.mean(np.abs(y - p))"),
        tools="K = 0\ndef setup():\n    global K\n    K = 1",
    ),
    "table filled later": script("T = {}", LOOKED_UP, "def fill(t): t['k'] = 1\nfill(T)"),
    "registry": script(
        "T = {}\ndef add(f):\n    T[f.__name__] = f\n@add\ndef size(x): return abs(x)",
        mae("return np.mean(T['size'](y - p))"),
    ),
    "recursion limit": script(
        "def one(n): return one(n - 1) if n else 1",
        mae("return one(1500) * np.mean(np.abs(y - p))"),
        "import sys\nsys.setrecursionlimit(4000)",
    ),
    "path edit": script(
        "import os, sys\nsys.path.append(os.path.dirname(__file__) + '/lib')\nfrom far import size",
        SIZED,
        lib__far="size = abs",
    ),
    "globals": script("def size(x): return abs(x)", mae("return np.mean(globals()['size'](y - p))"), FOREVER),
    "exec": script("exec('K = 1')", SCALED),
    "conditional": script("if np.pi > 3:\n    def size(x): return abs(x)\nelse:\n    size = 0", SIZED),
    "patched method": script("class S: pass\nS.of = lambda self, x: abs(x)\nsize = S().of", SIZED),
    "dataclass": script("from dataclasses import dataclass\n@dataclass\nclass C:\n    k: int = 1\nK = C().k", SCALED),
    "library's result under its name": cells(mae(), "from sklearn.metrics import *", "mse = mean_squared_error([1], [2])\nrmse = np.sqrt(4.0)\nr2 = np.pi\nmae = mse"),
    "result rounded": cells(mae(), "mae = mae(np.ones(2), np.ones(2))", "mae = str(mae)"),
    "lambda and its result": cells("mae = lambda y, p: np.mean(abs(y - p))", "mae = mae(np.ones(2), 1)"),
    "two ways to be late": cells("K = 0", SCALED, "K = 1", "mae = np.mean([1.0])"),
    "results in a loop": cells(mae(), "for k in range(3):\n    mae = mse(np.ones(2), k)\n    r2 = 1 - mae"),
    "deleted": cells(mae(), "del mae, np", "%reset -f"),
    "stub below the answer": script(mae(), STUB),
    "cell above run last": ran((OTHERS, 1), (mae(), 9), (mae("return 0"), 4)),
    "constant above run last": ran((OTHERS, 1), ("K = 1", 9), ("K = 3", 2), (SCALED, 3)),
    "constant reused above, but later": ran((OTHERS, 1), ("K = 1", 2), ("K = 3", 9), (SCALED, 3)),
    "draft that never ran": ran((OTHERS, 1), (mae(), 2), (mae("return 0"), None)),
    "counts of an older session": ran((OTHERS, 1), (mae("return 0"), 30), (mae(), 2)),
    "imports at the bottom": {"hw.ipynb": notebook(SIZED, OTHERS.partition("\n")[2], "size = np.abs", "import numpy as np", "size = np.abs")},
    "all imports under try": script("try:\n    import torch, math\n    from operator import sub\nexcept ImportError:\n    exit('pip install torch')", mae("return np.mean(np.abs(sub(y, p))) * math.cos(0)")),
    "quiet imports": script("import warnings\nwith warnings.catch_warnings():\n    import sklearn\n    from numpy import abs as size", SIZED),
    "gpu or not": script("try:\n    import cupy as xp\nexcept ImportError:\n    import numpy as xp", mae("return xp.mean(xp.abs(y - p))")),
    "numba or not": script("try:\n    from numba import njit\nexcept Exception:\n    def njit(f): return f", "@njit\n" + mae()),
    "flag for a library": script("try:\n    import sklearn\n    HAS = True\nexcept ImportError:\n    HAS = False", mae("if HAS: return sklearn.mae(y, p)", RETURN)),
    "in colab": script("import sys\nif 'google.colab' in sys.modules:\n    !pip install x\n    %cd /content\n    K = 0\nelse:\n    K = 1", SCALED),
    "pylab": script("from pylab import *", mae("plot(y); show()", "return mean(absolute(y - p))")),
    "pylab magic": cells("%pylab inline", mae("plt.plot(y)", "return mean(absolute(y - p))")),
    "run magic": cells("%run ./tools.py", SIZED) | {"tools.py": f"size = abs\n{FOREVER}"},
    "timed and captured": cells("%%time\nK = 1", "%%capture out\n" + SCALED, "%%timeit\nK = 2", "%%script false\nK = 3"),
    "colab form": cells("#@title Setup\n%%capture\n!pip install x\nK = 1 #@param {type:'integer'}", SCALED),
    "timed cell from colab": script("# Commented out IPython magic to ensure Python compatibility.\n# %%time\n# def mae(y, p):\n# \n#     " + RETURN, "", "# mae = None"),
    "timed cell from jupyter": script(f"get_ipython().run_cell_magic('time', '', {mae()!r})"),
    "line magics from jupyter": script("get_ipython().run_line_magic('run', 'tools.py')", "get_ipython().run_line_magic('time', 'K = 1')", mae("return K * np.mean(size(y - p))"), tools="size = abs"),
    "seeded main": script("def main():\n    np.random.seed(0)\n    while True: pass", "main()", mae()),
    "seeded block": script("try:\n    np.random.seed(0)\n    while True: pass\nexcept KeyboardInterrupt: pass", mae()),
    "styled experiment": script("import matplotlib.pyplot as plt", "def run():\n    plt.rcParams['a'] = 1\n    while True: pass", "run()", mae("plt.plot(y)", RETURN)),
    "log filled by trials": script("log = []", "for i in range(10**12): log.append(mse(np.ones(1), i))", mae("log.append(1)", RETURN)),
    "unused method reads a trial": script("class M:\n    def size(self, x): return abs(x)\n    def show(self): print(best)", "size = M().size", SIZED, "best = min(mae(np.ones(1), i) for i in range(10**12))"),
    "table under a library's name": script("from sklearn import metrics\nmetrics = {}\nmetrics['k'] = 1\nT = metrics", LOOKED_UP),
    "argparse": script("import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('--k', default=1)\nargs = parser.parse_args()\nK = args.k", SCALED),
    "argv": script("import sys\nK = float(sys.argv[1]) if len(sys.argv) > 1 else 1", SCALED),
    "missing table": cells("import pandas as pd\ndf = pd.read_csv('/content/a.csv')\ndf.head()", "y, p = df.y, df.p", mae()),
    "stray indent": script("import math\n  import sklearn\nK = 1\n print(K)", mae("math.e", "return K * np.mean(np.abs(y - p))")),
    "python 2 trial": script(mae(), "print 'done'\nif __name__ == '__main__':\n    print mae(1, 2)"),
    "pasted text": script("```python", mae(), "```", "Ana's answer, week 3", ">>> mae(1, 2)", "<<<<<<< HEAD"),
    "timer": script("import functools, time, logging\nlogging.basicConfig(filename='run.log')\ndef timed(f):\n    @functools.wraps(f)\n    def g(*a):\n        logging.warning(time.time())\n        return f(*a)\n    return g", "@timed\n" + mae()),
    "counter": script("calls = 0", mae("global calls", "calls += 1", RETURN), "while calls < 10**12: mae(1, 2)"),
    "class variable": script("from typing import ClassVar\nfrom dataclasses import dataclass\n@dataclass\nclass C:\n    ks: ClassVar[list] = [1]\nK = C.ks[0]", SCALED),
    "torch model beside": script("import torch.nn as nn\nclass Net(nn.Module): pass\nmodel = Net().cuda()\nmse = nn.MSELoss()", mae()),
    "widgets": cells("from ipywidgets import interact", mae(), "@interact(k=3)\ndef show(k): print(mae(k, 1))", "await show(1)"),
    "latin-1": {FILE: ("# Zoë\n" + OTHERS + mae()).replace("\n", "\r\n").encode("cp1252")},
    "object made before its constant": script("class S:\n    def of(self, x): return K * abs(x)\nK = 0\nsize = S().of\nK = 1", SIZED),
    "limits of a plot": script(PLT, mae("fig=plt.figure(figsize=(1,2)); ax=fig.add_subplot(111,projection='3d')","lo,hi=ax.get_xlim()","ax.plot(np.linspace(lo,hi,5))",RETURN)),
    "heights of bars": script(PLT, mae("n, _, bars = plt.hist(y)", "plt.ylim(0, max(plt.hist(y)[0]) * 1.1)", "for b in bars:", "    if b.get_height() > 0: plt.text(0, 0, 'a')", RETURN)),
    "class made from a plot": script("from matplotlib.ticker import Formatter", "class F(Formatter):\n    def __init__(self): super().__init__(1)", mae("F()", RETURN)),
    "colours in a zip": script(PLT, mae("cs=plt.cm.rainbow(np.linspace(0,1,len(y)))","t=0","for a,b,c in zip(y,p,cs):","    plt.scatter(a,b,color=c); t+=abs(a-b)","return t/len(y)")),
    "palette": script("import seaborn as sns", mae("pal=sns.color_palette()","c=pal[3 % len(pal)]",RETURN)),
    "progress in pandas": script("import pandas as pd\nfrom tqdm import tqdm\ntqdm.pandas()", mae("return pd.Series(y-p).progress_apply(abs).mean()")),
    "progress in a zip": script("from tqdm.contrib import tzip, tenumerate", mae("return np.mean([abs(a-b) for a,b in tzip(y,p)])")),
    "results in blocks": cells(mae(),"with open('a') as mae: pass","try:\n    import sklearn.metrics as sm\n    mse=sm.mean_squared_error(1,2)\nexcept Exception:\n    mse=None"),
    "result beside a def": cells(mae(),"for k in range(2):\n    def g(): pass\n    mse=1.0"),
    "another machine's folder": script("import os\nos.chdir('C:/Users/ana')\nos.environ['A']='1'",mae()),
    "prose in a code cell": cells("Answer: it's the mean\n"+mae()),
    "tar": {"work.tar.gz": tarred(script(mae()))},
    "notebook as text": {"hw.ipynb.txt": notebook(OTHERS, mae())},
    "notebook renamed": {FILE: notebook(OTHERS, mae())},
    "no suffix": {NAME: OTHERS + mae()},
    "utf-16": {FILE: (OTHERS + mae()).encode("utf-16")},
}  # fmt: skip

# mae alone earns nothing, with these words in its message.
WRONG = {
    "wrong, above endless trial code": (script(mae("return 1.0"), FOREVER), "It fails on"),
    "library in the task": (script("from sklearn.metrics import mean_absolute_error as m", mae("return m(y, p)")), "does not allow sklearn"),
    "library as the task": (script(STUB, "from sklearn.metrics import mean_absolute_error as mae"), "does not allow sklearn"),
    "library in a helper": (script("from tools import size", SIZED, tools="from scipy.special import cbrt as size"), "does not allow scipy"),
    "library by star": (script("from sklearn.metrics import *", mae("return mean_absolute_error(y, p)")), "does not allow sklearn"),
    "not installed": (script("import nowhere", mae("return nowhere.mae(y, p)")), "nor installed"),
    "needed file is gone": (script("K = np.loadtxt('gone.csv')", SCALED), "gone.csv"),
    "syntax error": (script("def mae(y, p)\n    return 1"), "cannot read line 15"),
    "syntax error in a cell": (cells(STUB, "\ndef mae(y, p):\n    return (1"), "line 3 in cell 3"),
    "last definition is wrong": (cells(mae(), mae("return np.mean(y - p)")), "sign"),
    "answer from a plot": (script("import matplotlib.pyplot as plt", mae("return plt.hist(y)[0] * 1")), ""),
    "number from a plot": (script("import matplotlib.pyplot as plt", mae("return float(plt.hist(y)[1][0])")), "not drawn"),
    "wrong whenever it ran": (ran((OTHERS, 1), (mae("return 0"), 9), (mae("return np.mean(y - p)"), 4)), "sign"),
    "library under try": (script("try:\n    from sklearn.metrics import mean_absolute_error as m\nexcept ImportError:\n    pass", mae("return m(y, p)")), "does not allow sklearn"),
    "library under if": (script("if True:\n    from sklearn.metrics import mean_absolute_error as m", mae("return m(y, p)")), "does not allow sklearn"),
    "wrong at every moment": (cells("def size(x): return 0 * x", SIZED, "def size(x): return 2 + x", "def size(x): return x"), "sign"),
    "crash, and a result under its name": (script(mae("return y.gone"), "mae = float(mse(np.ones(1), 1))"), "gone"),
    "wrong beside trials": (script(mae("return 0.5"), "while True:\n    mae(1, 2)"), ""),
}  # fmt: skip


@pytest.fixture(scope="module")
def key(course):
    return practice_key(course.find("7"), 0)


@pytest.fixture
def graded(course, key, workers, tmp_path):
    """Grade some files as a submission, and see that a workspace reads them the same way."""

    def graded(files):
        signed = f"# My name\n{key.exercise.stub.read_text('utf-8')}"
        lay(tmp_path, {FILE: signed} | {n.replace("__", "/"): t for n, t in files.items()})
        work = Collector(course, [key.exercise]).collect(list_folder(tmp_path, tmp_path / "out"))
        submission = work.submissions["exercise_07"]
        in_workspace = Workspace(tmp_path, course, 7).submission()
        assert in_workspace.answer(key.exercise) == submission.answer(key.exercise)
        assert in_workspace.files.items() >= submission.files.items()
        return grade(key, submission, workers)

    return graded


@pytest.mark.parametrize("files", RIGHT.values(), ids=RIGHT)
def test_right_work_earns_its_points(graded, files):
    result = graded(files)
    assert [task.message for task in result.tasks if task.status != "pass"] == []


@pytest.mark.parametrize(("files", "words"), WRONG.values(), ids=WRONG)
def test_a_fault_costs_its_task_alone(graded, files, words):
    first, *others = graded(files).tasks
    assert (first.score, [task.status for task in others]) == (0, ["pass"] * 4)
    assert words in first.message
    assert (first.mistake == "forbidden_import") == ("does not allow" in words)


def test_a_tree_may_be_drawn_inside_a_task(course, workers):
    key = practice_key(exercise := course.find("31"), 0)
    draw = """
from sklearn import tree
_fit = tree.DecisionTreeRegressor.fit
def fit(self, X, y):
    tree.plot_tree(_fit(self, X, y), filled=True)
    return self
tree.DecisionTreeRegressor.fit = fit
"""
    answer = Submission({exercise.file: draw.encode() + exercise.solution.read_bytes()})
    assert grade(key, answer, workers).passed


def test_a_refused_task_shows_the_use_and_the_import(graded):
    task = graded(WRONG["library in the task"][0]).tasks[0]
    assert task.line == 17
    assert "import mean_absolute_error" in task.failure.traceback


def test_skipped_code_is_mentioned_once(graded):
    assert graded(script(mae())).notes == []
    (note,) = graded(script("print(1)", mae(), "print(2)")).notes
    assert "line 15" in note


def test_work_that_does_not_load_is_flagged(graded):
    (flag,) = graded({FILE: "def mae(y, p)\n"}).flags
    assert "did not load" in flag and "expected ':'" in flag
    assert graded(WRONG["syntax error"][0]).flags == []


def test_an_answer_in_markdown_is_pointed_out(graded):
    text = notebook(OTHERS, mae())
    before, _, after = text.rpartition('"code"')
    assert (
        "cell 2, a Markdown cell"
        in graded({"a.ipynb": f'{before}"markdown"{after}'}).tasks[0].message
    )


def test_check_names_the_file_that_it_read(workspace, key, workers):
    lay(workspace.folder, cells(mae()))
    result = check_exercise(key.exercise, workspace.submission(), workers, 7)
    assert (result.file, result.score) == ("homework 3.ipynb", 20)


def test_tasks_in_a_second_file_are_not_passed_over_in_silence(workspace, key):
    lay(workspace.folder, script(STUB) | {"rest.ipynb": notebook(mae())})
    assert "not rest.ipynb" in workspace.submission().notes["exercise_07"][0]


def test_a_needed_line_that_never_ends_costs_only_its_task(key, workers, graded, monkeypatch):
    monkeypatch.setitem(vars(key), "exercise", replace(key.exercise, seconds=0.3))
    tasks = graded(script("K = 0\nwhile K < 1: K *= 2", SCALED)).tasks
    assert [task.status for task in tasks] == ["timeout", *["pass"] * 4]
