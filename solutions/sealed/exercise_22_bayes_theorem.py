"""Belief networks as one tensor, with an axis per variable."""

import numpy as np

from mlgrade import sealed_mistake


def _factors(network, order=tuple):
    """Yield each variable's name, its table as a tensor, and the variables of the tensor's axes."""
    for name, (parents, table) in network.items():
        tensor = np.empty((2,) * (len(parents) + 1))
        for row, p in table.items():
            tensor[row] = 1 - p, p
        yield name, tensor, [*order(parents), name]


def _states(network, known, order=tuple):
    """Return the probabilities of the states that agree with what is known."""
    names, operands = list(network), []
    for _, tensor, axes in _factors(network, order):
        operands += [tensor, [names.index(axis) for axis in axes]]
    joint = np.einsum(*operands, range(len(names)))
    return joint[tuple(known.get(name, slice(None)) for name in names)]


def _chances(network, assignment):
    """Return, per variable, the probabilities of 0 and of 1 given its parents, and its value."""
    return [
        (tensor[tuple(assignment[parent] for parent in axes[:-1])], assignment[name])
        for name, tensor, axes in _factors(network)
    ]


def joint_probability(network, assignment):
    return _states(network, assignment)


@sealed_mistake("joint_probability")
def no_complement(network, assignment):
    """You use the table's entry whatever the variable's value is. The entry is the probability of a
    1; a variable that is 0 contributes the rest."""
    return np.prod([pair[1] for pair, _ in _chances(network, assignment)])


@sealed_mistake("joint_probability")
def zeros_skipped(network, assignment):
    """Only the variables that are 1 contribute to your product. Being 0 is an event too, and it has
    a factor of its own."""
    return np.prod([pair[1] for pair, value in _chances(network, assignment) if value])


@sealed_mistake("joint_probability")
def roots_skipped(network, assignment):
    """The variables without parents are missing from your product. Their priors are factors too,
    found under the empty key."""
    certain = {name: ((), {(): assignment[name]}) for name in network if not network[name][0]}
    return _states(network | certain, assignment)


@sealed_mistake("joint_probability")
def parents_sorted(network, assignment):
    """You put the parents in alphabetical order, and so read another row of the table. The key
    follows the order of parent_names."""
    return _states(network, assignment, sorted)


@sealed_mistake("joint_probability")
def parents_in_assignment_order(network, assignment):
    """You take the parents in the order of the assignment, and so read another row of the table.
    The key follows the order of parent_names."""
    return _states(network, assignment, lambda parents: sorted(parents, key=list(assignment).index))


@sealed_mistake("joint_probability")
def parents_in_network_order(network, assignment):
    """You take the parents in the order of the network, and so read another row of the table. The
    key follows the order of parent_names."""
    return _states(network, assignment, lambda parents: sorted(parents, key=list(network).index))


def query(network, name, evidence):
    no, yes = (float(_states(network, evidence | {name: value}).sum()) for value in (0, 1))
    return yes / (no + yes)


@sealed_mistake("query")
def joint_not_conditional(network, name, evidence):
    """You return the probability that the variable is 1 and the evidence occurs. The evidence is
    known to have occurred, so divide by its probability."""
    return _states(network, evidence | {name: 1}).sum()


@sealed_mistake("query")
def evidence_ignored(network, name):
    """You return the probability before any evidence. Only the states that agree with the evidence
    may count."""
    return query(network, name, {})


@sealed_mistake("query")
def likelihood_not_posterior(network, name, evidence):
    """You return the probability of the evidence given the variable: you divide by the variable's
    prior. The question is the other way round, so divide by the probability of the evidence."""
    prior = evidence_ignored(network, name)
    return joint_not_conditional(network, name, evidence) / prior if prior else 0.0


@sealed_mistake("query")
def unknowns_taken_as_zero(network, name, evidence):
    """You set the variables that are not in the evidence to 0. Unknown does not mean absent: add up
    the states with both of their values."""
    return query(network, name, dict.fromkeys(network, 0) | evidence)


@sealed_mistake("query")
def zero_evidence_dropped(network, name, evidence):
    """You use only the evidence whose value is 1. Knowing that a variable is 0 is evidence too,
    although 0 counts as false in a condition."""
    return query(network, name, {other: 1 for other in evidence if evidence[other]})


@sealed_mistake("query")
def evidence_taken_as_one(network, name, evidence):
    """You take every variable in the evidence to be 1. It may just as well be known to be 0."""
    return query(network, name, dict.fromkeys(evidence, 1))


@sealed_mistake("query")
def only_parents_evidence(network, name, evidence):
    """You use only the evidence about the variable's own parents. Its effects and its more distant
    causes tell about it too."""
    return query(network, name, {p: evidence[p] for p in network[name][0] if p in evidence})
