"""Checks of Bayes' theorem, against SciPy's softmax, and of belief networks, sealed."""

from itertools import product
from typing import Any

import numpy as np

from mlgrade import Array, Inputs, Rng, Wrong, assume, lazy, matches, numbers, sealed, task

from ._data import HAND_SIZE

special = lazy("scipy.special")

Network = dict[str, tuple[tuple[str, ...], dict[tuple[int, ...], float]]]
State = dict[str, int]

NAMES = ["rain", "wet", "alarm", "smoke", "fire", "late", "cold", "call"]
VARIABLES = (2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8)
EDGE_VARIABLES = (2, 3, 4, 5, 6)


def hypotheses(rng: Rng, n: int) -> Inputs:
    if n <= HAND_SIZE:
        priors = (1 + rng.multinomial(10 - n, np.ones(n) / n)) / 10
        likelihoods = rng.integers(1, 10, n) / 10
    else:
        priors, likelihoods = rng.dirichlet(np.ones(n)), rng.uniform(0.01, 1, n)
    assume(np.ptp(priors) > 0 and np.ptp(likelihoods) > 0)
    return {"priors": priors, "likelihoods": likelihoods}


def ruled_out(rng: Rng, n: int) -> Inputs:
    """a prior or a likelihood is 0"""
    priors, likelihoods = hypotheses(rng, n).values()
    if n > 3:
        priors[:2] = 0, priors[:2].sum()
    likelihoods[-1] = 0
    return {"priors": priors, "likelihoods": likelihoods}


def unlikely(rng: Rng, n: int) -> Inputs:
    """all the likelihoods are tiny"""
    inputs = hypotheses(rng, n)
    return inputs | {"likelihoods": inputs["likelihoods"] * 10.0 ** (-4 * n)}


def surprise(rng: Rng, n: int) -> Inputs:
    """the data favour a hypothesis with a tiny prior"""
    priors, likelihoods = hypotheses(rng, n - 1).values()
    rare = 10.0 ** -min(2 * n, 20)
    return {"priors": np.r_[rare, priors * (1 - rare)], "likelihoods": np.r_[1, likelihoods * rare]}


def whole(rng: Rng, n: int) -> Inputs:
    """the likelihoods are integers, as densities may be"""
    priors = hypotheses(rng, n)["priors"] if n != 4 else rng.permutation([0, 0, 0, 1])
    return {"priors": priors, "likelihoods": rng.permutation(n) + 1}


def only_hypothesis(rng: Rng, n: int) -> Inputs:
    """there is a single hypothesis"""
    return {"priors": np.ones(1), "likelihoods": np.array([0.25])}


@task(
    inputs=hypotheses,
    edges=[ruled_out, unlikely, surprise, whole, only_hypothesis],
    sizes=(2, 2, 3, 3, 4, 5, 8, 25, 200),
    formula=r"P(H_i \mid D) = \frac{P(D \mid H_i)\, P(H_i)}{\sum_j P(D \mid H_j)\, P(H_j)}",
    hints=[
        "A hypothesis is probable if it was plausible before and also explains the data well.",
        "The denominator is the same for every hypothesis: it makes the results sum to 1.",
        "Multiply each likelihood by its prior, then divide every product by their total.",
    ],
)
def posterior(priors: Array, likelihoods: Array) -> Array:
    return special.softmax(np.log(priors) + np.log(likelihoods))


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
def scaled_by_largest(right: Array) -> Array:
    """You divide by the largest product, so the best hypothesis always gets 1. Probabilities
    come from dividing by the total."""
    return right / right.max()


@posterior.mistake
def guarded_denominator(priors: Array, likelihoods: Array, right: Array) -> Array:
    """Your results shrink when the data are improbable, as they do if a small constant guards the
    denominator. It is never 0 here, but it can be far smaller than any such constant."""
    return right / (1 + 1e-12 / (priors @ likelihoods))


@guarded_denominator.judge
def shrunk(answer: Any, right: Array, priors: Array, likelihoods: Array) -> None:
    found, evidence = numbers(answer, priors.shape), priors @ likelihoods
    if not evidence / (evidence + 2e-6) <= found.sum() <= 1 + 1e-9:
        raise Wrong("No small constant does that.")
    at_any_scale(found, right / right.sum())


def belief_network(rng: Rng, n: int) -> Network:
    """Parents come first, and each variable depends at least on the one before it."""
    names: list[str] = rng.permutation(NAMES)[:n].tolist()
    network: Network = {}
    for i, name in enumerate(names):
        others = rng.permutation(max(i - 1, 0))[: 1 + (i == 4)]
        parents = tuple(names[j] for j in rng.permutation([i - 1, *others])) if i else ()
        chances = rng.permutation([1, 2, 3, 4, 6, 7, 8, 9]) / 10
        if n > 3:
            chances = (chances + rng.uniform(-0.05, 0.05, 8)).round(3)
        rows = product((0, 1), repeat=len(parents))
        network[name] = parents, dict(zip(rows, chances.tolist(), strict=False))
    return network


def state(rng: Rng, n: int) -> Inputs:
    network = belief_network(rng, n)
    bits = rng.permutation(np.arange(n) % 2).tolist()
    return {"network": network, "assignment": dict(zip(network, bits, strict=True))}


def question(rng: Rng, n: int) -> Inputs:
    network, bits = state(rng, n).values()
    names = list(network)
    name = names[0 if n == 2 else rng.integers(n - 1)]
    others = rng.permutation([other for other in names[:-1] if other != name]).tolist()
    seen = [names[-1], *others[: (n - 2) // 2]]
    return {"network": network, "name": name, "evidence": {other: bits[other] for other in seen}}


def reordered(rng: Rng, mapping: dict[Any, Any]) -> dict[Any, Any]:
    """Return the items in a random order, with the first of them last."""
    first, *rest = mapping.items()
    return dict([*(rest[i] for i in rng.permutation(len(rest))), first])


def children_first(rng: Rng, network: Network) -> Network:
    tables = {name: (parents, reordered(rng, table)) for name, (parents, table) in network.items()}
    return reordered(rng, tables)


def shuffled_state(rng: Rng, n: int) -> Inputs:
    """a child comes before its parent, and the tables and the assignment are in any order"""
    network, assignment = state(rng, n).values()
    network = children_first(rng, network)
    assume([assignment[name] for name in network] != list(assignment.values()))
    return {"network": network, "assignment": reordered(rng, assignment) if n % 2 else assignment}


def certain_state(rng: Rng, n: int) -> Inputs:
    """a table holds probabilities of exactly 0 or 1"""
    network, assignment = state(rng, n).values()
    name = next(name for name in network if assignment[name] == n // 2 % 2)
    parents, table = network[name]
    network[name] = parents, dict.fromkeys(table, float(n % 2))
    return {"network": network, "assignment": assignment}


def rare_state(rng: Rng, n: int) -> Inputs:
    """the state is very improbable"""
    network, assignment = state(rng, n).values()
    make_rare(network, next(name for name in network if assignment[name]), 1e-5)
    return {"network": network, "assignment": assignment}


def make_rare(network: Network, name: str, factor: float) -> None:
    parents, table = network[name]
    network[name] = parents, {row: p * factor for row, p in table.items()}


def roots(rng: Rng, n: int) -> Inputs:
    """no variable has a parent"""
    network = {name: ((), {(): rng.integers(1, 5) / 10}) for name in NAMES[: n - 1]}
    return {"network": network, "assignment": {name: int(rng.integers(2)) for name in network}}


@task(
    inputs=state,
    edges=[shuffled_state, certain_state, rare_state, roots],
    sizes=(*VARIABLES, 5, 6, 6, 7, 7, 8),
    edge_sizes=EDGE_VARIABLES,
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


@joint_probability.mistake
@sealed
def no_complement(network: Network, assignment: State) -> float:
    """You use the table's entry whatever the variable's value is. The entry is the probability of
    a 1; a variable that is 0 contributes the rest."""


@joint_probability.mistake
@sealed
def complement_reversed(network: Network, assignment: State) -> float:
    """You read the tables as the probability of a 0. They give the probability of a 1."""


@joint_probability.mistake
@sealed
def zeros_skipped(network: Network, assignment: State) -> float:
    """Only the variables that are 1 contribute to your product. Being 0 is an event too, and it
    has a factor of its own."""


@joint_probability.mistake
@sealed
def factors_added(network: Network, assignment: State) -> float:
    """You add the factors. All of these events must happen together, so they are multiplied."""


@joint_probability.mistake
@sealed
def roots_skipped(network: Network, assignment: State) -> float:
    """The variables without parents are missing from your product. Their priors are factors too,
    found under the empty key."""


@joint_probability.mistake
@sealed
def parents_reversed(network: Network, assignment: State) -> float:
    """You look the parents' values up in reverse order, and so read another row of the table.
    The key follows the order of parent_names."""


@joint_probability.mistake
@sealed
def parents_sorted(network: Network, assignment: State) -> float:
    """You put the parents in alphabetical order, and so read another row of the table. The key
    follows the order of parent_names."""


@joint_probability.mistake
@sealed
def parents_in_assignment_order(network: Network, assignment: State) -> float:
    """You take the parents in the order of the assignment, and so read another row of the table.
    The key follows the order of parent_names."""


@joint_probability.mistake
@sealed
def parents_in_network_order(network: Network, assignment: State) -> float:
    """You take the parents in the order of the network, and so read another row of the table.
    The key follows the order of parent_names."""


def shuffled_question(rng: Rng, n: int) -> Inputs:
    """a child comes before its parent, and the tables are in any order"""
    inputs = question(rng, n)
    return inputs | {"network": children_first(rng, inputs["network"])}


def no_evidence(rng: Rng, n: int) -> Inputs:
    """there is no evidence"""
    network = belief_network(rng, n - 1)
    return {"network": network, "name": list(network)[-1], "evidence": {}}


def all_known(rng: Rng, n: int) -> Inputs:
    """all the other variables are known"""
    network, evidence = state(rng, n).values()
    name = list(network)[n // 2]
    del evidence[name]
    return {"network": network, "name": name, "evidence": evidence}


def distant_cause(rng: Rng, n: int) -> Inputs:
    """the evidence is only about a cause"""
    network = belief_network(rng, n)
    names = list(network)
    return {"network": network, "name": names[-1], "evidence": {names[(n - 2) // 3]: n % 2}}


def rare_evidence(rng: Rng, n: int) -> Inputs:
    """the evidence is very improbable"""
    inputs = question(rng, n)
    last = list(inputs["network"])[-1]
    make_rare(inputs["network"], last, 10.0 ** (-4 * n))
    return inputs | {"evidence": inputs["evidence"] | {last: 1}}


def certain_question(rng: Rng, n: int) -> Inputs:
    """a table holds probabilities of exactly 0 and 1"""
    network = belief_network(rng, n)
    first, second, *rest = network
    network[second] = (first,), {(0,): 0.0, (1,): 1.0}
    return {"network": network, "name": first, "evidence": {rest[-1] if n > 3 else second: n % 2}}


@task(
    inputs=question,
    edges=[
        shuffled_question,
        no_evidence,
        all_known,
        distant_cause,
        rare_evidence,
        certain_question,
    ],
    sizes=VARIABLES,
    edge_sizes=EDGE_VARIABLES,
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


@query.mistake
def probability_of_zero(right: float) -> float:
    """You return the probability that the variable is 0. The question is whether it is 1."""
    return 1 - right


@query.mistake
@sealed
def joint_not_conditional(network: Network, name: str, evidence: State) -> float:
    """You return the probability that the variable is 1 and the evidence occurs. The evidence is
    known to have occurred, so divide by its probability."""


@query.mistake
@sealed
def evidence_ignored(network: Network, name: str) -> float:
    """You return the probability before any evidence. Only the states that agree with the
    evidence may count."""


@query.mistake
@sealed
def likelihood_not_posterior(network: Network, name: str, evidence: State) -> float:
    """You return the probability of the evidence given the variable: you divide by the variable's
    prior. The question is the other way round, so divide by the probability of the evidence."""


@query.mistake
@sealed
def unknowns_taken_as_zero(network: Network, name: str, evidence: State) -> float:
    """You set the variables that are not in the evidence to 0. Unknown does not mean absent: add
    up the states with both of their values."""


@query.mistake
@sealed
def unknowns_taken_as_one(network: Network, name: str, evidence: State) -> float:
    """You set the variables that are not in the evidence to 1. They are unknown: add up the
    states with both of their values."""


@query.mistake
@sealed
def zero_evidence_dropped(network: Network, name: str, evidence: State) -> float:
    """You use only the evidence whose value is 1. Knowing that a variable is 0 is evidence too,
    although 0 counts as false in a condition."""


@query.mistake
@sealed
def evidence_taken_as_one(network: Network, name: str, evidence: State) -> float:
    """You take every variable in the evidence to be 1. It may just as well be known to be 0."""


@query.mistake
@sealed
def effects_ignored(network: Network, name: str, evidence: State) -> float:
    """Your evidence only flows from parents to children. An effect also tells about its causes:
    wet grass makes rain more probable."""


@query.mistake
@sealed
def only_parents_evidence(network: Network, name: str, evidence: State) -> float:
    """You use only the evidence about the variable's own parents. Its effects and its more
    distant causes tell about it too."""


@query.mistake
@sealed
def likeliest_state_only(network: Network, name: str, evidence: State) -> float:
    """You keep only the most probable state for each value of the variable. All the states that
    agree with the evidence must be added up."""
