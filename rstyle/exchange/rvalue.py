"""A value as R holds it: the form in which files are read and written, and in which results are compared."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Call:
    """R source, as text. It is never evaluated."""

    text: str


@dataclass(eq=False, repr=False)
class RValue:
    """`data` is None for NULL, a list of values, a Call, or a flat array by columns.

    Text is an array of objects, with None for NA. Whole numbers and booleans with NA are masked arrays.
    """

    data: Any = None
    attrs: dict[str, "RValue"] = field(default_factory=dict)

    def attr(self, name: str) -> Any:
        return self.attrs[name].data if name in self.attrs else None

    def texts(self, name: str) -> list[Any]:
        return [] if self.attr(name) is None else list(self.attr(name))

    @property
    def classes(self) -> list[str]:
        return self.texts("class")

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(int, self.texts("dim"))) or (len(self.data),)

    @property
    def labels(self) -> list[np.ndarray | None]:
        """For each dimension."""
        if "dim" not in self.attrs:
            return [self.attr("names")]
        return [axis.data for axis in self.texts("dimnames")] or [None] * len(self.shape)

    def items(self) -> Iterator[tuple[str, "RValue"]]:
        return zip((name or "" for name in self.texts("names") or [""] * len(self.data)), self.data)


def text(values: Any) -> RValue:
    return RValue(None if values is None else np.array([values] if isinstance(values, str) else list(values), object))


def whole(values: Any) -> RValue:
    return RValue(np.atleast_1d(np.asarray(values, np.int32)))
