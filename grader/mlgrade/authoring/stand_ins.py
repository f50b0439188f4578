"""Stands in for mlgrade's public names in a worker, so that a checks file runs as an answer."""

from importlib import import_module
from typing import Any

Array = Inputs = Rng = Any
Wrong = ValueError
Clustering = Unordered = list


def OneOf(items: Any) -> Any:
    return next(iter(items))


def task(**_: Any) -> Any:
    return _plain


def _plain(function: Any) -> Any:
    function.mistake = function.judge = function.picture = _plain
    return function


def assume(*_: Any, **__: Any) -> None:
    """Do nothing."""


sealed, matches, numbers = _plain, assume, assume


class lazy:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return getattr(import_module(self._module), name)
