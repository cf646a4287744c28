"""The calls that return Results."""

from collections.abc import Iterator, Mapping, Sized
from typing import Any, Unpack

from . import _keywords, _parquet, _sources, _types
from ._dictionary import read_with_dictionary
from ._keywords import Flags, Reader
from ._originals import Originals, named_columns
from ._results import Results
from ._types import Jobs

_BATCH: dict[str, Reader] = {"fields": _keywords.names_and_paths, "fail_fast": _keywords.switch,
                             "rejects": _keywords.output_file, "threads": _keywords.number}

RUN = {**_keywords.options_of(), **_keywords.SEARCHING, **_BATCH, "type": _keywords.text,
       "keep": _keywords.names_and_paths, "strict": _keywords.switch, "shard": _keywords.pair("/")}
REPAIR = {**_keywords.options_of("wordsearch"), **_BATCH, "max_matches": _keywords.number}
del REPAIR["count"], REPAIR["measures"], REPAIR["bent"], REPAIR["first_only"]
_RECIPE: dict[str, Reader] = {
    **dict.fromkeys(("level", "title", "message", "language", "alphabet"), _keywords.text),
    **dict.fromkeys(("exact_message", "lower_case", "ignore_accents"), _keywords.switch),
    "size": _keywords.pair("x"), "shape": _keywords.shape, "directions": _keywords.commas,
    "decoys": _keywords.number, "secret_words": _keywords.commas, "avoid": _keywords.word_list}
GENERATE = {**_keywords.SERIES, **_RECIPE, "words": _keywords.word_list,
            "word_count": _keywords.number,
            **dict.fromkeys(("answers", "avoid_rude", "clues"), _keywords.switch)}
MAKE = {**_RECIPE, **_BATCH, "seed": _keywords.number, "copies": _keywords.number,
        "lists": _keywords.text, "keep": _keywords.names_and_paths, "strict": _keywords.switch}


def run(jobs: Jobs, **options: Unpack[_types.Run]) -> Results:
    """Answers jobs on every core, with one result for each, in order.

    `jobs` is an iterable of dicts, a table, or the path of a file of JSON jobs, of a Parquet file
    or of a folder of those, or a list of paths. A bad job gives a result with its `error`. `fields`
    takes a job's field from elsewhere, and `keep` copies fields into results. The other keywords
    are the flags in `puzzlemill run --help`, but for those about the output.

    >>> jobs = [{"cells": ["CAT"], "words": ["cat", "dog"], "theme": "pets"}]
    >>> [(r["theme"], r["missing"]) for r in run(jobs, fields={"grid": "cells"}, keep=["theme"])]
    [('pets', 1)]
    """
    return _results_of(jobs, read_with_dictionary("run", options, RUN), "run")


def repair(jobs: Jobs, **options: Unpack[_types.Repair]) -> Results:
    """Mends word searches so that each word is there once, and gives each job with its `changes`.

    It takes jobs as `run` does.

    >>> [mended] = repair([{"grid": ["CAT", "DOX"], "words": ["cat", "dog"]}])
    >>> mended["grid"], mended["changes"]
    (['CAT', 'DOG'], [{'place': [2, 3], 'from': 'X', 'to': 'G'}])
    """
    return _results_of(jobs, _keywords.read("repair", options, REPAIR), "repair")


def make(source: _types.Lists, /, **options: Unpack[_types.Make]) -> Results:
    """Makes a word search of each list, with every word in it once.

    A list is a dict with `words` and perhaps a `title` and options of its own, or just a list of
    words. The lists may also be a table, or the paths of whatever `puzzlemill make` reads. One that
    cannot be made gives a result with its `error`. The same `seed` gives the same puzzles for ever.

    >>> [puzzle] = make([{"title": "Winter", "words": ["snow", "snowman"]}], seed=7, size=8)
    >>> puzzle["title"], len(puzzle["grid"]), [answer["word"] for answer in puzzle["answers"]]
    ('Winter', 8, ['snow', 'snowman'])
    """
    if isinstance(source, Mapping):
        raise TypeError("make() takes lists, not one dict; write them as "
                        "[{'title': 'Pets', 'words': ['cat', 'dog']}]")
    if isinstance(source, list | tuple) and source and isinstance(source[0], str):
        if not _sources.paths_in(source):
            raise TypeError(f"make() takes lists or paths, and there is no file {source[0]!r}; "
                            "for one puzzle, put its words in a list, as in [['cat', 'dog']]")
    return _results_of(source, _keywords.read("make", options, MAKE), "make")


def generate(kind: str, n: int = 1, **options: Unpack[_types.Generate]) -> Results:
    """Makes `n` jobs of a kind: "wordsearch", "hangman" or "mixed".

    The same `seed` gives the same jobs for ever. `words` and `avoid` are paths or lists of words.

    >>> [puzzle] = generate("wordsearch", seed=7, size="4x6", word_count=2, words=["cat", "dog"])
    >>> len(puzzle["grid"]), sorted(puzzle["words"])
    (4, ['cat', 'dog'])
    """
    if not isinstance(kind, str):
        _keywords.refuse("kind", "a str", kind)
    call = _keywords.read("generate", {"n": n, **options}, GENERATE).call()
    return Results(call.generate(_keywords.encoded("kind", kind)))


def _results_of(jobs: Any, flags: Flags, command: str) -> Results:
    if paths := _sources.paths_in(jobs):
        flags.inputs += paths
        if not any(map(_parquet.is_parquet, paths)):
            return Results(flags.call().run_files(command, paths))
        jobs = _parquet.read(paths, flags if command == "run" else None)
    jobs = _sources.table_or_iterable(jobs)
    if isinstance(jobs, Results):
        jobs._check_has_not_ended()
    elif hasattr(jobs, "__arrow_c_stream__"):
        stream = jobs.__arrow_c_stream__()
        return Results(flags.call().run_table(command, stream, named_columns(flags)))
    can_restart = isinstance(jobs, Sized) and not isinstance(jobs, Iterator)
    if command == "make":  # A list may have several results, so none has its objects back.
        return Results(flags.call().run_iterable(command, jobs, can_restart))
    originals = Originals(jobs, flags, repairs=command == "repair")
    return Results(flags.call().run_iterable(command, originals, can_restart), originals)
