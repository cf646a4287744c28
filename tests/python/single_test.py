"""solve, hangman and Dictionary."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import puzzlemill as pm
import pytest
from helpers import JOB, program

GRID = JOB["grid"]


@pytest.mark.parametrize("job", [
    JOB,
    {**JOB, "id": "a", "type": "wordsearch", "base": 0, "count": True, "measures": True},
    {**JOB, "directions": ["S", "N"], "leftover": True, "wrap": True},
    {**JOB, "answers": [{"word": "cat", "start": [1, 1], "end": [3, 1]}]},
    {"grid": "CATAXO", "width": 3, "words": "cat, ox"},
    {"grid": [["Qu", "I"], [None, "T"]], "words": ["quit", "qui"]},
    {"grid": ["STRAßE", "КОТéΩ猫"], "words": ["strasse", "кот", "eω猫"], "ignore_accents": True}])
def test_solve_gives_what_run_writes(job):
    assert [pm.solve(**job)] == program("run", jobs=[job])


def test_any_collection_can_hold_the_rows_and_words():
    assert pm.solve(tuple(GRID), {"dog", "cat"}) == pm.solve(**JOB)
    assert pm.solve(map(list, GRID), (word for word in JOB["words"])) == pm.solve(**JOB)


@pytest.mark.parametrize("grid, words", [
    ("('CAT', 'AXO', 'BOP')", "('cat',)"),
    ("[('C', 'A', 'T'), ('A', 'X', 'O')]", "[np.str_('cat')]")])
def test_lists_as_python_prints_them_are_lists(grid, words):
    assert pm.solve(grid, words) == pm.solve(GRID, ["cat"])


def test_a_files_name_is_not_searched_for():
    Path("words.txt").write_text("cat")
    with pytest.raises(ValueError, match="words is the name of a file"):
        pm.solve(GRID, "words.txt")


def test_hangman_gives_what_run_writes():
    game = {"word": "boat", "guesses": "atgz", "id": 3}
    hint = {"type": "hangman_hint", "pattern": "_OA_", "wrong": "GL", "player": "entropy"}
    assert [pm.hangman(**game), pm.hangman("_OA_", "GL", hint=True, player="entropy")] == program(
        "run", jobs=[game, hint])


@pytest.mark.parametrize("code, call", [
    ("ragged_grid", lambda: pm.solve(["CAT", "AX"], ["cat"])),
    ("bad_field", lambda: pm.solve(GRID)),
    ("bad_field", lambda: pm.solve(GRID, [1.5])),
    ("bad_field", lambda: pm.hangman(object())),
    ("bad_encoding", lambda: pm.solve(GRID, ["\ud800"])),
    ("too_large", lambda: pm.solve(GRID, iter(lambda: "x" * 999, None)))])
def test_a_bad_job_raises_its_code(code, call):
    with pytest.raises(pm.Error) as raised:
        call()
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.code == code and error.result["error"].startswith(code)
    assert "line 1" not in str(error)


def test_a_list_that_holds_itself_is_refused():
    words = []
    words.append(words)
    with pytest.raises(pm.Error, match="nested"):
        pm.solve(GRID, words)


def test_options_do_not_last_into_the_next_call():
    starts = [pm.solve(**JOB, **options)["words"][0]["matches"][0]["start"]
              for options in ({"base": 0}, {}, {"base": 1}, {"base": 0})]
    assert starts == [[0, 0], [1, 1], [1, 1], [0, 0]]


def found_with(dictionary, **options):
    return [entry["word"] for entry in pm.solve(GRID, dictionary=dictionary, **options)["words"]]


def test_a_dictionary_is_words_or_a_file():
    Path("words.txt").write_bytes("top\r\ndog\r\nox\r\n".encode("utf-16"))
    for words in (["top", "dog", "ox"], "words.txt", Path("words.txt")):
        assert found_with(words) == found_with(pm.Dictionary(words)) == ["top"]
        assert found_with(pm.Dictionary(words), min_length=2) == ["top", "ox"]


def test_a_list_of_words_is_read_again_after_a_change():
    words = ["top"]
    assert found_with(words) == ["top"]
    words.append("cab")
    assert found_with(words) == ["top", "cab"]


def test_a_pickled_dictionary_needs_no_file():
    Path("words.txt").write_text("top\nox\n")
    saved = pickle.dumps(pm.Dictionary("words.txt", min_length=2))
    Path("words.txt").unlink()
    assert b"_dictionary" not in saved
    assert found_with(pickle.loads(saved)) == ["top", "ox"]


def test_threads_share_a_dictionary():
    jobs = list(pm.generate("wordsearch", 400, seed=1))
    words = pm.Dictionary({word for job in jobs for word in job["words"]})

    def solve(job):
        return pm.solve(job["grid"], dictionary=words)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, jobs)) == list(map(solve, jobs))
