"""Pictures

`prior=Image(shape)`, or in the last rows `basis=Wavelet(shape)`. Total variation is FISTA in NumPy.
"""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from numpy.random import Generator
from scipy.sparse.linalg import LinearOperator
from skimage import color, data, transform

import peers
import pycsamp as cs
from harness import Contest, Row, Tuned, script
from problems import noisy
from pycsamp import operators

Camera = Callable[[Generator, tuple[int, ...]], LinearOperator]
total_variation = script("examples/_total_variation.py")["total_variation"]


def single_pixel(rng: Generator, shape: tuple[int, ...]) -> LinearOperator:
    n = int(np.prod(shape))
    patterns = rng.choice(n, n // 4, replace=False)
    return operators.PartialHadamard(n, patterns, rng.choice([-1, 1], n))


def half_of_the_pixels(rng: Generator, shape: tuple[int, ...]) -> LinearOperator:
    return operators.Mask(rng.random(shape) < 0.5)


def blur(_: Generator, shape: tuple[int, ...]) -> LinearOperator:
    bell = np.exp(-0.5 * (np.arange(-5, 6) / 1.5) ** 2)
    return operators.Convolution(shape, np.outer(bell, bell) / bell.sum() ** 2, "wrap")


def ct(_: Generator, shape: tuple[int, ...]) -> LinearOperator:
    return operators.Radon(shape, np.linspace(0, 180, 32, endpoint=False))


def mri(coils: int, rng: Generator, shape: tuple[int, ...]) -> LinearOperator:
    v, u = np.mgrid[-1 : 1 : shape[0] * 1j, -1 : 1 : shape[1] * 1j]
    lines = (rng.random((shape[0], 1)) < 0.25) | (np.abs(v) < 0.1)
    maps = np.array([np.exp(a * (u + 1j * v) + b * (v + 1j * u)) for a in (-1, 1) for b in (-1, 1)])
    maps = maps[:coils] / np.linalg.norm(maps[:coils], axis=0)
    return operators.PartialFourier(lines, True, maps if coils > 1 else None)


def as_image(camera: Camera, x: np.ndarray, snr_db: float, rng: Generator) -> Contest:
    A = camera(rng, x.shape)
    y, variance = noisy(rng, A @ x.ravel(), snr_db)
    peer = Tuned(total_variation(A, y, x.shape, variance**0.5), 0.01, 3)
    prior = cs.priors.Image(x.shape)
    return Contest(lambda: cs.recover(A, y, prior=prior).x, {"Total variation": peer}, x)


def in_wavelets(camera: Camera, x: np.ndarray, rng: Generator) -> Contest:
    A, W = camera(rng, x.shape), operators.Wavelet(x.shape)
    y, variance = noisy(rng, A @ x.ravel(), 40)
    peer = {"spgl1": lambda: W @ peers.basis_pursuit(A @ W, y, variance)}
    return Contest(lambda: cs.recover(A, y, basis=W).x, peer, x.ravel(), np.ravel)


def rows() -> Iterator[Row]:
    camera, astronaut, phantom = (
        transform.resize(one, (128, 128))
        for one in (data.camera(), color.rgb2gray(data.astronaut()), data.shepp_logan_phantom())
    )
    scan = script("examples/_pictures.py")["head_scan"]()
    head = transform.resize(scan, (128, 128)) * np.exp(1j * np.linspace(-1, 1, 128))
    for name, instrument, x, snr_db in [
        ("Single-pixel camera, 25%", single_pixel, camera, 30),
        ("Single-pixel camera, 25%", single_pixel, data.camera() / 255, 30),
        ("Half of the pixels", half_of_the_pixels, astronaut, 10),
        ("Blur", blur, camera, 40),
        ("CT of a phantom, 32 views", ct, phantom, 30),
        ("MRI, a third of the lines, four coils", partial(mri, 4), head, 30),
    ]:
        problem = f"{name}, {len(x)} x {len(x)}, {snr_db} dB"
        yield Row(problem, partial(as_image, instrument, x, snr_db))
    for name, instrument, x in [
        ("single-pixel camera", single_pixel, camera),
        ("MRI, one coil", partial(mri, 1), head),
        ("MRI, four coils", partial(mri, 4), head),
    ]:
        problem = f"Wavelets: {name}, {len(x)} x {len(x)}, 40 dB"
        yield Row(problem, partial(in_wavelets, instrument, x))
