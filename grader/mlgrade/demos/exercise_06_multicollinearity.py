"""Features that repeat each other, and what they do to the weights."""

import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.utils import resample

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    frame = data.frame("cancer").iloc[:, :8].rename(columns=lambda name: name.removeprefix("mean "))
    kept = your.drop_correlated(frame, 0.9)
    page.say("Eight measurements of the cells in 569 tumours. Dark blue is a correlation near 1.")
    for title, part in {"All features": frame, "What you keep at 0.9": kept}.items():
        matrix = your.correlation_matrix(part.to_numpy())
        plots.table(page.plot(title), matrix, part.columns, part.columns, "{:z.1f}")
    page.say(
        "Radius, perimeter and area all measure size, so one of them is enough. To see why this "
        "matters, we fit a linear model to 100 random samples of 100 tumours each."
    )
    ax = page.plot("The weight of the radius", "weight", "samples")
    for label, part in {"all features": frame, "those you keep": kept}.items():
        X, y = data.load("cancer", *(f"mean {name}" for name in part.columns), scaled=True)
        samples = (resample(X, y, n_samples=100, random_state=seed) for seed in range(100))
        weights = [LinearRegression().fit(*sample).coef_[0] for sample in samples]
        ax.hist(weights, np.linspace(-3, 5, 41).tolist(), alpha=0.8, label=label)
    page.say(
        "With all features, the weight changes wildly from sample to sample, and even its sign "
        "changes: the model cannot tell the three sizes apart. Without the repeats, it is steady."
    )
