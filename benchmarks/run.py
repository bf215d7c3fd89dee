"""Times R, rstyle and the peers side by side, and rewrites the tables of docs/performance.md. Needs Rscript."""

import contextlib
import io
import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
import time
import timeit
import warnings
from pathlib import Path

from large import LARGE_JOBS
from workloads import WORKLOADS

import rstyle as r

PAGE = Path(__file__).parents[1] / "docs/performance.md"
R_SCRIPT = """
suppressMessages({library(FactoMineR); library(cluster); library(fpc); library(NbClust); library(mclust)})
pdf(NULL); x <- readRDS("x.rds"); set.seed(1)
saveRDS(list(seconds = system.time(value <- %s)[["elapsed"]], value = value), "r.rds")
"""
SMALL_JOB = "import rstyle as r; x = r.data('USArrests'); r.kmeans(x, 3); r.hclust(r.dist(x))"
SMALL_MIXTURE = "import rstyle as r; r.Mclust(r.data('USArrests'))"
JOBS = [*WORKLOADS, *LARGE_JOBS]
WARMING_ROWS = 5000  # enough to load the kernels that only large tables use
warnings.simplefilter("ignore")


def quietly(job, x):
    r.set_seed(1)
    with contextlib.redirect_stdout(io.StringIO()):
        return job(x)


def best_of_three(job, x):
    return min(timeit.repeat(lambda: quietly(job, x), number=1, repeat=3))


def speed_row(workload):
    x = workload.table(*workload.shape)
    with tempfile.TemporaryDirectory() as folder:
        r.saveRDS(x, Path(folder, "x.rds"), compress=False)
        subprocess.run(["Rscript", "-e", R_SCRIPT % workload.in_r], cwd=folder, check=True, capture_output=True)
        theirs = r.readRDS(Path(folder, "r.rds"))
    r.assert_all_equal(theirs.value, quietly(workload.ours, x), 1e-6)
    seconds = best_of_three(workload.ours, x)
    peer = f"{workload.peer[0]} {best_of_three(workload.peer[1], x):.2f} s" if workload.peer else "none"
    size = "{:,} x {}".format(*workload.shape)
    return workload.name, size, f"{theirs.seconds:.1f} s", f"{seconds:.2f} s", f"{theirs.seconds / seconds:.0f}x", peer


def peak_megabytes():
    return int(re.search(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text("ascii"))[1]) / 1024


def cost(place, rows):
    """The seconds, and the peak memory beyond that of a warm process."""
    workload = JOBS[place]
    quietly(workload.ours, workload.table(min(rows, WARMING_ROWS), workload.shape[1]))
    x = workload.table(rows, workload.shape[1])
    Path("/proc/self/clear_refs").write_text("5", "ascii")  # starts the peak afresh
    before, start = peak_megabytes(), time.perf_counter()
    quietly(workload.ours, x)
    return time.perf_counter() - start, peak_megabytes() - before


def cost_in_new_process(workload, rows):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(cost, (JOBS.index(workload), rows))


def large_row(job):
    seconds, megabytes = cost_in_new_process(job, job.shape[0])
    return job.name, "{:,} x {}".format(*job.shape), f"{seconds:.1f} s", f"{megabytes:,.0f} MB"


def scaling_row(workload):
    most = 10 * workload.shape[0]
    small, large = (cost_in_new_process(workload, rows) for rows in (most // 10, most))
    seconds, memory = f"{small[0]:.2f} s, {large[0]:.1f} s", f"{small[1]:,.0f} MB, {large[1]:,.0f} MB"
    return workload.name, workload.order, f"{most // 10:,}, {most:,}", seconds, memory


def start_up_rows():
    with tempfile.TemporaryDirectory() as cache:
        for what, source, repeat in (
            ("`import pandas`", "import pandas", 3),
            ("`import pandas, rstyle`", "import pandas, rstyle", 3),
            ("`kmeans` and `hclust` on 50 rows, the first time ever", SMALL_JOB, 1),
            ("The same, from then on", SMALL_JOB, 3),
            ("`Mclust` on 50 rows, the first time ever", SMALL_MIXTURE, 1),
            ("The same, from then on", SMALL_MIXTURE, 3),
        ):
            command, environment = [sys.executable, "-c", source], os.environ | {"NUMBA_CACHE_DIR": cache}
            timer = timeit.Timer(lambda: subprocess.run(command, env=environment, check=True))  # noqa: B023
            yield what, f"{min(timer.repeat(repeat, 1)):.2f} s"


def publish(heads, rows):
    """Replace the page's table that has these heads."""
    head = f"| {' | '.join(heads)} |\n|{'---|' * len(heads)}\n"
    table = head + "".join(f"| {' | '.join(row)} |\n" for row in rows)
    print(table, flush=True)
    PAGE.write_text(re.sub(re.escape(head) + r"(\|.*\n)*", lambda _: table, PAGE.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    publish(("Job", "Table", "R", "rstyle", "Times faster", "Fastest peer"), map(speed_row, WORKLOADS))
    publish(("New process", "Time"), start_up_rows())
    publish(("Job", "Order", "Rows", "Times", "Extra memory"), map(scaling_row, WORKLOADS))
    publish(("Job", "Table", "Time", "Extra memory"), map(large_row, LARGE_JOBS))
