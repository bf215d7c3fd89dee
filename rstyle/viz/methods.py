"""Which function draws each kind of result for the plot generic."""

from typing import Any

from ..base.generics import draw, no_method
from .figure import Figure

# By name, so that drawing one kind of result loads no other.
_METHODS = {
    "Hclust": "plot_hclust",
    "Dendrogram": "plot_dendrogram",
    "DendList": "tanglegram",
    "Agnes": "plot_agnes",
    "Diana": "plot_diana",
    "Prcomp": "fviz_eig",
}


def plot(x: Any, *args: Any, **options: Any) -> Figure:
    for kind in type(x).__mro__:
        if kind.__name__ in _METHODS:
            return draw(_METHODS[kind.__name__], x, *args, **options)
    no_method("plot", x, "use plotnine for plain tables and vectors")


def show(figure: Figure) -> None:
    figure.show()
