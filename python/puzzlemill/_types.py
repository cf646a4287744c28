"""The types of arguments, for type checkers. A test holds them to the keywords that work."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypedDict

if TYPE_CHECKING:
    from ._dictionary import Dictionary

Path = str | os.PathLike[str]
Row = dict[str, Any]
Words = Path | Iterable[str]
Grid = str | Iterable[str] | Iterable[Iterable[str | None]]


class Table(Protocol):
    def __arrow_c_stream__(self, requested_schema: Any = None) -> object:
        ...


Jobs = Path | Table | Iterable[Mapping[str, Any]] | Sequence[Path]
Lists = Jobs | Iterable[Sequence[str]]


class Matching(TypedDict, total=False):
    case_sensitive: bool
    ignore_accents: bool
    wrap: bool
    spaces: bool
    language: str | None
    base: int | None
    directions: str | Iterable[str] | None
    max_matches: int | None


class Finding(Matching, total=False):
    bent: bool
    dictionary: "Dictionary | Words | None"
    min_length: int | None
    strategy: str | None


class Searching(Finding, total=False):
    count: bool
    first_only: bool
    leftover: bool
    measures: bool
    fail_on: str | Iterable[str] | None


class Single(TypedDict, total=False):
    id: str | int | None
    type: str | None


class Puzzle(Single, total=False):
    word: str | None
    width: int | None
    height: int | None
    size: int | None


class Solve(Searching, Puzzle, total=False):
    answers: Any


class Grade(Finding, Puzzle, total=False):
    pass


class Hangman(Single, total=False):
    max_misses: int | None
    ignore_accents: bool
    language: str | None
    wrong_words: Iterable[str] | None
    player: str | None
    dictionary: "Dictionary | Words | None"


class Batch(TypedDict, total=False):
    fields: Mapping[str, str] | None
    fail_fast: bool
    rejects: Path | None
    threads: int | None


class StoryOptions(TypedDict, total=False):
    refusals: int | None
    distinct: bool
    agree: bool
    rule: str | None
    lenient: bool


class Run(Searching, StoryOptions, Batch, total=False):
    label: str | Iterable[str] | None
    type: str | None
    keep: str | Iterable[str] | Mapping[str, str] | None
    strict: bool
    shard: str | tuple[int, int] | None
    max_misses: int | None
    player: str | None


class Repair(Matching, Batch, total=False):
    leftover: bool


class Series(TypedDict, total=False):
    number: int
    seed: int | None
    start: int | None
    threads: int | None


class Telling(StoryOptions, total=False):
    theme: Path | Mapping[str, Any] | None
    grammar: Path | Mapping[str, Any] | None


class Stories(Series, Telling, total=False):
    label: str | Iterable[str] | None
    unique: bool
    split: str | Mapping[str, float] | None
    hold_out: str | None
    max_bytes: int | None
    stats: bool


class Recipe(TypedDict, total=False):
    size: str | int | tuple[int, int] | None
    shape: Path | Iterable[str] | None
    level: str | None
    directions: str | Iterable[str] | None
    title: str | None
    decoys: int | None
    secret_words: str | Iterable[str] | None
    message: str | None
    exact_message: bool
    language: str | None
    alphabet: str | None
    lower_case: bool
    ignore_accents: bool
    avoid: Words | None


class Generate(Series, Recipe, total=False):
    words: Words | None
    word_count: int | None
    avoid_rude: bool
    clues: bool
    answers: bool


class Make(Recipe, Batch, total=False):
    seed: int | None
    copies: int | None
    lists: str | None
    keep: str | Iterable[str] | Mapping[str, str] | None
    strict: bool


class Compare(Matching, total=False):
    sweep: Mapping[str, int | Iterable[int]] | None
    strategies: str | Iterable[str] | None
    program: Mapping[str, str] | None
    by: str | None
    repeats: int | None
    time_limit: float | None
    baseline: Path | Iterable[Mapping[str, Any]] | None
    plot: Path | None
    fields: Mapping[str, str] | None
    dictionary: "Dictionary | Words | None"
    min_length: int | None
    bent: bool
    count: bool
    first_only: bool
    leftover: bool
    measures: bool
