"""What a circle looks like for each p, and distances between flowers."""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    page.say(
        "Each line joins the points at the same distance from the centre, by your distance_matrix."
    )
    corners, centre = np.array([[-1.5, -1.5], [1.5, 1.5]]), np.zeros((1, 2))
    for p, name in {1: "Manhattan", 2: "Euclidean", 8: "nearly the largest gap"}.items():
        ax = page.plot(f"p = {p}: {name}", aspect="equal")
        grid = plots.on_grid(corners, lambda rows: your.distance_matrix(rows, centre, p), 41)
        ax.clabel(ax.contour(*grid, [0.5, 1, 1.5], colors="C0"))
        distance = your.minkowski(centre[0], np.ones(2), p)
        ax.plot([0, 1], [0, 1], "o:", color="C1", label=f"to (1, 1): {distance:.2f}")
    page.say(
        "Along an axis, all three agree. They differ on the diagonal: with p = 1 the gaps in the "
        "two features add up, and with a large p almost only the larger gap counts."
    )
    X = data.load("iris")[0][::3]
    ax = page.plot("Distances between 50 irises", "flower", "flower")
    ax.figure.colorbar(ax.imshow(your.distance_matrix(X, X, 2), cmap="Blues_r"), label="cm")
    page.say(
        "The flowers are sorted by species, and dark means near. The dark blocks on the diagonal "
        "show that flowers of one species are near each other. The first species is far from both "
        "others. Nearest neighbours and clustering build on this."
    )
