"""Set-up shared by the tests and by the examples in docstrings."""

import os
import shutil

import numpy as np
import pandas as pd
import pytest
from hypothesis import settings

import rstyle
from rstyle._core import sums
from rstyle._core.kernel import Kernel

os.environ["MPLBACKEND"] = "Agg"
Kernel.compiles_at_once = True  # or the clock would choose what is tested
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--software-x87", action="store_true", help="sum as on platforms without x87's long double")


def pytest_configure(config):
    if config.getoption("--software-x87"):
        sums.IN_HARDWARE = False


@pytest.fixture(autouse=True)
def default_stream():
    rstyle.set_seed(1, sample_kind="default")


@pytest.fixture(autouse=True, scope="session")
def names_for_examples(doctest_namespace):
    doctest_namespace.update({name: getattr(rstyle, name) for name in rstyle.__all__}, np=np, pd=pd, r=rstyle)


@pytest.fixture(autouse=True)
def folder_for_examples(request, monkeypatch):
    """Examples in docstrings read and write files by their bare names."""
    if isinstance(request.node, pytest.DoctestItem):
        monkeypatch.chdir(request.getfixturevalue("tmp_path"))
        shutil.copy(request.config.rootpath / "tests/exchange/files/workspace.RData", ".")
