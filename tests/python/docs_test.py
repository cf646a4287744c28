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
    for page in PAGES for number, example in enumerate(examples(page, "python"))])
def test_manual(page, code, shown, monkeypatch):
    needed = re.findall(r"^(?:import|from) (\w+)", code, re.M) + ["pyarrow"] * (".parquet" in code)
    if not all(map(importlib.util.find_spec, needed)):
        pytest.skip("scripts/test-wheel.sh has the libraries for it")
    monkeypatch.setenv("HF_HOME", str(Path.cwd()))
    make_the_files_of(page)
    assert subprocess.check_output([sys.executable, "-B", "-c", code], encoding="utf-8") == shown
