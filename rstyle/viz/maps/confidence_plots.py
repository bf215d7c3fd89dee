"""Maps of counts with confidence ellipses from resamples: `ellipseCA`, and what `plot` draws for CaGalt."""

from typing import Any, Literal

import numpy as np

from ..._core.arguments import match_arg, number, whole_number
from ..._core.labels import VectorLike
from ..._core.progress import tracked
from ..._core.public import public
from ...factominer.ca_result import CAResult
from ...factominer.cagalt_result import CaGaltResult
from ...factominer.resampled_counts import bootstrap_table, multinomial_table
from ...factominer.results import axis_pair
from ..kit.base_options import page
from ..kit.figure import Figure
from ..kit.looks import colours
from ..kit.scatter import chosen
from .factominer_map import Ground, MapStyle, Part, factominer_map
from .factominer_plots import plot_CA
from .own_points import outlines, plane_points, rings_layer
from .parameters import FACTOMINER, Kinds

Resampling = Literal["multinomial", "boot"]
CaGaltMap = Literal["ind", "freq", "quali.var", "quanti.var"]

_CAGALT_TITLES = {
    "ind": "Individuals",
    "freq": "Frequencies",
    "quali.var": "Categories",
    "quanti.var": "Variables",
}


@public(shares=[FACTOMINER], passes_to=[plot_CA])
def ellipseCA(
    x: CAResult,
    ellipse: Kinds = ("col", "row"),
    method: Resampling = "multinomial",
    nbsample: int = 100,
    axes: VectorLike = (1, 2),
    *,
    col_row: Any = "blue",
    col_col: Any = "red",
    col_row_ell: Any = None,
    col_col_ell: Any = None,
    **options: Any,
) -> Figure:
    """The map of a correspondence analysis, with a 95% confidence ellipse around each active row and column.

    Parameters
    ----------
    ellipse : {"col", "row"} or both
        The points that get an ellipse.
    method : {"multinomial", "boot"}
        Whether the resampled tables keep only the total, or each row's total too.
    nbsample : int
        The number of tables, drawn from R's random stream.
    col_row_ell, col_col_ell : colour or vector, optional
        The colour of the ellipses, or one for each. By default, that of their points.
    **options
        The arguments of `plot_CA`.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = ellipseCA(CA(data("housetasks"), graph=False), "col", nbsample=20)
    """
    if not isinstance(x, CAResult):
        raise TypeError(f"x must be the result of CA, not {type(x).__name__}")
    sides = chosen(ellipse, ("col", "row"), "ellipse")
    draw = multinomial_table if match_arg(method, Resampling, "method") == "multinomial" else bootstrap_table
    nbsample = whole_number(nbsample, "nbsample", 2)
    pair = list(axis_pair(axes, x.row.coord.shape[1]))
    counts = np.asarray(x.call.X, float)
    if (counts % 1).any():
        raise ValueError("x must be the analysis of whole counts, since others cannot be resampled")
    p = plot_CA(x, axes, col_row=col_row, col_col=col_col, **options)
    tables = np.array([draw(counts) for _ in tracked(range(nbsample), nbsample, "ellipseCA", None)])
    spread = np.sqrt(x.eig.to_numpy()[pair, 0])
    if "row" in sides:
        color = col_row if col_row_ell is None else col_row_ell
        p += _profile_rings(tables, x.col.coord.to_numpy()[:, pair] / spread, color, "col_row_ell")
    if "col" in sides:
        color = col_col if col_col_ell is None else col_col_ell
        p += _profile_rings(tables.swapaxes(1, 2), x.row.coord.to_numpy()[:, pair] / spread, color, "col_col_ell")
    return p


def _profile_rings(tables: np.ndarray, vertices: np.ndarray, color: Any, name: str) -> Any:
    """A resampled row lies at the mean of the columns' vertices. One that drew no count has no place."""
    samples, count, _ = tables.shape
    with np.errstate(invalid="ignore"):
        places = tables @ vertices / tables.sum(axis=2, keepdims=True)
    rings = outlines(np.tile(np.arange(count), samples), places.reshape(-1, 2))
    return rings_layer(rings, np.array(colours(color, name, count))[rings["owner"]])


@public(shares=[FACTOMINER], passes_to=[MapStyle, page])
def plot_CaGalt(
    x: CaGaltResult,
    axes: VectorLike = (1, 2),
    choix: CaGaltMap = "ind",
    conf_ellip: bool = False,
    contr_ellipse: float = 3,
    *,
    col_ind: Any = "black",
    col_freq: Any = "darkred",
    col_quali: Any = "blue",
    col_quanti: Any = "blue",
    label: bool = True,
    select: Any = None,
    **options: Any,
) -> Figure:
    """The maps of a `CaGalt`: what `plot` draws for it.

    Parameters
    ----------
    choix : {"ind", "freq", "quali.var", "quanti.var"}
        The rows, the words, the explanatory categories, or the explanatory numbers as arrows.
    conf_ellip : bool
        Whether to draw 95% confidence ellipses. The rows have none.
    contr_ellipse : float
        A word gets an ellipse if it contributes this many times the mean to one of the two axes.
    col_freq, col_quali, col_quanti : colour or vector
        The colour of the words, of the categories and of the arrows.
    label : bool
        Whether to name the points.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> tasks = data("housetasks")
    >>> figure = plot(CaGalt(tasks, tasks.rank().iloc[:, :2], graph=False), choix="freq")
    """
    choix = match_arg(choix, CaGaltMap, "choix")
    if choix not in x:
        raise ValueError(f"the analysis has no {choix!r} for choix to draw")
    color = {"ind": col_ind, "freq": col_freq, "quali.var": col_quali, "quanti.var": col_quanti}[choix]
    shape = {"ind": 20, "freq": 15, "quali.var": 17, "quanti.var": None}[choix]
    frame = plane_points(x[choix], axes, "coord" if shape else "cor")
    assert frame is not None
    ground: Ground = "plane" if shape else "circle"
    title = f"{_CAGALT_TITLES[choix]} factor map (CaGalt)"
    parts = [Part("var", frame, color, shape, select)]
    p = factominer_map(x, axes, parts, title, ground, label="all" if label else "none", **options)
    if not conf_ellip:
        return p
    if choix == "ind" or x.ellip is None:
        raise ValueError("conf_ellip needs a choix other than 'ind', and an analysis with nb_ellip above 0")
    pair = list(axis_pair(axes, x.freq.coord.shape[1]))
    resamples = x.ellip.freq if choix == "freq" else x.ellip.var
    rings = outlines(np.arange(len(resamples)) % len(frame), resamples.iloc[:, pair].to_numpy())
    if choix == "freq":
        contributions = np.asarray(x.freq.contrib)[:, pair]
        is_large = contributions > number(contr_ellipse, "contr_ellipse", 0) * contributions.mean(axis=0)
        rings = rings[is_large.any(axis=1)[rings["owner"]]]
    if rings.empty:
        return p
    return p + rings_layer(rings, np.array(colours(color, "a colour", len(frame)))[rings["owner"]], 2)
