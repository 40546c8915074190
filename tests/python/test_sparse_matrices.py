"""Belief propagation, where A has few nonzeros in each column."""

import numpy as np
import pytest
from scipy import sparse

import pycsamp as cs
from draws import (
    claim_db,
    error_db,
    expander,
    measure,
    normal,
    on_true_support,
    signs,
    sparse_signal,
)
from pycsamp._planner.loops import typical_loops


def ones(rng, count):
    return np.ones(count)


@pytest.mark.parametrize("entries", [signs, ones, normal])
def test_it_comes_near_least_squares_on_the_true_support(entries):
    rng = np.random.default_rng(0)
    A, x = expander(rng, 400, 900, 10, entries), sparse_signal(rng, 900, 0.06)
    _, y, _, noise = measure(rng, A, x, 40)
    result = cs.recover(A, y)
    assert result.method == "bp"
    assert error_db(result.x, x) < error_db(on_true_support(A.toarray(), y, x), x) + 3
    assert abs(claim_db(result, x)) < 4
    assert result.noise_variance == pytest.approx(noise, rel=0.3)


@pytest.mark.parametrize("standardised", [False, True])
def test_columns_may_differ_in_size_whether_or_not_the_entries_make_up_for_it(standardised):
    rng = np.random.default_rng(8)
    sizes = 10 ** rng.uniform(-1, 1, 900)
    A = expander(rng, 400, 900).toarray() * sizes
    x = sparse_signal(rng, 900, 0.06) / sizes**standardised
    y = measure(rng, A, x, 60).y
    result = cs.recover(A, y)
    assert result.method == "bp"
    assert error_db(result.x, x) < error_db(on_true_support(A, y, x), x) + 5


def test_under_a_gaussian_prior_it_is_ridge_regression():
    rng = np.random.default_rng(1)
    A, x = expander(rng, 400, 900, 4), normal(rng, 900)
    _, y, _, noise = measure(rng, A, x, 10)
    prior = cs.priors.BernoulliGaussian(1)
    result = cs.recover(A, y, prior=prior, noise_variance=noise)
    covariance = np.linalg.inv((A.T @ A).toarray() / noise + np.eye(900))
    assert result.method == "bp"
    assert error_db(result.x, covariance @ (A.T @ y) / noise) < -18
    np.testing.assert_allclose(result.variance, covariance.diagonal(), rtol=0.25)


@pytest.mark.parametrize("unit", [1e-40, 1, 1e40])
def test_pooled_tests_without_noise_are_decoded_exactly_in_any_units(unit):
    rng = np.random.default_rng(2)
    A, x = expander(rng, 300, 1200, 5, ones), np.abs(sparse_signal(rng, 1200, 0.03))
    result = cs.recover(A / unit, A @ x, nonnegative=True)
    assert result.method == "bp"
    assert error_db(result.x / unit, x) < -150


def test_a_batch_and_a_dense_array_give_what_each_signal_gives_alone():
    rng = np.random.default_rng(3)
    A = expander(rng, 200, 400)
    Y = np.column_stack([measure(rng, A, sparse_signal(rng, 400, 0.05)).y for _ in range(50)])
    batch = cs.recover(A.toarray(), Y)
    for k in (0, 49):
        np.testing.assert_allclose(batch.x[:, k], cs.recover(A, Y[:, k]).x, atol=1e-9)


def test_an_entry_that_no_row_sees_keeps_the_variance_of_the_prior():
    rng = np.random.default_rng(4)
    A, x = expander(rng, 400, 900).toarray(), sparse_signal(rng, 900, 0.06)
    A[:, 7] = 0
    result = cs.recover(A, measure(rng, A, x).y)
    assert result.method == "bp"
    assert result.variance[7] == pytest.approx(np.mean(x**2), rel=0.3)


def test_it_is_not_trusted_to_choose_between_twins():
    rng = np.random.default_rng(5)
    A, x = expander(rng, 200, 400).toarray(), sparse_signal(rng, 400, 0.05)
    twin = np.argmin(np.abs(x))
    A[:, twin] = A[:, np.argmax(np.abs(x))]
    result = cs.recover(A, measure(rng, A, x).y)
    assert [one.method for one in result.attempts[:1]] == ["bp"]
    assert 0.1 < result.nonzero_probability[twin] < 0.9


def test_loops_are_what_pairs_of_shared_rows_add():
    A = expander(np.random.default_rng(6), 40, 30, 6, normal)
    unit = A.toarray() / np.linalg.norm(A.toarray(), axis=0)
    expected = (unit.T @ unit) ** 2 - (unit**2).T @ unit**2
    np.fill_diagonal(expected, 0)
    found = cs.prepare(A).graph.loops_through(np.arange(5))
    assert found == pytest.approx((expected[:5].sum(), expected[:5].max()))


def test_repeated_rows_are_too_many_loops_and_a_mean_is_not():
    rng = np.random.default_rng(7)
    assert typical_loops(cs.prepare(expander(rng, 200, 1000, 8, ones))) < 1
    assert typical_loops(cs.prepare(expander(rng, 400, 900)[np.arange(400).repeat(2)])) > 1


@pytest.mark.parametrize("dtype", [float, complex])
@pytest.mark.parametrize("vectors", [1, 2, 4, 7])
def test_the_round_trip_of_several_vectors_is_scipys(dtype, vectors):
    rng = np.random.default_rng(0)
    A = sparse.csr_array(normal(rng, (30, 20), dtype) * (rng.random((30, 20)) < 0.2))
    x = normal(rng, (vectors, 20), dtype)
    np.testing.assert_allclose(cs.prepare(A).normal(x), (A.conj().T @ (A @ x.T)).T, atol=1e-12)
