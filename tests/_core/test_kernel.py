"""When kernels are compiled. test_golden.py holds the plain ones to the compiled ones' bits."""

import os
import subprocess
import sys

import numpy as np
import pytest

from rstyle._core.threads import in_threads
from rstyle._core.uncompiled import NeedsCompiling, Uncompiled

SMALL_ANALYSIS = """
from rstyle import *
z = scale(data("USArrests"))
groups = cutree(hclust(dist(z), "ward.D2"), 4)
kmeans(z, 4), pam(z, 3), agnes(z), silhouette(groups, dist(z)), HCPC(PCA(z, graph=False), -1, graph=False)
import sys
print([name for name in ("scipy.stats", "scipy.signal") if name in sys.modules])
"""
COUNTER = """
import sys, numpy as np
from rstyle._core.kernel import kernel

@kernel
def count(cells, times):
    for _ in range(times):
        for place in range(len(cells)):
            cells[place] += 1

cells = np.zeros(int(sys.argv[1]))
count(cells, int(sys.argv[2]))
print(int(cells[0]), "compiled" if count.compiled.signatures else "plain")
"""


def run(folder, source, *arguments):
    script = folder / "script.py"
    if not script.exists():
        script.write_text(source)
    command = [sys.executable, "-W", "error::RuntimeWarning", script, *map(str, arguments)]
    return subprocess.check_output(command, env=os.environ | {"NUMBA_CACHE_DIR": str(folder)}, text=True).strip()


def test_a_small_first_analysis_compiles_nothing_and_imports_little(tmp_path):
    assert run(tmp_path, SMALL_ANALYSIS) == "[]"
    assert list(tmp_path.rglob("*.seconds"))
    assert not list(tmp_path.rglob("*.nbi"))


def test_a_long_call_starts_again_compiled_and_later_processes_follow(tmp_path):
    assert run(tmp_path, COUNTER, 10, 10**8) == f"{10**8} compiled"
    assert run(tmp_path, COUNTER, 10, 1) == "1 compiled"


def test_the_time_of_earlier_processes_counts(tmp_path):
    assert run(tmp_path, COUNTER, 10, 1) == "1 plain"
    (tally,) = tmp_path.rglob("*.seconds")
    stamp, _ = tally.read_text().split()
    tally.write_text(f"{stamp} 60")
    assert run(tmp_path, COUNTER, 10, 1) == "1 compiled"


def test_a_large_table_compiles_at_once(tmp_path):
    assert run(tmp_path, COUNTER, 10**6, 0) == "0 compiled"


def test_the_first_of_very_many_replicates_shows_that_compiling_pays(tmp_path):
    job = "with one_of_many(10**9):\n    count(np.zeros(10), 5000)\n"
    source = COUNTER.replace("cells = ", f"from rstyle._core.uncompiled import one_of_many\n{job}cells = ")
    assert run(tmp_path, source, 10, 1) == "1 compiled"


def test_a_cached_kernel_follows_a_change_in_a_step_from_another_file(tmp_path):
    source = COUNTER.replace("+= 1", "+= step()").replace("@kernel", "from steps import step\n@kernel")
    for size in (1, 20):
        (tmp_path / "steps.py").write_text(f"from rstyle._core.kernel import inline\nstep = inline(lambda: {size})")
        assert run(tmp_path, source, 10**6, 1) == f"{size} compiled"


def divides(out):
    out[0] = 5
    return 1 / (len(out) - 2)


def wraps(out):
    out[0] = 5
    return np.uint32(0) - 1


@pytest.mark.parametrize(
    "function",
    [divides, wraps, lambda x: x[0] ** 2, lambda x: x @ x, lambda x: x.sum(), lambda x: np.log(x[0])],
)
def test_what_might_differ_is_left_to_the_compiler(function):
    cells = np.ones(2)
    with pytest.raises(NeedsCompiling):
        Uncompiled(function).attempt([cells], 60)
    assert cells.tolist() == [1, 1]


def test_plain_arithmetic_is_as_silent_as_compiled():
    assert Uncompiled(lambda x: x[0] / x[1]).attempt([np.array([1.0, 0.0])], 60) == np.inf


def test_threads_that_share_arrays_never_undo_each_other():
    with pytest.raises(NeedsCompiling):
        list(in_threads(lambda x: Uncompiled(lambda x: len(x)).attempt([x], 60), [np.ones(2)], work=np.inf))
