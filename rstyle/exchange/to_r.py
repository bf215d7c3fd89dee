"""From pandas, NumPy and rstyle's own results to R's values."""

import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from .._core.factor import level_names
from .._core.labels import is_automatic, label_text, row_names
from .._core.printing import Printout
from .._core.result import Deferred, Fields, Result
from .._core.table import as_frame, holds_booleans, holds_numbers
from ..base.generics import attr
from ..cluster.dissimilarity import Dissimilarity
from ..cluster.silhouette import Silhouette
from ..dendextend.dendlist import DendList
from ..mclust.control import emControl
from ..mclust.search import MclustBIC
from ..stats.dendrogram import Dendrogram, positions_of
from ..stats.dist_object import Dist
from ..stats.loadings import Loadings
from .classes import CLASSES, DATA_FRAMES, FACTOMINER, LISTS_OF_ROWS, is_by_row
from .rvalue import Call, RValue, text, whole
from .serial import MOST_NESTING, PastLimit

Path = tuple[str, ...]
_MOST_LEVELS = 200  # of lists within lists


def _row_indexes(x: Any, path: Path) -> Iterator[pd.Index]:
    if isinstance(x, Fields):
        for name, item in x.items():
            yield from _row_indexes(item, (*path, name))
    elif is_by_row(path):
        index = x if isinstance(x, pd.Index) else x.Labels if isinstance(x, Dist) else getattr(x, "index", None)
        yield from [index] * isinstance(index, pd.Index)


def _starts_at_zero(result: Fields) -> bool:
    """Whether the rows of the analysed table had pandas' default index. Some fields hold only part of them."""
    indexes = [index for index in _row_indexes(result, ()) if index.dtype.kind == "i"]
    rows = np.unique(np.concatenate([[], *indexes]))
    return bool(len(rows)) and rows[0] == 0 and rows[-1] == len(rows) - 1


@dataclasses.dataclass(frozen=True)
class _Writer:
    in_result: bool = False
    shift: int = 0  # what turns this result's row labels into R's row numbers
    names_all_rows: bool = False  # FactoMineR needs row names where base R has none

    def write(self, x: Any, path: Path = ()) -> RValue:
        if len(path) > _MOST_LEVELS:
            raise PastLimit(f"the object has lists nested more than {_MOST_LEVELS} deep")
        if x is None or isinstance(x, Deferred) or (callable(x) and self.in_result):
            return RValue()
        if isinstance(x, Printout) and x._source is not None:
            return self.write(x._source, path)
        if isinstance(x, Dendrogram):
            return _dendrogram(x)
        if isinstance(x, DendList):
            return RValue(
                list(map(_dendrogram, x)), {"names": text(x.names if any(x.names) else None), "class": text("dendlist")}
            )
        if isinstance(x, Dist):
            return self._dist(x, path)
        if isinstance(x, Fields | Mapping):
            return self._list(x, path)
        if isinstance(x, list | tuple) and not (
            len(x) and all(map(np.isscalar, x)) and len({isinstance(item, str) for item in x}) == 1
        ):
            return RValue([self.write(item, (*path, "")) for item in x])
        if isinstance(x, str) and self.in_result and path[-1] == "call":
            return RValue(Call(x))
        if isinstance(x, pd.Index) and self.in_result and path[-1] in LISTS_OF_ROWS:
            return self._labels(x, path)
        if type(x).__module__.startswith("polars") and hasattr(x, "columns"):
            x = as_frame(x)
        return self._table(x, path) if isinstance(x, pd.DataFrame) else self._array(x, path)

    def _labels(self, index: Any, path: Path, axis: int = 0) -> RValue:
        by_row = axis == 0 and (is_by_row(path) or not self.in_result)
        if index is None or (is_automatic(index) and (by_row or index.start == 0)):
            return text(row_names(None, len(index)) if by_row and self.names_all_rows and index is not None else None)
        return text(map(label_text, index + self.shift if by_row and index.dtype.kind == "i" else index))

    def _list(self, x: Any, path: Path) -> RValue:
        classes = next((names for kind, names in CLASSES.items() if isinstance(x, kind)), None)
        writer = self
        if not self.in_result and isinstance(x, Fields):
            writer = _Writer(True, int(_starts_at_zero(x)), isinstance(x, FACTOMINER))
        fields = dict(x.items())
        values = [writer.write(item, (*path, str(name))) for name, item in fields.items()]
        classes = (*(classes or ()), *(x._classes if isinstance(x, Result) else ()))
        return RValue(values, {"names": text(map(label_text, fields)), "class": text(classes or None)})

    def _dist(self, d: Dist, path: Path) -> RValue:
        own = {"Size": d.Size, "Diag": d.Diag, "Upper": d.Upper, "method": d.method, **d.attrs}
        attrs = {name: to_r(value) for name, value in own.items()} | {"Labels": self._labels(d.Labels, path)}
        return RValue(d.values, attrs | {"class": text(["dissimilarity"] * isinstance(d, Dissimilarity) + ["dist"])})

    def _table(self, x: pd.DataFrame, path: Path) -> RValue:
        is_numeric = all(holds_numbers(column) for _, column in x.items())
        is_frame = (
            path[-1] in DATA_FRAMES if self.in_result else type(x) is pd.DataFrame and "scaled:columns" not in x.attrs
        )
        if is_frame or not is_numeric:
            rows = self._labels(x.index, path)
            if rows.data is not None and len(set(rows.data)) < len(x):
                rows = text(_made_unique(rows.data))
            automatic = RValue(np.ma.array([0, -len(x)], np.int32, mask=[True, False]))
            attrs = {
                "names": text(map(label_text, x.columns)),
                "row.names": automatic if rows.data is None or is_automatic(x.index) else rows,
            }
            return RValue([_column(column, path) for _, column in x.items()], attrs | {"class": text("data.frame")})
        value = _column(pd.Series(x.to_numpy(None if x.dtypes.nunique() == 1 else float).ravel("F")), path)
        axes = [self._labels(index, path, axis) for axis, index in enumerate(x.axes)]
        value.attrs = {
            "dim": whole(x.shape),
            "dimnames": RValue(axes if any(axis.data is not None for axis in axes) else None),
        }
        value.attrs |= {name: to_r(own) for name, own in _matrix_attributes(x).items()}
        return value

    def _array(self, x: Any, path: Path) -> RValue:
        if not (
            np.isscalar(x)
            or isinstance(
                x, np.ndarray | list | tuple | range | pd.Series | pd.Index | pd.api.extensions.ExtensionArray
            )
        ):
            raise TypeError(f"R has no counterpart of {type(x).__name__}{' in ' * bool(path)}{'$'.join(path)}")
        if np.ndim(x) > 1:
            value = _column(pd.Series(np.ravel(x, "F")), path)
            value.attrs = {
                "dim": whole(np.shape(x)),
                **{name: to_r(own) for name, own in _matrix_attributes(x).items()},
            }
            return value
        series = pd.Series(x.reshape(-1) if isinstance(x, np.ndarray) else x)
        value = _column(series, path)
        value.attrs["names"] = self._labels(series.index, path) if isinstance(x, pd.Series) else RValue()
        return value


def _made_unique(names: Any) -> list[str]:
    """A data frame's row names may not repeat. As in R, the repeats become a.1, a.2 and so on."""
    series = pd.Series(names)
    while series.duplicated().any():
        repeats = series.groupby(series).cumcount()
        series = series.where(repeats == 0, series + "." + repeats.astype(str))
    return series.tolist()


def _matrix_attributes(x: Any) -> dict[str, Any]:
    if isinstance(x, Silhouette):
        return {"Ordered": bool(x.attrs.get("Ordered")), "class": "silhouette"}
    if isinstance(x, MclustBIC):
        settings = {"n": x.attrs["n"], "d": x.attrs["d"], "oneD": x.attrs["d"] == 1, "warn": False, "criterion": "BIC"}
        settings |= {"control": emControl(*x.attrs["control"]), "initialization": {"subset": x.attrs["subset"]}}
        codes = np.where(x.isna(), -1.0, 0.0)
        return {"G": x.index, "modelNames": x.columns, **settings, "returnCodes": codes, "class": "mclustBIC"}
    return (
        {"class": "loadings"}
        if isinstance(x, Loadings)
        else {name: attr(x, name) for name in ("scaled:center", "scaled:scale")}
    )


def _column(column: pd.Series, path: Path) -> RValue:
    absent = column.isna().to_numpy()
    if isinstance(column.dtype, pd.CategoricalDtype):
        attrs = {
            "levels": text(level_names(column.array)),
            "class": text(["ordered"] * column.cat.ordered + ["factor"]),
        }
        return RValue(np.ma.array(column.cat.codes.to_numpy(np.int32) + 1, mask=absent), attrs)
    if column.dtype.kind == "M":
        seconds = (column - pd.Timestamp(0, tz=column.dt.tz and "UTC")).dt.total_seconds().to_numpy()
        if column.dt.tz is None and not np.nan_to_num(seconds % 86400).any():
            return RValue(seconds / 86400, {"class": text("Date")})
        return RValue(seconds, {"class": text(["POSIXct", "POSIXt"]), "tzone": text(str(column.dt.tz or "UTC"))})
    if holds_booleans(column):
        return RValue(np.ma.array(column.to_numpy(bool, na_value=False), mask=absent))
    if holds_numbers(column):
        values = column.to_numpy(float, na_value=np.nan)
        largest = np.abs(values[~absent]).max(initial=0) if column.dtype.kind in "iu" else np.nan
        if largest > 2**53:
            raise ValueError(
                f"R cannot hold whole numbers above 2^53 exactly{' in ' * bool(path)}{'$'.join(path)}; make them text"
            )
        return RValue(np.ma.array(np.nan_to_num(values).astype(np.int32), mask=absent) if largest < 2**31 else values)
    if not all(isinstance(item, str) for item in column[~absent]):
        raise TypeError(
            f"R has no counterpart of the {column.dtype} values in {column.name or '$'.join(path) or 'the object'}"
        )
    return text(np.where(absent, None, column.to_numpy(object)))


def _dendrogram(dend: Dendrogram) -> RValue:
    if dend.downward(np.ones(len(dend.nodes)), np.add).max() > MOST_NESTING - 20:
        raise PastLimit(f"the dendrogram is nested more than {MOST_NESTING:,} deep; save as_hclust(tree) instead")
    midpoints, pending = positions_of(dend) - dend.first - 1, []
    looks = {name: dend.look(name) for name in dend.nodes if name.startswith(("edge", "node"))}
    for place, node in reversed(list(enumerate(dend.nodes[["members", "height", "row", "name"]].itertuples()))):
        attrs = {"members": whole(node.members), "height": RValue(np.array([node.height]))}
        own = {name: values[place] for name, values in looks.items() if values[place] is not None}
        for group in ("edgePar", "nodePar"):
            if parts := {
                name.removeprefix(f"{group}."): value for name, value in own.items() if name.startswith(group)
            }:
                attrs[group] = to_r({"pch": np.nan} | parts if group == "nodePar" else parts)  # or R draws a symbol
        attrs["edgetext"] = to_r(own.get("edgetext"))
        if node.members == 1:
            label = text(node.name) if dend.labelled else whole(node.row)
            pending.append(RValue(whole(node.row).data, attrs | {"label": label, "leaf": RValue(np.array([True]))}))
        else:
            pending.append(
                RValue([pending.pop(), pending.pop()], attrs | {"midpoint": RValue(midpoints[place : place + 1])})
            )
    pending[0].attrs["class"] = text("dendrogram")
    return pending[0]


def to_r(x: Any) -> RValue:
    return _Writer().write(x)
