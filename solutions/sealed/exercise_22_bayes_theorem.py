"""Belief networks as one tensor, with an axis per variable."""

import numpy as np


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


def no_complement(network, assignment):
    return np.prod([pair[1] for pair, _ in _chances(network, assignment)])


def complement_reversed(network, assignment):
    return np.prod([pair[1 - value] for pair, value in _chances(network, assignment)])


def zeros_skipped(network, assignment):
    return np.prod([pair[1] for pair, value in _chances(network, assignment) if value])


def factors_added(network, assignment):
    return sum(pair[value] for pair, value in _chances(network, assignment))


def roots_skipped(network, assignment):
    certain = {name: ((), {(): assignment[name]}) for name in network if not network[name][0]}
    return _states(network | certain, assignment)


def parents_reversed(network, assignment):
    return _states(network, assignment, reversed)


def parents_sorted(network, assignment):
    return _states(network, assignment, sorted)


def parents_in_assignment_order(network, assignment):
    return _states(network, assignment, lambda parents: sorted(parents, key=list(assignment).index))


def parents_in_network_order(network, assignment):
    return _states(network, assignment, lambda parents: sorted(parents, key=list(network).index))


def query(network, name, evidence):
    no, yes = (float(_states(network, evidence | {name: value}).sum()) for value in (0, 1))
    return yes / (no + yes)


def joint_not_conditional(network, name, evidence):
    return _states(network, evidence | {name: 1}).sum()


def evidence_ignored(network, name):
    return query(network, name, {})


def likelihood_not_posterior(network, name, evidence):
    return joint_not_conditional(network, name, evidence) / evidence_ignored(network, name)


def unknowns_taken_as_zero(network, name, evidence):
    return query(network, name, dict.fromkeys(network, 0) | evidence)


def unknowns_taken_as_one(network, name, evidence):
    return query(network, name, dict.fromkeys(network, 1) | evidence)


def zero_evidence_dropped(network, name, evidence):
    return query(network, name, {other: 1 for other in evidence if evidence[other]})


def evidence_taken_as_one(network, name, evidence):
    return query(network, name, dict.fromkeys(evidence, 1))


def effects_ignored(network, name, evidence):
    forced = {other: ((), {(): value}) for other, value in evidence.items()}
    return query(network | forced, name, {})


def only_parents_evidence(network, name, evidence):
    return query(network, name, {p: evidence[p] for p in network[name][0] if p in evidence})


def likeliest_state_only(network, name, evidence):
    no, yes = (_states(network, evidence | {name: value}).max() for value in (0, 1))
    return yes / (no + yes)
