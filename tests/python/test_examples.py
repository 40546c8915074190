import runpy
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted(ROOT.glob("examples/[a-z]*.py"))
GALLERY = runpy.run_path(str(ROOT / "examples" / "_gallery.py"))
matplotlib.use("Agg")


@pytest.mark.parametrize("script", EXAMPLES, ids=lambda path: path.stem)
def test_example_prints_its_error_and_saves_a_picture(script, tmp_path, capsys, monkeypatch):
    monkeypatch.syspath_prepend(script.parent)
    runpy.run_path(str(script))["main"](str(tmp_path / "picture.png"))
    assert " dB" in capsys.readouterr().out
    assert plt.imread(tmp_path / "picture.png").std() > 0.05


def test_gallery_is_what_the_examples_make():
    assert (ROOT / "docs" / "gallery.md").read_text() == GALLERY["page"]()


def test_gallery_names_every_example():
    named = [name for names in GALLERY["USERS"].values() for name in names]
    assert sorted(named) == [script.stem for script in EXAMPLES]


@pytest.mark.parametrize("name", [names[0] for names in GALLERY["USERS"].values()])
def test_block_of_the_gallery_is_short_and_runs_by_itself(name):
    code = GALLERY["code"](name)
    assert len(code.splitlines()) < 15
    exec(code, {})


def test_readme_shows_total_variation_at_its_best_weight(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")
    example = runpy.run_path(str(ROOT / "examples" / "real_signals.py"))
    for scene in example["scenes"]():
        shown, *others = (
            example["error_db"](scene.by_total_variation(factor * scene.best_weight), scene.x)
            for factor in (1, 0.5, 2)
        )
        assert shown < min(others) + 0.05
