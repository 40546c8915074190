"""The report that the examples on one axis share."""

import numpy as np
from matplotlib.figure import Figure


def print_error(estimate: np.ndarray, truth: np.ndarray, words: str = "Error") -> None:
    error = np.linalg.norm(estimate - truth) / np.linalg.norm(truth)
    print(f"{words} {20 * np.log10(error):.1f} dB")


def save(axis: np.ndarray, curves: dict[str, np.ndarray], path: str, **labels: object) -> None:
    """The first curve is drawn wide and pale, behind the others."""
    figure = Figure((9, 3.5), layout="constrained")
    ax, (first, *others) = figure.subplots(), curves
    ax.plot(axis, curves[first], color="0.75", linewidth=4, label=first)
    for name in others:
        ax.plot(axis, curves[name], linewidth=1.2, label=name)
    ax.set(**labels)
    figure.legend(loc="outside upper center", ncols=len(curves))
    figure.savefig(path, dpi=100)
    print(f"Saved {path}")
