"""The network's gradients by complex-step differentiation, and faulty backpropagation."""

import numpy as np
from scipy.special import expit

from mlgrade import OneOf, assume, sealed_mistake


def _flat(parameters):
    return np.concatenate([np.ravel(part) for part in parameters]).astype(float)


def _split(flat, k, h):
    """Return the four parameters of a flat vector, or of each row of a matrix of them."""
    W1, b1, w2 = flat[..., : k * h], flat[..., k * h : -h - 1], flat[..., -h - 1 : -1]
    return W1.reshape(*flat.shape[:-1], k, h), b1, w2, flat[..., -1]


def backprop(X, y, W1, b1, w2, b2):
    flat, shape = _flat((W1, b1, w2, b2)), W1.shape
    W1, b1, w2, b2 = _split(flat + 1e-30j * np.eye(len(flat)), *shape)
    z = np.einsum("pnh,ph->pn", np.tanh(X @ W1 + b1[:, None]), w2) + b2[:, None]
    assume(np.abs(z.real).max() < 25)  # beyond that, 1 − p is mostly rounding
    losses = np.log(1 + np.exp((1 - 2 * y) * z)).mean(axis=1)
    return _split(losses.imag / 1e-30, *shape)


def _chain(X, y, W1, b1, w2, b2, *, slope=None, error=None, back=None):
    """Backpropagate, perhaps with another slope of tanh, output error or way back."""
    H = np.tanh(X @ W1 + b1)
    p = expit(H @ w2 + b2)
    d = (error(p, y) if error else p - y) / len(y)
    D = d[:, None] * (w2 if back is None else back) * (slope(H) if slope else 1 - H**2)
    return X.T @ D, D.sum(axis=0), d @ H, d.sum()


@sealed_mistake("backprop")
def slope_missing(**case):
    """You pass the error back without the slope of tanh, 1 − H². A saturated unit barely responds
    to its inputs, so it must get little of the error."""
    return _chain(**case, slope=np.ones_like)


@sealed_mistake("backprop")
def sigmoid_slope(**case):
    """You use H·(1 − H), the slope of the sigmoid, for the hidden units. The slope of tanh is 1 −
    H²."""
    return _chain(**case, slope=lambda H: H * (1 - H))


@sealed_mistake("backprop")
def tanh_applied_twice(**case):
    """You apply tanh to H again when you compute its slope. H has been through tanh already."""
    return _chain(**case, slope=lambda H: 1 - np.tanh(H) ** 2)


@sealed_mistake("backprop")
def outgoing_weights_missing(**case):
    """Your hidden errors leave out w2. A unit is to blame in proportion to its outgoing weight."""
    return _chain(**case, back=1)


@sealed_mistake("backprop")
def extra_sigmoid_slope(**case):
    """You multiply the output error by p·(1 − p). With the log loss that slope cancels, and the
    error is just p − y."""
    return _chain(**case, error=lambda p, y: (p - y) * p * (1 - p))


def _descend(X, y, W1, b1, w2, b2, learning_rate, steps, turns=(1,), gradients=_chain):
    """A step is made of turns. Each scales the learning rate: for all parameters, or for each."""
    now = W1, b1, w2, b2
    for rates in [learning_rate * np.ones(4) * turn for turn in turns] * steps:
        moves = zip(now, rates, gradients(X, y, *now), strict=True)
        now = tuple(part - rate * gradient for part, rate, gradient in moves)
    return now


def _loss(X, y, W1, b1, w2, b2):
    return np.logaddexp(0, (1 - 2 * y) * (np.tanh(X @ W1 + b1) @ w2 + b2)).mean()


def train_network(W1, b2, **case):
    trained = _descend(W1=W1, b2=b2, **case, gradients=backprop)
    nudged = _descend(W1=W1 + 1e-14, b2=b2 + 1e-14, **case)
    assume(np.abs(_flat(trained) - _flat(nudged)).max() < 1e-11)  # rounding must not build up
    return trained


@sealed_mistake("train_network")
def uphill(**case):
    """You add the gradients, so the loss climbs. Descent subtracts them."""
    return _descend(**case, turns=[-1])


@sealed_mistake("train_network")
def one_step_more(steps, **case):
    """You take one step too many."""
    return _descend(**case, steps=steps + 1)


@sealed_mistake("train_network")
def one_step_fewer(steps, **case):
    """You take one step too few."""
    return _descend(**case, steps=steps - 1)


@sealed_mistake("train_network")
def single_step(steps, **case):
    """Only one step takes effect, as when the return is inside the loop or every step starts from
    the first parameters again."""
    return _descend(**case, steps=min(steps, 1))


@sealed_mistake("train_network")
def stale_gradients(steps, **case):
    """You compute the gradients once and reuse them. They change as the parameters move, so each
    step needs new ones."""
    return _descend(**case, steps=1, turns=[steps])


@sealed_mistake("train_network")
def output_bias_frozen(**case):
    """Your b2 never moves. It is a number, so it does not change in place as an array does: keep
    its new value."""
    return _descend(**case, turns=[(1, 1, 1, 0)])


@sealed_mistake("train_network")
def output_weights_moved_first(**case):
    """You move w2 before you pass the error back through it. All four gradients must come from the
    same parameters."""

    def gradients(X, y, *now):
        return _chain(X, y, *now, back=now[2] - case["learning_rate"] * _chain(X, y, *now)[2])

    return _descend(**case, gradients=gradients)


@sealed_mistake("train_network")
def moved_one_by_one(**case):
    """You compute the gradients again after moving each parameter. One step uses four gradients
    from the same parameters."""
    return OneOf(_descend(**case, turns=np.eye(4)[::way]) for way in (1, -1))


@sealed_mistake("train_network")
def stops_when_loss_rises(X, y, W1, b1, w2, b2, learning_rate, steps):
    """You stop when the loss rises. Take exactly the given number of steps."""
    now = W1, b1, w2, b2
    for _ in range(steps):
        before, now = now, _descend(X, y, *now, learning_rate, 1)
        if _loss(X, y, *now) > _loss(X, y, *before):
            return OneOf([before, now])
    return now
