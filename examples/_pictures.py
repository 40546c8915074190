"""The noise and the report that the picture examples share."""

import numpy as np
from scipy.sparse.linalg import LinearOperator

import pycsamp as cs


def measure(A: LinearOperator, x: np.ndarray) -> np.ndarray:
    """A x, with noise at 40 dB."""
    clean = A @ x.ravel()
    draws = np.random.default_rng(1).standard_normal((2, clean.size))
    noise = draws[0] + 1j * draws[1] if np.iscomplexobj(clean) else draws[0]
    return (clean + 0.01 * clean.std() / noise.std() * noise).reshape(A.oshape)


def show(result: cs.Recovery, x: np.ndarray, path: str) -> None:
    error = np.linalg.norm(result.x.ravel() - x.ravel()) / np.linalg.norm(x)
    print(f"Error {20 * np.log10(error):.1f} dB")
    cs.plot.picture(result, x).savefig(path, dpi=100)
    print(f"Saved {path}")
