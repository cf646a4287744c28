"""Bent words, grading and the rules of hangman."""

import puzzlemill as pm
import pytest
from helpers import JOB, program, without_nulls

BENT = [{"grid": ["CA", "ST"], "words": ["cats", "act"], "bent": True},
        {"grid": ["CA", "ST"], "words": ["cats", "at"], "bent": False}]
GRADED = [{**JOB, "type": "wordsearch_grade", "response": response}
          for response in ("CAT (1,1) east, DOG (0,1) up", "", "cat: 1,3 to 1,1")]
GAMES = [{"word": "boat", "guesses": ["e", "goat"]}, {"word": "boat", "guesses": ["o"]}]


def test_single_calls_give_what_the_command_does():
    assert pm.solve(**BENT[0], first_only=True) == program("run", "--first-only", jobs=BENT)[0]
    assert pm.solve(["CAT"], word="at")["missing"] == 0
    assert pm.grade(**GRADED[0], base=0) == program("run", "--base", 0, jobs=GRADED)[0]
    assert pm.hangman(**GAMES[0], max_misses=9) == program("run", "--max-misses", 9, jobs=GAMES)[0]
    assert pm.hangman("été", "e", ignore_accents=True)["pattern"] == "É_É"
    assert pm.hangman("_OAT", ["boat"], hint=True, player="ngram")["examples"] == ["coat", "goat"]


@pytest.mark.parametrize("response, score", [
    (None, 0), (3.5, 0), (object(), 0), ({"cat": ((1, 1), (1, 3))}, 1), ("CAT 1,1 E \ud83d", 1),
    ([{"role": "assistant", "content": "Here:\nCAT: (1,1) to (1,3)"}], 1)])
def test_any_response_gets_a_score(response, score):
    result = pm.grade(**JOB, response=response)
    assert result["score"] == score and isinstance(result["score"], float)
    [row] = pm.run([{**JOB, "response": response}], type="wordsearch_grade")
    assert row == result


@pytest.mark.parametrize("jobs", [BENT, GRADED, GAMES])
def test_tables_have_the_same_results(jobs):
    pa = pytest.importorskip("pyarrow")
    for source in (jobs, pa.Table.from_pylist(jobs)):
        table = pa.table(pm.run(source))
        table.validate(full=True)
        assert without_nulls(table.to_pylist()) == without_nulls(program("run", jobs=jobs))
