"""The notebooks that `init --notebooks` and `handout --notebooks` make from the stubs."""

import ast
import json
import re
from dataclasses import replace

import nbformat
import pytest
from latex2mathml.converter import convert

from class_support import mlgrade
from kernels import code_cells, started_kernel, text_of
from mlgrade.course.outlines import public_tasks
from mlgrade.course.rubric import Question
from mlgrade.source.formulas import as_latex
from mlgrade.source.starter import markdown, starter_notebook
from mlgrade.source.stubs import Stub
from mlgrade.source.workspace import Workspace
from support import run, solution

FILE = "exercises/exercise_07_regression_metrics.ipynb"
ANSWERS = {
    node.name: ast.unparse(node)
    for node in ast.parse(solution(7)).body
    if isinstance(node, ast.FunctionDef)
}


@pytest.fixture
def notebooks(workspace):
    for stub in workspace.folder.glob("exercises/exercise_*.py"):
        stub.unlink()
    mlgrade("init", workspace.folder, "--notebooks")
    return Workspace.open(workspace.folder)


def save(path, *tasks):
    """Fill in some tasks, run every cell and save, as Jupyter would."""
    notebook = nbformat.read(path, 4)
    for count, cell in enumerate(c for c in notebook.cells if c.cell_type == "code"):
        cell.execution_count = count + 1
        cell.outputs = [nbformat.v4.new_output("stream", text="ran")]
        for task in tasks:
            if cell.source.startswith(f"def {task}("):
                cell.source = ANSWERS[task]
    nbformat.write(notebook, path)


def standing(workspace):
    return re.search(".*exercise_07.*", mlgrade("list", "--workspace", workspace.folder))[0]


@pytest.mark.parametrize(
    ("plain", "latex"),
    [
        ("Q = (1/n) · Σ r[i]²", r"Q=\frac{1}{n}·\sum r_{i}^{2}"),
        ("s = (b − a) / c + 1", r"s=\frac{b−a}{c}+1"),
        ("y = a / b · c", r"y=\frac{a}{b}·c"),
        ("m = Σ x[i] / n", r"m=\sum\frac{x_{i}}{n}"),
        ("p = a · b / Σ a · b", r"p=\frac{a·b}{\sum a·b}"),
        ("y = a / √b · c", r"y=\frac{a}{\sqrt{b}}·c"),
        ("d = √Σ x² + 1", r"d=\sqrt{\sum x^{2}}+1"),
        ("d = x ** (1/p)", r"d=x^{\frac{1}{p}}"),
        ("∂Q/∂w[0] = 1", r"\frac{∂Q}{∂w_{0}}=1"),
        ("y = (a / b)²", r"y=\left(\frac{a}{b}\right)^{2}"),
        ("y = a / b / c", r"y=\frac{\frac{a}{b}}{c}"),
        ("c = hit rows / n_all", r"c=\frac{\mathrm{hit}\\mathrm{rows}}{\mathrm{n\_all}}"),
        ("a = b / c    (n × k)", r"a=\frac{b}{c}\qquad{(n×k)}"),
        ("a = 1\n  = 2", r"\begin{aligned}a&=1\\[6pt]&=2\end{aligned}"),
    ],
)
def test_a_formula_keeps_its_meaning(plain, latex):
    assert "".join(as_latex(plain).split()) == "".join(latex.split())


@pytest.mark.parametrize(
    "block",
    ['{"a": 1}', "a = b.fit(X)", "a = (1", "a = 1)", "a = b **", "x = 1  # one", "words"],
)
def test_what_is_no_formula_is_shown_as_it_is(block):
    assert markdown(f"Text\n\n    {block}") == f"Text\n\n```text\n{block}\n```"


def test_a_table_is_no_formula():
    assert as_latex("x   square\n2   2 · 2 = 4") is None


def test_text_stays_text():
    assert markdown("$1 or $2, if a<b and `a<b`") == r"\$1 or \$2, if a&lt;b and `a<b`"


def test_every_notebook_is_valid_typeset_and_untouched(course):
    formulas = 0
    for exercise in course.exercises:
        content = starter_notebook(exercise)
        nbformat.validate(notebook := json.loads(content))
        assert Stub(exercise).is_untouched({exercise.file[:-2] + "ipynb": content})
        for cell in notebook["cells"]:
            for latex in re.findall(r"(?s)\$\$(.*?)\$\$", cell["source"]):
                formulas += convert(latex.replace("aligned", "align*")).startswith("<math")
    assert formulas > len(course.exercises)


def test_a_written_question_is_asked(course):
    exercise = replace(course.find("7"), questions=(Question("why", "Why", 2, "Why square?"),))
    assert b"Why square?" in (content := starter_notebook(exercise))
    assert Stub(exercise).is_untouched({FILE: content})


def test_all_run_in_a_kernel_and_checks_record_progress(notebooks):
    with started_kernel(notebooks.folder / "exercises") as cells:
        for exercise in notebooks.course.exercises:
            cells("%reset -f")
            code = [c for c in code_cells(notebooks.path(exercise)) if "mlgrade.demo" not in c]
            shown = [text_of(outputs) for outputs in map(cells, code) if outputs]
            assert [text.split()[1] for text in shown] == list(public_tasks(exercise))
            assert all("Not written yet" in text for text in shown)
        assert standing(notebooks).startswith("·")

        cells("import numpy as np", ANSWERS["mae"], "mlgrade.check(mae)")
        assert standing(notebooks).endswith("edited, or not saved  4/20")
        save(notebooks.folder / FILE, "mae")
        assert re.fullmatch("✗ exercise_07  Regression metrics +4/20", standing(notebooks))
        cells(*ANSWERS.values(), *(f"mlgrade.check({task})" for task in ANSWERS))
    save(notebooks.folder / FILE, *ANSWERS)
    assert re.fullmatch("✓ .* 20/20", standing(notebooks))


def test_the_commands_work_on_notebooks(notebooks, tmp_path):
    path, here = notebooks.folder / FILE, ("--workspace", notebooks.folder)
    save(path)
    assert "up to date" in mlgrade("update", *here)
    assert "Your work is in" not in mlgrade("reset", "7", *here)

    save(path, "mae", "mse")
    assert f"write rmse in {FILE}" in mlgrade("check", path, status=1)
    assert "up to date" in mlgrade("update", *here)
    assert re.search("metrics +8/20", standing(notebooks))
    assert "Score: 8/20" in mlgrade(
        "ci", "gradescope", "7", *here, "--out", tmp_path, "--unconfined"
    )

    work = path.read_bytes()
    backup = mlgrade("reset", "7", *here).split()[-1]
    assert (backup[-6:], (notebooks.folder / backup).read_bytes()) == (".ipynb", work)
    assert standing(notebooks).startswith("·")


def test_update_replaces_an_old_notebook_that_was_only_run(notebooks):
    path, exercise = notebooks.folder / FILE, notebooks.course.find("7")
    for old in (path, notebooks.issued(exercise)):
        old.write_bytes(old.read_bytes().replace(b"Regression metrics", b"Old title"))
    save(path)
    assert mlgrade("update", "--workspace", notebooks.folder).split() == ["updated", FILE]


def test_bare_pytest_is_quiet_and_does_not_pass(notebooks):
    done = run("-q", module="pytest", cwd=notebooks.folder)
    assert (done.returncode, "failed" in done.stdout) == (1, False)
    assert "not written yet" in done.stdout and len(done.stdout.splitlines()) < 10
