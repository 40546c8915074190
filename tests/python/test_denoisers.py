"""The contract that every denoiser keeps. A new one joins it with one line in DENOISERS."""

import numpy as np
import pytest

import pycsamp as cs
from draws import draw, error_db, signs, sparse_signal

# Each makes a denoiser for a signal of the given scale.
DENOISERS = {
    "soft threshold": lambda scale: cs.denoisers.SoftThreshold(),
    "learned mixture": lambda scale: cs.denoisers.LearnedMixture(),
    "mixture by EM": lambda scale: cs.denoisers.MixtureEM(),
    "greedy mixture": lambda scale: cs.denoisers.MixtureEM(None),
    "clustered": lambda scale: cs.priors.Clustered(),
    "kde": lambda scale: cs.denoisers.KDE(),
    "histogram": lambda scale: cs.denoisers.Histogram(),
    "histogram of 47 bins": lambda scale: cs.denoisers.Histogram(47, shifts=1),
    "adaptive histogram": lambda scale: cs.denoisers.Histogram(adaptive=True),
    "bernoulli-gaussian": lambda scale: cs.priors.BernoulliGaussian(0.1, variance=scale**2),
    "laplace": lambda scale: cs.priors.Laplace(0.15 * scale),
}
C = 0.02
every_denoiser = pytest.mark.parametrize("make", DENOISERS.values(), ids=DENOISERS)


def noisy(n=3000, **options):
    rng = np.random.default_rng(0)
    x = sparse_signal(rng, n, **options)
    return x + np.sqrt(C) * rng.standard_normal(n), x


@every_denoiser
def test_denoising_helps(make):
    u, x = noisy()
    assert error_db(cs.denoise(u, C, make(1)), x) < error_db(u, x) - 2


@every_denoiser
def test_slope_matches_finite_difference(make):
    """A few entries move at a time, so that what is learned from the others stays as it is."""
    u, _ = noisy()
    step, denoiser = 0.25 * np.sqrt(C) * signs(np.random.default_rng(1), u.size), make(1)
    total = 0
    for turn in range(30):
        moved = np.where(np.arange(u.size) % 30 == turn, step, 0)
        difference = cs.denoise(u + moved, C, denoiser) - cs.denoise(u - moved, C, denoiser)
        total += np.sum((difference / (2 * step))[turn::30])
    assert total / u.size == pytest.approx(denoiser.posterior(u, C).slope.mean(), rel=0.08)


@every_denoiser
@pytest.mark.parametrize("scale", [1e-12, 1e12])
def test_estimate_scales_with_u(make, scale):
    u, _ = noisy()
    scaled = cs.denoise(scale * u, scale**2 * C, make(scale))
    assert error_db(scaled / scale, cs.denoise(u, C, make(1))) < -100


@every_denoiser
@pytest.mark.parametrize(
    "u", [[0.0], [3.0], [0.0] * 50, [2.0] * 50, [0.0] * 49 + [1e9], [-1e20, 1e20]], ids=str
)
@pytest.mark.parametrize("c", [1e-20, 1, 1e20])
def test_degenerate_input_gives_a_bounded_estimate(make, u, c):
    posterior = make(1).posterior(u, c)
    assert np.all(np.abs(posterior.mean) <= 1.01 * np.max(np.abs(u)) + 5 * np.sqrt(c))
    assert np.isfinite(posterior.slope).all()
    assert posterior.variance is None or np.all(posterior.variance >= 0)


@every_denoiser
def test_a_variance_for_each_entry_is_used(make):
    rng = np.random.default_rng(0)
    x = sparse_signal(rng, 4000)
    c = rng.choice([1e-4, 0.1], x.size)
    u = x + np.sqrt(c) * rng.standard_normal(x.size)
    quiet = c < 1e-3
    assert error_db(cs.denoise(u, c, make(1))[quiet], x[quiet]) < -27


def test_kde_denoiser_matches_the_sum_over_all_pairs():
    u, _ = noisy(500)
    u[0] = 1e6
    h2 = 0.36 * C
    d = np.subtract.outer(u, u)
    kernels = np.exp(-(d**2) / (2 * h2))
    total = kernels.sum(1) + 4
    score = -(kernels * d).sum(1) / h2 / total
    bend = ((kernels * (d**2 / h2 - 1)).sum(1) + 1) / h2 / total
    posterior = cs.denoisers.KDE().posterior(u, C)
    np.testing.assert_allclose(posterior.mean, u + (C + h2) * score, atol=0.03 * np.sqrt(C))
    slope = 1 + (C + h2) * (bend - score**2)
    np.testing.assert_allclose(posterior.slope, slope, rtol=0.02, atol=0.05)


def test_histogram_finds_the_rate_of_an_exponential_density():
    u = -0.5 * np.log(np.linspace(1, 0, 200_000, endpoint=False))  # Its quantiles.
    u = u[u < 2]
    estimate = cs.denoise(u, 0.01, cs.denoisers.Histogram(bins=2, shifts=1))
    np.testing.assert_allclose(((estimate - u) / 0.01)[u > 0.03], -2, rtol=0.02)


@pytest.mark.parametrize("components", [2, 3, 5])
def test_mixture_has_the_order_asked_for(components):
    prior = cs.bamp(*draw()[:2], cs.denoisers.MixtureEM(components)).prior
    assert prior.weights.size == components
    assert prior.means[0] == prior.variances[0] == 0


def test_learner_is_close_to_the_true_prior():
    u, x = noisy()
    known = cs.denoise(u, C, cs.priors.BernoulliGaussian(0.1))
    assert error_db(cs.denoise(u, C), x) < error_db(known, x) + 0.1


def test_learner_finds_point_masses():
    u, x = noisy(nonzeros=signs)
    assert error_db(cs.denoise(u, C), x) < -20


def test_denoise_keeps_the_shape_and_passes_clean_data_through():
    image = noisy()[0].reshape(50, 60)
    np.testing.assert_array_equal(cs.denoise(image, C).ravel(), cs.denoise(image.ravel(), C))
    np.testing.assert_array_equal(cs.denoise(image, 0), image)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (([1, np.nan], 1), "u must be finite"),
        (([1, 2], -1), "noise_variance"),
        (([1, 2], [1, 2, 3]), "noise_variance has shape"),
        (([1, 2], 1, "soft"), "denoiser must be"),
        (([1, 2], 1, cs.denoisers.SoftThreshold), r"Pass SoftThreshold\("),
        (([1, 2], 1, lambda u, c: u[:1]), "returned has shape"),
        (([1, 2], 1, lambda u, c: u * np.nan), "returned must be finite"),
        (([1, 2], 1, lambda u, c: None), "returned must be numeric"),
    ],
)
def test_bad_arguments_are_named(arguments, named):
    with pytest.raises((ValueError, TypeError), match=named):
        cs.denoise(*arguments)
