"""Each claim that the papers make, beside what was measured."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from .._checks import Reals
from ._papers import Measurements
from ._sweep import Rows

Claim = tuple[str, str, bool | np.bool_ | None]
_EXACT_DB = -60  # Below this, a gap only says how exact a decision was.


def _column(rows: Rows, method: str, name: str = "nmse_db") -> Reals:
    return np.array([row[name] for row in rows.where(method=method)])


def _gap(rows: Rows, method: str, other: str) -> float:
    """The mean excess error of `method`, where neither is exact."""
    ours, theirs = _column(rows, method), _column(rows, other)
    return float(np.mean((ours - theirs)[np.minimum(ours, theirs) > _EXACT_DB]))


def _beats_amp_and_omp(label: str, rows: Rows) -> Claim:
    ours = _column(rows, "BAMP/HI")
    wins = [int(np.sum(ours < _column(rows, other))) for other in ("AMP", "OMP")]
    text = f"Better than AMP at {wins[0]} of {ours.size} settings, and than OMP at {wins[1]}"
    return (
        f"{label}: BAMP/HI is in general better than AMP and OMP",
        text,
        min(wins) >= 0.75 * ours.size,
    )


def _thesis(data: Measurements) -> Iterator[Claim]:
    gaussian, bpsk, ask = data.thesis.values()
    for label, rows, word, allowed in [
        ("Gaussian", gaussian, "the same as", 0.2),
        ("4-ASK", ask, "close to", 1),
    ]:
        gap = _gap(rows, "BAMP/HI", "BAMP")
        text = f"{gap:.1f} dB behind; `recover` is {_gap(rows, 'recover', 'BAMP'):.1f} dB behind"
        yield f"{label}: BAMP/HI performs {word} BAMP", text, gap < allowed
    lead = _gap(gaussian, "BAMP/EM", "BAMP/HI")
    yield (
        "Gaussian: BAMP/HI is better than BAMP/EM",
        f"BAMP/EM's error differs by {lead:+.1f} dB",
        lead > 0,
    )
    yield from (_beats_amp_and_omp(label, rows) for label, rows in data.thesis.items())
    gaps = [_gap(bpsk.where(ratio=ratio), "BAMP/HI", "BAMP/EM") for ratio in (0.6, 0.9)]
    text = f"{gaps[0]:.1f} dB behind at m/n = 0.6, and {gaps[1]:.1f} dB at 0.9"
    yield "BPSK: BAMP/HI gets closer to BAMP/EM at high m/n", text, gaps[1] < gaps[0] - 0.5
    best = -_column(bpsk, "BAMP").min()
    yield "BPSK: BAMP decides without error at high SNR", f"Up to {best:.0f} dB", best > 100
    counts = [float(np.nanmean(_column(ask, name, "iterations"))) for name in ("BAMP/HI", "BAMP")]
    yield (
        "BAMP/HI needs more iterations than BAMP",
        "{:.0f} against {:.0f}".format(*counts),
        counts[0] > counts[1],
    )
    cost = np.median(_column(ask, "BAMP/HI", "seconds") / _column(ask, "BAMP", "seconds"))
    yield (
        "BAMP/HI costs less than methods told the prior",
        f"{cost:.1f} times the time of BAMP",
        cost < 1,
    )
    errors = [
        10 * np.log10(np.mean((data.denoising[name] - data.denoising["x"]) ** 2))
        for name in ("u", "47 bins", "default histogram", "true prior")
    ]
    text = "From {:.1f} to {:.1f} dB; our default histogram {:.1f}; the true prior {:.1f}".format(
        *errors
    )
    yield "One grid of 47 bins denoises +-1", text, errors[1] < errors[0] - 1
    yield "Its KDE takes half the time of MATLAB's `ksdensity`", "MATLAB was not run", None


def _poster(data: Measurements) -> Iterator[Claim]:
    rows, others = data.poster, ("AMP", "BG-EM-AMP", "OMP")
    wins = _column(rows, "GEM-AMP") < np.nanmin([_column(rows, name) for name in others], axis=0)
    text = (
        f"Best of those not told the prior at {wins.sum()} of {wins.size} ratios, `recover` aside"
    )
    yield "GEM-AMP has the lowest error", text, wins.mean() >= 0.75
    cost = np.median(_column(rows, "GEM-AMP", "seconds") / _column(rows, "BG-EM-AMP", "seconds"))
    yield "GEM-AMP's time is comparable", f"{cost:.1f} times that of BG-EM-AMP", cost < 3
    blind, oracle, laplacian = (
        _column(data.contours, name, "load").mean()
        for name in ("BG-EM-AMP", "oracle BG-AMP", "Laplacian AMP")
    )
    text = f"Mean k/m {blind:.2f}; oracle {oracle:.2f}; Laplacian AMP {laplacian:.2f}"
    yield "BG-EM-AMP's -10 dB contour (the text states no ordering)", text, None


def table(data: Measurements) -> str:
    lines = ["| Paper | Claim | Measured | Holds |", "| --- | --- | --- | --- |"]
    for paper, claims in [("Thesis", _thesis(data)), ("Poster", _poster(data))]:
        for claim, measured, holds in claims:
            verdict = "" if holds is None else "yes" if holds else "**no**"
            lines.append(f"| {paper} | {claim} | {measured} | {verdict} |")
    return "\n".join(lines)
