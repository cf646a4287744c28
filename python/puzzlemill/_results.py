import os
import re
from contextlib import ExitStack

from . import _keywords, _native, _parquet
from ._originals import Originals
from ._replacing import replacing
from ._types import Path, Row


class Results:
    """Rows that are made only as they are read, in one of three ways, once.

    Iterate over it for dicts, hand it to pyarrow, polars or DuckDB as a table, or `write` it to a
    file. Dropping it ends the work.

    >>> results = run([{"word": "boat", "guesses": "at"}, {"word": ""}])
    >>> [result["error"] for result in results], results.failed
    (['', 'bad_field: line 2: word is missing or empty'], 1)
    """

    def __init__(self, native: _native.Results, originals: Originals | None = None,
                 has_stats: bool = False) -> None:
        self._native = native
        self._has_stats = has_stats
        self._originals = originals if originals and originals.are_needed else None
        self._has_ended = False

    def __repr__(self) -> str:
        return "<puzzlemill.Results: iterate over it, hand it to a table library, or write it>"

    def _check_has_not_ended(self) -> None:
        if self._has_ended:
            raise ValueError("jobs are results that have been read already; make them again")

    def __iter__(self) -> "Results":
        return self

    def __next__(self) -> Row:
        if self._originals:
            self._originals.are_noted = True
        try:
            result = self._native.next_dict()
        except StopIteration:
            self._has_ended = True
            raise
        if self._originals:
            self._originals.restore(result)
        return result

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """The rows as a stream of Arrow's C interface."""
        return self._native.stream()

    def write(self, path: Path) -> None:
        """Writes Parquet or NDJSON, as the name says.

        Parquet ends in .parquet, and needs pyarrow. NDJSON ends in .ndjson, .jsonl or .json, and
        is compressed if .gz, .zst, .xz or .bz2 follows. An existing file is replaced only once
        the new one is whole. Look at `failed` afterwards. For stories with a `split`, "{split}"
        in the path gives each split a file.
        """
        target = _keywords.path_of("path", path)
        splits = self._native.splits() if b"{split}" in target else []
        if b"{split}" in target and not splits:
            _keywords.warn("without split, {split} stays in the file's name")
        targets = [target.replace(b"{split}", split.encode()) for split in splits] or [target]
        name = os.fsdecode(os.path.basename(target)).lower()
        for one in targets:
            self._native.check_output(one)
        if name.endswith((".parquet", ".pq")):
            _parquet.write(self._native, targets, splits)
        elif re.fullmatch(r"([^.]*|.*\.(ndjson|jsonl|json))(\.(gz|zst|xz|bz2))?", name, re.S):
            self._write_lines(targets, splits)
        else:
            raise ValueError(f"path must end in .parquet, .ndjson, .jsonl or .json, not {name!r}")
        self._native.check_is_whole()

    def _write_lines(self, paths: list[bytes], splits: list[str]) -> None:
        with ExitStack() as stack:
            # The jobs may be coming from such a file, by way of the caller's own code.
            drafts = [stack.enter_context(replacing(path)) if os.path.isfile(path)
                      and not path.startswith((b"/dev/std", b"/dev/fd/")) else path
                      for path in paths]
            self._native.write_splits(drafts) if splits else self._native.write(drafts[0])

    @property
    def stats(self) -> list[Row]:
        """For `stories` with `stats=True`: a row on those made so far for each split, then for all.

        >>> corpus = stories(10, grammar={"origin": "Hello there!"}, stats=True)
        >>> len(list(corpus)), corpus.stats[-1]["words"], corpus.stats[-1]["different_words"]
        (10, 20, 2)
        """
        if not self._has_stats:
            raise AttributeError("only the results of stories(stats=True) have stats")
        names = ("stories", "bytes", "words", "different_words", "is_exact")
        return [{"split": split, **dict(zip(names, counts))} for split, counts
                in zip([*self._native.splits(), None], self._native.text_counts())]

    @property
    def count(self) -> int:
        """How many rows have been made. After the last has been read, that is all of them."""
        return self._native.counts()[0]

    @property
    def failed(self) -> int:
        """How many of those have an error."""
        return self._native.counts()[1]
