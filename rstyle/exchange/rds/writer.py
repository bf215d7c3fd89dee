"""From an RValue to bytes, without recursion: a dendrogram may be thousands deep."""

import struct
from collections.abc import Iterator
from typing import Any, BinaryIO

import numpy as np

from ..._core.arguments import warn
from . import codes, limits
from .limits import Refused
from .value import DOUBLE_NA, INTEGER_NA, Call, RValue, Unreadable

_WRITTEN_BY = 0x040400  # R 4.4.0
_READ_SINCE = {2: 0x020300, 3: 0x030500}
_TYPES = {"b": codes.LOGICAL, "i": codes.INTEGER, "f": codes.DOUBLE, "c": codes.COMPLEX, "O": codes.TEXT}
_ASCII_STRING = codes.STRING | codes.IS_ASCII
_UTF8_STRING = codes.STRING | codes.IS_UTF8


class _Binary:
    opening = b"X\n"
    string_opening = struct.Struct(">2i").pack

    def integers(self, *values: int) -> bytes:
        return struct.pack(f">{len(values)}i", *values)

    def numbers(self, values: np.ndarray) -> bytes:
        return values.astype(values.dtype.newbyteorder(">")).tobytes()

    def characters(self, raw: bytes) -> bytes:
        return raw


class _Ascii:
    opening = b"A\n"
    _ESCAPES = tuple(
        bytes([byte]) if 32 < byte < 127 and chr(byte) not in "\\?'\"" else b"\\%03o" % byte for byte in range(256)
    )

    def integers(self, *values: int) -> bytes:
        return b"".join(b"NA\n" if value == INTEGER_NA else b"%d\n" % value for value in values)

    string_opening = integers

    def numbers(self, values: np.ndarray) -> bytes:
        if values.dtype.kind == "i":
            return self.integers(*values.tolist())
        lines = "".join(f"{value!r}\n" for value in values.view(np.float64).tolist())
        return lines.replace("nan", "NA").replace("inf", "Inf").encode()

    def characters(self, raw: bytes) -> bytes:
        return b"".join(self._ESCAPES[byte] for byte in raw) + b"\n"


Spelling = _Binary | _Ascii


def unparse(value: RValue, file: BinaryIO, ascii: bool, version: int) -> None:
    spelling = _Ascii() if ascii else _Binary()
    file.write(spelling.opening + spelling.integers(version, _WRITTEN_BY, _READ_SINCE[version]))
    if version == 3:
        file.write(spelling.integers(5) + spelling.characters(b"UTF-8"))
    size = 0
    objects = 0
    waiting: list[RValue | bytes] = [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, bytes):
            size += len(part)
            file.write(part)
        else:
            objects += 1
            waiting += reversed(list(_parts(part, spelling)))
    if size > limits.MOST_BYTES or objects > limits.MOST_OBJECTS:
        warn("R can read this file, but it is too large for rstyle to read back; for that, save it in parts")


def _parts(value: RValue, spelling: Spelling) -> Iterator[RValue | bytes]:
    """One item's own bytes, and between them the items that it holds."""
    data = value.data
    if data is None:
        yield spelling.integers(codes.NULL)
    elif isinstance(data, Unreadable):
        raise Refused(f"an object that could not be read cannot be saved ({data.reason}); leave it out")
    elif isinstance(data, Call):
        # Only the function's name is kept, so no text of the user's becomes code.
        yield spelling.integers(codes.CALL) + _symbol(data.text.partition("(")[0] or "f", spelling)
        yield spelling.integers(codes.PAIR) + _symbol("x", spelling) + spelling.integers(codes.NULL)
    else:
        yield from _vector_parts(value, spelling)


def _vector_parts(value: RValue, spelling: Spelling) -> Iterator[RValue | bytes]:
    attributes = {name: item for name, item in value.attrs.items() if item.data is not None}
    kind = codes.LIST if isinstance(value.data, list) else _TYPES[value.data.dtype.kind]
    flags = kind
    if attributes:
        flags |= codes.HAS_ATTRIBUTES
    if value.classes:
        flags |= codes.HAS_CLASS
    yield spelling.integers(flags, len(value.data))
    if kind == codes.LIST:
        yield from value.data
    elif kind == codes.TEXT:
        yield _strings(value.data.tolist(), spelling)
    else:
        yield spelling.numbers(_as_stored(value.data))
    for name, item in attributes.items():
        yield spelling.integers(codes.PAIR | codes.HAS_TAG) + _symbol(name, spelling)
        yield item
    if attributes:
        yield spelling.integers(codes.NULL)


def _as_stored(numbers: Any) -> np.ndarray:
    if numbers.dtype.kind in "bi":
        return np.ma.filled(numbers.astype(np.int32), INTEGER_NA)
    if numbers.dtype.kind == "c":
        return numbers.astype(np.complex128)
    return np.where(np.isnan(numbers), DOUBLE_NA, numbers)


def _symbol(name: str, spelling: Spelling) -> bytes:
    return spelling.integers(codes.SYMBOL) + _strings([name], spelling)


def _strings(strings: list[str | None], spelling: Spelling) -> bytes:
    parts = []
    for string in strings:
        if string is None:
            parts.append(spelling.string_opening(codes.STRING, -1))
            continue
        if "\0" in string:
            raise Refused(f"R's text cannot hold the character \\0, as in {string[:40]!r}; remove it")
        raw = string.encode()
        parts.append(spelling.string_opening(_ASCII_STRING if string.isascii() else _UTF8_STRING, len(raw)))
        parts.append(spelling.characters(raw))
    return b"".join(parts)
