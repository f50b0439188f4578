"""A handout's first cell for Colab, in a kernel that has Colab's versions of the libraries loaded.

It installs them, so it runs only if MLGRADE_TEST_COLAB names a Python 3.13. Colab itself is not
used: a folder stands in for Google Drive.
"""

import os
import re
import subprocess

import pytest

from kernels import code_cells, started_kernel, text_of
from mlgrade.course.outlines import public_tasks
from support import linux_only, run, solution

PYTHON = os.environ.get("MLGRADE_TEST_COLAB")
pytestmark = [linux_only, pytest.mark.skipif(not PYTHON, reason="it installs")]

VERSIONS = {
    "numpy": "2.1.3",
    "pandas": "2.2.3",
    "scipy": "1.16.3",
    "scikit-learn": "1.6.1",
    "matplotlib": "3.10.0",
}
LOADED = """
import numpy, pandas, scipy.stats, sklearn.tree, matplotlib.pyplot, sys, unittest.mock
sys.modules["google"] = sys.modules["google.colab"] = unittest.mock.Mock()
"""
INSTALLED = f"""
from importlib.metadata import version
{{name: version(name) for name in {list(VERSIONS)}}} == {VERSIONS}
"""


def test_the_first_cell_replaces_no_library_and_verdicts_are_right(course, tmp_path):
    # Exercise 7, and those whose answers may depend on the release of scikit-learn.
    chosen = [e for e in course.exercises if "sklearn" in str(e.allow) or e.id == "exercise_07"]
    folder, python = tmp_path / "my-work", tmp_path / "venv" / "bin" / "python"
    done = run("handout", folder, "--notebooks", *(f"--exercise={e.id}" for e in chosen))
    assert done.returncode == 0, done.stderr
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    env["MLGRADE_CACHE"] = str(tmp_path / "cache")
    pins = [f"{name}=={version}" for name, version in VERSIONS.items()]
    subprocess.run([PYTHON, "-m", "venv", tmp_path / "venv"], check=True)
    subprocess.run([python, "-m", "pip", "install", "-q", "ipykernel", *pins], check=True, env=env)
    first = re.search(r"(?s)```python\n(.*?)```", (folder / "README.md").read_text("utf-8"))[1]

    with started_kernel(tmp_path, python, env) as cells:
        outputs = cells(LOADED, first.replace("/content/drive/MyDrive", str(tmp_path)))
        assert not re.search("ERROR|traceback", str(outputs)), outputs
        assert text_of(cells(INSTALLED)) == "True"
        for exercise in chosen:
            code = code_cells(folder / exercise.file.replace(".py", ".ipynb"))
            cells("%reset -f", code[0], solution(exercise.id))
            checks = [text_of(cells(cell)) for cell in code if cell.startswith("mlgrade.check")]
            assert [text[0] for text in checks] == ["✓"] * len(public_tasks(exercise)), checks
            assert "traceback" not in str(cells(code[-1]))  # the demo
        wrong = cells(
            "def mae(y, p):\n    return numpy.mean(y - p)", "import numpy", "mlgrade.check(mae)"
        )
        assert "keep their signs" in text_of(wrong)
