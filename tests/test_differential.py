"""The same cases on other tables and seeds, against a running R. RSTYLE_SEEDS=20 tries more of them."""

import json
import os
from pathlib import Path

import pytest
from harness.live import r
from harness.replay import check

pytestmark = pytest.mark.live_r
FILES = sorted(Path(__file__).parent.glob("r_reference/cases/*.R"))
SEEDS = range(2, 2 + int(os.environ.get("RSTYLE_SEEDS", "2")))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("file", FILES, ids=lambda path: path.stem)
def test_equals_r_on_other_tables(file, seed):
    recording = json.loads(r("run_cases")(str(file), seed, recording=False)[0])
    assert recording["cases"]
    mismatches = []
    for case in recording["cases"]:
        try:
            check(case, recording)
        except Exception as error:
            mismatches.append(f"{case['title']}: {type(error).__name__}: {str(error)[:400]}")
    assert not mismatches, "\n".join(mismatches)
