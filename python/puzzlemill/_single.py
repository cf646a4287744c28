"""The calls that answer one job."""

import functools
import os
from collections.abc import Iterable, Mapping
from typing import Any, Unpack

from . import _keywords, _native, _types
from ._dictionary import Dictionary, read_with_dictionary
from ._types import Grid, Row


class Error(ValueError):
    """A single job failed.

    `code` is the error code, and `result` is the row that `run` would have given.

    >>> try:
    ...     solve(["CAT", "AX"], ["cat"])
    ... except Error as error:
    ...     print(error.code)
    ragged_grid
    """

    def __init__(self, result: Row) -> None:
        super().__init__(result)
        self.result = result
        self.code: str = result["error"].partition(":")[0]

    def __str__(self) -> str:
        return str(self.result["error"]).replace(" line 1:", "", 1)


def _ignore(name: str, value: object, flags: _keywords.Flags) -> None:
    pass


class _Kind:
    """Answers jobs of one kind, and keeps a solver for each recent set of options."""

    def __init__(self, function: str, kind: str, positional: tuple[str, ...],
                 readers: Mapping[str, _keywords.Reader]) -> None:
        self.function, self.kind = function, kind
        self.fields = {"id", "type", *_native.plain_fields_of(kind)} - set(positional)
        self.readers = {**_keywords.options_of(kind), **readers,
                        **dict.fromkeys(self.fields, _ignore)}
        self.plain_solver = self.make_solver()
        self.recent_solver = functools.lru_cache(maxsize=8, typed=True)(self.make_solver)

    def make_solver(self, /, **options: object) -> _native.Solver:
        flags = read_with_dictionary(self.function, options, self.readers)
        flags.set("type", self.kind)
        return flags.call().solver()

    def solver_for(self, job: Row, keywords: Mapping[str, object]) -> _native.Solver:
        options: dict[str, Any] = {}
        is_lasting = True  # A file or a list may change between two calls.
        for name, value in keywords.items():
            if name in self.fields:
                job[name] = value
            elif name == "dictionary":
                options[name] = value
                is_lasting = is_lasting and (value is None or isinstance(value, Dictionary))
            elif value is None or isinstance(value, int | str):
                options[name] = value
            else:
                is_texts = isinstance(value, list | tuple) and all(type(v) is str for v in value)
                options[name] = tuple(value) if isinstance(value, list) else value
                is_lasting = is_lasting and is_texts
        return self.recent_solver(**options) if is_lasting else self.make_solver(**options)

    def answer(self, job: Row, keywords: Mapping[str, object]) -> Row:
        result = (self.solver_for(job, keywords) if keywords else self.plain_solver).answer(job)
        if result["error"]:
            raise Error(result)
        return result


WORD_SEARCH = _Kind("solve", "wordsearch", ("grid", "words"), _keywords.SEARCHING)
GRADE = _Kind("grade", "wordsearch_grade", ("grid", "words", "response"),
              {name: reader for name, reader in _keywords.SEARCHING.items() if name != "fail_on"})
GAME = _Kind("hangman", "hangman", ("word", "guesses"), {})
HINT = _Kind("hangman", "hangman_hint", ("pattern", "wrong"), {"dictionary": _keywords.word_list})


def _puzzle(grid: Grid, words: Iterable[object] | None) -> Row:
    for name, value in (("grid", grid), ("words", words)):
        if isinstance(value, str) and "." in value and os.path.isfile(value):
            raise ValueError(f"{name} is the name of a file; give what the file holds")
    return {"grid": grid, "words": words}


def solve(grid: Grid, words: Iterable[object] | None = None,
          **options: Unpack[_types.Solve]) -> Row:
    """Finds every place of each word, and returns the result that `run` gives.

    The grid and the words may have any form that a job takes. Without words it needs a
    `dictionary`. A bad puzzle raises `Error`.

    >>> solve(["CAT", "AXO", "BOP"], ["top", "dog"], count=True)["words"]
    [{'word': 'top', 'count': 1}, {'word': 'dog', 'count': 0}]
    """
    return WORD_SEARCH.answer(_puzzle(grid, words), options)


def grade(grid: Grid, words: Iterable[object] | None, response: object,
          **options: Unpack[_types.Grade]) -> Row:
    """Scores a person's or a model's answer to a word search.

    The response is any text or any value that JSON has. What cannot be read scores 0, and only a
    bad puzzle raises `Error`.

    >>> result = grade(["CAT", "AXO", "BOP"], ["cat", "top"], "CAT: (1,1) to (1,3)")
    >>> result["score"], [claim["verdict"] for claim in result["claims"]]
    (0.666667, ['right'])
    """
    return GRADE.answer({**_puzzle(grid, words), "response": response}, options)


def hangman(word: str, guesses: str | Iterable[str] | None = "", *, hint: bool = False,
            **options: Unpack[_types.Hangman]) -> Row:
    """Draws a game of hangman after some guesses. A bad game raises `Error`.

    In a list of guesses, an entry of several letters guesses the whole word.

    With `hint` it suggests a guess: `word` has `_` for each hidden letter, and `guesses` are the
    wrong ones. Only a hint takes a `player` and a `dictionary`.

    >>> hangman("boat", "atg")["pattern"]
    '__AT'
    >>> hangman("_OA_", "GL", hint=True, dictionary=["boat", "goal"])["examples"]
    ['boat']
    """
    if hint is not False and _keywords.truth_of("hint", hint):
        return HINT.answer({"pattern": word, "wrong": guesses}, options)
    for name in options:
        if name in HINT.readers and name not in GAME.readers:
            raise TypeError(f"{name} applies only with hint=True")
    return GAME.answer({"word": word, "guesses": guesses}, options)
