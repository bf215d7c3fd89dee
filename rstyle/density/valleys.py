"""The xi method: a cluster is a valley of the reachability plot, between a steep fall and a steep rise.

After Ankerst and others (1999), with the correction by predecessors of Schubert and Gertz (2018).
Places count from 0 along the order.
"""

from dataclasses import dataclass

import numpy as np


@dataclass
class _Fall:
    start: int
    top: float
    highest_since: float = 0.0


def _slope(steep: np.ndarray, gentle: np.ndarray, wall: np.ndarray, start: int, patience: int) -> tuple[int, int]:
    """The last steep place of the slope that begins at `start`, and the place where the search for more stopped."""
    last = place = start
    while place < len(steep) - 1 and not wall[last]:
        place += 1
        if steep[place]:
            last = place
        elif not gentle[place] or place - last - 1 > patience:
            break
    return last, max(place, start + 1)


def valleys(reach: np.ndarray, before: np.ndarray | None, xi: float, least: int) -> list[tuple[int, int]]:
    """The first and last place of each cluster. `before` has the place of each predecessor, to correct by."""
    kept, following = 1 - xi, np.append(reach[1:], np.inf)
    wall, finite = np.isinf(following), np.isfinite(reach)
    down, up = ~wall & (reach * kept >= following), finite & (reach <= following * kept)
    not_up, not_down, no_wall = ~wall & (reach >= following), finite & (reach <= following), np.zeros_like(wall)
    falls: list[_Fall] = []
    found, place, highest = [], 0, 0.0
    while place < len(reach) - 1:
        highest = max(highest, reach[place])
        if not (down[place] or up[place]):
            place += 1
            continue
        falls = [_Fall(f.start, f.top, max(f.highest_since, highest)) for f in falls if f.top * kept > highest]
        if down[place]:
            falls.append(_Fall(place, reach[place]))
            highest, place = 0.0, _slope(down, not_up, no_wall, place, least)[1]
            continue
        last, place = _slope(up, not_down, wall, place, least)
        highest = reach[last]
        for fall in falls:
            if highest * kept >= fall.highest_since:
                start, end = _levelled(reach, before, fall, last + (not wall[last]), following[last], kept)
                end -= int(up[place - 1])
                if end - start + 1 >= least:
                    found.append((start, end))
    return sorted(found)


def _levelled(
    reach: np.ndarray, before: np.ndarray | None, fall: _Fall, end: int, top: float, kept: float
) -> tuple[int, int]:
    """Cut the higher side of a valley down to the lower, then drop last rows that were reached from outside."""
    start = fall.start
    if fall.top * kept >= top:
        while start < end and reach[start + 1] > top:
            start += 1
    elif top * kept >= fall.top:
        while end > start and reach[end - 1] > fall.top:
            end -= 1
    while before is not None and end > start and not start <= before[end] < end:
        end -= 1
    return start, end
