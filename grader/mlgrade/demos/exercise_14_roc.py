"""Single measurements as tests for cancer."""

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    names = ["worst radius", "mean texture", "mean fractal dimension"]
    X, y = data.load("cancer", *names)
    X, y = X[::2], y[::2]
    page.say(
        f"Can one measurement tell malignant tumours from benign? Here are three, for {len(y)} "
        "tumours."
    )
    for name, scores in zip(names, X.T, strict=True):
        plots.histograms(page.plot(name.capitalize(), "score", "tumours"), scores, y, data.TUMOURS)
    page.say(
        "Your ROC curve tries every threshold on each of them, from the highest to the lowest."
    )
    ax = page.plot("Your ROC curves", "false positive rate", "true positive rate")
    ax.plot([0, 1], [0, 1], "k:", linewidth=1)
    for name, scores, colour in zip(names, X.T, ["C2", "C3", "C4"], strict=True):
        ax.plot(
            *your.roc_curve(y, scores), colour, label=f"{name}: AUC {your.roc_auc(y, scores):.2f}"
        )
    page.say(
        "The less the two classes overlap, the nearer the curve comes to the top left corner. The "
        "fractal dimension stays near the dotted line, with an AUC near 0.5: it is no better than "
        "a coin. The three have different units, which does not matter: only the order counts."
    )
