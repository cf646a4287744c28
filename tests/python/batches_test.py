"""run, repair, stories and generate, with dicts and files of JSON."""

import collections
import datetime
import gzip
import json
from pathlib import Path

import puzzlemill as pm
import pytest
from helpers import BANK, JOB, ROOT, Stream, lines_of, program, rows_in, script

MIXED = (rows_in((ROOT / "data/sample.ndjson").read_text()) + rows_in(BANK.read_text())
         + list(pm.generate("mixed", 3000, seed=1))
         + [{}, [], None, {"grid": 3}, {**JOB, "id": 2**64 - 1}, {**JOB, "id": 2**70},
            {"Board": "CAT", "wordlist": [{"word": "cat"}], "other": {"a": [1.5, None]}}])


@pytest.mark.parametrize("options, flags", [
    ({}, []),
    ({"threads": 1, "count": True, "base": 0}, ["--count", "--base", 0]),
    ({"keep": ["id2", "other", "a=other.a"]}, ["--keep", "id2", "--keep", "other",
                                               "--keep", "a=other.a"]),
    ({"fail_on": ["missing", "repeated"], "measures": True},
     ["--fail-on", "missing,repeated", "--measures"]),
    ({"strict": True}, ["--strict"]),
    ({"fail_fast": True}, ["--fail-fast"])])
def test_every_source_gives_what_the_program_writes(options, flags):
    Path("jobs.ndjson").write_text(lines_of(MIXED))
    expected = program("run", *flags, jobs=MIXED)
    assert list(pm.run("jobs.ndjson", **options)) == expected
    for jobs in (MIXED, iter(MIXED)):
        assert list(pm.run(jobs, **options)) == expected


def test_fields_come_from_elsewhere():
    jobs = [{"puzzle": {"cells": JOB["grid"]}, "find": JOB["words"]}]
    assert list(pm.run(jobs, fields={"grid": "puzzle.cells", "words": "find"})) == [pm.solve(**JOB)]


def test_a_named_tuple_is_a_job():
    assert list(pm.run([collections.namedtuple("Job", JOB)(**JOB)])) == [pm.solve(**JOB)]


def test_kept_objects_come_back_as_themselves():
    job = {**JOB, "day": datetime.date(2020, 1, 2), "picture": object()}
    [result] = pm.run([job], keep=["day", "picture"])
    [mended] = pm.repair([job])
    for row in (result, mended):
        assert row["day"] is job["day"] and row["picture"] is job["picture"]


def test_an_iterator_may_change_one_dict_for_each_job():
    def jobs():
        job = dict(JOB)
        for job["id"] in range(2000):
            job["twice"] = 2 * job["id"]
            yield job

    rows = [(row["id"], row["twice"]) for row in pm.run(jobs(), keep="twice")]
    assert rows == [(number, 2 * number) for number in range(2000)]


def test_shards_and_several_files_cover_the_jobs_once():
    jobs = [{**JOB, "id": number} for number in range(100)]
    Path("a.ndjson").write_text(lines_of(jobs))
    Path("b.gz").write_bytes(gzip.compress(lines_of(jobs).encode()))
    shards = [row["id"] for part in (1, 2, 3) for row in pm.run("a.ndjson", shard=(part, 3))]
    assert shards == list(range(100))
    assert [row["id"] for row in pm.run([Path("a.ndjson"), Path("b.gz")])] == 2 * shards


def test_rejects_are_the_failed_jobs():
    bad = {"grid": ["AB", "C"], "words": ["ab"], "note": [1, "é"]}
    results = pm.run([JOB, bad, JOB], rejects="rejects.ndjson")
    assert len(list(results)) == results.count == 3 and results.failed == 1
    assert rows_in(Path("rejects.ndjson").read_text()) == [bad]


def test_repair_gives_what_the_program_writes():
    jobs = rows_in(BANK.read_text())
    assert list(pm.repair(jobs)) == list(pm.repair(BANK)) == program("repair", BANK)


def test_stories_are_the_programs():
    theme = next(path for path in (ROOT / "data/themes").iterdir() if path.stem != "default")
    expected = program("story", "-n", 300, "--seed", 7, "--start", 5, "--agree", "--theme", theme,
                       "--format", "ndjson")
    for given in (theme, json.loads(theme.read_text())):
        assert list(pm.stories(300, seed=7, start=5, agree=True, theme=given)) == expected


def test_generated_jobs_are_the_programs():
    words = ["cat", "dog", "emu", "yak", "straße"]
    Path("words.txt").write_text("\n".join(words))
    expected = program("generate", "wordsearch", "-n", 50, "--seed", 7, "--size", "6x9",
                       "--word-count", 3, "--words", "words.txt", "--directions", "E,S",
                       "--answers")
    assert list(pm.generate("wordsearch", 50, seed=7, size=(6, 9), word_count=3, words=words,
                            directions=["E", "S"], answers=True)) == expected


def test_written_files_hold_the_programs_rows():
    pm.run(MIXED).write("results.ndjson")
    pm.run(MIXED).write(Path("results.jsonl.gz"))
    written = Path("results.ndjson").read_bytes()
    assert rows_in(written.decode()) == program("run", jobs=MIXED)
    assert gzip.decompress(Path("results.jsonl.gz").read_bytes()) == written


def test_no_output_replaces_an_input():
    Path("jobs.ndjson").write_text(lines_of([JOB]))
    for write in (lambda: pm.run("jobs.ndjson").write("jobs.ndjson"),
                  lambda: list(pm.run("jobs.ndjson", rejects="./jobs.ndjson"))):
        with pytest.raises((ValueError, OSError), match="input"):
            write()
    assert rows_in(Path("jobs.ndjson").read_text()) == [JOB]


def test_results_are_not_written_in_part_after_some_were_read():
    results = pm.run([JOB, JOB])
    next(results)
    with pytest.raises(ValueError, match="only once"):
        results.write("rest.ndjson")
    assert not Path("rest.ndjson").exists()


@pytest.mark.parametrize("kind, options", [("wordsearch", {"answers": True, "message": "hi"}),
                                           ("hangman", {})])
def test_arrow_needs_no_other_package(kind, options):
    jobs = list(pm.generate(kind, 3000, seed=2, **options))
    table = Stream(pm.generate(kind, 3000, seed=2, **options))
    assert list(pm.run(table)) == program("run", jobs=jobs)


def test_parquet_says_that_it_needs_pyarrow():
    assert "pyarrow" in script("""
        import sys
        sys.modules["pyarrow"] = None
        try:
            pm.stories(1).write("stories.parquet")
        except ImportError as error:
            print(error)""")


def test_a_file_may_be_replaced_by_what_is_made_from_it():
    pm.generate("wordsearch", 5000, seed=1).write("jobs.ndjson")
    with open("jobs.ndjson") as lines:
        pm.repair(map(json.loads, lines)).write("jobs.ndjson")
    assert [job["changes"] for job in rows_in(Path("jobs.ndjson").read_text())] == [[]] * 5000
    assert len(list(Path().iterdir())) == 1


def test_jobs_that_have_been_read_are_not_taken_for_none():
    jobs = pm.generate("hangman", 3, seed=1)
    assert len(list(pm.run(jobs))) == 3
    with pytest.raises(ValueError, match="read already"):
        pm.run(jobs)
