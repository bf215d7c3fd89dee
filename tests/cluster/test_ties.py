"""Tables of ratings from 1 to 5, where nearly every step has to break a tie."""

import numpy as np
import pytest
from harness.live import r as in_r

import rstyle as r

pytestmark = pytest.mark.live_r
LINKAGES = ["ward.D2", "ward.D", "single", "complete", "average", "mcquitty", "median", "centroid"]
NESTINGS = ["average", "single", "complete", "ward", "weighted", "gaverage"]
METHODS = {
    "hclust": (lambda x, metric, turn: r.hclust(r.dist(x, metric), LINKAGES[turn % 8]), ["merge", "order"]),
    "agnes": (lambda x, metric, turn: r.agnes(x, metric=metric, method=NESTINGS[turn % 6]), ["merge", "order"]),
    "diana": (lambda x, metric, turn: r.diana(x, metric=metric), ["merge", "order"]),
    "pam": (lambda x, metric, turn: r.pam(x, 2 + turn % 7, metric=metric), ["id.med", "clustering"]),
}


@pytest.mark.parametrize("method", METHODS)
def test_240_tables_give_rs_choices(method):
    ours, fields = METHODS[method]
    for seed in range(240):
        metric, turn = ("euclidean", "manhattan")[seed % 2], seed // 2
        table = f"matrix(sample(5, {20 + seed % 97} * {2 + seed % 5}, TRUE), {20 + seed % 97})"
        x = np.array(in_r(f"set.seed({seed}); x <- {'scale' * (seed % 3 == 0)}({table}); x"))
        theirs = {
            "hclust": f"hclust(dist(x, '{metric}'), '{LINKAGES[turn % 8]}')",
            "agnes": f"agnes(x, metric = '{metric}', method = '{NESTINGS[turn % 6]}')",
            "diana": f"diana(x, metric = '{metric}')",
            "pam": f"pam(x, {2 + turn % 7}, metric = '{metric}')",
        }
        expected, found = in_r(theirs[method]), ours(x, metric, turn)
        for field in fields:
            np.testing.assert_array_equal(found[field], np.array(expected.rx2(field)), f"{field}, seed {seed}")
