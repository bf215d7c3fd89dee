"""Every case in r_reference/cases, against what R answered when it was recorded."""

import json
import lzma
from pathlib import Path

import pytest
from harness.both_ways import kernels_run_both_ways
from harness.replay import check

REFERENCE = Path(__file__).with_name("r_reference")
RECORDINGS = {
    path.stem: json.loads(lzma.decompress((REFERENCE / f"recorded/{path.stem}.json.xz").read_bytes()))
    for path in sorted(REFERENCE.glob("cases/*.R"))
}
CASES = {f"{name}: {case['title']}": (case, r) for name, r in RECORDINGS.items() for case in r["cases"]}


@pytest.mark.parametrize("case", CASES.values(), ids=list(CASES))
def test_equals_r(case):
    with kernels_run_both_ways():
        check(*case)
