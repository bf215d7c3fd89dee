import numpy as np
from hypothesis import given, strategies as st

import rstyle as r

seeds = st.integers(-(2**31) + 1, 2**31 - 1)


@given(seeds, st.integers(2, 200))
def test_a_sample_of_everything_is_a_permutation(seed, n):
    r.set_seed(seed)
    assert sorted(r.sample(n)) == list(range(1, n + 1))


@given(seeds, st.sampled_from([r.runif, r.rnorm, lambda n: r.sample(100_000, n, True)]), st.integers(0, 700))
def test_drawing_in_two_goes_is_drawing_in_one(seed, draw, first):
    r.set_seed(seed)
    whole = draw(700)
    r.set_seed(seed)
    np.testing.assert_array_equal(np.concatenate([draw(first), draw(700 - first)]), whole)
