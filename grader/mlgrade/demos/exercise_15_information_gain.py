"""Which question tells most about a wine's grape?"""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    ones = np.arange(41)
    ax = page.plot("Your entropy, for two classes", "share of one class", "bits")
    ax.plot(ones / 40, [your.entropy(np.repeat([0, 1], [40 - n, n])) for n in ones])
    X, y = data.graded_wines()
    gains = {n: your.information_gain(x, y) for n, x in zip(data.columns("wine"), X.T, strict=True)}
    ranked = sorted(gains, key=gains.__getitem__, reverse=True)
    plots.bars(page.plot("Your gain", "bits"), {name: gains[name] for name in ranked})
    page.say(
        "Entropy is 0 when all rows have one class, and highest for an even mix. The bars are for "
        f"178 wines from three grapes, which start at {your.entropy(y):.2f} bits. Each feature is "
        "cut into low, mid and high. Here are the best feature and the worst:"
    )
    for name in (ranked[0], ranked[-1]):
        x = data.graded_wines(name)[0][:, 0]
        ax = page.plot(f"{name}: {your.expected_info(x, y):.2f} bits left", "", "wines")
        plots.mix(ax, x, y, ["low", "mid", "high"])
    page.say(
        "After the best question, one grape leads clearly in each part. After the worst, every "
        "part is still a mix. A decision tree asks the question with the highest gain first."
    )
