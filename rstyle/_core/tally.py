"""What is kept beside a kernel in numba's cache: its time as plain Python, and which sources that goes for."""

import atexit
import inspect
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from .vector_code import VectorCode

COMPILED = float("inf")


class Tally:
    """The `seconds` that a kernel has run uncompiled in all processes so far, or else `COMPILED`."""

    def __init__(self, function: Any, folder: str | None) -> None:
        name = f"{Path(inspect.getfile(function)).stem}.{function.__name__}"
        self._file = Path(folder, f"{name}.seconds") if folder else None
        self._stamp = "-".join(sorted(map(_checksum, _sources(function))))
        self.seconds = self._saved = 0.0
        if self._file and not self._load(self._file):
            # numba looks only at the kernel's own file, so after an upgrade it could run old code from another.
            with suppress(OSError):
                for index in self._file.parent.glob(f"{name}-*.nbi"):
                    index.unlink(missing_ok=True)
            self._write()
        atexit.register(self.save)

    def save(self) -> None:
        if self.seconds > self._saved:
            self._write()

    def _load(self, file: Path) -> bool:
        with suppress(OSError, ValueError):
            stamp, seconds = file.read_text().split()
            if stamp == self._stamp:
                self.seconds = self._saved = float(seconds)
                return True
        return False

    def _write(self) -> None:
        self._saved = self.seconds
        if self._file:
            with suppress(OSError):
                self._file.write_text(f"{self._stamp} {self.seconds}")


@cache
def _sources(function: Any) -> frozenset[str]:
    """The files of a kernel and of all the kernels and steps that it reaches."""
    names = function.__code__.co_names
    used = [function.__globals__.get(name) for name in names]
    used += [vars(module).get(name) for module in used if isinstance(module, ModuleType) for name in names]
    files = {inspect.getfile(function)}
    for value in used:
        if hasattr(value, "plain_step"):
            files |= {inspect.getfile(value.plain_step), inspect.getfile(VectorCode)}
        elif hasattr(value, "py_func") and value.py_func is not function:
            files |= _sources(value.py_func)
    return frozenset(files)


@cache
def _checksum(file: str) -> str:
    try:
        return f"{zlib.crc32(Path(file).read_bytes()):x}"
    except OSError:  # installed without its source
        return "0"
