#!/usr/bin/env python3
"""Fails if a C++ file goes against the layers in docs/architecture.md."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

BASICS = ("base/", "text/")
MODEL, ENCODE, SEARCH = "wordsearch/model/", "wordsearch/encode/", "wordsearch/search/"
AUDIT = "wordsearch/audit/"
PUZZLES = ("wordsearch/", "hangman/", "story/")

MAY_USE: dict[str, tuple[str, ...]] = {
    "base/": (),
    "text/": ("base/",),
    "io/": BASICS,
    MODEL: BASICS,
    ENCODE: (*BASICS, MODEL),
    SEARCH: (*BASICS, MODEL, ENCODE),
    AUDIT: (*BASICS, MODEL, ENCODE, SEARCH),
    "wordsearch/grade/": (*BASICS, MODEL, ENCODE, SEARCH),
    "wordsearch/repair/": (*BASICS, MODEL, ENCODE, SEARCH, AUDIT),
    # Seeded puzzles must not depend on how the search numbers its cells or orders its matches.
    "wordsearch/generate/": (*BASICS, MODEL + "geometry.hpp", ENCODE + "letter.hpp",
                             ENCODE + "word_set.hpp", SEARCH + "automaton.hpp"),
    "wordsearch/generate/checker.cpp": (*BASICS, "wordsearch/"),
    "hangman/": BASICS,
    "story/": BASICS,
    "jobs/": (*BASICS, *PUZZLES),
    "timing/": (*BASICS, "wordsearch/"),
    "pipeline/": (*BASICS, "io/", "jobs/tally.hpp"),
    "formats/": (*BASICS, "io/", *PUZZLES, "jobs/", "timing/"),
    "importers/": (*BASICS, "io/", "wordsearch/", "jobs/job.hpp", "formats/json/"),
    "engine/": (*BASICS, "io/", *PUZZLES, "jobs/", "timing/", "pipeline/", "formats/",
                "importers/"),
    # The library converts a solution to its public types, and lets a user write a strategy.
    "api/": (*BASICS, "io/", "engine/", MODEL, SEARCH + "strategy.hpp"),
    "cli/": (*BASICS, "io/", "engine/"),
    "painter/": ("formats/drawing/drawing.hpp", "formats/drawing/painter.hpp"),
    "manual/": (*BASICS, "io/", "cli/"),
    "native/": (*BASICS, "io/", "engine/"),
}
"""What a folder may include besides itself. The longest entry that a file starts with counts."""

ADAPTERS = ("api/", "cli/", "manual/", "native/")
NAMESPACES = {"wordsearch": "wordsearch/", "hangman": "hangman/", "story": "story/",
              "jobs": "jobs/", "timing": "timing/", "pipeline": "pipeline/", "json": "formats/",
              "formats": "formats/", "importers": "importers/"}
"""The engine's headers include these, but an adapter may not reach through to them."""

USERS: dict[str, str | tuple[str, ...]] = {
    "utf8proc": "text/", "simdjson": ("formats/json/", "text/utf8.cpp"),
    "zlib": "io/", "zstd": "io/", "iconv": "io/",
    "hwy/": (SEARCH + "strategies/", SEARCH + "bent/small_board_walk.cpp"),
    "lzma": "io/", "bzlib": "io/",
    "xxhash": ("engine/checkpoint.cpp", AUDIT + "fingerprint.cpp", "story/text_hash.cpp"),
    "gmp": "story/possibilities.cpp", "png.h": ("importers/outlines.cpp", "painter/"),
    "unicode/": "text/", "libxml/": "importers/pages/html.cpp",
    "cmark-gfm": "importers/pages/markdown.cpp",
    "cairo": "painter/", "pango/": "painter/",
    "tbb/": "pipeline/", "CLI/": "cli/dispatch.cpp", "pybind11/": "native/",
    "puzzlemill/": "api/"}
"""Who may include each library."""


def faults_in(name: str, code: str) -> Iterator[str]:
    layer = max((start for start in MAY_USE if name.startswith(start)), key=len, default="")
    if not layer:
        yield f"{name} is in no layer"
        return
    for mark, included in re.findall(r'^#include ([<"])(.*)[>"]', code, re.M):
        if mark == '"' and not included.startswith((layer, *MAY_USE[layer])):
            yield f"{name} includes {included}, which {layer} may not use"
        for library, users in USERS.items():
            if mark == "<" and included.startswith(library) and not name.startswith(users):
                yield f"{name} includes {included}, which is for {users}"
    for namespace, folder in NAMESPACES.items():
        is_allowed = any(usable.startswith(folder) for usable in MAY_USE[layer])
        if layer in ADAPTERS and not is_allowed and re.search(rf"\b{namespace}::", code):
            yield f"{name} names {namespace}::, but must go through engine/"


if __name__ == "__main__":
    faults = [fault for folder in (ROOT / "src", ROOT / "python")
              for file in sorted(folder.rglob("*.[ch]pp"))
              for fault in faults_in(file.relative_to(folder).as_posix(), file.read_text())]
    sys.exit("\n".join(faults) or 0)
