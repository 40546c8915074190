import numpy as np
import pytest
from scipy import stats

import pycsamp as cs
from draws import normal
from pycsamp import priors

SPARSE = priors.BernoulliGaussian(0.1)
HALF_NORMAL = priors.Nonnegative(priors.BernoulliGaussian(0.2, 0.3))


@pytest.mark.parametrize(("density", "published"), [(0.1, 0.2075), (0.5, 0.6860)])
def test_bayesian_threshold_matches_tree_amp(density, published):
    prior = priors.BernoulliGaussian(density)
    assert cs.bamp_threshold(prior) == pytest.approx(published, abs=5e-4)
    needed = cs.measurements_needed(prior, 10**5, snr_db=100, nmse_db=-60)
    assert needed / 10**5 == pytest.approx(published, abs=1e-3)


@pytest.mark.parametrize(("ratio", "published"), [(0.1, 0.1894), (0.5, 0.3857)])
def test_donoho_tanner_curve(ratio, published):
    assert cs.donoho_tanner(ratio) == pytest.approx(published, abs=1e-4)


@pytest.mark.parametrize(
    "prior",
    [
        SPARSE,
        priors.ASK(4, 0.2),
        priors.Laplace(2),
        HALF_NORMAL,
        priors.QPSK(0.3),
        priors.BernoulliGaussian(0.2, 0j),
    ],
    ids=repr,
)
@pytest.mark.parametrize("denoiser", [None, cs.denoisers.SoftThreshold(1)], ids=["own", "soft"])
def test_first_step_matches_monte_carlo(prior, denoiser):
    rng = np.random.default_rng(0)
    predicted = cs.state_evolution(prior, 4, 0.01, denoiser, max_iter=1)
    x, c = prior.sample(400_000, rng), predicted.noise[0]
    u = x + np.sqrt(c) * normal(rng, x.size, complex if np.iscomplexobj(x) else float)
    measured = np.mean(np.abs(cs.denoise(u, c, denoiser or prior) - x) ** 2)
    assert predicted.mse[0] == pytest.approx(measured, rel=0.02)


def test_gaussian_prior_has_the_closed_form():
    result = cs.state_evolution(priors.BernoulliGaussian(1), 2, 0.1)
    np.testing.assert_allclose(result.mse, result.noise / (1 + result.noise), rtol=1e-9)


@pytest.mark.parametrize("denoiser", [SPARSE, cs.denoisers.SoftThreshold()], ids=["bayes", "soft"])
def test_prediction_follows_simulations_iteration_by_iteration(denoiser):
    rng, (m, n), trials = np.random.default_rng(0), (3000, 6000), 48
    A = rng.standard_normal((m, n), np.float32) / np.float32(np.sqrt(m))
    # The prior's quantiles, shuffled: chance in a signal's sparsity would bias the steep part.
    nonzeros = stats.norm.ppf((np.arange(n // 10) + 0.5) / (n // 10))
    x = rng.permuted(np.tile(np.pad(nonzeros, (0, n - n // 10)), (trials, 1)), axis=1).T
    errors = []
    cs.bamp(
        A,
        A @ x + 0.02 * normal(rng, (m, trials)),
        denoiser,
        callback=lambda i, v: errors.append(np.mean((v - x) ** 2)) or i == 10,
    )
    predicted = cs.state_evolution(SPARSE, 0.5, 0.02**2, denoiser).mse[:10]
    np.testing.assert_allclose(10 * np.log10(errors / predicted), 0, atol=0.3)


def test_prediction_for_a_denoiser_that_learns():
    best = cs.state_evolution(SPARSE, 0.5, 1e-3).nmse_db[-1]
    assert best < cs.state_evolution(SPARSE, 0.5, 1e-3, cs.denoisers.KDE()).nmse_db[-1] < best + 1


@pytest.mark.parametrize("prior", [SPARSE, priors.BPSK(0.2), priors.Laplace()], ids=repr)
def test_measurements_needed_is_the_least_that_suffices(prior):
    m = cs.measurements_needed(prior, 1000, snr_db=20, nmse_db=-18)

    def reached(count):
        noise = prior.power * 1000 / count / 100
        return cs.state_evolution(prior, count / 1000, noise, tol=1e-7, max_iter=5000).nmse_db[-1]

    assert reached(m) <= -18 < reached(m - 1)


def test_an_error_out_of_reach_is_said_to_be():
    with pytest.raises(ValueError, match="No m up to"):
        cs.measurements_needed(SPARSE, 1000, snr_db=10, nmse_db=-60)
