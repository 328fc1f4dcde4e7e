"""The examples of the manual, the READMEs and the docstrings; and the stubs."""

import doctest
import importlib
import pkgutil
import re
import subprocess
import sys

import pytest
from support import PACKAGE, PROJECT

import ellipse_lab as lab

GUIDE = (PROJECT / "docs" / "guide" / "python.md").read_text(encoding="utf-8")
REFERENCE = (PROJECT / "docs" / "reference" / "python.md").read_text(encoding="utf-8")


def blocks(kind, page):
    return re.findall(rf"```{kind}\n(.*?)```", page, re.DOTALL)


@pytest.mark.parametrize("name", ["score_detections.py", "find_the_bug.py"])
def test_each_worked_example_prints_what_the_manual_says(name, tmp_path):
    file = PACKAGE / "examples" / name
    printed = subprocess.check_output([sys.executable, file], text=True, cwd=tmp_path)
    assert file.read_text() in blocks("python", GUIDE)
    assert printed in blocks("text", GUIDE)


@pytest.mark.parametrize("place", [0, 1])
def test_the_guides_first_examples_print_what_the_guide_says(place):
    lines = blocks("python", GUIDE)[place]
    printed = subprocess.check_output([sys.executable, "-c", lines], text=True)
    assert printed == blocks("text", GUIDE)[place]


@pytest.mark.parametrize("folder", [PROJECT, PACKAGE])
def test_the_readmes_lines_run(folder):
    [lines] = blocks("python", (folder / "README.md").read_text(encoding="utf-8"))
    subprocess.run([sys.executable, "-c", lines], check=True)


def test_every_function_is_in_the_manual_and_has_an_example_that_runs():
    for name in lab.__all__:
        assert f"`{name}" in REFERENCE
        if name.islower():
            assert ">>>" in getattr(lab, name).__doc__, name
    for name in lab.ellipsoid.__all__:
        assert f"`ellipsoid.{name}" in REFERENCE and ">>>" in getattr(lab.ellipsoid, name).__doc__
    names = [f"ellipse_lab.{module.name}" for module in pkgutil.iter_modules(lab.__path__)]
    results = [doctest.testmod(importlib.import_module(name)) for name in ["ellipse_lab", *names]]
    assert (
        sum(result.failed for result in results) == 0 < sum(result.attempted for result in results)
    )


def test_the_stubs_are_those_of_the_native_module(tmp_path):
    words = [sys.executable, "-m", "mypy.stubtest", "ellipse_lab._native"]
    done = subprocess.run(words, capture_output=True, text=True, cwd=tmp_path, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
