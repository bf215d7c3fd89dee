import numpy as np

import rstyle as r


def test_a_notebook_shows_the_corner_of_a_large_dist():
    html = r.dist(np.arange(1000))._repr_html_()
    assert len(html) < 10_000
    assert "omitted 980 rows" in html


def test_a_notebook_shows_all_of_a_small_dist():
    html = r.dist([0, 3, 10])._repr_html_()
    assert "omitted" not in html
    assert html.count("<td>") == 4


def test_help_lists_the_attributes_of_a_dist_and_a_dendrogram():
    assert "Size\n    The number of rows." in r.Dist.__doc__
    assert "height\n    The height of each node." in r.Dendrogram.__doc__


def test_a_notebook_shows_the_start_of_a_long_vector():
    fit = r.kmeans(np.arange(1500), [0, 1500])
    assert "omitted 500 entries" in fit._repr_html_()
    assert "omitted" not in repr(fit)
