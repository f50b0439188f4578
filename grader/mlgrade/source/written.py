"""Finds a student's answer to a written question."""

import ast
import re
from contextlib import suppress

from mlgrade.course.rubric import Question
from mlgrade.errors import UnreadableFile
from mlgrade.source.modules import Module


def written_answer(module: Module, question: Question) -> str:
    """It is a text named answer_NAME, or a Markdown cell with that name on its first line."""
    parts = []
    with suppress(UnreadableFile):
        for statement in (s for s in module.statements if question.variable in s.binds):
            match statement.node:
                case ast.Assign(value=ast.Constant(str(text))):
                    parts.append(text)
                case _:  # its quotes are broken, or it is no plain text: the marker sees it all
                    parts.append(statement.text)
    for cell in module.cells:
        heading, _, text = cell.text.strip().partition("\n")
        if cell.kind == "markdown" and question.variable in re.findall(r"\w+", heading):
            parts.append(text)
    return "\n\n".join(filter(None, map(str.strip, parts)))
