"""A tall A with a few singular values far below the rest, which message passing does not see."""

import numpy as np
import pytest
from scipy import sparse

import pycsamp as cs
from draws import claim_db, error_db, measure, normal, signs, sparse_signal
from pycsamp._linear.factorisation import unnormalised_factorisation
from pycsamp._linear.lanczos import has_weak_directions
from pycsamp._linear.singular import Factorised, Iterated
from pycsamp.sklearn import AMPRegressor


def one_hot(levels):
    return sparse.csr_array(np.eye(levels.max() + 1)[levels])


def with_a_total(rng, blur=0.01):
    A = normal(rng, (600, 100))
    A[:, -1] = A[:, :20].sum(axis=1) / 20**0.5 + blur * normal(rng, 600)
    return A


def two_factors(rng):
    return sparse.hstack([one_hot(rng.permutation(3000) % 300) for _ in "ab"]).tocsr()


def matches_against_a_reference(rng):
    first = rng.permutation(3000) % 400
    return (one_hot(first) - one_hot((first + rng.integers(1, 400, 3000)) % 400))[:, 1:]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("design", [with_a_total, two_factors, matches_against_a_reference])
def test_a_dense_x_is_as_near_as_least_squares_can_be_expected_to_come(design, seed):
    rng = np.random.default_rng(seed)
    A = design(rng)
    _, y, x, noise = measure(rng, A, 3 + normal(rng, A.shape[1]), 50)
    result = cs.recover(A, y)
    d = np.linalg.eigvalsh(sparse.csr_array(A.T @ A).toarray())
    expected = np.sum(1 / (np.maximum(d, 0) / noise + 1))
    assert np.sum((result.x - x) ** 2) < 8 * expected
    assert 0.3 < result.variance.sum() / expected < 15


@pytest.mark.parametrize("density", [1, 0.6])
def test_a_large_correlated_design_gets_a_gaussian_prior_unless_x_has_zeros(density):
    rng = np.random.default_rng(6)
    A = normal(rng, (3000, 200)) + normal(rng, (3000, 20)).repeat(10, axis=1)
    _, y, x, _ = measure(rng, A, sparse_signal(rng, 200, density), 30)
    result = cs.recover(A, y)
    assert (result.method == "wiener") == (density == 1)
    assert error_db(result.x, x) < error_db(np.linalg.lstsq(A, y, rcond=None)[0], x) + 0.2


def test_a_tall_matrix_of_low_rank_still_gains_from_sparsity():
    rng = np.random.default_rng(7)
    A, y, x, _ = measure(rng, normal(rng, (400, 800)).repeat(2, 0), sparse_signal(rng, 800, 0.05))
    assert error_db(cs.recover(A, y).x, x) < -35


def test_coefficients_in_unlike_units_are_not_shrunk_as_if_alike():
    rng = np.random.default_rng(8)
    units = np.exp(2 * normal(rng, 150))
    A = (normal(rng, (600, 5)) @ normal(rng, (5, 150)) + 0.3 * normal(rng, (600, 150))) * units
    _, y, x, _ = measure(rng, A, normal(rng, 150) / units, 30)
    assert claim_db(cs.recover(A, y), x) > -10


def test_the_regressor_is_unsure_of_the_coefficients_of_a_total():
    rng = np.random.default_rng(2)
    A, y, *_ = measure(rng, with_a_total(rng), normal(rng, 100), 50)
    variance = AMPRegressor().fit(A, y).result_.variance
    assert variance[-1] > 100 * np.median(variance)


def test_taps_between_guard_bands_get_error_bars_that_hold():
    rng = np.random.default_rng(0)
    A = np.exp(-2j * np.pi * np.outer(np.arange(-150, 150, 2), np.arange(72)) / 512)
    x = (normal(rng, 72) + 1j * normal(rng, 72)) * 0.9 ** np.arange(72)
    assert claim_db(cs.recover(A, measure(rng, A, x, 20).y), x) > -10


@pytest.mark.filterwarnings("ignore::pycsamp.ConvergenceWarning")
def test_levels_are_not_learned_from_a_drift_along_the_weak_direction():
    rng = np.random.default_rng(3)
    A, y, x, _ = measure(rng, with_a_total(rng, 0), signs(rng, 100), 30)
    assert claim_db(cs.recover(A, y), x) > -10


@pytest.mark.parametrize("shape", [(60, 40), (600, 100), (600, 400)])
def test_only_a_collinear_matrix_has_weak_directions(shape):
    rng = np.random.default_rng(4)
    A = normal(rng, shape) * 10 ** rng.uniform(-2, 2, shape[1]) * (np.arange(shape[1]) != 30)
    assert not has_weak_directions(cs.prepare(A))
    A[:, -1] = (A[:, :20] / np.linalg.norm(A[:, :20], axis=0)).sum(axis=1)
    assert has_weak_directions(cs.prepare(A))


@pytest.mark.parametrize("turn", [0, 1j], ids=["real", "complex"])
@pytest.mark.parametrize("form", ["factorised", "iterated"])
def test_both_forms_give_the_posterior_of_ridge_regression(form, turn):
    rng = np.random.default_rng(5)
    A = np.linalg.qr(normal(rng, (150, 60)) + turn * normal(rng, (150, 60)))[0]
    A = A @ normal(rng, (60, 80))
    A, y = A / np.linalg.norm(A, axis=0), normal(rng, 150) + turn * normal(rng, 150)
    own = cs.prepare(A)
    singular = (
        Iterated(own, y, 0)
        if form == "iterated"
        else Factorised(unnormalised_factorisation(own), y)
    )
    covariance = np.linalg.inv(A.conj().T @ A + 0.1 * np.eye(80))
    assert error_db(singular.solution(lambda d: 0.1), covariance @ A.conj().T @ y) < -120
    assert singular.outside == pytest.approx(
        np.linalg.norm(y - A @ np.linalg.pinv(A, 1e-9) @ y) ** 2
    )
    variance, draws = singular.spread(lambda d: 1 / (d + 0.1), 0.1)
    total = singular.counts @ (1 / (singular.counted_d + 0.1))
    assert total == pytest.approx(covariance.trace().real, rel=0.4)
    assert error_db(variance, covariance.diagonal().real) < (-8 if form == "iterated" else -150)
    assert np.mean(np.abs(draws) ** 2) == pytest.approx(variance.mean(), rel=0.1)


@pytest.mark.parametrize("seed", range(6))
def test_pilots_between_guard_bands_do_not_pass_for_independent_entries(seed):
    """The variance of this A's eigenvalues happens to be that of independent entries."""
    rng = np.random.default_rng(seed)
    A = np.exp(-2j * np.pi * np.outer(np.arange(-300, 300, 3), np.arange(144)) / 1024)
    taps = sparse_signal(rng, 144, 0.08, lambda rng, count: normal(rng, count, complex))
    _, y, x, _ = measure(rng, A, taps, 20)
    result = cs.recover(A, y)
    assert error_db(result.x, x) < -23
    assert abs(claim_db(result, x)) < 8
