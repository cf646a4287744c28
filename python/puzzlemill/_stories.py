"""Stories, from a theme or a grammar."""

import math
import numbers
from collections.abc import Mapping
from typing import Any, NamedTuple, Unpack

from . import _keywords, _native, _types
from ._keywords import Flags, Reader
from ._results import Results


def _grammar(name: str, value: object, flags: Flags) -> None:
    if isinstance(value, str) and value in _native.built_in_grammars():
        flags.set(name, value)
    else:
        _keywords.document(name, value, flags)


def _shares(name: str, value: Any, flags: Flags) -> None:
    if isinstance(value, Mapping):
        for share in value.values():
            if isinstance(share, bool) or not isinstance(share, numbers.Real):
                _keywords.refuse(f"each share of {name}", "a number", share)
        value = ",".join(f"{split}={float(value[split])}"
                         for split in _keywords.texts_of(name, value))
    elif not isinstance(value, str):
        _keywords.refuse(name, "a dict of names and shares", value)
    flags.set(name, value)


_TELLING: dict[str, Reader] = {**_keywords.options_of("story"), "theme": _keywords.document,
                               "grammar": _grammar}
STORIES = {**_keywords.SERIES, **_TELLING, "unique": _keywords.switch, "split": _shares,
           "hold_out": _keywords.text, "max_bytes": _keywords.number, "stats": _keywords.switch}
POSSIBILITIES = {name: reader for name, reader in _TELLING.items() if name != "label"}


def stories(n: int | None = None, **options: Unpack[_types.Stories]) -> Results:
    """Tells `n` stories: by default one, or as many as `max_bytes` allows.

    The same `seed` gives the same stories for ever. `grammar` is a Tracery grammar as a dict, the
    path of one, or "bedtime", "not-mine" or "questions". Without it the stories are the classic
    ones, no two alike, and `theme` may be the path of a theme file or a dict with its fields.

    >>> [story["id"] for story in stories(2, seed=7, agree=True)]
    ['7-0', '7-1']
    >>> pets = {"origin": "I saw #pet.a#.", "pet": ["owl", "unicorn"]}
    >>> sorted(story["text"] for story in stories(2, seed=7, grammar=pets, unique=True))
    ['I saw a unicorn.', 'I saw an owl.']
    """
    flags = _keywords.read("stories", {"n": n, **options}, STORIES)
    return Results(flags.call().stories(), has_stats="--stats" in flags.values)


class Possibilities(NamedTuple):
    """What `possibilities` gives.

    >>> possibilities(grammar={"origin": ["tick", "tick #origin#"]}).ways
    inf
    """

    ways: int | float
    """`math.inf` if a rule can lead to itself."""
    is_exact: bool
    """For a grammar that pushes, the ways are an upper bound."""


def possibilities(**options: Unpack[_types.Telling]) -> Possibilities:
    """Counts the ways to make a story. It takes a `grammar` or a `theme`, as `stories` does.

    >>> possibilities(grammar={"origin": "#pet# and #pet#", "pet": ["owl", "cat", "fox"]})
    Possibilities(ways=9, is_exact=True)
    """
    flags = _keywords.read("possibilities", options, POSSIBILITIES)
    digits, is_exact = flags.call().possibilities()
    return Possibilities(_number_in(digits) if digits else math.inf, is_exact)


def _number_in(digits: str) -> int:
    """int() refuses more than a few thousand digits."""
    if len(digits) < 600:
        return int(digits)
    low = len(digits) // 2
    return _number_in(digits[:-low]) * int(10 ** low) + _number_in(digits[-low:])
