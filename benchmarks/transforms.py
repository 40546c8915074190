"""`recover` on fast operators."""

from collections.abc import Iterator
from functools import partial

import numpy as np
import pywt
import spgl1
from scipy import fft, sparse
from scipy.sparse.linalg import LinearOperator, aslinearoperator

import peers
import pycsamp as cs
from harness import Contest


def sparse_signal(power: int, target: float | None) -> Contest:
    A = peers.partial_dct(2**power)
    (m, n), (y, x, _) = A.shape, peers.observe(A)
    gain = np.sqrt(n / m)
    signs = gain * A.signs.astype(float)

    def adjoint(z: np.ndarray) -> np.ndarray:
        full = np.zeros(n)
        full[A.rows] = z
        return signs * fft.idct(full, norm="ortho", overwrite_x=True)

    unit_columns = LinearOperator(
        (m, n),
        lambda v: fft.dct(signs * v, norm="ortho", overwrite_x=True)[A.rows],
        adjoint,
        dtype=float,
    )
    others = {"NumPy": partial(peers.numpy_bamp, unit_columns, gain * y)}
    targets = {"NumPy": target} if target else {}
    return Contest(
        "`recover`", f"partial DCT, n = 2^{power}", lambda: cs.recover(A, y).x, others, x, targets
    )


def image(name: str, A: LinearOperator, x: np.ndarray) -> Contest:
    W, clean = cs.operators.Wavelet(x.shape), A @ x.ravel()
    draws = np.random.default_rng(0).standard_normal((2, clean.size))
    noise = (
        0.01 * clean.std() * (np.sqrt([0.5, -0.5 + 0j]) @ draws if np.iscomplexobj(x) else draws[0])
    )
    y, size = clean + noise, np.linalg.norm(noise)
    others = {"spgl1": lambda: W @ spgl1.spg_bpdn(A @ W, y, size, iscomplex=np.iscomplexobj(x))[0]}
    return Contest(
        "`recover`, wavelets", name, lambda: cs.recover(A, y, basis=W).x, others, x.ravel()
    )


def contests() -> Iterator[Contest]:
    yield sparse_signal(12, None)
    yield sparse_signal(20, 2)
    photograph = pywt.data.camera().astype(float)
    yield image("512 x 512, 30% of a DCT", peers.partial_dct(512**2, 0.3), photograph)
    small, kept = photograph[::2, ::2], np.random.default_rng(0).random(256**2) < 0.5
    yield image(
        "256 x 256, half of the pixels",
        aslinearoperator(sparse.identity(kept.size, format="csr")[kept]),
        small,
    )
    response = np.exp(
        -2 * (1.5 * np.pi) ** 2 * (fft.fftfreq(256)[:, None] ** 2 + fft.rfftfreq(256) ** 2)
    )

    def blur(x: np.ndarray) -> np.ndarray:
        return fft.irfft2(response * fft.rfft2(x.reshape(small.shape))).ravel()

    yield image(
        "256 x 256, blurred", LinearOperator((small.size,) * 2, blur, blur, dtype=float), small
    )
    v, u = np.mgrid[-1:1:256j, -1:1:256j]
    priority = np.random.default_rng(0).random(u.shape) / (0.01 + np.exp(-4 * np.hypot(u, v)))
    mask, scan = priority < np.quantile(priority, 0.25), small * np.exp(1j * u)
    maps = np.array(
        [np.exp(a * u + b * v + 1j * (a * v + b * u)) for a in (-1, 1) for b in (-1, 1)]
    )
    for name, coils in [("one coil", None), ("four coils", maps / np.linalg.norm(maps, axis=0))]:
        yield image(
            f"256 x 256, 25% of k-space, {name}",
            cs.operators.PartialFourier(mask, True, coils),
            scan,
        )
