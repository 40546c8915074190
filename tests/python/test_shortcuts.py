"""Each cheaper way of working gives what the plain one does."""

import sys

import numpy as np
import pytest
from scipy import sparse, stats

import pycsamp as cs
from draws import conditioned, draw, error_db, measure, normal, sparse_signal
from pycsamp import _core
from pycsamp._linear import DenseMap

FACTORISATION = sys.modules["pycsamp._linear.factorisation"]
PRIOR = cs.priors.BernoulliGaussian(0.1)
LARGE = draw(1803, 3001)


@pytest.mark.parametrize("told", [{}, {"noise_variance": 2 * LARGE[3]}], ids=["II", "I"])
def test_layers_reach_the_fixed_point_of_amp_in_fewer_passes(told):
    A, y, _, _ = LARGE
    A = A * np.geomspace(0.7, 1.4, A.shape[1])
    exact = cs.bamp(A, y, PRIOR, tol=1e-9, **told)
    layered = cs.recover(A, y, prior=PRIOR, **told)
    assert np.sum((layered.x - exact.x) ** 2) < 0.01 * exact.variance.sum()
    assert layered.variance.sum() == pytest.approx(exact.variance.sum(), rel=0.05)
    assert layered.iterations <= cs.bamp(A, y, PRIOR, **told).iterations - 2
    assert error_db(cs.recover(A, y, prior=PRIOR, tol=1e-9, **told).x, exact.x) < -140


@pytest.mark.parametrize("layout", [np.asarray, np.asfortranarray, np.float32])
def test_layers_are_not_held_back_by_the_rounded_copy(layout):
    A, x = layout(LARGE.A), LARGE.x
    assert error_db(cs.recover(A, A @ x).x, x) < -150


def test_a_slow_run_loses_nothing_when_it_leaves_the_layers():
    A, y, _, _ = draw(1000, 2000, density=0.26, snr_db=60)
    result = cs.recover(A, y)
    assert result.iterations > 25
    assert np.all(np.diff(result.history["noise"][15:25]) < 0)


def test_layers_do_not_hide_nearly_parallel_columns():
    A, rng = draw(800, 1600).A, np.random.default_rng(0)
    A[:, 1::200] = (-1) ** np.arange(8) * (0.995 * A[:, ::200] + 0.1 * A[:, 1::200])
    x = np.column_stack([sparse_signal(rng, 1600, 0.05) for _ in range(3)])
    x[::200] = 1
    result = cs.recover(A, measure(rng, A, x).y)
    assert np.all(np.sum((result.x - x) ** 2, axis=0) < 3 * result.variance.sum(axis=0))


def test_signals_in_layers_fare_as_if_alone():
    A, y, _, _ = LARGE
    batch = cs.recover(A, np.column_stack([0 * y, 1e-30 * y, A @ LARGE.x, y]))
    assert not batch.x[:, 0].any()
    assert error_db(batch.x[:, 3], cs.recover(A, y).x) < -80
    assert error_db(1e30 * batch.x[:, 1], batch.x[:, 3]) < -80


def test_an_early_stop_costs_next_to_nothing():
    A, rng = draw().A, np.random.default_rng(0)
    x = np.column_stack([sparse_signal(rng, 400, 0.1) for _ in range(100)])
    y = measure(rng, A, x).y
    early, late = cs.recover(A, y), cs.recover(A, y, tol=9e-4)
    assert np.mean(early.iterations) < np.mean(late.iterations) - 0.5
    assert error_db(early.x, x) < error_db(late.x, x) + 0.05


def test_vamp_takes_plain_steps_on_independent_entries(monkeypatch):
    A, y, _, _ = draw()
    plain = cs.vamp(A, y, PRIOR)
    assert "that of AMP" in plain.message
    monkeypatch.setattr(DenseMap, "regularity", DenseMap(A).regularity._replace(irregularity=2))
    factorised = cs.vamp(A, y, PRIOR)
    assert "that of AMP" not in factorised.message
    assert np.sum((plain.x - factorised.x) ** 2) < 0.1 * factorised.variance.sum()


@pytest.mark.parametrize(
    ("condition", "signals", "factorised"), [(5, 1, False), (5, 8, True), (1e4, 1, True)]
)
def test_a_factorisation_is_made_where_it_pays(monkeypatch, condition, signals, factorised):
    monkeypatch.setattr(FACTORISATION, "_factorise", lambda A: "made")
    rows = np.geomspace(1, 1 / condition, 1500)[:, None]
    A = DenseMap(rows * LARGE.A[:1500])
    assert (FACTORISATION.factorisation_for_solves(A, signals) is not None) == factorised


def test_a_square_matrix_is_not_factorised_to_learn_that_it_is_not_orthogonal(monkeypatch):
    monkeypatch.setattr(FACTORISATION, "_QUICK_WORK", 0)
    monkeypatch.setattr(FACTORISATION, "_ITERATIVE_WORK", 0)
    monkeypatch.delattr(np.linalg, "eigh")
    rng = np.random.default_rng(0)
    A, y, x, _ = measure(rng, conditioned(rng, 600, 600, 10), sparse_signal(rng, 600, 0.1))
    assert error_db(cs.vamp(A, y).x, x) < -30


def test_interval_scores_are_those_of_a_truncated_normal():
    edges = np.r_[-np.inf, -30, np.linspace(-12.5, 12.5, 60), 30, np.inf]
    low, high = (edges[one] for one in np.triu_indices(edges.size, 1))
    channel = _core.IntervalChannel(low, high, 0, 1)
    slope, curvature = channel.score(np.zeros(low.size), np.ones(low.size))
    mean, variance = stats.truncnorm.stats(low, high)
    np.testing.assert_allclose(slope, mean, atol=1e-10)
    np.testing.assert_allclose(1 - curvature, variance, atol=1e-8)


@pytest.mark.parametrize("fields", [(float, float), (float, complex), (complex, complex)], ids=str)
@pytest.mark.parametrize("options", [{}, {"sparsity": 900}, {"noise_variance": 0}], ids=str)
def test_omp_without_its_columns_agrees_with_qr(fields, options):
    rng = np.random.default_rng(0)
    A = normal(rng, (1000, 1200), fields[0]) * (rng.random((1000, 1200)) < 0.02)
    A *= rng.lognormal(0, 2, 1200)
    x = sparse_signal(rng, 1200, 0.03, lambda r, k: normal(r, k, fields[1]))
    y = A @ x if options else measure(rng, A, x).y
    expected, result = cs.omp(A, y, **options), cs.omp(sparse.csr_array(A), y, **options)
    np.testing.assert_array_equal(result.support, expected.support)
    assert error_db(result.x, expected.x) < -200


@pytest.mark.parametrize("shape", [(60, 20), (20, 60)])
def test_exactly_null_directions_need_no_svd(shape, monkeypatch):
    rng = np.random.default_rng(0)
    A = normal(rng, (shape[0], 15), complex) @ normal(rng, (15, shape[1]), complex)
    monkeypatch.delattr(np.linalg, "svd")
    factors = FACTORISATION.factorisation(DenseMap(A))
    assert factors.row_energy.size == 15
    np.testing.assert_allclose(factors.rotation @ factors.rotated.array, A, atol=1e-10)
