"""Bayes' theorem and belief networks

A prior says how probable a hypothesis is before we look at the data, and a
likelihood how probable the data would be if it were true. Bayes' theorem
multiplies the two and rescales the products to sum to 1. That is why a positive
test for a rare disease is often a false alarm: the prior is so small.

A belief network describes many variables at once by saying, for each, how it
depends on its few direct causes, its parents. The probability of a complete
state is the product of one factor per variable, and any other probability is
found by adding up complete states.

Here every variable is 0 or 1, and a network is a dict

    {name: (parent_names, {parent_values: P(name = 1 given those values)})}

`parent_names` is a tuple of strings, and each `parent_values` a tuple of 0s and 1s
in the same order. A variable without parents has () for both.

A worked example
----------------
It rains with the probability 0.2. The grass is wet with 0.9 if it rains, and with
0.1 if it does not:

    {"rain": ((), {(): 0.2}), "wet": (("rain",), {(0,): 0.1, (1,): 0.9})}

The grass is wet. Did it rain? Two complete states agree with what we see:

    P(rain and wet) = 0.2 · 0.9 = 0.18
    P(no rain and wet) = 0.8 · 0.1 = 0.08

All other states are ruled out, so we rescale these two to sum to 1. That is all
there is to Bayes' theorem:

    P(rain given wet) = 0.18 / (0.18 + 0.08) ≈ 0.692

`itertools.product([0, 1], repeat=m)` lists all the states of m variables.

Details
-------
Every table is complete, and may hold probabilities of exactly 0 or 1. There are no
cycles, but a child may come before its parent. Networks are small enough to go
through all their states.

Check your work with:  mlgrade check exercise_22
"""

import numpy as np


def posterior(priors: np.ndarray, likelihoods: np.ndarray) -> np.ndarray:
    """Return the vector of the probabilities of m hypotheses, given the data.

        posterior[i] = likelihoods[i] · priors[i] / Σ likelihoods[j] · priors[j]

    The likelihood is multiplied by the prior, not divided by it. Both arguments
    are vectors of m ≥ 1 non-negative numbers. The priors sum to 1; the
    likelihoods need not, and may be tiny. Entries may be 0, but the denominator
    never is.

    >>> result = posterior(np.array([0.01, 0.99]), np.array([0.9, 0.1]))
    >>> np.round(result, 4).tolist()
    [0.0833, 0.9167]
    """
    raise NotImplementedError


def joint_probability(network: dict, assignment: dict[str, int]) -> float:
    """Return the probability of one complete state of the network.

        P(assignment) = Π P(variable = its value, given its parents' values)

    Π multiplies one factor for each variable. `assignment` maps every name, in any
    order, to 0 or 1. If the table gives p, the factor is p for the value 1, and 1 − p
    for the value 0.

    >>> network = {"wet": (("rain",), {(0,): 0.1, (1,): 0.9}), "rain": ((), {(): 0.2})}
    >>> result = joint_probability(network, {"rain": 0, "wet": 1})
    >>> round(float(result), 4)
    0.08
    """
    raise NotImplementedError


def query(network: dict, name: str, evidence: dict[str, int]) -> float:
    """Return the probability that the variable `name` is 1, given the evidence.

        P(name = 1 given evidence) = P(name = 1 and evidence) / P(evidence)

    Each term is the sum of the joint probabilities of all complete states that
    agree with it. `evidence` maps some of the other variables, perhaps none, to
    0 or 1. It never mentions `name`, and its probability is never 0.

    >>> network = {"wet": (("rain",), {(0,): 0.1, (1,): 0.9}), "rain": ((), {(): 0.2})}
    >>> round(float(query(network, "rain", {"wet": 1})), 4)
    0.6923
    """
    raise NotImplementedError
