"""How far the rows, the columns and the axes of a PCA move between the tables of a multiple imputation."""

from typing import Any, Literal

import numpy as np
import pandas as pd
import plotnine as p9
from scipy.linalg import orthogonal_procrustes

from ..._core.arguments import match_arg
from ..._core.labels import VectorLike, label_text
from ..._core.public import public
from ...factominer.ellipses import coord_ellipse
from ...factominer.pca import PCA
from ...factominer.pca_result import PCAResult
from ...factominer.results import axis_pair
from ...missmda.results import MIPCAResult
from ..kit.base_options import page
from ..kit.figure import Figure
from ..pages.arrange import ggarrange
from .factominer_map import GraphType, MapStyle
from .factominer_plots import plot_PCA
from .parameters import AXES

Choice = Literal["all", "ind.proc", "dim", "ind.supp", "var"]

_TITLES = {
    "ind.proc": "Multiple imputation using Procrustes",
    "dim": "Projection of the Principal Components",
    "ind.supp": "Supplementary projection",
    "var": "Variable representation",
}


@public(shares=[AXES], passes_to=[MapStyle, page])
def plot_MIPCA(
    x: MIPCAResult,
    choice: Choice = "all",
    axes: VectorLike = (1, 2),
    new_plot: bool = True,
    main: str | None = None,
    level_conf: float = 0.95,
    graph_type: GraphType = "ggplot",
    **options: Any,
) -> Figure:
    """How uncertain the missing values leave a PCA: what `plot` draws for `MIPCA`.

    Parameters
    ----------
    x : result of MIPCA
        The imputed tables.
    choice : {"all", "ind.proc", "dim", "ind.supp", "var"}
        "ind.supp" and "var" place each table's rows and columns on the axes of the best completion. "ind.proc" turns
        each table's own map of the rows to fit, and "dim" shows each table's own axes. "all" is a page of the four.
    new_plot : bool
        Either value gives a figure of its own.
    main : str, optional
        The title of each map.
    level_conf : float
        The share of a row's positions that its ellipse covers.

    Returns
    -------
    Figure
        A plotnine figure, to show, save or add to.

    Examples
    --------
    >>> figure = plot(MIPCA(data("orange"), nboot=20), choice="ind.supp")
    """
    choice = match_arg(choice, Choice, "choice")
    n, p = x.res_imputePCA.shape
    pair = np.array(axis_pair(axes, min(n - 1, p)))
    best = PCA(x.res_imputePCA, x.call.scale, pair.max() + 1, graph=False)

    def drawn(kind: str) -> Figure:
        style = {"title": _TITLES[kind] if main is None else main, "graph_type": graph_type, **options}
        if kind == "dim":
            return _axes_map(x, best, pair, style)
        if kind == "var":
            return _columns_map(x, best, pair, style)
        return _rows_map(best, _row_positions(x, best, kind), pair, level_conf, style)

    if choice == "all":
        options.setdefault("cex_main", 0.85)  # the titles fit a quarter of the page
        return ggarrange(plotlist=[drawn(kind) for kind in _TITLES], ncol=2, nrow=2)
    return drawn(choice)


def _own_scores(x: MIPCAResult, ncp: int) -> list[np.ndarray]:
    return [PCA(table, x.call.scale, ncp, graph=False).ind.coord.to_numpy() for table in x.res_MI]


def _row_positions(x: MIPCAResult, best: PCAResult, kind: str) -> list[np.ndarray]:
    if kind == "ind.supp":
        return [best.r_predict(table).coord.to_numpy() for table in x.res_MI]
    target = best.ind.coord.to_numpy()
    positions = []
    for scores in _own_scores(x, best.call.ncp):
        rotation, agreement = orthogonal_procrustes(scores, target)
        positions.append(scores @ rotation * agreement / (scores**2).sum())
    return positions


def _rows_map(
    best: PCAResult, positions: list[np.ndarray], pair: np.ndarray, level: float, style: dict[str, Any]
) -> Figure:
    points = pd.DataFrame(np.vstack(positions)[:, pair], columns=["x", "y"])
    points.insert(0, "row", pd.Series(np.tile(np.arange(len(positions[0])), len(positions)), dtype="category"))
    return plot_PCA(best, pair + 1, "ind", coord_ellipse(points, level_conf=level), col_quali="black", **style)


def _beside(best: PCAResult, columns: list[Any]) -> PCAResult:
    """The same analysis, with these as supplementary columns."""
    table = np.hstack([best.call.X, *columns])
    extra = range(best.call.X.shape[1] + 1, table.shape[1] + 1)
    return PCA(table, best.call.scale_unit, best.call.ncp, quanti_sup=extra, graph=False)


def _axes_map(x: MIPCAResult, best: PCAResult, pair: np.ndarray, style: dict[str, Any]) -> Figure:
    with_axes = _beside(best, _own_scores(x, best.call.ncp))
    return plot_PCA(with_axes, pair + 1, "var", **{"label": "none", "invisible": "var", **style})


def _columns_map(x: MIPCAResult, best: PCAResult, pair: np.ndarray, style: dict[str, Any]) -> Figure:
    tips = _beside(best, x.res_MI).quanti_sup.coord.to_numpy()[:, pair]
    names = [label_text(name) for name in x.res_imputePCA.columns]
    cloud = pd.DataFrame(tips, columns=["x", "y"]).assign(variables=names * len(x.res_MI))
    dots = p9.geom_point(p9.aes("x", "y", color="variables"), cloud, alpha=0.5, size=1, inherit_aes=False)
    return plot_PCA(best, pair + 1, "var", **style) + dots + p9.scale_color_hue(name=" ")
