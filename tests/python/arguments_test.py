"""Keyword arguments: their names, their types for checkers, and their errors."""

import re
import subprocess

import puzzlemill as pm
import pytest
from helpers import JOB, PROGRAM
from puzzlemill import _batches, _compare, _keywords, _single, _stories, _types


@pytest.mark.parametrize("typed, working", [
    (_types.Run, _batches.RUN), (_types.Repair, _batches.REPAIR),
    (_types.Stories, _stories.STORIES), (_types.Telling, _stories.POSSIBILITIES),
    (_types.Generate, _batches.GENERATE), (_types.Make, _batches.MAKE),
    (_types.Solve, _single.WORD_SEARCH.readers),
    (_types.Grade, _single.GRADE.readers), (_types.Compare, _compare.COMPARE),
    (_types.Hangman, {**_single.GAME.readers, **_single.HINT.readers})])
def test_type_checkers_know_each_keyword(typed, working):
    assert set(typed.__annotations__) == set(working) - {"n"}


@pytest.mark.parametrize("command, keywords", [
    ("run", _batches.RUN), ("repair", _batches.REPAIR), ("story", _stories.STORIES),
    ("generate", _batches.GENERATE), ("make", _batches.MAKE), ("compare", _compare.COMPARE)])
def test_each_flag_is_a_keyword_unless_it_is_about_the_output(command, keywords):
    usage = subprocess.check_output([PROGRAM, command, "--help"], text=True)
    flags = set(re.findall(r"^ +(?:-\w,)? *(--[a-z-]+)", usage, re.M))
    of_the_output = {"--help", "--output", "--format", "--compress", "--resume", "--progress",
                     "--stats", "--quiet", "--possibilities"}
    assert flags - of_the_output == set(map(_keywords.flag_for, keywords)) - {"--stats"}


@pytest.mark.parametrize("error, named, call", [
    (TypeError, "'cuont'.*'count'", lambda: pm.run([], cuont=True)),
    (TypeError, "count", lambda: pm.solve(**JOB, count="no")),
    (TypeError, "base", lambda: pm.solve(**JOB, base=True)),
    (ValueError, "base", lambda: pm.solve(**JOB, base=2)),
    (ValueError, "directions", lambda: pm.solve(**JOB, directions=["up-ish"])),
    (ValueError, "strategy", lambda: pm.run([], strategy="guess")),
    (ValueError, "threads", lambda: pm.run([], threads=-1)),
    (ValueError, "type", lambda: pm.run([], type="maze")),
    (ValueError, "fields", lambda: pm.run([], fields={"grid": ""})),
    (TypeError, "fields", lambda: pm.run([], fields=["grid"])),
    (TypeError, "keep", lambda: pm.run([], keep=[1])),
    (ValueError, "shard", lambda: pm.run([JOB], shard=(1, 2))),
    (TypeError, "jobs", lambda: pm.run(JOB)),
    (TypeError, "jobs", lambda: pm.run(None)),
    (FileNotFoundError, "absent.ndjson", lambda: pm.run("absent.ndjson")),
    (FileNotFoundError, "absent.txt", lambda: pm.Dictionary("absent.txt")),
    (TypeError, "dictionary", lambda: pm.run([], dictionary=3)),
    (TypeError, "player", lambda: pm.hangman("boat", player="entropy")),
    (TypeError, "^n ", lambda: pm.stories(1.5)),
    (ValueError, "^n ", lambda: pm.stories(-1)),
    (ValueError, "seed", lambda: pm.stories(seed=2**64)),
    (ValueError, "theme", lambda: pm.stories(theme={"things": []})),
    (ValueError, "grammar.*'naem'", lambda: pm.stories(grammar={"origin": "#naem#"})),
    (ValueError, "grammar.*bedtime", lambda: pm.stories(grammar="bedtme")),
    (FileNotFoundError, "absent.json", lambda: pm.stories(grammar="absent.json")),
    (TypeError, "grammar", lambda: pm.stories(grammar=["a"])),
    (TypeError, "split", lambda: pm.stories(split={"train": "all"})),
    (ValueError, "split", lambda: pm.stories(split={"train": 0.5})),
    (ValueError, "hold_out needs split", lambda: pm.stories(hold_out="thing")),
    (TypeError, "jobs or a sweep", lambda: pm.compare()),
    (TypeError, "sweep", lambda: pm.compare(sweep=["size"])),
    (ValueError, "sweep.*'side'", lambda: pm.compare(sweep={"side": [8]})),
    (ValueError, "time_limit", lambda: pm.compare([JOB], time_limit=0)),
    (ValueError, "not ''", lambda: pm.compare([JOB], strategies=[], repeats=1)),
    (ValueError, "program", lambda: pm.compare([JOB], program={"a=b": "./mine"})),
    (TypeError, "program", lambda: pm.compare([JOB], program="./mine")),
    (FileNotFoundError, "absent.ndjson", lambda: pm.compare("absent.ndjson")),
    (FileNotFoundError, "absent.csv", lambda: pm.compare([JOB], baseline="absent.csv")),
    (ValueError, "kind", lambda: pm.generate("maze")),
    (ValueError, "size", lambda: pm.generate("wordsearch", size="big")),
    (ValueError, "path", lambda: pm.stories().write("stories.csv")),
    (FileNotFoundError, "absent", lambda: pm.stories().write("absent/stories.ndjson"))])
def test_a_wrong_argument_is_named(error, named, call):
    with pytest.raises(error, match=named) as raised:
        call()
    assert "--" not in str(raised.value) and not isinstance(raised.value, pm.Error)


def test_a_notice_is_a_warning_about_the_callers_line():
    with pytest.warns(UserWarning, match="gird") as warnings:
        pm.run([], fields={"gird": "board"})
    assert warnings[0].filename == __file__
