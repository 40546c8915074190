"""Masks, blurs, projections and spectra off the grid, against other libraries and direct sums."""

import multiprocessing
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from scipy import signal
from skimage.transform import radon

from draws import normal
from pycsamp import omp, prepare
from pycsamp._linear import foreign
from pycsamp.operators import Convolution, Mask, NonuniformFourier, Radon
from test_operators import COILS, MASK, OPERATORS, POINTS

RNG = np.random.default_rng(1)


def assert_adjoint(A):
    x, y = normal(RNG, A.shape[1], complex), normal(RNG, A.shape[0], complex)
    assert np.vdot(y, A @ x) == pytest.approx(np.vdot(A.H @ y, x), rel=1e-10)


@pytest.mark.parametrize("field", [float, complex])
@pytest.mark.parametrize("edges", ["zero", "wrap", "reflect"])
@pytest.mark.parametrize(
    ("shape", "taps"),
    [
        ((40,), (5,)),
        ((5,), (24,)),
        ((1,), (3,)),
        ((13, 16), (4, 7)),
        ((6, 9), (13, 1)),
        ((5, 8, 7), (2, 3, 6)),
    ],
)
def test_convolution_agrees_with_scipy(shape, taps, edges, field):
    x, kernel = normal(RNG, shape), normal(RNG, taps, field)
    mode = {"zero": "constant", "wrap": "wrap", "reflect": "symmetric"}[edges]
    extended = np.pad(x, [(size, size) for size in taps], mode)
    expected = signal.convolve(extended, kernel, "same")[tuple(slice(k, -k) for k in taps)]
    A = Convolution(shape, kernel, edges)
    np.testing.assert_allclose(A @ x, expected, atol=1e-12)
    assert_adjoint(A)


@pytest.mark.filterwarnings("ignore:Radon transform")
@pytest.mark.parametrize("circle", [True, False])
@pytest.mark.parametrize("shape", [(16, 16), (15, 15), (12, 17), (17, 12), (9, 14), (300, 280)])
def test_radon_agrees_with_scikit_image(shape, circle):
    x, degrees = normal(RNG, shape), [0, 1e-9, 17.3, 45, 90, 135, 180, 270, -61, 400]
    A = Radon(shape, degrees, circle)
    np.testing.assert_allclose(A @ x, radon(x, degrees, circle), atol=1e-10)
    assert_adjoint(A)


@pytest.mark.parametrize("coils", [0, 3])
@pytest.mark.parametrize("shape", [(33,), (16, 21), (1, 5), (6, 7, 8)])
def test_nonuniform_fourier_is_the_direct_sum(shape, coils):
    points, x = 2 * RNG.random((200, len(shape))) - 1, normal(RNG, shape, complex)
    maps = normal(RNG, (coils, *shape), complex) if coils else None
    offsets = np.indices(shape).reshape(len(shape), -1).T - np.array(shape) // 2
    seen = (x if maps is None else maps * x).reshape(-1, x.size)
    expected = (seen @ np.exp(-2j * np.pi * offsets @ points.T)).ravel() / np.sqrt(x.size)
    A = NonuniformFourier(shape, points.squeeze(), maps)
    assert np.linalg.norm(A @ x.ravel() - expected) < 1e-5 * np.linalg.norm(expected)
    assert_adjoint(A)


def test_nonuniform_fourier_from_several_threads():
    A, X = NonuniformFourier(MASK.shape, POINTS, COILS), normal(RNG, (40, MASK.size), complex)
    with ThreadPoolExecutor(4) as pool:
        np.testing.assert_array_equal(list(pool.map(A.matvec, X)), [A @ x for x in X])


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="No fork here.")
def test_nonuniform_fourier_after_a_fork():
    A, x = NonuniformFourier(MASK.shape, POINTS, COILS), normal(RNG, MASK.size, complex)
    y = A @ x

    def multiply():
        for one in (A, NonuniformFourier(MASK.shape, POINTS, COILS)):
            np.testing.assert_array_equal(one @ x, y)

    child = multiprocessing.get_context("fork").Process(target=multiply, daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


def test_mask_takes_the_full_array():
    A, x = Mask(MASK), np.zeros(MASK.shape)
    x.flat[np.flatnonzero(MASK)[:2]] = 3, -1
    assert A.has_orthonormal_rows
    np.testing.assert_array_equal(A.H @ np.where(MASK, x, np.nan), x)
    np.testing.assert_allclose(omp(A, np.where(MASK, x, np.nan)).x, x, atol=1e-12)


@pytest.mark.parametrize("name", ["mask", "convolution", "radon", "nonuniform coils"])
def test_ours_are_not_examined(name, monkeypatch):
    monkeypatch.delattr(foreign, "examine")
    assert prepare(OPERATORS[name][0]).shape == OPERATORS[name][0].shape
