"""Model-written wrong answers, written from the stub alone."""

import itertools

import numpy as np


def _ratio(a, b):
    return a / b if b else 0.0


def _joint(network, state, bug=None):
    total = 1.0
    for name, (parents, table) in network.items():
        if bug == "sorted_parents":
            parents = sorted(parents)
        if bug == "assignment_order":
            parents = [v for v in state if v in parents]
        if bug == "skips_roots" and not parents:
            continue
        p = table[tuple(state[v] for v in parents)]
        if bug == "clipped":
            p = min(max(p, 1e-6), 1 - 1e-6)
        total *= p if state[name] or bug == "no_complement" else 1 - p
    return total


def _marginal(network, fixed):
    free = [v for v in network if v not in fixed]
    states = itertools.product((0, 1), repeat=len(free))
    return sum(_joint(network, {**fixed, **dict(zip(free, s, strict=True))}) for s in states)


def posterior__unnormalised(priors, likelihoods):
    """Does not rescale."""
    s = priors * likelihoods
    return s


def posterior__no_prior(priors, likelihoods):
    """Ignores the priors."""
    s = likelihoods
    return s / s.sum()


def posterior__by_likelihoods(priors, likelihoods):
    """Divides by the sum of the likelihoods."""
    s = priors * likelihoods
    return s / likelihoods.sum()


def posterior__epsilon(priors, likelihoods):
    """Adds an epsilon to the denominator."""
    s = priors * likelihoods
    return s / (s.sum() + 1e-15)


def posterior__rounded(priors, likelihoods):
    """Rounds to six decimals."""
    s = priors * likelihoods
    return np.round(s / s.sum(), 6)


def joint_probability__no_complement(network, assignment):
    """Uses p for the value 0 too."""
    return _joint(network, assignment, "no_complement")


def joint_probability__skips_roots(network, assignment):
    """Leaves out the factors of the roots."""
    return _joint(network, assignment, "skips_roots")


def joint_probability__assignment_order(network, assignment):
    """Orders the parents as in the assignment."""
    return _joint(network, assignment, "assignment_order")


def joint_probability__sorted_parents(network, assignment):
    """Sorts the parents by name."""
    return _joint(network, assignment, "sorted_parents")


def joint_probability__clipped(network, assignment):
    """Clips probabilities of 0 and 1."""
    return _joint(network, assignment, "clipped")


def query__unnormalised(network, name, evidence):
    """Does not divide by the evidence."""
    return _marginal(network, {**evidence, name: 1})


def query__reversed(network, name, evidence):
    """Returns the probability of the evidence given the variable."""
    both = _marginal(network, {**evidence, name: 1})
    return _ratio(both, _marginal(network, {name: 1}))


def query__parents_only(network, name, evidence):
    """Ignores evidence that is not a parent."""
    evidence = {v: x for v, x in evidence.items() if v in network[name][0]}
    both = _marginal(network, {**evidence, name: 1})
    return both / _marginal(network, evidence)


def query__drops_zero_evidence(network, name, evidence):
    """Ignores evidence whose value is 0."""
    evidence = {v: x for v, x in evidence.items() if x}
    both = _marginal(network, {**evidence, name: 1})
    return both / _marginal(network, evidence)


def query__changes_evidence(network, name, evidence):
    """Adds the variable to the caller's evidence."""
    total = _marginal(network, evidence)
    evidence[name] = 1
    return _marginal(network, evidence) / total


def query__epsilon(network, name, evidence):
    """Adds an epsilon to the denominator."""
    both = _marginal(network, {**evidence, name: 1})
    return both / (_marginal(network, evidence) + 1e-12)
