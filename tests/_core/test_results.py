import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import rstyle as r

ARRESTS = r.data("USArrests")


def test_fields_answer_to_both_spellings_and_cannot_be_changed():
    km = r.kmeans(ARRESTS, 3)
    assert km.tot_withinss == km["tot.withinss"] == km["tot_withinss"]
    with pytest.raises(AttributeError, match="withinss"):
        _ = km.inertia_
    with pytest.raises(AttributeError):
        km.size = None


@pytest.mark.parametrize("make", [r.dist, r.prcomp, r.princomp, r.PCA, lambda x: r.hclust(r.dist(x))])
def test_results_survive_pickling(make):
    assert str(pickle.loads(pickle.dumps(make(ARRESTS)))) == str(make(ARRESTS))


def test_html_keeps_labels_as_text():
    html = r.prcomp(ARRESTS.rename(columns={"Rape": "<script>"}))._repr_html_()
    assert "<table>" in html and "&lt;script&gt;" in html and "<script>" not in html


def test_scaled_tables_concatenate():
    assert len(pd.concat([r.scale(ARRESTS), r.scale(ARRESTS + 1)])) == 100


def test_numpys_stream_is_left_alone():
    before = np.random.get_state()[1].copy()
    r.set_seed(2)
    r.kmeans(ARRESTS, 3)
    np.testing.assert_array_equal(np.random.get_state()[1], before)


def test_a_script_that_draws_nothing_loads_no_plotting_library():
    script = "import sys, rstyle as r; r.PCA(r.data('USArrests')); sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
