"""Sound and seismic traces

`recover` with a ready basis, on synthetic records. spgl1 has the same basis.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

import celer
import numpy as np
from numpy.random import Generator

import peers
import pycsamp as cs
from harness import Contest, Row, Tuned
from problems import gaussian_matrix, noisy
from pycsamp.operators import DCT, STFT, Fourier, Mask


def _in_basis(W: Any, x: np.ndarray, kept: np.ndarray, rng: Generator) -> Contest:
    A, x = Mask(kept), x.ravel()
    y, variance = noisy(rng, A @ x)
    peer = {"spgl1": lambda: (W @ peers.basis_pursuit(A @ W, y.astype(W.dtype), variance)).real}
    return Contest(lambda: cs.recover(A, y, basis=W).x, peer, x, np.ravel)


def sound(W: Any, kept: np.ndarray | None, rng: Generator) -> Contest:
    """Notes of six harmonics, one after another. By default a random half is kept."""
    t, k = np.arange(W.shape[0]), np.arange(1, 7)[:, None]
    pitches = rng.uniform(0.05, 0.15, 1 + t.size // 4096)[t // 4096]
    x = np.sum(np.sin(k * pitches * t) * np.exp(-k * (t % 4096) / 4000) / k, axis=0)
    return _in_basis(W, x, rng.random(t.size) < 0.5 if kept is None else kept, rng)


def gather(samples: int, traces: int, rng: Generator) -> Contest:
    time, offset = np.mgrid[:samples, :traces]
    depths = samples * np.array([0.2, 0.45, 0.7])[:, None, None]
    phases = (0.4 * (time - np.hypot(depths, 0.8 * offset))) ** 2
    x = np.sum((1 - 2 * phases) * np.exp(-phases), axis=0)
    kept = np.broadcast_to(rng.random(traces) < 0.5, x.shape)
    return _in_basis(Fourier(x.shape, (1, 2)), x, kept, rng)


def runs(m: int, n: int, known: dict, rng: Generator) -> Contest:
    A = np.asfortranarray(gaussian_matrix(rng, m, n))
    x = rng.standard_normal(n) * np.repeat(rng.permutation(n // 20) < n // 100, 20)
    y, variance = noisy(rng, A @ x)

    def group_lasso(weight: float) -> np.ndarray:
        alpha = weight * np.sqrt(20 * variance) / m
        return celer.GroupLasso(20, alpha, fit_intercept=False).fit(A, y).coef_

    peer = {"Group Lasso, told the blocks": Tuned(group_lasso, 0.1, 5)}
    return Contest(lambda: cs.recover(A, y, **known).x, peer, x)


def rows() -> Iterator[Row]:
    for n in (1024, 16_384):
        yield Row(f"`DCT`: half of {n:,} samples", partial(sound, DCT(n), None))
    kept = abs(np.arange(16_384) - 511.5) > 32
    yield Row("`DCT`: a gap of 64 in 16,384 samples", partial(sound, DCT(kept.size), kept))
    kept = (np.arange(65_536) + 200) % 512 >= 64
    yield Row("`STFT`: 128 gaps in 65,536 samples", partial(sound, STFT(kept.size), kept), 2)
    yield Row("`Fourier`: half of 96 traces of 192 samples", partial(gather, 192, 96))
    clustered, labelled = {"prior": cs.priors.Clustered()}, {"groups": np.arange(2000) // 20}
    for name, known in [("Clustered", clustered), ("groups", labelled)]:
        problem = f"`{name}`: 800 x 2,000, 20% nonzeros in blocks of 20"
        yield Row(problem, partial(runs, 800, 2000, known))
