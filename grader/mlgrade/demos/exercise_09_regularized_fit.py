"""Ridge shrinks the weights, and Lasso takes them to zero."""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    names = ["age", "sex", "bmi", "bp", "s3", "s5"]
    X, y = data.load("diabetes", *names, scaled=True)
    X, y = X[:60], y[:60]
    page.say(
        "Six standardized features of 60 patients with diabetes: bp is blood pressure, and s3 and "
        "s5 are blood tests. Each line is one weight, as the penalty grows from left to right."
    )
    lams = np.geomspace(10, 10_000, 10)
    for title, fit in {"Your Ridge": your.fit_ridge, "Your Lasso": your.fit_lasso}.items():
        weights = np.array([fit(X, y, lam)[1:] for lam in lams])
        ax = page.plot(title, "lam", "weight", xscale="log")
        ax.axhline(0, color="k", linewidth=0.6)
        plots.curves(ax, lams, dict(zip(names, weights.T, strict=True)), ".-")
    page.say(
        "Ridge's weights fade together, and only come close to 0. Lasso's weights reach 0 one "
        "after another and stay there, so Lasso chooses features. The last to go is s5."
    )
    z = np.linspace(-3, 3, 61)
    lines = {"z itself": z, "your soft_threshold(z, 1)": your.soft_threshold(z, 1.0)}
    plots.curves(page.plot("Where the zeros come from", "z"), z, lines)
    page.say("The soft threshold is flat in the middle: every small value becomes exactly 0.")
