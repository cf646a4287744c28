"""Parquet files, which alone need pyarrow."""

import os
import uuid
from collections.abc import Iterator
from typing import Any

from . import _native
from ._keywords import Flags
from ._originals import names_and_steps

_ROWS_AT_ONCE = 8192
_GROUP_BYTES = 32 << 20


def _pyarrow() -> Any:
    try:
        import pyarrow.parquet
    except ImportError as error:
        raise ImportError("puzzlemill needs pyarrow for Parquet files: pip install pyarrow",
                          name="pyarrow") from error
    return pyarrow


def is_parquet(path: bytes) -> bool:
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        return file.read(4) == b"PAR1"


def _columns_for(flags: Flags | None, names: list[str]) -> list[str] | None:
    """None stands for all."""
    if flags is None or "--strict" in flags.values or "--rejects" in flags.values:
        return None
    named = [steps[0] for flag in ("--keep", "--field")
             for _, steps in names_and_steps(flags, flag)]
    return _native.fields_among(names, named) or None


def read(paths: list[bytes], flags: Flags | None) -> object:
    """A stream of the files' rows. With the flags of a run, it has only the columns for that."""
    pyarrow = _pyarrow()
    names = list(map(os.fsdecode, paths))
    schema = pyarrow.parquet.read_schema(names[0])
    for name in names[1:]:
        if pyarrow.parquet.read_schema(name) != schema:
            raise ValueError(f"jobs: {name} has other columns than {names[0]}")
    if columns := _columns_for(flags, schema.names):
        schema = pyarrow.schema(column for column in schema if column.name in columns)

    def batches() -> Iterator[Any]:
        for name in names:
            with pyarrow.parquet.ParquetFile(name, pre_buffer=False) as file:
                # A whole file's reader holds on to the groups that it has passed.
                for group in range(file.num_row_groups):
                    yield from file.iter_batches(_ROWS_AT_ONCE, [group], columns)

    return pyarrow.RecordBatchReader.from_batches(schema, batches())


class _Capsules:
    """Hands pyarrow a schema or a batch. Unlike a stream, this lets exceptions through."""

    def __init__(self, capsules: object) -> None:
        self._capsules = capsules

    def __arrow_c_schema__(self) -> object:
        return self._capsules

    def __arrow_c_array__(self, requested_schema: object = None) -> object:
        return self._capsules


def _groups(pyarrow: Any, results: _native.Results) -> Iterator[Any]:
    batches, size = [], 0
    for capsules in iter(results.next_batch, None):
        batches.append(pyarrow.record_batch(_Capsules(capsules)))
        size += batches[-1].nbytes
        if size >= _GROUP_BYTES:
            yield pyarrow.Table.from_batches(batches)
            batches, size = [], 0
    if batches:
        yield pyarrow.Table.from_batches(batches)


def write(results: _native.Results, path: bytes) -> None:
    """The file gets its name only when it is whole, since a cut one could pass for that."""
    pyarrow = _pyarrow()
    results.check_output(path)
    target = os.path.realpath(os.fsdecode(path))
    draft = os.path.join(os.path.dirname(target), f".puzzlemill-{uuid.uuid4().hex}")
    try:
        file = open(draft, "xb")
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fsdecode(path)) from None
    try:
        with file:
            schema = pyarrow.schema(_Capsules(results.schema()))
            with pyarrow.parquet.ParquetWriter(file, schema) as writer:
                for group in _groups(pyarrow, results):
                    writer.write_table(group)
        os.replace(draft, target)
    except BaseException:
        os.unlink(draft)
        raise
