"""Six regressors on two problems."""

import pandas as pd
from sklearn.datasets import make_friedman1

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    diabetes = data.frame("diabetes")
    X, y = make_friedman1(500, noise=0.5, random_state=0)
    curved = pd.DataFrame(X, columns=list("abcdefghij")).assign(
        target=y + 30 * (X[:, 5] - 0.5) ** 2
    )
    page.say(
        "Your six regressors meet two problems: 442 real patients with diabetes, and made-up data "
        "with strong curves."
    )
    for title, frame in {"Diabetes": diabetes, "Curved data": curved}.items():
        plots.bars(page.plot(title, "R² on the test rows"), your.compare_regressors(frame)["r2"])
    page.say(
        "No model is best everywhere. On the noisy patients, the linear models are hard to beat, "
        "and a single tree does worst. On the curved data, the forest is best. That is why we "
        "compare several models."
    )
    ranked = list(your.rank_features(diabetes))
    for name in (ranked[1], ranked[-1]):
        ax = page.plot(
            f"{name}: place {ranked.index(name) + 1} of 10", name, "progress of diabetes"
        )
        ax.plot(diabetes[name], diabetes["target"], ".")
    page.say(
        f"Your ranking of the patients' features is {', '.join(ranked)}. The last one shows a "
        "slope too, but the other features already say the same. So a small weight does not prove "
        "that a feature is unrelated."
    )
