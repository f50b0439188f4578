"""Draws the student's answer beside the expected one. Matplotlib is loaded for this alone."""

import io

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mlgrade.course.tasks import Function, call_by_name
from mlgrade.grading.attempts import MAX_GROWTH, Attempt
from mlgrade.values import wire
from mlgrade.values.kinds import example

# A student's strings may become labels: never read them as formulas.
_STYLE = {"font.size": 9, "svg.fonttype": "none", "svg.hashsalt": "", "text.parse_math": False}


def draw(plot: Function, attempt: Attempt) -> str:
    """Return SVG, or nothing if the answer is too far off to draw."""
    case, reply = attempt.case, attempt.reply
    if attempt.mismatch is None or len(reply.answer) > MAX_GROWTH * len(case.oracle) + 1000:
        return ""
    right = example(wire.decode(case.oracle, frames=True))
    with mpl.rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=(7.2, 3.2), layout="constrained")
        expected, returned = figure.subplots(1, 2)
        call_by_name(plot, case.inputs() | {"ax": expected, "answer": right, "right": right})
        svg = io.StringIO()
        try:
            answer = wire.decode(reply.answer, frames=True, trusted=False)
            call_by_name(plot, case.inputs() | {"ax": returned, "answer": answer, "right": right})
            for ax, title in ((expected, "Expected"), (returned, "Yours")):
                ax.set_title(": ".join(filter(None, [title, ax.get_title()])))
            _share_scale(expected, returned)
            figure.savefig(svg, format="svg", metadata={"Date": None, "Creator": None})
        except Exception:  # the plot drew the right answer, so it is the student's that fails
            return ""
    return svg.getvalue()


def _share_scale(first: Axes, second: Axes) -> None:
    """On scales of their own, two different curves can look alike."""
    if not (first.axison and second.axison) or first.images:
        return
    for axis in "xy":
        limits = [getattr(ax, f"get_{axis}lim")() for ax in (first, second)]
        low, high = min(map(min, limits)), max(map(max, limits))
        for ax, (start, end) in zip((first, second), limits, strict=True):
            getattr(ax, f"set_{axis}lim")((low, high) if start < end else (high, low))
