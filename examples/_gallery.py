"""Rewrites docs/gallery.md and its pictures, and the README's: python examples/_gallery.py

An example's code on the page is the first paragraph of its `main`, with the imports that it uses.
"""

import re
import runpy
import textwrap
from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
DOCS = HERE.parent / "docs"
# Each kind of user has one example on the page, and then others to look at.
USERS = {
    "Signal processing": ["ecg", "nmr", "channels"],
    "Imaging": ["inpainting", "deblurring", "single_pixel", "molecules", "plug_in_denoiser"],
    "MRI and CT": ["ct", "mri_cartesian", "mri_radial", "real_signals"],
    "Seismic": ["seismic_traces"],
    "Sound": ["sound_gaps", "declipping"],
    "Radio": ["direction_finding", "radio_channel"],
    "Statistics": ["feature_selection", "fine_mapping"],
}
OPENING = """# Gallery

Each block runs by itself. Its picture comes from the program in `examples` that it is taken from,
and `python examples/_gallery.py` makes this page.
"""


def code(name: str) -> str:
    source = (HERE / f"{name}.py").read_text()
    body = textwrap.dedent(re.search(r"def main.*?\n(.*?)\n\n", source, re.DOTALL)[1])
    imports = re.findall(r"^(?:from \S+ )?import .*", source, re.MULTILINE)
    used = [line for line in imports if re.search(rf"\b{line.split()[-1]}\b", body)]
    return "\n".join([*used, "", body])


def section(user: str, name: str, *others: str) -> str:
    summary = (HERE / f"{name}.py").read_text().splitlines()[0].strip('"')
    more = ", ".join(f"`{other}.py`" for other in others)
    return (
        f"## {user}\n\n{summary}\n\n```python\n{code(name)}\n```\n\n"
        f"![The picture that {name}.py saves](figures/{name}.png)\n\n"
        f"From `{name}.py`.{more and f' See also {more}.'}\n"
    )


def page() -> str:
    return "\n".join([OPENING, *(section(user, *names) for user, names in USERS.items())])


def save_picture(name: str) -> None:
    """A palette halves the file. It has greys of its own, so that no photograph is posterised."""
    path = DOCS / "figures" / f"{name}.png"
    runpy.run_path(str(HERE / f"{name}.py"))["main"](str(path))
    picture, palette = Image.open(path).convert("RGB"), Image.new("P", (1, 1))
    greys = [level for level in [*range(0, 252, 4), 255] for _ in "RGB"]
    palette.putpalette(
        greys + picture.quantize(96, Image.Quantize.MAXCOVERAGE).getpalette()[: 3 * 96]
    )
    picture.quantize(palette=palette, dither=Image.Dither.NONE).save(path, optimize=True)


if __name__ == "__main__":
    (DOCS / "gallery.md").write_text(page())
    for shown in ["real_signals", *(names[0] for names in USERS.values())]:
        save_picture(shown)
