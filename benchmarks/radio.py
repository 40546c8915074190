"""Radio and sensor arrays

Complex data. Several signals are solved with `joint=True`, at 10 dB.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.random import Generator

import peers
import pycsamp as cs
from harness import Contest, Row
from problems import gaussian_matrix, noisy, normal, observe


def one_signal(m: int, n: int, rng: Generator) -> Contest:
    A = gaussian_matrix(rng, m, n, complex)
    x, y, _ = observe(rng, A)
    A, y = A.astype("c8"), y.astype("c8")
    return Contest(lambda: cs.recover(A, y).x, {"NumPy AMP": partial(peers.complex_amp, A, y)}, x)


def _jointly(A: np.ndarray, support: np.ndarray, signals: int, rng: Generator) -> Contest:
    X = np.zeros((A.shape[1], signals), complex)
    X[support] = normal(rng, (len(support), signals), complex)
    Y = noisy(rng, A @ X, 10)[0]
    peer = {"NumPy M-SBL": partial(peers.msbl, A, Y)}
    return Contest(lambda: cs.recover(A, Y, joint=True).x, peer, X)


def activity(scale: int, rng: Generator) -> Contest:
    pilots = normal(rng, (40 * scale, 400 * scale), complex)
    return _jointly(pilots, np.arange(35 * scale), 32 * scale, rng)


def directions(scale: int, rng: Generator) -> Contest:
    sines = np.sin(np.linspace(-1.5, 1.5, 180 * scale))
    steering = np.exp(1j * np.pi * np.outer(np.arange(16 * scale), sines))
    return _jointly(steering, scale * np.array([40, 85, 97, 130]), 100 * scale, rng)


def rows() -> Iterator[Row]:
    for m, n in [(200, 400), (2000, 4000)]:
        yield Row(f"Gaussian, {m:,} x {n:,}, complex64", partial(one_signal, m, n))
    for k in (1, 4):
        name = f"{35 * k} active users of {400 * k:,}, {40 * k} pilots, {32 * k} antennas"
        yield Row(name, partial(activity, k))
    for k in (1, 4):
        name = f"4 directions of {180 * k}, {16 * k} sensors, {100 * k} snapshots"
        yield Row(name, partial(directions, k))
