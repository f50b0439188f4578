"""Model-written wrong answers, written from the stub alone."""

from itertools import product


def _joint(network, state):
    out = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(state[q] for q in parents)]
        out *= p if state[name] else 1 - p
    return out


def posterior__ignores_priors(priors, likelihoods):
    """Ignores the priors."""
    s = likelihoods
    return s / s.sum()


def posterior__normalises_by_likelihoods(priors, likelihoods):
    """Normalises by the likelihoods."""
    s = priors * likelihoods
    return s / likelihoods.sum()


def posterior__floors_tiny_denominator(priors, likelihoods):
    """Floors a tiny denominator."""
    s = priors * likelihoods
    return s / max(s.sum(), 1e-15)


def joint_probability__never_takes_complement(network, assignment):
    """Never takes the complement."""
    out = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[q] for q in parents)]
        out *= p
    return out


def joint_probability__reads_parents_in_assignment_order(network, assignment):
    """Reads parents in assignment order."""
    out = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[q] for q in assignment if q in parents)]
        out *= p if assignment[name] else 1 - p
    return out


def joint_probability__uses_and_or_which_fails_on_probability_zero(network, assignment):
    """Uses and or which fails on probability zero."""
    out = 1.0
    for name, (parents, table) in network.items():
        p = table[tuple(assignment[q] for q in parents)]
        out *= assignment[name] and p or 1 - p
    return out


def query__does_not_normalise(network, name, evidence):
    """Does not normalise."""
    top = total = 0.0
    for values in product((0, 1), repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[k] == v for k, v in evidence.items()):
            p = _joint(network, state)
            total += p
            top += p * state[name]
    return top


def query__ignores_evidence_of_zero(network, name, evidence):
    """Ignores evidence of zero."""
    top = total = 0.0
    for values in product((0, 1), repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[k] == v for k, v in evidence.items() if v):
            p = _joint(network, state)
            total += p
            top += p * state[name]
    return top / total


def query__floors_probability_of_rare_evidence(network, name, evidence):
    """Floors the probability of rare evidence."""
    top = total = 0.0
    for values in product((0, 1), repeat=len(network)):
        state = dict(zip(network, values))
        if all(state[k] == v for k, v in evidence.items()):
            p = _joint(network, state)
            total += p
            top += p * state[name]
    return top / max(total, 1e-9)
