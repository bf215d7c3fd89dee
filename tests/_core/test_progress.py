import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from rstyle._core import progress


def run(shown=None):
    return list(progress.tracked("abc", 3, "counting", shown))


@pytest.fixture
def at_a_prompt(monkeypatch):
    monkeypatch.setattr(sys, "ps1", ">>> ", raising=False)


@pytest.fixture
def every_call_is_long(monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE", 0)


def test_a_person_sees_a_long_call(at_a_prompt, every_call_is_long, capsys):
    assert run() == ["a", "b", "c"]
    assert "counting" in capsys.readouterr().err


def test_a_short_call_is_silent(at_a_prompt, monkeypatch, capsys):
    monkeypatch.setattr(progress, "_PATIENCE", 3600)
    run()
    assert capsys.readouterr().err == ""


def test_a_log_gets_a_bar_only_if_it_asks(every_call_is_long, capsys):
    run()
    assert capsys.readouterr().err == ""
    run(shown=True)
    assert "counting" in capsys.readouterr().err


def test_workers_and_calls_told_to_be_quiet_are_silent(at_a_prompt, every_call_is_long, capsys):
    run(shown=False)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(run).result()
    assert capsys.readouterr().err == ""
