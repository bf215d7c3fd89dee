"""Stepping over what Python has no counterpart for: R's functions, environments and S4 objects.

One ggplot is millions of such parts, so nothing is kept of them but the places that later parts may refer to.
The numbers are the type codes of the R Internals manual.
"""

from typing import Any

import numpy as np

_SYMBOL, _ENVIRONMENT, _STRING, _CODE, _POINTER, _WEAK, _RAW, _OBJECT = 1, 4, 9, 21, 22, 23, 24, 25
_ALTERNATIVE, _REPEAT, _REPEATED, _REFERENCE = 238, 243, 244, 255
_MARKERS = {241, 242, 250, 251, 252, 253, 254}  # NULL, the global environment and their like
_NAMED_PLACES = {247, 248, 249}  # packages and namespaces
_PAIRS = {2, 3, 5, 6, 17}  # pair lists, functions, promises, calls and dots
_PAIRS_IN_CODE = {2: 1, 6: 1, 239: 2, 240: 2}  # with the count of what comes first: attributes, and the tag
_BUILT_IN = {7, 8}
_NUMBERS = {10: np.int32, 13: np.int32, 14: np.float64, 15: np.complex128}
_LISTS = {16, 19, 20}
HAS_ATTRIBUTES, _HAS_TAG = 0x200, 0x400

FOREIGN = {3, 5, 17, 250, 252, _ENVIRONMENT, _CODE, _POINTER, _WEAK, _OBJECT} | _NAMED_PLACES | _BUILT_IN


def step_over(parser: Any, flags: int, references: list[Any]) -> None:
    """Leave `parser` behind the object that began with `flags`."""
    read = parser.parse_int

    def objects(count: int) -> None:
        for _ in range(count):
            one(read())

    def one(flags: int) -> None:
        while (kind := flags & 0xFF) in _PAIRS:
            objects(1 + bool(flags & HAS_ATTRIBUTES) + bool(flags & _HAS_TAG))
            flags = read()
        if kind == _REFERENCE:
            if not flags >> 8:  # an index too large to share the flags' word
                read()
        elif kind == _SYMBOL:
            parser.parse_begun(flags, references)
        elif kind not in _MARKERS:
            content(kind)
            if flags & HAS_ATTRIBUTES:
                one(read())

    def content(kind: int) -> None:
        if kind in _LISTS:
            objects(read())
        elif kind == _STRING or kind in _BUILT_IN:
            if (length := read()) >= 0:
                parser.parse_string(length)
        elif kind in _NUMBERS:
            parser._parse_array(_NUMBERS[kind])
        elif kind == _RAW:
            parser.parse_raw()
        elif kind == _CODE:
            read()
            code()
        elif kind == _ALTERNATIVE:
            objects(3)
        elif kind == _ENVIRONMENT or kind in _NAMED_PLACES:
            references.append(parser.nothing)
            read()
            objects(4 if kind == _ENVIRONMENT else read())
        elif kind in (_POINTER, _WEAK):
            references.append(parser.nothing)
            objects(2 if kind == _POINTER else 0)
        elif kind != _OBJECT:
            raise ValueError(f"unknown type {kind}")

    def code() -> None:
        one(read())
        for _ in range(read()):
            if (kind := read()) == _CODE:
                code()
            else:
                constant(kind)

    def constant(kind: int) -> None:
        if kind == _REPEATED:
            _, kind = read(), read()
        if kind == _REPEAT:
            read()
        elif kind in _PAIRS_IN_CODE:
            objects(_PAIRS_IN_CODE[kind])
            constant(read())
            constant(read())
        else:
            one(read())

    one(flags)
