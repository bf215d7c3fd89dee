"""Between R's nested dendrograms and rstyle's table of nodes."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from .._core.labels import label_text
from ..stats.dendrogram import Dendrogram, node_table, positions_of
from .rds import limits
from .rds.value import RValue, text, whole

_GROUPS_OF_LOOKS = ("edgePar", "nodePar")
_OBJECTS_IN_A_NODE = 5  # with its attributes, and no looks
_ROOM = 20  # for the lists around a dendrogram, and the attributes of its leaves


def read_dendrogram(root: RValue) -> Dendrogram:
    nodes = _in_preorder(root)
    looks: dict[str, list[Any]] = {}
    for place, node in enumerate(nodes):
        for name, look in _looks(node):
            if name not in looks:
                looks[name] = [None] * len(nodes)
            looks[name][place] = look
    leaves = [node for node in nodes if not _is_fork(node)]
    rows = [int(leaf.data[0]) for leaf in leaves]
    names = [label_text(next(iter(leaf.texts("label")), row)) for row, leaf in zip(rows, leaves)]
    heights = [node.attr("height")[0] for node in nodes]
    labelled = names != list(map(str, rows))
    table = node_table(_members(nodes), heights, rows, names if labelled else rows, names, **looks)
    return Dendrogram(table, labelled)


def _is_fork(node: RValue) -> bool:
    return isinstance(node.data, list)


def _in_preorder(root: RValue) -> list[RValue]:
    nodes = []
    waiting = [root]
    while waiting:
        node = waiting.pop()
        nodes.append(node)
        if _is_fork(node):
            if len(node.data) != 2:
                raise ValueError(f"a dendrogram has a fork of {len(node.data)} branches, and only 2 are supported")
            waiting += reversed(node.data)
    return nodes


def _members(nodes: list[RValue]) -> list[int]:
    """The leaves under each node. They are counted, since the attribute may be stale."""
    members = []
    branches: list[int] = []
    for node in reversed(nodes):
        branches.append(branches.pop() + branches.pop() if _is_fork(node) else 1)
        members.append(branches[-1])
    return members[::-1]


def _looks(node: RValue) -> Iterator[tuple[str, Any]]:
    parts = {"edgetext": node.attrs.get("edgetext", RValue())}
    for group in _GROUPS_OF_LOOKS:
        if isinstance(node.attr(group), list):
            parts |= {f"{group}.{name}": part for name, part in node.attrs[group].items()}
    for name, part in parts.items():
        if isinstance(part.data, np.ndarray) and len(part.data):
            yield name, part.data.tolist()[0]


def written_dendrogram(dend: Dendrogram, write: Callable[[Any], RValue]) -> RValue:
    """`write` converts the looks of a node."""
    if dend.downward(np.ones(len(dend.nodes)), np.add).max() > limits.MOST_NESTING - _ROOM:
        raise ValueError(
            f"the dendrogram is nested more than {limits.MOST_NESTING:,} deep; save as_hclust(tree) instead"
        )
    if _OBJECTS_IN_A_NODE * len(dend.nodes) > limits.MOST_OBJECTS:
        raise ValueError("the dendrogram has too many leaves to be read back; save as_hclust(tree) instead")
    midpoints = positions_of(dend) - dend.first - 1
    looks = {name: dend.look(name) for name in dend.nodes.columns if name.startswith(("edge", "node"))}
    nodes = list(dend.nodes[["members", "height", "row", "name"]].itertuples())
    branches: list[RValue] = []
    for place, node in reversed(list(enumerate(nodes))):
        attrs = {"members": whole(node.members), "height": RValue(np.array([node.height]))}
        own = {name: values[place] for name, values in looks.items() if values[place] is not None}
        attrs |= {name: write(look) for name, look in _grouped(own).items()}
        if node.members == 1:
            attrs["label"] = text(node.name) if dend.labelled else whole(int(str(node.name)))
            attrs["leaf"] = RValue(np.array([True]))
            branches.append(RValue(whole(node.row).data, attrs))
        else:
            attrs["midpoint"] = RValue(midpoints[place : place + 1])
            branches.append(RValue([branches.pop(), branches.pop()], attrs))
    branches[0].attrs["class"] = text("dendrogram")
    return branches[0]


def _grouped(looks: dict[str, Any]) -> dict[str, Any]:
    """One node's looks as R's attributes."""
    grouped = {}
    for group in _GROUPS_OF_LOOKS:
        parts = {name.removeprefix(f"{group}."): look for name, look in looks.items() if name.startswith(group)}
        if parts:
            grouped[group] = parts
    if "nodePar" in grouped:
        grouped["nodePar"] = {"pch": np.nan} | grouped["nodePar"]  # or R draws a symbol
    if "edgetext" in looks:
        grouped["edgetext"] = looks["edgetext"]
    return grouped
