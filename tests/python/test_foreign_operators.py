"""Operators as people write them."""

import numpy as np
import pylops
import pytest
from scipy import fft
from scipy.sparse.linalg import LinearOperator

import pycsamp as cs
from draws import draw, error_db, normal, signs, sparse_signal


def spikes(shape, dtype=float, density=0.03):
    rng = np.random.default_rng(0)
    values = sparse_signal(rng, np.prod(shape), density, lambda r, k: normal(r, k, dtype))
    return values.reshape(shape)


def test_data_in_the_shape_of_a_pylops_operator():
    x, kernel = spikes((24, 30)), normal(np.random.default_rng(1), (5, 3))
    kernel[2, 1] += 10
    A, shown = pylops.signalprocessing.Convolve2D(x.shape, kernel, offset=(2, 1)), []
    result = cs.recover(A, A @ x, callback=lambda _, iterate: shown.append(iterate.shape))
    assert {result.x.shape, result.variance.shape, result.support.shape, *shown} == {x.shape}
    assert error_db(result.x, x) < -60
    assert cs.omp(A, (A @ x).ravel()).x.shape == (x.size,)
    assert cs.omp(cs.prepare(A), np.stack([A @ x] * 3, -1)).x.shape == (*x.shape, 3)


def test_k_space_may_be_given_whole():
    x, mask = spikes((32, 32), complex), np.random.default_rng(1).random((32, 32)) < 0.4
    full = np.where(mask, fft.fft2(x, norm="ortho"), np.nan)
    assert error_db(cs.recover(cs.operators.PartialFourier(mask), full).x, x) < -100


def test_a_sigpy_operator():
    sigpy = pytest.importorskip("sigpy")
    x, mask = spikes((20, 40), complex), np.random.default_rng(1).random((20, 40)) < 0.4
    A = sigpy.linop.Multiply(x.shape, mask) * sigpy.linop.FFT(x.shape)
    assert error_db(cs.recover(A, A * x).x, x) < -100


@pytest.mark.parametrize("declared", [np.float32, float])
@pytest.mark.parametrize("scale", [1, 1e-45, 1e45])
def test_an_operator_in_single_precision(declared, scale):
    A, _, x, _ = draw(300, 600)
    single, scale = A.astype("f"), scale if declared is np.float32 else 1

    def by(matrix):
        def product(vector):
            assert vector.dtype == declared
            return matrix @ vector.astype("f")

        return product

    operator = LinearOperator(A.shape, by(single), by(single.T), dtype=declared)
    result = cs.recover(operator, scale * A @ x)
    assert result.method == "bamp"
    assert error_db(result.x / scale, x) < -115


def real_fft(n, kept):
    return pylops.Restriction(n // 2 + 1, kept, dtype=complex) @ pylops.signalprocessing.FFT(
        n, real=True
    )


@pytest.mark.parametrize("n", [200, 3000])
def test_real_x_under_a_real_fft(n):
    x, A = spikes(n), real_fft(n, np.random.default_rng(1).permutation(n // 2)[: n // 5])
    result = cs.recover(A, A @ x)
    assert result.x.dtype == float
    assert error_db(result.x, x) < -60


def test_a_basis_from_complex_coefficients_to_a_real_signal():
    W, s = pylops.signalprocessing.FFT(400, real=True).H, spikes(201, complex, 0.05)
    A, x = draw().A, W @ s
    for real in (False, True):
        result = cs.recover(A, A @ x, basis=W, real=real)
        assert (result.x.dtype, result.coefficients.x.dtype) == (float, complex)
        assert error_db(result.x, x) < -60


def test_an_operator_that_conjugates():
    B, C = normal(np.random.default_rng(1), (2, 100, 200), complex)
    A = LinearOperator(
        B.shape,
        lambda v: B @ v + C @ v.conj(),
        lambda z: B.conj().T @ z + C.T @ z.conj(),
        dtype=complex,
    )
    x = spikes(200, complex)
    assert error_db(cs.recover(A, A @ x).x, x) < -100


@pytest.mark.parametrize("as_basis", [False, True])
def test_an_operator_that_reuses_its_buffers(as_basis):
    class Reusing:
        def __init__(self, matrix):
            self.shape, self.matrix = matrix.shape, matrix
            self.buffers = [np.empty(size) for size in matrix.shape]

        def matvec(self, x):
            return np.dot(self.matrix, x, self.buffers[0])

        def rmatvec(self, z):
            return np.dot(self.matrix.T, z, self.buffers[1])

    A, W = draw(300, 600).A, fft.idct(np.eye(600), axis=0, norm="ortho")
    x = W @ spikes(600, complex) if as_basis else spikes(600, complex)
    result = cs.recover(A, A @ x, basis=Reusing(W)) if as_basis else cs.recover(Reusing(A), A @ x)
    assert error_db(result.x, x) < -100


@pytest.mark.parametrize("seed", range(3))
def test_an_operator_may_be_drawn_from_any_small_seed(seed):
    """A probe equal to its signs would reach only the first row of the DCT, which is left out."""
    rng = np.random.default_rng(seed)
    flips = signs(rng, 1024)
    ours = cs.operators.PartialDCT(1024, 1 + rng.permutation(1023)[:400], flips)
    A, x = LinearOperator(ours.shape, ours.matvec, ours.rmatvec, dtype=float), spikes(1024)
    assert error_db(cs.recover(A, A @ x).x, x) < -100
