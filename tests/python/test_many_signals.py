"""Many signals with one support, as in activity detection and direction finding."""

import pickle

import numpy as np
import pytest
from scipy import ndimage, sparse
from scipy.sparse.linalg import aslinearoperator

import pycsamp as cs
from draws import claim_db, error_db, normal


def observe(rng, A, support, signals, snr_db):
    """Returns y, x, the noise variance, and the estimate of one who knows the support."""
    field = complex if A.dtype.kind == "c" else float
    x = np.zeros((A.shape[1], signals), field)
    x[support] = normal(rng, (len(support), signals), field)
    noise = normal(rng, (len(A), signals), field)
    noise *= np.linalg.norm(A @ x) / np.linalg.norm(noise) * 10 ** (-snr_db / 20)
    y, variance, known, B = A @ x + noise, noise.var(), np.zeros_like(x), A[:, support]
    ridge = variance / x[support].var() * np.eye(len(support))
    known[support] = np.linalg.solve(B.conj().T @ B + ridge, B.conj().T @ y)
    return y, x, variance, known


def devices(field=complex, snr_db=15):
    rng = np.random.default_rng(0)
    A = normal(rng, (40, 300), field)
    return A, *observe(rng, A, rng.choice(300, 25, replace=False), 32, snr_db)


def claimed_db(result, x):
    return 10 * np.log10(result.variance.sum() / np.sum(np.abs(result.x - x) ** 2))


@pytest.mark.parametrize("field", [float, complex])
@pytest.mark.parametrize("told", [False, True])
def test_activity_is_found_nearly_as_if_the_support_were_known(field, told):
    A, y, x, variance, known = devices(field)
    result = cs.recover(A, y, joint=True, noise_variance=variance if told else None)
    assert set(result.method) == {"msbl"}
    assert result.converged.all()
    assert error_db(result.x, x) < error_db(known, x) + 1
    assert abs(claimed_db(result, x)) < 1.5
    assert np.sum(result.support[:, 0] != x[:, 0].astype(bool)) <= 3
    assert result.noise_variance[0] == pytest.approx(variance, rel=0.3)
    assert result.prior[0].power == pytest.approx(x.var(), rel=0.3)


@pytest.mark.parametrize("snapshots", [50, 500])
@pytest.mark.parametrize("support", [[70], [40, 85, 97, 130]])
def test_directions_are_found(snapshots, support):
    A = np.exp(1j * np.pi * np.outer(np.arange(16), np.sin(np.radians(np.arange(-90, 90)))))
    y, x, _, known = observe(np.random.default_rng(0), A, support, snapshots, 10)
    result = cs.recover(A, y, joint=True)
    assert np.flatnonzero(result.support[:, 0]).tolist() == support
    assert error_db(result.x, x) < error_db(known, x) + 3
    assert claimed_db(result, x) > -3


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array, aslinearoperator, cs.prepare])
def test_container_and_units_do_not_matter(form):
    A, y, *_ = devices()
    plain, scaled = cs.recover(A, y, joint=True), cs.recover(form(1e9 * A), 1e-9 * y, joint=True)
    assert error_db(1e18 * scaled.x, plain.x) < -100
    np.testing.assert_allclose(1e36 * scaled.variance.sum(), plain.variance.sum())


def test_each_signal_may_have_units_of_its_own():
    (A, y, x, _, known), units = devices(), np.logspace(-4, 4, 32)
    result = cs.recover(A, y * units, joint=True)
    assert error_db(result.x / units, x) < error_db(known, x) + 1
    error = np.sum(np.abs(result.x / units - x) ** 2)
    assert np.sum(result.variance / units**2) == pytest.approx(error, rel=0.4)


@pytest.mark.parametrize("noise_variance", [None, 0])
def test_without_noise_it_is_exact(noise_variance):
    A, y, x, *_ = devices(snr_db=400)
    assert error_db(cs.recover(A, y, joint=True, noise_variance=noise_variance).x, x) < -100


def test_noise_alone_and_a_column_of_zeros():
    rng = np.random.default_rng(0)
    A = normal(rng, (20, 30)) * (np.arange(30) > 0)
    result = cs.recover(A, normal(rng, (20, 200)), joint=True, noise_variance=4)
    assert np.isfinite(result.variance).all()
    assert not result.support.any()


def test_draws_pickles_and_the_callback():
    A, y, *_ = devices()
    result = cs.recover(A, y, joint=True)
    spread = np.mean(np.abs(result.sample(20, 0) - result.x) ** 2)
    assert spread == pytest.approx(result.variance.mean(), rel=0.1)
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(result)).x, result.x)
    stopped = cs.recover(A, y, joint=True, callback=lambda k, x: x.shape == (300, 32) and k == 3)
    assert set(stopped.iterations) == {3}


def test_few_signals_are_still_sampled():
    A, y, *_ = devices(float)
    assert "msbl" not in cs.recover(A[:20, :40], y[:20, :3], joint=True).method


def test_a_dense_x_is_not_taken_for_noise():
    rng = np.random.default_rng(0)
    A = normal(rng, (40, 400), complex)
    y, x, *_ = observe(rng, A, np.arange(400), 32, 20)
    assert abs(claimed_db(cs.recover(A, y, joint=True), x)) < 2


def test_a_tolerance_beyond_single_precision_is_met():
    rng = np.random.default_rng(0)
    A, X = rng.standard_normal((30, 80)), np.zeros((80, 40))
    X[:6] = rng.standard_normal((6, 40))
    result = cs.recover(A, A @ X + 0.3 * rng.standard_normal((30, 40)), joint=True, tol=1e-10)
    assert result.method[0] == "msbl"
    assert result.history[0]["change"][-1] < 1e-9


def test_thousands_of_signals_leave_no_idle_rows_in_the_support():
    rng = np.random.default_rng(0)
    A, X = rng.standard_normal((50, 200)), np.zeros((200, 3000))
    X[:10] = rng.standard_normal((10, 3000))
    result = cs.recover(A, A @ X + 0.3 * rng.standard_normal((50, 3000)), joint=True)
    assert result.support[:10, 0].all()
    assert result.support[10:, 0].sum() <= 3


@pytest.mark.parametrize("signals", [4, 30])
def test_a_dead_sensor_changes_nothing_for_the_others(signals):
    rng = np.random.default_rng(0)
    A, X = normal(rng, (20, 60)), np.zeros((60, signals))
    X[:3] = normal(rng, (3, signals))
    Y = A @ X + 0.03 * normal(rng, (20, signals))
    alive, result = (cs.recover(A, one, joint=True) for one in (Y, np.insert(Y, 1, 0, axis=1)))
    np.testing.assert_allclose(result.x, np.insert(alive.x, 1, 0, axis=1))
    np.testing.assert_allclose(result.nonzero_probability[:, 1], alive.nonzero_probability[:, 0])
    assert not result.sample(2)[:, :, 1].any()


@pytest.mark.parametrize("instants", [8, 32])
def test_the_instants_of_a_filtered_recording_are_no_fresh_evidence(instants):
    rng = np.random.default_rng(0)
    A, x = normal(rng, (64, 300)), np.zeros((300, instants))
    x[:10] = normal(rng, (10, instants))
    x, noise = (
        ndimage.gaussian_filter1d(one, 1.5, mode="wrap") for one in (x, normal(rng, (64, instants)))
    )
    y = A @ x + noise
    result = cs.recover(A, y, joint=True)
    assert error_db(result.x, x) < error_db(cs.recover(A, y).x, x) + 2.5
    assert abs(claim_db(result, x)) < 4
