"""Sampling one entry at a time, and credible sets."""

import pickle
import tracemalloc

import numpy as np
import pytest
from scipy import sparse

import pycsamp as cs
from draws import error_db, genotypes, normal
from pycsamp.sklearn import AMPRegressor

X = genotypes(np.random.default_rng(0), 400, 600)
A = (X - X.mean(axis=0)) / X.std(axis=0)


def trait(rng, design, count, share):
    x = np.zeros(design.shape[1])
    x[rng.choice(x.size, count, replace=False)] = normal(rng, count)
    x *= np.sqrt(share / (1 - share)) / np.std(design @ x)
    return x, design @ x + normal(rng, len(design))


def test_one_effect_has_the_posterior_that_enumeration_gives():
    y = 0.3 * A[:, 310] + normal(np.random.default_rng(3), 400)
    result = cs.recover(A, y)
    logs = -200 * np.log(y @ y - (A.T @ y) ** 2 / 400)
    exact = np.exp(logs - logs.max())
    assert result.method == "sites"
    np.testing.assert_allclose(
        result.nonzero_probability[300:325], exact[300:325] / exact.sum(), atol=0.1
    )


def test_twins_share_an_effect_and_one_credible_set():
    twins = A.copy()
    twins[:, [5, 290, 598]] = normal(np.random.default_rng(1), (400, 1))
    result = cs.recover(twins, twins[:, 5] + normal(np.random.default_rng(2), 400))
    np.testing.assert_allclose(result.nonzero_probability[[5, 290, 598]], 1 / 3, atol=0.08)
    for one in (result, pickle.loads(pickle.dumps(result))):
        assert [sorted(members) for members in one.credible_sets()] == [[5, 290, 598]]
    assert [len(members) for members in result.credible_sets(0.5)] == [2]


def test_an_effect_is_not_left_split_between_two_columns_that_sum_to_its_own():
    rng, design = np.random.default_rng(0), A.copy()
    design[:, :2] = normal(rng, (400, 2)) * [0.9, 0.45]
    design[:, 599] = design[:, 0] + design[:, 1]
    result = cs.recover(design, design[:, 599] + normal(rng, 400))
    assert result.nonzero_probability[599] > 0.9


def test_probabilities_and_sets_are_calibrated():
    rng = np.random.default_rng(0)
    x, y = map(
        np.column_stack, zip(*(trait(rng, A, 1 + k % 4, 0.3) for k in range(24)), strict=True)
    )
    result = cs.recover(A, y)
    chances = result.nonzero_probability
    for band in ((chances > 0.01) & (chances < 0.3), chances >= 0.3):
        count = np.sum(x[band] != 0)
        assert chances[band].sum() == pytest.approx(count, abs=3 * np.sqrt(count) + 3)
    hits = [
        x[members, k].any() for k, sets in enumerate(result.credible_sets()) for members in sets
    ]
    assert len(hits) >= 24
    assert np.mean(hits) > 0.88


def test_pure_noise_has_next_to_no_effects():
    result = cs.recover(A, normal(np.random.default_rng(0), (400, 5)))
    assert np.median(result.nonzero_probability.sum(axis=0)) < 1.5
    assert result.variance.min() > 0


def test_a_dense_signal_is_as_good_as_ridge_that_is_told_its_prior():
    x, y = trait(np.random.default_rng(0), A, 600, 0.6)
    covariance = np.linalg.inv(A.T @ A + np.eye(600) / x.var())
    result = cs.recover(A, y)
    assert result.method == "sites"
    assert error_db(A @ result.x, A @ x) < error_db(A @ covariance @ A.T @ y, A @ x) + 1
    assert result.variance.sum() == pytest.approx(covariance.trace(), rel=0.5)
    assert np.var(result.sample(200, 0) @ A.T, axis=0).sum() == pytest.approx(
        np.trace(A @ covariance @ A.T), rel=0.3
    )


def test_little_noise_is_left_to_the_collapsed_sampler():
    x, y = trait(np.random.default_rng(0), A, 8, 0.9999)
    result = cs.recover(A, y)
    assert (result.method, result.attempts[0].method) == ("gibbs", "sites")
    assert error_db(A @ result.x, A @ x) < -50


@pytest.mark.parametrize("factor", [1e-20, 1e20])
def test_units_and_a_given_noise(factor):
    _, y = trait(np.random.default_rng(0), A, 3, 0.3)
    plain = cs.recover(A, y, noise_variance=1)
    scaled = cs.recover(A / factor, y * factor, noise_variance=factor**2)
    assert scaled.noise_variance == pytest.approx(factor**2)
    assert error_db(A @ scaled.x / factor**2, A @ plain.x) < -20


@pytest.fixture(scope="module")
def large():
    rng = np.random.default_rng(0)
    design = genotypes(rng, 1600, 7200)
    _, y = trait(rng, design.astype(np.float32), 30, 0.5)
    return design[:600], y[:600], design[600:], y[600:]


@pytest.mark.parametrize("form", [np.asarray, np.asfortranarray, np.float32, sparse.csr_array])
def test_large_designs_predict_with_honest_intervals(large, form):
    design, y, new, unseen = large
    model = AMPRegressor().fit(form(design), y)
    mean, deviation = model.predict(form(new), return_std=True)
    assert model.result_.method == "sites"
    assert model.score(form(new), unseen) > 0.2
    assert np.std((unseen - mean) / deviation) == pytest.approx(1, abs=0.12)


def test_genotypes_are_not_copied_to_floats(large):
    design, y, new, _ = large
    tall = np.vstack([design, new, design[::-1, ::-1], new[::-1, ::-1]])
    tracemalloc.start()
    AMPRegressor(max_iter=20).fit(tall, np.r_[y, large[3], y[::-1] + 1, large[3] + 1]).predict(tall)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * tall.size


def test_sets_without_a_sampler_are_the_sure_entries():
    rng = np.random.default_rng(0)
    design = normal(rng, (200, 400))
    y = design[:, [7, 99]].sum(axis=1) + 0.1 * normal(rng, 200)
    assert [one.tolist() for one in cs.recover(design, y).credible_sets()] == [[7], [99]]
    with pytest.raises(ValueError, match="no probabilities"):
        cs.omp(design, y).credible_sets()
    with pytest.raises(ValueError, match="level"):
        cs.recover(design, y).credible_sets(95)


def test_positive_effects_keep_their_probabilities_where_a_dense_part_is_too_dear():
    rng = np.random.default_rng(0)
    X, x = genotypes(rng, 20_000, 350), np.zeros(350)
    x[[20, 200]] = 0.3
    result = cs.recover(
        X, X @ x + normal(rng, 20_000), covariates=np.ones(20_000), nonnegative=True
    )
    assert sorted(one[0] for one in result.credible_sets()) == [20, 200]


def test_signs_with_several_covariates_and_draws_on_the_scale_of_x():
    rng = np.random.default_rng(0)
    Z = np.c_[np.ones(len(A)), normal(rng, len(A))]
    y = 2 * A[:, 7] + Z @ [1, 1] + normal(rng, len(A)) > 0
    result = cs.recover(A, y, channel=cs.channels.Sign(), covariates=Z)
    assert result.method == "sites"
    assert np.corrcoef(A @ result.x, A[:, 7])[0, 1] > 0.9
    np.testing.assert_allclose(np.linalg.norm(result.sample(20, 0), axis=1), 1)


def test_a_few_faint_columns_get_no_huge_entries():
    rng, n = np.random.default_rng(0), 3000
    taps = np.exp(-2.0 * np.arange(-3, 4) ** 2)
    valid = sparse.diags(list(taps), range(7), (n - 6, n))
    x = rng.standard_t(3, n)
    assert error_db(cs.recover(valid, valid @ x + 0.5 * normal(rng, n - 6)).x, x) < -5
