"""Checks of Bayes' theorem, against SciPy's softmax, and of belief networks, sealed."""

from collections.abc import Sequence
from itertools import product
from typing import Any

import numpy as np

from mlgrade import (
    Array,
    Cases,
    Inputs,
    Numbers,
    Probabilities,
    Rng,
    Wrong,
    assume,
    matches,
    numbers,
    sealed,
    task,
)

from ._bayes import proba, summing_to_one
from ._data import HAND_SIZE

Network = dict[str, tuple[tuple[str, ...], dict[tuple[int, ...], float]]]
State = dict[str, int]

NAMES = ("rain", "wet", "alarm", "smoke", "fire", "late", "cold", "call", "train", "ice")


def hypotheses(rng: Rng, n: int) -> Inputs:
    if n <= HAND_SIZE:
        priors = (1 + rng.multinomial(10 - n, np.ones(n) / n)) / 10
        likelihoods = rng.integers(1, 10, n) / 10
    else:
        priors, likelihoods = rng.dirichlet(np.ones(n)), rng.uniform(0.01, 1, n)
    assume(np.ptp(priors) > 0 and np.ptp(likelihoods) > 0)
    return {"priors": priors, "likelihoods": likelihoods}


def surprise(rng: Rng, n: int) -> Inputs:
    """the data favour a hypothesis with a tiny prior"""
    priors, likelihoods = hypotheses(rng, n - 1).values()
    rare = 10.0 ** -min(2 * n, 20)
    return {"priors": np.r_[rare, priors * (1 - rare)], "likelihoods": np.r_[1, likelihoods * rare]}


@task(
    inputs=hypotheses,
    sizes=(2, 2, 3, 3, 4, 5, 8, 25, 200),
    edges=[surprise],
    vary={
        "priors": Numbers(unit="prior", tiny=1, huge=1),
        "likelihoods": Numbers(tiny=1e-290, huge=1e12),
    },
    skip=["negative", "integers priors", "few_values", "scaled"],
    prepare=summing_to_one,
    formula=r"P(H_i \mid D) = \frac{P(D \mid H_i)\, P(H_i)}{\sum_j P(D \mid H_j)\, P(H_j)}",
    hints=[
        "A hypothesis is probable if it was plausible before and also explains the data well.",
        "The denominator is the same for every hypothesis: it makes the results sum to 1.",
        "Multiply each likelihood by its prior, then divide every product by their total.",
    ],
)
def posterior(priors: Array, likelihoods: Array) -> Array:
    return proba(np.log(priors) + np.log(likelihoods))


@posterior.mistake
def not_normalized(priors: Array, likelihoods: Array, right: Array) -> Array:
    """You return the products of prior and likelihood as they are. They are probabilities of the
    hypotheses only once they are divided by their total, the probability of the data."""
    return right * (priors @ likelihoods)


@posterior.mistake
def prior_ignored(likelihoods: Array) -> Array:
    """You rescale the likelihoods and leave the priors out, as if every hypothesis had been
    equally plausible. A rare disease then looks as probable as a common one."""
    return posterior(np.ones(len(likelihoods)), likelihoods)


@posterior.mistake
def evidence_without_priors(priors: Array, likelihoods: Array, right: Array) -> Array:
    """You divide by the total of the likelihoods. In the probability of the data each likelihood
    is weighted by its prior; otherwise the results do not sum to 1."""
    return right * (priors @ likelihoods) / likelihoods.sum()


@posterior.mistake
def prior_added(priors: Array, likelihoods: Array) -> Array:
    """You add the prior to the likelihood. They are multiplied: a hypothesis that either of them
    rules out must end at 0."""
    return posterior(np.ones(len(priors)), priors + likelihoods)


@posterior.mistake
def divided_by_prior(priors: Array, likelihoods: Array) -> Array:
    """You divide the likelihood by the prior, which favours the least plausible hypothesis.
    Bayes' theorem multiplies the two."""
    if not priors.all():
        raise ZeroDivisionError
    return posterior(1 / priors, likelihoods)


@divided_by_prior.judge
def at_any_scale(answer: Any, right: Array) -> None:
    found = numbers(answer, right.shape)
    if not matches(right, found / found.sum()):
        raise Wrong("It is not in proportion.")


@posterior.mistake(minor=True)
def guarded_denominator(priors: Array, likelihoods: Array, right: Array) -> Array:
    """Your results shrink when the data are improbable, as they do if a small constant guards the
    denominator. It is never 0 here, but it can be far smaller than any such constant."""
    return right / (1 + 1e-12 / (priors @ likelihoods))


@guarded_denominator.judge
def shrunk(answer: Any, priors: Array, likelihoods: Array) -> None:
    found, evidence = numbers(answer, priors.shape), priors @ likelihoods
    if not evidence / (evidence + 2e-6) * (1 - 1e-9) <= found.sum() <= 1 + 1e-9:
        raise Wrong("No small constant does that.")
    at_any_scale(found, posterior(priors, likelihoods))


def state(rng: Rng, n: int, most: int = 3, linked: float = 1, shuffled: bool = False) -> Inputs:
    """Return the parts of a network, and a question about a cause of its last variable.

    A variable has at `most` so many parents. With the chance `linked`, the one before it is one.
    """
    names = rng.permutation(NAMES)[:n].tolist()
    parents: dict[str, tuple[str, ...]] = {}
    for i, name in enumerate(names):
        chosen = [i - 1, *rng.permutation(max(i - 1, 0))][: most - (i != 4)]
        has_parents = i and rng.random() < linked
        parents[name] = tuple(names[j] for j in rng.permutation(chosen)) if has_parents else ()
    size = sum(2 ** len(above) for above in parents.values())
    tables = rng.choice([1, 2, 3, 4, 6, 7, 8, 9], size) / 10
    tables = tables if n < 4 else (tables + rng.uniform(-0.05, 0.05, size)).round(3)
    bits = dict(zip(names, rng.permutation(np.arange(n) % 2).tolist(), strict=True))
    name, *others = rng.permutation(names[:-1] or names).tolist()
    evidence = {other: bits[other] for other in names[1:][-1:] + others[: (n - 2) // 2]}
    if shuffled:
        order = [*rng.permutation(names[1:]).tolist(), names[0]]
        parents, bits = {v: parents[v] for v in order}, {v: bits[v] for v in reversed(order)}
    question = {"assignment": bits, "name": name, "evidence": evidence}
    return {"parents": parents, "tables": tables, "shuffled": shuffled, **question}


def with_network(parents: dict[str, tuple[str, ...]], tables: Array, shuffled: bool) -> Inputs:
    chances, network = iter(tables.tolist()), {}
    for name, above in parents.items():
        rows = product((1, 0) if shuffled else (0, 1), repeat=len(above))
        network[name] = above, {row: next(chances) for row in rows}
    return {"network": network}


SHUFFLED = "a child comes before its parent, and the tables are in another order"
NETWORKS = [
    Cases(state, 2, 3, 4, 5, 6, shuffled=True, when=SHUFFLED),
    Cases(state, 1, 3, linked=0, when="no variable has a parent"),
    Cases(state, 4, 5, 6, linked=0.5, most=2, when="the network may fall into separate parts"),
    Cases(state, 4, 7, most=2, when="the network is mostly one long chain"),
    Cases(state, 7, 10, most=6, when="a variable has many parents"),
]


@task(
    inputs=[state, Cases(state, 3, 5, shows="parents_sorted parents_in_assignment_order")],
    sizes=(2, 2, 3, 4, 5, 6, 8),
    edges=[
        *NETWORKS,
        Cases(state, 3, shuffled=True, shows="parents_in_network_order", when=SHUFFLED),
    ],
    vary={"tables": Probabilities("")},
    vary_sizes=(2, 2, 2, 2, 3, 3, 3, 3, 4, 4),
    prepare=with_network,
    formula=r"P(x_1, \dots, x_m) = \prod_i P(x_i \mid \mathrm{parents}(x_i))",
    hints=[
        "Every variable contributes one factor: the probability of its own value.",
        "The parents' values, in the order of parent_names, are the key into a variable's table. "
        "The table only ever tells how probable the value 1 is.",
        "For each variable, build that key from the assignment and look it up. Take the "
        "complement if the variable is 0. Multiply all the factors.",
    ],
)
@sealed
def joint_probability(network: Network, assignment: State) -> float:
    """The product of one factor per variable."""


def about(rng: Rng, n: int, asked: int, known: Sequence[int]) -> Inputs:
    """Return a question with the variables at these places, where causes come first."""
    case = state(rng, n, most=2)
    bits, names = case["assignment"], list(case["assignment"])
    return case | {"name": names[asked], "evidence": {names[i]: bits[names[i]] for i in known}}


def rare_evidence(rng: Rng, n: int) -> Inputs:
    """the evidence is very improbable"""
    case = state(rng, n)
    last, above = list(case["parents"].items())[-1]
    case["tables"][-(2 ** len(above)) :] *= 10.0 ** (-4 * n * (n - 1))
    case["evidence"][last] = 1
    return case


@task(
    inputs=[state, Cases(state, 4, 6, shows="zero_evidence_dropped unknowns_taken_as_zero")],
    sizes=(2, 2, 3, 4, 5, 6, 8),
    edges=[
        *NETWORKS,
        Cases(about, 1, 2, 5, asked=-1, known=[], when="there is no evidence"),
        Cases(about, 4, 4, asked=1, known=[0, 2, 3], when="all the other variables are known"),
        Cases(about, 2, 3, 4, asked=-1, known=[0], when="the evidence is only about a cause"),
        Cases(about, 3, 4, 4, asked=-2, known=[0, -1], when="a cause and an effect are known"),
        Cases(rare_evidence, 2, 3, 6),
    ],
    vary={"tables": Probabilities("")},
    vary_sizes=(2, 2, 3, 3, 4, 5),
    prepare=with_network,
    formula=r"P(X = 1 \mid e) = \frac{\sum_h P(X = 1, e, h)}{\sum_x \sum_h P(X = x, e, h)}",
    hints=[
        "The evidence rules some complete states out. What share of the probability that is left "
        "belongs to states in which the variable is 1?",
        "A variable that is neither asked about nor known can have either value, and both count. "
        "itertools.product lists the combinations.",
        "Go through all complete states that agree with the evidence. Total their joint "
        "probabilities, and separately those with the variable at 1. Divide.",
    ],
)
@sealed
def query(network: Network, name: str, evidence: State) -> float:
    """The share of the probability of the evidence in which the variable is 1."""
