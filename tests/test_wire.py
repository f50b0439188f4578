"""Values survive the trip, and no bytes from a worker do anything but fail a task."""

import random
from fractions import Fraction

import msgpack
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlgrade.cases.keys import practice_key
from mlgrade.grading.verdict import verdict
from mlgrade.sandbox.protocol import Raised, TaskRun
from mlgrade.values import wire
from mlgrade.values.text import source

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
scalars = st.none() | st.booleans() | st.integers(-(2**63), 2**63 - 1) | st.text(max_size=4)
plain = st.recursive(
    scalars | st.floats(allow_nan=False),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner, inner)
        | st.sets(scalars, max_size=3)
        | st.dictionaries(scalars | st.tuples(scalars), inner, max_size=3)
    ),
    max_leaves=10,
)
SAMPLES = [
    np.arange(6).reshape(2, 3),
    np.array([0.1, np.inf], dtype="float32"),
    np.array(["a", "long"]),
    np.array([[1, "a"]], dtype=object),
    np.zeros((0, 3)),
    pd.DataFrame({"b": [1, 2], "a": ["x", "y"]}, index=[5, 3]),
]


@seeded
@given(plain)
def test_plain_values_survive_encoding_and_pasting(value):
    assert wire.decode(wire.encode(value)) == value
    assert eval(source(value), {"np": np}) == value


@pytest.mark.parametrize("value", SAMPLES)
def test_arrays_and_frames_survive_encoding_and_pasting(value):
    data = wire.encode(value)
    pasted = eval(source(wire.decode(data)), {"np": np, "pd": pd})
    for copy in (wire.decode(data, frames=True), pasted):
        if isinstance(value, pd.DataFrame):
            pd.testing.assert_frame_equal(copy, value)
        else:
            np.testing.assert_array_equal(copy, value, strict=True)


def test_other_numbers_and_collections_become_plain():
    value = [Fraction(1, 2), 10**400, range(2), {"k": 1}.keys(), np.array(3), np.complex128(2)]
    assert wire.decode(wire.encode(value)) == [0.5, np.inf, [0, 1], ["k"], 3, 2.0]


def spoil(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(data))
        data[at : at + rng.randint(0, 3)] = rng.randbytes(rng.randint(1, 3))
    return bytes(data)


def node(rng, depth=0):
    """Return something that has the form of an encoded value, but perhaps not the sense."""
    leaves = [None, True, -1, 0, 2, 2**63, 0.5, "a", "<f8", b"\0" * 16, [2], [], [2, 1], [10**9, 0]]
    if depth > 2 or rng.random() < 0.4:
        return rng.choice(leaves)
    tags = ["array", "cells", "dict", "list", "set", "tuple", "table", "opaque", "rng", "OneOf"]
    return [rng.choice(tags), *(node(rng, depth + 1) for _ in range(rng.randint(0, 4)))]


@pytest.mark.parametrize("exercise", ["6", "7", "15", "20", "32"])
def test_any_bytes_give_a_clean_failure(course, exercise):
    key, rng = practice_key(course.find(exercise), 0), random.Random(0)
    values = [wire.encode(value) for value in (*SAMPLES, {"a": (1, {2})})]
    ready = msgpack.packb(["ready"])
    for _ in range(400):
        task = rng.choice(key.tasks)
        value = rng.choice([spoil(rng.choice(values), rng), msgpack.packb(node(rng))])
        frame = msgpack.packb(["answer", value, rng.choice(["", "changed \x1b"]), "overflow"])
        stream = rng.choice(
            [rng.randbytes(40), spoil(ready + frame * 3, rng), ready + frame, ready + frame * 99]
        )
        run = TaskRun(len(key.cases[task.name]))
        run.feed(stream)
        run.end(Raised("fatal", "It stopped."))
        result = verdict(key, task, run, None, pictures=False)
        assert result.status in ("error", "fail")
        assert result.score == 0
        assert "\x1b" not in result.message


@pytest.mark.parametrize(
    "data",
    [
        b"\x91" * 10**5,
        b"\xdd\xff\xff\xff\xff",
        msgpack.packb(["array", "|O", [1], b"\0" * 8]),
        msgpack.packb(["array", "<f8", [10**12, 0], b""]),
        msgpack.packb(["cells", True, [10**4], ["x" * 10**6] + [""] * 9999]),
        msgpack.packb(["OneOf", 1, 2]),
    ],
    ids=range(6),
)
def test_bombs_are_refused(data):
    with pytest.raises(wire.Unsendable):
        wire.decode(data, trusted=False)
