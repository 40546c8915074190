"""The picture that the image examples share."""

import logging
import time
from collections.abc import Callable

import matplotlib.pyplot as plt
import numpy as np
import spgl1
from scipy.sparse.linalg import LinearOperator

import pycsamp as cs


def add_noise(clean: np.ndarray, snr_db: float) -> tuple[np.ndarray, float]:
    """The measurements, and the norm of their noise."""
    draws = np.random.default_rng(1).standard_normal((2, clean.size))
    noise = draws[0] + 1j * draws[1] if np.iscomplexobj(clean) else draws[0]
    size = np.linalg.norm(clean - clean.mean()) * 10 ** (-snr_db / 20)
    return clean + noise * (size / np.linalg.norm(noise)), size


def compare(
    image: np.ndarray,
    A: LinearOperator,
    path: str,
    solve: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]] | None = None,
) -> None:
    """Measures the image at 40 dB, and shows our estimate beside that of spgl1, told the noise.

    `solve(y)` gives the estimate and its variance. By default that is `recover` with wavelets.
    """
    logging.getLogger("spgl1").setLevel(logging.CRITICAL)
    (y, noise), W = add_noise(A @ image.ravel(), 40), cs.operators.Wavelet(image.shape)
    start = time.perf_counter()
    peer = W @ spgl1.spg_bpdn(A @ W, y, noise, iscomplex=np.iscomplexobj(y))[0]
    middle = time.perf_counter()
    if solve is None:
        result = cs.recover(A, y, basis=W)
        ours, variance = result.x, result.variance
    else:
        ours, variance = solve(y)
    seconds = {"spgl1": middle - start, "pycsamp": time.perf_counter() - middle}

    panels = {"Original": image}
    for name, estimate in [("spgl1", peer), ("pycsamp", ours)]:
        error = 20 * np.log10(np.linalg.norm(estimate - image.ravel()) / np.linalg.norm(image))
        print(f"{name}: error {error:.1f} dB in {seconds[name]:.1f} s")
        panels[f"{name}: {error:.1f} dB"] = estimate
    figure, axes = plt.subplots(1, 4, figsize=(13, 3.4), layout="constrained")
    for ax, (title, values) in zip(axes, panels.items(), strict=False):
        ax.imshow(np.abs(values).reshape(image.shape), "gray", vmin=0, vmax=np.abs(image).max())
        ax.set(title=title, xticks=[], yticks=[])
    figure.colorbar(axes[3].imshow(np.sqrt(variance).reshape(image.shape)))
    axes[3].set(title="Standard deviation", xticks=[], yticks=[])
    figure.savefig(path, dpi=100)
    print(f"Saved {path}")
