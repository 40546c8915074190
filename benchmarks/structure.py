"""Ready bases, clusters and many joint signals, beside SPGL1 told the noise, and M-SBL."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import linalg

import peers
import pycsamp as cs
from harness import Contest
from pycsamp.operators import DCT, STFT, Fourier, Mask


def _normal(rng: np.random.Generator, *shape: int) -> np.ndarray:
    return rng.standard_normal((*shape, 2)) @ [1, 1j]


def _noisy(clean: np.ndarray, snr_db: float) -> tuple[np.ndarray, float]:
    """With the variance of the noise."""
    noise = _normal(np.random.default_rng(1), *clean.shape)
    noise = noise if np.iscomplexobj(clean) else noise.real
    noise *= clean.std() / noise.std() * 10 ** (-snr_db / 20)
    return clean + noise, float(noise.var())


def numpy_msbl(A: np.ndarray, Y: np.ndarray, rounds: int = 50) -> np.ndarray:
    """Sparse Bayesian learning with shared variances, by MacKay's updates, with learned noise."""
    (m, n), power = A.shape, Y.var()
    variances, noise = np.full(n, power / (n * A.var())), 0.05 * power
    for _ in range(rounds):
        root = linalg.cholesky((A * variances) @ A.conj().T + noise * np.eye(m), lower=True)
        B, Z = (linalg.solve_triangular(root, one, lower=True) for one in (A, Y))
        X = variances[:, None] * (B.conj().T @ Z)
        freedoms = variances * np.sum(np.abs(B) ** 2, axis=0)
        noise = m * np.mean(np.abs(Y - A @ X) ** 2) / (m - freedoms.sum())
        variances = np.mean(np.abs(X) ** 2, axis=1) / freedoms + 1e-14 * variances.max()
    return X


def in_basis(name: str, W: Any, x: np.ndarray, kept: np.ndarray) -> Contest:
    A, x = Mask(kept), x.ravel()
    y, variance = _noisy(A @ x, peers.SNR_DB)
    return Contest(
        f"`recover`, `{type(W).__name__}`",
        f"{name}, {' x '.join(f'{size:,}' for size in kept.shape)}",
        lambda: cs.recover(A, y, basis=W).x,
        {"spgl1": lambda: (W @ peers.basis_pursuit(A @ W, y.astype(W.dtype), variance)).real},
        x,
    )


def tones(n: int) -> np.ndarray:
    """Notes of six harmonics, one after another."""
    t, k = np.arange(n), np.arange(1, 7)[:, None]
    pitches = np.random.default_rng(0).uniform(0.05, 0.15, 1 + n // 4096)[t // 4096]
    return np.sum(np.sin(k * pitches * t) * np.exp(-k * (t % 4096) / 4000) / k, axis=0)


def gather(samples: int, traces: int) -> np.ndarray:
    time, offset = np.mgrid[:samples, :traces]
    depths = samples * np.array([0.2, 0.45, 0.7])[:, None, None]
    phases = (0.4 * (time - np.hypot(depths, 0.8 * offset))) ** 2
    return np.sum((1 - 2 * phases) * np.exp(-phases), axis=0)


def runs(m: int, n: int) -> Contest:
    rng, A = np.random.default_rng(0), peers.gaussian_matrix(m, n)
    x = rng.standard_normal(n) * np.repeat(rng.permutation(n // 20) < n // 100, 20)
    y, variance = _noisy(A @ x, peers.SNR_DB)
    return Contest(
        "`recover`, `Clustered`",
        f"{m:,} x {n:,}, 20% nonzeros in runs of 20",
        lambda: cs.recover(A, y, prior=cs.priors.Clustered()).x,
        {"spgl1": lambda: peers.basis_pursuit(A, y, variance)},
        x,
    )


def jointly(name: str, A: np.ndarray, support: np.ndarray, signals: int) -> Contest:
    X = np.zeros((A.shape[1], signals), complex)
    X[support] = _normal(np.random.default_rng(2), len(support), signals)
    Y = _noisy(A @ X, 10)[0]
    return Contest(
        "`recover`, `joint`",
        f"{name}, {len(A)} x {len(X):,}, {len(support)} active, {signals} signals, 10 dB",
        lambda: cs.recover(A, Y, joint=True).x,
        {"M-SBL in NumPy": lambda: numpy_msbl(A, Y)},
        X,
        {"M-SBL in NumPy": 2},
    )


def of_scale(scale: int) -> Iterator[Contest]:
    rng, n, shape = np.random.default_rng(0), 1024 * scale**2, (96 * scale, 48 * scale)
    yield in_basis("half of the samples of a sound", DCT(n), tones(n), rng.random(n) < 0.5)
    yield in_basis("a gap of 64 in a sound", DCT(n), tones(n), abs(np.arange(n) - 511.5) > 32)
    kept = np.broadcast_to(rng.random(shape[1]) < 0.5, shape)
    yield in_basis("half of the seismic traces", Fourier(shape, (1, 2)), gather(*shape), kept)
    kept = (np.arange(4 * n) + 200) % 512 >= 64
    yield in_basis("gaps in a sound", STFT(kept.size), tones(kept.size), kept)
    yield runs(200 * scale, 500 * scale)
    pilots = _normal(rng, 40 * scale, 400 * scale)
    yield jointly("activity", pilots, np.arange(35 * scale), 32 * scale)
    sines = np.sin(np.linspace(-1.5, 1.5, 180 * scale))
    steering = np.exp(1j * np.pi * np.outer(np.arange(16 * scale), sines))
    yield jointly("directions", steering, scale * np.array([40, 85, 97, 130]), 100 * scale)


def contests() -> Iterator[Contest]:
    yield from of_scale(1)
    yield from of_scale(4)
