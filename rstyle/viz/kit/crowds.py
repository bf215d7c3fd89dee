"""Which points are named where there are too many names to read."""

from collections.abc import Sized

import numpy as np
import pandas as pd

from .notes import Note

MOST_NAMES = 2000
_DIRECTIONS = 12


def is_crowd(points: Sized) -> bool:
    return len(points) > MOST_NAMES


def names_note(points: Sized, named: Sized) -> Note:
    return Note(f"Of {len(points):,} points, only the {len(named)} outermost are named.")


def outermost(frame: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """The positions of the points that lie furthest from the middle in each of a few directions, and their angles."""
    places = frame[["x", "y"]].reset_index(drop=True).dropna()
    sides = places.max() - places.min()
    square = (places - places.mean()) / sides.where(sides > 0, 1)  # as the page shows them
    angles = np.arctan2(square["y"], square["x"])
    sectors = np.round(angles / (2 * np.pi) * _DIRECTIONS) % _DIRECTIONS
    rows = np.sort((square["x"] ** 2 + square["y"] ** 2).groupby(sectors).idxmax())
    return rows, np.asarray(angles[rows])
