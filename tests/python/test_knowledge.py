"""Signs, groups and batches."""

import numpy as np
import pytest
from scipy import stats

import pycsamp as cs
from draws import MATRICES, draw, error_db, measure, normal, sparse_signal, total_error_db


def magnitudes(rng, count):
    return np.abs(normal(rng, count))


def test_nonnegative_helps_where_measurements_are_few():
    problems = [draw(160, 1000, seed=seed, nonzeros=magnitudes) for seed in range(20)]
    told = total_error_db(lambda A, y: cs.recover(A, y, nonnegative=True), problems)
    assert told < total_error_db(cs.recover, problems) - 0.3


@pytest.mark.parametrize("kind", ["gaussian", "condition 30", "blur", "complex"])
def test_nonnegative_on_every_path(kind):
    rng = np.random.default_rng(0)
    A, y, x, _ = measure(
        rng, MATRICES[kind](rng, 150, 300), sparse_signal(rng, 300, 0.03, magnitudes), 40
    )
    result = cs.recover(A, y, nonnegative=True)
    assert result.x.min() >= 0
    assert result.prior.sample(1000, 0).min() >= 0
    assert error_db(result.x, x) < -25
    assert error_db(cs.recover(A, y, prior=result.prior, real=True).x, x) < -25


def test_nonnegative_posterior_matches_quadrature():
    prior = cs.priors.Nonnegative(cs.priors.BernoulliGaussian(0.4, 0.5, 2))
    x, u = np.append(np.arange(0.5, 2e5) * 1e-4, 0), np.array([-3, -0.1, 0.4, 5])
    mass = 0.4e-4 * stats.truncnorm.pdf(x, -0.5 / np.sqrt(2), np.inf, 0.5, np.sqrt(2))
    mass[-1] = 0.6
    assert prior.power == pytest.approx(mass @ x**2)
    mass = mass * stats.norm.pdf(u[:, None], x, 0.5)
    mean, square = ((mass @ x**power) / mass.sum(1) for power in (1, 2))
    np.testing.assert_allclose(prior.posterior(u, 0.25).mean, mean, rtol=1e-5)
    np.testing.assert_allclose(prior.posterior(u, 0.25).variance, square - mean**2, rtol=1e-5)


@pytest.mark.parametrize("kind", ["gaussian", "cosines"])
def test_each_group_learns_its_own_prior(kind):
    rng = np.random.default_rng(0)
    labels = rng.permutation(["dense"] * 100 + ["rare"] * 900)
    x = normal(rng, 1000) * np.where(labels == "dense", 1, rng.random(1000) < 0.02)
    A, y, _, _ = measure(rng, MATRICES[kind](rng, 220, 1000), x)
    result = cs.recover(A, y, groups=labels)
    assert error_db(result.x, x) < -25 < error_db(cs.recover(A, y).x, x) - 10
    assert result.prior["rare"].density < 0.05 < 0.8 < result.prior["dense"].density
    assert error_db(cs.recover(A, y, groups=labels, prior=result.prior).x, x) < -25


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"groups": [0, 1]}, "groups has 2 labels"),
        ({"groups": [np.nan] * 400}, "groups must not hold NaN"),
        ({"prior": {0: None}}, "groups must be given"),
        ({"groups": [0] * 400, "prior": {1: None}}, "label 1"),
        ({"nonnegative": True, "prior": cs.denoisers.KDE()}, "nonnegative works with"),
        ({"nonnegative": True, "basis": np.eye(400)}, "nonnegative"),
        ({"real": True, "prior": cs.priors.QPSK()}, "prior has complex values"),
    ],
)
def test_bad_knowledge_is_named(options, named):
    with pytest.raises((ValueError, TypeError), match=named):
        cs.recover(*draw()[:2], **options)


@pytest.mark.parametrize("kind", ["gaussian", "complex", "zero-one", "condition 30"])
def test_batch_solves_each_column_as_if_alone(kind):
    rng = np.random.default_rng(0)
    A = MATRICES[kind](rng, 200, 400)
    signals = [10.0**k * sparse_signal(rng, 400, 0.02 + 0.001 * abs(k)) for k in range(-25, 25)]
    y = np.column_stack([measure(rng, A, x).y for x in signals] + [np.zeros(200)])
    result = cs.recover(A, y)
    assert result.x.shape == result.variance.shape == result.support.shape == (400, 51)
    assert result.converged.all()
    assert len(result.prior) == len(result.history) == 51
    for together, column in zip(result.x.T, y.T, strict=True):
        alone = cs.recover(A, column).x
        assert np.linalg.norm(together - alone) <= 1e-3 * np.linalg.norm(alone)


@pytest.mark.parametrize("groups", [None, np.arange(400) % 2])
def test_the_priors_of_a_batch_can_be_passed_back(groups):
    A, y, x, _ = draw()
    y = np.column_stack([y, 1e6 * y])
    again = cs.recover(A, y, groups=groups, prior=cs.recover(A, y, groups=groups).prior)
    assert error_db(again.x / [1, 1e6], np.column_stack([x, x])) < -32
