"""Three traps, on data."""

import numpy as np

from mlgrade.demos import Page, Yours, data


def demo(your: Yours, page: Page) -> None:
    rng, dimensions = np.random.default_rng(0), [2, 5, 10, 30, 100, 300]
    contrasts = [your.distance_contrast(rng.random((200, k)), rng.random(k)) for k in dimensions]
    ax = page.plot(
        "Distances lose their meaning", "features", "your contrast", xscale="log", yscale="log"
    )
    ax.plot(dimensions, contrasts, "o-")
    y = data.load("cancer", "area error")[0][:, 0]
    ax = page.plot("The metric picks the answer", "spread of cell areas", "tumours", xlim=(0, 200))
    ax.hist(y, 40, range=(0, 200), color="0.75")
    for metric, colour in {"mae": "C0", "mse": "C1"}.items():
        ax.axvline(your.best_constant(y, metric), color=colour, label=f"best for {metric.upper()}")
    page.say(
        f"Among 200 random points with 300 features, the farthest is only {contrasts[-1]:.0%} "
        "further away than the nearest, so being a neighbour means little. And on data with a "
        "long tail, the few large values pull the best forecast for MSE well above the best one "
        "for MAE."
    )
    rates = np.geomspace(1e-7, 10, 33)
    ax = page.plot("Which rates blow up?", "learning rate", xscale="log", ylim=(-0.6, 1.6))
    ax.set_yticks([0, 1], ["raw", "scaled"])
    for scaled in (False, True):
        X = data.load("diabetes", scaled=scaled)[0]
        blows_up = np.array([bool(your.diverges(X, rate)) for rate in rates])
        for chosen, style, label in [(~blows_up, "C0o", "settles"), (blows_up, "C5x", "blows up")]:
            ax.plot(
                rates[chosen], np.full(chosen.sum(), scaled), style, label=label if scaled else None
            )
    page.say(
        "On the raw features of 442 patients with diabetes, gradient descent needs a tiny learning "
        "rate. After standardizing, a rate about ten thousand times larger is safe."
    )
