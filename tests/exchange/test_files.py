"""Files that R wrote (tests/r_reference/write_files.R), and files that are not what they should be."""

import gzip
import os
import struct
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, strategies as st

import rstyle as r
from rstyle.exchange.rds import limits, writer
from rstyle.exchange.rds.value import Unreadable

FILES = Path(__file__).parent / "files"
Z = r.scale(r.data("USArrests"))
HEADER = b"X\n" + struct.pack(">3i", 2, 0x040400, 0x020300)
PLAIN = (FILES / "kmeans-plain-3.rds").read_bytes()


@pytest.mark.parametrize("file", sorted(FILES.glob("kmeans-*")), ids=lambda file: file.stem)
def test_every_format_holds_the_same_result(file):
    theirs, ours = r.readRDS(file), r.kmeans(Z, 3)
    assert type(theirs) is type(ours)
    assert str(theirs) == str(ours)
    r.assert_all_equal(theirs, ours)


def test_a_compiled_function_is_stepped_over():
    r.assert_all_equal(r.readRDS(FILES / "gap.rds"), r.clusGap(Z, r.kmeans, 3, B=5))


@pytest.mark.parametrize("form", ["binary", "ascii"])
def test_environments_and_objects_are_stepped_over_and_not_counted(form, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OBJECTS", 200)
    *foreign, factor, raw = r.readRDS(FILES / f"foreign-{form}.rds")
    environment, again, box, function, *others = foreign
    assert function is None
    assert environment == again == Unreadable("it is an environment")
    assert "class Box" in box.reason
    assert [type(other) for other in others] == [Unreadable] * 3
    assert (list(factor), list(raw)) == (["b", "a"], [1, 255])


def test_row_numbers_become_a_default_index():
    iris = r.data("iris").iloc[:, :4].reset_index(drop=True)
    theirs, ours = r.readRDS(FILES / "hcpc.rds"), r.HCPC(r.PCA(iris, graph=False), 3, graph=False)
    assert iris.assign(c=theirs.data_clust["clust"])["c"].tolist() == ours.data_clust["clust"].tolist()
    r.assert_all_equal(theirs, ours)


def test_a_chain_of_5000_leaves_is_read_and_written(tmp_path):
    theirs = r.readRDS(FILES / "chain.rds")
    r.saveRDS(theirs, tmp_path / "chain.rds")
    r.assert_all_equal(
        r.readRDS(tmp_path / "chain.rds"), r.as_dendrogram(r.hclust(r.dist(np.arange(5000.0) ** 2), "single"))
    )


def test_a_data_frame_keeps_its_types_both_ways(tmp_path):
    frame = r.readRDS(FILES / "frame.rds")
    assert frame.loc["a"].tolist() == [
        *(1, True, "Malmö", "S", "100000"),
        *(pd.Timestamp("2020-02-29"), pd.Timestamp("2020-06-01 12:00", tz="Europe/Oslo"), -1),
    ]
    assert frame.loc["b"].isna().sum() == 4
    assert (frame.at["c", "town"], list(frame["size"].cat.categories)) == ("café", ["S", "M", "L"])
    r.saveRDS(frame, tmp_path / "frame.rds")
    pd.testing.assert_frame_equal(r.readRDS(tmp_path / "frame.rds"), frame)


def test_a_workspace_is_a_dict_and_its_functions_are_not_run():
    objects = r.load(FILES / "workspace.RData")
    assert objects["helper"] is None
    r.assert_all_equal(objects["flowers"], r.data("iris").head(6))
    with pytest.raises(ValueError, match="for load"):
        r.readRDS(FILES / "workspace.RData")
    with pytest.raises(ValueError, match="for readRDS"):
        r.load(FILES / "gap.rds")


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not a file of R's"),
        (b"a,b\n1,2\n", "not a file of R's"),
        (gzip.compress(PLAIN)[:200], "cut off"),
        (HEADER + struct.pack(">2i", 14, 2**30), "cut off"),
        (HEADER + struct.pack(">2i", 24, 2) + b"a", "cut off"),
        (HEADER + struct.pack(">2i", 19, 1) * 20_001, "nested more than 20,000"),
        (HEADER + struct.pack(">2i", 19, 1) * 2_000 + struct.pack(">i", 254), "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_by_name(content, reason, tmp_path):
    (tmp_path / "bad.rds").write_bytes(content)
    with pytest.raises(ValueError, match=rf"bad\.rds.*{reason}"):
        r.readRDS(tmp_path / "bad.rds")


@given(st.integers(0, len(PLAIN) - 1))
def test_a_file_cut_anywhere_is_refused(tmp_path_factory, length):
    (file := tmp_path_factory.getbasetemp() / "cut.rds").write_bytes(PLAIN[:length])
    with pytest.raises(ValueError, match=r"cut\.rds"):
        r.readRDS(file)


@pytest.mark.parametrize(("limit", "reason"), [("MOST_BYTES", "unpacks to more"), ("MOST_OBJECTS", "holds more")])
def test_the_limits_hold(limit, reason, monkeypatch):
    monkeypatch.setattr(limits, limit, 100)
    with pytest.raises(ValueError, match=reason):
        r.readRDS(FILES / "hcpc.rds")


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_OBJECTS"])
def test_saving_what_cannot_be_read_back_is_never_silent(limit, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, limit, 100)
    with pytest.warns(UserWarning, match="too large for rstyle to read back"):
        r.saveRDS([[number] for number in range(100)], tmp_path / "large.rds")


def test_a_dendrogram_with_too_many_leaves_is_saved_as_an_hclust(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_OBJECTS", 100)
    tree = r.as_dendrogram(r.hclust(r.dist(Z)))
    with pytest.raises(ValueError, match=r"save as_hclust\(tree\)"):
        r.saveRDS(tree, tmp_path / "tree.rds")
    r.saveRDS(r.as_hclust(tree), tmp_path / "tree.rds")
    r.assert_all_equal(r.readRDS(tmp_path / "tree.rds"), r.as_hclust(tree))


def test_a_failed_write_leaves_the_old_file_alone(tmp_path, monkeypatch):
    def fail(value, file, *_):
        file.write(b"half")
        raise OSError("disk full")

    (file := tmp_path / "old.rds").write_bytes(PLAIN)
    with pytest.raises(TypeError, match="set in odd"):
        r.saveRDS({"odd": {1, 2}}, file)
    monkeypatch.setattr(writer, "unparse", fail)
    with pytest.raises(OSError, match="disk full"):
        r.saveRDS(Z, file)
    assert (file.read_bytes(), os.listdir(tmp_path)) == (PLAIN, ["old.rds"])


@pytest.mark.parametrize("options", [{}, {"compress": "xz", "version": 2}, {"compress": False, "ascii": True}])
@given(st.lists(st.text(st.characters(min_codepoint=1, codec="utf-8")), min_size=2, max_size=4, unique=True))
def test_any_text_survives(tmp_path_factory, options, names):
    table = pd.DataFrame(dict.fromkeys(names, names), [f"row {name}" for name in names])
    r.saveRDS(table, file := tmp_path_factory.getbasetemp() / "text.rds", **options)
    pd.testing.assert_frame_equal(r.readRDS(file), table)
