"""Parquet files, which alone need pyarrow."""

import os
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any

from . import _native
from ._keywords import Flags
from ._originals import named_columns
from ._replacing import replacing

_ROWS_AT_ONCE = 8192
_GROUP_BYTES = 32 << 20
_MANY_VALUES = 4096


def _pyarrow() -> Any:
    try:
        import pyarrow.compute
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
    return _native.fields_among(names, named_columns(flags)) or None


def _schema_of(pyarrow: Any, names: list[str], flags: Flags | None) -> Any:
    """Types that hold all the files' columns. With the flags of a run, only those for that."""
    schemas = []
    for name in names:
        if not is_parquet(os.fsencode(name)):
            os.stat(name)
            raise ValueError(f"jobs: {name} is not Parquet, as the other files are")
        schema = pyarrow.parquet.read_schema(name)
        wanted = _columns_for(flags, schema.names) or schema.names
        schemas.append(pyarrow.schema(column for column in schema if column.name in wanted))
    try:
        return pyarrow.unify_schemas(schemas, promote_options="permissive")
    except pyarrow.ArrowException as error:
        raise ValueError(f"jobs: the files have columns of different types: {error}") from None


def read(paths: list[bytes], flags: Flags | None) -> object:
    """A stream of the files' rows. A column that a file lacks is null there."""
    pyarrow = _pyarrow()
    names = list(map(os.fsdecode, paths))
    schema = _schema_of(pyarrow, names, flags)

    def conformed(batch: Any) -> Any:
        columns = [batch[column.name].cast(column.type) if column.name in batch.schema.names
                   else pyarrow.nulls(len(batch), column.type) for column in schema]
        return pyarrow.RecordBatch.from_arrays(columns, schema=schema)

    def batches() -> Iterator[Any]:
        for name in names:
            with pyarrow.parquet.ParquetFile(name, pre_buffer=False) as file:
                columns = [name for name in file.schema_arrow.names if name in schema.names]
                # A whole file's reader holds on to the groups that it has passed.
                for group in range(file.num_row_groups):
                    yield from map(conformed, file.iter_batches(_ROWS_AT_ONCE, [group], columns))

    return pyarrow.RecordBatchReader.from_batches(schema, batches())


class _Capsules:
    """Hands pyarrow a schema or a batch. Unlike a stream, this lets exceptions through."""

    def __init__(self, capsules: object) -> None:
        self._capsules = capsules

    def __arrow_c_schema__(self) -> object:
        return self._capsules

    def __arrow_c_array__(self, requested_schema: object = None) -> object:
        return self._capsules


def _with_short_dictionaries(pyarrow: Any, batch: Any) -> Any:
    """Parquet would repeat all of a categorical column's values in each group."""
    def shortened(column: Any) -> Any:
        if not pyarrow.types.is_dictionary(column.type) or len(column.dictionary) < _MANY_VALUES:
            return column
        used = column.indices.drop_null().unique().sort()
        places = pyarrow.compute.index_in(column.indices, used).cast(column.type.index_type)
        return pyarrow.DictionaryArray.from_arrays(places, column.dictionary.take(used),
                                                   ordered=column.type.ordered)

    return pyarrow.RecordBatch.from_arrays(list(map(shortened, batch.columns)), schema=batch.schema)


def _groups(pyarrow: Any, results: _native.Results) -> Iterator[Any]:
    batches, size = [], 0
    for capsules in iter(results.next_batch, None):
        batch = pyarrow.record_batch(_Capsules(capsules))
        batches.append(_with_short_dictionaries(pyarrow, batch))
        size += batches[-1].nbytes
        if size >= _GROUP_BYTES:
            yield pyarrow.Table.from_batches(batches)
            batches, size = [], 0
    if batches:
        yield pyarrow.Table.from_batches(batches)


def write(results: _native.Results, paths: list[bytes], splits: list[str]) -> None:
    """There is one path, or one for each split.

    A file gets its name only when it is whole, since a cut one could pass for that.
    """
    pyarrow = _pyarrow()
    with ExitStack() as stack:
        files = [stack.enter_context(open(stack.enter_context(replacing(path)), "wb"))
                 for path in paths]
        schema = pyarrow.schema(_Capsules(results.schema()))
        writers = [stack.enter_context(pyarrow.parquet.ParquetWriter(file, schema))
                   for file in files]
        for group in _groups(pyarrow, results):
            parts = [group.filter(pyarrow.compute.field("split") == split) for split in splits]
            for writer, rows in zip(writers, parts or [group]):
                if len(rows) > 0:
                    writer.write_table(rows)
