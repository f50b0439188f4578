"""Values as bytes: how inputs reach a worker, answers return and keys are stored.

A value is MessagePack, in which every container is a list that starts with its tag. Decoding
builds plain data only, so it is safe on bytes that a student wrote.
"""

import math
import sys
from collections.abc import Collection, Mapping, Set
from numbers import Number
from typing import Any

import msgpack
import numpy as np

from mlgrade.values.kinds import Choice, Clustering, Frame, OneOf, Opaque, Unordered

MAX_DEPTH = 200
MAX_ITEMS = 1_000_000
MAX_BYTES = 8 * MAX_ITEMS + 1000

_SCALARS = frozenset({type(None), bool, float})
_ATOMS = _SCALARS | {int, str}
_CONTAINERS = {"list": list, "tuple": tuple}
_CHOICES = {kind.__name__: kind for kind in (OneOf, Unordered, Clustering)}
_DTYPES = {np.dtype(code).str: np.dtype(code) for code in "?bhilqBHILQefd"}

pack = msgpack.Packer(
    unicode_errors="backslashreplace"
).pack  # making a packer costs more than a use


class Unsendable(ValueError):
    """A value is past the limits, or bytes are not a value."""


def encode(value: Any, *, strict: bool = False, layout: bool = False) -> bytes:
    """Flatten a value. What is not plain data becomes `Opaque`, or if `strict` an error.

    With `layout`, an array of numbers that is stored column by column stays so.
    """
    flattener = _Flattener(layout)
    data = pack(flattener.flatten(value, 0))
    if strict and flattener.opaque:
        raise Unsendable(f"it holds an object of type {flattener.opaque}")
    if len(data) > MAX_BYTES:
        raise Unsendable(f"it takes more than {MAX_BYTES // 10**6} MB")
    return data


def decode(data: bytes, *, frames: bool = False, trusted: bool = True) -> Any:
    """Rebuild a value. A DataFrame becomes a `Frame` unless `frames`; a Series is an array."""
    # In an array of strings each takes the room of the longest: with many, none may be long.
    longest = len(data) if trusted else max(256, 4 * MAX_BYTES // (len(data) + 1))
    try:
        node = msgpack.unpackb(data, max_str_len=longest)
        return node if type(node) in _ATOMS else _Builder(frames, trusted).build(node, 0)
    except (ValueError, TypeError, OverflowError, msgpack.UnpackException) as error:
        raise Unsendable(str(error)) from error


class _Budget:
    left = MAX_ITEMS

    def spend(self, items: int, depth: int) -> None:
        self.left -= items
        if self.left < 0:
            raise Unsendable(f"it has more than {MAX_ITEMS:,} items")
        if depth > MAX_DEPTH:
            raise Unsendable(f"it is nested more than {MAX_DEPTH} levels deep, or contains itself")


class _Flattener(_Budget):
    opaque = ""

    def __init__(self, layout: bool) -> None:
        self.layout = layout

    def flatten(self, value: Any, depth: int) -> Any:
        if type(value) in _SCALARS:
            return value
        if isinstance(value, float):
            return float(value)
        if isinstance(value, np.ndarray):
            return self._array(value, depth)
        if isinstance(value, str):
            self.spend(len(value) // 8, 0)
            return str.__str__(value)
        if isinstance(value, Number | np.bool_):
            return _number(value)
        if isinstance(value, Mapping):
            self.spend(len(value), depth)
            return self._tag("dict", [part for item in value.items() for part in item], depth)
        if isinstance(value, Choice):
            return self._tag(type(value).__name__, value.items, depth)
        if isinstance(value, np.random.Generator):
            return ["rng", str(value.bit_generator.seed_seq.entropy)]  # type: ignore[attr-defined]
        if isinstance(value, Frame):
            return self._tag("table", [value.columns, value.index, *value.data], depth)
        if pd := sys.modules.get("pandas"):
            if isinstance(value, pd.DataFrame):
                data = [np.asarray(column) for _, column in value.items()]
                return self.flatten(Frame(list(value.columns), list(value.index), data), depth)
            if isinstance(value, pd.Series | pd.Index | pd.api.extensions.ExtensionArray):
                return self._array(np.asarray(value), depth)
        if isinstance(value, Collection) and not isinstance(value, bytes):
            # The keys of a dict count as a set too, but they have an order.
            unordered = isinstance(value, Set) and not isinstance(value, type({}.keys()))
            tag = "set" if unordered else "tuple" if isinstance(value, tuple) else "list"
            return self._tag(tag, value, depth)
        self.opaque = value.kind if type(value) is Opaque else type(value).__name__
        return ["opaque", self.opaque]

    def _tag(self, tag: str, items: Collection[Any], depth: int) -> list[Any]:
        self.spend(len(items), depth)
        return [tag, *(self.flatten(item, depth + 1) for item in items)]

    def _array(self, array: Any, depth: int) -> Any:
        self.spend(_cells(array.shape), depth)
        if type(array) is not np.ndarray:  # a subclass counts for its data alone
            masked = isinstance(array, np.ma.MaskedArray) and np.ma.is_masked(array)
            array = np.where(array.mask, np.nan, array.data) if masked else np.asarray(array)
        if array.ndim == 0:
            return self.flatten(array.item(), depth + 1)
        if array.dtype.str in _DTYPES:
            node = ["array", array.dtype.str, array.shape, array.tobytes()]
            return ["by columns", node] if self.layout and np.isfortran(array) else node
        cells, text = array.ravel().tolist(), array.dtype.kind == "U"
        cells = cells if text else [self.flatten(cell, depth + 1) for cell in cells]
        return ["cells", text, array.shape, cells]


def _number(value: Any) -> Any:
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, int | np.integer) and -(2**63) <= value < 2**63:
        return int(value)
    if value.imag:
        return ["opaque", "complex"]
    try:
        return float(value.real)
    except OverflowError:
        return math.inf if value > 0 else -math.inf


def _cells(shape: Any) -> int:
    """Count an empty axis as one, since a list of a billion empty rows is not small."""
    count = 1
    for length in shape:
        if type(length) is not int or length < 0 or len(shape) > 32:
            raise Unsendable("it has no usable shape")
        count *= length or 1
    return count


def _keys(items: list[Any]) -> list[Any]:
    """Make sets hashable, and refuse keys that would make building a dict quadratic."""
    keys = [frozenset(item) if type(item) is set else item for item in items]
    if len(keys) > 256 and len(set(map(hash, keys))) < len(keys) - 256:
        raise Unsendable("too many of its keys have the same hash")
    return keys


class _Builder(_Budget):
    def __init__(self, frames: bool, trusted: bool) -> None:
        self.frames, self.trusted = frames, trusted

    def build(self, node: Any, depth: int) -> Any:
        if type(node) in _ATOMS:
            return node
        match node:
            case ["array" | "cells", _, [], _]:  # a number travels as itself
                pass
            case ["array", code, list(shape), data] if code in _DTYPES and type(data) is bytes:
                self.spend(_cells(shape), depth)
                return np.ndarray(shape, _DTYPES[code], data).copy()
            case ["by columns", array] if self.trusted:
                return np.asfortranarray(self.build(array, depth))
            case ["cells", bool(text), list(shape), list(cells)]:
                self.spend(_cells(shape) - len(cells), depth)
                if text and self._fit_as_text(cells):
                    return np.array(cells, dtype=str).reshape(shape)
                return np.fromiter(self._all(cells, depth), object).reshape(shape)
            case ["dict", *parts]:
                items = self._all(parts, depth)
                return dict(zip(_keys(items[::2]), items[1::2], strict=True))
            case ["set", *items]:
                return set(_keys(self._all(items, depth)))
            case [str(tag), *items] if tag in _CONTAINERS:
                return _CONTAINERS[tag](self._all(items, depth))
            case ["table", *parts]:
                return self._table(*self._all(parts, depth))
            case ["opaque", str(kind)]:
                return Opaque(kind[:80])
            case ["rng", str(seed)]:
                return np.random.default_rng(int(seed)) if self.trusted else Opaque("Generator")
            case [str(tag), *items] if tag in _CHOICES and self.trusted:
                return _CHOICES[tag](self._all(items, depth))
        raise Unsendable("it is not plain data")

    def _all(self, nodes: list[Any], depth: int) -> list[Any]:
        self.spend(len(nodes), depth)
        return [n if type(n) in _ATOMS else self.build(n, depth + 1) for n in nodes]

    def _fit_as_text(self, cells: list[Any]) -> bool:
        """In a text array every cell is as wide as the widest."""
        if not set(map(type, cells)) <= {str}:
            return False
        self.spend(len(cells) * (1 + max(map(len, cells), default=0) // 8), 0)
        return True

    def _table(self, columns: Any, index: Any, *data: Any) -> Any:
        if type(columns) is not list or type(index) is not list or len(columns) != len(data):
            raise Unsendable("it is not a table")
        if any(type(column) is not np.ndarray or column.shape != (len(index),) for column in data):
            raise Unsendable("it is not a table")
        if not all(isinstance(label, str | int | float | None) for label in (*columns, *index)):
            return Opaque("DataFrame with labels that are not plain text or numbers")
        table = Frame(columns, index, list(data))
        return table.frame() if self.frames else table
