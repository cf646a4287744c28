import os
import re

from . import _keywords, _native, _parquet
from ._originals import Originals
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

    def __iter__(self) -> "Results":
        return self

    def __next__(self) -> Row:
        if self._originals is None:
            return self._native.next_dict()
        self._originals.are_noted = True
        result = self._native.next_dict()
        self._originals.restore(result)
        return result

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        """The rows as a stream of Arrow's C interface."""
        return self._native.stream()

    def write(self, path: Path) -> None:
        """Writes Parquet or NDJSON, as the name says.

        Parquet ends in .parquet, and needs pyarrow. NDJSON ends in .ndjson, .jsonl or .json, and
        is compressed if .gz, .zst, .xz or .bz2 follows. Look at `failed` afterwards.
        """
        target = _keywords.path_of("path", path)
        name = os.fsdecode(os.path.basename(target)).lower()
        if name.endswith((".parquet", ".pq")):
            _parquet.write(self._native, target)
        elif re.fullmatch(r"([^.]*|.*\.(ndjson|jsonl|json))(\.(gz|zst|xz|bz2))?", name, re.S):
            self._native.write(target)
        else:
            raise ValueError(f"path must end in .parquet, .ndjson, .jsonl or .json, not {name!r}")

    @property
    def count(self) -> int:
        """How many rows have been made. After the last has been read, that is all of them."""
        return self._native.counts()[0]

    @property
    def failed(self) -> int:
        """How many of those have an error."""
        return self._native.counts()[1]
