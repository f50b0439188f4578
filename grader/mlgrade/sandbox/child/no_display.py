"""Plots, progress bars and `display` for a worker, where nobody is watching. They do nothing.

What they return holds no data and equals nothing, so no answer can be computed from it.
"""

import builtins
import dis
import sys
from collections.abc import Callable, Collection, Iterable, Iterator
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, NoReturn, Self

import numpy as np

from mlgrade.sandbox.child.explain import Stop

LIBRARIES = (
    *("altair", "bokeh", "graphviz", "matplotlib", "mpl_toolkits", "plotly", "pylab", "seaborn"),
    *("IPython", "ipywidgets", "rich", "tqdm"),
)
_PANDAS_PLOTS = "pandas.plotting._matplotlib"
_KEPT = ("abs", "bool", "max", "min", "round")  # built-in names that pylab does not replace
_STAR = (
    "axis bar clear_output clf close colorbar contour contourf display figure gca grid hist imshow "
    "legend plot savefig scatter show subplot subplots tight_layout title tqdm trange xlabel xlim "
    "xticks ylabel ylim yticks"
)


class Plot:
    """Takes any call, attribute, index or sum, and gives a plot again."""

    _parts = 1

    def __init__(self, *_: Any, **__: Any) -> None:
        """Take what a subclass passes on."""

    def __mro_entries__(self, _: object) -> tuple[type]:
        """Serve as a base class."""
        return (Plot,)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _WORKING.get(name, self)

    def _ignore(self, *_: Any, **__: Any) -> Self:
        return self

    def __call__(self, *arguments: Any, **_: Any) -> "Plot":
        """Colours and bars are as many as the values given, so that a `zip` with them is whole."""
        plot = Plot()
        sizes = (len(a) for a in arguments if type(a) is list or (type(a) is np.ndarray and a.ndim))
        plot._parts = next(sizes, 1)
        return plot

    __getitem__ = __setitem__ = __enter__ = __neg__ = _ignore
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _ignore
    __truediv__ = __rtruediv__ = __floordiv__ = __pow__ = __abs__ = _ignore

    def __exit__(self, *_: object) -> None:
        """Let an exception through."""

    def __format__(self, _: str) -> str:
        return "a plot"

    def __iter__(self) -> Iterator[Self]:
        """Give as many as the caller unpacks, as in `counts, edges, bars = plt.hist(x)`."""
        caller = sys._getframe(1)
        step, count = caller.f_code.co_code[caller.f_lasti : caller.f_lasti + 2]
        return iter([self] * (count if dis.opname[step] == "UNPACK_SEQUENCE" else self._parts))

    def _refuse(self, *_: object) -> NoReturn:
        raise Stop(
            "fatal",
            "Your code computes with what a plotting library returns. While it is checked, plots "
            "are not drawn and hold no numbers.",
        )

    def _is_not(self, _: object) -> bool:
        return False

    __float__ = __int__ = _refuse
    __lt__ = __le__ = __gt__ = __ge__ = __instancecheck__ = _is_not


class ProgressBar:
    def __init__(self, iterable: Any = None, *_: Any, total: Any = None, **__: Any) -> None:
        self.iterable, self.total, self.n = iterable, total, 0

    def __iter__(self) -> Iterator[Any]:
        for item in self.iterable:
            yield item
            self.n += 1

    def __len__(self) -> int:
        return len(self.iterable) if self.total is None else self.total

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Let an exception through."""

    def __getattr__(self, name: str) -> Any:
        return getattr(Plot(), name)

    def update(self, n: int = 1) -> None:
        self.n += n

    write = staticmethod(Plot())

    @staticmethod
    def pandas(**_: Any) -> None:
        if pandas := sys.modules.get("pandas"):
            for kind in (pandas.DataFrame, pandas.Series, pandas.core.groupby.GroupBy):
                kind.progress_apply = kind.apply


def _subplots(nrows: int = 1, ncols: int = 1, *, squeeze: bool = True, **_: Any) -> Iterable[Any]:
    axes = np.empty((nrows, ncols), object)
    axes.fill(Plot())
    return Plot(), axes.squeeze()[()] if squeeze else axes


_WORKING: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(("get_xlim", "get_ylim", "xlim", "ylim"), lambda *_, **__: (0.0, 1.0)),
    "color_palette": lambda palette=None, n_colors=None, **_: [Plot()] * (n_colors or 10),
    "subplots": _subplots,
    "tenumerate": lambda iterable, start=0, **_: enumerate(iterable, start),
    "tqdm": ProgressBar,
    "tqdm_notebook": ProgressBar,
    "track": ProgressBar,
    "tzip": lambda *iterables, **_: zip(*iterables, strict=False),
    "tmap": lambda function, *iterables, **_: map(function, *iterables),
    **dict.fromkeys(("trange", "tnrange"), lambda *limits, **_: ProgressBar(range(*limits))),
}


class NoDisplay:
    """The finder of these libraries, where an exercise does not allow the real ones."""

    def __init__(self, allow: Collection[str]) -> None:
        self._libraries = set(LIBRARIES) - {name.partition(".")[0] for name in allow}
        vars(builtins).update(display=Plot(), get_ipython=Plot())
        if "matplotlib" in self._libraries and (trees := sys.modules.get("sklearn.tree")):
            vars(trees)["plot_tree"] = Plot()  # it measures its own text

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        library = "matplotlib" if name == _PANDAS_PLOTS else name.partition(".")[0]
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True) if library in self._libraries else None

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        names: dict[str, Any] = {}
        if module.__name__.rpartition(".")[2] == "pylab":  # which passes NumPy on
            names = {n: v for n, v in vars(np).items() if n in np.__all__ and n not in _KEPT}
            names |= {"np": np, "numpy": np, "plt": Plot()}
        vars(module).update(names, __getattr__=Plot().__getattr__, __all__=[*_STAR.split(), *names])
