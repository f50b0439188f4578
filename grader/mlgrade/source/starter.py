"""The notebook that a student starts from. It is made from the stub."""

import ast
import re
import textwrap
from collections.abc import Iterator
from itertools import groupby

from mlgrade.course.manifest import Exercise
from mlgrade.course.outlines import public_tasks
from mlgrade.source.formulas import as_latex
from mlgrade.source.modules import DEFINITIONS, Module, Statement
from mlgrade.source.notebooks import Cell, notebook_of

_FOR_THE_TERMINAL = re.compile(r"(?m)^Check your work with\b.*\n?")


def starter_notebook(exercise: Exercise) -> bytes:
    parts = (part for part in _parts(exercise) if part[1].strip())
    return notebook_of([Cell(n, kind, text.strip("\n")) for n, (kind, text) in enumerate(parts, 1)])


def _parts(exercise: Exercise) -> Iterator[tuple[str, str]]:
    module, tasks = Module(exercise.file, exercise.handed_out()), public_tasks(exercise)
    lines, tree = module.lines, ast.parse("\n".join(module.lines))
    done = 0  # lines
    if lesson := ast.get_docstring(tree):
        yield "markdown", "# " + markdown(_FOR_THE_TERMINAL.sub("", lesson))
        done = tree.body[0].end_lineno or 0
    given = "import mlgrade\n"
    for statement in module.statements:
        node = statement.node
        if not (isinstance(node, DEFINITIONS) and node.name in tasks):
            continue
        yield "code", "\n".join([*lines[done : statement.first - 1], given]).replace("\n\n\n", "\n")
        given, done, text = "", statement.last, ast.get_docstring(node) or ""
        yield "markdown", f"## `{node.name}`\n\n{markdown(text)}"
        yield (
            "code",
            _with_short_docstring(statement, node.body[0], text) if text else statement.text,
        )
        yield "code", f'mlgrade.check({node.name}, "{exercise.id}")'
    yield "code", "\n".join(lines[done:])
    if exercise.demo.exists():
        yield "markdown", "## Your code at work\n\nRun this once every task passes."
        yield "code", f'mlgrade.demo("{exercise.id}")'


def _with_short_docstring(statement: Statement, docstring: ast.stmt, text: str) -> str:
    summary = text.partition("\n\n")[0].replace("\\", "\\\\").replace('"', "'")
    lines = statement.module.lines
    return "\n".join(
        [
            *lines[statement.first - 1 : docstring.lineno - 1],
            textwrap.indent(f'"""{summary}"""', " " * docstring.col_offset),
            *lines[docstring.end_lineno : statement.last],
        ]
    )


def markdown(text: str) -> str:
    """Typeset a docstring's indented formulas. Other indented blocks and examples are code."""
    blocks = []
    for paragraph in re.split(r"\n\s*\n", text.strip("\n")):
        if paragraph.startswith(">>>"):
            blocks.append(f"```python\n{paragraph}\n```")
            continue
        for is_indented, lines in groupby(paragraph.split("\n"), lambda s: s.startswith(" " * 4)):
            block = textwrap.dedent("\n".join(lines))
            if not is_indented:
                blocks.append(_prose(block))
            elif latex := as_latex(block):
                blocks.append(f"$$\n{latex}\n$$")
            else:
                blocks.append(f"```text\n{block}\n```")
    return "\n\n".join(blocks)


def _prose(text: str) -> str:
    """Outside backticks, a dollar would start a formula and a < a tag."""
    signs = {"$": "\\$", "<": "&lt;"}
    return re.sub(r"`[^`]*`|[$<]", lambda found: signs.get(found[0], found[0]), text)
