"""The one way up to the figures, which are loaded only when one is drawn."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from .._core.printing import Printable
from .._core.progress import is_interactive
from .._core.public import public
from .generics import no_method

if TYPE_CHECKING:
    from ..viz.kit.figure import Figure


@public
def plot(x: Any, *args: Any, **options: Any) -> "Figure":
    """Draw a result, a table or a vector, as R's plot() would.

    Parameters
    ----------
    x : result, table or vector
        What to draw. A result's page names the function that draws it, such as `plot_hclust`. Numbers go to
        `plot_default`.
    *args, **options
        The arguments of that function.

    Returns
    -------
    Figure
        A plotnine figure. Show it with `.show()`, save it with `.save(file)`, or add layers to it with `+`.

    Examples
    --------
    >>> figure = plot(prcomp(data("USArrests"), scale_=True))
    """
    if name := getattr(type(x), "r_plot", None):
        return draw(name, x, *args, **options)
    if hasattr(type(x), "save_helper") and not args and not options:  # a ggplot, known without loading plotnine
        return x
    has_y = bool(args) or "y" in options  # two dists are plotted against each other
    if isinstance(x, Printable) and not has_y:
        no_method("plot", x, "for clusters use fviz_cluster, and for distances fviz_dist")
    return draw("plot_default", x, *args, **options)


def draw(name: str, *args: Any, **options: Any) -> "Figure":
    """Call the figure function of this name."""
    return getattr(import_module("rstyle"), name)(*args, **options)


def show_figures(*makers: Callable[[], "Figure"]) -> None:
    """What `graph=True` does: show figures to a person, and cost a script nothing."""
    if is_interactive():
        for make in makers:
            make().show()
