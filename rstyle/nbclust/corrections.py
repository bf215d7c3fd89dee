"""Telling the user where this table differs from R's, or could not be filled. docs/differences.md has the reasons."""

import numpy as np

from .._core.arguments import warn
from .._core.labels import some
from .partitions import Partition, Partitions

NEED_REGULAR_SCATTER = ("CCC", "Scott", "Marriot", "Friedman")
_OF_UNCENTRED_DATA = ("CCC", "Scott", "Friedman", "Rubin")
_OF_A_SPLIT = ("Duda", "Pseudot2", "Beale")


def warn_of_differences(
    family: Partitions, ks: np.ndarray, names: list[str], undefined: list[str], columns: list[str]
) -> None:
    corrected = {"Gap", "Gplus", "Tau"}
    if family.table is not None and (np.abs(family.table.mean(axis=0)) > 1e-8 * family.table.std(axis=0)).any():
        corrected.update(_OF_UNCENTRED_DATA)
    if any((family[k].sizes == 1).any() for k in ks):
        corrected.add("Silhouette")
    if set(_OF_A_SPLIT) & set(names) and not all(_r_finds_the_split(family[k]) for k in ks):
        corrected.update(_OF_A_SPLIT)
    notes = []
    if listed := [name for name in names if name in corrected and name not in undefined]:
        notes.append(f"{', '.join(listed)} differ from R's NbClust, whose values are provably wrong here")
    if undefined:
        cause = _singular_cause(next((family[k] for k in ks if family[k].is_singular), family[ks[-1]]), columns)
        notes.append(f"the scatter matrix is singular ({cause}), so {', '.join(undefined)} are NaN and do not vote")
    if notes:
        warn("; ".join(notes) + ". See docs/differences.md")


def _r_finds_the_split(P: Partition) -> bool:
    """R guesses the two halves from the sizes of the clusters, and mistakes a single row for a column."""
    if P.halves is None or (P.p > 1 and P.finer.sizes[P.halves].min() == 1):
        return False
    first = np.append(P.sizes != P.finer.sizes[:-1], True).argmax()
    second = P.k - np.append(P.sizes[::-1] != P.finer.sizes[:0:-1], True).argmax()
    return {first, second} == set(P.halves) and (P.cluster[P.finer.cluster == P.halves[0]] == first).all()


def _singular_cause(P: Partition, columns: list[str]) -> str:
    names, totals = np.array(columns, object), np.diag(P.family.T)
    if (constant := np.diag(P.W) <= 1e-12 * totals).any():
        return f"column {some(names[constant])} is constant within each of {P.k} clusters"
    if P.n - P.k < P.p:
        return f"{P.p} columns are too many for {P.n} rows"
    weakest = np.linalg.eigh(P.W / np.sqrt(np.outer(totals, totals)))[1][:, 0]
    return f"columns {some(names[np.abs(weakest) > 1e-6])} are collinear"
