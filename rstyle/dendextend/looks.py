"""Colours, widths and symbols for the parts of a dendrogram. Each function returns a new tree."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Literal, overload

import numpy as np
import pandas as pd

from .._core.arguments import as_list, either, is_number, match_arg, positions, refuse, warn
from .._core.factor import as_factor
from .._core.labels import VectorLike, label_text
from .._core.public import UnknownArgument, public
from ..base.colour_space import hcl, ramp
from ..stats.dendrogram import Dendrogram, as_dendrogram
from ..stats.hclust import cutree
from ..stats.leaf_values import given_by_row, given_from_left
from ..stats.reshape import count_within
from . import parameters
from .dendlist import DendList, TreeLike, Which
from .measures import leaves_named
from .shapes import hang_dendrogram, rank_branches

Colours = str | int | VectorLike | Callable[[int], Sequence[str]]
Quantifier = Literal["all", "any"]
Property = Literal[
    "labels",
    "labels_colors",
    "labels_cex",
    "labels_to_character",
    "leaves_pch",
    "leaves_cex",
    "leaves_col",
    "leaves_bg",
    "nodes_pch",
    "nodes_cex",
    "nodes_col",
    "nodes_bg",
    "hang_leaves",
    "rank_branches",
    "branches_k_color",
    "branches_k_lty",
    "branches_col",
    "branches_lwd",
    "branches_lty",
    "by_labels_branches_col",
    "by_labels_branches_lwd",
    "by_labels_branches_lty",
    "by_lists_branches_col",
    "by_lists_branches_lwd",
    "by_lists_branches_lty",
    "highlight_branches_col",
    "highlight_branches_lwd",
    "clear_branches",
    "clear_leaves",
]

_LOW_TO_HIGH = ["#BBDF27", "#43BF71", "#21908C", "#35608D", "#482576", "#440154"]  # viridis, from light to dark


def rainbow(count: int) -> list[str]:
    """dendextend's default colours."""
    return hcl(360 * np.arange(count) / count, 90, 50)


def _values(given: Any, count: int, name: str = "value") -> np.ndarray:
    """Recycled, as in R. A function is asked for that many, and a factor gives its level numbers."""
    if isinstance(getattr(given, "dtype", None), pd.CategoricalDtype):
        given = pd.Categorical(given).codes + 1
    items = as_list(given(count) if callable(given) else given)
    if not items:
        raise ValueError(f"{name} is needed")
    return np.array(items, object).ravel()[np.arange(count) % len(items)]


def with_look(dend: Dendrogram, value: Any, *, name: str, where: Any = None) -> Dendrogram:
    """Set a look on all nodes, or those `where`. As in dendextend, an infinite value leaves a node as it was."""
    look = dend.look(name)
    nodes = np.arange(len(dend.nodes))
    if where is not None:
        nodes = nodes[where]
    values = _values(value, len(nodes))
    codes, distinct = pd.factorize(values)
    values[codes < 0] = None
    changes = ~np.isin(codes, [code for code, item in enumerate(distinct) if _is_infinite(item)])
    look[nodes[changes]] = values[changes]
    return dend.with_look(name, look)


def _is_infinite(item: Any) -> bool:
    return item == "Inf" or (is_number(item) and np.isinf(item))


def _leaf_look(dend: Dendrogram, value: Any, *, name: str) -> Dendrogram:
    return with_look(dend, given_from_left(dend, value, "value"), name=name, where=dend.is_leaf)


def leaf_clusters(dend: Dendrogram, k: Any, h: Any) -> np.ndarray:
    """The cluster of each leaf, numbered from the left. With neither k nor h, each leaf is one."""
    if (k is None and h is None) or dend.is_leaf[0]:
        return np.arange(1, dend.members[0] + 1)
    if len(as_list(h if k is None else k)) != 1:
        raise ValueError("k or h must be one number")
    return np.asarray(cutree(dend.merges(np.arange(dend.members[0]), None), k, h))


def node_clusters(dend: Dendrogram, clusters: np.ndarray) -> np.ndarray:
    """For each node, the cluster of all its leaves, or 0."""
    changes = np.append(0, np.cumsum(clusters[1:] != clusters[:-1]))
    last = dend.first + dend.members - 1
    return np.where(changes[dend.first] == changes[last], clusters[dend.first], 0)


def by_cluster(dend: Dendrogram, clusters: np.ndarray, values: np.ndarray, name: str) -> Dendrogram:
    own = node_clusters(dend, clusters)
    return with_look(dend, values[own[own > 0] - 1], name=name, where=own > 0) if own.any() else dend


@public(shares=[parameters.TREE, parameters.CUT])
def color_branches(
    dend: TreeLike,
    k: int | None = None,
    h: float | None = None,
    col: Colours = None,
    groupLabels: bool | VectorLike | Callable[[np.ndarray], VectorLike] = None,
    clusters: VectorLike = None,
) -> Dendrogram:
    """Colour the branches of each cluster of a tree. Without `k`, `h` or `clusters`, each leaf is a cluster.

    Parameters
    ----------
    col : colours or function, optional
        A colour for each cluster from left to right, or a function that gives as many as it is asked for. By default,
        evenly spaced hues.
    groupLabels : bool, vector or function, optional
        What to write on the clusters' stems: their numbers if True, these names from left to right, or a function of
        the numbers. The numbers are those in `clusters`, or else count from the left.
    clusters : vector, optional
        The cluster of each leaf from left to right, with 0 for none, in place of `k` or `h`.

    Returns
    -------
    Dendrogram
        The coloured tree, which `plot` draws.

    Examples
    --------
    >>> tree = as_dendrogram(hclust(dist(data("USArrests")))).pipe(color_branches, k=3)
    """
    dend = as_dendrogram(dend)
    if clusters is None:
        numbers = leaf_clusters(dend, k, h)
        count = int(numbers.max())
        names = list(range(1, count + 1))
    elif k is None and h is None:
        numbers, names, count = _given_clusters(dend, clusters)
    else:
        raise TypeError("give only one of clusters, k and h")
    if col is None:
        col = rainbow
    if not callable(col) and len(as_list(col)) != count:
        warn(f"col has {len(as_list(col))} colours for {count} clusters; they are recycled or cut short")
    dend = by_cluster(dend, numbers, _values(col, count, "col"), "edgePar.col")
    if groupLabels is None or groupLabels is False:
        return dend
    return _with_stem_texts(dend, numbers, _group_texts(groupLabels, names, count))


def _given_clusters(dend: Dendrogram, clusters: VectorLike) -> tuple[np.ndarray, list[Any], int]:
    """Each leaf's cluster numbered from the left, their given names, and how many colours R asks for: 0 counts too."""
    given = as_factor(given_from_left(dend, clusters, "clusters"))
    if len(given) != dend.members[0]:
        raise ValueError(f"clusters must have {dend.members[0]} values, not {len(given)}")
    codes, names = pd.factorize(pd.Series(given).mask(given.isin([0])))
    return codes + 1, list(names), len(given.unique())


def _group_texts(groupLabels: Any, names: list[Any], count: int) -> np.ndarray:
    """From the left. As with the colours, there may be one to spare for the leaves in no cluster."""
    numbers = np.array(names)
    if groupLabels is True:
        groupLabels = numbers
    elif callable(groupLabels):
        groupLabels = groupLabels(numbers)
    texts = as_list(groupLabels)
    if len(texts) not in (len(names), count):
        raise ValueError(f"groupLabels must have {len(names)} values, not {len(texts)}")
    return np.array(texts, object)


def _with_stem_texts(dend: Dendrogram, clusters: np.ndarray, texts: np.ndarray) -> Dendrogram:
    own = node_clusters(dend, clusters)
    is_root = np.arange(len(own)) == 0
    stems = (own > 0) & ((own[dend.parent] == 0) | is_root)
    return with_look(dend, texts[own[stems] - 1], name="edgetext", where=stems)


@public(shares=[parameters.TREE, parameters.CUT])
def color_labels(
    dend: TreeLike, k: int | None = None, h: float | None = None, labels: VectorLike = None, col: Colours = None
) -> Dendrogram:
    """Colour the labels of a tree's leaves: by cluster if `k` or `h` is given, and otherwise one by one.

    Parameters
    ----------
    labels : vector, optional
        The only labels to colour.
    col : colours or function, optional
        Colours from left to right, which are used again if they run out, or a function that gives as many as it is
        asked for. By default, evenly spaced hues.

    Returns
    -------
    Dendrogram
        The coloured tree, which `plot` draws.

    Examples
    --------
    >>> tree = color_labels(hclust(dist(data("USArrests"))), labels=["Ohio", "Utah"], col="red")
    """
    dend = as_dendrogram(dend)
    col = rainbow if col is None else col
    if labels is not None:
        named = leaves_named(dend, labels, "labels")
        colours = given_from_left(dend, col, "col", named[dend.is_leaf])
        return with_look(dend, colours, name="nodePar.lab.col", where=named)
    if k is not None or h is not None:
        numbers = leaf_clusters(dend, k, h)
        col = _values(col, numbers.max(), "col")[numbers - 1]
    return with_look(dend, given_from_left(dend, col, "col"), name="nodePar.lab.col", where=dend.is_leaf)


def _relabelled(dend: Dendrogram, value: Any) -> Dendrogram:
    given = as_list(given_from_left(dend, value, "value"))
    if len(given) != dend.members[0]:
        raise ValueError(f"value must have {dend.members[0]} labels, not {len(given)}")
    labels = pd.Series(given, dend.leaves.index, object)
    names = pd.Series([label_text(label) for label in given], dend.leaves.index, object)
    return Dendrogram(dend.nodes.assign(label=labels, name=names))


def _either_look(dend: Dendrogram, chosen: np.ndarray, TF_values: Any, default: float, name: str) -> Dendrogram:
    """The first of `TF_values` for the chosen nodes. The others get the second, or else the default."""
    values = np.array([*as_list(TF_values), default], object)
    return with_look(dend, values[np.where(chosen, 0, 1)], name=name)


def _by_labels(dend: Dendrogram, value: Any, TF_values: Any = 2, type: Quantifier = "all", *, name: str) -> Dendrogram:
    counts = count_within(dend, leaves_named(dend, value, "value"))
    needed = dend.members if match_arg(type, Quantifier, "type") == "all" else 1
    return _either_look(dend, counts >= needed, TF_values, np.inf, name)


def _by_lists(dend: Dendrogram, value: Any, TF_values: Any = 2, *, TF_value: Any = None, name: str) -> Dendrogram:
    TF_values = either(TF_values, TF_value, 2, "TF_values and TF_value")
    chosen = np.zeros(len(dend.nodes), bool)
    for group in value:  # the path from the root down to the smallest branch that holds the group
        marked = leaves_named(dend, group, "value")
        chosen |= count_within(dend, marked) == marked.sum()
    return _either_look(dend, chosen, TF_values, 1, name)


def by_height(dend: Dendrogram, value: Any, *, name: str) -> Dendrogram:
    """The first of the values for the lowest node, and the last for the highest."""
    default = np.linspace(1, 10, 1000) if name == "edgePar.lwd" else ramp(_LOW_TO_HIGH, 256)
    values = np.array(as_list(default if value is None else value), object)
    shares = (dend.height - dend.height.min()) / (np.ptp(dend.height) or 1)
    return with_look(dend, values[np.round(shares * (len(values) - 1)).astype(int)], name=name)


def _line_types_by_cluster(dend: Dendrogram, value: Any, k: int | None = None, h: float | None = None) -> Dendrogram:
    numbers = leaf_clusters(dend, k, h)
    line_types = _values(range(1, 7) if value is None else value, numbers.max())
    return by_cluster(dend, numbers, line_types, "edgePar.lty")


def cleared(dend: Dendrogram, value: None = None, *, name: str) -> Dendrogram:
    nodes = dend.nodes.copy()
    nodes.loc[dend.is_leaf | (name == "edgePar"), nodes.columns.str.startswith(name)] = None
    return dend.with_nodes(nodes)


_LINES = ("col", "lwd", "lty")
_POINTS = ("pch", "cex", "col", "bg")
_SETTERS: dict[str, Callable[..., Dendrogram]] = {
    "labels": _relabelled,
    "labels_colors": lambda dend, value, **options: color_labels(dend, col=value, **options),
    "labels_cex": partial(_leaf_look, name="nodePar.lab.cex"),
    "labels_to_character": lambda dend, _: _relabelled(dend, dend.leaves["name"].tolist()),
    **{f"leaves_{part}": partial(_leaf_look, name=f"nodePar.{part}") for part in _POINTS},
    **{f"nodes_{part}": partial(with_look, name=f"nodePar.{part}") for part in _POINTS},
    "hang_leaves": lambda dend, value, **options: hang_dendrogram(dend, 0.1 if value is None else value, **options),
    "rank_branches": lambda dend, _, **options: rank_branches(dend, **options),
    "branches_k_color": lambda dend, value, **options: color_branches(dend, col=value, **options),
    "branches_k_lty": _line_types_by_cluster,
    **{f"branches_{part}": partial(with_look, name=f"edgePar.{part}") for part in _LINES},
    **{f"by_labels_branches_{part}": partial(_by_labels, name=f"edgePar.{part}") for part in _LINES},
    **{f"by_lists_branches_{part}": partial(_by_lists, name=f"edgePar.{part}") for part in _LINES},
    **{f"highlight_branches_{part}": partial(by_height, name=f"edgePar.{part}") for part in _LINES[:2]},
    "clear_branches": partial(cleared, name="edgePar"),
    "clear_leaves": partial(cleared, name="nodePar"),
}
# The further arguments of the properties that have any.
_OPTIONS = {
    "labels_colors": ("k", "h", "labels"),
    "hang_leaves": ("hang_height",),
    "rank_branches": ("diff_height",),
    "branches_k_color": ("k", "h", "groupLabels", "clusters"),
    "branches_k_lty": ("k", "h"),
    **{f"by_labels_branches_{part}": ("TF_values", "type") for part in _LINES},
    **{f"by_lists_branches_{part}": ("TF_values", "TF_value") for part in _LINES},
}


@overload
def set_(
    dend: DendList,
    what: Property | str,
    value: Any = None,
    order_value: bool = False,
    *,
    which: Which = None,
    **options: Any,
) -> DendList: ...
@overload
def set_(
    dend: TreeLike, what: Property | str, value: Any = None, order_value: bool = False, **options: Any
) -> Dendrogram: ...
@public
def set_(
    dend: TreeLike | DendList,
    what: Property | str,
    value: Any = None,
    order_value: bool = False,
    *,
    which: Which = None,
    **options: Any,
) -> Dendrogram | DendList:
    """Change one property of the look of a tree.

    Parameters
    ----------
    dend : tree or DendList
        A tree, or several. It is left as it is.
    what : str
        The property, or the start of its name. In the names, col is a colour, bg a fill, cex a size, pch a symbol, lwd
        a line's width and lty its type.

        - "labels", "labels_colors" and "labels_cex" set the leaves' labels; "labels_to_character" makes them text.
        - "leaves_pch", "leaves_cex", "leaves_col" and "leaves_bg" put points on the leaves, and "nodes_pch" and so on
          put them on all nodes.
        - "branches_col", "branches_lwd" and "branches_lty" set all branches, and "branches_k_color" and
          "branches_k_lty" those of each cluster.
        - "by_labels_branches_col" (or lwd, lty) sets the branches above the labels in `value`, and
          "by_lists_branches_col" (or lwd, lty) the path from the root to each group of labels in it.
        - "highlight_branches_col" and "highlight_branches_lwd" vary with the height.
        - "hang_leaves" and "rank_branches" do what `hang_dendrogram` and `rank_branches` do.
        - "clear_branches" and "clear_leaves" take looks away.
    value : scalar or vector, optional
        The values from left to right, which are used again if they run out. A Series with the tree's labels is matched
        by label.
    order_value : bool
        Whether `value` is in the order of the data's rows instead.
    which : int, str or sequence, optional
        The trees of a dendlist to change, by name or by position from 1. By default, all.
    **options
        For properties by cluster, `k` or `h` and the other arguments of `color_branches` or `color_labels`. For those
        by labels or lists, `TF_values`: the look of the chosen branches, and then that of the others. By labels, `type`
        says whether "all" or "any" of a branch's leaves must be named. `hang_height` and `diff_height` go to their
        functions.

    Returns
    -------
    Dendrogram or DendList
        The changed tree or trees.

    Examples
    --------
    >>> tree = as_dendrogram(hclust(dist(data("USArrests"))))
    >>> tree = tree.pipe(set_, "branches_k_color", k=3).pipe(set_, "labels_cex", 0.6)
    """
    if isinstance(dend, DendList):
        trees = list(dend)
        chosen = range(len(trees)) if which is None else positions(which, dend.names, "which")
        for place in chosen:
            trees[place] = set_(trees[place], what, value, order_value, **options)
        return DendList(trees, dend.names)
    refuse("it picks from a dendlist", which=which)
    dend = as_dendrogram(dend)
    what = match_arg(what, Property, "what")
    known = _OPTIONS.get(what, ())
    for name in options:
        if name not in known:
            raise UnknownArgument("set_", name, known)
    if order_value:
        value = given_by_row(dend, value, "value")
    return _SETTERS[what](dend, value, **options)
