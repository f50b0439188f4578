"""The perceptron finds a line, if there is one."""

import numpy as np
from sklearn.utils import shuffle

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.load("iris", "sepal length (cm)", "sepal width (cm)", scaled=True)
    X, y = shuffle(X, y, random_state=0)
    pairs = {
        "setosa and versicolor": (X[y < 2], np.where(y[y < 2] == 0, -1, 1)),
        "versicolor and virginica": (X[y > 0], np.where(y[y > 0] == 1, -1, 1)),
    }
    page.say(
        "Your perceptron learns to tell two species of iris apart, one flower at a time. Both "
        "features are standardized."
    )
    X, y = pairs["setosa and versicolor"]
    for title, (n, epochs) in {
        "After 3 flowers": (3, 1),
        "After 1 epoch": (100, 1),
        "After 20 epochs": (100, 20),
    }.items():
        ax = page.plot(title, "sepal length", "sepal width")
        plots.points(ax, X, y, data.IRISES)
        plots.boundary(ax, your.fit_perceptron(X[:n], y[:n], epochs))
    page.say(
        "Each mistake moves the line. When no flower is on the wrong side, the line stays where "
        "it is, however close it runs to some of them. But what if no line can separate the two "
        "species?"
    )
    ax, counts = (
        page.plot("Mistakes after each epoch", "epochs", "flowers on the wrong side"),
        range(1, 21),
    )
    for name, (X, y) in pairs.items():
        scores = (plots.linear(your.fit_perceptron(X, y, epochs))(X) for epochs in counts)
        plots.curves(ax, counts, {name: [np.sum(np.sign(score) != y) for score in scores]}, "o-")
    page.say(
        "Versicolor and virginica overlap. For them the mistakes never reach 0, however many "
        "epochs you allow."
    )
