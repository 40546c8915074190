import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from kde_diffusion import kde1d
from scipy import integrate, stats

import pycsamp as cs

both_estimators = pytest.mark.parametrize("adaptive", [False, True])
NORMAL = np.random.default_rng(0).standard_normal(2000)

# Marron and Wand (1992): weights, means and standard deviations.
PEAKED = {
    "strongly skewed": (
        [1 / 8] * 8,
        [3 * ((2 / 3) ** k - 1) for k in range(8)],
        [(2 / 3) ** k for k in range(8)],
    ),
    "kurtotic": ([2 / 3, 1 / 3], [0, 0], [1, 0.1]),
    "outlier": ([0.1, 0.9], [0, 0], [1, 0.1]),
    "claw": ([0.5] + [0.1] * 5, [0, -1, -0.5, 0, 0.5, 1], [1] + [0.1] * 5),
}


def sample(name, n, seed):
    weights, means, deviations = PEAKED[name]
    return cs.priors.GaussianMixture(weights, means, np.square(deviations)).sample(n, seed)


def mass(density):
    return integrate.trapezoid(density.values, density.grid)


@pytest.mark.parametrize("name", PEAKED)
@pytest.mark.parametrize("n", [300, 100_000])
def test_bandwidth_agrees_with_kde_diffusion(name, n):
    samples = sample(name, n, 0)
    expected = kde1d(samples, 2**14)[2]
    assert cs.kde(samples, adaptive=False).bandwidth == pytest.approx(expected, rel=0.01)


@pytest.mark.parametrize("name", PEAKED)
def test_adaptive_estimate_is_best_on_peaked_densities(name):
    grid = np.linspace(-4, 4, 2001)
    truth = sum(w * stats.norm.pdf(grid, m, s) for w, m, s in zip(*PEAKED[name], strict=True))
    errors = np.zeros(3)
    for seed in range(10):
        x = sample(name, 2000, seed)
        estimates = [cs.kde(x).pdf, cs.kde(x, adaptive=False).pdf, stats.gaussian_kde(x)]
        errors += [np.sum((estimate(grid) - truth) ** 2) for estimate in estimates]
    assert errors[0] <= errors[1]
    assert errors[0] <= errors[2] / 2


@pytest.mark.parametrize("n", [3, 2000, 50_000])
def test_gaussian_estimate_matches_the_sum_of_kernels(n):
    rng = np.random.default_rng(0)
    x, weights = rng.standard_normal(n), rng.random(n)
    density = cs.kde(x, adaptive=False, weights=weights)
    points, h = np.linspace(x.min(), x.max(), 50), density.bandwidth
    offsets = np.subtract.outer(points, x)
    kernels = stats.norm.pdf(offsets, 0, h) * weights / weights.sum()
    np.testing.assert_allclose(density.pdf(points), kernels.sum(1), rtol=0.01, atol=1e-5)
    cdf = stats.norm.cdf(offsets, 0, h) @ weights / weights.sum()
    np.testing.assert_allclose(density.cdf(points), cdf, atol=1e-3)
    near = np.abs(offsets).min(1) < 3.5 * h  # In a wider gap there is next to no density.
    score = -(kernels * offsets)[near].sum(1) / kernels[near].sum(1) / h**2
    np.testing.assert_allclose(density.log_derivative(points[near]), score, atol=0.03 / h)


def test_given_bandwidth_and_the_tails_beyond_the_grid():
    density = cs.kde([5.0], bandwidth=2, adaptive=False)
    assert density.bandwidth == 2
    points = np.array([-300, 0, 5, 9, 40])
    np.testing.assert_allclose(density.log_derivative(points), (5 - points) / 4, atol=0.03)
    assert density.pdf(np.inf) == density.cdf(-np.inf) == 0
    assert density.cdf(np.inf) == 1


@both_estimators
@pytest.mark.parametrize("bounds", [(0, 1), (0, None), (-np.inf, 1)])
def test_no_bias_at_a_bound(adaptive, bounds):
    density = cs.kde(np.random.default_rng(0).random(20_000), adaptive=adaptive, bounds=bounds)
    for bound in (end for end in bounds if end in (0, 1)):
        assert density.pdf(bound) == pytest.approx(1, abs=0.15)
        assert density.pdf(bound + (bound - 0.5) * 1e-6) == 0
    assert mass(density) == pytest.approx(1)


@both_estimators
@pytest.mark.parametrize(("scale", "offset"), [(1e-12, 0), (1e12, 0), (1, 1e9), (-1, 0)])
def test_any_scale_and_offset(adaptive, scale, offset):
    clean, moved = (cs.kde(x, adaptive=adaptive) for x in (NORMAL, scale * NORMAL + offset))
    points = np.linspace(-3, 3, 13)
    found = abs(scale) * moved.pdf(scale * points + offset)
    np.testing.assert_allclose(found, clean.pdf(points), atol=3e-4)


@both_estimators
@pytest.mark.parametrize("outlier", [1e3, -1e12])
def test_one_far_outlier_changes_nothing_else(adaptive, outlier):
    density, points = cs.kde([*NORMAL, outlier], adaptive=adaptive), np.linspace(-3, 3, 13)
    clean = cs.kde(NORMAL, adaptive=adaptive)
    np.testing.assert_allclose(density.pdf(points), clean.pdf(points), atol=0.004)
    assert density.pdf(outlier) > 0
    assert mass(density) == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize("options", [{"adaptive": False}, {}, {"alpha": 0}], ids=str)
@pytest.mark.parametrize("law", [stats.cauchy(), stats.lognorm(1), stats.t(0.3)])
def test_heavy_tails(options, law):
    density = cs.kde(law.rvs(20_000, random_state=0), **options)
    points = law.ppf(np.linspace(0.2, 0.8, 13))
    np.testing.assert_allclose(density.pdf(points), law.pdf(points), atol=0.05)
    np.testing.assert_allclose(density.cdf(points), law.cdf(points), atol=0.015)


@pytest.mark.parametrize("options", [{}, {"adaptive": False}, {"bandwidth": 0.1}], ids=str)
@pytest.mark.parametrize("law", [stats.cauchy(), stats.pareto(0.5), stats.lognorm(2.5)])
@pytest.mark.parametrize("n", [200, 100_000])
def test_density_is_positive_between_the_samples(options, law, n):
    samples = np.sort(law.rvs(n, random_state=1))
    density = cs.kde(samples, **options)
    assert density.pdf((samples[1:] + samples[:-1]) / 2).min() > 0
    assert density.values[1:-1].min() > 0
    area = integrate.cumulative_trapezoid(density.values, density.grid, initial=0)
    np.testing.assert_allclose(density.cdf(density.grid), area, atol=1e-4)
    assert area[-1] == pytest.approx(1, abs=1e-4)


def test_a_heavy_tail_has_the_right_height_and_no_slope_in_its_gaps():
    law = stats.pareto(0.7)
    samples = np.sort(law.rvs(3000, random_state=2))
    density, points = cs.kde(samples, bounds=(1, None)), law.ppf(np.linspace(0.95, 0.995, 300))
    assert abs(np.median(np.log(density.pdf(points) / law.pdf(points)))) < 1
    in_gaps = 0.7 * samples[-60:-1] + 0.3 * samples[-59:]
    assert np.median(np.abs(density.log_derivative(in_gaps))) < 0.01


@both_estimators
@pytest.mark.parametrize("value", [0, 1e9, 1e15, 1e16, 1e17, -1e200])
@pytest.mark.parametrize("count", [1, 1000])
def test_constant_samples_of_any_size(adaptive, value, count):
    density = cs.kde(np.full(count, value), adaptive=adaptive, bandwidth=1)
    assert density.log_derivative(value) == pytest.approx(0, abs=0.1)
    assert density.log_derivative(value + max(abs(value), 1)) < 0


@both_estimators
@pytest.mark.parametrize("step", [0.01, 0.1, 0.5, 1])
@pytest.mark.parametrize("shape", [(10, 300), (1, 100_000)], ids=str)
def test_rounded_samples_give_no_comb(adaptive, step, shape):
    samples = step * np.round(np.random.default_rng(0).standard_normal(shape) / step)
    points = np.linspace(-2, 2, 401)
    found = np.array([cs.kde(sample, adaptive=adaptive).pdf(points) for sample in samples])
    assert np.abs(found - stats.norm.pdf(points)).max(1).mean() < 0.09
    assert np.abs(np.diff(found)).sum(1).max() < 1.5  # The normal density rises and falls by 0.69.


@both_estimators
def test_tiny_tied_sample(adaptive):
    density = cs.kde([1, 1, 1, 1, 2], adaptive=adaptive)
    assert density.pdf(1) > density.pdf(2) > 0.1
    assert 0.1 < density.bandwidth < 10


@given(st.lists(st.integers(-(10**9), 10**9) | st.integers(0, 3), min_size=2), st.booleans())
def test_any_sample_gives_a_density(samples, adaptive):
    density = cs.kde([*samples, 0.5], adaptive=adaptive)
    assert density.values.min() >= 0
    assert mass(density) == pytest.approx(1, abs=1e-3)
    assert np.isfinite(density.log_derivative(samples)).all()


@pytest.mark.parametrize(
    ("samples", "options", "named"),
    [
        ([2, 2, 2], {}, "constant"),
        ([], {}, "samples is empty"),
        ([1, np.nan, 2], {}, "samples must be finite"),
        ([1, np.inf, 2], {}, "samples must be finite"),
        ([1, 2j], {}, "samples must be real"),
        (np.eye(3), {}, "one-dimensional"),
        ([1, 2], {"bounds": (0, 1.5)}, "outside bounds"),
        ([1, 2], {"bounds": (3, 0)}, "low < high"),
        ([1, 2], {"bounds": 3}, "pair"),
        ([1, 2], {"weights": [1]}, "weights has 1"),
        ([1, 2], {"weights": [1, -1]}, "weights must not be negative"),
        ([1, 2], {"weights": [0, 0]}, "weights are all zero"),
        ([1, 2], {"bandwidth": 0}, "bandwidth"),
        ([1, 2], {"alpha": 2}, "alpha"),
    ],
)
def test_bad_input_is_named(samples, options, named):
    with pytest.raises((ValueError, TypeError), match=named):
        cs.kde(samples, **options)
