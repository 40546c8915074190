"""Samples of a record that was cut from a longer signal, in a basis of cosines or waves."""

import pickle

import numpy as np
import pytest
from scipy import sparse

import pycsamp as cs
from draws import claim_db, error_db, normal
from pycsamp.operators import DCT, Fourier, Mask


def tones(rng, *shape):
    """Three, which fit the record neither in frequency nor in phase."""
    phases = np.tensordot(rng.uniform(0.05, 1, (3, len(shape))), np.indices(shape), 1)
    return sum(np.cos(one + rng.uniform(0, 7)) for one in phases)


@pytest.mark.parametrize(
    ("W", "share", "noise", "most_db"),
    [
        (DCT(2000), 0.4, 0.001, -55),
        (DCT(500), 0.4, 0.001, -50),
        (DCT(2000), 0.15, 0.001, -50),
        (DCT(1000), 0.7, 0.01, -40),
        (DCT(2000), 0.4, 0.3, -16),
        (DCT((48, 40)), 0.4, 0.001, -40),
        (Fourier(500), 0.4, 0.001, -50),
    ],
)
def test_tones_off_the_grid_are_found_with_honest_variances(W, share, noise, most_db):
    rng, errors, claims = np.random.default_rng(0), [], []
    for _ in range(9):
        x, kept = tones(rng, *W.oshape), rng.random(W.oshape) < share
        result = cs.recover(Mask(kept), x + noise * normal(rng, x.shape), basis=W)
        errors.append(error_db(result.x, x))
        claims.append(claim_db(result, x))
    assert np.median(errors) < most_db
    assert abs(np.median(claims)) < 3


def test_tones_without_noise_are_nearly_exact_and_not_overconfident():
    rng, claims = np.random.default_rng(0), []
    for _ in range(5):
        x, kept = tones(rng, 2000), rng.random(2000) < 0.4
        result = cs.recover(Mask(kept), x, basis=DCT(2000))
        assert error_db(result.x, x) < -55
        claims.append(claim_db(result, x))
    assert np.median(claims) > -3


def test_clipped_tones_come_back():
    rng, claims = np.random.default_rng(0), []
    for _ in range(5):
        x = tones(rng, 1024)
        y, channel = np.clip(x + 0.005 * normal(rng, x.size), -2, 2), cs.channels.Clipped(-2, 2)
        result = cs.recover(Mask(np.ones(x.size, bool)), y, basis=DCT(x.size), channel=channel)
        assert error_db(result.x, x) < -42
        claims.append(claim_db(result, x))
    assert abs(np.median(claims)) < 3


@pytest.mark.parametrize(("run", "density", "share"), [(1, 0.03, 0.15), (10, 0.12, 0.45)])
def test_a_signal_that_is_sparse_on_the_grid_stays_on_it(run, density, share):
    rng, W = np.random.default_rng(0), DCT(1000)
    support = np.repeat(rng.permutation(1000 // run) < density * 1000 / run, run)
    x, kept = W @ (support * normal(rng, 1000)), rng.random(1000) < share
    assert error_db(cs.recover(Mask(kept), x, basis=W).x, x) < -100


def test_any_matrix_that_reads_samples_will_do():
    rng = np.random.default_rng(0)
    x, places = tones(rng, 600), rng.permutation(600)[:250]
    A = -3 * np.eye(600)[places]
    for held in (A, sparse.csr_array(A)):
        assert error_db(cs.recover(held, A @ x, basis=DCT(600)).x, x) < -45


def test_coefficients_draws_and_callbacks_are_those_of_the_callers_record():
    rng, W, seen = np.random.default_rng(0), DCT(600), []
    x, kept = tones(rng, 600), rng.random(600) < 0.5
    y = np.column_stack([x, 1j * x[::-1]])[kept] + 0.01 * normal(rng, (kept.sum(), 2), complex)
    result = cs.recover(Mask(kept), y, basis=W, callback=lambda _, now: seen.append(now))
    coefficients = result.coefficients
    assert list(result.method) == ["variances"] * 2
    assert result.prior[0] == cs.priors.Clustered(600)
    np.testing.assert_allclose(W @ coefficients.x, result.x, atol=1e-12)
    assert coefficients.variance.sum() == pytest.approx(result.variance.sum())
    assert error_db(seen[-1], result.x) < -30
    spread = np.mean(np.abs(result.sample(20, 0) - result.x) ** 2)
    assert spread == pytest.approx(result.variance.mean(), rel=0.5)
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(result)).x, result.x)


@pytest.mark.parametrize(
    ("W", "least"), [(DCT(1500), 2), (cs.operators.STFT(1500, 128, 32), 10)], ids=["DCT", "STFT"]
)
def test_clicks_cost_little_more_than_their_samples(W, least):
    rng = np.random.default_rng(0)
    x, clicks = tones(rng, 1500), rng.random(1500) < 0.03
    y = x + 0.03 * normal(rng, 1500) + clicks * rng.choice([-10, least, 10], 1500)
    result = cs.recover(Mask(np.ones(1500, bool)), y, basis=W, channel=cs.channels.Outliers())
    without = cs.recover(Mask(~clicks), y[~clicks], basis=W)
    assert error_db(result.x, x) < error_db(without.x, x) + 3
    assert np.all(result.channel.outlier_probability[clicks] > 0.5)
    assert np.sum((result.x - x) ** 2) < 4 * result.variance.sum()
