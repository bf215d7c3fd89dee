"""The vectorised scans, against NumPy."""

import numpy as np
from hypothesis import given, strategies as st

from rstyle.stats.scanning import place_of_least


@given(seed=st.integers(0, 2**32), count=st.integers(1, 200), kinds=st.sampled_from([1, 4, 60]))
def test_the_first_and_the_last_of_equal_least_values_are_found(seed, count, kinds):
    draw = np.random.default_rng(seed)
    choices = draw.permutation([np.inf, 0.0, -0.0, -1.5, *range(1, 57)])[:kinds]
    values = draw.choice(choices, count)
    places = np.flatnonzero(values == values.min())
    for find in (place_of_least, getattr(place_of_least, "compiled", place_of_least)):
        assert find(values, False) == places[0]
        assert find(values, True) == places[-1]
