import os
import re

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

    def __init__(self, native: _native.Results, originals: Originals | None = None) -> None:
        self._native = native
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
        the new one is whole. Look at `failed` afterwards.
        """
        target = _keywords.path_of("path", path)
        name = os.fsdecode(os.path.basename(target)).lower()
        if name.endswith((".parquet", ".pq")):
            _parquet.write(self._native, target)
        elif not re.fullmatch(r"([^.]*|.*\.(ndjson|jsonl|json))(\.(gz|zst|xz|bz2))?", name, re.S):
            raise ValueError(f"path must end in .parquet, .ndjson, .jsonl or .json, not {name!r}")
        elif os.path.isfile(target) and not target.startswith((b"/dev/std", b"/dev/fd/")):
            # The jobs may be coming from that file, by way of the caller's own code.
            self._native.check_output(target)
            with replacing(target) as draft:
                self._native.write(draft)
        else:
            self._native.write(target)

    @property
    def count(self) -> int:
        """How many rows have been made. After the last has been read, that is all of them."""
        return self._native.counts()[0]

    @property
    def failed(self) -> int:
        """How many of those have an error."""
        return self._native.counts()[1]
