"""Timing from Python."""

from pathlib import Path

import puzzlemill as pm
import pytest
from helpers import BANK, JOB

QUICK = {"strategies": ["auto"], "repeats": 2}


def test_jobs_may_be_dicts_results_or_a_file():
    for jobs, count in (([JOB], 1), (pm.generate("wordsearch", 3, seed=1), 3), (BANK, 6)):
        [row] = pm.compare(jobs, **QUICK)
        assert (row["jobs"], len(row["samples"]), row["version"]) == (count, 2, pm.__version__)


def test_a_table_in_groups_with_a_dictionary_and_a_chart():
    pyarrow = pytest.importorskip("pyarrow")
    table = pyarrow.table({"cells": [["CAT"], ["TAC"], ["DOG"]], "level": [2, 2, 1]})
    rows = pm.compare(table, fields={"grid": "cells"}, dictionary=pm.Dictionary(["cat", "do"], 2),
                      by="level", plot="chart.svg", **QUICK)
    assert [(row["group"], row["matches"]) for row in rows] == [(1, 1), (2, 2)]
    assert Path("chart.svg").read_text().startswith("<svg")


def test_a_wrong_program_and_a_slower_strategy_are_warnings():
    with pytest.warns(UserWarning, match="mine is wrong on the job of line 1"):
        rows = pm.compare([JOB], program={"mine": "echo {}"}, **QUICK)
    assert {row["strategy"]: row["failed"] for row in rows} == {"auto": False, "mine": True}
    with pytest.warns(UserWarning, match="surely slower"):
        [row] = pm.compare([JOB], strategies="auto",
                           baseline=[{"strategy": "auto", "jobs_per_second": 1e15}])
    assert row["ratio_to_baseline"] > 1


def test_values_are_read_as_run_reads_them():
    job = {"grid": (b"CAT", b"AXO"), "words": {"cat": 1, "ox": 2}.keys(), "width": float("nan")}
    [result] = pm.run([job], count=True)
    [row] = pm.compare([job], **QUICK)
    assert row["matches"] == sum(entry["count"] for entry in result["words"]) == 2
