"""Spikes behind a filter, in a trace that is too long to sample whole."""

import numpy as np
import pytest
from scipy import linalg
from scipy.sparse.linalg import aslinearoperator

import pycsamp as cs
from draws import error_db, normal, sparse_signal
from pycsamp._linear.banded import band

PHASES = np.arange(-20, 21) / 5
RICKER = (1 - 2 * PHASES**2) * np.exp(-(PHASES**2))


def trace(density, snr_db, n=2400, kernel=RICKER):
    rng, A = np.random.default_rng(0), cs.operators.Convolution(n, kernel)
    x = sparse_signal(rng, n, density)
    z = A @ x
    return A, z + z.std() * 10 ** (-snr_db / 20) * normal(rng, n), x


@pytest.mark.parametrize("edges", ["zero", "wrap", "reflect"])
@pytest.mark.parametrize("step", [1, 3])
def test_the_band_of_a_filter_is_found_from_products(edges, step):
    whole = cs.operators.Convolution(503, RICKER + 0.01j, edges) @ np.eye(503)
    A = cs.prepare(aslinearoperator(whole[::step]))
    np.testing.assert_allclose(band(A, 100).array.toarray(), whole[::step], atol=1e-5)
    assert band(A, 10) is None


def test_an_entry_far_from_the_diagonal_is_no_band():
    A = linalg.toeplitz(0.5 ** np.arange(300))
    A[10, 200] = 1
    assert band(cs.prepare(A), 100) is None


def test_close_spikes_are_told_apart_and_the_error_bars_hold():
    A, y, x = trace(0.03, 30)
    result = cs.recover(A, y)
    assert "windows" in result.message
    assert error_db(result.x, x) < -12
    assert 0.1 < np.sum((result.x - x) ** 2) / result.variance.sum() < 4
    assert result.nonzero_probability.sum() == pytest.approx(np.count_nonzero(x), rel=0.15)
    assert result.sample(3).shape == (3, x.size)


def test_windows_without_a_spike_add_no_error():
    A, y, x = trace(0.001, 10)
    result = cs.recover(A, y)
    assert np.sum(result.x[np.convolve(x, RICKER, "same") == 0] ** 2) < 1e-4 * (x @ x)


def test_a_callback_sees_the_whole_trace_and_can_stop_the_run():
    (A, y, x), shapes = trace(0.03, 30), []
    result = cs.recover(A, y, callback=lambda k, x: shapes.append(x.shape) or k == 2)
    assert shapes == [x.shape] * 2
    assert not result.converged


def test_the_blur_of_a_picture_is_no_band():
    assert band(cs.prepare(cs.operators.Convolution((64, 64), np.ones((3, 3)))), 700) is None


def test_a_drifting_baseline_as_covariates_costs_little():
    A, y, x = trace(0.03, 30, kernel=np.exp(-(PHASES**2) * 3))
    Z = np.column_stack([np.ones(x.size), np.linspace(-1, 1, x.size)])
    result = cs.recover(A, y + Z @ [3, 1], covariates=Z)
    assert "windows" in result.message
    assert np.sum((result.x - x) ** 2) < 4 * result.variance.sum()
    np.testing.assert_allclose(result.covariates.x, [3, 1], atol=0.01)


def test_a_smooth_trace_is_not_taken_for_spikes():
    A, x = cs.operators.Convolution(2400, np.exp(-(PHASES**2))), np.sin(np.arange(2400) / 30)
    result = cs.recover(A, A @ x + 0.2 * normal(np.random.default_rng(0), 2400))
    assert "windows" not in result.message
    assert error_db(result.x, x) < -10


def test_a_busy_trace_is_sampled_too():
    A, y, x = trace(0.3, 30, 2100, np.exp(-(np.arange(-6, 7) ** 2) / 2.88))
    result = cs.recover(A, y)
    assert error_db(result.x, x) < -11
    assert np.sum((result.x - x) ** 2) < 3 * result.variance.sum()
