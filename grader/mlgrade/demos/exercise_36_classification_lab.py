"""Six classifiers on real tumours."""

from mlgrade.demos import Page, Yours, data, plots


def demo(your: Yours, page: Page) -> None:
    frame = data.frame("cancer").rename(columns={"target": "Outcome"})
    results = your.compare_classifiers(frame)
    page.say(
        "Your six classifiers learn to tell malignant tumours from benign, from 30 measurements."
    )
    plots.bars(page.plot("Accuracy"), results["accuracy"], "{:.3f}")
    plots.bars(page.plot("Recall: the share of cancers found"), results["recall"], "{:.3f}")
    page.say(
        "All six are right for over 90% of the tumours, and recall separates them more than "
        "accuracy does. The SVM misses the most cancers here: it gets unscaled features, whose "
        "sizes differ by a factor of many thousands."
    )
    depths = [1, 3, 8]
    scores = {f"depth {d}": your.tune_tree(frame, {"max_depth": [d]})[1] for d in depths}
    best, score = your.tune_tree(frame, {"max_depth": depths})
    plots.bars(page.plot("Trees on the test rows", "accuracy"), scores, "{:.3f}")
    page.say(
        f"Your search chose depth {best['max_depth']}, which scores {score:.3f}. It chose without "
        "seeing these bars, and that keeps the score honest. There are only 171 test rows, so one "
        "tumour moves a bar by 0.006: do not read much into small gaps."
    )
