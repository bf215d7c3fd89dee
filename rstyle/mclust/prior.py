"""The conjugate prior of Fraley and Raftery (2007), under which EM finds the posterior mode."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd

from .._core.arguments import match_arg, number, whole_number
from .._core.fields import Fields
from .._core.kernel import kernel
from .._core.labels import Matrix, TableLike, Vector, VectorLike
from .._core.pairing import paired
from .._core.public import public
from .._core.result import MaybeNone, Result, result
from .._core.table import Table, numeric_table, numeric_vector
from .models import FittedModel, letters

PriorName = Literal["defaultPrior"]

WITHOUT_PRIOR = ("VEE", "EVE", "VVE", "EVV")


@result
class PriorControl(Result):
    """What a user sets of the prior of a mixture. A field that is None takes its value from `defaultPrior`."""

    functionName: str
    """The function that fills in the rest."""
    shrinkage: float | MaybeNone = None
    """How many rows the prior's mean counts as."""
    mean: Vector = None
    """The point towards which the components' means are drawn."""
    dof: float | MaybeNone = None
    """The degrees of freedom of the prior on covariances."""
    scale: float | Matrix = None
    """The scale of that prior."""


@result
class MclustPrior(Result):
    """The prior of one model with one number of components."""

    shrinkage: float
    """How many rows the prior's mean counts as."""
    mean: Vector
    """The point towards which the components' means are drawn."""
    dof: float
    """The degrees of freedom of the prior on covariances."""
    scale: float | Matrix
    """The scale of that prior: a matrix for models whose components may be tilted, and otherwise a number."""


class Prior(NamedTuple):
    shrinkage: float
    mean: np.ndarray
    dof: float
    scale: Any  # a matrix for ellipsoidal models, else a number


@public
def priorControl(
    functionName: PriorName = "defaultPrior",
    *,
    shrinkage: float | None = None,
    mean: VectorLike = None,
    dof: float | None = None,
    scale: float | TableLike = None,
) -> PriorControl:
    """Settings for the `prior` of `Mclust`, which keeps components from collapsing onto a few rows.

    Parameters
    ----------
    functionName : {"defaultPrior"}
        The function that fills in what is left out.
    shrinkage : float, optional
        How many rows the prior's mean counts as: 0.01 by default. With 0, the means have no prior.
    mean : vector, optional
        The point towards which the components' means are drawn: by default the mean of the data.
    dof : float, optional
        The degrees of freedom of the prior on covariances: by default the number of columns plus 2.
    scale : float or matrix, optional
        The scale of that prior: a matrix for models whose last letter is not I, and otherwise a number. By default,
        the data's variance is shared out among the components.

    Returns
    -------
    PriorControl
        The settings that were given.

    References
    ----------
    Fraley and Raftery (2007). Bayesian regularization for normal mixture estimation and model-based clustering.
    Journal of Classification 24, 155-181.

    Examples
    --------
    >>> Mclust(data("faithful"), G=2, prior=priorControl(shrinkage=0.1)).modelName
    'VVV'
    """
    name = match_arg(functionName, PriorName, "functionName")
    return PriorControl(functionName=name, shrinkage=shrinkage, mean=mean, dof=dof, scale=scale)


@public(shares=[priorControl])
def defaultPrior(
    data: TableLike,
    G: int,
    modelName: FittedModel,
    *,
    shrinkage: float | None = None,
    mean: VectorLike = None,
    dof: float | None = None,
    scale: float | TableLike = None,
) -> MclustPrior:
    """A weak prior around the data's mean, whose `scale` shares the data's variance out among `G` components.

    Parameters
    ----------
    data : table
        Numbers, with a row for each observation.
    G : int
        The number of components.
    modelName : str
        The covariance model, such as "VVV". `Mclust` explains the names.

    Returns
    -------
    MclustPrior
        Its `shrinkage`, `mean`, `dof` and `scale`.

    Examples
    --------
    >>> defaultPrior([1, 2, 3], 2, "V").scale
    0.25
    """
    table = numeric_table(data, "data")
    given = checked_prior(priorControl(shrinkage=shrinkage, mean=mean, dof=dof, scale=scale), table)
    G = whole_number(G, "G")
    modelName = match_arg(modelName, FittedModel, "modelName")
    prior = prior_for(table.values.T, G, modelName, given)
    spread = prior.scale
    if np.ndim(spread) and table.columns is not None:
        spread = pd.DataFrame(spread, table.columns, table.columns)
    return MclustPrior(shrinkage=prior.shrinkage, mean=table.per_column(prior.mean), dof=prior.dof, scale=spread)


def checked_prior(prior: Any, table: Table) -> dict[str, Any]:
    """What a `priorControl` sets, as plain numbers and tuples in the order of the table's columns."""
    if not isinstance(prior, Fields | Mapping):
        raise TypeError(f"prior must be a result of priorControl, not {type(prior).__name__}")
    given = dict(priorControl(**dict(prior.items())).items())
    d = table.values.shape[1]
    for name in {"shrinkage", "dof"} & given.keys():
        given[name] = number(given[name], name, 0, np.finfo(float).max)
    if "mean" in given:
        if given.get("shrinkage") == 0:
            raise ValueError("the prior's mean has no effect with shrinkage=0; leave out one of them")
        mean = paired(given["mean"], table.columns, d, "mean") if np.ndim(given["mean"]) else [given["mean"]]
        given["mean"] = tuple(numeric_vector(mean, "mean", d).tolist())
    if "scale" in given:
        given["scale"] = _checked_scale(given["scale"], table.columns, d)
    return given


def _checked_scale(scale: Any, columns: pd.Index | None, d: int) -> Any:
    if np.size(scale) == 1:
        return number(np.ravel(scale).tolist()[0], "scale", 0, np.finfo(float).max)
    if np.shape(scale) != (d, d):
        raise ValueError(f"scale must be a number or a {d} x {d} matrix")
    if isinstance(scale, pd.DataFrame):
        scale = paired(paired(scale, columns, d, "scale").T, columns, d, "scale")
    values = numeric_table(scale, "scale").values
    if not np.allclose(values, values.T, atol=0) or (values.any() and np.linalg.eigvalsh(values)[0] <= 0):
        raise ValueError("scale must be symmetric and positive definite")
    return tuple(map(tuple, values.tolist()))


def prior_for(x: np.ndarray, G: int, model: str, given: Mapping[str, Any]) -> Prior:
    """The prior of one model, for data held by columns."""
    p, n = x.shape
    ellipsoidal = letters(model)[2] != "I"
    if "scale" in given:
        scale = np.array(given["scale"])
        if scale.any() and ellipsoidal != (scale.ndim == 2):
            kind = f"a {p} x {p} matrix" if ellipsoidal else "one number"
            raise ValueError(f"the prior's scale must be {kind} for the model {model}; choose modelNames that suit it")
    elif n < 2:
        raise ValueError("the default prior needs at least two rows")
    elif ellipsoidal:
        covariance = np.cov(x) if n > p else np.diag(x.var(axis=1, ddof=1))
        scale = covariance / G ** (2 / p)
    else:
        scale = x.var(axis=1, ddof=1).mean() / G ** (2 / p)
    mean = np.array(given["mean"]) if "mean" in given else x.mean(axis=1)
    return Prior(
        shrinkage=given.get("shrinkage", 0.01),
        mean=mean,
        dof=given.get("dof", p + 2),
        scale=scale if scale.ndim else float(scale),
    )


class Imagined(NamedTuple):
    """The imagined rows that a prior stands for, under one model. Without a prior, `mean` is empty."""

    mean: np.ndarray
    scatter: np.ndarray
    shrinkage: float = 0.0
    rows: float = 0.0
    sharers: int = 1  # the components that share the added rows
    moves_means: bool = True
    is_from_shrunken: bool = False  # whether scatter is measured from the shrunken means
    counts_noise: bool = False


def imagined_rows(prior: Prior | None, model: str, G: int, lone: bool) -> Imagined:
    """R departs from the paper under some models, and differently in EM and in a `lone` M-step."""
    if prior is None:
        return Imagined(np.empty(0), np.empty((0, 0)))
    p = len(prior.mean)
    return Imagined(
        mean=np.array(prior.mean, np.float64),
        scatter=np.ascontiguousarray(np.zeros((p, p)) + _added_scatter(prior, model, G)),
        shrinkage=0.0 if lone and model == "EEV" else float(prior.shrinkage),
        rows=float(_added_rows(prior, model, G, lone)),
        sharers=G if model[0] == "E" else 1,
        moves_means=model != "EEI",
        is_from_shrunken=lone and model == "EII" and p > 1,
        counts_noise=model == "EII" and p == 1,
    )


@kernel
def add_imagined(imagined: Imagined, means: np.ndarray, scatter: np.ndarray, sizes: np.ndarray, n: int) -> None:
    """Turn the means, scatter matrices and sizes into those of the posterior."""
    G, p = means.shape
    added = imagined.rows + (n - sizes.sum() if imagined.counts_noise else 0.0)
    for k in range(G):
        pull = imagined.shrinkage / (imagined.shrinkage + sizes[k])
        weight = sizes[k] * pull * (1 + pull if imagined.is_from_shrunken else 1.0)
        for i in range(p):
            for j in range(p):
                scatter[k, i, j] += weight * (imagined.mean[i] - means[k, i]) * (imagined.mean[j] - means[k, j])
                scatter[k, i, j] += imagined.scatter[i, j]
        if imagined.moves_means:
            for j in range(p):
                means[k, j] += pull * (imagined.mean[j] - means[k, j])
        sizes[k] += added / imagined.sharers


def _added_scatter(prior: Prior, model: str, G: int) -> Any:
    """To each component. Those that share a covariance matrix share one scale."""
    p = len(prior.mean)
    if model == "EII" and p > 1:
        return 0.0
    scale = prior.scale if np.ndim(prior.scale) else prior.scale * np.eye(p)
    if model == "VII":
        return scale / p
    return scale if "V" in model else scale / G


def _added_rows(prior: Prior, model: str, G: int, lone: bool) -> float:
    """What the divisor of each distinct volume gains. Each mean that has a prior counts as a row."""
    p = len(prior.mean)
    dof = prior.dof
    mean = 1 if prior.shrinkage > 0 else 0
    if lone:
        diagonal = dof + 2 + G * mean
        own = {"EEI": diagonal, "EVI": diagonal, "EEV": dof + p + 1}
    else:
        own = {"EII": (dof + 2) / p + G, "VVV": dof + p + 2}
        if p == 1:
            own["VII"] = dof + 3
    usual = {
        "EII": (dof + 2) / p + G * mean,
        "VII": (dof + 2) / p + mean,
        "EEI": dof + 1 + mean,
        "VEI": (dof + 2 + mean) / p,
        "EVI": dof + 1 + mean,
        "VVI": dof + 2 + mean,
        "EEE": dof + p + 1 + G * mean,
        "EEV": dof + p + 1 + mean,
        "VEV": 0,
        "VVV": dof + p + 1 + mean,
    }
    return (usual | own)[model]
