"""Correspondence analysis on a generalised aggregated lexical table (Bécue-Bertaut and Pagès 2015)."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, whole_number
from .._core.labels import TableLike, VectorLike, index_of, label_text, made_unique, some
from .._core.pairing import paired
from .._core.public import public
from .._core.table import as_frame, numeric_table
from ..base.drawing import plot, show_figures
from ..base.replicates import replicates
from ..base.stream import stream
from . import categories, parameters, preparation as prepare
from .cagalt_result import CaGaltPoints, CaGaltResamples, CaGaltResult
from .correspondence import count_table
from .decomposition import on_axes
from .mca import MCA
from .pca import PCA
from .pca_result import PCAResult

ContextType = Literal["s", "c", "n"]

_LEAST_SHARE = np.finfo(float).eps ** 0.5  # of the largest variance; a direction with less is left out
_MOST_REDRAWS = 10_000
_MOST_NAMED = 49


@dataclass(frozen=True)
class _Texts:
    """For each row: its counts, its explanatory numbers or indicators, and its standardised scores on their axes."""

    counts: np.ndarray
    context: np.ndarray
    scores: np.ndarray
    scales: bool
    centres: bool

    def resampled(self, rows: np.ndarray) -> "_Texts":
        return _Texts(self.counts[rows], self.context[rows], self.scores[rows], self.scales, True)

    def words(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each word's share, its mean scores, and its regression coefficients on the explanatory columns."""
        totals = self.counts.sum(axis=0)
        profiles = (self.counts / totals).T
        row_w = self.counts.sum(axis=1) / totals.sum()
        context = prepare.centred(self.context, row_w, self.scales)[0] if self.centres else self.context
        inverse = np.linalg.pinv(context.T * row_w @ context, _LEAST_SHARE, hermitian=True)
        return totals / totals.sum(), profiles @ self.scores, profiles @ context @ inverse


@public(shares=[parameters.FACTOR_METHOD])
def CaGalt(
    Y: TableLike,
    X: TableLike,
    type: ContextType = "s",
    conf_ellip: bool = False,
    nb_ellip: int = 100,
    level_ventil: float = 0,
    sx: int | None = None,
    graph: bool = True,
    axes: VectorLike = (1, 2),
) -> CaGaltResult:
    """Correspondence analysis of counts, such as words in answers, as far as other columns explain them.

    Parameters
    ----------
    Y : table
        The counts, with a column for each word.
    X : table
        The explanatory columns for the same rows: all numbers or all factors, with no missing value.
    type : {"s", "c", "n"}
        Whether `X` has numbers to scale, numbers only to centre, or factors.
    conf_ellip : bool
        Whether the maps have confidence ellipses.
    nb_ellip : int
        The number of resamples for the ellipses, drawn from R's random stream. With 0 there are none.
    level_ventil : float
        The share of the rows under which a category is dissolved, as in `MCA`.
    sx : int, optional
        How many of the axes of `X` to keep. By default, all.

    Returns
    -------
    CaGaltResult
        The words in `freq`, the rows in `ind`, and the explanatory columns in `quanti_var` or `quali_var`.

    References
    ----------
    Bécue-Bertaut and Pagès (2015). Correspondence analysis of textual data involving contextual information: CA-GALT
    on principal components. Advances in Data Analysis and Classification 9, 125-142.

    Examples
    --------
    >>> tasks = data("housetasks")
    >>> CaGalt(tasks, tasks.rank().iloc[:, :2], graph=False).freq.coord.shape
    (4, 2)
    """
    kind = match_arg(type, ContextType, "type")
    nb_ellip = whole_number(nb_ellip, "nb_ellip", 0)
    table = as_frame(Y, "Y")
    counts = count_table(table, "Y", full_columns=True).values
    empty = np.flatnonzero(counts.sum(axis=1) == 0)
    if len(empty):
        raise ValueError(f"row {some(table.index[empty])} of Y sums to 0; drop it first")
    frame = as_frame(paired(X, index_of(Y), len(table), "X"), "X")
    most_axes = np.inf if sx is None else whole_number(sx, "sx")
    texts, names = _texts(counts, frame, kind, most_axes, level_ventil)
    shares, means, coefficients = texts.words()
    count = means.shape[1]
    words = pd.DataFrame(np.hstack([means, coefficients]), table.columns)
    pca = PCA(words, False, count, quanti_sup=range(count + 1, words.shape[1] + 1), row_w=shares, graph=False)

    coord = counts / counts.sum(axis=1, keepdims=True) @ pca.svd.U
    cos2 = coord**2 / np.square(coord).sum(axis=1, keepdims=True)
    assert pca.quanti_sup is not None
    columns = replace(pca.quanti_sup, **{field: own.set_axis(names) for field, own in pca.quanti_sup.items()})
    analysis = CaGaltResult(
        eig=pca.eig,
        ind=CaGaltPoints(coord=pd.DataFrame(coord, table.index), cos2=pd.DataFrame(cos2, table.index)),
        freq=CaGaltPoints(coord=pca.ind.coord, cos2=pca.ind.cos2, contrib=pca.ind.contrib),
        quanti_var=None if kind == "n" else columns,
        quali_var=CaGaltPoints(coord=columns.coord, cos2=columns.cos2) if kind == "n" else None,
        ellip=_resamples(texts, pca, names, kind, nb_ellip) if nb_ellip else None,
    )
    if graph and pca.call.ncp > 1:
        draw = partial(plot, analysis, axes=axes)
        show_figures(
            partial(draw, choix="ind"),
            partial(draw, choix="freq", conf_ellip=conf_ellip, select=f"contrib {_MOST_NAMED}"),
            partial(draw, choix="quali.var" if kind == "n" else "quanti.var", conf_ellip=conf_ellip),
        )
    return analysis


def _texts(
    counts: np.ndarray, frame: pd.DataFrame, kind: str, most_axes: float, level_ventil: float
) -> tuple[_Texts, pd.Index]:
    row_w = counts.sum(axis=1) / counts.sum()
    if kind != "n":
        if level_ventil:
            raise ValueError("level_ventil applies only to type='n'")
        values = numeric_table(frame, "X", advice="use type='n' for factors").values
        scores = PCA(frame, kind == "s", most_axes, row_w=row_w, graph=False).svd.U
        return _Texts(counts, values, scores, scales=kind == "s", centres=True), frame.columns
    categories.require_factors(frame, "X", "use type='s' for numbers")
    if frame.isna().any(axis=None):
        raise ValueError(f"X has missing values in column {some(frame.columns[frame.isna().any()])}")
    frame = categories.with_used_levels(frame)
    indicators = pd.DataFrame(categories.tab_disjonctif(frame))
    scores = MCA(frame, ncp=most_axes, row_w=row_w, level_ventil=level_ventil, graph=False).svd.U
    # As in R, a lone factor's indicators stay as they are: they have an inverse without centring.
    texts = _Texts(counts, indicators.to_numpy(float), scores, scales=False, centres=frame.shape[1] > 1)
    return texts, indicators.columns


def _resamples(texts: _Texts, pca: PCAResult, names: pd.Index, kind: str, count: int) -> CaGaltResamples:
    words = pca.ind.coord.index
    is_used = texts.counts > 0

    def place(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        shares, means, coefficients = texts.resampled(rows).words()
        coord = (means - pca.call.centre) @ pca.svd.V
        if kind == "n":
            return coord, coefficients.T * pca.call.row_w @ pca.svd.U
        return coord, prepare.correlations(coefficients, coord, shares)

    placed = replicates(
        lambda _: partial(place, _rows_with_every_word(is_used, words)), count, len(is_used), "CaGalt", None
    )
    of_words, of_columns = zip(*placed)
    return CaGaltResamples(
        freq=_stacked(of_words, words, "FREQ", numbers_all=True),
        var=_stacked(of_columns, names, "VAR", numbers_all=kind == "n"),
    )


def _rows_with_every_word(is_used: np.ndarray, words: pd.Index) -> np.ndarray:
    for _ in range(_MOST_REDRAWS):
        rows = stream().indices(len(is_used), len(is_used))
        if is_used[rows].any(axis=0).all():
            return rows
    rarest = some(words[np.argsort(is_used.sum(axis=0), kind="stable")])
    raise ValueError(f"no resample has every column of Y; drop the rarest ({rarest}), or use nb_ellip=0")


def _stacked(tables: tuple[np.ndarray, ...], names: pd.Index, head: str, numbers_all: bool) -> pd.DataFrame:
    owners = [label_text(name) for name in names] * len(tables)
    labels = owners
    if numbers_all:
        labels = [f"{owner}{row // len(names) + 1}" for row, owner in enumerate(owners)]
    return on_axes(np.vstack(tables), made_unique(labels, "")).assign(**{head: owners})
