"""A checked search: the fit and the BIC of each model with each number of components."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .._core.table import Table
from .control import EmControl, emControl
from .em import Fit, Rules, Unfit, e_step, em, unit_of
from .models import free_parameters, letters, single
from .prior import prior_for
from .start import Start


@dataclass
class Search:
    table: Table
    counts: list[int]
    models: list[str]
    control: EmControl
    start: Start
    prior: dict[str, Any] | None
    Vinv: float | None  # the density of noise

    @cached_property
    def x(self) -> np.ndarray:
        return self.table.values.T.copy()

    @cached_property
    def unit(self) -> float:
        return unit_of(self.x)

    @cached_property
    def partitions(self) -> dict[int, np.ndarray]:
        return self.start.partitions(self.table.values, self.counts)

    def prepare(self) -> None:
        """Make what all fits share, before threads need it."""
        _ = self.unit, self.partitions

    def rules(self, model: str, G: int, x: np.ndarray, control: EmControl) -> Rules:
        prior = None if self.prior is None else prior_for(x, G, model, self.prior)
        return Rules(letters(model), control, self.unit, prior, self.Vinv)

    def fit(self, model: str, G: int, stop: np.ndarray | None = None) -> Fit:
        """A caller that runs fits on threads gives `stop`, and sets it to abandon them."""
        if G == 1 and self.Vinv is None:
            return self._one_component(model, stop)
        return em(self.x, self._first_memberships(model, G, stop), self.rules(model, G, self.x, self.control), stop)

    def _one_component(self, model: str, stop: np.ndarray | None) -> Fit:
        # R gives a lone component the prior of the model in which components share nothing.
        model = single(model) if self.prior is None else model.replace("E", "V")
        model = "VVV" if model.endswith("V") and len(model) == 3 else model
        rules = self.rules(model, 1, self.x, emControl(0))
        return em(self.x, np.ones((1, self.start.n)), rules, stop, lone=True)

    def _first_memberships(self, model: str, G: int, stop: np.ndarray | None) -> np.ndarray:
        rows = self.start.rows
        classes = (self.partitions[G] == np.arange(G)[:, None]).astype(np.float64)
        z = np.zeros((G if self.Vinv is None else G + 1, self.start.n))
        if self.start.subset is None:
            z[:G, rows] = classes
        else:
            part = self.x[:, rows].copy()
            rules = self.rules(model, G, part, self.control)._replace(Vinv=None)
            z[:G] = e_step(self.x, em(part, classes, rules, stop, lone=True).mixture).z
        if self.start.noise is not None:
            z[:, self.start.noise] = 0
            z[G, self.start.noise] = 1
        return z

    def df(self, model: str, G: int) -> int:
        """Noise adds its share and its volume."""
        if G == 0:
            return 1
        of_noise = 0 if self.Vinv is None else 2
        return free_parameters(model, len(self.x), G, self.control.equalPro) + of_noise

    def bic_of(self, loglik: float, model: str, G: int) -> float:
        return 2 * loglik - self.df(model, G) * np.log(self.start.n)

    def noise_loglik(self) -> float:
        """If every row is noise."""
        assert self.Vinv is not None
        return self.start.n * np.log(self.Vinv)

    def bic(self, model: str, G: int, stop: np.ndarray) -> float:
        try:
            loglik = self.fit(model, G, stop).loglik if G else self.noise_loglik()
        except Unfit:
            return np.nan
        return self.bic_of(loglik, model, G)
