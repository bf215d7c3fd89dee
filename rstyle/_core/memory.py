"""Refusing at once what could never fit in memory."""

import os
from collections.abc import Iterator
from pathlib import Path

USABLE = 0.9  # of the memory; the rest is left to the system, the table and the other results
_MEMORY_REPORT = Path("/proc/meminfo")
_OWN_GROUPS = Path("/proc/self/cgroup")
_GROUPS = Path("/sys/fs/cgroup")
_WITHOUT_DISTANCES = (
    "these need no distance matrix: Ward's and single linkage on Euclidean distances without missing values (hclust "
    'with "ward.D2" or "single", agnes, hcut, HCPC); pam, on any dist or daisy; clara and kmeans. Or take a sample'
)


def memory_limit() -> float:
    """Bytes of memory in this machine or container. Windows refuses an oversized array by itself."""
    if not hasattr(os, "sysconf"):
        return float("inf")
    physical = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    limits = [_contents(file).strip() for file in _limit_files()]
    return min([physical, *(int(limit) for limit in limits if limit.isdigit())])


def free_memory() -> float:
    """Bytes that can be had now. Only Linux says, and there a process that takes more is killed without a word."""
    for line in _contents(_MEMORY_REPORT).splitlines():
        if line.startswith("MemAvailable:"):
            return 1024 * int(line.split()[1])
    return float("inf")


def _limit_files() -> Iterator[Path]:
    """Those of the process's control groups, and of every group above them: all of their limits hold.

    A container may be told its group's full path, and yet see that group at the top.
    """
    for line in _contents(_OWN_GROUPS).splitlines():
        _, controllers, path = line.split(":", 2)
        group = Path(path.lstrip("/"))
        for folder in (group, *group.parents):
            if not controllers:  # version 2
                yield _GROUPS / folder / "memory.max"
            elif "memory" in controllers.split(","):
                yield _GROUPS / controllers / folder / "memory.limit_in_bytes"


def _contents(file: Path) -> str:
    try:
        return os.fsdecode(file.read_bytes())
    except OSError:
        return ""


def require_memory(cells: float, what: str, advice: str) -> None:
    """Raise unless `cells` doubles fit."""
    if 8 * cells > 2**28 and 8 * cells > USABLE * (limit := memory_limit()):
        raise ValueError(
            f"{what} would take {8 * cells / 1e9:,.1f} GB, and this machine has {limit / 1e9:,.1f} GB; {advice}"
        )


def require_distances(n: int, copies: float = 1) -> None:
    require_memory(copies * n * (n - 1) / 2, f"the distances between {n:,} rows", _WITHOUT_DISTANCES)
