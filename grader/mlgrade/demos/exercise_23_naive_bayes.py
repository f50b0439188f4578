"""Reading handwritten digits."""

import numpy as np
from sklearn.metrics import accuracy_score

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    pixels, y = data.digits()
    X = np.digitize(pixels, [8])  # 1 where there is ink
    X, y, X_new, y_new = X[:200], y[:200], X[200:300], y[200:300]
    page.say(
        "Your naive Bayes learns from 200 handwritten digits of 8 × 8 pixels. Each pixel is one "
        "attribute, with two values: ink or no ink."
    )
    plots.images(page.plot("Some of the training digits"), X[:20])
    ink = [your.laplace_likelihoods(pixel, y, 2, 1.0)[:, 1] for pixel in X.T]
    plots.images(page.plot("Your P(ink | digit)"), np.transpose(ink))
    page.say(
        "These ten blurred digits and the priors are the whole model. It treats each pixel as "
        "independent of its neighbours, which is false. Still, it reads most new digits:"
    )
    proba = your.naive_bayes_proba(X, y, X_new, np.full(64, 2), 1.0)
    said, sureness = proba.argmax(axis=1), proba.max(axis=1)
    ax = page.plot(
        f"{accuracy_score(y_new, said):.0%} of 100 new digits right",
        "probability of its answer",
        "digits",
    )
    ax.hist(
        [sureness[said == y_new], sureness[said != y_new]],
        10,
        range=(0, 1),
        label=["right", "wrong"],
    )
    page.say(
        "The model is mostly over 90% sure, even for many of its wrong answers. "
        "Neighbouring pixels repeat each other, and it counts each as new evidence. So trust its "
        "answers more than its probabilities."
    )
