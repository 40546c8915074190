"""`recover` on matrices that are not i.i.d., and the named solvers' honesty about them."""

import itertools
import pickle
import sys
import warnings

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from scipy import sparse, special
from scipy.sparse.linalg import aslinearoperator
from sklearn import datasets
from sklearn.linear_model import LassoCV

import pycsamp as cs
from draws import (
    MATRICES,
    conditioned,
    cosines,
    draw,
    error_db,
    measure,
    normal,
    on_true_support,
    sparse_signal,
)
from pycsamp._engines import sampler
from pycsamp._linear.factorisation import factorisation_for_solves


def problem(kind, m=200, n=400, density=0.05, snr_db=40, seed=0):
    rng = np.random.default_rng(seed)
    A, x = MATRICES[kind](rng, m, n), sparse_signal(rng, n, density)
    return measure(rng, A, x, snr_db)


def lasso_cv(A, y):
    return LassoCV(fit_intercept=False, max_iter=3000).fit(A, y).coef_


@pytest.mark.parametrize(
    ("kind", "method"),
    [
        ("gaussian", "bamp"),
        ("zero-one", "bamp"),
        ("large mean", "bamp"),
        ("uneven rows", "vamp"),
        ("condition 30", "vamp"),
        ("low rank", "vamp"),
        ("cosines", "vamp"),
        ("correlated", "gibbs"),
    ],
)
def test_each_matrix_gets_a_method_that_nears_the_true_support(kind, method):
    methods, losses = [], []  # One entry below the noise can cost a draw several dB.
    for A, y, x, _ in (problem(kind, 400, 800, seed=seed) for seed in range(3)):
        result = cs.recover(A, y)
        assert result.method in result.message
        methods.append(result.method)
        losses.append(error_db(result.x, x) - error_db(on_true_support(1.0 * A, y, x), x))
    assert {method} <= set(methods) <= {method, "gibbs"}  # A draw may have coherent columns.
    assert np.median(losses) < 2.5


@pytest.mark.parametrize("as_operator", [False, True])
def test_a_narrow_missing_band(as_operator):
    rng, A = np.random.default_rng(0), cs.operators.PartialDCT(1000, range(900))
    _, y, x, _ = measure(rng, A, sparse_signal(rng, 1000, 0.03), 50)
    assert error_db(cs.recover(A if as_operator else A @ np.eye(1000), y).x, x) < -55


@pytest.mark.parametrize("as_operator", [False, True])
def test_square_orthogonal_matrix_is_denoising(as_operator):
    rng, A = np.random.default_rng(0), cs.operators.PartialDCT(512, range(512))
    _, y, x, variance = measure(rng, A, sparse_signal(rng, 512, 0.05), 12)
    A = A if as_operator else A @ np.eye(512)
    result = cs.recover(A, y)
    assert result.noise_variance == pytest.approx(variance, rel=0.2)
    assert error_db(result.x, x) < -19
    dense = normal(rng, 512)
    assert error_db(cs.recover(A, A @ dense).x, dense) < -100


@pytest.mark.parametrize("m", [100, 102])
def test_noiseless_system_with_no_measurement_to_spare(m):
    A, _, x, _ = draw(m, 100, density=1)
    assert error_db(cs.recover(A, A @ x, noise_variance=0).x, x) < -60


@pytest.mark.parametrize("seed", range(5))
def test_overcomplete_dictionary(seed):
    rng, A = np.random.default_rng(seed), cosines(np.arange(300) / 3, 100).T
    _, y, x, _ = measure(rng, A, sparse_signal(rng, 300, 8 / 300))
    with pytest.raises(cs.DivergenceError):
        cs.gem_amp(A, y)
    assert error_db(cs.recover(A, y, prior=cs.denoisers.KDE()).x, x) < -25


def test_twin_columns_share_the_doubt():
    A, _, x, _ = draw(400, 800, 0.03)
    A[:, 1], x[:2] = A[:, 0], [2, 0]
    result = cs.recover(A, measure(np.random.default_rng(1), A, x).y)
    assert result.x[:2].sum() == pytest.approx(2, abs=0.05)
    assert result.variance[:2].min() > 0.5


@pytest.mark.parametrize("solve", [cs.amp, cs.gem_amp, cs.vamp])
@pytest.mark.parametrize("seed", range(3))
def test_named_solvers_refuse_a_blur(solve, seed):
    with pytest.raises(cs.DivergenceError, match="recover"):
        solve(*problem("blur", 300, 300, seed=seed)[:2])


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("name", ["digits", "wine", "diabetes", "breast_cancer"])
@pytest.mark.parametrize("wide", [False, True])
def test_real_data_as_the_matrix(name, wide):
    if wide and name == "diabetes":  # Its ten rows can leave two modes.
        warnings.filterwarnings("ignore", "gibbs did not converge")
    A = getattr(datasets, f"load_{name}")().data[:400]
    A, rng = A.T if wide else A, np.random.default_rng(0)
    density = max(2, min(A.shape) // 8) / A.shape[1]
    problems = [measure(rng, A, sparse_signal(rng, A.shape[1], density)) for _ in range(4)]
    truths = [p.x for p in problems]
    ours = error_db([cs.recover(A, p.y).x for p in problems], truths)
    assert ours < error_db([lasso_cv(A, p.y) for p in problems], truths) + 1


def test_sampler_matches_the_sum_over_all_supports():
    rng = np.random.default_rng(0)
    A, c = MATRICES["correlated"](rng, 6, 9), 0.3
    y = A[:, 4] + np.sqrt(c) * normal(rng, 6)
    prior = cs.priors.GaussianMixture([0.7, 0.2, 0.1], [0, 0.5, -1], [0, 1, 0])
    log_weights, means, squares = [], [], []
    for labels in map(list, itertools.product(range(3), repeat=9)):
        centre, v = prior.means[labels], prior.variances[labels]
        covariance = A * v @ A.T + c * np.eye(6)
        gain, misfit = np.linalg.solve(covariance, A * v).T, y - A @ centre
        surprise = misfit @ np.linalg.solve(covariance, misfit) + np.linalg.slogdet(covariance)[1]
        log_weights.append(np.log(prior.weights[labels]).sum() - surprise / 2)
        means.append(centre + gain @ misfit)
        squares.append(means[-1] ** 2 + v - np.diag(gain @ A) * v)
    mean, square = special.softmax(log_weights) @ np.array([means, squares])
    result = cs.recover(A, y, prior=prior, noise_variance=c)
    assert result.method == "gibbs"
    assert np.sum((result.x - mean) ** 2) < 0.04 * np.sum(square - mean**2)
    assert result.variance.sum() == pytest.approx(np.sum(square - mean**2), rel=0.2)


def test_vamp_with_a_gaussian_prior_is_ridge_regression():
    """Not to the last digit, since the linear step fits the variance of x to each draw."""
    rng, excess = np.random.default_rng(0), []
    for _ in range(12):
        A, y, _, c = measure(rng, conditioned(rng, 150, 200, 100), normal(rng, 200), 20)
        result = cs.vamp(A, y, cs.priors.BernoulliGaussian(1), noise_variance=c, tol=1e-8)
        covariance = np.linalg.inv(A.T @ A / c + np.eye(200))
        excess.append(np.sum((result.x - covariance @ A.T @ y / c) ** 2) / np.trace(covariance))
        assert result.variance.sum() == pytest.approx(np.trace(covariance), rel=0.2)
    assert np.median(excess) < 0.005


@pytest.mark.parametrize(
    "denoiser",
    [
        cs.denoisers.KDE(),
        cs.denoisers.SoftThreshold(),
        cs.denoisers.Histogram(),
        cs.denoisers.MixtureEM(),
        lambda u, c: cs.denoise(u, c, cs.priors.BernoulliGaussian(0.05)),
    ],
)
def test_vamp_takes_every_denoiser(denoiser):
    A, y, x, _ = problem("condition 30", 400, 800)
    assert error_db(cs.vamp(A, y, denoiser).x, x) < -30


@pytest.mark.parametrize("seed", range(1, 6))
def test_vamp_with_a_threshold_stops_once_it_hovers(seed):
    A, y, x, _ = problem("condition 30", 400, 800, seed=seed)
    result = cs.vamp(A, y, cs.denoisers.SoftThreshold())
    assert result.converged
    assert error_db(result.x, x) < -30


@pytest.mark.parametrize("kind", ["condition 30", "correlated"])
def test_noiseless_data_under_a_hard_matrix(kind):
    A, _, x, _ = problem(kind)
    assert error_db(cs.recover(A, A @ x).x, x) < -90


def test_a_factorisation_that_would_not_fit_is_never_started(monkeypatch):
    A, y, x, _ = problem("condition 30", 400, 800)
    factorised = cs.recover(A, y)
    monkeypatch.setattr(sys.modules["pycsamp._linear.factorisation"], "MOST_BYTES", 0)
    monkeypatch.delattr(np.linalg, "eigh")
    assert error_db(cs.recover(A, y).x, x) < error_db(factorised.x, x) + 0.5


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_a_blur_too_large_to_sample_ends_on_learned_variances(monkeypatch):
    monkeypatch.setattr(sampler, "MOST_WORK", 0)
    losses = []
    for A, y, x, _ in (problem("blur", 300, 300, 0.03, 30, seed) for seed in range(7)):
        result = cs.recover(A, y)
        assert result.method == "variances"
        losses.append(error_db(result.x, x) - error_db(lasso_cv(A, y), x))
    assert np.median(losses) < 1


def test_prepare_keeps_the_factorisation_and_pickles(monkeypatch):
    A, y, _, _ = problem("condition 30")
    expected, prepared = cs.recover(A, y).x, cs.prepare(A)
    np.testing.assert_array_equal(cs.recover(pickle.loads(pickle.dumps(prepared)), y).x, expected)
    monkeypatch.delattr(np.linalg, "eigh")
    np.testing.assert_array_equal(cs.recover(prepared, y).x, expected)


@pytest.mark.parametrize(
    "form", [sparse.csr_array, sparse.csc_matrix, sparse.coo_array, sparse.lil_array]
)
def test_sparse_matrix(form):
    rng = np.random.default_rng(0)
    A = sparse.random(900, 2000, 0.02, random_state=rng, data_rvs=rng.standard_normal)
    _, y, x, _ = measure(rng, A, sparse_signal(rng, 2000))
    assert error_db(cs.recover(form(A), y).x, x) < -31
    assert error_db(cs.omp(form(A), y).x, cs.omp(A.toarray(), y).x) < -200


def test_large_sparse_matrix_is_never_made_dense():
    rng, (m, n) = np.random.default_rng(0), (30_000, 100_000)
    places = rng.integers(m, size=30 * n), np.repeat(np.arange(n), 30)
    A = sparse.coo_array((np.ones(30 * n, bool), places), (m, n))
    _, y, x, _ = measure(rng, A.astype(float), sparse_signal(rng, n, 0.03))
    assert error_db(cs.recover(A, y).x, x) < -36


def test_bad_sparse_matrix_is_named():
    with pytest.raises(ValueError, match="A must be finite"):
        cs.recover(sparse.csr_array([[1, np.nan], [0, 1]]), [1, 1])


@pytest.mark.filterwarnings("ignore::pycsamp.ConvergenceWarning")
@settings(max_examples=200)
@given(st.sampled_from(range(200)))  # The same cases under any version of Hypothesis.
def test_never_nan_and_never_far_worse_than_claimed(seed):
    rng = np.random.default_rng(seed)
    kind, (m, n) = rng.choice(list(MATRICES)), rng.integers(1, [120, 160])
    single, scales = rng.random() < 0.5, rng.integers(-12, 13, 2)
    A, y, x, _ = problem(
        kind, m, n, rng.choice([0.03, 0.1, 0.3, 1]), rng.choice([10, 30, 60, 300]), seed
    )
    assume(np.any(A))
    A, y, x = A * 10.0 ** scales[0], y * 10.0 ** scales[1], x * 10.0 ** (scales[1] - scales[0])
    result = cs.recover(A.astype("c8" if kind == "complex" else "f4") if single else A, y)
    assert np.isfinite([result.x, result.variance]).all()
    assert result.nonzero_probability is None or np.isfinite(result.nonzero_probability).all()
    # A few numbers cannot tell signal from noise, and entries under zero columns leave no trace.
    if result.converged and min(m, np.count_nonzero(x * A.any(axis=0))) >= 8:
        assert np.sum(np.abs(result.x - x) ** 2) < 30 * result.variance.sum() + 1e-12 * (x @ x)


@pytest.mark.parametrize("container", [np.asarray, sparse.csr_array, aslinearoperator])
def test_a_quick_factorisation_is_taken_whatever_holds_the_matrix(container):
    """Conjugate gradients need hundreds of times as long on a square one."""
    A = cs.prepare(container(normal(np.random.default_rng(0), (700, 700))))
    assert factorisation_for_solves(A, 1) is not None
