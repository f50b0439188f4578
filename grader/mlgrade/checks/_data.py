"""Random data that the checks share."""

from mlgrade import Array, Rng, assume

HAND_SIZE = 5  # up to this many rows, a case can be worked out by hand

# What people add to keep a denominator, a root or a logarithm from zero.
EPSILONS = (1e-8, 1e-5, 1e-6, 1e-7, 1e-9, 1e-10, 1e-12, 1e-15, 2.0**-52)


def values(rng: Rng, n: int, *columns: int) -> Array:
    """Return n floats, or n rows of them: small whole ones if n is tiny, else of either sign."""
    if n <= HAND_SIZE:
        return rng.integers(1, 10, (n, *columns)).astype(float)
    drawn = rng.normal(rng.uniform(-3, 3, columns), rng.uniform(0.5, 4, columns), (n, *columns))
    return drawn.round(2) if n < 20 else drawn


def integers(rng: Rng, n: int, *columns: int) -> Array:
    """Return small numbers of either sign, with an integer dtype."""
    return rng.integers(-9, 10, (n, *columns))


def width(rng: Rng, n: int) -> int:
    """Return a number of columns for n rows; it is never n, so that a wrong axis shows."""
    return 2 if n <= HAND_SIZE else int(rng.integers(2, min(n, 7)))


def mean_is_a_fraction(y: Array) -> None:
    """Otherwise, code that stores it as an integer would get away with that."""
    assume(y.dtype == float or y.sum() % len(y))
