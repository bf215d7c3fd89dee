"""Which bars of a banner are drawn as one, where there are too many to see."""

import numpy as np

from ...stats.dendrogram import Dendrogram
from ..kit.notes import Note
from .top import MOST_LEAVES, Top

_BLOCKS = 100  # each is at least a pixel thick, so a gap between two clusters still shows


def block_edges(bars: int, tree: Dendrogram | None = None) -> np.ndarray:
    """Where each block of bars starts, from 0, and where the last ends. They are even beside the top of a `tree`."""
    if bars < MOST_LEAVES:
        return np.arange(bars + 1)
    places = np.linspace(0, bars, _BLOCKS + 1)
    if isinstance(tree, Top):
        places = tree.axis.inverse(np.linspace(0.5, len(tree.sizes) + 0.5, _BLOCKS + 1)) - 1
        between_tips = np.cumsum(tree.sizes)
        places = np.concatenate([places, between_tips - 1, between_tips]).clip(0, bars)
    return np.unique(places.round().astype(int))


def highest(heights: np.ndarray, edges: np.ndarray) -> np.ndarray:
    return np.maximum.reduceat(heights, edges[:-1])


def blocks_note(edges: np.ndarray) -> Note | None:
    if len(edges) == edges[-1] + 1:
        return None
    return Note(f"The {edges[-1]:,} bars are in blocks, each at its greatest height.")
