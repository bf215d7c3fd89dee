"""What cqcluster_stats adds to cluster_stats. Each group of measures is a dict of the result's fields."""

from typing import Any

import numpy as np

from .._core.labels import vector
from .._core.sums import col_sums
from ..stats.cluster_distances import distance_extremes
from ..stats.dist_object import Dist, square


def r_quantile(values: np.ndarray, share: float) -> float:
    """R's default quantile to the last bit, since values are compared with it."""
    rank, weight = divmod(1 + (len(values) - 1) * share, 1)
    places = [int(rank) - 1, min(int(rank), len(values) - 1)]
    below, above = np.partition(values, places)[places]
    return below if below == above else (1 - weight) * below + weight * above


class Neighbourhoods:
    """`cluster` counts from 0. The first `real` clusters are those that are not noise."""

    def __init__(self, d: Dist, cluster: np.ndarray, real: int) -> None:
        self.d = d
        self.gaps = square(d)
        self.cluster = cluster
        self.real = real
        self.members = [np.flatnonzero(cluster == code) for code in range(cluster.max() + 1)]

    def _within(self, rows: np.ndarray) -> np.ndarray:
        return self.gaps[np.ix_(rows, rows)]

    def separation(self, share: float, with_noise: bool, each_cluster: bool) -> dict[str, Any]:
        k = len(self.members)
        counted = k if with_noise else self.real
        nearest = distance_extremes(self.d, self.cluster, k)[0]
        nearest[self.cluster, np.arange(self.d.Size)] = np.inf
        if each_cluster:
            gaps = nearest.min(axis=0)
            groups = [gaps[rows] for rows in self.members[:counted]]
        else:
            gaps = nearest[:counted].min(axis=0)
            groups = [gaps[self.cluster < counted]]
        closest = np.concatenate([group[group <= r_quantile(group, share)] for group in groups])
        return {
            "sindex": closest.mean(),
            "svec": closest if each_cluster else None,
            "psep": vector(gaps, self.d.Labels),
        }

    def greatest_reach(self, k: int) -> float:
        """The greatest distance from a row to its k-th neighbour, in any cluster."""
        return max(np.partition(row, k)[k] for row in self.gaps)

    def evenness(self, k: int) -> dict[str, Any]:
        """The distances to the k-th neighbour, in the clusters that are large enough to have one."""
        sizes = np.bincount(self.cluster)
        variations = np.full(len(sizes), np.nan)
        total = np.float64(0)
        for code in np.flatnonzero(sizes > k):
            reaches = np.partition(self._within(self.members[code]), k)[:, k]
            variations[code] = reaches.std(ddof=1) / reaches.mean()
            total += reaches.sum()
        return {
            "mnnd": total / sizes[sizes > k].sum(),
            "cvnnd": np.nansum(variations * sizes) / sizes[~np.isnan(variations)].sum(),
            "cvnndc": variations,
        }

    def medoids(self) -> dict[str, Any]:
        total = 0.0
        found = []
        for rows in self.members[: self.real]:
            sums = col_sums(self._within(rows))
            total += sums.min()
            found.append(rows[sums == sums.min()][-1] + 1)  # the last of tied rows
        return {"pamc": total / self.d.Size, "pamcentroids": np.array(found)}

    def densities(self, share: float) -> dict[str, Any]:
        """The kernel falls to 0 at the quantile `share` of the distances."""
        n = self.d.Size
        radius = r_quantile(self.d.values, share)
        density = np.zeros(n)
        foreign = np.zeros(n)
        for code, rows in enumerate(self.members[: self.real]):
            weights = (1 - self.gaps[:, rows] / radius).clip(0)
            density[rows] = col_sums(weights)
            foreign[rows] = weights[self.cluster != code].sum(axis=0)
        level = density / density.max()
        foreign_level = foreign / density.max()
        penalties = np.bincount(self.cluster, level * foreign_level)[: self.real]
        per_row = {"withindensp": density, "densoc": foreign, "percwdens": level, "percdensoc": foreign_level}
        found = {name: vector(values, self.d.Labels) for name, values in per_row.items()}
        return found | {"npenalty": penalties, "denscut": penalties.sum() / n} | self._descents(density, level)

    def _descents(self, density: np.ndarray, level: np.ndarray) -> dict[str, Any]:
        """How the level of density changes along the shortest tree that grows from each cluster's mode."""
        found: dict[str, Any] = {"pclosetomode": [], "pdistto": [], "distto": []}
        weighted_gaps = [np.zeros(1)]
        for rows in self.members[: self.real]:
            order, parents = self._grown(rows, int(density[rows].argmax()))
            joined = order[1:]
            highest_left = np.maximum.accumulate(level[joined][::-1])[::-1]
            weighted_gaps.append(self.gaps[joined, parents] * highest_left)
            found["pclosetomode"].append(order + 1)
            found["pdistto"].append(np.append(np.nan, parents + 1))
            found["distto"].append(np.append(np.nan, level[joined] - level[parents]))
        penalties = np.array([np.square(rises[1:].clip(0)).sum() for rises in found["distto"]])
        return found | {
            "dpenalty": penalties,
            "dindex": np.sqrt(penalties.sum() / len(level)),
            "highdgap": np.concatenate(weighted_gaps).max(),
        }

    def _grown(self, rows: np.ndarray, start: int) -> tuple[np.ndarray, np.ndarray]:
        """Prim's order of the rows, and the parent of each but the first. Ties go to the first row, oldest parent."""
        order = [start]
        is_out = np.ones(len(rows), bool)
        reach = np.full(len(rows), np.inf)
        parents = np.zeros(len(rows), np.intp)
        while len(order) < len(rows):
            last = order[-1]
            is_out[last] = False
            reach[last] = np.inf
            gaps = self.gaps[rows[last], rows]
            is_nearer = is_out & (gaps < reach)
            reach[is_nearer] = gaps[is_nearer]
            parents[is_nearer] = last
            order.append(int(reach.argmin()))
        return rows[order], rows[parents[order[1:]]]
