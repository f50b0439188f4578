"""Feedback as a web page that needs no other file."""

import base64
import re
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
        return Markup(convert(latex, display="block"))
    except Exception:  # its errors share no base class
        return Markup("<code>{}</code>").format(latex)


def svg_uri(svg: str) -> str:
    """As an image, an SVG can neither run a script nor restyle the page."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()
