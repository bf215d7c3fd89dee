"""Which function draws each kind of result for the plot generic."""

from collections.abc import Callable
from typing import Any

from ..base.generics import no_method
from ..stats.prcomp import Prcomp
from ..stats.princomp import Princomp
from .figure import Figure
from .scree import fviz_eig

_METHODS: dict[type, Callable[..., Figure]] = {Prcomp: fviz_eig, Princomp: fviz_eig}


def plot(x: Any, *args: Any, **options: Any) -> Figure:
    for kind in type(x).__mro__:
        if kind in _METHODS:
            return _METHODS[kind](x, *args, **options)
    no_method("plot", x, "use plotnine for plain tables and vectors")


def show(figure: Figure) -> None:
    figure.show()
