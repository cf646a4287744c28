"""Times `print` as whole processes, and prints a table of that for report.py.

It takes the program.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

ROUNDS = 5
CASES = {"a book of 100": (100, "-o book.pdf"),
         "a book of 1,000": (1000, "-o book.pdf"),
         "1,000 PNG pictures, on one thread": (1000, "--format png -j 1 -o png"),
         "1,000 PNG pictures, on two": (1000, "--format png -j 2 -o png"),
         "1,000 SVG pictures": (1000, "--format svg -o svg")}


def seconds_and_megabytes(command: list[str], folder: Path) -> tuple[float, float]:
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main(program: str) -> None:
    program = os.path.abspath(program)
    rounds: dict[str, list[tuple[float, float]]] = {case: [] for case in CASES}
    with tempfile.TemporaryDirectory() as scratch:
        for count in {count for count, _ in CASES.values()}:
            subprocess.run([program, "generate", "wordsearch", "-n", str(count), "--seed", "1",
                            "-o", f"{count}.ndjson"], cwd=scratch, check=True)
        for _ in range(ROUNDS):
            for case, (count, flags) in CASES.items():
                command = [program, "print", f"{count}.ndjson", *flags.split()]
                rounds[case].append(seconds_and_megabytes(command, Path(scratch)))
    rows = ["| output | seconds | MB of memory |", "| --- | ---: | ---: |"]
    for case, figures in rounds.items():
        seconds, megabytes = map(median, zip(*figures))
        rows.append(f"| {case} | {seconds:.2f} | {megabytes:.0f} |")
    json.dump({"benchmarks": [], "sections": {"printing": "\n".join(rows)}}, sys.stdout)


if __name__ == "__main__":
    main(*sys.argv[1:])
