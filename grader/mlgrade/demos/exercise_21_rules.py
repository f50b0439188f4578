"""A tree as a list of rules, and what each rule adds."""

from sklearn.metrics import accuracy_score

from mlgrade.demos import Page, Yours, data, plots

NAMES = ["flavanoids", "alcohol"]
TREE = {
    "attribute": 0,
    "default": "B",
    "branches": {
        "low": "C",
        "mid": {"attribute": 1, "default": "B", "branches": {"low": "B", "mid": "B", "high": "A"}},
        "high": {"attribute": 1, "default": "A", "branches": {"low": "B", "mid": "A", "high": "A"}},
    },
}


def demo(your: Yours, page: Page) -> None:
    X, y = data.graded_wines(*NAMES)
    rules = sorted(
        map(tuple, your.tree_to_rules(TREE)), key=lambda rule: -your.rule_coverage(rule, X)
    )
    named = {f"{', '.join(c[n] for n in sorted(c))} → {label}": (c, label) for c, label in rules}
    page.say(
        "This tree tells the grape (A, B or C) of 178 wines. Your code turns each leaf into a "
        'rule. The rule "mid, low → B" reads: if flavanoids are mid and alcohol is low, then it '
        "is B."
    )
    plots.tree(page.plot("The tree"), TREE, NAMES)
    plots.bars(page.plot("Your coverage"), {n: your.rule_coverage(r, X) for n, r in named.items()})
    plots.bars(
        page.plot("Your accuracy"), {n: your.rule_accuracy(r, X, y) for n, r in named.items()}
    )
    counts = range(1, len(rules) + 1)
    scores = [accuracy_score(y, your.rules_predict(rules[:n], X, "B")) for n in counts]
    page.plot("The first rules, or else B", "rules used", "accuracy").plot(counts, scores, "o-")
    page.say(
        "The coverages add up to 1, because each wine reaches exactly one leaf. A rule that says B "
        "adds nothing in the last picture, since B is the default anyway. So a list of rules can "
        "be shorter than its tree."
    )
