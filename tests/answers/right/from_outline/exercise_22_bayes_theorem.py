"""Model-written right answers, written from the curriculum alone."""

import itertools
import math
from fractions import Fraction

import numpy as np
import pandas as pd


def posterior__textbook_lists(priors, likelihoods):
    evidence = 0
    for prior, likelihood in zip(priors, likelihoods):
        evidence += prior * likelihood
    return [likelihood * prior / evidence for prior, likelihood in zip(priors, likelihoods)]


def posterior__log_space_warns_at_zero(priors, likelihoods):
    logs = np.log(np.array(priors, dtype=float)) + np.log(np.array(likelihoods, dtype=float))
    return tuple(np.exp(logs - np.logaddexp.reduce(logs)))


def posterior__bayes_table_series(priors, likelihoods):
    table = pd.DataFrame({"prior": list(priors), "likelihood": list(likelihoods)})
    table.index = [f"H{i + 1}" for i in range(len(table))]
    table["joint"] = table["prior"] * table["likelihood"]
    print(table)
    return table["joint"] / table["joint"].sum()


def _local(network, name, assignment):
    parents, table = network[name]
    p = table[tuple(assignment[parent] for parent in parents)]
    return p if assignment[name] == 1 else 1 - p


def joint_probability__bernoulli_powers(network, assignment):
    factors = []
    for name, value in assignment.items():
        parents, table = network[name]
        p = float(table[tuple(assignment[parent] for parent in parents)])
        factors.append(p**value * (1 - p) ** (1 - value))
    return np.prod(factors)


def joint_probability__sum_of_logs(network, assignment):
    total = 0.0
    for name in network:
        p = _local(network, name, assignment)
        if p == 0:
            return 0
        total += math.log(p)
    return math.exp(total)


def joint_probability__recursive_fractions(network, assignment):
    def chain(names):
        if not names:
            return Fraction(1)
        return Fraction(float(_local(network, names[0], assignment))) * chain(names[1:])

    return float(chain(list(network)))


def query__full_joint_frame(network, name, evidence):
    names = list(network)
    choices = [[evidence[v]] if v in evidence else [0, 1] for v in names]
    rows = []
    for values in itertools.product(*choices):
        world = dict(zip(names, values))
        rows.append((world[name], joint_probability__sum_of_logs(network, world)))
    frame = pd.DataFrame(rows, columns=["value", "p"])
    totals = frame.groupby("value")["p"].sum()
    return totals.loc[1] / totals.sum()


def query__recursive_enumeration(network, name, evidence):
    order = []

    def visit(variable):
        if variable not in order:
            for parent in network[variable][0]:
                visit(parent)
            order.append(variable)

    # Only the ancestors of the question and of the evidence matter.
    for variable in [name, *evidence]:
        visit(variable)

    def enumerate_all(rest, known):
        if not rest:
            return 1.0
        first = rest[0]
        total = 0.0
        for value in [known[first]] if first in known else [0, 1]:
            extended = {**known, first: value}
            total += _local(network, first, extended) * enumerate_all(rest[1:], extended)
        return total

    return enumerate_all(order, {**evidence, name: 1}) / enumerate_all(order, evidence)


def _factor_product(factors, world):
    return math.prod(table[tuple(world[v] for v in scope)] for scope, table in factors)


def query__variable_elimination(network, name, evidence):
    factors = []
    for variable, (parents, _) in network.items():
        scope = [v for v in [*parents, variable] if v not in evidence]
        table = {}
        for values in itertools.product((0, 1), repeat=len(scope)):
            table[values] = _local(network, variable, {**evidence, **dict(zip(scope, values))})
        factors.append((scope, table))
    for hidden in network:
        if hidden == name or hidden in evidence:
            continue
        touched = [factor for factor in factors if hidden in factor[0]]
        factors = [factor for factor in factors if hidden not in factor[0]]
        scope = [v for v in network if v != hidden and any(v in f[0] for f in touched)]
        table = {}
        for values in itertools.product((0, 1), repeat=len(scope)):
            world = dict(zip(scope, values))
            table[values] = sum(_factor_product(touched, {**world, hidden: h}) for h in (0, 1))
        factors.append((scope, table))
    no, yes = (_factor_product(factors, {name: value}) for value in (0, 1))
    return 1 - no / (no + yes)
