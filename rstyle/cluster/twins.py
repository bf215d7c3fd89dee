"""agnes and diana: the two hierarchies that share a banner."""

from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
import pandas as pd

from .._core.arguments import as_list, match_arg, refuse
from .._core.labels import Matrix, TableLike, VectorLike, is_automatic, row_names
from .._core.numbers import format_number
from .._core.parameters import REFUSED_TRACE
from .._core.printing import Printout, Report, Shown
from .._core.public import public
from .._core.result import MaybeNone, Result, Role, result
from .._core.table import numeric_vector
from ..base.generics import labels
from ..base.summaries import number_summary
from ..stats.checks import check_tree
from ..stats.dist_object import Dist, working_copy
from ..stats.hclust import Hclust, as_hclust
from ..stats.large_trees import steps_without_matrix
from ..stats.tree import children_of, merge_of_pairs, spans
from .agnes_kernel import AgnesMethod, nest
from .diana_kernel import divide
from .dissimilarity import Dissimilarity, Metric, Observations, observations
from .parameters import TABLE_OR_DIST
from .partition import components, dissimilarity_report


@result
class Twins(Result):
    """The base of the trees of agnes and diana."""

    order: Annotated[np.ndarray, Role.POSITIONS]
    """The rows' numbers, from 1, in the order of the tree's leaves."""
    height: np.ndarray
    """The banner: the level at which each row in `order` joins the one before it."""
    _labels: pd.Index | None = None

    if TYPE_CHECKING:  # each kind declares these fields at its own place in R's order
        merge: np.ndarray
        diss: Dissimilarity | MaybeNone
        call: str
        order_lab: pd.Index | MaybeNone = None

    def r_as_hclust(self) -> Hclust:
        """What `as_hclust(tree)` gives."""
        return Hclust(
            merge=self.merge,
            height=np.sort(self.height),
            order=self.order,
            labels=self._labels,
            method=self.get("method"),
            call=self.call,
            dist_method=None if self.diss is None else self.diss.attrs["Metric"],
        )

    def r_labels(self) -> pd.Index | Any:
        """What `labels(tree)` gives: the labels in the order of the leaves."""
        return labels(self.r_as_hclust())

    def r_summary(self) -> Printout:
        """What `summary(tree)` gives: every merge and height, to print."""
        return Printout([*self._details(), *dissimilarity_report(self), *components(self)], self)

    def _check(self) -> None:
        check_tree(self, "order_lab", "_labels")

    @classmethod
    def _from_r(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """R stores the labels only in the order of the leaves."""
        order_lab = fields.get("order_lab")
        if order_lab is None:
            return fields
        n = len(fields["order"])
        if len(order_lab) != n:
            raise ValueError(f"a tree has {n} leaves, and {len(order_lab)} labels in order.lab")
        in_row_order = order_lab[np.argsort(fields["order"])]
        if in_row_order.dtype.kind in "iu" and in_row_order.equals(pd.RangeIndex(n)):
            in_row_order = pd.RangeIndex(n)
        return fields | {"_labels": in_row_order}

    def _details(self) -> Report:
        raise NotImplementedError

    def _order_shown(self) -> Shown:
        if self.order_lab is None:
            return Shown(self.order)
        return Shown(row_names(pd.Index(self.order_lab), len(self.order)), left=True)


@result
class Agnes(Twins):
    """A tree that was built by joining clusters."""

    r_class = ("agnes", "twins")
    r_plot = "plot_agnes"

    ac: float
    """The agglomerative coefficient, from 0 to 1. Near 1, rows join their clusters early, so these are distinct."""
    merge: Annotated[np.ndarray, Role.COUNTS]
    """The two things that each step joins: -j is row j, and a positive j the cluster of step j."""
    diss: Annotated[Dissimilarity | MaybeNone, Role.PER_ROW]
    """The distances between the rows, if they were kept."""
    call: Annotated[str, Role.SOURCE]
    """The call, as text."""
    method: str
    """How the distance between two clusters was measured."""
    order_lab: Annotated[pd.Index | MaybeNone, Role.SOME_ROWS | Role.ROW_LABELS] = None
    """The rows' labels, if they have any, in the order of the leaves."""
    data: Annotated[Matrix, Role.PER_ROW | Role.INPUT] = None
    """The table, standardised if that was asked for, if it was kept."""

    def _opening(self) -> Report:
        yield f"Agglomerative coefficient:  {format_number(self.ac)} \nOrder of objects:"
        yield self._order_shown()

    def _details(self) -> Report:
        yield f"Object of class 'agnes' from call:\n {self.call}"
        yield from self._opening()
        yield "Merge:"
        yield self.merge
        yield "Height:"
        yield self.height

    def _report(self) -> Report:
        yield f"Call:\t {self.call}"
        yield from self._opening()
        yield "Height (summary):"
        yield from number_summary(self.height)._report()
        yield from components(self)


@result
class Diana(Twins):
    """A tree that was built by splitting clusters."""

    r_class = ("diana", "twins")
    r_plot = "plot_diana"

    dc: float
    """The divisive coefficient, from 0 to 1. Near 1, rows leave their clusters late, so these are distinct."""
    merge: Annotated[np.ndarray, Role.COUNTS]
    """The splits from the last to the first, as joins: -j is row j, and a positive j the cluster of step j."""
    diss: Annotated[Dissimilarity | MaybeNone, Role.PER_ROW]
    """The distances between the rows, if they were kept."""
    call: Annotated[str, Role.SOURCE]
    """The call, as text."""
    order_lab: Annotated[pd.Index | MaybeNone, Role.SOME_ROWS | Role.ROW_LABELS] = None
    """The rows' labels, if they have any, in the order of the leaves."""
    data: Annotated[Matrix, Role.PER_ROW | Role.INPUT] = None
    """The table, standardised if that was asked for, if it was kept."""

    def _details(self) -> Report:
        yield "Merge:"
        yield self.merge
        yield "Order of objects:"
        yield self._order_shown()
        yield "Height:"
        yield self.height
        yield "Divisive coefficient:"
        yield [self.dc]

    def _report(self) -> Report:
        yield from self._details()
        yield from components(self)


@public(shares=[TABLE_OR_DIST, REFUSED_TRACE])
def agnes(
    x: TableLike | Dist,
    diss: bool | None = None,
    metric: Metric = "euclidean",
    stand: bool = False,
    method: AgnesMethod = "average",
    par_method: VectorLike = None,
    keep_diss: bool | None = None,
    keep_data: bool | None = None,
    trace_lev: int = 0,
) -> Agnes:
    """Build a tree from the bottom up, by joining the two closest clusters until one is left.

    With "ward" or "single", Euclidean distances without missing values need no distance matrix, as in `hclust`.

    Parameters
    ----------
    method : {"average", "single", "complete", "ward", "weighted", "flexible", "gaverage"}
        The distance between two clusters: the mean, least or greatest between their rows; Ward's growth in the
        sum of squares; the plain mean over a cluster's two parts; or Lance and Williams's formula, as it is or
        weighted by the sizes of the parts.
    par_method : vector, optional
        For "flexible" and "gaverage": 3 or 4 of Lance and Williams's coefficients, or one from which the others
        follow. That is alpha for "flexible", and beta for "gaverage", where it is -0.1 by default.

    Returns
    -------
    Agnes
        The tree, to `plot` or to cut with `cutree`, and its agglomerative coefficient, `ac`.

    References
    ----------
    Kaufman and Rousseeuw (1990). Finding Groups in Data, chapter 5. Wiley.

    Examples
    --------
    >>> round(agnes(scale(data("USArrests")), method="ward").ac, 4)
    0.9346
    """
    refuse("the compiled loops print nothing", trace_lev=trace_lev)
    method = match_arg(method, AgnesMethod, "method")
    given = observations(x, diss, metric, stand, copies=0)
    n = given.d.Size
    coefficients = _coefficients(method, par_method)
    steps = steps_without_matrix(given.d, "ward.D2" if method == "ward" else method, np.ones(n), "agnes")
    pairs, levels = steps or nest(working_copy(given.d, "x"), n, method, coefficients)
    if not np.isfinite(levels).all():
        raise ValueError(f"the {method} linkage gives no finite height on x; check par_method and the distances")
    merge = merge_of_pairs(pairs, False)
    children = children_of(merge)
    first_leaf = spans(children)[0]
    height = np.empty(n - 1)
    height[first_leaf[children[:, 1]] - 1] = levels  # a step's level stands just before its right branch
    return Agnes(
        height=height,
        ac=banner_coefficient(height),
        merge=merge,
        call=f"agnes(x, method={method!r})",
        method=method,
        **_shared_fields(given, np.argsort(first_leaf[:n]), keep_diss, keep_data),
    )


def _coefficients(method: AgnesMethod, par_method: VectorLike) -> np.ndarray:
    """Lance and Williams's two alphas, beta and gamma."""
    if method not in ("flexible", "gaverage"):
        refuse("it applies to the methods flexible and gaverage", par_method=par_method)
        return np.zeros(4)
    if par_method is None and method == "gaverage":
        par_method = -0.1
    given = numeric_vector(as_list(par_method), "par_method")
    if len(given) not in (1, 3, 4):
        raise ValueError(f"par_method must have 1, 3 or 4 values for the method {method}")
    if len(given) > 1:
        return np.append(given, 0)[:4]
    value = given[0]
    if method == "flexible":
        return np.array([value, value, 1 - 2 * value, 0])
    return np.array([1 - value, 1 - value, value, 0])


@public(shares=[TABLE_OR_DIST, REFUSED_TRACE])
def diana(
    x: TableLike | Dist,
    diss: bool | None = None,
    metric: Metric = "euclidean",
    stand: bool = False,
    stop_at_k: bool = False,
    keep_diss: bool | None = None,
    keep_data: bool | None = None,
    trace_lev: int = 0,
) -> Diana:
    """Build a tree from the top down, by splitting each cluster in two until only single rows are left.

    Parameters
    ----------
    stop_at_k : bool
        Refused unless False, as in R. Cut the whole tree with `cutree`.

    Returns
    -------
    Diana
        The tree, to `plot` or to cut with `cutree`, and its divisive coefficient, `dc`.

    References
    ----------
    Kaufman and Rousseeuw (1990). Finding Groups in Data, chapter 6. Wiley.

    Examples
    --------
    >>> round(diana(scale(data("USArrests"))).dc, 4)
    0.8514
    """
    refuse("the compiled loops print nothing", trace_lev=trace_lev)
    refuse("R does not implement it either; use cutree", stop_at_k=stop_at_k)
    given = observations(x, diss, metric, stand)
    order, height = divide(given.d.values, given.d.Size)
    return Diana(
        height=height,
        dc=banner_coefficient(height),
        merge=_merges(order, height),
        call="diana(x)",
        **_shared_fields(given, order, keep_diss, keep_data),
    )


def _merges(order: np.ndarray, height: np.ndarray) -> np.ndarray:
    """Close the banner's gaps from the lowest up and, among equal ones, from the right."""
    gaps = np.lexsort((-np.arange(len(height)), height))
    # Both lists are kept up to date only at the two ends of each run of joined leaves.
    other_end = list(range(len(order)))
    node = (-order - 1).tolist()
    rows = []
    for step, gap in enumerate(gaps.tolist(), 1):
        rows.append((node[gap], node[gap + 1]))
        left = other_end[gap]
        right = other_end[gap + 1]
        other_end[left] = right
        other_end[right] = left
        node[left] = step
        node[right] = step
    return np.array(rows, np.int64)


def _shared_fields(
    given: Observations, order: np.ndarray, keep_diss: bool | None, keep_data: bool | None
) -> dict[str, Any]:
    index = given.d.Labels
    return {
        "order": order + 1,
        "diss": given.kept_diss(keep_diss),
        "order_lab": None if index is None or is_automatic(index) else index[order],
        "data": None if given.table is None else given.kept_data(keep_data),
        "_labels": index,
    }


def banner_coefficient(height: np.ndarray) -> float:
    """The mean of 1 - (the level at which a row first joins) / (the last level)."""
    first_joins = np.minimum(np.append(height, np.inf), np.append(np.inf, height))
    with np.errstate(invalid="ignore"):
        return float(np.mean(1 - first_joins / height.max()))


@public
def coef_hclust(object: Any) -> float:
    """How distinct the clusters of any tree are: its agglomerative or divisive coefficient.

    Parameters
    ----------
    object : tree
        The result of `hclust`, `agnes` or `diana`, or a dendrogram.

    Returns
    -------
    float
        The mean over the rows of 1 - (the height at which the row first joins) / (the height of the tree).

    Examples
    --------
    >>> coef_hclust(hclust(dist([0, 1, 4])))
    0.5
    """
    tree = as_hclust(object)
    rows_joining = (tree.merge < 0).sum(axis=1)
    return float(1 - rows_joining @ tree.height / tree.height.max() / len(tree.order))
