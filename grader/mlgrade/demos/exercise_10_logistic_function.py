"""From a score to a probability, on real tumours."""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    z, p = np.linspace(-8, 8, 81), np.linspace(0.002, 0.998, 99)
    page.say("The sigmoid turns any score into a probability. The logit turns it back.")
    page.plot("Your sigmoid", "score", "probability").plot(z, your.sigmoid(z))
    page.plot("Your logit", "probability", "score").plot(p, your.logit(p))
    X, y = data.load("cancer", "mean radius", "mean texture", scaled=True)
    page.say(
        "These are tumours, by the size and the texture of their cells. The shading is your "
        "predict_proba, with weights that were fitted to them. On the black line the probability "
        "is 0.5."
    )
    for title, factor in {"Weights ÷ 5": 0.2, "Fitted weights": 1, "Weights × 5": 5}.items():
        w = factor * np.array([-0.7, 3.3, 0.9])
        ax = page.plot(title, "radius", "texture")
        plots.shades(ax, X[::4], y[::4], lambda at: your.predict_proba(at, w)[:, 1], data.TUMOURS)
    page.say(
        "The line is the same in all three pictures. The size of the weights sets only how sure "
        "the model is: with large weights, the pale band of doubt almost disappears."
    )
