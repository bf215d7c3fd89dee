"""Draws with unequal probabilities, which consume the stream as R's do."""

import numpy as np

from .stream import Stream


def weighted_indices(stream: Stream, p: np.ndarray, count: int) -> np.ndarray:
    if np.count_nonzero(len(p) * p > 0.1) > 200:  # where R turns to Walker's method
        return _by_aliases(stream, p, count)
    order = _heap_order(p)
    return order[np.searchsorted(np.cumsum(p[order])[:-1], stream.uniform(count))]


def weighted_distinct(stream: Stream, p: np.ndarray, count: int) -> np.ndarray:
    order = _heap_order(p)
    drawn = np.empty(count, np.int64)
    mass = 1.0
    for turn, uniform in enumerate(stream.uniform(count)):
        place = np.searchsorted(np.cumsum(p[order])[:-1], mass * uniform)
        drawn[turn] = order[place]
        mass -= p[order[place]]
        order = np.delete(order, place)
    return drawn


def _heap_order(p: np.ndarray) -> np.ndarray:
    """Positions by decreasing probability. R sorts by heapsort, whose order of ties decides the draws."""
    keys, heap = p.tolist(), list(range(len(p)))

    def sift(root: int, end: int) -> None:
        while (child := 2 * root + 1) < end:
            if child + 1 < end and keys[heap[child]] > keys[heap[child + 1]]:
                child += 1
            if keys[heap[root]] <= keys[heap[child]]:
                return
            heap[root], heap[child], root = heap[child], heap[root], child

    for root in reversed(range(len(heap) // 2)):
        sift(root, len(heap))
    for end in reversed(range(1, len(heap))):
        heap[0], heap[end] = heap[end], heap[0]
        sift(0, end)
    return np.array(heap)


def _by_aliases(stream: Stream, p: np.ndarray, count: int) -> np.ndarray:
    """Walker's alias method, with the table built as in Ripley (1987), Stochastic Simulation."""
    n = len(p)
    share, alias = p * n, np.arange(n)
    queue = [*np.flatnonzero(share < 1), *np.flatnonzero(share >= 1)[::-1]]
    donor = np.count_nonzero(share < 1)
    for poor in queue[:-1]:
        if not 0 < donor < n:
            break
        alias[poor] = rich = queue[donor]
        share[rich] += share[poor] - 1
        donor += share[rich] < 1
    if stream.rounding:
        spots = stream.uniform(count) * n
        cells = spots.astype(np.int64)
        return np.where(spots < share[cells] + cells, cells, alias[cells])
    draws = ((stream.index(n), stream.uniform(1)[0]) for _ in range(count))
    return np.array([cell if uniform < share[cell] else alias[cell] for cell, uniform in draws], np.int64)
