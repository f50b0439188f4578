"""Feedback as a web page that needs no other file."""

import base64
import re
from collections.abc import Iterator
from functools import cache

from markupsafe import Markup

from mlgrade.grading.result import Result
from mlgrade.reports.templates import environment, render


def render_page(result: Result) -> str:
    return render_html("html/result.html.j2", result=result)


def render_html(template: str, **values: object) -> str:
    """Render a template that may use the macros of html/task.html.j2."""
    environment().filters.update(mathml=mathml, svg_uri=svg_uri)
    return render(template, **values)


@cache
def mathml(latex: str) -> Markup:
    """Typeset an author's formula. Never give it a student's text."""
    from latex2mathml.converter import convert

    latex = re.sub(r"\\arg(?![a-z])", r"\\operatorname{arg}", latex)  # unknown to the converter
    try:
        return Markup("".join(convert(part, display="block") for part in _parts(latex)))
    except Exception:  # its errors share no base class
        return Markup("<code>{}</code>").format(latex)


def _parts(latex: str) -> Iterator[str]:
    """Cut at the wide spaces outside all brackets: there a narrow page may break the line."""
    depth = start = 0
    for token in re.finditer(r"\\(?:[a-z]+|.)|[{}]", latex):
        depth += token[0] in ("{", r"\left", r"\begin")
        depth -= token[0] in ("}", r"\right", r"\end")
        if depth == 0 and token[0] in (r"\quad", r"\qquad"):
            yield latex[start : token.start()]
            start = token.end()
    yield latex[start:]


def svg_uri(svg: str) -> str:
    """As an image, an SVG can neither run a script nor restyle the page."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
