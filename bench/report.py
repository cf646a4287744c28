"""Rewrites the figures in docs/performance.md from files of benchmark JSON."""

import json
import sys
from pathlib import Path
from statistics import median

DOCS = Path(__file__).resolve().parent.parent / "docs"

Times = dict[str, list[float]]
"""Microseconds a job in each round, by contender."""

Cases = dict[tuple[str, str], Times]
"""By group and case."""


def read_cases(runs: list[dict[str, str]]) -> Cases:
    cases: Cases = {}
    for run in runs:
        group, case, contender = run["name"].split("/")[:3]
        times = cases.setdefault((group, case), {})
        times.setdefault(contender, []).append(1e6 / float(run["items_per_second"]))
    return cases


def figure(rounds: list[float]) -> str:
    value = median(rounds)
    return f"{value:,.0f}" if value >= 100 else f"{value:.{1 if value >= 10 else 2}f}"


def ratio(times: Times, slower: str, faster: str, digits: int = 1) -> str:
    """The median of the rounds' own ratios, since a round's runs share the machine's state."""
    if slower not in times:
        return ""
    value = median(a / b for a, b in zip(times[slower], times[faster]))
    return f"{value:,.{0 if value >= 100 else digits}f}x"


def table(cases: Cases, group: str, ratios: dict[str, tuple[str, str]], digits: int = 1) -> str:
    rows = [["jobs", "µs a job", *ratios], ["---"] + ["---:"] * (1 + len(ratios))]
    rows += [[case, figure(times.get("one thread") or times["auto"]),
              *(ratio(times, *pair, digits) for pair in ratios.values())]
             for (name, case), times in cases.items() if name == group]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def sections(cases: Cases) -> dict[str, str]:
    to_parsing = {"time over parsing alone": ("one thread", "parsing")}
    making = cases["making", "15x15, 20 words"]
    repairing = cases["repairing", "15x15, 20 words"]
    games = ", ".join(f"`{player}` {figure(rounds)}"
                      for player, rounds in cases["playing", "the built-in list"].items())
    return {
        "sizes": table(cases, "sizes", {
            **to_parsing, "speed over `first-letter`": ("first-letter", "one thread"),
            "speed on two threads": ("one thread", "two threads")}),
        "forms": table(cases, "forms", {
            **to_parsing, "times a plain job": ("one thread", "plain")}),
        "repair": f"Repairing takes {figure(repairing['repair'])} µs a puzzle, "
                  f"{ratio(repairing, 'repair', 'run')} the time that `run` takes on the same "
                  "bank.",
        "others": f"Making and verifying a 15x15 puzzle of 20 words takes "
                  f"{figure(making['generate'])} µs, {ratio(making, 'generate', 'first-letter')} "
                  "the time that `first-letter`\ntakes to answer it. A game on the built-in word "
                  f"list, with the list's loading, takes in µs:\n{games}."}


def group_sections(cases: Cases) -> dict[str, str]:
    """Of the groups that can be run alone, as far as those were."""
    ratios = {"python": ({"time over that of the comparison": ("one thread", "baseline")}, 2),
              "peers": ({"speed over Hyperscan": ("hyperscan", "auto"),
                         "speed over `first-letter`": ("first-letter", "auto")}, 1),
              "grammars": ({"speed over Tracery": ("tracery", "one thread")}, 0),
              "bent": ({"speed over the plain walk": ("plain", "one thread")}, 1),
              "lists": ({"times `generate`": ("one thread", "plain"),
                         "times `generate --answers`": ("one thread", "with a key")}, 2),
              "grading": ({"times a plain solve": ("one thread", "plain")}, 1),
              "corpora": ({"times a plain story": ("one thread", "plain")}, 1)}
    return {name: table(cases, name, *ratios[name]) for name, _ in cases if name in ratios}


def main() -> None:
    reports = [json.loads(Path(name).read_text()) for name in sys.argv[1:]]
    cases = read_cases([run for report in reports for run in report["benchmarks"]])
    texts = group_sections(cases)
    for report in reports:
        texts |= report.get("sections", {})
    if any(group == "sizes" for group, _ in cases):
        context = reports[0]["context"]
        texts["machine"] = "Measured on {num_cpus} cores of {cpu}, with {simd}.".format(**context)
        texts |= sections(cases)
    page = (DOCS / "performance.md").read_text()
    for name, text in texts.items():
        before, mark, rest = page.partition(f"<!-- {name} -->\n")
        page = f"{before}{mark}{text}\n\n{rest[rest.index('<!-- end -->'):]}"
    (DOCS / "performance.md").write_text(page)


if __name__ == "__main__":
    main()
