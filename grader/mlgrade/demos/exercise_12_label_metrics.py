"""Why accuracy misleads when one class is rare."""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    y, p = data.tumour_risks()
    rows = np.r_[np.flatnonzero(y == 0), np.flatnonzero(y == 1)[:20]]
    y, p = y[rows], p[rows]
    page.say(f"Of these {len(y)} tumours only 20 are malignant. Three tests try to find them.")
    tests = {
        "Always says benign": 0 * y,
        "A careful model": np.digitize(p, [0.6]),
        "An eager model": np.digitize(p, [0.25]),
    }
    for title, said in tests.items():
        ax = page.plot(title, "the test says", "the truth")
        plots.table(ax, your.confusion_matrix(y, said), data.TUMOURS, data.TUMOURS, "{:.0f}")
    for title, said in tests.items():
        names = ["accuracy", "precision", "recall", "f1"]
        plots.bars(page.plot(title, xlim=(0, 1.15)), {n: getattr(your, n)(y, said) for n in names})
    page.say(
        "The test that always says benign has the best accuracy, and finds no cancer at all. "
        "Recall and F1 show that at once. The eager model finds the most cancers, and pays with "
        "many false alarms: it has the best recall, and a low precision."
    )
