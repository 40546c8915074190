"""Runs the code in the README and the manual. The blocks of one page share their names."""

import re
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import pytest

ROOT = Path(__file__).parents[2]
CODE = {
    page.name: blocks
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
    if page.name != "gallery.md"  # test_examples.py runs each of its blocks alone.
    if (blocks := re.findall(r"```python\n(.*?)```", page.read_text(), re.DOTALL))
}
matplotlib.use("Agg")


@pytest.mark.parametrize("page", CODE)
def test_code_runs_and_its_assertions_hold(page):
    exec(compile("\n".join(CODE[page]), page, "exec"), {})
    plt.close("all")
