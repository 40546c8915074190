"""Reproduces both papers: writes their figures, and a page that checks their claims."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from .. import plot
from .._extras import import_extra
from ._claims import table
from ._papers import DENOISING_DEVIATION, SIMULATIONS, Measurements, measure

_PAGE = """# The papers, reproduced

`python -m pycsamp.experiments` makes this page. Bands are 95% intervals. BAMP is told the prior
and OMP the sparsity; the other methods are told nothing. AMP's threshold is minimax for noiseless
data, which is too low for noisy data at high m/n. The methods are the corrected ones, and we had
the papers' texts without their figures, so what is checked is what the texts say.

{claims}

## The thesis

n = 400 with 60 nonzeros, {trials} blocks a point. The SNR of the estimate is cut off at 50 dB.

![The thesis's three simulations](figures/thesis.png)

10,000 samples of +-1, in noise of deviation {deviation}.

![The thesis's denoising example](figures/denoising.png)

## The poster

Left and middle: 100 of 1,000 entries are +-1, at 25 dB.
Right: Gaussian nonzeros in noise of variance 1e-4.

![The poster's comparison and contours](figures/poster.png)
"""


def _figure(rows: int, height: float) -> Any:
    figure = import_extra("matplotlib.figure", "plot").Figure((12, height), layout="constrained")
    return figure, figure.subplots(rows, 3, squeeze=False)


def _figures(data: Measurements) -> Iterator[tuple[str, Any]]:
    figure, axes = _figure(3, 10)
    for line, (name, rows) in zip(axes, data.thesis.items(), strict=True):
        for ax, deviation in zip(line, SIMULATIONS[name][1], strict=True):
            flipped = [
                row
                | {f"snr_db{end}": min(-row[f"nmse_db{end}"], 50) for end in ("", "_low", "_high")}
                for row in rows.where(noise_variance=float(np.square(deviation)))
            ]
            plot.sweep(flipped, y="snr_db", ax=ax).set_title(f"{name}, noise deviation {deviation}")
            ax.get_legend().set_visible(ax is axes[0, 0])
    yield "thesis", figure

    figure, ((noisy, recovered, curves),) = _figure(1, 3.4)
    x, u, *_ = data.denoising.values()
    for ax, title, values in [
        (noisy, "Noisy", u),
        (recovered, "Recovered with 47 bins", data.denoising["47 bins"]),
    ]:
        ax.hist(values, 47)
        ax.plot(np.unique(x), [0, 0], "k^", clip_on=False, label="original values")
        ax.set(title=title, ylabel="count")
    noisy.legend(loc="center")
    for name in list(data.denoising)[2:]:
        curves.plot(
            np.sort(u),
            data.denoising[name][np.argsort(u)],
            "k--" if name == "true prior" else "-",
            label=name,
        )
    curves.set(xlabel="noisy", ylabel="recovered")
    curves.legend(fontsize="small")
    yield "denoising", figure

    figure, ((errors, times, contours),) = _figure(1, 4)
    plot.sweep(data.poster, ax=errors).set_ylim(-60, 5)
    errors.legend(loc="lower left", fontsize="small")
    plot.sweep(data.poster, y="seconds", ax=times)
    times.get_legend().set_visible(False)
    plot.phase_transition(data.contours, ax=contours).set_title("Contours of -10 dB")
    yield "poster", figure


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m pycsamp.experiments", description=__doc__)
    parser.add_argument("folder", nargs="?", default="papers", type=Path, help="where to write")
    parser.add_argument("--quick", action="store_true", help="two trials a point, in seconds")
    parser.add_argument("--jobs", type=int, default=-1, help="workers; all cores by default")
    parser.add_argument("--cache", help="a folder in which finished trials are kept")
    options = parser.parse_args(arguments)
    import_extra("matplotlib", "plot")
    (options.folder / "figures").mkdir(parents=True, exist_ok=True)
    data = measure(options.quick, n_jobs=options.jobs, cache=options.cache)
    for name, figure in _figures(data):
        figure.savefig(options.folder / "figures" / f"{name}.png", dpi=90)
    page = _PAGE.format(
        claims=table(data), trials=data.poster[0]["trials"], deviation=DENOISING_DEVIATION
    )
    (options.folder / "papers.md").write_text(page)
    print(f"Wrote {options.folder / 'papers.md'}")


if __name__ == "__main__":
    main()
