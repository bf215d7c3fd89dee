"""Results never depend on who does the work."""

import threading

import joblib
import numpy as np
import pytest
from distributed import Client, LocalCluster

import rstyle as r
from rstyle._core import threads
from rstyle.base.replicates import replicates

Z = r.scale(r.data("USArrests"))
JOBS = {
    "clusGap": lambda: r.clusGap(Z, r.kmeans, 4, B=10, nstart=2),
    "clusterboot": lambda: r.clusterboot(Z, 10, clustermethod=r.kmeansCBI, krange=3),
    "nselectboot": lambda: r.nselectboot(Z, 4, clustermethod=r.kmeansCBI, classification="centroid", krange=[2, 3]),
    "prediction_strength": lambda: r.prediction_strength(Z, 2, 3, 4),
}


def seeded(job, **config):
    r.set_seed(1)
    with joblib.parallel_config(**config):
        return [job(), r.runif(1)]


@pytest.fixture(scope="module")
def client():
    options = {"n_workers": 1, "threads_per_worker": 2, "host": "127.0.0.1", "dashboard_address": None}
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        yield client


@pytest.mark.parametrize("name", JOBS)
def test_one_core_all_cores_and_dask_agree(name, client):
    alone, before = seeded(JOBS[name], n_jobs=1), client.run(lambda dask_worker: dask_worker.state.executed_count)
    r.assert_all_equal(alone, seeded(JOBS[name]), 0)
    r.assert_all_equal(alone, seeded(JOBS[name], backend="dask"), 0)
    assert client.run(lambda dask_worker: dask_worker.state.executed_count) != before


@pytest.mark.skipif(joblib.cpu_count() < 2, reason="needs two cores")
def test_replicates_run_side_by_side_by_default():
    meeting = threading.Barrier(2, timeout=60)  # it breaks unless two jobs are under way at once
    assert sorted(replicates(lambda _: meeting.wait, 2, 1, "", False)) == [0, 1]


def test_a_function_that_draws_gets_the_stream_in_sequence():
    def own(x, k):
        return {"cluster": r.kmeans(x, k).cluster}

    r.assert_all_equal(
        seeded(lambda: r.clusGap(Z, own, 4, B=10).Tab), seeded(lambda: r.clusGap(Z, r.kmeans, 4, B=10).Tab), 0
    )


def test_threads_are_told_to_stop_when_the_caller_is_interrupted():
    def interrupted():
        yield 1
        raise KeyboardInterrupt

    stop = np.zeros(1, bool)
    with pytest.raises(KeyboardInterrupt):
        list(threads.in_threads(abs, interrupted(), 1e9, stop))
    assert stop[0]


def test_a_long_call_gives_its_value_or_its_error():
    assert threads.aside(divmod, 7, 2, work=1e9) == (3, 1)
    with pytest.raises(ZeroDivisionError):
        threads.aside(divmod, 7, 0, work=1e9)
