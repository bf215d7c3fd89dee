"""R's lists: frozen mappings whose fields answer to R's spelling and to Python's."""

import dataclasses
import functools
import keyword
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeVar

from .printing import Printable, Report, Shown

Item = TypeVar("Item", covariant=True)


def python_name(name: str) -> str:
    name = name.replace(".", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


class Deferred(functools.partial[Any]):
    """A field that is made when it is read, so that an unused figure costs nothing."""


class Postponed(Deferred):
    """Data that take long to work out, and so wait until they are first read. Unlike a figure, they are saved."""

    def __call__(self) -> Any:
        if "value" not in vars(self):
            vars(self)["value"] = super().__call__()
        return vars(self)["value"]


def made(value: Any) -> Any:
    return value() if isinstance(value, Deferred) else value


class Fields(Printable, Mapping[str, Item]):
    """What results and plain named lists share. A field that is None counts as absent, as NULL does in R."""

    # A Mapping would compare its tables with ==, which has no single answer. That is all_equal's job.
    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def _fields(self) -> Mapping[str, Any]:
        """Every field under R's name, those that are NULL too."""
        raise NotImplementedError

    def keys(self) -> list[str]:  # type: ignore[override]  # a list prints well and can be subscripted
        """The names of the fields, as R spells them."""
        return [name for name, value in self._fields().items() if value is not None]

    def items(self) -> list[tuple[str, Item]]:  # type: ignore[override]
        """Each field's name and value."""
        present = [(name, value) for name, value in self._fields().items() if value is not None]
        return [(name, value() if isinstance(value, Postponed) else value) for name, value in present]

    def get(self, name: str, default: Any = None) -> Any:
        """The field of this name, or `default` if there is none."""
        if name not in self:
            return default
        return self[name]

    def _r_name(self, name: object) -> str | None:
        fields = self._fields()
        if str(name) in fields:
            return str(name)
        wanted = python_name(str(name))
        return next((r_name for r_name in fields if python_name(r_name) == wanted), None)

    def _no_field(self, name: object) -> str:
        return f"{type(self).__name__} has no field {name!r}; its fields are {', '.join(self.keys())}"

    def _attribute(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if self._r_name(name) is None:
            raise AttributeError(self._no_field(name))
        return self[name]

    def __getitem__(self, name: str | int) -> Item:
        r_name = self._r_name(name)
        if r_name is None:
            raise KeyError(self._no_field(name))
        return made(self._fields()[r_name])

    if not TYPE_CHECKING:  # hidden, so that an editor can flag a misspelt field
        __getattr__ = _attribute

    def __contains__(self, name: object) -> bool:
        r_name = self._r_name(name)
        return r_name is not None and self._fields()[r_name] is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.keys())

    def __len__(self) -> int:
        return len(self.keys())

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *map(python_name, self.keys())})

    def _report(self) -> Report:
        return list_report(self)


class NamedList(Fields[Item]):
    """A list whose names come from the data, such as a table for each cluster.

    It is a read-only mapping. An item also answers as an attribute, with `_` for a dot in its name.
    """

    def __init__(self, items: Mapping[str, Item] | None = None, /, **fields: Item) -> None:
        dotted = {name.replace("_", "."): value for name, value in fields.items()}
        vars(self)["_items"] = {**(items or {}), **dotted}
        if "values" in self._fields():  # as in R's eigen(x)$values, the item comes before the method
            vars(self)["values"] = self["values"]

    def _fields(self) -> Mapping[str, Any]:
        return vars(self)["_items"]

    def __getattr__(self, name: str) -> Item:
        return self._attribute(name)

    def __setattr__(self, name: str, value: object) -> None:
        raise dataclasses.FrozenInstanceError(f"cannot assign to field {name!r}")


def list_report(fields: Any, path: str = "") -> Iterator[Any]:
    """How R prints a list that has no class."""
    for step, value in _steps(fields):
        yield path + step
        if isinstance(value, Deferred):
            yield "<figure>"
        elif _prints_as_list(value):
            yield from list_report(value, path + step)
        elif isinstance(value, Printable):
            yield from value._report()
        elif value is None:
            yield "NULL"
        else:
            yield Shown(value, quote=isinstance(value, str))
        yield ""


def _steps(fields: Any) -> Iterator[tuple[str, Any]]:
    """Each item, with R's way to reach it."""
    if not isinstance(fields, Mapping):
        yield from ((f"[[{place}]]", value) for place, value in enumerate(fields, 1))
        return
    for name, value in fields.items():
        is_syntactic = str(name).replace(".", "_").isidentifier()
        yield (f"${name}" if is_syntactic else f"$`{name}`"), value


def _prints_as_list(value: object) -> bool:
    if isinstance(value, Fields) and not isinstance(value, NamedList):
        return type(value)._report is Fields._report
    return isinstance(value, Mapping | list)
