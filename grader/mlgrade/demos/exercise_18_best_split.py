"""The first two cuts of a tree, and a split of categories."""

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y = data.load("iris", *data.PETALS)
    first = your.best_split_point(X[:, 0], y)
    rest = X[:, 0] > first
    second = your.best_split_point(X[rest, 1], y[rest])
    page.say("150 iris flowers of three species, by the size of their petals.")
    one = page.plot(f"Your first cut: length {first:.2f}", *data.PETALS)
    two = page.plot(f"Your second cut: width {second:.2f}", *data.PETALS)
    for ax in (one, two):
        plots.points(ax, X, y, data.IRISES)
        ax.axvline(first, color="k")
    two.hlines(second, first, 7, color="k")
    page.say(
        "The first cut sets one species apart. The second looks only at the flowers to the right "
        "of it, and separates nearly all of those. To grow a tree is to repeat this step."
    )
    X, y = data.graded_wines()
    name = data.columns("wine")[column := your.best_attribute(X, y, "gini")]
    side = " or ".join(sorted(your.best_subset(X[:, column], y)))
    plots.mix(
        page.plot(f"Your best attribute: {name}", "", "wines"),
        X[:, column],
        y,
        ["low", "mid", "high"],
    )
    page.say(
        f"Among 13 features of wines, each cut into low, mid and high, {name} tells the grapes "
        f"apart best. If only two branches are allowed, your best_subset asks: is it {side}?"
    )
