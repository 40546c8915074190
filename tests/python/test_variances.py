"""The engine of learned variances, by factorisation and from products alone."""

import numpy as np
import pytest
from scipy import fft, linalg, ndimage, sparse

import pycsamp as cs
from draws import MATRICES, claim_db, error_db, measure, normal, on_true_support, sparse_signal
from pycsamp._engines import LearnedVariances, variances
from pycsamp._planner import plans
from pycsamp._problem.variance_of_draws import variance_of_draws


@pytest.fixture(params=["factorised", "from products"])
def exact(request, monkeypatch):
    """Leaves `recover` this engine alone, with one of its solvers."""
    rows = list(plans.RECOVER.rows)
    plans.RECOVER.rows[:] = [row for row in rows if isinstance(row.engine, LearnedVariances)][-1:]
    if request.param == "from products":
        monkeypatch.setattr(variances, "MOST_WORK", 0)
    yield request.param == "factorised"
    plans.RECOVER.rows[:] = rows


def orthogonal_rows(rng, m, n):
    return 3 * np.linalg.qr(normal(rng, (n, m)))[0].T


@pytest.mark.parametrize(
    ("make", "m"), [(MATRICES["gaussian"], 60), (MATRICES["gaussian"], 150), (orthogonal_rows, 60)]
)
def test_a_gaussian_prior_gives_the_gaussian_posterior(exact, make, m):
    rng, n = np.random.default_rng(0), 100
    A, y, _, noise = measure(rng, make(rng, m, n), normal(rng, n), 10)
    covariance = np.linalg.inv(A.T @ A / noise + np.eye(n))
    result = cs.recover(A, y, prior=cs.priors.BernoulliGaussian(1, 0, 1), noise_variance=noise)
    assert result.method == "variances"
    missed = np.sum((result.x - covariance @ A.T @ y / noise) ** 2)
    assert missed < (1e-9 if exact else 0.01) * covariance.trace()
    if exact:
        np.testing.assert_allclose(result.variance, covariance.diagonal(), rtol=1e-4)
    assert result.variance.sum() == pytest.approx(covariance.trace(), rel=0.4)
    # Whitened by the true covariance, right draws are standard normal in every direction.
    white = np.linalg.solve(np.linalg.cholesky(covariance), (result.sample(200, 0) - result.x).T)
    assert np.mean(white**2) == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("kind", ["gaussian", "complex", "condition 30", "correlated", "cosines"])
def test_a_sparse_signal_is_found_with_honest_variances(exact, kind):
    """One draw can lose 6 dB to the true support under any method, by an entry at the noise."""
    rng, found = np.random.default_rng(0), []
    for _ in range(5):
        A, y, x, noise = measure(rng, MATRICES[kind](rng, 150, 300), sparse_signal(rng, 300, 0.07))
        result = cs.recover(A, y)
        loss = error_db(result.x, x) - error_db(on_true_support(A, y, x), x)
        found.append((loss, claim_db(result, x), result.noise_variance / noise))
    loss, claim, noise_ratio = np.median(found, axis=0)
    assert loss < 4
    assert abs(claim) < 5
    assert 0.5 < noise_ratio < 2


def test_runs_are_found_from_too_few_measurements_for_scattered_entries(exact):
    rng, x, in_runs, scattered = np.random.default_rng(0), np.zeros(400), [], []
    for _ in range(5):
        x[50:90], x[250:290] = normal(rng, (2, 40))
        A, y, _, _ = measure(rng, normal(rng, (130, 400)), x)
        order = rng.permutation(400)
        in_runs.append(error_db(cs.recover(A, y).x, x))
        scattered.append(error_db(cs.recover(A[:, order], y).x, x[order]))
    assert np.median(in_runs) < -18
    assert np.median(scattered) > -10


def test_variances_through_a_redundant_basis_allow_for_covariance(exact):
    rng, n = np.random.default_rng(0), 256
    W = fft.idct(np.eye(2 * n), axis=0, norm="ortho")[:n]
    x = W @ (normal(rng, 2 * n) * np.exp(-np.arange(2 * n) / 60))
    kept = rng.random(n) < 0.6
    A, y, _, noise = measure(rng, np.eye(n)[kept], x, 40)
    result = cs.recover(A, y, basis=W, noise_variance=noise)
    assert abs(claim_db(result, x)) < 5
    # An entry that was measured is known to within the noise, however unsure the coefficients are.
    assert np.median(result.sample(30, 0).var(axis=0)[kept]) < 3 * noise
    assert np.median(result.variance[kept]) < 3 * noise


@pytest.mark.parametrize("count", [1, 2, 64])
def test_a_few_draws_and_a_rough_guess_give_each_variance(count):
    rng = np.random.default_rng(0)
    true = np.exp(np.sin(np.arange(4000) / 200))
    found = variance_of_draws(np.sqrt(true) * normal(rng, (count, 4000)), 7 * true**0.8)
    assert found.sum() == pytest.approx(true.sum(), rel=0.1)
    assert np.std(np.log(found / true)) < 0.3


def outlines_in_projections(rng, side, angles):
    """The edges of smooth blobs, and their noisy sums along parallel rays."""
    field = ndimage.gaussian_filter(normal(rng, (side, side)), side / 16)
    down, across = np.mgrid[:side, :side] - (side - 1) / 2
    blobs = (field > 0.5 * field.std()) & (np.hypot(down, across) < side / 2 - 1)
    x = 1.0 * (blobs ^ ndimage.binary_erosion(blobs)).ravel()
    views = []
    for angle in np.arange(angles) * np.pi / angles:
        place = (np.cos(angle) * down - np.sin(angle) * across).ravel() + (side - 1) / 2
        views.append(sparse.csr_array(np.maximum(1 - np.abs(place - np.arange(side)[:, None]), 0)))
    A = sparse.vstack(views)
    return A, A @ x + 0.15 * normal(rng, A.shape[0]), x


@pytest.mark.parametrize("exact", ["from products"], indirect=True)
@pytest.mark.parametrize("nonnegative", [False, True])
@pytest.mark.parametrize(("angles", "most_db"), [(11, -15), (10, -15), (8, 2)])
def test_few_projections_give_thin_outlines_or_an_honest_doubt(exact, nonnegative, angles, most_db):
    A, y, x = outlines_in_projections(np.random.default_rng(0), 80, angles)
    result = cs.recover(A, y, nonnegative=nonnegative)
    assert error_db(result.x, x) < most_db
    assert abs(claim_db(result, x)) < 5


def test_conjugate_columns_are_not_taken_for_parallel_ones(exact):
    rng = np.random.default_rng(0)
    A = np.exp(2j * np.pi * np.outer(rng.permutation(128)[:64], np.arange(128)) / 128)
    x = sparse_signal(rng, 128, 0.06).astype(complex)
    assert error_db(cs.recover(A, measure(rng, A, x).y).x, x) < -25


def test_the_variances_of_like_columns_are_no_smaller_than_their_draws(exact):
    rng = np.random.default_rng(0)
    A = ndimage.gaussian_filter1d(np.eye(400), 1.2, mode="constant")
    result = cs.recover(*measure(rng, A, sparse_signal(rng, 400, 0.15))[:2])
    drawn = np.sum((result.sample(8, 0) - result.x) ** 2) / 8
    assert drawn < 2.5 * result.variance.sum()


@pytest.mark.parametrize("seed", range(3))
def test_entries_under_the_vanishing_ends_of_a_valid_convolution_stay_small(exact, seed):
    rng = np.random.default_rng(seed)
    kernel = np.exp(-2.0 * np.arange(-3, 4) ** 2)
    A = linalg.convolution_matrix(kernel, 300, "valid")
    _, y, x, _ = measure(rng, A, sparse_signal(rng, 300, 0.6))
    result = cs.recover(A, y)
    assert error_db(result.x, x) < -10
    assert not exact or abs(claim_db(result, x)) < 15
