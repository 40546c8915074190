"""A signal that is smooth and not sparse, behind a matrix that smooths it or differences it."""

import numpy as np
import pytest
from scipy import sparse

import pycsamp as cs
from draws import claim_db, error_db, measure, normal, sparse_signal

N = 200
TIMES = np.arange(N)
LAGS = np.subtract.outer(TIMES, TIMES)
FILTERS = {
    "low pass": np.tril(0.9 ** abs(LAGS)),
    "running sum": 1.0 * (LAGS >= 0),
    "two-sided": 0.7 ** abs(LAGS),
    "wide blur": np.exp(-(LAGS**2) / 50),
    "tall": np.tril(0.9 ** abs(LAGS)).repeat(2, axis=0),
}


def peaks(rng):
    places, widths = rng.uniform(20, N - 20, (6, 1)), rng.uniform(8, 20, (6, 1))
    return rng.uniform(0.3, 1, 6) @ np.exp(-(((TIMES - places) / widths) ** 2))


def best_ridge_db(A, y, x):
    U, s, Vh = np.linalg.svd(A, full_matrices=False)
    filters = s / (s**2 + s[0] ** 2 * np.logspace(-10, 0, 40)[:, None])
    return min(error_db(one, x) for one in (filters * (U.conj().T @ y)) @ Vh.conj())


@pytest.mark.parametrize("name", FILTERS)
@pytest.mark.parametrize("phase", [1, np.exp(1j * TIMES / 100)], ids=["real", "complex"])
def test_it_is_as_good_as_ridge_at_its_best_weight_and_finds_the_noise(name, phase):
    rng = np.random.default_rng(0)
    A, y, x, noise = measure(rng, FILTERS[name], phase * peaks(rng), 25)
    result = cs.recover(A, y)
    assert result.method == "wiener"
    assert error_db(result.x, x) < best_ridge_db(A, y, x) + 2
    assert np.sum(np.abs(result.x - x) ** 2) < 3 * result.variance.sum()
    assert result.noise_variance == pytest.approx(noise, rel=0.4)
    drawn = np.mean(np.abs(result.sample(100, 0) - result.x) ** 2, axis=0)
    assert drawn.sum() == pytest.approx(result.variance.sum(), rel=0.25)


def test_the_noise_and_the_sign_are_honoured_if_they_are_given():
    rng = np.random.default_rng(1)
    A, y, x, noise = measure(rng, FILTERS["wide blur"], peaks(rng), 25)
    result = cs.recover(A, y, noise_variance=noise, nonnegative=True)
    assert result.method == "wiener"
    assert result.noise_variance == pytest.approx(noise)
    assert min(result.x.min(), result.sample(20, 0).min()) >= -1e-12
    assert error_db(result.x, x) < best_ridge_db(A, y, x) + 2


def test_without_noise_it_is_still_exact():
    x = peaks(np.random.default_rng(2))
    assert error_db(cs.recover(FILTERS["low pass"], FILTERS["low pass"] @ x).x, x) < -150


@pytest.mark.parametrize("name", FILTERS)
def test_spikes_are_not_taken_for_a_smooth_signal(name):
    rng = np.random.default_rng(3)
    x = np.abs(sparse_signal(rng, N, 0.04))
    assert cs.recover(FILTERS[name], measure(rng, FILTERS[name], x, 20).y).method == "gibbs"


def test_a_trace_too_long_to_factorise_is_solved_from_products():
    rng, n = np.random.default_rng(5), 1600
    A, x = sparse.diags([1, -0.9], [0, -1], (n, n), "csr"), np.sin(np.arange(n) / 20)
    _, y, _, noise = measure(rng, A, x, 20)
    result = cs.recover(A, y)
    assert result.method == "wiener"
    assert error_db(result.x, x) < error_db(sparse.linalg.spsolve(A, y), x) + 1
    assert 0.1 < np.sum((result.x - x) ** 2) / result.variance.sum() < 3
    assert result.noise_variance < 10 * noise


def test_a_long_smooth_trace_needs_no_other_engine_but_a_long_sparse_one_does():
    rng, A = np.random.default_rng(9), cs.operators.Convolution(800, np.ones(5))
    x = np.cumsum(normal(rng, 800))
    result = cs.recover(A, A @ x + normal(rng, 800))
    assert (result.method, result.attempts) == ("wiener", ())
    assert error_db(result.x, x) < -20
    spikes = sparse_signal(rng, 800, 0.02)
    assert cs.recover(A, A @ spikes + 0.01 * normal(rng, 800)).method != "wiener"


def test_a_surface_is_found_from_its_slopes_but_for_its_height():
    side, rng = np.linspace(-1, 1, 16), np.random.default_rng(6)
    steps, same = np.diff(np.eye(16), axis=0), np.eye(16)
    A = np.vstack([np.kron(steps, same), np.kron(same, steps)])
    x = (np.sin(2 * side[:, None] + side) + side**2).ravel()
    result = cs.recover(sparse.csr_array(A), measure(rng, A, x, 30).y)
    assert error_db(result.x - result.x.mean(), x - x.mean()) < -35
    heights = result.sample(50, 0).mean(axis=1)
    assert abs(heights.mean() - x.mean()) < 3 * heights.std()


def test_a_missing_row_costs_little():
    rng, A = np.random.default_rng(7), FILTERS["wide blur"]
    _, y, x, _ = measure(rng, A, peaks(rng), 35)
    result = cs.recover(np.delete(A, 50, 0), np.delete(y, 50))
    assert error_db(result.x, x) < best_ridge_db(A, y, x) + 2


def test_the_level_that_an_intercept_hides_is_in_the_variances():
    rng, A = np.random.default_rng(7), FILTERS["wide blur"]
    _, y, x, _ = measure(rng, A, 1 + peaks(rng), 35)
    assert claim_db(cs.recover(A, y, covariates=np.ones((N, 1))), x) > -8


def test_a_level_with_spikes_keeps_its_level_behind_differences():
    rng, A = np.random.default_rng(10), np.eye(N) - np.eye(N, k=-1)
    _, y, x, _ = measure(rng, A, 5 + sparse_signal(rng, N, 0.04), 30)
    assert error_db(cs.recover(A, y).x, x) < -25


@pytest.mark.parametrize("density", [0.05, 1])
def test_a_drift_in_differences_is_not_summed_up_into_x(density):
    rng = np.random.default_rng(11)
    A = np.vstack([np.eye(N) - np.eye(N, k=-lag) for lag in (1, 2)])
    _, y, x, _ = measure(rng, A, sparse_signal(rng, N, density), 30)
    drift = 0.3 * y.std() * np.sin(np.arange(2 * N) / 100)
    assert error_db(cs.recover(A, y + drift).x, x) < -5


def test_a_rough_signal_behind_a_slight_blur_is_as_good_as_least_squares():
    rng, n = np.random.default_rng(12), 1500
    A = sparse.diags([0.25, 1, 0.25], [-1, 0, 1], (n, n), "csr")
    _, y, x, _ = measure(rng, A, normal(rng, n), 30)
    assert error_db(cs.recover(A, y).x, x) < error_db(sparse.linalg.spsolve(A, y), x) + 3


def test_noise_that_passed_the_filter_too_is_not_taken_for_a_smooth_signal():
    rng, A = np.random.default_rng(8), FILTERS["two-sided"]
    x = np.eye(N)[[40, 90, 150]].sum(axis=0)
    assert cs.recover(A, A @ (x + 0.03 * normal(rng, N))).method == "gibbs"


def test_columns_in_the_far_tail_of_a_kernel_count_as_unmeasured():
    rng = np.random.default_rng(4)
    A, x = np.exp(-(LAGS**2) / 2)[60:], sparse_signal(rng, N)
    y = A @ x + 0.01 * normal(rng, N - 60)
    whole, cut = (cs.recover(one, y) for one in (A, A * (A > 1e-8)))
    assert error_db(whole.x, cut.x) < -20
    assert whole.variance.sum() == pytest.approx(cut.variance.sum(), rel=0.5)
    assert np.isfinite(whole.nonzero_probability).all()
