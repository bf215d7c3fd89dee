"""The ggplot that every function returns, and the way layers are written."""

import inspect
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Self, cast

import matplotlib as mpl
import pandas as pd
import plotnine as p9
from matplotlib.text import Text
from plotnine.geoms.geom import geom as Geom
from plotnine.scales.scale import scale as Scale

from .additions import understand_scale, understood_geom, understood_stat
from .default_scales import LOOKS, DefaultScales, is_numeric
from .looks import as_letter, colour, line_type
from .mapped import supply_columns
from .notes import write_notes
from .palettes import group_colours

Layers = list[Geom]
_TEXT_AS_TEXT: Any = {"pdf.fonttype": 42, "ps.fonttype": 42, "svg.fonttype": "none"}


class Figure(p9.ggplot):
    """A ggplot whose text is drawn as typed, whose default scales are ggplot2's, and whose layers take R's looks."""

    scales: DefaultScales
    notes: tuple[str, ...] = ()

    def __init__(self, data: pd.DataFrame | None = None, mapping: Any = None) -> None:
        super().__init__(data, mapping)
        self.scales = DefaultScales()
        self.environment = self.environment.capture(_depth_of_caller())  # where aes() looks for names

    @property
    def palette(self) -> Any:
        """The colours of groups, as `ggpar` takes them."""
        return self.scales.palette

    @palette.setter
    def palette(self, palette: Any) -> None:
        self.scales.palette = palette

    @property
    def gradients(self) -> dict[str, Any]:
        """For each aesthetic, colours or a function that makes its scale."""
        return self.scales.gradients

    @gradients.setter
    def gradients(self, gradients: dict[str, Any]) -> None:
        self.scales.gradients = gradients

    def __add__(self, other: Any) -> Self:
        return cast(Self, super().__add__(other))

    def __or__(self, other: Any) -> Any:
        return _joined("|", self, other)

    def __ror__(self, other: Any) -> Any:
        return _joined("|", other, self)

    def __truediv__(self, other: Any) -> Any:
        return _joined("/", self, other)

    def __rtruediv__(self, other: Any) -> Any:
        return _joined("/", other, self)

    def __sub__(self, other: Any) -> Any:
        return _joined("-", self, other)

    def __iadd__(self, other: Any) -> Self:
        """As in ggplot2, a list may hold lists, and None adds nothing."""
        if isinstance(other, list):
            for part in other:
                self += part
        elif other is not None:
            self._add_with_r_looks(other)
        return self

    def _add_with_r_looks(self, other: Any) -> None:
        count = len(self.layers)
        super().__iadd__(other)
        for added in self.layers[count:]:
            added.geom = understood_geom(added.geom)
            added.stat = understood_stat(added.stat)
            supply_columns(added, self.data, self.mapping)
        if isinstance(other, Scale):
            understand_scale(self.scales[-1])

    def mapped_columns(self, aesthetic: str) -> Iterator[pd.Series]:
        for each in self.layers:
            frame = self.data if each.geom.data is None else each.geom.data
            name = each.mapping.get(aesthetic)
            if isinstance(frame, pd.DataFrame) and isinstance(name, str) and name in frame:
                yield frame[name]

    def check_colours(self, aesthetic: str) -> None:
        """Refuse, before the figure is shown, what its default colour or fill scale cannot draw."""
        columns = list(self.mapped_columns(aesthetic))
        if not columns or any(self.scales.find(aesthetic)):
            return
        numeric = {is_numeric(column) for column in columns}
        if len(numeric) > 1:
            raise ValueError(f"one {aesthetic} scale cannot show both groups and numbers; use fill for one of them")
        if not numeric.pop():
            levels = {level for column in columns for level in column.dropna().unique()}
            group_colours(self.palette, list(levels))

    def save_helper(self, *args: Any, **options: Any) -> Any:
        view = super().save_helper(*args, **options)
        keep_text(view.figure)
        return view

    def _keep_untitled_legends(self) -> None:
        """A bare vector has no name, and plotnine drops a legend whose title is None."""
        mappings = [self.mapping, *(each.mapping for each in self.layers)]
        for aesthetic in LOOKS:
            titles = [getattr(mapping.labels, aesthetic) for mapping in mappings if aesthetic in mapping]
            if titles and not any(titles) and getattr(self.labels, aesthetic) is None:
                setattr(self.labels, aesthetic, "")

    def draw(self, *, show: bool = False) -> Any:
        self._keep_untitled_legends()
        if self.notes:
            write_notes(self)
        drawing = super().draw(show=False)
        for text in drawing.findobj(Text):
            text.set_parse_math(False)  # or two dollar signs would start a formula
        if show:
            import matplotlib.pyplot as plt

            plt.figure(drawing)
            plt.show()
        return drawing


def keep_text(drawing: Any) -> None:
    """Make a matplotlib figure write TrueType fonts to PDF, as journals ask, and text as text to SVG."""
    drawing.savefig = partial(_save_with_text, drawing.savefig)


def _save_with_text(save: Callable[..., None], *args: Any, **options: Any) -> None:
    with mpl.rc_context(_TEXT_AS_TEXT):
        save(*args, **options)


def _depth_of_caller() -> int:
    """How many frames above this function's caller the first one outside rstyle is."""
    frame: Any = inspect.currentframe()
    depth = -1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("rstyle."):
        frame = frame.f_back
        depth += 1
    return depth


def _joined(operator: str, *operands: Any) -> Any:
    from ..pages.page import joined  # a page is itself a Figure

    return joined(operator, list(operands))


class Column(str):
    """The name of a column to map an aesthetic to. Any other value sets the aesthetic."""


X = Column("x")
Y = Column("y")
XEND = Column("xend")
YEND = Column("yend")
NAME = Column("name")


class _Each(list[Any]):
    """A look for each mark. plotnine copies the figure at every `+`, and would copy these one by one."""

    def __deepcopy__(self, memo: Any) -> Self:
        return self


def layer(geom: Any, frame: pd.DataFrame, **settings: Any) -> Any:
    """A layer on its own frame. Colours, line types and symbols are given as in R; None leaves the default."""
    mapping = {name: str(value) for name, value in settings.items() if isinstance(value, Column)}
    fixed = {name: value for name, value in settings.items() if name not in mapping and value is not None}
    for name in ("color", "fill"):
        if name in fixed:
            fixed[name] = colour(fixed[name]) if pd.api.types.is_scalar(fixed[name]) else _Each(fixed[name])
    if "linetype" in fixed:
        fixed["linetype"] = line_type(fixed["linetype"])
    if "shape" in fixed:
        shape = fixed["shape"]
        fixed["shape"] = as_letter(shape) if pd.api.types.is_scalar(shape) else _Each(map(as_letter, shape))
    places = {"x", "y", "xend", "yend"} & geom.aesthetics() & set(frame)
    for name in places - set(settings):
        mapping[name] = name
    return geom(p9.aes(**mapping), frame, inherit_aes=False, **fixed)
