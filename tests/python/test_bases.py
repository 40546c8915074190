"""DCT, Fourier and STFT, by themselves and in `recover`."""

import numpy as np
import pytest
from scipy import signal

import pycsamp as cs
from draws import error_db, normal
from pycsamp.operators import DCT, STFT, Fourier, Mask

BASES = [DCT(1), DCT((5, 4, 3)), Fourier(7, 3), Fourier((4, 5), 2)]
BASES += [STFT(*sizes) for sizes in [(1, 4, 2), (5, 16, 4), (37, 8, 8), (37, 9, 4), (32, 8, 2)]]
TIMES = np.arange(240)
TONES = np.cos(0.31 * TIMES) + 0.5 * np.sin(1.13 * TIMES)
KEPT = np.random.default_rng(0).random(240) < 0.6


@pytest.mark.parametrize("W", BASES)
def test_is_a_tight_frame_that_knows_its_grid_and_variances(W):
    matrix, variance = W @ np.eye(W.shape[1]), np.random.default_rng(0).random(W.shape[1])
    assert np.prod(W.grid) == W.shape[1]
    np.testing.assert_allclose(
        matrix @ (W.H @ np.eye(len(matrix))), np.eye(len(matrix)), atol=1e-12
    )
    np.testing.assert_allclose(W.propagate_variance(variance), np.abs(matrix) ** 2 @ variance)


def test_stft_agrees_with_scipy():
    W, x = STFT(100, 16, 4), normal(np.random.default_rng(0), 100)
    spectra = signal.stft(np.pad(x, 12), 1, W.window, 16, 12, None, False, False, None, False)[2]
    np.testing.assert_allclose(W.H @ x, spectra.T.ravel() * W.window.sum() / 4, atol=1e-12)


@pytest.mark.parametrize("flat_mask", [False, True])
def test_a_full_array_comes_back_in_its_shape(flat_mask):
    rng, W, s = np.random.default_rng(0), DCT((20, 24)), np.zeros((20, 24))
    s[:3, :4] = normal(rng, (3, 4))
    x, kept = W @ s, rng.random(s.shape) < 0.4
    result = cs.recover(
        Mask(kept.ravel() if flat_mask else kept), np.where(kept, x, np.nan), basis=W
    )
    assert result.x.shape == result.variance.shape == x.shape
    assert error_db(result.x, x) < -40


def test_a_basis_of_another_shape_is_refused():
    with pytest.raises(ValueError, match="A takes"):
        cs.recover(Mask(np.ones((4, 6), bool)), np.ones((4, 6)), basis=DCT((6, 4)))


@pytest.mark.parametrize("W", [Fourier(240, 2), STFT(240, 64, 32)])
@pytest.mark.parametrize("real", [False, True])
def test_a_real_signal_comes_back_real(W, real):
    y, seen = TONES + 0.03 * normal(np.random.default_rng(1), 240), []
    result = cs.recover(Mask(KEPT), y, basis=W, real=real, callback=lambda _, x: seen.append(x))
    draws = result.sample(64, 0)
    assert result.x.dtype == draws.dtype == seen[-1].dtype == float
    assert error_db(result.x, TONES) < -15
    assert np.mean((draws - result.x) ** 2) == pytest.approx(result.variance.mean(), rel=0.4)
    np.testing.assert_allclose((W @ result.coefficients.x.ravel()).real, result.x, atol=1e-12)


def test_a_complex_signal_stays_complex():
    x = np.exp(0.31j * TIMES)
    assert error_db(cs.recover(Mask(KEPT), x, basis=Fourier(240, 2)).x, x) < -20


def test_a_real_signal_through_a_channel_or_a_complex_matrix():
    rng, x = np.random.default_rng(0), np.cos(2 * np.pi * 17 * TIMES / 240 + 1)
    A, B = normal(rng, (60, 240), complex), normal(rng, (100, 240))
    for result in (
        cs.recover(A, A @ x, basis=Fourier(240), real=True),
        cs.recover(B, B @ x, basis=Fourier(240), channel=cs.channels.Gaussian(1e-4)),
    ):
        assert result.x.dtype == float
        assert error_db(result.x, x) < -30


def test_gaps_in_steady_harmonics_are_bridged():
    rng, t, k = np.random.default_rng(0), np.arange(4096), np.arange(1, 7)[:, None]
    x = np.sum(np.sin(0.1137 * k * t) * np.exp(-k * t / 4000) / k, axis=0)
    y, kept = x + 0.01 * normal(rng, t.size), (t + 200) % 512 >= 64
    assert error_db(cs.recover(Mask(kept), y, basis=STFT(t.size)).x, x) < -27
