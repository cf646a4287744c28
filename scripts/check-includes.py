#!/usr/bin/env python3
"""Fails if an include in src/ goes against docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"

LAYERS = [{"base"}, {"text"}, {"json"}, {"io"}, {"wordsearch", "hangman", "story"}, {"jobs"},
          {"pipeline", "lab"}, {"api", "cli"}, {"manual"}]
"""A folder includes itself and earlier layers only."""

PUZZLES = LAYERS[4]

USERS: dict[str, str | tuple[str, ...]] = {
    "utf8proc": "text/", "simdjson": ("json/", "text/utf8.cpp"), "iconv": "io/", "zlib": "io/", "zstd": "io/",
    "hwy/": "wordsearch/strategies/", "tbb/": "pipeline/", "CLI/": "cli/main.cpp",
    "puzzlemill/": ("api/", "cli/main.cpp", "manual/")}
"""Who may include each library."""


def layer_of(folder: str) -> int:
    return next((n for n, folders in enumerate(LAYERS) if folder in folders), len(LAYERS))


def faults_in(file: Path) -> Iterator[str]:
    name = file.relative_to(SOURCE).as_posix()
    own = name.split("/")[0]
    if layer_of(own) == len(LAYERS):
        yield f"{name} is in no layer"
    for mark, included in re.findall(r'^#include ([<"])(.*)[>"]', file.read_text(), re.M):
        folder = included.split("/")[0]
        if mark == '"' and folder != own and layer_of(folder) >= layer_of(own):
            yield f"{name} includes {included}, which is not below it"
        if own in PUZZLES and folder in ("json", "io") and not file.name.startswith("json"):
            yield f"{name} includes {included}, but only a puzzle's json* files may"
        for library, users in USERS.items():
            if mark == "<" and included.startswith(library) and not name.startswith(users):
                yield f"{name} includes {included}, which is for {users}"


if __name__ == "__main__":
    faults = [fault for file in sorted(SOURCE.rglob("*.[ch]pp")) for fault in faults_in(file)]
    sys.exit("\n".join(faults) or 0)
