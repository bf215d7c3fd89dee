"""The ways in which clusterboot disturbs the rows."""

from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd

from .._core.arguments import number, whole_number
from .._core.labels import VectorLike
from .._core.table import Table, numeric_table
from ..base.random import rnorm, runif
from ..base.stream import stream
from ..stats.cor import associations
from ..stats.eigen import symmetric_eigen
from .resampled import Resampled

Scheme = Literal["boot", "jitter", "subset", "bojit", "noise"]


class Sample(NamedTuple):
    rows: np.ndarray
    values: np.ndarray | None  # None if they are the rows' own
    compared: np.ndarray  # the places among `rows` on which clusters are compared


class Sampler:
    """Each scheme is the method of that name."""

    def __init__(
        self, rows: Resampled, repeats: bool, compare_repeats: bool, jitter: float, noise: VectorLike, size: int | None
    ) -> None:
        self.source = rows.source
        self.n = len(rows)
        self.repeats = repeats
        self.compare_repeats = compare_repeats
        self.jitter_quantile = number(jitter, "jittertuning", 0, 1)
        self.noise_share = number(noise[0], "noisetuning[0]", 0, 1)
        self.noise_reach = number(noise[1], "noisetuning[1]", 0)
        self.size = self.n // 2 if size is None else whole_number(size, "subtuning", 2, self.n)

    def boot(self) -> Sample:
        rows = stream().indices(self.n, self.n)
        if not self.repeats:
            rows = pd.unique(rows)  # in the order of their first draws
        return Sample(rows, None, self._compared(rows))

    def subset(self) -> Sample:
        return Sample(stream().distinct(self.n, self.size), None, np.arange(self.size))

    def jitter(self) -> Sample:
        rows = np.arange(self.n)
        return Sample(rows, self._jittered(rows), rows)

    def bojit(self) -> Sample:
        rows = stream().indices(self.n, self.n)
        return Sample(rows, self._jittered(rows), self._compared(rows))

    def noise(self) -> Sample:
        is_noise = _coin_tosses(self.n, self.noise_share)
        count = int(is_noise.sum())
        variances, axes = self._principal
        reaches = self.noise_reach * np.sqrt(variances.clip(0))
        along_axes = np.column_stack([runif(count, -reach, reach) for reach in reaches])
        values = self._values.copy()
        values[is_noise] = along_axes @ axes.T + self._values.mean(axis=0)
        return Sample(np.arange(self.n), values, np.flatnonzero(~is_noise))

    @cached_property
    def _values(self) -> np.ndarray:
        """Read once more, since these schemes allow no missing value."""
        assert isinstance(self.source, Table)
        return numeric_table(self.source.like(self.source.values), "data").values

    @cached_property
    def _principal(self) -> tuple[np.ndarray, np.ndarray]:
        """The variances along the principal axes, and the axes."""
        return symmetric_eigen(associations(self._values, None, standardized=False))

    @cached_property
    def _jitter_spreads(self) -> np.ndarray:
        """Along each principal axis, a low quantile of the gaps between neighbouring rows."""
        _, axes = self._principal
        ordered = np.sort(self._values @ axes, axis=0)
        spreads = np.zeros(len(axes))
        for axis, gaps in enumerate(np.diff(ordered, axis=0).T):
            if gaps.any():
                spreads[axis] = np.quantile(gaps[gaps > 0], self.jitter_quantile)
        return spreads

    def _jittered(self, rows: np.ndarray) -> np.ndarray:
        _, axes = self._principal
        along_axes = np.column_stack([rnorm(self.n, sd=sd) for sd in self._jitter_spreads])
        return self._values[rows] + along_axes @ axes.T

    def _compared(self, rows: np.ndarray) -> np.ndarray:
        if self.repeats and not self.compare_repeats:
            return _first_places(rows)
        return np.arange(len(rows))


def _coin_tosses(n: int, chance: float) -> np.ndarray:
    """As R's rbinom(n, 1, chance): a certain outcome draws nothing, and the likelier one takes the low numbers."""
    if chance in (0, 1):
        return np.full(n, chance == 1)
    uniform = stream().uniform(n)
    if chance <= 0.5:
        return uniform >= 1 - chance
    return uniform < chance


def _first_places(rows: np.ndarray) -> np.ndarray:
    _, places = np.unique(rows, return_index=True)
    return np.sort(places)
