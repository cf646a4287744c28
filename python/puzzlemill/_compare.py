"""Timing, which the `puzzlemill` command does in a process of its own."""

import importlib.metadata
import json
import math
import numbers
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, Unpack

from . import _keywords, _parquet, _sources, _types
from ._dictionary import Dictionary
from ._keywords import Flags, Reader
from ._results import Results


def _seconds(name: str, value: object, flags: Flags) -> None:
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        _keywords.refuse(name, "a number", value)
    flags.set(name, str(float(value)))


def _programs(name: str, value: object, flags: Flags) -> None:
    if not isinstance(value, Mapping):
        _keywords.refuse(name, "a dict of names and commands", value)
    if any("=" in one for one in _keywords.texts_of(name, value)):
        raise ValueError(f"a name in {name} may not hold '='")
    _keywords.names_and_paths(name, value, flags)


def _axes(name: str, value: object, flags: Flags) -> None:
    if not isinstance(value, Mapping):
        _keywords.refuse(name, "a dict of axes and their values", value)

    def listed(values: object) -> str:
        return ",".join(str(_keywords.whole_number(f"each value of {name}", one))
                        for one in (values if isinstance(values, Iterable) else [values]))
    flags.set(name, *(f"{axis}={listed(values)}" for axis, values in value.items()))


def _dictionary(name: str, value: Any, flags: Flags) -> None:
    if isinstance(value, Dictionary):
        flags.values.setdefault("--min-length", [b"%d" % value._min_length])
        value = value._lines().splitlines()
    _keywords.word_list(name, value, flags)


COMPARE: dict[str, Reader] = {
    **_keywords.options_of("wordsearch"), "dictionary": _dictionary, "sweep": _axes,
    **dict.fromkeys(("min_length", "max_matches", "repeats"), _keywords.number),
    "fields": _keywords.names_and_paths, "strategies": _keywords.commas, "program": _programs,
    "by": _keywords.text, "time_limit": _seconds, "plot": _keywords.output_file,
    "baseline": _keywords.file_or(lambda name, rows: list(rows))}


def compare(jobs: _types.Jobs | None = None, **options: Unpack[_types.Compare]) -> list[_types.Row]:
    """Times the search strategies on some jobs or in a `sweep`, and gives a row for each.

    It takes jobs as `run` does, but only one file of JSON. `program` is a dict of other solvers'
    names and commands, and `baseline` is the rows of an earlier call, or their path. A job that
    fails, a program that is wrong and a strategy that is slower than its baseline give warnings.

    >>> rows = compare(sweep={"size": [10, 20]}, strategies=["auto"], repeats=2)
    >>> [(row["size"], row["strategy"], row["low"] < row["high"]) for row in rows]
    [(10, 'auto', True), (20, 'auto', True)]
    """
    flags = _keywords.read("compare", options, COMPARE)
    if (jobs is None) != ("--sweep" in flags.values):
        raise TypeError("compare() needs either jobs or a sweep")
    for path in [*flags.inputs, *_sources.paths_in(jobs)]:
        os.stat(path)  # A missing file is an OSError, as it is for the other calls.
    with tempfile.TemporaryDirectory() as folder:
        command = [_command(), b"compare", b"--format=ndjson", *_arguments(flags, Path(folder))]
        if jobs is not None:
            command += [b"--", _file_of(jobs, Path(folder))]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
    notices = [_as_keywords(line.removeprefix("puzzlemill: ").replace(folder + os.sep, ""))
               for line in done.stderr.decode().splitlines() if not line.startswith("Add --help")]
    if done.returncode != 0 and not done.stdout:
        raise ValueError("\n".join(notices) or f"compare ended with status {done.returncode}")
    for notice in notices:
        _keywords.warn(notice)
    return [json.loads(line) for line in done.stdout.splitlines()]


def _command() -> bytes:
    """The one that was installed with this package, or else the one on the path."""
    for package in importlib.metadata.distributions(name=__package__):
        for file in package.files or []:
            if file.name == "puzzlemill" and os.path.isfile(path := str(file.locate())):
                return os.fsencode(path)
    if found := shutil.which("puzzlemill"):
        return os.fsencode(found)
    raise FileNotFoundError("compare() needs the puzzlemill command, which is not on the path")


def _arguments(flags: Flags, folder: Path) -> Iterator[bytes]:
    switches = {_keywords.flag_for(name) for name, reader in COMPARE.items()
                if reader is _keywords.true_or_false}
    for flag, values in flags.values.items():
        if flag in flags.contents:
            (file := folder / flag[2:]).write_bytes(flags.contents[flag])
            values = [os.fsencode(file)]
        if flag in switches:
            yield from [flag.encode()] * values.count(b"true")
        else:
            for value in values:
                yield from [flag.encode() + b"=" + value] if value else [flag.encode(), b""]


def _file_of(jobs: Any, folder: Path) -> bytes:
    if paths := _sources.paths_in(jobs):
        if any(map(_parquet.is_parquet, paths)):
            jobs = _parquet.read(paths, None)
        elif len(paths) == 1:
            return paths[0]
        else:
            raise ValueError("compare() takes one file of JSON jobs")
    with open(folder / "jobs", "w", encoding="ascii") as file:
        for job in _dicts_in(_sources.table_or_iterable(jobs)):
            print(json.dumps(_plain(job)), file=file)
    return os.fsencode(file.name)


def _dicts_in(jobs: Any) -> Iterator[object]:
    if hasattr(jobs, "iter_rows"):
        yield from jobs.iter_rows(named=True)
    elif isinstance(jobs, Results) or not hasattr(jobs, "__arrow_c_stream__"):
        yield from jobs
    else:
        import pyarrow
        for part in pyarrow.RecordBatchReader.from_stream(jobs):
            yield from part.to_pylist()


def _plain(value: Any) -> object:
    """In JSON's types, read as `run` reads it."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, bytes | bytearray):
        return value.decode(errors="surrogateescape")
    if isinstance(value, Mapping):
        return {str(_plain(name)): _plain(part) for name, part in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value, key=str)
    return list(map(_plain, value)) if isinstance(value, Iterable) else str(value)


def _as_keywords(message: str) -> str:
    names = {_keywords.flag_for(name): name for name in COMPARE}
    ours, *quote = message.partition("; it said: ")
    return re.sub(r"--[a-z-]+", lambda flag: names.get(flag[0], flag[0]), ours) + "".join(quote)
