"""From R's values to pandas, NumPy and rstyle's own results."""

import dataclasses
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from .._core.labels import label_text, matrix, row_names, vector
from .._core.result import NamedList, Result, extended, r_name_of
from ..base.scale import with_scaling
from ..cluster.dissimilarity import Dissimilarity
from ..cluster.silhouette import Silhouette
from ..cluster.twins import Twins
from ..dendextend.dendlist import DendList
from ..factominer.hcpc import HCPCResult
from ..mclust.search import MclustBIC, settings
from ..nbclust.vote import NbClustResult
from ..stats.dendrogram import Dendrogram, node_table
from ..stats.dist_object import Dist
from ..stats.loadings import Loadings
from .classes import CLASSES, LISTS_OF_ROWS, POSITIONS, WHOLE, WRAPPERS, is_by_row
from .rvalue import Call, RValue

Path = tuple[str, ...]


def _type_of(value: RValue) -> Any:
    if not isinstance(value.data, list):
        return None
    if value.texts("names")[:1] == ["All.index"]:
        return NbClustResult
    return next((kind for kind, names in CLASSES.items() if names and names[0] in value.classes), None)


def _row_labels(value: RValue) -> Any:
    """None where R has none, or numbers the rows by itself."""
    if "data.frame" in value.classes:
        names = value.attr("row.names")
        return None if np.ma.is_masked(names) else names
    return value.attr("Labels") if "dist" in value.classes else value.labels[0]


def _all_row_labels(value: RValue, path: Path) -> Iterator[Any]:
    if isinstance(value.data, list) and "data.frame" not in value.classes:
        for name, item in value.items():
            yield from _all_row_labels(item, (*path, name))
    elif (
        isinstance(value.data, list | np.ndarray)
        and is_by_row(path)
        and "partiel" not in path[-1]
        and "partial" not in path[-1]
    ):
        names = value.data if path[-1] in LISTS_OF_ROWS else _row_labels(value)
        yield from () if names is None else map(label_text, names)


def _counts_rows(labels: Any) -> bool:
    distinct = set(labels)
    return distinct == set(row_names(None, len(distinct)))


@dataclasses.dataclass(frozen=True)
class _Reader:
    """`numbered` says that the rows of the result being read are 1 to n, which become pandas' 0 to n - 1."""

    in_result: bool = False
    numbered: bool = False

    def read(self, value: RValue, path: Path = ()) -> Any:
        if value.data is None or isinstance(value.data, Call):
            return value.data and value.data.text
        if "dendrogram" in value.classes:
            return _dendrogram(value)
        if "dendlist" in value.classes:
            return DendList(map(_dendrogram, value.data), value.texts("names"))
        if "data.frame" in value.classes:
            return self._frame(value, path)
        if isinstance(value.data, list):
            return self._list(value, path)
        if "dist" in value.classes:
            return self._dist(value, path)
        return self._array(value, path)

    def _index(self, labels: Any, path: Path, axis: int = 0) -> pd.Index | None:
        if labels is None:
            return None
        texts = [label_text(label) for label in labels]
        by_row = axis == 0 and (is_by_row(path) if self.in_result else True)
        in_order = texts == row_names(None, len(texts))
        if by_row and (self.numbered or (in_order and not self.in_result)) and all(map(str.isdecimal, texts)):
            return pd.RangeIndex(len(texts)) if in_order else pd.Index([int(text) - 1 for text in texts])
        return pd.Index(list(labels))

    def _list(self, value: RValue, path: Path) -> Any:
        kind = _type_of(value)
        reader = _Reader(True, _counts_rows(_all_row_labels(value, ()))) if kind and not self.in_result else self
        if not any(value.texts("names")):
            return [reader.read(item, (*path, "")) for item in value.data]
        fields: dict[str, Any] = {}
        for place, (name, item) in enumerate(value.items(), 1):
            if "gg" not in item.classes:  # a figure of R's
                fields[f"[[{place}]]" if not name or name in fields else name] = reader.read(item, (*path, name))
        if kind is None or issubclass(kind, NamedList):
            return (kind or NamedList)(fields)
        return _result(kind, fields, value.classes)

    def _frame(self, value: RValue, path: Path) -> pd.DataFrame:
        columns: list[tuple[str, Any]] = []
        for name, item in value.items():
            if "dim" in item.attrs or "data.frame" in item.classes:
                parts = pd.DataFrame(from_r(item)).reset_index(drop=True)
                columns += [
                    (name if parts.shape[1] == 1 else f"{name}.{own}", part.array) for own, part in parts.items()
                ]
            else:
                columns.append(
                    (
                        name,
                        pd.Series([from_r(cell) for cell in item.data], dtype=object)
                        if isinstance(item.data, list)
                        else _column(item),
                    )
                )
        frame = pd.DataFrame(dict(enumerate(column for _, column in columns))).set_axis(
            [name for name, _ in columns], axis=1
        )
        index = self._index(_row_labels(value), path)
        return frame if index is None else frame.set_axis(index) if columns else pd.DataFrame(index=index)

    def _dist(self, value: RValue, path: Path) -> Dist:
        own = {name: from_r(item) for name, item in value.attrs.items() if name not in ("Labels", "class", "call")}
        if len(value.data) != (n := int(own.pop("Size"))) * (n - 1) // 2:
            raise ValueError("a dist has the wrong number of values")
        kind, index = (
            Dissimilarity if "dissimilarity" in value.classes else Dist,
            self._index(value.attr("Labels"), path),
        )
        shown = bool(own.pop("Diag", False)), bool(own.pop("Upper", False))
        return kind(np.ma.filled(value.data.astype(float), np.nan), n, index, *shown, own.pop("method", None), own)

    def _array(self, value: RValue, path: Path) -> Any:
        name, values = path[-1] if self.in_result else "", _column(value)
        if name in LISTS_OF_ROWS:
            return self._index(value.data, path)
        if isinstance(values, pd.arrays.IntegerArray):
            values = values.to_numpy(float, na_value=np.nan)
        is_position = name in POSITIONS and "call" in path
        if (name in WHOLE or is_position) and values.dtype.kind == "f" and not (values % 1).any():
            values = values.astype(np.int64)
        axes = [
            self._index(labels, path, axis + ("table" in value.classes)) for axis, labels in enumerate(value.labels)
        ]
        if len(axes) == 1:
            if len(values) == 1 and axes[0] is None and isinstance(values, np.ndarray) and not is_position:
                return values.item()
            return vector(values, axes[0])
        values = np.asarray(values).reshape(value.shape, order="F")
        return values if len(axes) > 2 else _special_matrix(value, matrix(values, *axes))


def _column(value: RValue) -> Any:
    data, classes = value.data, value.classes
    if "factor" in classes:
        codes, levels = pd.factorize(value.attr("levels"))  # a level that is itself NA becomes missing
        return pd.Categorical.from_codes(np.append(-1, codes)[np.ma.filled(data, 0)], levels, "ordered" in classes)
    if "integer64" in classes:
        return pd.arrays.IntegerArray(data.view(np.int64), data.view(np.int64) == -(2**63))
    if data.dtype.kind == "f":
        data = np.where(np.isnan(data), np.nan, data)  # R's NA is a signalling NaN, which makes NumPy warn
    if "Date" in classes or "POSIXct" in classes:
        seconds = np.ma.filled(data.astype(float), np.nan) * (86400 if "Date" in classes else 1)
        times = pd.DatetimeIndex((seconds * 1e6).round().astype("datetime64[us]"))
        return (
            times.array
            if "Date" in classes
            else times.tz_localize("UTC").tz_convert([*value.texts("tzone"), ""][0] or "UTC").array
        )
    if np.ma.is_masked(data):
        kind = pd.arrays.BooleanArray if data.dtype.kind == "b" else pd.arrays.IntegerArray
        return kind(data.data.astype(bool if data.dtype.kind == "b" else np.int64), data.mask)
    return np.asarray(data, np.int64 if data.dtype.kind == "i" else None)


def _special_matrix(value: RValue, table: Any) -> Any:
    if "silhouette" in value.classes:
        widths = Silhouette(table.astype({"cluster": int, "neighbor": int}))
        widths.attrs["Ordered"] = bool(value.attr("Ordered"))
        return widths
    if "loadings" in value.classes:
        return Loadings(table)
    if "mclustBIC" in value.classes:
        own, bic = {name: from_r(item) for name, item in value.attrs.items()}, MclustBIC(table)
        bic.index = pd.Index(value.labels[0]).astype(int)
        bic.attrs = settings(own["n"], own["d"], own["control"], (own.get("initialization") or {}).get("subset"))
        return bic
    if "scaled:center" in value.attrs or "scaled:scale" in value.attrs:
        return with_scaling(table, value.attr("scaled:center"), value.attr("scaled:scale"))
    return table


def _result(kind: type[Result], fields: dict[str, Any], classes: list[str]) -> Result:
    given: dict[str, Any] = {}
    for field in dataclasses.fields(kind):  # type: ignore[arg-type]
        if not field.name.startswith("_") and (r_name_of(field) in fields or field.default is dataclasses.MISSING):
            value = fields.pop(r_name_of(field), None)
            given[field.name] = np.array([value]) if field.type is np.ndarray and np.isscalar(value) else value
    if issubclass(kind, Twins) and given.get("order_lab") is not None:
        given["_labels"] = _as_range(given["order_lab"][np.argsort(given["order"])])
    if kind is HCPCResult:
        for table in given["data_clust"], given["call"].X:
            table["clust"] = table["clust"].cat.rename_categories(int)
        given["_whole_index"] = _as_range(given["data_clust"].index.sort_values())
    found = kind(**given)
    for r_class in classes:
        found = extended(found, r_class) if r_class in WRAPPERS else found
    return extended(found, None, **fields)


def _as_range(index: pd.Index) -> pd.Index:
    return pd.RangeIndex(len(index)) if index.equals(pd.RangeIndex(len(index))) else index


def _dendrogram(root: RValue) -> Dendrogram:
    nodes, waiting = [], [root]
    while waiting:
        nodes.append(node := waiting.pop())
        if isinstance(node.data, list):
            if len(node.data) != 2:
                raise NotImplementedError(
                    f"a dendrogram has a fork of {len(node.data)} branches, and only 2 are supported"
                )
            waiting += node.data[::-1]
    members: list[int] = []
    pending: list[int] = []
    for node in reversed(nodes):
        pending.append(pending.pop() + pending.pop() if isinstance(node.data, list) else 1)
        members.append(pending[-1])
    looks: dict[str, list[Any]] = {}
    for place, node in enumerate(nodes):
        parts = [
            (f"{group}.{name}", part)
            for group in ("edgePar", "nodePar")
            if isinstance(node.attr(group), list)
            for name, part in node.attrs[group].items()
        ]
        for name, part in [*parts, ("edgetext", node.attrs.get("edgetext", RValue()))]:
            if isinstance(part.data, np.ndarray) and len(part.data):
                looks.setdefault(name, [None] * len(nodes))[place] = part.data.tolist()[0]
    leaves = [node for node in nodes if not isinstance(node.data, list)]
    rows = [int(leaf.data[0]) for leaf in leaves]
    labels = [row if leaf.attr("label") is None else leaf.attr("label").tolist()[0] for row, leaf in zip(rows, leaves)]
    names, heights = list(map(label_text, labels)), [node.attr("height")[0] for node in nodes]
    labelled = names != list(map(str, rows))
    return Dendrogram(node_table(members[::-1], heights, rows, labels if labelled else rows, names, **looks), labelled)


def from_r(value: RValue) -> Any:
    return _Reader().read(value)
