"""Refusing at once what could never fit in memory."""

import os
from pathlib import Path

_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


def memory_limit() -> float:
    """Bytes of memory in this machine or container. Windows refuses an oversized array by itself."""
    if not hasattr(os, "sysconf"):
        return float("inf")
    physical = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    allowed = _CONTAINER_LIMIT.read_text().strip() if _CONTAINER_LIMIT.exists() else ""
    return min(physical, int(allowed)) if allowed.isdigit() else physical


def require_memory(cells: float, what: str, advice: str) -> None:
    """Raise unless `cells` doubles fit."""
    if 8 * cells > 2**28 and 8 * cells > (limit := memory_limit()):
        raise ValueError(
            f"{what} would take {8 * cells / 1e9:,.1f} GB, and this machine has {limit / 1e9:,.1f} GB; {advice}"
        )


def require_distances(n: int, copies: float = 1) -> None:
    require_memory(
        copies * n * (n - 1) / 2,
        f"the distances between {n:,} rows",
        "use clara or kmeans, which need no distance matrix, or a sample of the rows",
    )
