import runpy
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import pytest

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("[a-z]*.py"))
matplotlib.use("Agg")


@pytest.mark.parametrize("script", EXAMPLES, ids=lambda path: path.stem)
def test_example_prints_its_error_and_saves_a_picture(script, tmp_path, capsys, monkeypatch):
    monkeypatch.syspath_prepend(script.parent)
    runpy.run_path(str(script))["main"](str(tmp_path / "picture.png"))
    assert " dB" in capsys.readouterr().out
    assert plt.imread(tmp_path / "picture.png").std() > 0.05
