"""The passes over the rows that each step of EM makes. Data and memberships are held by columns: p x n, and G x n."""

import math

import numpy as np

from .._core.kernel import inline, kernel
from .row_lanes import ROWS, centred_product, white_squares

_BLOCK = 16 * ROWS  # rows that stay in the nearest cache while every component reads them
_LEAST_LOG = -700.0  # subnormal numbers are slow
_LEAST_WEIGHT = 1e-200  # likewise, in products
_FACTORS = 32  # so many totals, each from 1 to G, have a finite product
_LOG2_E = 1 / math.log(2)
_LOG_2 = (0.6931471803691238, 1.9082149292705877e-10)  # in two parts, of which the first has exact multiples
_ROUNDER = 1.5 * 2**52  # a sum with this is whole, and has the whole number in its last bits
_TAYLOR = np.array([1 / math.factorial(order) for order in range(13, -1, -1)])


@inline
def _block_of(x: np.ndarray, first: int, block: np.ndarray) -> int:
    """Copy the rows from `first` on, and return how many fit. What else `block` holds is finite."""
    count = min(_BLOCK, x.shape[1] - first)
    for column in range(len(x)):
        source = x[column, first:]
        for row in range(count):
            block[column, row] = source[row]
    return count


@inline
def _weights_of(memberships: np.ndarray, count: int, room: np.ndarray) -> np.ndarray:
    """The first `count`, padded with zeros to whole vectors."""
    weights = room[: -(-count // ROWS) * ROWS]
    for row in range(count):
        weights[row] = memberships[row] if memberships[row] > _LEAST_WEIGHT else 0.0
    for row in range(count, len(weights)):
        weights[row] = 0.0
    return weights


@kernel
def moments(x: np.ndarray, z: np.ndarray, means: np.ndarray, is_diagonal: bool) -> tuple[np.ndarray, np.ndarray]:
    """Fill `means`. Returns the total of each row of `z`, and the scatter matrices. Noise has only a total."""
    G, p = means.shape
    n = x.shape[1]
    totals = np.zeros(len(z))
    sums = np.zeros((len(z), p))
    scatter = np.zeros((G, p, p))
    block = np.ones((p + 1, _BLOCK))  # the last column stays 1, to sum the weights by
    origin = np.zeros(p + 1)
    room = np.zeros(_BLOCK)
    weighted = np.zeros(_BLOCK)
    for first in range(0, n, _BLOCK):
        count = _block_of(x, first, block)
        for k in range(len(z)):
            weights = _weights_of(z[k, first:], count, room)
            totals[k] += centred_product(block, origin, p, weights)
            for column in range(p):
                sums[k, column] += centred_product(block, origin, column, weights)
    for k in range(G):
        for column in range(p):
            means[k, column] = sums[k, column] / totals[k]
    for first in range(0, n, _BLOCK):
        count = _block_of(x, first, block)
        for k in range(G):
            weights = _weights_of(z[k, first:], count, room)
            products = weighted[: len(weights)]
            mean = means[k]
            for a in range(p):
                centre = mean[a]
                for row in range(len(weights)):
                    products[row] = (block[a, row] - centre) * weights[row]
                for b in range(a if is_diagonal else 0, a + 1):
                    scatter[k, a, b] += centred_product(block, mean, b, products)
                    scatter[k, b, a] = scatter[k, a, b]
    return totals, scatter


@kernel
def memberships(x: np.ndarray, means: np.ndarray, whitening: np.ndarray, peaks: np.ndarray, z: np.ndarray) -> float:
    """Fill `z`, and return the log-likelihood. `peaks` has the log of each weighted density at its mean.

    A last peak that has no mean is that of noise, which is flat.
    """
    p, n = x.shape
    block = np.zeros((p, _BLOCK))
    squares = np.zeros((len(peaks), _BLOCK))
    highest = np.empty(_BLOCK)
    totals = np.empty(_BLOCK)
    loglik = 0.0
    for first in range(0, n, _BLOCK):
        count = _block_of(x, first, block)
        highest[:] = -np.inf
        totals[:] = 0.0
        for k in range(len(means)):
            for row in range(0, count, ROWS):
                white_squares(block, means, whitening, k, row, squares)
        for k in range(len(peaks)):
            peak = peaks[k]
            for row in range(count):
                highest[row] = max(highest[row], peak - squares[k, row] / 2)
        for k in range(len(peaks)):
            peak = peaks[k]
            own = z[k, first:]
            for row in range(count):
                density = _exp(peak - squares[k, row] / 2 - highest[row])
                own[row] = density
                totals[row] += density
        for k in range(len(peaks)):
            own = z[k, first:]
            for row in range(count):
                own[row] /= totals[row]
        loglik += _sum_of_logs(highest, totals, count)
    return loglik


@inline
def _exp(power: float) -> float:
    """For powers up to 0, right to about the last bit. The C library's would not vectorise.

    It is 2 to a whole power, which is written into the exponent's bits, times a Taylor series for the rest.
    """
    power = _LEAST_LOG if power < _LEAST_LOG else power  # which keeps NaN
    shifted = power * _LOG2_E + _ROUNDER
    whole = shifted - _ROUNDER
    rest = power - whole * _LOG_2[0] - whole * _LOG_2[1]
    series = 0.0
    for term in _TAYLOR:
        series = series * rest + term
    return series * np.int64((np.float64(shifted).view(np.int64) + 1023) << 52).view(np.float64)


@inline
def _sum_of_logs(highest: np.ndarray, totals: np.ndarray, count: int) -> float:
    """Of `exp(highest) * totals`, with one logarithm for many rows."""
    total = 0.0
    for first in range(0, count, _FACTORS):
        product = 1.0
        for row in range(first, min(first + _FACTORS, count)):
            total += highest[row]
            product *= totals[row]
        total += np.log(product)
    return total
