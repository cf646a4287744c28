"""Times stories from grammars, and prints that as the other benchmarks do.

It takes the program, and perhaps the folder of Tracery's module.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

BENCH = Path(__file__).resolve().parent
VOYAGES = BENCH / "voyages.json"
GRAMMARS = [VOYAGES, *sorted((BENCH.parent / "data/grammars").glob("*.json"))]
ROUNDS = 21
STORIES = 200_000
TRACERY_STORIES = 1000
JOBS = 20_000
OPTIONS = ["--unique", "--label creature", "--split a=0.9,b=0.1",
           "--split a=0.9,b=0.1 --hold-out creature", "--max-bytes 999999999", "--stats"]

Runs = list[dict[str, object]]


def cpu_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([*command, "-j", "1", "-o", os.devnull], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def telling(program: str, grammar: Path, count: int = STORIES) -> list[str]:
    return [program, "story", "--grammar", str(grammar), "--seed", "1", "-n", str(count),
            "--format", "ndjson"]


def timed(name: str, count: int, seconds: float) -> dict[str, object]:
    return {"name": name, "items_per_second": count / seconds}


def race_tracery(program: str, module: str, grammar: Path) -> Runs:
    sample = subprocess.check_output(telling(program, grammar, TRACERY_STORIES)).splitlines()
    ours = sum(len(json.loads(line)["text"]) for line in sample)
    runs = []
    for _ in range(ROUNDS):
        case = f"grammars/`{grammar.stem}`"
        runs.append(timed(f"{case}/one thread", STORIES, cpu_seconds(telling(program, grammar))))
        if module:
            theirs, seconds = map(float, subprocess.check_output(
                ["node", BENCH / "tracery.js", module, grammar, str(TRACERY_STORIES)]).split())
            assert 0.9 < ours / theirs < 1.1, f"Tracery tells other stories from {grammar.name}"
            runs.append(timed(f"{case}/tracery", TRACERY_STORIES, seconds))
    return runs


def race_options(program: str, folder: Path) -> Runs:
    plain = telling(program, VOYAGES)
    job = {"type": "story", "seed": 1, "grammar": json.loads(VOYAGES.read_text())}
    jobs = folder / "jobs.ndjson"
    jobs.write_text("".join(json.dumps({**job, "index": n}) + "\n" for n in range(JOBS)))
    cases = {f"`{flags}`": ([*plain, *flags.split()], STORIES) for flags in OPTIONS}
    cases["jobs that each carry the grammar"] = ([program, "run", str(jobs)], JOBS)
    runs = []
    for case, (command, count) in cases.items():
        for _ in range(ROUNDS):
            runs += [timed(f"corpora/{case}/one thread", count, cpu_seconds(command)),
                     timed(f"corpora/{case}/plain", STORIES, cpu_seconds(plain))]
    return runs


def main(program: str, module: str = "") -> None:
    runs = [run for grammar in GRAMMARS for run in race_tracery(program, module, grammar)]
    with tempfile.TemporaryDirectory() as scratch:
        runs += race_options(program, Path(scratch))
    json.dump({"benchmarks": runs}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
