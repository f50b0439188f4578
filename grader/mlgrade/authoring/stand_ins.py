"""Stands in for mlgrade's public names in a worker, so that a checks file runs as an answer."""

from importlib import import_module
from typing import Any

Array = Inputs = Rng = Task = Any
Wrong = ValueError
Clustering = Unordered = list


def OneOf(items: Any) -> Any:
    return next(iter(items))


def task(**_: Any) -> Any:
    return _plain


def _plain(function: Any = None, **_: Any) -> Any:
    if function is None:  # a decorator's options
        return _plain
    function.mistake = function.judge = function.picture = _plain
    return function


def assume(*_: Any, **__: Any) -> None:
    """Do nothing."""


sealed, matches, numbers = _plain, assume, assume
Binary = Cases = Dataset = Fixed = Labels = Numbers = Parameter = Probabilities = Scores = assume


class lazy:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module(self._module), name)
