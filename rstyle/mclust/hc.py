"""Model-based hierarchical clustering, whose trees start EM."""

from typing import Annotated, Any, Literal

import numpy as np
import pandas as pd

from .._core.arguments import as_list, match_arg, positive, refuse, whole_number
from .._core.factor import as_factor
from .._core.labels import Matrix, TableLike, Vector, VectorLike, index_of
from .._core.pairing import paired
from .._core.printing import Report
from .._core.public import public
from .._core.result import MaybeNone, Result, Role, freeze, result
from .._core.table import Table, numeric_table, with_level_numbers
from ..base.scale import standardize
from .agglomeration import EPSILON, likeliest_pairs
from .models import Counts
from .pooled import pooled_pairs
from .unions import ELLIPSOIDS, EQUAL_SPHERES, SPHERES

TreeModel = Literal["E", "V", "EII", "VII", "VVV", "EEE"]
Transformation = Literal["VARS", "STD", "SPH", "PCS", "PCR", "SVD"]

_CRITERIA = {"E": EQUAL_SPHERES, "V": SPHERES, "EII": EQUAL_SPHERES, "VII": SPHERES, "VVV": ELLIPSOIDS}


@result
class Hc(Result):
    """A tree of model-based merges. `hclass` cuts it, and `Mclust` can start from it."""

    r_class = ("hc",)

    pairs: Annotated[np.ndarray, Role.CLUSTERS]
    """A column for each merge, with two classes of `initialPartition`. Their union keeps the lower number."""
    initialPartition: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
    """The class of each row before the first merge, from 1."""
    dimensions: Annotated[np.ndarray, Role.COUNTS]
    """The numbers of rows and columns that the tree was made from."""
    modelName: str | MaybeNone = None
    """The covariance model."""
    use: str | MaybeNone = None
    """How the columns were transformed."""

    def _check(self) -> None:
        classes = np.unique(self.initialPartition)
        if np.ndim(self.initialPartition) != 1 or not np.array_equal(classes, np.arange(len(classes)) + 1):
            raise ValueError("the initialPartition of hcPairs must number its classes from 1, without gaps")
        if np.ndim(self.pairs) != 2 or len(self.pairs) != 2 or not np.isin(self.pairs, classes).all():
            raise ValueError(f"hcPairs must have two rows of numbers from 1 to {len(classes)}")
        gone = set()
        for step, (kept, joined) in enumerate(np.sort(self.pairs, axis=0).T.tolist(), 1):
            if kept == joined or kept in gone or joined in gone:
                raise ValueError(f"step {step} of hcPairs does not join two clusters that exist at that step")
            gone.add(joined)
        freeze(self, "pairs")

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.array(self.pairs, dtype)

    def _report(self) -> Report:
        yield "Model-Based Agglomerative Hierarchical Clustering"
        facts = {"Model name": self.modelName, "Use": self.use, "Number of objects": len(self.initialPartition)}
        yield from (f"{name:<17} = {value} " for name, value in facts.items() if value is not None)


@public
def hc(
    data: TableLike,
    modelName: TreeModel = "VVV",
    use: Transformation = "VARS",
    partition: VectorLike = None,
    minclus: int = 1,
    *,
    alpha: float | None = None,
) -> Hc:
    """Build a tree by joining, at each step, the two clusters whose union loses the least Gaussian likelihood.

    Parameters
    ----------
    data : table
        Numbers, with a row for each observation.
    modelName : {"VVV", "EEE", "VII", "EII", "V", "E"}
        The covariance model, as `Mclust` explains. "V" and "E" are for one column.
    use : {"VARS", "STD", "SPH", "PCS", "PCR", "SVD"}
        What the tree is made from: the columns as they are (VARS) or standardized (STD), or their principal components:
        of the covariances (PCS), of the correlations (PCR), with equal variances (SPH), or with variances evened out
        half way (SVD, as `Mclust` does).
    partition : vector, optional
        The classes to start from. By default each row is one.
    minclus : int
        The number of clusters at which to stop.
    alpha : float, optional
        Multiplies the small variance that is added to each cluster, so that a single row has a finite likelihood.
        Refused for the models that start with E.

    Returns
    -------
    Hc
        The merges, as `pairs`.

    References
    ----------
    Fraley (1998). Algorithms for model-based Gaussian hierarchical clustering. SIAM Journal on Scientific Computing
    20, 270-281.

    Examples
    --------
    >>> tree = hc(data("faithful"), "EII", use="STD")
    >>> Mclust(data("faithful"), G=2, initialization={"hcPairs": tree}).modelName
    'VVE'
    """
    table = numeric_table(with_level_numbers(data, "drop it if it is not a measurement"), "data")
    n, d = table.values.shape
    modelName = match_arg(modelName, TreeModel, "modelName")
    use = match_arg(use, Transformation, "use")
    if len(modelName) == 1 and d > 1:
        raise ValueError(f"modelName {modelName!r} is for one variable; use '{modelName}II' for {d}")
    if modelName.startswith("E"):
        refuse(f"the model {modelName} has no ridge", alpha=alpha)
    classes = np.arange(n) if partition is None else _initial_classes(partition, table)
    steps = classes.max() + 1 - whole_number(minclus, "minclus")
    if steps < 1:
        raise ValueError(f"minclus must be below {classes.max() + 1}, the number of clusters to start from")
    z = _transformed(table.values, use)
    if modelName == "EEE":
        pairs = pooled_pairs(z, classes)
    else:
        pairs = likeliest_pairs(z, classes, _CRITERIA[modelName], _ridge(z, modelName, alpha))
    return Hc(
        pairs=pairs[:steps].T + 1,
        initialPartition=table.per_row(classes + 1),
        dimensions=np.array(z.shape),
        modelName=modelName,
        use=use,
    )


def _initial_classes(partition: VectorLike, table: Table) -> np.ndarray:
    codes = as_factor(paired(partition, table.index, len(table.values), "partition")).codes
    if (codes < 0).any():
        raise ValueError(f"partition has no class for the row {table.name_rows(codes < 0)}")
    return pd.factorize(codes)[0]


def _ridge(z: np.ndarray, model: str, alpha: float | None) -> float:
    """What keeps the likelihood of a single row finite. For one variable R takes the least that will do."""
    ridge = z.var(axis=0).mean()
    if alpha is not None:
        ridge *= positive(alpha, "alpha")
    return EPSILON if model == "V" or ridge == 0 else ridge


def _transformed(x: np.ndarray, use: str) -> np.ndarray:
    """The variables that the tree is made from (Scrucca and Raftery 2015)."""
    varies = np.ptp(x, axis=0) > 0
    if use == "VARS" or not varies.any():
        return x
    z = standardize(Table(x[:, varies]))[0] if use in ("STD", "PCR", "SVD") else x - x.mean(axis=0)
    if use == "STD":
        return z
    _, singular, right = np.linalg.svd(z, full_matrices=False)
    scores = z @ right.T
    if use == "SVD":
        return scores * (1 / np.sqrt(np.maximum(singular, 1e-16)))
    if use == "SPH":
        real = singular > max(z.shape) * EPSILON * singular[0]  # sphering would blow up rounding noise
        return scores[:, real] * np.sqrt(len(z)) / singular[real]
    return scores


def checked_tree(hcPairs: Any) -> Hc:
    if not isinstance(hcPairs, Hc):
        raise TypeError(f"hcPairs must be a result of hc, not {type(hcPairs).__name__}")
    hcPairs._check()
    return hcPairs


def cut(tree: Hc, G: int) -> np.ndarray:
    """Each row's class from 0, numbered as they first appear."""
    initial = np.asarray(tree.initialPartition, np.int64)
    most = initial.max()
    fewest = most - tree.pairs.shape[1]
    if not fewest <= G <= most:
        raise ValueError(f"hcPairs has partitions into {fewest} to {most} clusters, so G cannot be {G}")
    names = list(range(most + 1))
    merges = np.sort(tree.pairs[:, : most - G].astype(np.int64), axis=0)
    for kept, joined in reversed(merges.T.tolist()):  # from the last, so that `kept` has its final name
        names[joined] = names[kept]
    return pd.factorize(np.array(names)[initial])[0]


@public
def hclass(hcPairs: Hc, G: Counts = None) -> Matrix:
    """Cut a tree of `hc` into clusters.

    Parameters
    ----------
    hcPairs : Hc
        The tree.
    G : int or sequence of ints, optional
        The numbers of clusters. By default, all from 2 that the tree has.

    Returns
    -------
    DataFrame
        The cluster of each row, in a column for each of `G`. It is an array if the rows have no labels.

    Examples
    --------
    >>> hclass(hc([1, 2, 10, 12, 30], "E"), [2, 3]).T.tolist()
    [[1, 1, 1, 1, 2], [1, 1, 2, 2, 3]]
    """
    tree = checked_tree(hcPairs)
    most = int(np.max(tree.initialPartition))
    wanted = range(max(most - tree.pairs.shape[1], 2), most + 1) if G is None else as_list(G)
    counts = sorted({whole_number(count, "G") for count in wanted})
    if not counts:
        raise ValueError("G must have at least one number of clusters")
    classes = np.column_stack([cut(tree, count) + 1 for count in counts])
    index = index_of(tree.initialPartition)
    return classes if index is None else pd.DataFrame(classes, index, [str(count) for count in counts])
