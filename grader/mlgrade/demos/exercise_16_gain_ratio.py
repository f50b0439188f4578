"""A useless column that fools the information gain."""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    names = ["flavanoids", "color_intensity", "ash"]
    X, y = data.graded_wines(*names)
    rng = np.random.default_rng(0)
    columns = dict(zip(names, X.T, strict=True)) | {
        "random shelf": rng.integers(40, size=len(y)),
        "bottle number": np.arange(len(y)),
    }
    page.say(
        "Which column tells most about the grape of 178 wines? Three are real measurements, cut "
        "into low, mid and high. Two are useless: one of 40 random shelves, and the bottle's "
        "number."
    )
    info = {name: your.split_info(column) for name, column in columns.items()}
    ratio = {name: your.gain_ratio(column, y) for name, column in columns.items()}
    plots.bars(page.plot("Information gain"), {name: ratio[name] * info[name] for name in columns})
    plots.bars(page.plot("Your split info"), info)
    plots.bars(page.plot("Your gain ratio"), ratio)
    page.say(
        "The bottle number has the highest gain: each part holds one wine, so each part is pure. "
        "But it says nothing about a new bottle. The split info is large for a column with many "
        "values, and dividing by it puts flavanoids first again."
    )
