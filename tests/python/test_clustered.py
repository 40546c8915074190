"""`priors.Clustered`, as a denoiser and in each engine that takes it."""

import numpy as np
import pytest
from scipy import fft
from scipy.sparse.linalg import aslinearoperator

import pycsamp as cs
from draws import error_db, measure, sparse_signal
from pycsamp.priors import Clustered


def chain(rng, n, density=0.2, persistence=0.9):
    fresh, states = rng.random(n) > persistence, rng.random(n) < density
    return states[np.maximum.accumulate(np.arange(n) * fresh)]


def runs(rng, n=400, count=4, length=20):
    starts = n // count * np.arange(count) + rng.integers(n // count - length, size=count)
    x = np.zeros(n)
    x[starts[:, None] + np.arange(length)] = rng.standard_normal((count, length))
    return x


def true_posterior_mean(u, c, density=0.2, persistence=0.9):
    """Forward-backward for `chain`, with active entries of variance 1."""
    prior, variances = np.array([1 - density, density]), np.array([c, 1 + c])
    step = persistence * np.eye(2) + (1 - persistence) * prior
    seen = np.exp(-(u[:, None] ** 2) / (2 * variances)) / np.sqrt(variances)
    before, after = np.tile(prior, (u.size, 1)), np.ones((u.size, 2))
    for j in range(1, u.size):
        before[j] = (before[j - 1] * seen[j - 1]) @ step / (before[j - 1] @ seen[j - 1])
        after[-1 - j] = step @ (after[-j] * seen[-j]) / (after[-j] @ seen[-j])
    both = before * seen * after
    return both[:, 1] / both.sum(axis=1) * u / (1 + c)


def test_denoiser_learns_the_true_posterior_on_a_line():
    rng, n, c = np.random.default_rng(0), 6000, 0.1
    x = chain(rng, n) * rng.standard_normal(n)
    u = x + np.sqrt(c) * rng.standard_normal(n)
    found = Clustered().posterior(u, c)
    assert error_db(found.mean, true_posterior_mean(u, c)) < -27
    assert found.variance.sum() == pytest.approx(np.sum((found.mean - x) ** 2), rel=0.15)


@pytest.mark.parametrize("axis", range(3))
@pytest.mark.parametrize("phase", [1, 1j])
def test_denoiser_finds_the_axis_that_matters(axis, phase):
    rng, c = np.random.default_rng(1), 0.2
    active = np.moveaxis(chain(rng, 6400).reshape(8, 8, 100), 2, axis)
    x, noise = (
        rng.standard_normal(active.shape) + (phase - phase.real) * rng.standard_normal(active.shape)
        for _ in range(2)
    )
    x, u, variance = active * x, active * x + np.sqrt(c) * noise, c * (1 + phase.imag)
    found = cs.denoise(u, variance, Clustered(u.shape))
    assert error_db(found, x) < error_db(cs.denoise(u, variance), x) - 1


@pytest.mark.parametrize("nonnegative", [False, True])
def test_message_passing_finds_runs_beyond_the_usual_phase_transition(nonnegative):
    rng = np.random.default_rng(2)
    x = np.abs(runs(rng)) if nonnegative else runs(rng)
    A, y, _, _ = measure(rng, rng.standard_normal((130 - 20 * nonnegative, 400)), x, 35)
    result = cs.recover(A, np.column_stack([y, 3 * y]), prior=Clustered(), nonnegative=nonnegative)
    assert error_db(result.x[:, 1], 3 * x) < -22
    assert list(result.method) == ["bamp"] * 2
    assert result.x.min() >= 0 or not nonnegative
    assert error_db(cs.recover(A, y, prior=result.prior[0]).x, result.x[:, 0]) < -60


def test_runs_help_under_a_channel():
    rng = np.random.default_rng(3)
    x, A = runs(rng), rng.standard_normal((400, 400))
    plain, found = (
        cs.recover(A, np.sign(A @ x), prior=prior, channel=cs.channels.Sign()).x
        for prior in (None, Clustered())
    )
    plain, found = (one * np.linalg.norm(x) / np.linalg.norm(one) for one in (plain, found))
    assert error_db(found, x) < error_db(plain, x) - 2


@pytest.mark.parametrize("kind", ["gaussian", "gap"])
def test_no_clusters_cost_little(kind):
    rng, losses = np.random.default_rng(4), []
    for _ in range(3):
        cosines = fft.idct(np.eye(200), axis=0, norm="ortho")
        A = rng.standard_normal((100, 200)) if kind == "gaussian" else cosines[60:]
        _, y, x, _ = measure(rng, A, sparse_signal(rng, 200, 0.06), 30)
        found = cs.recover(A, y, prior=Clustered((10, 20)))
        losses.append(error_db(found.x, x) - error_db(cs.recover(A, y).x, x))
    assert np.mean(losses) < 0.5


def test_a_basis_with_a_grid_has_clusters_by_default():
    rng = np.random.default_rng(5)
    W = aslinearoperator(fft.idct(np.eye(400), axis=0, norm="ortho"))
    W.grid = (400,)
    A, y, x, _ = measure(rng, rng.standard_normal((140, 400)), W @ runs(rng), 35)
    result = cs.recover(A, y, basis=W)
    assert result.prior == Clustered((400,))
    assert error_db(result.x, x) < -22


def test_a_grid_must_fit_the_unknowns():
    A, y = np.eye(12), np.ones(12)
    with pytest.raises(ValueError, match="15 entries, but there are 12"):
        cs.recover(A, y, prior=Clustered((3, 5)))
    with pytest.raises(ValueError, match="each group is a line"):
        cs.recover(A, y, prior=Clustered((3, 4)), groups=np.arange(12) // 6)
    with pytest.raises(ValueError, match="at least one axis"):
        Clustered(())
