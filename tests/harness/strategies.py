"""Tables for property tests."""

import numpy as np
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays


def ratings(fewest_rows=3, most_rows=25):
    """Small whole numbers, so that ties and duplicate rows are the rule."""
    shapes = st.tuples(st.integers(fewest_rows, most_rows), st.integers(1, 4))
    return arrays(np.float64, shapes, elements=st.integers(1, 5).map(float), fill=st.nothing())


def measurements(fewest_rows=8, most_rows=30):
    """Normal numbers, which have no ties."""
    draws = st.tuples(st.integers(0, 2**32 - 1), st.integers(fewest_rows, most_rows), st.integers(2, 5))
    return draws.map(lambda draw: np.random.default_rng(draw[0]).normal(size=draw[1:]))
