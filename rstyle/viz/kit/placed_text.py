"""Labels that are placed when the figure is rendered, since only then is their size known."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import plotnine as p9
from matplotlib.artist import Artist
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.colors import to_rgba
from matplotlib.transforms import Affine2D

from ..._core.arguments import warn
from ..._core.labels import some
from .repel import Request, needs_leader, overlaps, repel

_ROOM_PASSES = 8
_PADDING = np.array([-6, -6, 6, 6])  # pixels between a label and the panel's edge
_MOST_ROOM = 0.6  # of the panel; longer labels are made smaller instead
_MOST_ROOM_AT_FULL_SIZE = 0.8
_MOST_NAMED = 30  # hidden labels, in a warning
_MOST_AVOIDED = 20_000  # points that labels keep clear of one by one
_CELLS = 150  # along a side of the panel
_BOX_PADDING = 0.25  # of the text's size, inside a label's box


@dataclass(frozen=True)
class Repelling:
    """How a layer's labels are repelled. Lengths are in points, but the nudge is in the axes' units."""

    padding: float = 0
    clearance: float = 0
    nudge: tuple[float, float] = (0, 0)
    freedom: tuple[bool, bool] = (True, True)
    most_overlaps: float = math.inf
    shortest_leader: float | None = None
    leader_colour: str | None = None
    leader_alpha: float | None = None
    leader_width: float = 0.5
    leader_type: Any = "solid"


class geom_name(p9.geom_text):
    """geom_text with R's `hjust` and `vjust` (here `along` and `across`), and never cut by the panel's edge.

    `place` is "inside" (shift a label that crosses the edge), "room" (widen the panel's limits for it), "row"
    (the same for labels side by side, which also shrink until they no longer touch) or "repel" (move labels
    apart, and hide those that fit nowhere). `gap` is in multiples of the text size. With `shrink=False`,
    labels keep their size whatever the room.
    """

    DEFAULT_AES = {**p9.geom_text.DEFAULT_AES, "along": 0.5, "across": 0.5, "gap": 0.0}  # noqa: RUF012
    DEFAULT_PARAMS = {**p9.geom_text.DEFAULT_PARAMS, "place": "inside", "shrink": True, "repelling": Repelling()}  # noqa: RUF012

    def draw_panel(self, data: pd.DataFrame, panel_params: Any, coord: Any, ax: Any) -> None:
        placer = next((artist for artist in ax.artists if isinstance(artist, _Placer)), None) or _Placer(ax)
        placer.keeps_proportions = isinstance(coord, p9.coord_fixed)
        if self.params["place"] == "repel":  # above the layers beneath, which would hide them
            placer.leaders.set_zorder(self.params["zorder"] - 0.5)
        placer.may_shrink &= self.params["shrink"]
        for row in coord.transform(data, panel_params).itertuples():
            text = ax.text(
                row.x,
                row.y,
                str(row.label),
                color=to_rgba(row.color, to_rgba(row.color)[3] * row.alpha),
                size=row.size,
                rotation=row.angle,
                rotation_mode="anchor",
                ha="center",
                va="center_baseline",
                family=row.family,
                fontweight=row.fontweight,
                fontstyle=row.fontstyle,
                zorder=self.params["zorder"],
                in_layout=False,
                parse_math=False,
            )
            if "fill" in self.DEFAULT_AES:
                fill = to_rgba(row.fill, to_rgba(row.fill)[3] * row.alpha)
                text.set_bbox({"boxstyle": f"round,pad={_BOX_PADDING}", "fc": fill, "ec": text.get_color(), "lw": 0.5})
            label = _Label(text, row.along, row.across, row.gap, self.params["repelling"])
            if not self.params["shrink"]:
                label.size = row.size
            placer.labels[self.params["place"]].append(label)


class geom_boxed_name(geom_name):
    """The same, with a box around each label."""

    DEFAULT_AES = {**geom_name.DEFAULT_AES, "fill": "white"}  # noqa: RUF012
    draw_legend = staticmethod(p9.geom_label.draw_legend)


class _Label:
    """A text, anchored in data coordinates and shifted from there in pixels."""

    def __init__(self, text: Any, along: float, across: float, gap: float, repelling: Repelling) -> None:
        self.text = text
        self.repelling = repelling
        self.along = along
        self.across = across
        self.gap = gap
        self.anchor = text.get_position()
        self.shift = Affine2D()
        text.set_transform(text.axes.transData + self.shift)

    @cached_property
    def size(self) -> float:
        """Read late, since a small cell of a page shrinks its figure's text."""
        return float(self.text.get_size())

    def measure(self, renderer: Any, shrink: float = 1) -> np.ndarray:
        """The box, as left, bottom, right and top from the anchor, where R's justification puts it."""
        self.text.set(size=self.size * shrink, visible=True)
        lines = self.text.get_text().split("\n")
        font = self.text.get_fontproperties()
        em = renderer.points_to_pixels(self.size * shrink)
        width = max(renderer.get_text_width_height_descent(line, font, False)[0] for line in lines)
        angle = np.radians(self.text.get_rotation())
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        forward = (0.5 - self.along) * (width + 2 * self.gap * em)
        centre = turn @ [forward, (0.5 - self.across) * 0.73 * em * len(lines)]  # R justifies by a capital's height
        half = np.abs(turn) @ [width / 2, 0.62 * em * len(lines)]
        if self.text.get_bbox_patch():
            half += _BOX_PADDING * em
        return np.concatenate([centre - half, centre + half])

    def leader_colour(self) -> Any:
        return to_rgba(self.repelling.leader_colour or self.text.get_color(), self.repelling.leader_alpha)

    def centre_on(self, offset: np.ndarray) -> None:
        self.shift.clear().translate(*offset)


def _boxes(labels: list[_Label], renderer: Any, shrink: float = 1) -> np.ndarray:
    return np.array([label.measure(renderer, shrink) for label in labels])


class _Placer(Artist):
    """Draws nothing, before all else in a panel, and moves the panel's labels."""

    def __init__(self, ax: Any) -> None:
        super().__init__()
        self.ax = ax
        self.limits: dict[str, Any] = {}  # the panel's own, before any room is made
        self.keeps_proportions = False
        self.may_shrink = True
        self.labels: dict[str, list[_Label]] = {"inside": [], "room": [], "row": [], "repel": []}
        self.leaders = LineCollection([], linewidths=0.5, zorder=1.5)
        self.set(zorder=-np.inf, in_layout=False)
        ax.add_artist(self)
        ax.add_collection(self.leaders, autolim=False)

    def draw(self, renderer: Any) -> None:
        methods = {"room": self._make_room, "row": self._make_row, "inside": self._keep_inside, "repel": self._repel}
        for place, method in methods.items():
            labels = self.labels[place]
            if labels:
                method(labels, _boxes(labels, renderer), renderer)

    def _anchors(self, labels: list[_Label]) -> np.ndarray:
        return self.ax.transData.transform([label.anchor for label in labels])

    def _in_view(self, labels: list[_Label]) -> np.ndarray:
        """A label whose point is outside the limits is not drawn."""
        anchors = self._anchors(labels)
        panel = self.ax.bbox.padded(1).extents
        seen = ((anchors >= panel[:2]) & (anchors <= panel[2:])).all(axis=1)
        for label, is_seen in zip(labels, seen):
            label.text.set_visible(is_seen)
        return seen

    def _keep_inside(self, labels: list[_Label], boxes: np.ndarray, renderer: Any) -> None:
        placed = boxes + np.tile(self._anchors(labels), 2)
        panel = self.ax.bbox.extents
        nudges = (panel[:2] - placed[:, :2]).clip(0) - (placed[:, 2:] - panel[2:]).clip(0)
        self._in_view(labels)
        for label, offset in zip(labels, (boxes[:, :2] + boxes[:, 2:]) / 2 + nudges):
            label.centre_on(offset)

    def _make_row(self, labels: list[_Label], boxes: np.ndarray, renderer: Any) -> None:
        self._make_room(labels, boxes, renderer)
        angles = np.radians([label.text.get_rotation() for label in labels[1:]])
        steps = np.diff(self._anchors(labels), axis=0)
        pitch = np.abs(steps[:, 0] * np.sin(angles) - steps[:, 1] * np.cos(angles))
        height = renderer.points_to_pixels(max(label.size for label in labels))
        shrink = np.median(pitch) / height if len(pitch) else 1
        if shrink < 1 and self.may_shrink:
            self._make_room(labels, _boxes(labels, renderer, shrink), renderer, shrink)

    def _make_room(self, labels: list[_Label], boxes: np.ndarray, renderer: Any, shrunk: float = 1) -> None:
        if not self.limits:
            self.limits = {"xlim": self.ax.get_xlim(), "ylim": self.ax.get_ylim()}
        self.ax.set(**self.limits)
        panel = self.ax.bbox.extents
        sides = panel[2:] - panel[:2]
        reach = boxes[:, 2:].max(axis=0) - boxes[:, :2].min(axis=0)
        shrink = (_MOST_ROOM * sides / reach).min()
        if shrink < 1 and self.may_shrink:
            boxes = _boxes(labels, renderer, shrunk * shrink)
        seen = self._in_view(labels)
        fitted = boxes  # labels too long for the panel run over its edge, and leave the plot some room
        if not self.may_shrink:
            fitted = boxes * np.tile((_MOST_ROOM_AT_FULL_SIZE * sides / reach).clip(max=1), 2)
        for _ in range(_ROOM_PASSES):  # widening the limits moves the anchors, so it takes a few passes
            padded = fitted + np.tile(self._anchors(labels), 2) + _PADDING
            placed = np.vstack([padded[seen], panel])
            low = placed[:, :2].min(axis=0)
            high = placed[:, 2:].max(axis=0)
            if self.keeps_proportions:
                extra = ((high - low) / sides).max() * sides - (high - low)
                low -= extra / 2
                high += extra / 2
            xlim, ylim = self.ax.transData.inverted().transform([low, high]).T
            self.ax.set(xlim=xlim, ylim=ylim)
        for label, box in zip(labels, boxes):
            label.centre_on((box[:2] + box[2:]) / 2)

    def _repel(self, labels: list[_Label], boxes: np.ndarray, renderer: Any) -> None:
        self.leaders.set_segments([])
        seen = self._in_view(labels) & [bool(label.text.get_text()) for label in labels]
        points = self._points(labels)
        labels = [label for label, is_seen in zip(labels, seen) if is_seen]
        pixels = renderer.points_to_pixels(1)
        requests = [self._request(label, box, pixels) for label, box in zip(labels, boxes[seen])]
        limits = [label.repelling.most_overlaps for label in labels]
        kept = [i for i, most in enumerate(limits) if most == math.inf or overlaps(requests[i], requests) <= most]
        centres = np.full((len(labels), 2), np.nan)
        if kept:
            ranks = np.array([-labels[i].text.get_zorder() for i in kept])  # upper layers choose first
            centres[kept] = repel([requests[i] for i in kept], ranks, points, self.ax.bbox.extents)
        hidden = []
        leaders = []
        for label, request, centre in zip(labels, requests, centres):
            if np.isnan(centre[0]):
                label.text.set_visible(False)
                hidden.append(label.text.get_text())
                continue
            label.centre_on(centre - request.anchor)
            half = request.half - label.repelling.padding * pixels
            edge = np.clip(request.anchor, centre - half, centre + half)
            if label.repelling.shortest_leader is None:
                is_led = needs_leader(request, centre, points)
            else:
                is_led = math.dist(edge, request.anchor) >= label.repelling.shortest_leader * pixels
            if is_led:
                leaders.append((label, [request.anchor, edge]))
        self._lead(leaders)
        if hidden:
            problem = f"{len(hidden)} of {len(labels)} labels are hidden for lack of room"
            warn(f"{problem} ({some(hidden, _MOST_NAMED)}); enlarge the figure or select fewer")

    def _points(self, labels: list[_Label]) -> np.ndarray:
        """Whatever a label could be taken to name, labelled or not."""
        dots = [each for each in self.ax.collections if isinstance(each, PathCollection)]
        places = [each.get_offset_transform().transform(np.asarray(each.get_offsets())) for each in dots]
        points = np.vstack([self._anchors(labels), *places])
        if len(points) > _MOST_AVOIDED:  # one for each cell of a grid; the anchors come first, and so are kept
            cells = pd.DataFrame(points // (self.ax.bbox.size / _CELLS))
            points = points[~cells.duplicated()]
        return np.unique(points.round(4), axis=0)

    def _request(self, label: _Label, box: np.ndarray, pixels: float) -> Request:
        wishes = label.repelling
        anchor, nudged = self.ax.transData.transform([label.anchor, np.add(label.anchor, wishes.nudge)])
        half = (box[2:] - box[:2]) / 2 + wishes.padding * pixels
        way = -1 if label.across > 1 else 1
        return Request(anchor, half, way, nudged - anchor, np.array(wishes.freedom), wishes.clearance * pixels)

    def _lead(self, leaders: list[tuple[_Label, list[np.ndarray]]]) -> None:
        if not leaders:
            return
        to_data = self.ax.transData.inverted()
        labels = [label for label, _ in leaders]
        self.leaders.set(
            segments=[to_data.transform(ends) for _, ends in leaders],
            color=[label.leader_colour() for label in labels],
            linewidth=[label.repelling.leader_width for label in labels],
            linestyle=[label.repelling.leader_type for label in labels],
        )
