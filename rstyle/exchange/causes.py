"""The usual reasons why a port differs from its original."""

import re
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from .._core.labels import label_text
from ..stats.agreement import adjusted_rand

Close = Callable[[Any, Any], np.ndarray]
_PARTITIONS = r"(^x|\$(cluster|clustering|classification|partition|Best\.partition|clust)|\]\])$"
# For each of R's classes and fields, the correction that may explain a difference there.
_CORRECTIONS = [
    ("PCA", r"\$eig$", "R gives a constant column an axis of its own"),
    ("HCPC", r"\$(desc\.axes|data\.clust$)", "after a CA or with row weights, R reorders rows and misplaces weights"),
    ("catdes", r"\$quanti", "R counts missing values in the groups' sizes"),
    ("FAMD", r"\$cos2$", "in R, supplementary rows change the categories' cos2"),
    ("MFA", r"\$(coord\.partiel|contrib)$", "R's partial points of categories move with the origin"),
    ("eclust", r"\$(silinfo|height|gap_stat)", "R's eclust ignores the distances, linkage or metric that it was given"),
    ("Mclust", r"\$(BIC|loglik)$", "R errs under equalPro, and under EEV for components of very few rows"),
    (
        "",
        r"\$All\.index|\$Best\.nc",
        "R errs in NbClust's CCC, Scott, Friedman, Rubin, Duda, Beale, Tau, Gplus and Gap",
    ),
    ("", r"\$hopkins_stat", "R's Hopkins statistic changes with the unit"),
    ("", r"^x\$contrib$", "R's contributions for prcomp do not sum to 100"),
]


def correction(path: str, classes: set[str]) -> str | None:
    for r_class, pattern, fault in _CORRECTIONS:
        if (not r_class or r_class in classes) and re.search(pattern, path):
            return f"rstyle may be correcting R here: {fault} (see docs/differences.md)"
    return None


def of_partitions(path: str, a: np.ndarray, b: np.ndarray) -> str | None:
    if a.ndim > 1 or len(a) < 2 or not re.search(_PARTITIONS, path) or pd.isna(a).any() or pd.isna(b).any():
        return None
    if any(own.dtype.kind == "f" and (own != own.round()).any() for own in (a, b)):
        return None
    (codes_a, names_a), (codes_b, names_b) = pd.factorize(a), pd.factorize(b)
    if len(names_a) == len(a):
        return None
    if (codes_a == codes_b).all():
        pairs = sorted(zip(names_a.tolist(), names_b.tolist()))
        return "same partition, numbered differently: " + ", ".join(
            f"{label_text(old)} -> {label_text(new)}" for old, new in pairs[:30]
        )
    return (
        f"a different partition (adjusted Rand index {adjusted_rand(codes_a, codes_b):.3f}). If the method is random, "
        'set the seed just before the call on both sides; for results of R before 3.6, call RNGversion("3.5.0") first'
    )


def of_signs(a: np.ndarray, b: np.ndarray, names: Any, close: Close) -> str | None:
    if a.dtype.kind != "f" or b.dtype.kind != "f" or a.ndim > 2:
        return None
    same, opposite = (np.atleast_1d(close(a, sign * b).all(axis=0)) for sign in (1, -1))
    if not (same | opposite).all():
        return None
    axes = [f"column {j + 1}" if names is None else names[j] for j in np.flatnonzero(~same)]
    return f"the sign of {', '.join(axes) if a.ndim == 2 else 'the axis'} is flipped; an axis means the same either way"


def of_order(a: np.ndarray, b: np.ndarray, close: Close) -> str | None:
    if a.dtype.kind != "f" or b.dtype.kind != "f" or a.ndim > 2:
        return None
    scale = np.abs(a[np.isfinite(a)]).max(initial=0) or 1
    tables = [own.reshape(len(own), -1) for own in (a, b)]
    a, b = (table[np.lexsort((table / scale).round(6).T)] for table in tables)  # rounded, so that noise breaks no tie
    return "the same rows in another order" if close(a, b).all() else None
