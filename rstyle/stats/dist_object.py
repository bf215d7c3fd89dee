"""R's dist class: the lower triangle of a dissimilarity matrix, with its labels."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from math import isqrt
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import numpy as np
import pandas as pd

from .._core.docstrings import ClassHelp
from .._core.kernel import kernel
from .._core.labels import Matrix, TableLike, VectorLike, is_automatic, matrix, row_names, some
from .._core.memory import require_distances, require_memory
from .._core.numbers import format_numbers
from .._core.pairing import partners
from .._core.printing import MAX_PRINT, Printable, Report, Shown, report_html
from .._core.public import public
from .._core.table import numeric_table
from .._core.threads import aside
from ..base.summaries import number_summary
from .checks import checked_labels, one_each, sealed
from .measuring import Rows
from .parameters import DIST_PRINTING

Kind = TypeVar("Kind", bound="Dist")

_MEASURED_AT_ONCE = 2000  # rows
_ROWS_IN_NOTEBOOK = 20


@dataclass(frozen=True, repr=False, eq=False)
class Dist(Printable, np.lib.mixins.NDArrayOperatorsMixin):
    """Distances between `Size` rows, in the order of SciPy's `pdist`. Arithmetic on them gives a Dist."""

    r_class: ClassVar[tuple[str, ...]] = ("dist",)

    values: np.ndarray
    """The distances: from the first row to each later one, then from the second, and so on."""
    Size: int
    """The number of rows."""
    Labels: pd.Index | None = None
    """The rows' labels, or None if they have none."""
    Diag: bool = False
    """Whether printing shows the zeros of the diagonal."""
    Upper: bool = False
    """Whether printing shows the upper triangle too."""
    method: str | None = None
    """How the distances were measured."""
    attrs: dict[str, Any] = field(default_factory=dict)
    """R's other attributes, such as the power `p` of a Minkowski distance."""

    def __post_init__(self) -> None:
        size = self.Size
        if not isinstance(size, int | np.integer) or size < 0:
            raise ValueError(f"Size must be the number of rows, not {size!r}")
        n = int(size)
        fields = vars(self)
        given = fields.pop("values")
        if isinstance(given, Rows) and len(given.table) == n:
            fields["_rows"] = given
        else:
            fields["values"] = _private(one_each(given, n * (n - 1) // 2, f"for a dist of Size {n}, values"))
        fields.update(Size=n, Labels=checked_labels(self.Labels, n, "Labels"))

    if not TYPE_CHECKING:  # a type checker would allow every name

        def __getattr__(self, name: str) -> np.ndarray:
            """A dist that holds its `Rows` measures them when its values are first read."""
            if name != "values" or "_rows" not in vars(self):
                raise AttributeError(f"'Dist' object has no attribute {name!r}", name=name, obj=self)
            return vars(self).setdefault("values", sealed(self._rows.distances()))

    def __getstate__(self) -> dict[str, Any]:
        """The rows take the place of the values."""
        state = dict(vars(self))
        if rows := state.pop("_rows", None):
            state["values"] = rows
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.__post_init__()

    @property
    def loc(self) -> "_ByLabel":
        """`d.loc[labels]` is the dist between those rows, in that order."""
        return _ByLabel(self)

    def to_numpy(self) -> np.ndarray:
        """The distances without their labels."""
        return self.values

    def r_as_matrix(self) -> Matrix:
        """The distances as a square table."""
        names = pd.RangeIndex(1, self.Size + 1) if self.Labels is None else self.Labels
        return matrix(square(self), names, names)

    def r_attr(self, which: str) -> Any:
        """One of R's attributes, or None."""
        if which in ("Size", "Labels", "Diag", "Upper", "method"):
            return getattr(self, which)
        return self.attrs.get(which)

    def r_labels(self) -> pd.Index | None:
        """The rows' labels."""
        return self.Labels

    def r_summary(self) -> Any:
        """The quartiles and the mean of the distances."""
        return number_summary(self.values)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> np.ndarray:
        return np.array(self.values, dtype, copy=copy)

    def __array_ufunc__(self, ufunc: Any, method: str, *inputs: Any, **options: Any) -> Any:
        options.pop("out", None)  # `d /= 2` makes a new Dist
        first = next((x for x in inputs if isinstance(x, Dist)), self)
        operands = []
        for operand in inputs:
            if isinstance(operand, Dist):
                operand = paired_dist(operand, first.Labels, first.Size, "dist").values
            operands.append(operand)
        value = getattr(ufunc, method)(*operands, **options)
        if isinstance(value, np.ndarray) and value.shape == first.values.shape and value.dtype == np.float64:
            return replace(first, values=sealed(value))
        return value

    def __len__(self) -> int:
        return self.Size * (self.Size - 1) // 2

    def __getitem__(self, which: Any) -> Any:
        return self.values[which]

    def round(self, decimals: int = 0, out: None = None) -> "Dist":
        """The distances, rounded to so many decimals."""
        return replace(self, values=sealed(self.values.round(decimals)))

    __round__ = round

    def _report(self) -> Report:
        return self._corner(isqrt(MAX_PRINT))

    def _repr_html_(self) -> str:
        return report_html(self._corner(_ROWS_IN_NOTEBOOK))

    def _corner(self, most_rows: int) -> Report:
        """The distances between the first rows. No others are read."""
        if self.Size < 2:
            yield "dist(0)"
            return
        shown = min(self.Size, most_rows)
        corner = square(subset(self, np.arange(shown)))
        texts = np.array(format_numbers(corner), object).reshape(shown, shown)
        if not self.Upper:
            texts[np.triu_indices(shown, 1)] = ""
        if not self.Diag:
            np.fill_diagonal(texts, "")
        names = row_names(self.Labels, self.Size)[:shown]
        table = pd.DataFrame(texts, names, names)
        if not (self.Diag or self.Upper):
            table = table.iloc[1:, :-1]  # the first row and the last column are blank
        yield Shown(table)
        if shown < self.Size:
            yield f" [ omitted {self.Size - shown} rows ]"


Dist.__doc__ = ClassHelp(Dist.__doc__)  # type: ignore[assignment]


def _private(values: np.ndarray) -> np.ndarray:
    """Distances that nobody can change. Those already `sealed` are not copied, since they may fill the memory."""
    is_sealed = values.flags.owndata and not values.flags.writeable and values.dtype == np.float64
    return values if is_sealed else sealed(np.array(values, np.float64))


@dataclass(frozen=True)
class _ByLabel:
    d: Dist

    def __getitem__(self, wanted: Any) -> Dist:
        if self.d.Labels is None or not self.d.Labels.is_unique:
            raise ValueError("loc needs a dist whose rows have unique labels")
        index = pd.Index(wanted)
        rows = self.d.Labels.get_indexer(index)
        if (rows < 0).any():
            raise KeyError(f"the dist has no row {some(index[rows < 0])}")
        return subset(self.d, rows)


def on_demand(rows: Rows) -> Any:
    """The `values` to make a Dist with: the distances if the rows are few, or else the rows."""
    return sealed(rows.distances()) if len(rows.table) <= _MEASURED_AT_ONCE else rows


def rows_of(d: Dist) -> Rows | None:
    """The rows that a dist is between, if it keeps them."""
    return vars(d).get("_rows")


def unmeasured_rows(d: Dist) -> Rows | None:
    """The same, as long as its values have not been made."""
    return None if "values" in vars(d) else rows_of(d)


def euclidean_rows(d: Dist) -> np.ndarray | None:
    """The table, if `d` keeps one that is complete, and is the Euclidean distances between its rows."""
    rows = rows_of(d)
    return rows.table if rows and rows.method == "euclidean" and rows.is_complete else None


def restated(d: Dist, kind: type[Kind], **changes: Any) -> Kind:
    """`replace`, as any kind of dist, and without making the values."""
    described = {name: value for name, value in vars(d).items() if name not in ("values", "_rows")}
    values: Any = unmeasured_rows(d) or d.values
    changed = kind(values, **(described | changes))
    if rows := rows_of(d):
        vars(changed)["_rows"] = rows
    return changed


def working_copy(d: Dist, name: str = "d") -> np.ndarray:
    """Finite distances that the caller may overwrite. Those not yet measured are made in that copy alone."""
    rows = unmeasured_rows(d)
    require_distances(d.Size, 1 if rows else 2)
    values = rows.distances() if rows else aside(np.copy, d.values, work=len(d))
    if not is_surely_finite(d):
        check_finite(d, [values], name)
    return values


def row_starts(n: int) -> np.ndarray:
    """The distance between rows i < j is at `row_starts(n)[i] + j`."""
    rows = np.arange(n, dtype=np.int64)
    return rows * (2 * n - rows - 3) // 2 - 1


def rows_at(places: np.ndarray, n: int) -> tuple[np.ndarray, np.ndarray]:
    """The earlier and the later row of the distances at these places."""
    starts = row_starts(n)
    first_places = starts + np.arange(1, n + 1)
    rows = np.searchsorted(first_places, places, "right") - 1
    return rows, places - starts[rows]


def square(d: Dist) -> np.ndarray:
    from scipy.spatial.distance import squareform

    require_memory(d.Size**2 + len(d), f"a square matrix of {d.Size:,} rows", "keep the distances as a dist")
    return squareform(d.values, checks=False)


def subset(d: Dist, rows: np.ndarray) -> Dist:
    """The distances between some rows, which may repeat."""
    labels = None if d.Labels is None else d.Labels[rows]
    whole = unmeasured_rows(d)
    if whole and whole.can_take(rows):
        return replace(d, values=whole.take(rows), Size=len(rows), Labels=labels)  # type: ignore[arg-type]
    pairs = len(rows) * (len(rows) - 1) // 2
    require_memory(len(d) + pairs, f"the distances between {len(rows):,} of the rows", "use a sample of the rows")
    values = np.empty(pairs)
    _gather(d.values, row_starts(d.Size), rows.astype(np.int64), values)
    return replace(d, values=sealed(values), Size=len(rows), Labels=labels)


def paired_dist(d: Dist, index: pd.Index | None, n: int, name: str) -> Dist:
    """The distances between the `n` rows that `index` labels, in their order."""
    places = partners(d.Labels, d.Size, index, n, name)
    return d if places is None else subset(d, places)


@kernel
def _gather(d: np.ndarray, starts: np.ndarray, rows: np.ndarray, out: np.ndarray) -> None:
    place = 0
    for i in range(len(rows)):
        for other in rows[i + 1 :]:
            low = min(rows[i], other)
            high = max(rows[i], other)
            out[place] = 0.0 if low == high else d[starts[low] + high]
            place += 1


def require_dist(d: Any, name: str = "d") -> Dist:
    if not isinstance(d, Dist):
        raise TypeError(
            f"{name} must be a dist, not {type(d).__name__}: use dist(x) for a table of observations, "
            "or as_dist(m) for a matrix of distances"
        )
    return d


def require_finite(d: Dist, name: str = "d") -> Dist:
    if not is_surely_finite(d):
        check_finite(d, [d.values], name)
    return d


def is_surely_finite(d: Dist) -> bool:
    rows = rows_of(d)
    return rows is not None and rows.is_surely_finite


def check_finite(d: Dist, pieces: Iterable[np.ndarray], name: str) -> None:
    """Name the first two rows whose distance is missing or infinite. `pieces` are the values of `d`, in order."""
    before = 0
    for piece in pieces:
        if (place := _first_not_finite(piece)) is not None:
            _refuse_distance(d, before + place, piece[place], name)
        before += len(piece)


def _first_not_finite(values: np.ndarray) -> int | None:
    with np.errstate(all="ignore"):
        if np.isfinite(values.sum()):  # the usual case, which needs no array of flags
            return None
    is_finite = np.isfinite(values)
    return None if is_finite.all() else int(is_finite.argmin())


def _refuse_distance(d: Dist, place: int, value: float, name: str) -> None:
    row, other = rows_at(np.asarray(place), d.Size)
    names = row_names(d.Labels, d.Size)
    pair = f"rows {some([names[row]])} and {some([names[other]])}"
    if np.isnan(value):
        raise ValueError(
            f"{name} has a missing distance (NaN) between {pair}; they may have no observed column in common, "
            "so drop or fill the missing values"
        )
    raise ValueError(f"{name} has an infinite distance between {pair}")


@public(shares=[DIST_PRINTING])
def as_dist(m: TableLike, diag: bool | None = None, upper: bool | None = None, *, labels: VectorLike = None) -> Dist:
    """The lower triangle of a square table, or the output of SciPy's `pdist`, as a dist.

    Parameters
    ----------
    m : table, vector or Dist
        Distances that are already worked out. To measure them between a table's rows, use `dist`.
    labels : vector, optional
        A label for each row, in the order of `m`, such as `df.index`. They replace any that `m` has.

    Returns
    -------
    Dist
        The distances, under the table's labels.

    Examples
    --------
    >>> as_dist(1 - cor(data("USArrests"))).round(2)
             Murder Assault UrbanPop
    Assault    0.20
    UrbanPop   0.93    0.74
    Rape       0.44    0.33     0.59
    """
    if isinstance(m, Dist):
        d = m
    elif np.ndim(m) == 1:
        d = _from_condensed(m)
    else:
        d = _from_square(m)
    if labels is not None:
        d = restated(d, type(d), Labels=checked_labels(labels, d.Size, "labels"))
    diag = d.Diag if diag is None else diag
    upper = d.Upper if upper is None else upper
    return restated(d, type(d), Diag=diag, Upper=upper)


def _from_condensed(m: Any) -> Dist:
    values = numeric_table(m, "m", missing=True, infinite=True).values.ravel()
    n = (1 + isqrt(1 + 8 * len(values))) // 2
    if n * (n - 1) // 2 != len(values):
        raise ValueError(f"m has {len(values)} values, which is not the number of pairs of any number of rows")
    return Dist(values, n)


def _from_square(m: TableLike) -> Dist:
    table = numeric_table(m, "m", missing=True, infinite=True)
    n, p = table.values.shape
    if n != p:
        raise ValueError(f"m must be square, but has {n} rows and {p} columns; use dist(x) for observations")
    columns = _column_of_each_row(table.columns, table.index, n)
    below_diagonal = [table.values[row + 1 :, column] for row, column in enumerate(columns)]
    labels = table.index
    if is_automatic(table.index) and not is_automatic(table.columns):
        labels = table.columns
    return Dist(sealed(np.concatenate(below_diagonal)), n, labels)


def _column_of_each_row(columns: pd.Index | None, index: pd.Index | None, n: int) -> np.ndarray:
    """Reading a file respells some headers ("New.York"), so columns move only if a shared label is out of place."""
    in_place = np.arange(n)
    if columns is None or index is None or not columns.is_unique:
        return in_place
    found = columns.get_indexer(index)
    if ((found < 0) | (found == in_place)).all():
        return in_place
    places = partners(columns, n, index, n, "m.T")
    return in_place if places is None else places
