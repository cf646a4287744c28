"""Turns keyword arguments into the flags that they stand for.

Types are checked here. The engine checks the values, as it does for the command.
"""

import difflib
import json
import operator
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NoReturn

from . import _native


@dataclass
class Flags:
    values: dict[str, list[bytes]] = field(default_factory=dict)
    contents: dict[str, bytes] = field(default_factory=dict)
    """What was given in the place of a file."""
    inputs: list[bytes] = field(default_factory=list)
    """The files that no output may replace."""
    dictionary: _native.Dictionary | None = None

    def set(self, name: str, *typed: str) -> None:
        self.values[flag_for(name)] = [encoded(name, one) for one in typed]

    def call(self) -> _native.Call:
        return _native.Call(self.values, self.contents, self.dictionary, self.inputs, warn)


Reader = Callable[[str, Any, Flags], None]
"""Sets the flag of a keyword from its value, which is not None."""


def flag_for(name: str) -> str:
    return "--" + {"n": "number", "fields": "field"}.get(name, name).replace("_", "-")


def encoded(name: str, typed: str) -> bytes:
    try:
        return typed.encode()
    except UnicodeError:
        raise ValueError(f"{name} has a lone surrogate") from None


def warn(notice: str) -> None:
    """Blames the first caller outside the package."""
    level, frame = 1, sys._getframe()
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(notice, stacklevel=level)


def refuse(name: str, wanted: str, value: object) -> NoReturn:
    raise TypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def is_path(value: object) -> bool:
    return isinstance(value, str | os.PathLike)


def path_of(name: str, value: Any) -> bytes:
    if not is_path(value):
        refuse(name, "a path", value)
    if b"\0" in (path := os.fsencode(value)):
        raise ValueError(f"{name} has a null character")
    return path


def whole_number(name: str, value: Any) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        refuse(name, "an int", value)
    return operator.index(value)


def truth_of(name: str, value: object) -> bool:
    if type(value).__name__ not in ("bool", "bool_"):  # NumPy's count too.
        refuse(name, "True or False", value)
    return bool(value)


def texts_of(name: str, value: Any, wanted: str = "a str or a list of them") -> list[str]:
    if isinstance(value, str):
        return [value]
    if isinstance(value, bytes) or not isinstance(value, Iterable) or hasattr(value, "columns"):
        refuse(name, wanted, value)
    texts: list[str] = value.tolist() if hasattr(value, "tolist") else list(value)
    for one in texts:
        if not isinstance(one, str):
            refuse(f"each item of {name}", "a str", one)
    # The order of a set differs from one process to the next.
    return sorted(texts) if isinstance(value, set | frozenset) else texts


def switch(name: str, value: object, flags: Flags) -> None:
    if truth_of(name, value):
        flags.set(name)


def true_or_false(name: str, value: object, flags: Flags) -> None:
    flags.set(name, "true" if truth_of(name, value) else "false")


def number(name: str, value: object, flags: Flags) -> None:
    flags.set(name, str(whole_number(name, value)))


def text(name: str, value: object, flags: Flags) -> None:
    flags.set(name, value if isinstance(value, str) else refuse(name, "a str", value))


def commas(name: str, value: object, flags: Flags) -> None:
    flags.set(name, ",".join(texts_of(name, value)))


def texts(name: str, value: object, flags: Flags) -> None:
    flags.set(name, *texts_of(name, value))


def names_and_paths(name: str, value: object, flags: Flags) -> None:
    if isinstance(value, Mapping):
        value = map("=".join, zip(texts_of(name, value), texts_of(name, value.values())))
    elif name == "fields":
        refuse(name, "a dict of names and paths", value)
    texts(name, value, flags)


def pair(separator: str) -> Reader:
    """For a flag such as --size 10x12."""
    def read(name: str, value: object, flags: Flags) -> None:
        numbers = value if isinstance(value, tuple | list) else [value]
        flags.set(name, value if isinstance(value, str)
                  else separator.join(str(whole_number(name, one)) for one in numbers))
    return read


def shape(name: str, value: object, flags: Flags) -> None:
    if is_path(value):
        flags.values[flag_for(name)] = [path_of(name, value)]
        flags.inputs.append(path_of(name, value))
    else:
        flags.set(name, "\n".join(texts_of(name, value, "a name, a path or a list of rows")))


def output_file(name: str, value: object, flags: Flags) -> None:
    flags.values[flag_for(name)] = [path_of(name, value)]


def file_or(content_of: Callable[[str, Any], object]) -> Reader:
    """For a flag that names a file, which may be in JSON."""
    def read(name: str, value: object, flags: Flags) -> None:
        flags.set(name)
        if is_path(value):
            flags.values[flag_for(name)] = [path_of(name, value)]
            flags.inputs.append(path_of(name, value))
            return
        content = json.dumps(content_of(name, value), ensure_ascii=False,
                             default=lambda part: texts_of(f"a part of {name}", part))
        flags.contents[flag_for(name)] = encoded(name, content)
    return read


word_list = file_or(lambda name, value: texts_of(name, value, "a path or a list of words"))
document = file_or(lambda name, value: dict(value) if isinstance(value, Mapping)
                   else refuse(name, "a path or a dict", value))

SERIES = dict.fromkeys(("n", "number", "seed", "start", "threads"), number)
SEARCHING = {"dictionary": word_list, "min_length": number, "max_matches": number,
             "strategy": text, "fail_on": commas}


def options_of(kind: str = "") -> dict[str, Reader]:
    """From the table of one kind of job, or of all."""
    readers = {"": true_or_false, "N": number, "0|1": number, "LIST": commas}
    return {flag[2:].replace("-", "_"): readers.get(takes, text)
            for flag, takes in _native.flags_of(kind)}


def read(function: str, keywords: Mapping[str, object], readers: Mapping[str, Reader]) -> Flags:
    flags = Flags()
    for name, value in keywords.items():
        if name not in readers:
            close = difflib.get_close_matches(name, readers, 1)
            raise TypeError(f"{function}() has no keyword argument {name!r}"
                            + "".join(f"; did you mean {one!r}?" for one in close))
        if value is not None:
            readers[name](name, value, flags)
    return flags
