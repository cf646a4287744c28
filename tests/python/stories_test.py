"""Stories from grammars, and what corpora need."""

import json
import math
from pathlib import Path

import puzzlemill as pm
import pytest
from helpers import program, rows_in, script, without_nulls

PETS = {"origin": "#name# saw #pet.a#.", "name": [f"É{n}" for n in range(30)],
        "pet": [f"owl{n}" for n in range(100)]}
SPLIT = {"train": 0.8, "test": 0.2}
OPTIONS = dict(seed=3, grammar=PETS, unique=True, label=["pet", "name"], split=SPLIT,
               hold_out="pet", start=10)


def test_the_rows_are_the_commands():
    Path("pets.json").write_text(json.dumps(PETS))
    expected = program("story", "--grammar", "pets.json", "-n", 2500, "--seed", 3, "--unique",
                       "--label", "pet,name", "--split", "train=0.8,test=0.2", "--hold-out", "pet",
                       "--start", 10, "--format", "ndjson")
    assert list(pm.stories(2500, **OPTIONS)) == expected
    assert list(pm.stories(2500, **{**OPTIONS, "grammar": Path("pets.json")})) == expected
    for story in expected:
        name, pet = (story["text"][label["start"]:label["end"]] for label in story["labels"])
        assert story["text"] == f"{name} saw an {pet}."


def test_a_job_may_carry_a_grammar():
    jobs = [{"type": "story", "grammar": grammar, "seed": 3, "index": 1}
            for grammar in (PETS, json.dumps(PETS), "bedtime")]
    texts = [next(pm.stories(grammar=grammar, seed=3, start=1))["text"]
             for grammar in (PETS, PETS, "bedtime")]
    assert [result["text"] for result in pm.run(jobs)] == texts


def test_bytes_alone_may_end_a_corpus():
    results = pm.stories(grammar={"origin": "a b é"}, max_bytes=65, split=SPLIT, stats=True)
    assert len(list(results)) == 10
    assert results.stats[-1] == {"split": None, "stories": 10, "bytes": 60, "words": 30,
                                 "different_words": 3, "is_exact": True}
    assert sorted(row["stories"] for row in results.stats) == [0, 10, 10]
    assert not hasattr(pm.stories(), "stats")


def test_the_stories_come_before_the_news_that_they_dried_up():
    texts = []
    with pytest.raises(ValueError, match="after 2 different"):
        for story in pm.stories(3, grammar={"origin": ["a", "b"]}, unique=True):
            texts.append(story["text"])
    assert sorted(texts) == ["a", "b"]
    Path("old.ndjson").write_text("old")
    with pytest.raises(ValueError, match="after 2 different"):
        pm.stories(3, grammar={"origin": ["a", "b"]}, unique=True).write("old.ndjson")
    assert len(rows_in(Path("old.ndjson").read_text())) == 2


def test_each_split_gets_a_file():
    rows = list(pm.stories(2000, **OPTIONS))
    Path("train.ndjson").write_text("old")
    pm.stories(2000, **OPTIONS).write("{split}.ndjson")
    for split in SPLIT:
        written = rows_in(Path(f"{split}.ndjson").read_text())
        assert written and written == [row for row in rows if row["split"] == split]


def test_tables_have_the_same_rows():
    pyarrow = pytest.importorskip("pyarrow")
    parquet = pytest.importorskip("pyarrow.parquet")
    rows = list(pm.stories(2000, **OPTIONS))
    assert pyarrow.table(pm.stories(2000, **OPTIONS)).to_pylist() == rows
    pm.stories(2000, **OPTIONS).write("{split}.parquet")
    for split in SPLIT:
        assert parquet.read_table(f"{split}.parquet").to_pylist() == [
            row for row in rows if row["split"] == split]
    with pytest.raises(ValueError, match="after 3000 different"):
        pm.stories(3001, grammar=PETS, unique=True).write("all.parquet")
    assert len(parquet.read_table("all.parquet")) == 3000
    with pytest.raises(pyarrow.ArrowException, match="after 3000 different"):
        pyarrow.table(pm.stories(3001, grammar=PETS, unique=True))
    jobs = [{"type": "story", "grammar": PETS, "seed": 1, "label": "pet"}]
    assert pyarrow.table(pm.run(jobs)).to_pylist() == list(pm.run(jobs))
    jobs.append({"type": "story", "seed": 1})
    for source in (jobs, pyarrow.Table.from_pylist(jobs)):
        assert without_nulls(pyarrow.table(pm.run(source)).to_pylist()) == without_nulls(
            list(pm.run(jobs)))


def test_a_failed_story_is_a_row():
    results = pm.stories(50, seed=1, grammar={"origin": ["fine", "#deep#"], "deep": "#deep#"})
    errors = {row["error"].partition(":")[0] for row in results}
    assert errors == {"", "too_large"} and 10 < results.failed < 40


def test_possibilities():
    assert pm.possibilities(grammar=PETS) == (3000, True)
    assert pm.possibilities(refusals=0) == (5 * 25 * 19, True)
    assert pm.possibilities(grammar={"origin": "[a:x,y]#a##a#"}) == (4, False)
    assert pm.possibilities(grammar={"origin": ["", "#origin#"]}).ways == math.inf
    assert pm.possibilities(grammar={"origin": "#a#" * 20000, "a": list("abc")}).ways == 3**20000


def test_ctrl_c_ends_a_search_for_new_stories():
    assert script("""
        threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            next(pm.stories(grammar="bedtime", unique=True, start=10**12))
        except KeyboardInterrupt:
            print("stopped")
    """) == "stopped\n"
