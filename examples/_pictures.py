"""The data, the noise and the report that the picture examples share."""

import numpy as np
from matplotlib import cbook
from matplotlib.figure import Figure, FigureBase
from scipy.sparse.linalg import LinearOperator

import pycsamp as cs


def head_scan() -> np.ndarray:
    """A slice of a real MRI scan, of 256 x 256 magnitudes, which comes with Matplotlib."""
    with cbook.get_sample_data("s1045.ima.gz") as file:
        levels = np.frombuffer(file.read(), ">u2").reshape(256, 256)
    return levels / levels.max()


def measure(A: LinearOperator, x: np.ndarray) -> np.ndarray:
    """A x, with noise at 40 dB."""
    clean = A @ x.ravel()
    draws = np.random.default_rng(1).standard_normal((2, clean.size))
    noise = draws[0] + 1j * draws[1] if np.iscomplexobj(clean) else draws[0]
    return (clean + 0.01 * clean.std() / noise.std() * noise).reshape(A.oshape)


def error_db(estimate: np.ndarray, x: np.ndarray) -> float:
    return 20 * np.log10(np.linalg.norm(estimate.ravel() - x.ravel()) / np.linalg.norm(x))


def draw(figure: FigureBase, greys: dict[str, np.ndarray], errors: dict[str, np.ndarray]) -> None:
    """One row: pictures on the scale of the first, and then sizes of errors on one scale."""
    axes = figure.subplots(1, len(greys) + len(errors), subplot_kw={"xticks": [], "yticks": []})
    shown = {name: abs(one) if np.iscomplexobj(one) else one for name, one in greys.items()}
    first, square = next(iter(shown.values())), (0, 1, 0, 1)
    for ax, (name, picture) in zip(axes, shown.items(), strict=False):
        ax.imshow(picture, "gray", vmin=first.min(), vmax=first.max(), extent=square)
        ax.set(title=name, facecolor="steelblue")  # It shows where pixels are missing.
    most = np.quantile(list(errors.values()), 0.998)
    for ax, (name, sizes) in zip(axes[len(greys) :], errors.items(), strict=True):
        drawn = ax.imshow(sizes, "magma", vmin=0, vmax=most, extent=square)
        ax.set(title=name)
    figure.colorbar(drawn, ax.inset_axes((1.03, 0, 0.04, 1)))


def show(result: cs.Recovery, x: np.ndarray, path: str, **others: np.ndarray) -> None:
    """The truth, any other pictures, the estimate and its error bars."""
    print(f"Error {error_db(result.x, x):.1f} dB")
    if others:
        figure = Figure((10, 2.7), layout="constrained")
        named = {name.replace("_", " "): one for name, one in others.items()}
        greys = {"truth": x, **named, "recovered": result.x.reshape(x.shape)}
        draw(figure, greys, {"standard deviation": np.sqrt(result.variance).reshape(x.shape)})
    else:
        figure = cs.plot.picture(result, x)
    figure.savefig(path, dpi=100)
    print(f"Saved {path}")
