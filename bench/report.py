"""Rewrites the figures in docs/performance.md, and its chart, from benchmark JSON on stdin."""

import json
import math
import re
import sys
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"

Times = dict[str, float]
"""Microseconds a job, by contender."""

Cases = dict[tuple[str, str], Times]
"""By group and case."""


def best_times(runs: list[dict[str, str]]) -> Cases:
    cases: Cases = {}
    for run in runs:
        if run.get("error_occurred"):
            sys.exit(f"{run['name']}: {run['error_message']}")
        if run["run_type"] == "iteration":
            group, case, contender = run["name"].split("/")[:3]
            times = cases.setdefault((group, case), {})
            took = 1e6 / float(run["items_per_second"])
            times[contender] = min(times.get(contender, math.inf), took)
    return cases


def in_order(runs: list[dict[str, str]]) -> list[dict[str, str]]:
    return sorted(runs, key=lambda run: int(run["family_index"]))


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.{1 if value >= 10 else 2}f}"


def pipeline_table(cases: Cases) -> str:
    lines = ["| jobs | µs a job | times parsing alone | speed over `first-letter` | two threads |",
             "| --- | ---: | ---: | ---: | ---: |"]
    for (group, case), times in cases.items():
        if group == "pipeline":
            ours = times["one thread"]
            ahead = f"{times['first-letter'] / ours:.1f}x" if "first-letter" in times else ""
            lines.append(f"| {case} | {figure(ours)} | {ours / times['parsing']:.1f}x | {ahead} | "
                         f"{ours / times['two threads']:.2f}x |")
    return "\n".join(lines)


def making_and_playing(cases: Cases) -> str:
    making = cases["making", "15x15, 20 words"]
    games = ", ".join(f"`{player}` {figure(times['one thread'])}"
                      for (group, player), times in cases.items() if group == "playing")
    return (f"Making and verifying a 15x15 puzzle of 20 words takes {figure(making['generate'])} "
            f"µs, {making['generate'] / making['first-letter']:.1f}x the time that `first-letter`\n"
            "takes to answer it. A game on the built-in word list, with the list's loading, takes "
            f"in µs:\n{games}.")


def label(x: int, y: int, text: str, anchor: str = "middle", bold: bool = False) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}"{weight}>{text}</text>'


def chart(cases: Cases) -> str:
    """A row a case and a column a contender; the nearer to the row's best, the deeper the green."""
    rows = {key: times for key, times in cases.items()
            if key[0] not in ("pipeline", "making", "playing")}
    contenders = list(next(iter(rows.values())))
    left, top, width, height = 170, 50, 86, 22
    parts = [label(8, 20, "Microseconds a job. Bold is the fastest fixed strategy.", "start", True)]
    parts += [label(left + width * n + width // 2, top - 8, name)
              for n, name in enumerate(contenders)]
    for row, ((group, case), times) in enumerate(rows.items()):
        y = top + height * row
        best = min(took for name, took in times.items() if name not in ("parsing", "auto"))
        parts.append(label(left - 8, y + 15, f"{group}: {case}", "end"))
        for column, name in enumerate(contenders):
            x, took = left + width * column, times[name]
            depth = 0 if name == "parsing" else min(1.0, best / took)
            parts.append(f'<rect x="{x}" y="{y}" width="{width - 2}" height="{height - 2}" '
                         f'fill="#4cb86a" fill-opacity="{depth:.2f}" stroke="#ddd"/>')
            parts.append(label(x + width - 8, y + 15, figure(took), "end", took == best))
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{left + width * len(contenders) + 8}" '
            f'height="{top + height * len(rows) + 8}" font-family="sans-serif" font-size="12">\n'
            '<rect width="100%" height="100%" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n")


def main() -> None:
    report = json.load(sys.stdin)
    cases = best_times(in_order(report["benchmarks"]))
    context = report["context"]
    machine = "Measured on {num_cpus} cores of {cpu}, with {simd}.".format(**context)
    page = DOCS / "performance.md"
    figures = (f"<!-- figures -->\n{machine}\n\n{pipeline_table(cases)}\n\n"
               f"{making_and_playing(cases)}\n<!-- end -->")
    page.write_text(re.sub("<!-- figures -->.*<!-- end -->", figures, page.read_text(), flags=re.S))
    (DOCS / "strategies.svg").write_text(chart(cases))


if __name__ == "__main__":
    main()
