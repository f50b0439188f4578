"""Rule-based classification: reference solution."""

from typing import Any

import numpy as np


def _covered(conditions: dict, X: np.ndarray) -> np.ndarray:
    covered = np.ones(len(X), dtype=bool)
    for column, value in conditions.items():
        covered &= X[:, column] == value
    return covered


def rule_coverage(rule: tuple[dict, Any], X: np.ndarray) -> float:
    conditions, _ = rule
    return float(np.mean(_covered(conditions, X)))


def rule_accuracy(rule: tuple[dict, Any], X: np.ndarray, y: np.ndarray) -> float:
    conditions, label = rule
    labels = y[_covered(conditions, X)]
    return float(np.mean(labels == label)) if len(labels) else 0.0


def tree_to_rules(tree: Any) -> list[tuple[dict, Any]]:
    if not isinstance(tree, dict):
        return [({}, tree)]
    return [
        ({tree["attribute"]: value, **conditions}, label)
        for value, branch in tree["branches"].items()
        for conditions, label in tree_to_rules(branch)
    ]


def rules_predict(
    rules: list[tuple[dict, Any]],
    X: np.ndarray,
    default: Any,
) -> np.ndarray:
    predictions = np.full(len(X), default)
    for conditions, label in reversed(rules):  # earlier rules overwrite later ones
        predictions = np.where(_covered(conditions, X), label, predictions)
    return predictions
