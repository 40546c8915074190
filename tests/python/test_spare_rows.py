"""Noise that is not as assumed, where A has enough rows to show it."""

import numpy as np
import pytest
from scipy import linalg, signal

import pycsamp as cs
from draws import claim_db, error_db, measure, normal, sparse_signal


def autoregressive(rng, shape, memory=0.95, dtype=float):
    innovations = np.sqrt(1 - memory**2) * normal(rng, shape, dtype)
    innovations[0] = normal(rng, innovations[0].shape, dtype)
    return signal.lfilter([1], [1, -memory], innovations, axis=0)


@pytest.mark.parametrize("dtype", [float, complex])
def test_slow_noise_under_slow_columns_gives_generalised_least_squares(dtype):
    rng = np.random.default_rng(0)
    A, x = autoregressive(rng, (1000, 20), dtype=dtype), normal(rng, 20, dtype)
    y = A @ x + autoregressive(rng, 1000, dtype=dtype)
    weighted = linalg.solve_toeplitz(0.95 ** np.arange(1000), A).conj().T
    covariance = np.linalg.inv(weighted @ A)
    result = cs.recover(A, y)
    assert np.sum(np.abs(result.x - covariance @ weighted @ y) ** 2) < covariance.trace().real / 2
    assert result.variance.sum() == pytest.approx(covariance.trace().real, rel=0.4)
    assert result.noise_variance == pytest.approx(1, rel=0.6)


@pytest.mark.parametrize("seed", range(3))
def test_slow_noise_is_no_evidence_for_idle_columns(seed):
    rng = np.random.default_rng(seed)
    A, x = autoregressive(rng, (1000, 20)), np.r_[1, -1, 0.5, np.zeros(17)]
    result = cs.recover(A, 50 + A @ x + autoregressive(rng, 1000), covariates=np.ones(1000))
    assert np.flatnonzero(result.nonzero_probability > 0.99).tolist() == [0, 1, 2]


def test_rows_that_are_sorted_by_y_are_no_time_series():
    rng = np.random.default_rng(1)
    A, y, _, _ = measure(rng, normal(rng, (500, 1)), np.ones(1), 0)
    order = np.argsort(y)
    assert cs.recover(A[order], y[order]).x == pytest.approx(cs.recover(A, y).x, rel=0.02)


def test_a_smooth_misfit_leaves_a_curve_at_least_squares():
    t = np.linspace(0, 1, 400)
    A, y = np.vander(t, 3), np.exp(3 * t)
    best = A @ np.linalg.lstsq(A, y)[0]
    assert error_db(A @ cs.recover(A, y).x, y) < error_db(best, y) + 0.5


@pytest.mark.parametrize("share", [0, 0.01])
@pytest.mark.parametrize("memory", [0, 0.95])
def test_a_given_noise_that_the_rows_refute_is_learned(share, memory):
    rng = np.random.default_rng(2)
    A = autoregressive(rng, (100, 600), memory).T
    _, y, x, noise = measure(rng, A, sparse_signal(rng, 100, 0.2), 25)
    result = cs.recover(A, y, noise_variance=share * noise)
    assert result.noise_variance == pytest.approx(noise, rel=0.25)
    assert abs(claim_db(result, x)) < 6
    assert "more noise than was given" in result.message


@pytest.mark.parametrize("seed", range(3))
def test_smooth_columns_that_were_rounded_are_not_whitened_away(seed):
    t, x = np.arange(1000) / 1000, np.array([1, -2, 0.5])
    A = np.column_stack([np.sin(6 * t), np.cos(17 * t), np.exp(-3 * t)])
    y = A @ x + 0.1 * autoregressive(np.random.default_rng(seed), 1000, 0.99)
    assert error_db(cs.recover(A.round(2), y).x, x) < -18
