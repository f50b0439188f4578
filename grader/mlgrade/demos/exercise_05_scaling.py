"""How scaling changes which rows count as near."""

from sklearn.neighbors import KNeighborsClassifier

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    X, y, X_new, y_new = data.split(*data.load("wine", "proline", "flavanoids"))
    page.say(
        "Wines from three kinds of grape. Proline runs into the thousands, and flavanoids stay "
        "near 2. Each place is coloured by a vote of the five nearest wines."
    )
    versions = {
        "Not scaled": (X, X_new),
        "Your normalize": (your.normalize(X, X), your.normalize(X, X_new)),
        "Your standardize": (your.standardize(X, X), your.standardize(X, X_new)),
    }
    for title, (known, new) in versions.items():
        model = KNeighborsClassifier().fit(known, y)
        ax = page.plot(f"{title}: {model.score(new, y_new):.0%} right", "proline", "flavanoids")
        plots.regions(ax, known, y, model.predict)
    page.say(
        "The dots lie the same way in all three pictures; only the numbers on the axes change. "
        "But without scaling, distance is nearly all proline, so the regions are upright stripes "
        "that ignore flavanoids. After scaling both features count, and many more of the "
        f"{len(y_new)} new wines get the right grape."
    )
