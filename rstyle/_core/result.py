"""The one declaration of a result: its fields with their types, meaning and roles, its R class and its methods.

Files, `all_equal`, the generics, the reference and editors all read it from the class::

    @result
    class Kmeans(Result):
        '''What the class is.'''

        r_class = ("kmeans",)
        r_plot = "plot_kmeans"

        cluster: Annotated[Vector, Role.PER_ROW | Role.CLUSTERS]
        '''What the field means.'''

        def r_fitted(self) -> Vector: ...
"""

import dataclasses
import enum
import functools
import types
from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, TypeVar, dataclass_transform, get_args, get_origin

import numpy as np
import pandas as pd

from .docstrings import ClassHelp
from .fields import Fields, made
from .marks import as_declared

Class = TypeVar("Class")
Value = TypeVar("Value")
Wider = TypeVar("Wider", bound="Extension")
Declared = TypeVar("Declared", bound="Result")

# In `T | MaybeNone`, editors check the use of T, and do not ask at each use whether the field is None.
MaybeNone = Any


class Role(enum.Flag):
    """What a field is, beyond its type. The role of a list or nested result holds for all that is in it."""

    NONE = 0
    PER_ROW = enum.auto()  # labelled, down its first axis, by the analysed table's rows or active rows, in order
    SOME_ROWS = enum.auto()  # labelled by some of those rows, or by all in another order
    REORDERED_BY_R = enum.auto()  # with PER_ROW: the rows are in order only in rstyle
    ROW_LABELS = enum.auto()  # with either: its values may be those labels themselves
    PER_CLUSTER = enum.auto()  # labelled by cluster numbers
    POSITIONS = enum.auto()  # an array of whole numbers that count from 1, even if there is only one
    CLUSTERS = enum.auto()  # cluster numbers
    COUNTS = enum.auto()  # other whole numbers, which R may store as doubles
    TABLE = enum.auto()  # a data frame in R; any other DataFrame is a matrix there
    TABLE_IF_FACTOR = enum.auto()  # a data frame in R where it has a factor, and else a matrix
    ANY_SIGN = enum.auto()  # the sign of each of its vectors is arbitrary
    SIGNS_CANCEL = enum.auto()  # with ANY_SIGN: no other field or figure shows them
    ROUNDING_BREAKS_TIES = enum.auto()  # a tree on computed axes, where equal distances differ in their last bits
    INPUT = enum.auto()  # a copy of what the user passed
    WORKING_COPY = enum.auto()  # the inputs in it are R's notes to itself, which it recodes or moves as it works
    ANY_ROW_ORDER = enum.auto()  # R may have sorted the rows of the tables and weights in it
    SOURCE = enum.auto()  # the call, which is source code in R


@dataclasses.dataclass(frozen=True)
class Field:
    """One declared field."""

    name: str
    r_name: str
    kind: Any
    role: Role
    is_required: bool


class Result(Fields[Any]):
    """The base of every result. Declare the fields in R's order, under `@result`.

    A method `r_summary`, `r_predict` and so on is what the generic of that name does with the result.
    """

    r_class: ClassVar[tuple[str, ...]] = ()  # none, for what is a plain list in R
    r_known_by_fields: ClassVar[bool] = False  # whether a plain list in R's files with just these fields is one
    r_plot: ClassVar[str | None] = None  # by name, so that plotnine is loaded only to draw

    _undeclared: Mapping[str, Any] = MappingProxyType({})  # what another version of R's package adds

    def __post_init__(self) -> None:
        for field in _table_fields(type(self)):
            vars(self)[field.name] = _as_in_r(vars(self)[field.name], field.role)
        self._check()

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._check()

    def _check(self) -> None:
        """A result whose fields feed a kernel refuses bad ones here, and then calls `freeze`."""

    @classmethod
    def _from_r(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """The constructor's arguments, from the fields of R's result. Work out here what R does not store."""
        return fields

    def _fields(self) -> Mapping[str, Any]:
        own = {field.r_name: vars(self)[field.name] for field in declared_fields(type(self))}
        return {**own, **self._undeclared}

    def _r_name(self, name: object) -> str | None:
        short = getattr(type(self), str(name), None)
        return super()._r_name(short.full_name if isinstance(short, Abbreviation) else name)


def spelt(r_name: str, *, default: Any = dataclasses.MISSING) -> Any:
    """A field whose name in R is not simply its Python name with dots."""
    return dataclasses.field(default=default, metadata={"r_name": r_name})


@dataclass_transform(frozen_default=True, kw_only_default=True, eq_default=False, field_specifiers=(spelt,))
def result(cls: type[Class]) -> type[Class]:
    """Make the annotated names of a class into frozen fields. A name that starts with `_` is private."""
    declared = dataclasses.dataclass(frozen=True, kw_only=True, repr=False, eq=False)(cls)
    declared.__doc__ = ClassHelp(declared.__doc__)  # type: ignore[assignment]
    return declared


@functools.cache
def declared_fields(kind: type) -> tuple[Field, ...]:
    """The public fields of a result class, in R's order."""
    return tuple(_declared(field) for field in dataclasses.fields(kind) if not field.name.startswith("_"))


@functools.cache
def _table_fields(kind: type) -> tuple[Field, ...]:
    tables = [field for field in declared_fields(kind) if pd.DataFrame in (field.kind, *get_args(field.kind))]
    return tuple(field for field in tables if Role.INPUT not in field.role)


def _as_in_r(table: Any, role: Role) -> Any:
    """Marked as the matrix or data frame that it is in R. Cluster numbers are names there, which a range is not."""
    if Role.PER_CLUSTER in role and isinstance(table, pd.DataFrame):
        table = table.set_axis(pd.Index(table.index.to_numpy(), name=table.index.name))
    has_factor = Role.TABLE_IF_FACTOR in role and "category" in map(str, getattr(table, "dtypes", ()))
    return as_declared(table, "data.frame" if Role.TABLE in role or has_factor else "matrix")


def _declared(field: dataclasses.Field[Any]) -> Field:
    kind = field.type
    role = Role.NONE
    if get_origin(kind) is Annotated:
        kind, role = get_args(kind)
    r_name = field.metadata.get("r_name", field.name.rstrip("_").replace("_", "."))
    return Field(field.name, r_name, kind, role, field.default is dataclasses.MISSING)


class Abbreviation(Generic[Value]):
    """A short name for a field, on which R scripts rely: `cluster = Abbreviation[Vector]("clustering")`."""

    def __init__(self, full_name: str) -> None:
        self.full_name = full_name

    def __get__(self, instance: Any, owner: type) -> Value:
        return self if instance is None else instance[self.full_name]  # type: ignore[return-value]


class OnDemand(Generic[Value]):
    """The default of a field that may hold a `Deferred`, which is then made when the field is read."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: Any, owner: type) -> Value:
        return made(None if instance is None else vars(instance)[self._name])

    def __set__(self, instance: Any, value: Any) -> None:
        vars(instance)[self._name] = None if value is self else value


def fields_of(source: Result) -> dict[str, Any]:
    """The constructor's arguments, to build a result that has this one's fields and more."""
    return {field.name: vars(source)[field.name] for field in dataclasses.fields(source)}  # type: ignore[arg-type]


def freeze(checked: Result, *names: str) -> None:
    """Swap these arrays for private copies that cannot be written, so that they stay as they were checked."""
    for name in names:
        if vars(checked)[name] is not None:
            array = np.array(vars(checked)[name], order="C")
            array.flags.writeable = False
            vars(checked)[name] = array


def with_undeclared(found: Declared, fields: Mapping[str, Any]) -> Declared:
    """Keep the fields that an R file has and the class does not declare."""
    if fields:
        vars(found)["_undeclared"] = dict(fields)
    return found


class Extension(Result):
    """Fields that a function adds to whichever result it wraps, as hcut does. See `extended`."""

    _parts: ClassVar[tuple[type["Extension"], type[Result]]]

    if TYPE_CHECKING:  # the wrapped result's own fields are known only at run time

        def __getattr__(self, name: str) -> Any: ...

    def __reduce__(self) -> tuple[Any, ...]:
        """The joined class has no name in any module, so a pickle says how to make it."""
        return _blank, _recipe(type(self)), vars(self)


def extended(source: Result, extension: type[Wider], **fields: Any) -> Wider:
    """`source` with the fields of `extension` too. It is an instance of both classes, and has both in R."""
    return joined(extension, type(source))(**fields_of(source) | fields)


@functools.cache
def joined(extension: type[Extension], kind: type[Result]) -> Any:
    """The class of a `kind` of result that was extended."""
    body = {
        "__module__": extension.__module__,
        "__doc__": f"A `{kind.__name__}` with the fields of `{extension.__name__}`.",
        "_parts": (extension, kind),
        "r_class": (*kind.r_class, *extension.r_class),
    }
    return result(types.new_class(extension.__name__, (extension, kind), exec_body=lambda own: own.update(body)))


def _recipe(kind: type[Result]) -> tuple[type, ...]:
    """The extensions from the outermost in, and then the class that they wrap."""
    if not issubclass(kind, Extension):
        return (kind,)
    extension, inner = kind._parts
    return extension, *_recipe(inner)


def _blank(*recipe: Any) -> Any:
    *extensions, kind = recipe
    for extension in reversed(extensions):
        kind = joined(extension, kind)
    return object.__new__(kind)
