"""Many small groups, as a user of the group Lasso has them."""

import numpy as np
import pytest

import pycsamp as cs
from draws import claim_db, draw, error_db, measure, normal, on_true_support


def group_sparse(size, dtype=float):
    rng, n = np.random.default_rng(0), 900
    labels = rng.permutation(np.arange(n) // size)
    x = normal(rng, n, dtype) * (labels < 0.18 * n / size)
    return *measure(rng, normal(rng, (300, n), dtype), x, 25)[:3], labels


@pytest.mark.parametrize("size", [3, 10, 25])
@pytest.mark.parametrize("dtype", [float, complex])
def test_whole_groups_are_found_as_well_as_if_they_were_known(size, dtype):
    A, y, x, labels = group_sparse(size, dtype)
    result = cs.recover(A, y, groups=labels)
    assert error_db(result.x, x) < error_db(on_true_support(A, y, x), x) + 2
    assert abs(claim_db(result, x)) < 3
    assert np.mean(result.support == (x != 0)) > 0.98


def test_groups_that_mean_nothing_do_no_harm():
    A, y, x, _ = draw(300, 600)
    grouped = cs.recover(A, y, groups=np.arange(600) // 3)
    assert error_db(grouped.x, x) < error_db(cs.recover(A, y).x, x) + 0.5


def test_a_large_group_and_a_given_prior_stay_apart_from_the_pool():
    A, y, x, labels = group_sparse(3)
    labels[labels >= 250] = 250
    given = cs.priors.BernoulliGaussian(0.99)
    result = cs.recover(A, y, groups=labels, prior={0: given})
    assert error_db(result.x, x) < -20
    assert len(result.prior) == 251
    np.testing.assert_allclose(result.prior[0].weights, given.weights)
    assert result.prior[1].weights[0] < 0.5 < result.prior[250].weights[0]


def test_the_learned_priors_can_be_passed_back():
    A, y, x, labels = group_sparse(5)
    first = cs.recover(A, y, groups=labels)
    again = cs.recover(A, y, groups=labels, prior=first.prior)
    assert error_db(again.x, x) < error_db(first.x, x) + 1


def test_one_nonnegative_group_does_not_bind_the_others():
    A, y, x, labels = group_sparse(5)
    positive = {0: cs.denoisers.LearnedMixture(nonnegative=True)}
    assert error_db(cs.recover(A, y, groups=labels.max() - labels, prior=positive).x, x) < -20
