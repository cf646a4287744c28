"""The examples in the docstrings and in the manual print what they show."""

import doctest
import importlib.util
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import puzzlemill as pm
import pytest
from helpers import ROOT
from support import examples

PAGES = ["../README.md", *sorted(page.name for page in (ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("documented", [pm, *(getattr(pm, name) for name in pm.__all__)])
def test_docstring(documented):
    names = {name: getattr(pm, name) for name in pm.__all__}
    test = doctest.DocTestParser().get_doctest(documented.__doc__, names, "", None, None)
    outcome = doctest.DocTestRunner().run(test)
    assert outcome.attempted > 0 and outcome.failed == 0


def test_the_package_has_the_projects_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["version"] == pm.__version__


def make_the_files_of(page):
    Path("data").symlink_to(ROOT / "data")
    for block, _ in examples(page, "console"):
        for command in re.findall(r"^\$ (.*(?: -o .*|\.ndjson))$", block, re.M):
            subprocess.run(["bash", "-c", command], capture_output=True)


@pytest.mark.parametrize("page, code, shown", [
    pytest.param(page, *example, id=f"{page}-{number}")
    for page in PAGES for number, example in enumerate(examples(page, "python")) if example[1]])
def test_manual(page, code, shown, monkeypatch):
    needed = re.findall(r"^(?:import|from) (\w+)", code, re.M) + ["pyarrow"] * (".parquet" in code)
    if not all(map(importlib.util.find_spec, needed)):
        pytest.skip("scripts/test-wheel.sh has the libraries for it")
    monkeypatch.setenv("HF_HOME", str(Path.cwd()))
    make_the_files_of(page)
    assert subprocess.check_output([sys.executable, "-B", "-c", code], encoding="utf-8") == shown


@pytest.mark.filterwarnings("ignore:starting")
def test_the_manuals_solver_is_right():
    [(code, _)] = examples("comparing.md", "python")
    Path("solver.py").write_text(code)
    jobs = [*pm.generate("wordsearch", 5, seed=1), {"grid": ["LEVEL"], "words": ["level"]}]
    rows = pm.compare(jobs, strategies="auto", repeats=1,
                      program={"mine": f"{sys.executable} solver.py"})
    assert {row["strategy"]: row["matches"] for row in rows} == {"auto": 101, "mine": 101}


@pytest.mark.parametrize("page", [*PAGES, "../CONTRIBUTING.md"])
def test_links_lead_somewhere(page):
    file = ROOT / "docs" / page
    prose = re.sub(r"```.*?```|`.*?`", "", file.read_text(), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        target = file.parent / path if path else file
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", target.read_text() if anchor else "", re.M)
        assert anchor in ["", *(re.sub(r"[^\w -]", "", one).lower().replace(" ", "-")
                                for one in headings)], path
