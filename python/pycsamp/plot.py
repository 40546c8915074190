"""Pictures of results. All but `picture` draw on `ax`, or a new figure, and return the axes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from ._extras import import_extra
from ._result import Recovery
from .priors import Prior
from .priors._prior import SmoothedPrior
from .theory import Evolution, donoho_tanner

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

__all__ = ["convergence", "estimate", "phase_transition", "picture", "prior", "sweep"]

_LABELS = {
    "ratio": "m / n",
    "nmse_db": "error (dB)",
    "load": "k / m",
    "snr_db": "SNR (dB)",
    "seconds": "time (s)",
}


def _axes(ax: Axes | None) -> Axes:
    return ax or import_extra("matplotlib.pyplot", "plot").subplots(layout="constrained")[1]


def _single(result: Recovery) -> Recovery:
    if np.ndim(result.converged):
        raise ValueError(f"result must hold one signal, but x has shape {result.x.shape}.")
    return result


def estimate(
    result: Recovery, truth: ArrayLike | None = None, *, level: float = 0.9, ax: Axes | None = None
) -> Axes:
    """x with its error bars, as a line if it has a basis. Complex x shows its magnitude."""
    ax, x = _axes(ax), _single(result).x.ravel()
    shown = np.abs if x.dtype.kind == "c" else np.asarray
    index, dense = np.arange(x.size), result.coefficients is not None
    (line,) = ax.plot(index, shown(x), "-" if dense else ".", label=result.method)
    if result.variance is not None:
        half = (result.interval(level)[1].ravel() - x).real
        draw: Any = ax.fill_between if dense else ax.vlines
        label = f"{level:.0%} interval"
        draw(
            index, shown(x) - half, shown(x) + half, color=line.get_color(), alpha=0.35, label=label
        )
    if truth is not None:
        ax.plot(
            index, shown(np.ravel(truth)), "kx", markersize=3, markeredgewidth=0.6, label="truth"
        )
    ax.set(xlabel="entry", ylabel="|x|" if x.dtype.kind == "c" else "x")
    ax.legend()
    return ax


def picture(result: Recovery, truth: ArrayLike | None = None) -> Figure:
    """A new figure of the truth, x and its standard deviation, side by side.

    Complex x shows its magnitude, and a volume its middle slice. A last axis of 3 is colour.
    """
    x = _single(result).x
    if truth is not None and x.ndim == 1:
        x = x.reshape(np.shape(truth))
    colour = x.ndim > 2 and x.shape[-1] == 3
    if x.ndim - colour not in (2, 3):
        raise ValueError(f"x must be a picture or a volume, but has shape {x.shape}.")

    def plane(values: ArrayLike) -> Any:
        whole = np.reshape(values, x.shape)
        shown = whole[len(whole) // 2] if x.ndim - colour == 3 else whole
        return np.abs(shown) if x.dtype.kind == "c" else shown.real.astype(float)

    panels = ({} if truth is None else {"truth": plane(truth)}) | {"estimate": plane(x)}
    first, count = next(iter(panels.values())), len(panels) + (result.variance is not None)
    figure: Figure = import_extra("matplotlib.pyplot", "plot").figure(
        figsize=(3.4 * count, 3.3), layout="constrained"
    )
    for place, (title, values) in enumerate(panels.items(), 1):
        levels = np.clip((values - first.min()) / (np.ptp(first) or 1), 0, 1)
        ax = figure.add_subplot(1, count, place, title=title, xticks=[], yticks=[])
        ax.imshow(levels, "gray", vmin=0, vmax=1)
    if result.variance is not None:
        variance = plane(result.variance)
        ax = figure.add_subplot(1, count, count, title="standard deviation", xticks=[], yticks=[])
        figure.colorbar(ax.imshow(np.sqrt(variance.mean(-1) if colour else variance)))
    return figure


def prior(distribution: Prior | Recovery, *, ax: Axes | None = None) -> Axes:
    """Point masses as stems and the rest as a density; for complex x, samples in the plane."""
    found = distribution.prior if isinstance(distribution, Recovery) else distribution
    if not isinstance(found, Prior):
        raise TypeError(f"distribution must be or hold one prior, but has {type(found).__name__}.")
    ax, samples = _axes(ax), found.sample(20_000, 0)
    if samples.dtype.kind == "c":
        ax.plot(samples.real, samples.imag, ".", markersize=2, alpha=0.3)
        ax.set(xlabel="real part", ylabel="imaginary part", aspect="equal")
        return ax
    ax.set(xlabel="x")
    if not isinstance(found, SmoothedPrior):
        ax.hist(samples, 200, density=True, alpha=0.5)
        return ax
    reach = 1.2 * np.abs(samples).max() or 1.0
    grid, blur = np.linspace(-reach, reach, 2001), (reach / 500) ** 2
    places, masses = found.atoms()
    peaks = (
        np.exp(-(np.subtract.outer(grid, places) ** 2) / (2 * blur))
        @ masses
        / np.sqrt(2 * np.pi * blur)
    )
    ax.fill_between(
        grid, np.maximum(found.noisy_pdf(grid, blur) - peaks, 0), alpha=0.5, label="density"
    )
    if places.size:
        ax.stem(places, masses, linefmt="C1-", basefmt=" ", label="probability")
    ax.legend()
    return ax


def convergence(
    result: Recovery, prediction: Evolution | None = None, *, ax: Axes | None = None
) -> Axes:
    """The noise of the pseudo-data at each iteration, beside that of `state_evolution`."""
    ax, noise = _axes(ax), np.asarray(_single(result).history)["noise"]
    parts = 2 if result.x.dtype.kind == "c" and result.method != "omp" else 1
    ax.semilogy(1 + np.arange(noise.size), parts * noise, "o-", label=result.method)
    if prediction is not None:
        ax.semilogy(
            1 + np.arange(prediction.noise.size), prediction.noise, "k--", label="predicted"
        )
    ax.set(xlabel="iteration", ylabel="variance of the pseudo-data")
    ax.legend()
    return ax


def sweep(
    rows: Iterable[Mapping[str, Any]],
    x: str = "ratio",
    y: str = "nmse_db",
    *,
    ax: Axes | None = None,
) -> Axes:
    """Column `y` against column `x`, a line for each method, with its interval if it has one."""
    ax, table = _axes(ax), list(rows)
    if missing := [name for name in (x, y) if table and name not in table[0]]:
        raise ValueError(f"rows have no column {missing[0]!r}. Pass x and y from {list(table[0])}.")
    for method in dict.fromkeys(row["method"] for row in table):
        own = sorted((row for row in table if row["method"] == method), key=lambda row: row[x])
        places = [row[x] for row in own]
        if len(set(places)) < len(places):
            raise ValueError(
                f"rows vary in more than {x!r}. Pick one setting with rows.where(...)."
            )
        (line,) = ax.plot(places, [row[y] for row in own], "o-", markersize=3, label=method)
        if f"{y}_low" in own[0]:
            low, high = ([row[f"{y}_{end}"] for row in own] for end in ("low", "high"))
            ax.fill_between(places, low, high, color=line.get_color(), alpha=0.2, linewidth=0)
    ax.set(
        xlabel=_LABELS.get(x, x),
        ylabel=_LABELS.get(y, y),
        yscale="log" if y == "seconds" else "linear",
    )
    ax.legend()
    return ax


def phase_transition(rows: Iterable[Mapping[str, Any]], *, ax: Axes | None = None) -> Axes:
    """The measured contours, and the Donoho-Tanner curve. Recovery works below them."""
    ax, ratios = sweep(rows, "ratio", "load", ax=ax), np.linspace(0.01, 1, 100)
    ax.plot(ratios, [donoho_tanner(ratio) for ratio in ratios], "k--", label="Donoho-Tanner")
    ax.set(xlim=(0, 1), ylim=(0, 1))
    ax.legend()
    return ax
