"""What a figure draws."""

import copy
import io

import numpy as np
import pandas as pd
import plotnine as p9
from matplotlib.colors import to_rgb
from scipy.spatial import KDTree

_PLACES = [("x", "y"), ("xend", "yend"), ("x", "ymax"), ("x", "ymin")]
_PLACES += [(x, y) for x in ("xmin", "xmax") for y in ("ymin", "ymax")]


def built(figure):
    """A copy of the figure whose layers hold their final data."""
    figure = copy.deepcopy(figure)
    figure._setup()
    figure._build()
    import matplotlib.pyplot as plt

    plt.close(figure.figure)
    return figure


def layer_data(figure, geom):
    frames = [layer.data for layer in built(figure).layers if isinstance(layer.geom, geom)]
    return pd.concat(frames, ignore_index=True) if frames else pd.DataFrame()


def png(figure):
    file = io.BytesIO()
    figure.save(file, format="png", dpi=50, verbose=False)
    return file.getvalue()


def rendered_texts(figure):
    """The visible labels in the panels, each with its box in pixels, and the first panel's box."""
    drawing = copy.deepcopy(figure).draw()
    drawing.savefig(io.BytesIO(), format="png")
    texts = [text for ax in drawing.axes for text in ax.texts if text.get_visible()]
    return [(text.get_text(), text.get_window_extent()) for text in texts], drawing.axes[0].bbox


def assert_same_figure(figure, theirs):
    """The same titles and coloured points as R's; and R's line ends, corners and words are all there."""
    assert isinstance(figure, p9.ggplot)
    figure = built(figure)
    for slot, title in (theirs["titles"] or {}).items():
        assert str(getattr(figure.labels, slot)).split() == title[0].split()
    frames = [layer.data for layer in figure.layers if len(layer.data)]
    dots = [
        (row.x, row.y, *to_rgb(row.color))
        for layer in figure.layers
        if isinstance(layer.geom, p9.geom_point)
        for row in layer.data.itertuples()
    ]
    points = np.zeros((0, 5)) if theirs["points"] is None else theirs["points"]
    assert len(dots) == len(points), f"{len(dots)} points, and {len(points)} in R"
    # In these units 1 is the tolerance: a millionth for places, and 2 in 255 for colours, which R rounds.
    _assert_among(points * [1e6, 1e6, 0.5, 0.5, 0.5], np.reshape(dots, (-1, 5)) * [1e6, 1e6, *[127.5] * 3])
    if theirs["corners"] is not None:
        places = [d[list(pair)].to_numpy(float) for d in frames for pair in _PLACES if set(pair) <= set(d)]
        _assert_among(theirs["corners"] * 1e6, np.vstack(places) * 1e6)
    words = {str(label) for d in frames if "label" in d for label in d["label"]}
    assert set([] if theirs["words"] is None else theirs["words"]) <= words


def _assert_among(theirs, ours):
    theirs, ours = (rows[np.isfinite(rows).all(axis=1)] for rows in (theirs, ours))
    if len(theirs):
        gaps = KDTree(ours).query(theirs, p=np.inf)[0]
        assert gaps.max() <= 1, f"nothing is drawn at {theirs[gaps.argmax()] / 1e6}"
