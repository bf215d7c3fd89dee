"""The arithmetic of cluster_stats. Each group of measures is a dict of the result's fields."""

from typing import Any

import numpy as np
import pandas as pd

from ..stats.agreement import entropy
from ..stats.cluster_distances import (
    by_cluster,
    concordance,
    distance_extremes,
    distance_sums,
    own_and_nearest,
    pair_variance,
    point_biserial,
    silhouette_widths,
)
from ..stats.dist_object import Dist, subset
from ..stats.scatter import calinski_harabasz
from .inside import look_inside


def _least(values: np.ndarray) -> np.float64:
    """Of those that exist; NaN, without a warning, if none does."""
    return np.fmin.reduce(values, axis=None, initial=np.nan)


def _greatest(values: np.ndarray) -> np.float64:
    return np.fmax.reduce(values, axis=None, initial=np.nan)


class Measures:
    """`cluster` counts from 0. The first `real` clusters are those that are not noise."""

    def __init__(self, d: Dist, cluster: np.ndarray, real: int, wgap: bool, keep_within: bool) -> None:
        self.cluster = cluster
        self.real = real
        self.sizes = np.bincount(cluster)
        self.k = len(self.sizes)
        self.apart = ~np.eye(self.k, dtype=bool)
        self._add_up(d)
        self._find_extremes(d)
        self.signal = d  # the distances between rows that are not noise
        if real < self.k:
            self.signal = subset(d, np.flatnonzero(cluster < real))
        self._look_inside(d, wgap, keep_within)

    def _add_up(self, d: Dist) -> None:
        sizes = self.sizes
        self.sums = distance_sums(d, self.cluster, self.k)
        self.totals = by_cluster(self.sums, self.cluster)
        self.pairs = np.outer(sizes, sizes) - np.diag(sizes)  # ordered, as `totals` counts them
        self.means = self.totals / self.pairs
        self.average_within = np.nansum(np.diag(self.means) * sizes) / sizes[sizes > 1].sum()
        self.n_within = self._within_real(self.pairs).sum() // 2
        self.n_between = self._between_real(self.pairs).sum() // 2
        self.mean_within = self._within_real(self.totals).sum() / (2 * self.n_within)
        self.mean_between = self._between_real(self.totals).sum() / (2 * self.n_between)

    def _within_real(self, by_pair: np.ndarray) -> np.ndarray:
        return np.diag(by_pair)[: self.real]

    def _between_real(self, by_pair: np.ndarray) -> np.ndarray:
        real = np.s_[: self.real, : self.real]
        return by_pair[real][self.apart[real]]

    def _find_extremes(self, d: Dist) -> None:
        self.nearest, farthest = distance_extremes(d, self.cluster, self.k)
        self.nearest[self.cluster, np.arange(d.Size)] = np.inf  # a row's own cluster is no neighbour
        self.separations = by_cluster(self.nearest, self.cluster, np.minimum)
        diameters = by_cluster(farthest, self.cluster, np.maximum)
        self.diameters = np.where(self.sizes > 1, diameters, np.nan)
        self.max_diameter = _greatest(self.diameters[: self.real])

    def _look_inside(self, d: Dist, wgap: bool, keep_within: bool) -> None:
        """One cluster's distances at a time, so that they are not all in memory twice."""
        self.medians = np.full(self.k, np.nan)
        self.squares = np.zeros(self.k)
        self.gaps = np.zeros(self.k)
        self.within = [np.empty(0)]
        for code in np.flatnonzero(self.sizes > 1):
            own = subset(d, np.flatnonzero(self.cluster == code))
            inside = look_inside(own, wgap)
            self.medians[code] = inside.median
            self.squares[code] = inside.sum_of_squares / own.Size
            self.gaps[code] = inside.widest_gap
            if keep_within and code < self.real:
                self.within.append(own.values)

    def basics(self, sepwithnoise: bool) -> dict[str, Any]:
        real = self.real
        separation = self.separations.min(axis=1)
        counted = separation if sepwithnoise else separation[:real]
        sums_to_others = np.where(self.apart, self.totals, 0).sum(axis=1)
        pairs_with_others = np.where(self.apart, self.pairs, 0).sum(axis=1)
        return {
            "n": len(self.cluster),
            "cluster_number": self.k,
            "cluster_size": self.sizes,
            "min_cluster_size": self.sizes[:real].min(),
            "noisen": self.sizes[real:].sum(),
            "diameter": self.diameters,
            "average_distance": np.diag(self.means),
            "median_distance": self.medians,
            "separation": separation,
            "average_toother": sums_to_others / pairs_with_others,
            "separation_matrix": np.where(self.apart, self.separations, 0),
            "ave_between_matrix": np.where(self.apart, self.means, 0),
            "average_between": self.mean_between,
            "average_within": self.average_within,
            "n_between": self.n_between,
            "n_within": self.n_within,
            "max_diameter": self.max_diameter,
            "min_separation": counted.min(),
            "within_cluster_ss": self.squares[:real].sum(),
        }

    def silhouettes(self) -> dict[str, Any]:
        own, nearest = own_and_nearest(self.sums, self.cluster)[:2]
        widths = silhouette_widths(own, nearest)
        averages = by_cluster(widths, self.cluster) / self.sizes
        return {
            "clus_avg_silwidths": pd.Series(averages, pd.RangeIndex(1, self.k + 1)),
            "avg_silwidth": widths[self.cluster < self.real].mean(),
        }

    def rank_indices(self, G2: bool, G3: bool) -> dict[str, Any]:
        """Goodman and Kruskal's gamma, and Hubert and Levin's C."""
        ordered = np.sort(self.signal.values)
        within = np.concatenate(self.within)
        found = {}
        if G2:
            less, greater = concordance(ordered, within)
            found["g2"] = np.float64(less - greater) / (less + greater)
        if G3:
            least = ordered[: len(within)].sum()
            most = ordered[len(ordered) - len(within) :].sum()
            found["g3"] = (within.sum() - least) / (most - least)
        return found

    def indices(self) -> dict[str, Any]:
        real = self.real
        n = self.sizes[:real].sum()
        mean = self.totals[:real, :real].sum() / (2 * len(self.signal))
        variance = pair_variance(self.signal, mean)
        total_ss = (variance + mean**2) * len(self.signal) / n
        share_between = self.n_between / len(self.signal)
        return {
            "pearsongamma": point_biserial(self.mean_within, self.mean_between, share_between, variance),
            "dunn": self.separations[:real].min() / self.max_diameter,
            "dunn2": _least(self._between_real(self.means)) / _greatest(self._within_real(self.means)),
            "entropy": entropy(self.sizes),
            "wb_ratio": self.average_within / self.mean_between,
            "ch": calinski_harabasz(total_ss, self.squares[:real].sum(), n, real),
        }

    def widest_gaps(self) -> dict[str, Any]:
        gaps = self.gaps[: self.real]
        return {"cwidegap": gaps, "widestgap": gaps.max()}

    def separation_index(self, share: float, with_noise: bool) -> float:
        """The mean distance to another cluster, over the share of the rows that are closest to one."""
        k = self.k if with_noise else self.real
        gaps = self.nearest[:k, self.cluster < k].min(axis=0)
        count = max(1, int(len(gaps) * share))
        return np.sort(gaps)[:count].mean()
