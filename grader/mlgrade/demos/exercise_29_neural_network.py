"""A network bends its boundary as it learns."""

import numpy as np
from sklearn.metrics import log_loss
from sklearn.preprocessing import scale

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.moons(60, noise=0.15)
    X, rng = scale(X), np.random.default_rng(1)
    networks = [(rng.normal(0, 0.5, (2, 5)), np.zeros(5), rng.normal(0, 0.5, 5), 0.0)]
    for _ in range(30):
        networks.append(your.train_network(X, y, *networks[-1], 1.0, 20))
    page.say(
        "Your network, with five hidden units, learns two half moons. It starts from random "
        "weights."
    )
    for n in (0, 2, 30):
        ax = page.plot(f"After {20 * n} steps")
        plots.shades(ax, X, y, lambda rows: your.forward(rows, *networks[n]))
    page.say(
        "First it finds a nearly straight border, as logistic regression would. Only later do the "
        "hidden units take on different jobs, and the border bends around the moons."
    )
    losses = [log_loss(y, your.forward(X, *network)) for network in networks]
    page.plot("The loss while it learns", "steps", "log loss").plot(range(0, 601, 20), losses)
    page.say(
        "The loss falls fast, slows down while the border is straight, and then falls again. So a "
        "flat stretch does not always mean that training is done."
    )
