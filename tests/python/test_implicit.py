"""Solvers on operators."""

import numpy as np
import pylops
import pytest
import pywt
import spgl1
from scipy import ndimage, sparse
from scipy.sparse.linalg import LinearOperator, aslinearoperator

import pycsamp as cs
from draws import MATRICES, draw, error_db, measure, normal, signs, sparse_signal
from pycsamp.operators import PartialDCT, PartialFourier, PartialHadamard, Wavelet

PHOTOGRAPH = pywt.data.camera().reshape(128, 4, 128, 4).mean((1, 3))


def plain(A):
    return LinearOperator(A.shape, A.matvec, A.rmatvec, dtype=A.dtype)


def randomised(transform, n, ratio):
    rng = np.random.default_rng(0)
    return transform(n, rng.choice(n, int(ratio * n), replace=False), signs(rng, n))


@pytest.mark.parametrize("solve", [cs.recover, cs.amp, cs.gem_amp, cs.vamp, cs.omp])
@pytest.mark.parametrize("kind", ["gaussian", "complex", "uneven columns"])
@pytest.mark.parametrize("wrap", [aslinearoperator, lambda A: pylops.MatrixMult(A, dtype=A.dtype)])
def test_every_solver_does_as_well_as_on_the_array(solve, kind, wrap):
    rng = np.random.default_rng(0)
    A, y, x, _ = measure(rng, MATRICES[kind](rng, 200, 400), sparse_signal(rng, 400), 50)
    assert error_db(solve(wrap(A), y).x, x) < error_db(solve(A, y).x, x) + 1


@pytest.mark.parametrize("kind", ["zero-one", "condition 30", "blur"])
def test_recover_chooses_for_operators_too(kind):
    rng = np.random.default_rng(0)
    A, y, x, _ = measure(
        rng, 1.0 * MATRICES[kind](rng, 300, 400), sparse_signal(rng, 400, 0.02), 40
    )
    assert error_db(cs.recover(aslinearoperator(A), y).x, x) < error_db(cs.recover(A, y).x, x) + 3


@pytest.mark.parametrize("transform", [PartialDCT, PartialHadamard])
@pytest.mark.parametrize("scale", [1, 1e-12])
def test_orthogonal_rows_are_found_and_need_few_products(transform, scale):
    rng, A, calls = np.random.default_rng(0), randomised(transform, 2**14, 0.3), []
    _, y, x, _ = measure(rng, A, sparse_signal(rng, 2**14), 40)
    counted = LinearOperator(
        A.shape, lambda v: calls.append(1) or scale * (A @ v), lambda z: scale * (A.H @ z)
    )
    result = cs.recover(counted, scale * y)
    assert "orthogonal" in result.message
    assert len(calls) < 70
    assert error_db(result.x, x) == pytest.approx(error_db(cs.recover(A, y).x, x), abs=0.05)
    assert error_db(result.x, x) < -40


def test_single_precision_transforms_cost_no_accuracy():
    A, x = randomised(PartialDCT, 1001, 0.5), sparse_signal(np.random.default_rng(0), 1001)
    assert error_db(cs.recover(A, A @ x).x, x) < -170


def test_real_x_under_a_fourier_operator():
    rng = np.random.default_rng(0)
    A, y, x, _ = measure(rng, PartialFourier(rng.random(2000) < 0.2), sparse_signal(rng, 2000), 40)
    result = cs.recover(A, y, real=True)
    assert result.x.dtype == float
    assert error_db(result.x, x) < -40


def test_photograph_beats_spgl1():
    A, W = randomised(PartialDCT, 128**2, 0.3), Wavelet((128, 128))
    _, y, x, variance = measure(np.random.default_rng(0), A, PHOTOGRAPH.ravel(), 40)
    peer = error_db(W @ spgl1.spg_bpdn(A @ W, y, np.sqrt(y.size * variance))[0], x)
    assert error_db(W @ cs.recover(plain(A @ W), y).x, x) < peer - 0.8
    result = cs.recover(plain(A), y, basis=W)
    assert error_db(result.x, x) < peer - 1.5
    assert sorted(result.prior) == list(range(13))
    assert abs(10 * np.log10(result.variance.sum() / np.sum((result.x - x) ** 2))) < 2


def k_space(rng, coils=1):
    v, u = np.mgrid[-1:1:64j, -1:1:64j]
    mask = rng.random((64, 64)) < 0.05 + 1.5 * np.exp(-3.5 * np.hypot(u, v))
    maps = np.array([np.cos(u / 2 + 0.8), 1j * np.sin(u / 2 + 0.8)]) if coils > 1 else None
    return PartialFourier(mask, True, maps)


@pytest.mark.parametrize("coils", [1, 2])
def test_variable_density_k_space_beats_spgl1(coils):
    rng, u = np.random.default_rng(0), np.linspace(-1, 1, 64)
    A, W = k_space(rng, coils), Wavelet((64, 64))
    _, y, x, variance = measure(rng, A, (PHOTOGRAPH[::2, ::2] * np.exp(1j * u)).ravel(), 40)
    peer = W @ spgl1.spg_bpdn(A @ W, y, np.sqrt(y.size * variance), iscomplex=True)[0]
    result = cs.recover(A, y, basis=W)
    assert error_db(result.x, x) < error_db(peer, x) - 0.5
    assert abs(10 * np.log10(result.variance.sum() / np.sum(np.abs(result.x - x) ** 2))) < 3
    np.testing.assert_allclose(W @ result.coefficients.x, result.x, atol=1e-6)
    assert sorted(result.prior) == sorted(set(W.groups))
    assert result.coefficients.nonzero_probability.shape == result.coefficients.variance.shape
    assert result.sample(2).size == 2 * x.size
    assert cs.recover(A, y, basis=W, prior=result.prior).method != "image"


def test_zero_measurements_need_no_other_method():
    A = k_space(np.random.default_rng(0))
    result = cs.recover(A, np.zeros(A.shape[0]), basis=Wavelet((64, 64)))
    assert not result.attempts
    assert not result.x.any()


def test_k_space_of_a_signal_that_is_sparse_on_its_own_grid():
    rng, W = np.random.default_rng(0), Wavelet((64, 64))
    A, x = k_space(rng), W @ sparse_signal(rng, 64**2, 0.02)
    y = measure(rng, A, x, 40).y
    result = cs.recover(A, y, basis=W)
    assert error_db(result.x, x) < -40
    assert abs(10 * np.log10(result.variance.sum() / np.sum(np.abs(result.x - x) ** 2))) < 3
    other = A @ PHOTOGRAPH[::2, ::2].ravel()
    batch = cs.recover(A, np.column_stack([y, other]), basis=W)
    assert error_db(batch.x[:, 0], result.x) < -100
    assert error_db(batch.x[:, 1], cs.recover(A, other, basis=W).x) < -100


@pytest.mark.parametrize("kept", [0.9, 1])
def test_pixels_of_a_signal_that_is_sparse_on_its_own_grid(kept):
    W, errors, claims = Wavelet((64, 64)), [], []
    for rng in map(np.random.default_rng, [0, 1, 2, 3, 1000]):
        A = sparse.identity(64**2, format="csr")[rng.random(64**2) < kept]
        _, y, x, _ = measure(rng, A, W @ sparse_signal(rng, 64**2, 0.05), 27)
        result = cs.recover(A, y, basis=W)
        errors.append(error_db(result.x, x))
        claims.append(10 * np.log10(result.variance.sum() / (x @ x)))
    excess = np.subtract(errors, claims)
    assert np.median(errors) < -35
    assert abs(np.median(excess)) < 3
    assert excess.max() < 3


@pytest.mark.parametrize("kept", [0.9, 0.99])
@pytest.mark.parametrize("seed", range(3))
def test_vamp_is_refused_for_the_few_wavelets_beside_the_gaps_of_a_mask(kept, seed):
    """The rows are orthogonal and most columns are too, yet its error is many times its claim."""
    rng, W = np.random.default_rng(seed), Wavelet((64, 64), "haar")
    A = sparse.identity(64**2, format="csr")[rng.random(64**2) < kept]
    y = measure(rng, A, W @ sparse_signal(rng, 64**2, 0.05), 27).y
    result = cs.recover(A, y, basis=W)
    assert "vamp" in [attempt.method for attempt in result.attempts]


def test_wavelets_that_a_mask_makes_parallel_are_in_doubt():
    rng, W = np.random.default_rng(0), Wavelet((64, 64), "haar")
    A = sparse.identity(64**2, format="csr")[rng.random(64**2) < 0.85]
    _, y, x, _ = measure(rng, A, W @ sparse_signal(rng, 64**2, 0.05), 27)
    result = cs.recover(A, y, basis=W)
    assert np.sum((result.x - x) ** 2) < 4 * result.variance.sum()
    assert np.var(result.sample(8, 0), axis=0).sum() > result.variance.sum() / 3


def test_a_denoiser_that_only_message_passing_can_use_is_run_under_a_large_blur():
    A, x = cs.operators.Convolution((6000,), [0.3, 1, 0.3]), 1.0 * (np.arange(6000) % 50 == 0)
    assert error_db(cs.recover(A, A @ x, prior=cs.denoisers.SoftThreshold()).x, x) < -30


def test_a_warning_under_a_basis_points_at_the_caller():
    A = randomised(PartialDCT, 128**2, 0.3)
    with pytest.warns(cs.ConvergenceWarning) as caught:
        cs.recover(A, A @ PHOTOGRAPH.ravel(), basis=Wavelet((128, 128)), max_iter=2)
    assert caught[0].filename == __file__


def blur(image):
    return ndimage.gaussian_filter(image.reshape(128, 128), 1.2, mode="wrap").ravel()


def binning():
    pairs = sparse.kron(sparse.identity(64), [[0.5, 0.5]])
    return sparse.kron(pairs, pairs, "csr")


LOCAL = {
    "30% of the pixels": lambda rng: sparse.identity(128**2, format="csr")[
        rng.random(128**2) < 0.3
    ],
    "90% of the pixels": lambda rng: sparse.identity(128**2, format="csr")[
        rng.random(128**2) < 0.9
    ],
    "blur": lambda rng: LinearOperator((128**2, 128**2), blur, blur, dtype=float),
    "binning": lambda rng: binning(),
}


@pytest.mark.parametrize("name", LOCAL)
def test_local_measurements_beat_spgl1_with_honest_variances(name):
    rng, W = np.random.default_rng(0), Wavelet((128, 128))
    A, y, x, variance = measure(rng, LOCAL[name](rng), PHOTOGRAPH.ravel(), 30)
    peer = (
        W @ spgl1.spg_bpdn(aslinearoperator(A) @ W, y, np.sqrt(y.size * variance), iter_lim=300)[0]
    )
    result = cs.recover(A, y, basis=W)
    assert error_db(result.x, x) < error_db(peer, x)
    assert -3 < 10 * np.log10(result.variance.sum() / np.sum((result.x - x) ** 2)) < 5
    lower, upper = result.interval(0.9)
    assert np.mean((lower <= x) & (x <= upper)) > 0.87


def test_any_operator_serves_as_basis():
    rng, W = np.random.default_rng(0), pylops.signalprocessing.DCT(400).H
    A, y, x, _ = measure(rng, normal(rng, (200, 400)), W @ sparse_signal(rng, 400))
    exact = cs.recover(A, y, basis=W.todense())
    for form in (A, aslinearoperator(A)):
        result = cs.recover(form, y, basis=W)
        assert error_db(result.x, x) < -30
        assert error_db(result.variance, exact.variance) < -12


@pytest.mark.parametrize("solve", [cs.recover, cs.omp])
def test_a_missing_or_wrong_adjoint_is_named(solve):
    A, y, _, _ = draw()
    with pytest.raises(TypeError, match="A has no adjoint"):
        solve(LinearOperator(A.shape, lambda x: A @ x), y)
    with pytest.raises(ValueError, match="adjoint of A is wrong"):
        solve(LinearOperator(A.shape, lambda x: A @ x, lambda z: 1.01 * A.T @ z), y)
    with pytest.raises(ValueError, match="adjoint of A is wrong"):
        solve(LinearOperator(A.shape, lambda x: 1j * A @ x, lambda z: 1j * A.T @ z), y)


def test_an_exception_in_an_operator_reaches_the_caller_whole():
    (A, y, _, _), error, calls = draw(400, 800), KeyError("mine"), iter(range(10))

    def failing(x):
        if next(calls) == 8:
            raise error
        return A @ x

    with pytest.raises(KeyError) as caught:
        cs.recover(LinearOperator(A.shape, failing, lambda z: A.T @ z), y)
    assert caught.value is error
    assert caught.traceback[-1].name == "failing"
