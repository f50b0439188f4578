"""A positive test for a rare illness, and why the grass is wet."""

import numpy as np

from mlgrade.demos import Page, Yours, plots

NETWORK = {
    "rain": ((), {(): 0.2}),
    "sprinkler": ((), {(): 0.2}),
    "wet": (("rain", "sprinkler"), {(0, 0): 0.02, (0, 1): 0.9, (1, 0): 0.9, (1, 1): 0.99}),
}


def demo(your: Yours, page: Page) -> None:
    page.say(
        "A made-up test finds 95% of the ill, and raises a false alarm for 5% of the healthy. "
        "Your test is positive. How likely are you to be ill?"
    )
    positive, shares = np.array([0.95, 0.05]), np.geomspace(0.001, 0.5, 40)
    once = [your.posterior(np.array([share, 1 - share]), positive) for share in shares]
    twice = [your.posterior(belief, positive) for belief in once]
    ax = page.plot("Your posterior", "share of people who are ill", "P(ill)", xscale="log")
    plots.curves(ax, shares, {"one positive": np.array(once)[:, 0], "two": np.array(twice)[:, 0]})
    page.say(
        "It depends on the prior. If 1 person in 1,000 is ill, the answer is only "
        f"{once[0][0]:.0%}: most alarms come from the many healthy people. A second, independent "
        f"test starts from that posterior, and gives {twice[0][0]:.0%}."
    )
    evidence = {
        "nothing": {},
        "the grass is dry": {"wet": 0},
        "the grass is wet": {"wet": 1},
        "wet, sprinkler off": {"wet": 1, "sprinkler": 0},
        "wet, sprinkler on": {"wet": 1, "sprinkler": 1},
    }
    beliefs = {words: your.query(NETWORK, "rain", known) for words, known in evidence.items()}
    plots.bars(page.plot("Did it rain?", "P(rain)", "what you know"), beliefs)
    page.say(
        "In this network, rain or a sprinkler can make the grass wet. Wet grass makes rain more "
        "likely. But if the sprinkler was on, that explains the grass, and rain falls back almost "
        "to its prior of 0.2."
    )
