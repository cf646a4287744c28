"""Brings the forms that jobs come in down to three: paths, a table, or an iterable of dicts."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

from . import _keywords


def paths_in(jobs: object) -> list[bytes]:
    """Empty if the jobs are no files. A folder stands for the Parquet files in it."""
    given = jobs if isinstance(jobs, list | tuple) else [jobs]
    if not given or not all(map(_keywords.is_path, given)):
        return []
    if given is jobs and isinstance(given[0], str) and not os.path.exists(given[0]):
        return []  # They are bad jobs, each of which gets its error.
    paths = [_keywords.path_of("jobs", one) for one in given]
    return [file for path in paths for file in _parquet_files_in(path) or [path]]


def _parquet_files_in(folder: bytes) -> list[bytes]:
    return sorted(os.path.join(place, name) for place, _, names in os.walk(folder)
                  for name in names if name.endswith(b".parquet") and not name.startswith(b"."))


def _libraries_of(jobs: object) -> set[str]:
    return {kind.__module__.partition(".")[0] for kind in type(jobs).__mro__}


def _from_pandas(frame: Any) -> Any:
    is_numbered = list(frame.index.names) == [None]
    if is_numbered:
        frame = frame.reset_index(drop=True)  # Arrow would make a column of it.
    try:
        return _Exported(frame.__arrow_c_stream__())
    except (AttributeError, ImportError, TypeError, ValueError, OverflowError):
        # There is no pyarrow, or a column has values of several types.
        return frame.reset_index(drop=is_numbered).to_dict("records")


class _Exported:
    def __init__(self, stream: object) -> None:
        self._stream = stream

    def __arrow_c_stream__(self) -> object:
        return self._stream


def table_or_iterable(jobs: Any) -> Any:
    libraries = _libraries_of(jobs)
    if "pandas" in libraries and hasattr(jobs, "columns"):
        return _from_pandas(jobs)
    if "polars" in libraries and hasattr(jobs, "collect"):
        return jobs.collect()
    if "pyarrow" in libraries and hasattr(jobs, "scanner"):
        return jobs.scanner().to_reader()
    if isinstance(jobs, Mapping):
        raise TypeError("jobs must be an iterable of dicts, not one dict; put a job in a list, or "
                        "pass columns as pyarrow.table(dict(columns))")
    if "datasets" in libraries and hasattr(jobs, "with_format"):
        if not hasattr(jobs, "__len__"):
            return jobs.with_format(None)
        # A custom format is a transform, which only iterating applies.
        return jobs if jobs.format["type"] == "custom" else jobs.with_format("arrow")[:]
    is_iterable = isinstance(jobs, Iterable) or hasattr(jobs, "__getitem__")
    if hasattr(jobs, "__arrow_c_stream__") or is_iterable and not isinstance(jobs, bytes):
        return jobs
    _keywords.refuse("jobs", "an iterable of dicts, a path or a table", jobs)
