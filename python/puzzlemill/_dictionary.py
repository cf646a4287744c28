from collections.abc import Mapping

from . import _keywords, _native
from ._keywords import Flags, Reader
from ._types import Words


class Dictionary:
    """A word list for puzzles that list no words, and for hangman players.

    It takes words, or the path of a list in any form that `--dictionary` reads. It is compiled
    once, however many calls and threads use it, and it can be pickled. Word searches pass over the
    entries that have fewer than `min_length` letters.

    >>> words = Dictionary(["top", "dog", "ox"])
    >>> [entry["word"] for entry in solve(["CAT", "AXO", "BOP"], dictionary=words)["words"]]
    ['top']
    """

    def __init__(self, words: Words, min_length: int = 3) -> None:
        flags = Flags()
        _keywords.word_list("dictionary", words, flags)
        _keywords.number("min_length", min_length, flags)
        self._min_length = int(min_length)
        self._by_min_length = {self._min_length: flags.call().dictionary()}

    def _lines(self) -> str:
        return self._by_min_length[self._min_length].lines()

    def _compiled(self, min_length: int | None) -> _native.Dictionary:
        length = self._min_length if min_length is None else min_length
        if length not in self._by_min_length:
            Dictionary(["a"], length)  # It checks the length.
            self._by_min_length[length] = _native.Dictionary(self._lines(), length)
        return self._by_min_length[length]

    def __getstate__(self) -> tuple[str, int]:
        return self._lines(), self._min_length

    def __setstate__(self, state: tuple[str, int]) -> None:
        self._min_length = state[1]
        self._by_min_length = {self._min_length: _native.Dictionary(*state)}

    def __repr__(self) -> str:
        return f"<puzzlemill.Dictionary of {len(self._lines().splitlines())} entries>"


def read_with_dictionary(function: str, keywords: Mapping[str, object],
                         readers: Mapping[str, Reader]) -> Flags:
    """For a function whose `dictionary` may be a Dictionary, as well as what makes one."""
    given = keywords.get("dictionary")
    if not isinstance(given, Dictionary) or "dictionary" not in readers:
        return _keywords.read(function, keywords, readers)
    flags = _keywords.read(function, {**keywords, "dictionary": None}, readers)
    typed = flags.values.pop("--min-length", None)
    flags.dictionary = given._compiled(int(typed[0]) if typed else None)
    return flags
