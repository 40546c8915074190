import numpy as np
import pytest
from scipy import sparse

import pycsamp as cs
from draws import (
    conditioned,
    correlated,
    draw,
    error_db,
    measure,
    normal,
    on_true_support,
    sparse_signal,
)


def circular(rng, count):
    return normal(rng, count, complex)


def problem(m=350, n=1000, nonzeros=circular, matrix=circular, snr_db=30, density=0.1):
    rng = np.random.default_rng(0)
    return measure(rng, matrix(rng, (m, n)), sparse_signal(rng, n, density, nonzeros), snr_db)


@pytest.mark.parametrize(
    ("solve", "reached_db"),
    [
        (cs.recover, -31),
        (cs.vamp, -31),
        (cs.gem_amp, -31),
        (lambda A, y: cs.bamp(A, y, cs.priors.BernoulliGaussian(0.1)), -31),
        (
            lambda A, y: cs.bamp(
                A, y, lambda u, c: cs.denoise(u, c, cs.priors.BernoulliGaussian(0.1))
            ),
            -31,
        ),
        (cs.amp, -19),
        (cs.omp, -30),
    ],
)
def test_every_solver(solve, reached_db):
    A, y, x, variance = problem()
    result = solve(A, y)
    assert error_db(result.x, x) < reached_db
    if result.variance is not None:
        assert result.noise_variance == pytest.approx(variance, rel=0.2)
        assert result.variance.sum() == pytest.approx(np.sum(np.abs(result.x - x) ** 2), rel=0.3)


@pytest.mark.parametrize(
    "form",
    [
        np.asfortranarray,
        lambda A: A.astype("c8"),
        lambda A: np.repeat(A, 2, 1)[:, ::2],
        sparse.csr_array,
    ],
)
def test_products_match_numpy_in_every_layout(form):
    A, y, x, _ = problem(37, 53)
    prepared = cs.prepare(form(A))
    assert error_db(prepared.forward(x), A @ x) < -130
    assert error_db(prepared.adjoint(y), A.conj().T @ y) < -130


@pytest.mark.parametrize(
    ("matrix", "method"),
    [
        (normal, "bamp"),
        (lambda rng, shape: circular(rng, shape) + (1 - 2j), "bamp"),
        (
            lambda rng, shape: conditioned(rng, *shape, 20) * np.exp(1j * np.arange(shape[1])),
            "vamp",
        ),
        (
            lambda rng, shape: correlated(rng, *shape, 0.95) + 1j * correlated(rng, *shape, 0.95),
            "gibbs",
        ),
        (lambda rng, shape: correlated(rng, *shape, 0.95), "gibbs"),
    ],
)
def test_every_path(matrix, method):
    A, y, x, _ = problem(200, 400, matrix=matrix, density=0.05, snr_db=40)
    result = cs.recover(A, y)
    assert result.method == method
    assert error_db(result.x, x) < error_db(on_true_support(A, y, x), x) + 1.5


@pytest.mark.parametrize(
    "prior", [cs.priors.QPSK(0.2), cs.priors.QAM(16, 0.1), cs.priors.PSK(8, 0.1)], ids=repr
)
def test_constellations_are_decoded_when_given_and_found_when_not(prior):
    rng = np.random.default_rng(0)
    A, y, x, _ = measure(rng, circular(rng, (500, 1000)), prior.sample(1000, rng), 25)
    assert error_db(cs.recover(A, y, prior=prior).x, x) < -100
    assert error_db(cs.recover(A, y).x, x) < error_db(on_true_support(A, y, x), x) - 8


def test_posterior_matches_a_sum_over_the_plane():
    prior, u, c = cs.priors.BernoulliGaussian(0.3, 1j, 2), 0.7 - 0.2j, 0.4
    axis = np.linspace(-8, 8, 801)
    x = np.append(np.add.outer(axis, 1j * axis), 0)
    mass = 0.3 * np.exp(-(np.abs(x - 1j) ** 2) / 2) / (2 * np.pi) * 0.02**2
    mass[-1] = 0.7
    mass *= np.exp(-(np.abs(u - x) ** 2) / c)
    mean, posterior = np.average(x, weights=mass), prior.posterior([u], c)
    assert posterior.mean[0] == pytest.approx(mean)
    assert posterior.variance[0] == pytest.approx(np.average(np.abs(x - mean) ** 2, weights=mass))


@pytest.mark.parametrize("solve", [cs.recover, cs.omp, cs.vamp])
def test_real_x_needs_half_the_measurements(solve):
    A, y, x, variance = problem(220, nonzeros=normal)
    result = solve(A, y, real=True)
    assert result.x.dtype == float
    assert error_db(result.x, x) < -31
    assert result.noise_variance == pytest.approx(variance, rel=0.3)


@pytest.mark.parametrize(
    "denoiser", [cs.denoisers.KDE(), cs.denoisers.Histogram(), cs.priors.Laplace()], ids=repr
)
def test_real_denoisers_refuse(denoiser):
    with pytest.raises(TypeError, match="is for real x"):
        cs.bamp(*problem(50, 60)[:2], denoiser)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("solve", [cs.recover, cs.vamp, cs.gamp])
def test_real_content_in_a_complex_array(solve, seed):
    A, y, x, _ = draw(density=0.06, seed=seed)
    clean = error_db(solve(A, y).x, x)
    assert solve(A, y + 0j).x.dtype == complex
    np.testing.assert_array_equal(solve(A, y + 0j).x, solve(A, y).x)
    assert error_db(solve(A, np.exp(0.7j) * y).x * np.exp(-0.7j), x) < clean + 3
    assert error_db(solve(A + 0j, y + 0j, real=True).x, x) == pytest.approx(clean, abs=0.01)
