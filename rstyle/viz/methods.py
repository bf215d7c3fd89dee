"""Which function draws each kind of result for the plot generic."""

from typing import Any

from .._core.printing import Printable
from ..base.generics import draw, no_method
from .figure import Figure

# By name, so that drawing one kind of result loads no other.
_METHODS = {
    "Hclust": "plot_hclust",
    "Dendrogram": "plot_dendrogram",
    "DendList": "tanglegram",
    "Agnes": "plot_agnes",
    "Diana": "plot_diana",
    "Prcomp": "screeplot",
    "Princomp": "screeplot",
    **{
        f"{name}Result": f"plot_{name}"
        for name in ("PCA", "CA", "MCA", "FAMD", "MFA", "HMFA", "HCPC", "NbClust", "Mclust")
    },
    "MclustBIC": "plot_mclustBIC",
    "Silhouette": "plot_silhouette",
    "Partition": "plot_partition",
    "ClusGap": "plot_clusGap",
    "Clboot": "plot_clboot",
    "Dbscan": "plot_dbscan",
    "FpcDbscan": "plot_dbscan",
    "Optics": "plot_optics",
}


def plot(x: Any, *args: Any, **options: Any) -> Figure:
    for kind in type(x).__mro__:
        if kind.__name__ in _METHODS:
            return draw(_METHODS[kind.__name__], x, *args, **options)
    if isinstance(x, Printable):
        no_method("plot", x, "for clusters use fviz_cluster, and for distances fviz_dist")
    return draw("plot_default", x, *args, **options)


def show(figure: Figure) -> None:
    figure.show()
