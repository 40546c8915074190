import numpy as np
import pytest
from scipy import integrate, special, stats

import pycsamp as cs
from pycsamp import priors

MIXTURES = [
    priors.BernoulliGaussian(0.1),
    priors.BernoulliGaussian(0.3, mean=2, variance=0.5),
    priors.GaussianMixture([0.5, 0.3, 0.2], [0, -1, 3], [0, 0.2, 4]),
    priors.Discrete([0, 1, 5], [0.8, 0.15, 0.05]),
    priors.BPSK(0.2),
    priors.ASK(4, 0.15),
]
ALL = [*MIXTURES, priors.Laplace(0.7)]


def by_quadrature(prior, u, c):
    """Posterior mean and variance of t = (x - u) / sqrt(c), which stay of order 1 at any SNR."""
    deviation = np.sqrt(c)
    grid = np.linspace(-40, 40, 400_001)
    weights = np.full(grid.size, (grid[1] - grid[0]) * deviation)
    if isinstance(prior, priors.Laplace):
        t, log_mass = grid, stats.laplace.logpdf(u + deviation * grid, 0, prior.scale)
    else:
        t, log_mass = [], []
        for w, mean, variance in zip(prior.weights, prior.means, prior.variances, strict=True):
            if variance == 0:
                t.append([(mean - u) / deviation])
                log_mass.append([np.log(w)])
            else:
                t.append(grid)
                density = stats.norm.logpdf(u + deviation * grid, mean, np.sqrt(variance))
                log_mass.append(np.log(w * weights) + density)
        t, log_mass = np.concatenate(t), np.concatenate(log_mass)
    posterior = special.softmax(log_mass - t**2 / 2)
    mean = posterior @ t
    return mean, posterior @ (t - mean) ** 2


@pytest.mark.parametrize("prior", ALL, ids=repr)
@pytest.mark.parametrize("snr_db", [-20, 0, 20, 80, 200])
def test_posterior_matches_quadrature(prior, snr_db):
    c = prior.power * 10 ** (-snr_db / 10)
    u = np.array([0, 0, 1, -1.3]) + np.sqrt(c) * np.array([0.3, -4.5, 2, 1])
    posterior = prior.posterior(u, c)
    for j, value in enumerate(u):
        mean, variance = by_quadrature(prior, value, c)
        assert (posterior.mean[j] - value) / np.sqrt(c) == pytest.approx(mean, rel=1e-4, abs=1e-4)
        assert posterior.variance[j] / c == pytest.approx(variance, rel=1e-4, abs=1e-9)
        assert posterior.slope[j] == pytest.approx(variance, rel=1e-4, abs=1e-9)


def test_nonzero_probability_follows_bayes_rule():
    u, c = np.linspace(-2, 2, 21), 0.1

    def joint(x):
        return 0.1 * stats.norm.pdf(x) * stats.norm.pdf(u, x, np.sqrt(c))

    slab = integrate.quad_vec(joint, -9, 9)[0]
    spike = 0.9 * stats.norm.pdf(u, 0, np.sqrt(c))
    found = priors.BernoulliGaussian(0.1).posterior(u, c).nonzero_probability
    np.testing.assert_allclose(found, slab / (slab + spike), rtol=1e-7)


@pytest.mark.parametrize("prior", ALL, ids=repr)
def test_samples_are_calibrated_with_the_posterior(prior):
    rng = np.random.default_rng(0)
    x = prior.sample(200_000, rng)
    assert np.mean(np.abs(x) ** 2) == pytest.approx(prior.power, rel=0.04)
    posterior = prior.posterior(x + 0.4 * rng.standard_normal(x.size), 0.16)
    assert np.mean((posterior.mean - x) ** 2) == pytest.approx(posterior.variance.mean(), rel=0.04)


@pytest.mark.parametrize("prior", [priors.BPSK(0.2), priors.ASK(8, 0.2)], ids=repr)
def test_nonzero_symbols_have_unit_power(prior):
    assert prior.density == pytest.approx(0.2)
    assert prior.power == pytest.approx(0.2)


@pytest.mark.parametrize(
    ("make", "named"),
    [
        (lambda: priors.BernoulliGaussian(1.5), "density"),
        (lambda: priors.BernoulliGaussian(0), "density"),
        (lambda: priors.BernoulliGaussian("many"), "density"),
        (lambda: priors.BernoulliGaussian(0.1, variance=-1), "variance"),
        (lambda: priors.BernoulliGaussian(0.1, mean=np.nan), "mean"),
        (lambda: priors.GaussianMixture([0.5, 0.2], [0, 1], [1, 1]), "weights must sum to 1"),
        (lambda: priors.GaussianMixture([0.5, 0.5], [0], [1, 1]), "means has 1"),
        (lambda: priors.GaussianMixture([1], [0], [-1]), "variances"),
        (lambda: priors.Discrete([], []), "values is empty"),
        (lambda: priors.Discrete([0, 1], [1.5, -0.5]), "probabilities"),
        (lambda: priors.Laplace(0), "scale"),
        (lambda: priors.ASK(1, 0.1), "order"),
        (lambda: priors.ASK(2.5, 0.1), "order"),
        (lambda: priors.BPSK(0.1).sample(-1), "n must"),
        (lambda: cs.denoisers.SoftThreshold(-1), "threshold"),
    ],
)
def test_impossible_parameters_are_named(make, named):
    with pytest.raises((ValueError, TypeError), match=named):
        make()
