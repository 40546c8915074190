"""`priors.Image` beside one run of total variation, whose weight is tuned on the truth."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.sparse.linalg import LinearOperator
from skimage import color, data, transform

import pycsamp as cs
from harness import Contest, error_db


def _gradient(x: np.ndarray) -> np.ndarray:
    field = np.zeros((2, *x.shape), x.dtype)
    field[0, :-1], field[1, :, :-1] = x[1:] - x[:-1], x[:, 1:] - x[:, :-1]
    return field


def _divergence(field: np.ndarray) -> np.ndarray:
    total = field[0] + field[1]
    total[1:] -= field[0, :-1]
    total[:, 1:] -= field[1, :, :-1]
    return total


def _step_size(A: LinearOperator) -> float:
    v = np.random.default_rng(0).random(A.shape[1])
    for _ in range(20):
        v = A.H @ (A @ (v / np.linalg.norm(v)))
    return 1 / (1.05 * float(np.linalg.norm(v)))


def total_variation(
    A: LinearOperator, y: np.ndarray, shape: tuple[int, int], step: float, weight: float
) -> np.ndarray:
    """FISTA, whose proximal step is a few dual iterations from where the last one ended."""
    x = ahead = np.zeros(shape, np.complex64 if np.iscomplexobj(y) else np.float32)
    dual, radius = np.zeros((2, *shape), x.dtype), float(step * weight)
    for k in range(500):
        u = (ahead + step * (A.H @ (y - A @ ahead.ravel())).reshape(shape)).astype(x.dtype)
        for _ in range(4):
            dual += _gradient(u + _divergence(dual)) / 8
            dual /= np.maximum(1, np.sqrt((np.abs(dual) ** 2).sum(axis=0)) / radius)
        before, x = x, u + _divergence(dual)
        if np.linalg.norm(x - before) < 1e-4 * np.linalg.norm(x):
            break
        ahead = x + k / (k + 3) * (x - before)
    return x


def contest(name: str, A: LinearOperator, x: np.ndarray, snr_db: float) -> Contest:
    clean, step = A @ x.ravel(), _step_size(A)
    draws = np.random.default_rng(1).standard_normal((2, clean.size))
    noise = draws[0] + 1j * draws[1] if np.iscomplexobj(clean) else draws[0]
    deviation = clean.std() * 10 ** (-snr_db / 20)
    y, prior = clean + deviation / noise.std() * noise, cs.priors.Image(x.shape)
    peer, unit = partial(total_variation, A, y, x.shape, step), deviation / np.sqrt(step)
    power = minimize_scalar(
        lambda power: error_db(peer(unit * 10**power), x), bounds=(-3, 1), options={"xatol": 0.1}
    ).x
    return Contest(
        "`recover`, `Image`",
        f"{len(x)} x {len(x)}, {name}, {snr_db} dB",
        lambda: cs.recover(A, y, prior=prior).x,
        {"total variation": partial(peer, unit * 10**power)},
        x,
    )


def of_side(side: int) -> Iterator[Contest]:
    rng, shape, n, make = np.random.default_rng(0), (side, side), side**2, cs.operators
    camera, astronaut, phantom = (
        transform.resize(one, shape)
        for one in (data.camera(), color.rgb2gray(data.astronaut()), data.shepp_logan_phantom())
    )
    A = make.PartialHadamard(n, rng.choice(n, n // 4, replace=False), rng.choice([-1, 1], n))
    yield contest("single-pixel camera, 25%", A, camera, 30)
    yield contest("half of the pixels", make.Mask(rng.random(shape) < 0.5), astronaut, 10)
    bell = np.exp(-0.5 * (np.arange(-5, 6) / 1.5) ** 2)
    blur = make.Convolution(shape, np.outer(bell, bell) / bell.sum() ** 2, "wrap")
    yield contest("blurred", blur, camera, 40)
    views = np.linspace(0, 180, side // 4, endpoint=False)
    yield contest(f"CT of a phantom, {views.size} views", make.Radon(shape, views), phantom, 30)
    v, u = np.mgrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j]
    lines = (rng.random((side, 1)) < 0.25) | (np.abs(v) < 0.1)
    maps = np.array([np.exp(a * (u + 1j * v) + b * (v + 1j * u)) for a in (-1, 1) for b in (-1, 1)])
    scanner = make.PartialFourier(lines, True, maps / np.linalg.norm(maps, axis=0))
    yield contest("lines of k-space, four coils", scanner, astronaut * np.exp(1j * u), 20)


def contests() -> Iterator[Contest]:
    yield from of_side(128)
    yield from of_side(512)
