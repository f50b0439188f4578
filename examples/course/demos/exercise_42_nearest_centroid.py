"""The regions of the nearest centroid, on real flowers."""

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.load("iris", *data.PETALS)
    page.say("Your classifier learns three species of iris from the size of their petals.")
    ax = page.plot("Your regions", *data.PETALS)
    # For a class, one call makes all the calls of its task: here fit(X, y) and predict(X_new).
    plots.regions(ax, X, y, lambda X_new: your.NearestCentroid(X, y, X_new), data.IRISES)
    page.say("Each border is a straight line, halfway between the means of two species.")
