"""The best line, what one wrong row does to it, and a fit with ten features."""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.load("diabetes", "bmi")
    x, progress = X[:30, 0], y[:30]
    mistyped = np.where(x == x.min(), 10 * progress, progress)
    page.say("Body mass index (BMI) and the progress of diabetes a year later, for 30 patients.")
    for title, target in {
        "The true data": progress,
        "One value ten times too large": mistyped,
    }.items():
        intercept, slope = your.fit_line(x, target)
        ax = page.plot(title, "BMI", "progress", xlim=(18, 39), ylim=(0, 1.1 * mistyped.max()))
        ax.plot(x, target, "o")
        ax.axline((0, intercept), slope=slope, color="k", label=f"your line, slope {slope:.1f}")
    page.say(
        "One typing error turns the whole line. Least squares squares each residual, so a row "
        "that is far off pulls very hard. Look at your data before you fit it."
    )
    X, y = data.load("diabetes", scaled=True)
    weights = dict(zip(data.columns("diabetes"), your.fit_linear(X, y)[1:], strict=True))
    plots.bars(page.plot("Your weights for ten features", "weight"), weights, "{:z.0f}")
    page.say(
        "This fit uses all 442 patients and ten standardized features; bp is blood pressure, and "
        "s1 to s6 are blood tests. s1 and s2 measure nearly the same thing, yet they get large "
        "weights of opposite signs. Exercise 6 shows why."
    )
