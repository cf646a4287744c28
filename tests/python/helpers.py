import json
import subprocess
import sys
import textwrap

from support import PROGRAM, ROOT

JOB = {"grid": ["CAT", "AXO", "BOP"], "words": ["cat", "dog"]}
BANK = ROOT / "data/bank.ndjson"


def lines_of(jobs):
    return "".join(json.dumps(job) + "\n" for job in jobs)


def rows_in(text):
    return [json.loads(line) for line in text.splitlines()]


def program(*arguments, jobs=()):
    """The rows that the command writes."""
    done = subprocess.run([PROGRAM, *map(str, arguments)], input=lines_of(jobs),
                          capture_output=True, encoding="utf-8")
    assert done.returncode in (0, 1), done.stderr
    return rows_in(done.stdout)


def script(code):
    """Runs it in an interpreter of its own, which must end well, and gives what it printed."""
    start = f"import itertools, os, signal, threading, time\nimport puzzlemill as pm\nJOB = {JOB}\n"
    done = subprocess.run([sys.executable, "-B", "-c", start + textwrap.dedent(code)],
                          capture_output=True, encoding="utf-8", timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout


def without_nulls(value):
    """A table has null where a dict has no member."""
    if isinstance(value, dict):
        return {name: without_nulls(part) for name, part in value.items() if part is not None}
    return list(map(without_nulls, value)) if isinstance(value, list) else value


class Stream:
    """Shows only the Arrow side of what it wraps."""

    def __init__(self, table):
        self.__arrow_c_stream__ = table.__arrow_c_stream__
