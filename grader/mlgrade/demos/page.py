"""What a demo fills in: paragraphs, and rows of pictures."""

import base64
import io
from dataclasses import dataclass
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler
from matplotlib.style import context
from matplotlib.ticker import NullFormatter

# Colours that colour-blind readers tell apart. A student's strings are never read as formulas.
_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#777777"]
_STYLE: dict[Any, Any] = {
    "axes.prop_cycle": cycler(color=_COLOURS),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 11,
    "legend.fontsize": 9,
    "lines.markersize": 4,
    "text.parse_math": False,
}


def style() -> Any:
    """Return the context to draw in. A notebook's own settings do not reach into it."""
    return context(_STYLE, after_reset=True)


@dataclass(frozen=True)
class Picture:
    title: str
    uri: str


class Page:
    def __init__(self) -> None:
        self.parts: list[str | list[Axes]] = []

    def say(self, text: str) -> None:
        """Add a paragraph of plain text."""
        self.parts.append(text)

    def plot(self, title: str, xlabel: str = "", ylabel: str = "", **settings: Any) -> Axes:
        """Add a picture, and return Matplotlib's axes to draw on. `settings` go to `Axes.set`.

        Pictures that follow each other stand side by side. Whatever has a label is in the legend.
        """
        ax = Figure(figsize=(3.8, 3.2), layout="constrained").add_subplot()
        ax.set(title=title, xlabel=xlabel, ylabel=ylabel, **settings)
        if self.parts and isinstance(row := self.parts[-1], list):
            row.append(ax)
        else:
            self.parts.append([ax])
        return ax

    def drawn(self) -> list[str | list[Picture]]:
        return [p if isinstance(p, str) else list(map(_picture, p)) for p in self.parts]


def _picture(ax: Axes) -> Picture:
    figure, png = ax.figure, io.BytesIO()
    assert isinstance(figure, Figure)
    for axis in (ax.xaxis, ax.yaxis):
        if axis.get_scale() == "log":
            axis.set_major_formatter("{x:,.10g}")
            axis.set_minor_formatter(NullFormatter())
    if labels := ax.get_legend_handles_labels()[1]:  # below, where it covers no data
        columns = max(1, 54 // (max(map(len, labels)) + 6))
        options = {"frameon": False, "columnspacing": 1, "handlelength": 1.5, "handletextpad": 0.4}
        figure.legend(loc="outside lower center", ncols=columns, **options)
    figure.savefig(png, format="png", dpi=160, metadata={"Software": None})
    uri = "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
    return Picture(ax.get_title(), uri)
