"""Draws the student's answer beside the expected one. Matplotlib is loaded for this alone."""

import io
from typing import Any

import matplotlib as mpl
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from scipy.ndimage import gaussian_filter

from mlgrade.course.tasks import Array, Function, call_by_name
from mlgrade.grading.attempts import MAX_GROWTH, Attempt
from mlgrade.values import wire
from mlgrade.values.kinds import example

# A student's strings may become labels: never read them as formulas.
_STYLE = {"font.size": 9, "svg.fonttype": "none", "svg.hashsalt": "", "text.parse_math": False}
CONTRAST = 70  # of 255: two pixels that differ by less look alike
VISIBLE = 12  # pixels that must differ, for two panels to look different
MOSTLY = 0.5  # where more of a panel than this differs, marks would only hide it
STEP = 3  # pixels between the points that a mark is drawn through


def draw(plot: Function, attempt: Attempt) -> str:
    """Return SVG, or nothing if the answer is too far off to draw, or too near to look wrong."""
    case, reply = attempt.case, attempt.reply
    if attempt.mismatch is None or len(reply.answer) > MAX_GROWTH * len(case.oracle) + 1000:
        return ""
    right = example(wire.decode(case.oracle, frames=True))
    with mpl.rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=(7.2, 3.4), layout="constrained")
        expected, returned = figure.subplots(1, 2)
        call_by_name(plot, case.inputs() | {"ax": expected, "answer": right, "right": right})
        svg = io.StringIO()
        try:
            answer = wire.decode(reply.answer, frames=True, trusted=False)
            call_by_name(plot, case.inputs() | {"ax": returned, "answer": answer, "right": right})
            _share_scale(expected, returned)
            _share_legend(figure, expected, returned)
            differs = _differing_pixels(figure, expected, returned)
            if differs.sum() < VISIBLE and _words(expected) == _words(returned):
                return ""
            for ax, title in ((expected, "Expected"), (returned, "Yours")):
                ax.set_title(": ".join(filter(None, [title, ax.get_title()])))
                _mark(ax, differs)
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


def _share_legend(figure: Figure, *panels: Axes) -> None:
    """Put one legend below the panels, where it covers no data."""
    entries: dict[str, Any] = {}
    for legend in filter(None, (ax.get_legend() for ax in panels)):
        labels = [text.get_text() for text in legend.get_texts()]
        entries |= dict(zip(labels, legend.legend_handles, strict=True))
        legend.remove()
    if entries:
        figure.legend(entries.values(), entries, loc="outside lower center", ncols=4, frameon=False)


def _differing_pixels(figure: Figure, first: Axes, second: Axes) -> Array:
    """Draw each panel alone in the same place, and compare them, from the bottom row up."""
    canvas, engine, images = FigureCanvasAgg(figure), figure.get_layout_engine(), []
    figure.set_layout_engine("none")
    home = second.get_position(original=True)
    second.set_position(first.get_position(original=True))
    for hidden in (second, first):
        hidden.set_visible(False)
        canvas.draw()
        hidden.set_visible(True)
        left, bottom, right, top = map(int, first.bbox.extents)
        images.append(np.array(canvas.buffer_rgba(), dtype=int)[::-1][bottom:top, left:right])
    second.set_position(home)
    second.set_in_layout(True)
    figure.set_layout_engine(engine)
    return np.abs(images[0] - images[1]).max(axis=2) > CONTRAST


def _words(ax: Axes) -> list[str]:
    labels = [*ax.get_xticklabels(), *ax.get_yticklabels(), *ax.texts]
    return [ax.get_title(), *(label.get_text() for label in labels)]


def _mark(ax: Axes, differs: Array) -> None:
    """Lay yellow over the places that differ, as a highlighter pen would."""
    near = gaussian_filter(differs.astype(float), 4)[::STEP, ::STEP]
    level = 0.015
    if 0 < (near > level).mean() < MOSTLY:
        layer = ax.inset_axes((0, 0, 1, 1), frame_on=False, xticks=[], yticks=[])
        layer.contourf(near, levels=[level, 2], colors=["#ffd000"], alpha=0.3)
