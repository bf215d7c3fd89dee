"""What a figure says about the things that it leaves out."""

import math
import textwrap
from dataclasses import dataclass
from typing import Any

import plotnine as p9

_SMALLEST = 7  # points
_LETTER = 0.55  # the usual width of one, in multiples of the text's size
_USABLE = 0.8  # of the page's width; a caption is aligned with the panel, and not with the page


@dataclass(frozen=True)
class Note:
    """A sentence to add with `+`. It joins the caption only when the figure is drawn, so no caption replaces it."""

    text: str

    def __radd__(self, p: Any) -> Any:
        vars(p)["notes"] = (*getattr(p, "notes", ()), self.text)
        return p


def write_notes(p: Any) -> None:
    """Put each note once under the caption, which shrinks, and then breaks its lines, to fit the page."""
    lines = [*(p.labels.caption or "").splitlines(), *dict.fromkeys(p.notes)]
    room = 72 * _USABLE * p.theme.getp("figure_size")[0] / _LETTER  # letters times their size
    fitting = max(room / max(map(len, lines)), _SMALLEST)
    size = p.theme.getp(("plot_caption", "size"), 0)  # it has none if it is blank
    if size > fitting:
        p.theme += p9.theme(plot_caption=p9.element_text(size=fitting))
    p.labels.caption = "\n".join(textwrap.fill(line, math.ceil(room / fitting)) for line in lines)
    p.notes = ()
