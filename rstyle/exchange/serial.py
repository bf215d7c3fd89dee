"""R's serialization, through rdata's parser and unparser, with the limits that they lack."""

import contextlib
import struct
import sys
from collections.abc import Iterator
from typing import Any, BinaryIO

import numpy as np
from rdata.missing import R_FLOAT_NA
from rdata.parser import DEFAULT_ALTREP_MAP, CharFlags, RData, RExtraInfo, RObject, RObjectInfo, RObjectType, RVersions
from rdata.parser._ascii import ParserASCII
from rdata.parser._binary import ParserBinary
from rdata.parser._xdr import ParserXDR
from rdata.unparser import unparse_fileobj

from .._core.labels import label_text
from .rvalue import Call, RValue
from .stepping import FOREIGN, HAS_ATTRIBUTES, step_over

MOST_BYTES = 2**31
MOST_NESTING = 20_000
MOST_OBJECTS = 2_000_000  # vectors and lists, however long
_Type = RObjectType
_BIG_ENDIAN = struct.Struct(">i")


class PastLimit(ValueError):
    pass


@contextlib.contextmanager
def deep_recursion() -> Iterator[None]:
    """rdata recurses. Calls from Python to Python use no C stack, so only the interpreter's count is in the way."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(before + 8 * MOST_NESTING)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


def _node(kind: RObjectType, value: Any = None, attributes: Any = None, tag: Any = None, **flags: Any) -> RObject:
    info: dict[str, Any] = {
        "object": False,
        "attributes": attributes is not None,
        "tag": tag is not None,
        "gp": 0,
        "reference": 0,
    }
    return RObject(RObjectInfo(kind, **info | flags), value, attributes, tag)


class _Guarded:
    """Mixed into rdata's parsers. It counts, reads text in one go, and steps over what is foreign to Python."""

    depth = objects = expanded = 0
    unread: int | None = None
    encoding = "utf-8"
    nothing = _node(_Type.NILVALUE)

    def parse_int(self: Any) -> int:
        value, self.unread = self.unread, None
        return self._next_int() if value is None else value

    def _parse_array(self: Any, dtype: Any) -> Any:
        if (length := self.parse_int()) < 0:
            raise PastLimit("it has a vector of more than 2^31 values")
        if len(values := self._parse_array_values(dtype, length)) != length:
            raise EOFError
        return values

    def parse_extra_info(self, versions: RVersions) -> RExtraInfo:
        extra: RExtraInfo = super().parse_extra_info(versions)  # type: ignore[misc]
        self.encoding = "utf-8" if extra.encoding in (None, "ANSI_X3.4-1968", "US-ASCII") else str(extra.encoding)
        return extra

    def expand_altrep_to_object(self, info: RObject, state: RObject) -> Any:
        if state.info.type is _Type.REAL:  # a sequence, given by its length, start and step
            length, start, step = state.value
            self.expanded += 8 * abs(length)
            if not self.expanded <= MOST_BYTES:
                raise PastLimit(f"it unpacks to more than {MOST_BYTES:,} bytes")
            is_whole = _symbol(info.value[0]) == "compact_intseq"
            sequence = (start + step * np.arange(length)).astype(np.int32 if is_whole else float)
            return _node(_Type.INT if is_whole else _Type.REAL).info, sequence
        inner = state.value[0]
        if _symbol(info.value[0]) == "deferred_string":
            return _node(_Type.STR).info, [None if x is None or x != x else label_text(x) for x in inner.value.tolist()]
        if not _symbol(info.value[0]).startswith("wrap_"):
            raise NotImplementedError(f"vectors of the kind {_symbol(info.value[0])} cannot be read")
        return _node(inner.info.type).info, inner.value

    def parse_string(self, length: int) -> bytes:
        if len(raw := super().parse_string(length)) != length:  # type: ignore[misc]
            raise EOFError
        return raw

    def parse_raw(self: Any) -> bytes:
        return self.parse_string(self.parse_int())

    def parse_R_object(
        self, reference_list: Any = None, bytecode_rep_list: Any = None, info_int: Any = None
    ) -> RObject:
        return self.parse_begun(self.parse_int(), [] if reference_list is None else reference_list)

    def parse_begun(self: Any, flags: int, references: list[RObject]) -> RObject:
        self._enter()
        kind, found = flags & 0xFF, self.nothing
        if kind in FOREIGN:
            step_over(self, flags, references)
        elif kind == _Type.CHAR.value:
            found = _node(_Type.CHAR, self._string(flags))
        elif kind == _Type.STR.value:
            strings = [self._string(self.parse_int()) for _ in range(self.parse_int())]
            found = _node(_Type.STR, strings, self._attributes(flags, references))
        elif kind == _Type.RAW.value:
            found = _node(_Type.INT, np.frombuffer(self.parse_raw(), np.uint8), self._attributes(flags, references))
        else:
            self.unread = flags
            found = super().parse_R_object(references)  # type: ignore[misc]
        self.depth -= 1
        return found

    def _attributes(self, flags: int, references: list[RObject]) -> RObject | None:
        return self.parse_R_object(references) if flags & HAS_ATTRIBUTES else None

    def _enter(self) -> None:
        self.depth, self.objects = self.depth + 1, self.objects + 1
        if self.depth > MOST_NESTING:
            raise PastLimit(f"it is nested more than {MOST_NESTING:,} deep")
        if self.objects > MOST_OBJECTS:
            raise PastLimit(f"it holds more than {MOST_OBJECTS:,} vectors and lists")

    def _string(self: Any, flags: int) -> str | None:
        if (length := self.parse_int()) < 0:
            return None
        raw, marks = self.parse_string(length), flags >> 12
        return raw.decode("latin-1" if marks & 0b110 else "utf-8" if marks & 0b1000 else self.encoding)


class _XDR(_Guarded, ParserXDR):
    def _next_int(self) -> int:
        """Many times faster than rdata's, which makes an array of it."""
        return _BIG_ENDIAN.unpack(self.file.read(4))[0]


class _ASCII(_Guarded, ParserASCII):
    def _next_int(self) -> int:
        return int(self._readline())

    def parse_raw(self) -> bytes:
        return bytes(int(self._readline(), 16) for _ in range(self.parse_int()))


class _Native(_Guarded, ParserBinary):
    def _next_int(self) -> int:
        return ParserBinary.parse_int(self)


_PARSERS: dict[bytes, Any] = {b"X": _XDR, b"A": _ASCII, b"B": _Native}


def _symbol(node: RObject) -> str:
    return (node.referenced_object or node).value.value


def _pairs(node: RObject | None) -> Iterator[tuple[str, RObject]]:
    while node is not None and node.info.type in (_Type.LIST, _Type.LANG):
        yield "" if node.tag is None else _symbol(node.tag), node.value[0]
        node = node.value[1]


def _source(node: RObject, depth: int = 3) -> str:
    """The outline of a call."""
    node = node.referenced_object or node
    if node.info.type is _Type.SYM:
        return _symbol(node)
    if node.info.type is _Type.LANG and depth:
        head, *rest = ((f"{name} = " if name else "") + _source(part, depth - 1) for name, part in _pairs(node))
        return f"{head}({', '.join(rest)})"
    if node.info.type in (_Type.STR, _Type.REAL, _Type.INT, _Type.LGL) and len(node.value) == 1:
        return f'"{node.value[0]}"' if node.info.type is _Type.STR else label_text(node.value[0])
    return "..."


def _value_of(node: RObject) -> RValue:
    """Functions, environments and S4 objects have no counterpart, and become NULL."""
    kind = (node.referenced_object or node).info.type
    if kind in (_Type.LANG, _Type.SYM):
        return RValue(Call(_source(node)))
    if kind is _Type.LIST:
        names, items = zip(*_pairs(node))
        return RValue([_value_of(item) for item in items], {"names": RValue(np.array(names, object))})
    if kind in (_Type.VEC, _Type.EXPR):
        data: Any = [_value_of(item) for item in node.value]
    elif kind in (_Type.LGL, _Type.INT, _Type.REAL, _Type.CPLX, _Type.STR):
        data = np.array(node.value, object) if kind is _Type.STR else node.value
    else:
        return RValue()
    return RValue(data, {name: _value_of(item) for name, item in _pairs(node.attributes)})


def parse(stream: bytes) -> RValue:
    """From the bytes that follow any compression and the first line of a workspace."""
    form, _, rest = stream.partition(b"\n")
    if form.strip() not in _PARSERS:
        raise NotImplementedError("it is not a file of R's")
    parser = _PARSERS[form.strip()]
    with deep_recursion():
        return _value_of(
            parser(memoryview(rest), expand_altrep=True, altrep_constructor_dict=DEFAULT_ALTREP_MAP).parse_all().object
        )


def _char(string: str | None) -> RObject:
    if string is None:
        return _node(_Type.CHAR)
    return _node(_Type.CHAR, string.encode(), gp=CharFlags.ASCII if string.isascii() else CharFlags.UTF8)


def _node_of(value: RValue) -> RObject:
    data, attributes = value.data, _node(_Type.NILVALUE)
    if data is None:
        return attributes
    if isinstance(data, Call):  # only the function's name is kept, so no text of the user's becomes code
        argument = _node(_Type.LIST, (_node(_Type.SYM, _char("x")), attributes))
        return _node(_Type.LANG, (_node(_Type.SYM, _char(data.text.partition("(")[0] or "f")), argument))
    for name, item in reversed(value.attrs.items()):
        if item.data is not None:
            attributes = _node(_Type.LIST, (_node_of(item), attributes), tag=_node(_Type.SYM, _char(name)))
    if isinstance(data, list):
        kind, data = _Type.VEC, [_node_of(item) for item in data]
    elif data.dtype.kind == "O":
        kind, data = _Type.STR, [_char(string) for string in data]
    else:
        kind = {"b": _Type.LGL, "i": _Type.INT, "f": _Type.REAL, "c": _Type.CPLX}[data.dtype.kind]
        data = np.where(np.isnan(data), R_FLOAT_NA, data) if kind is _Type.REAL else data
    return _node(kind, data, attributes if attributes.value else None, object=bool(value.classes))


def unparse(value: RValue, file: BinaryIO, ascii: bool, version: int) -> None:
    versions = RVersions(version, 0x040400, 0x030500 if version == 3 else 0x020300)
    with deep_recursion():
        content = RData(versions, RExtraInfo("UTF-8" if version == 3 else None), _node_of(value))
        unparse_fileobj(file, content, file_format="ascii" if ascii else "xdr")
