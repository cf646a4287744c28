"""Times the Python module against the program given, and prints that as the other benchmarks do."""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable
from pathlib import Path

import polars
import puzzlemill as pm
import pyarrow

ROUNDS = 21
PUZZLES = 2000
COPIES = 100
"""A table is long enough to hide the time that the program takes to start."""

Work = Callable[[], object]


def cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def race(case: str, jobs: int, ours: Work, baseline: Work) -> list[dict[str, object]]:
    runs: list[dict[str, object]] = []
    for _ in range(ROUNDS):
        for name, work in (("one thread", ours), ("baseline", baseline)):
            started = cpu_seconds()
            work()
            runs.append({"name": f"python/{case}/{name}",
                         "items_per_second": jobs / (cpu_seconds() - started)})
    return runs


def main(program: str, folder: Path) -> None:
    jobs = list(pm.generate("wordsearch", PUZZLES, seed=1, size=15, word_count=20))
    games = list(pm.generate("hangman", PUZZLES, seed=1))
    lines = "".join(json.dumps(job, separators=(",", ":")) + "\n" for job in jobs)
    path = folder / "jobs.ndjson"
    path.write_text(lines * COPIES)
    answers = subprocess.check_output([program, "run"], input=lines, text=True).splitlines()
    drawings = [json.dumps(result) for result in pm.run(games)]
    table = pyarrow.concat_tables([pyarrow.Table.from_pylist(jobs)] * COPIES)
    tables = {"a pyarrow table": table, "a polars frame": polars.from_arrow(table)}

    def run_program() -> None:
        subprocess.run([program, "run", "-j", "1", path, "-o", os.devnull], check=True)

    def drain(source: pyarrow.Table) -> Work:
        return lambda: deque(pyarrow.RecordBatchReader.from_stream(pm.run(source, threads=1)), 0)

    expected = list(map(json.loads, answers))
    assert [pm.solve(job["grid"], job["words"], id=job["id"]) for job in jobs] == expected
    runs = []
    for name, source in tables.items():
        assert pyarrow.table(pm.run(source))[-PUZZLES:].to_pylist() == expected
        runs += race(name, len(table), drain(source), run_program)
    calls: dict[str, tuple[Work, list[str]]] = {
        "a list of dicts": (lambda: deque(pm.run(jobs, threads=1), 0), answers),
        "`solve`": (lambda: deque((pm.solve(job["grid"], job["words"]) for job in jobs), 0),
                    answers),
        "`hangman`": (lambda: deque((pm.hangman(g["word"], g["guesses"]) for g in games), 0),
                      drawings)}
    for name, (work, texts) in calls.items():
        runs += race(name, PUZZLES, work, lambda: deque(map(json.loads, texts), 0))
    json.dump({"benchmarks": runs}, sys.stdout)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
