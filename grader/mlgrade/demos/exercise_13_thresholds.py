"""One model, and every threshold."""

import numpy as np

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    y, p = data.tumour_risks()
    thresholds = np.linspace(0, 1, 51)
    best = your.best_threshold(y, p, thresholds)
    page.say(
        f"A model gave each of {len(y)} tumours a probability of being malignant. The threshold "
        "decides which of them raise an alarm. The dashed line is your threshold with the best F1."
    )
    spread = page.plot("The model's probabilities", "P(malignant)", "tumours")
    plots.histograms(spread, p, y, data.TUMOURS)
    tpr, fpr = np.transpose([your.tpr_fpr(y, p, threshold) for threshold in thresholds])
    rates = page.plot("Your two rates", "threshold", "share with an alarm")
    plots.curves(rates, thresholds, {"benign: FPR": fpr, "malignant: TPR": tpr})
    for ax in (spread, rates):
        ax.axvline(best, color="k", linestyle="--")
    found = [your.apply_threshold(p, threshold)[y == 1].sum() for threshold in (0.5, best)]
    page.say(
        "The two classes overlap, so no threshold is perfect: a lower one finds more cancers, and "
        f"raises more false alarms too. The usual 0.5 finds {found[0]:.0f} of the {y.sum()} "
        f"cancers. The best F1 is at {best:.2f}, which finds {found[1]:.0f}."
    )
