"""make(), and the options that it shares with generate()."""

import subprocess

import puzzlemill as pm
import pytest
from helpers import PROGRAM, ROOT, program, without_nulls

LISTS = [{"id": 5, "title": "Winter", "words": ["snow", "snowman"], "clues": ["a", "b"], "n": 1},
         {"id": 6, "words": ["hippopotamus"], "size": 5, "n": 2},
         {"id": 7, "words": ["École"], "ignore_accents": True, "language": "fr", "message": "Oui",
          "secret_words": ["chat"], "n": 3}]


def test_it_gives_what_the_command_writes():
    made = list(pm.make(LISTS, seed=7, copies=3, shape="heart", decoys=1, keep=["n"]))
    written = program("make", "--seed", 7, "--copies", 3, "--shape", "heart", "--decoys", 1,
                      "--keep", "n", jobs=LISTS)
    assert [row["id"] for row in made] == ["5-1", "5-2", "5-3", 6, "7-1", "7-2", "7-3"]
    assert "hippopotamus" in made.pop(3)["error"] and "hippopotamus" in written.pop(3)["error"]
    assert made == written


def test_lists_come_in_any_form():
    sheet = ROOT / "data/lists.csv"
    assert list(pm.make(sheet, seed=1)) == program("make", sheet, "--seed", 1)
    [puzzle] = pm.make(iter([("cat", "dog")]), seed=1, shape=["###.", "####"], title="Pets")
    assert puzzle["title"] == "Pets" and puzzle["grid"][0][3] == "."
    with pytest.raises(TypeError, match="'cat'"):
        pm.make(["cat", "dog"])


def test_many_copies_outlast_a_portion_and_all_solve():
    results = pm.run(pm.make([["cat", "dog"]], seed=1, copies=40_000), count=True)
    assert sum(result["verdicts"] == [True, True] for result in results) == 40_000


def test_a_table_has_the_same_rows():
    pyarrow = pytest.importorskip("pyarrow")
    rows = pyarrow.table(pm.make(LISTS, seed=7, keep=["n"])).to_pylist()
    assert without_nulls(rows) == [{"error": "", **row} for row in pm.make(LISTS, seed=7, keep="n")]
    table = pyarrow.table({"words": [["cat"], ["क्षत्रिय"]], "language": [None, "hi"]})
    puzzles = pyarrow.table(pm.make(table, seed=7))
    assert "क्ष" in sum(puzzles["grid"][1].as_py(), [])
    assert [result["verdicts"] for result in pm.run(puzzles)] == [[True], [True]]


def test_a_generated_table_has_the_new_fields():
    pyarrow = pytest.importorskip("pyarrow")
    options = {"seed": 1, "words": ROOT / "data/farm.txt", "word_count": 3, "clues": True,
               "title": "T", "secret_words": ["hen"], "message": "Hi", "language": "en",
               "ignore_accents": True, "answers": True, "avoid_rude": True, "shape": "circle"}
    rows = list(pm.generate("wordsearch", 3, **options))
    assert pyarrow.table(pm.generate("wordsearch", 3, **options)).to_pylist() == rows
    assert len(rows[0]["clues"]) == 3


def test_the_program_beside_the_module_prints(tmp_path):
    pm.make([["cat", "dog"]], seed=1).write(tmp_path / "jobs.ndjson")
    assert subprocess.check_output([PROGRAM, "print", tmp_path / "jobs.ndjson"]).startswith(b"%PDF")
