"""The posterior sampler, against sums over all supports and on problems that need its moves."""

import itertools

import numpy as np
import pytest
from scipy import special, stats

import pycsamp as cs
from draws import (
    MATRICES,
    claim_db,
    correlated,
    error_db,
    measure,
    normal,
    on_true_support,
    sparse_signal,
)
from pycsamp._engines import sampler

DENSITY, NOISE = 0.25, 0.1


def sampled(A, y, **options):
    result = cs.recover(A, y, **options)
    assert np.all(np.asarray(result.method) == "gibbs")
    return result


def spike_and_slab(variance=1.0):
    return cs.priors.GaussianMixture([1 - DENSITY, DENSITY], [0, 0], [0, variance])


def enumerated(A, ys, variances):
    """The mean, variance and chance to be nonzero, for signals that share a support."""
    (m, n), half_parts = A.shape, 1 if np.iscomplexobj(A) else 0.5
    supports = np.array(list(itertools.product([0, 1], repeat=n)))
    logs = supports.sum(axis=1) * np.log(DENSITY / (1 - DENSITY))
    means, squares = [], []
    for y, variance in zip(ys, variances, strict=True):
        cross = variance * supports[:, :, None] * A.conj().T
        covariance = A @ cross + NOISE * np.eye(m)
        inverse = np.linalg.inv(covariance)
        logs -= half_parts * (np.linalg.slogdet(covariance)[1] + (inverse @ y @ y.conj()).real)
        means.append(cross @ inverse @ y)
        explained = np.sum(cross @ inverse * cross.conj(), axis=2).real
        squares.append(variance * supports - explained + np.abs(means[-1]) ** 2)
    weights = np.exp(logs - logs.max())
    weights /= weights.sum()
    mean = weights @ np.array(means)
    return mean.T, (weights @ np.array(squares) - np.abs(mean) ** 2).T, weights @ supports


def tiny(seed, dtype=float, variances=(1.0,)):
    """Neighbouring columns are alike, so that every kind of move is made."""
    rng = np.random.default_rng(seed)
    A = np.cumsum(normal(rng, (6, 9), dtype), axis=1) / np.sqrt(6 * np.arange(1, 10))
    support = np.isin(range(9), rng.choice(9, 2, replace=False))
    signals = [np.sqrt(one) * support * normal(rng, 9, dtype) for one in variances]
    return A, [A @ x + np.sqrt(NOISE) * normal(rng, 6, dtype) for x in signals]


def assert_agrees(result, exact):
    mean, variance, nonzero = exact
    assert np.sum(np.abs(result.x.reshape(mean.shape) - mean) ** 2) < 0.03 * variance.sum()
    assert result.variance.sum() == pytest.approx(variance.sum(), rel=0.25)
    assert result.nonzero_probability.reshape(mean.shape)[:, 0] == pytest.approx(nonzero, abs=0.1)


@pytest.mark.parametrize("dtype", [float, complex])
@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_with_the_sum_over_all_supports(seed, dtype):
    A, ys = tiny(seed, dtype)
    result = sampled(A, ys[0], prior=spike_and_slab(), noise_variance=NOISE)
    assert_agrees(result, enumerated(A, ys, [1.0]))


def test_joint_signals_may_each_have_a_prior():
    variances = [1.0, 9.0]
    A, ys = tiny(0, variances=variances)
    priors = [spike_and_slab(one) for one in variances]
    result = sampled(A, np.transpose(ys), prior=priors, noise_variance=NOISE, joint=True)
    assert_agrees(result, enumerated(A, ys, variances))


def test_draws_have_the_exact_mean_and_variance():
    ratios = []
    for seed in range(8):  # One run keeps too few draws to give a variance to a tenth.
        A, ys = tiny(seed)
        result = sampled(A, ys[0], prior=spike_and_slab(), noise_variance=NOISE)
        draws, (mean, variance, nonzero) = result.sample(2000, 0), enumerated(A, ys, [1.0])
        assert np.sum((draws.mean(axis=0) - mean[:, 0]) ** 2) < 0.05 * variance.sum()
        assert np.mean(draws != 0, axis=0) == pytest.approx(nonzero, abs=0.15)
        ratios.append(draws.var(axis=0).sum() / variance.sum())
    assert np.mean(ratios) == pytest.approx(1, abs=0.12)


def test_one_group_may_be_nonnegative_and_another_not():
    rng = np.random.default_rng(0)
    A, x, groups = normal(rng, (24, 40)), np.zeros(40), np.arange(40) // 20
    x[[3, 11, 25, 32]] = 1, 2, -1, -2
    priors = {0: cs.priors.Nonnegative(spike_and_slab()), 1: spike_and_slab()}
    result = sampled(A, measure(rng, A, x).y, prior=priors, groups=groups)
    assert error_db(result.x, x) < -20
    assert result.sample(100, 0)[:, :20].min() >= 0


@pytest.mark.parametrize("width", [2, 3])
def test_two_columns_enter_where_neither_would_alone(width):
    pulse = 8.0 * np.isin(range(100), range(50, 50 + width))
    for seed in range(5):
        result = sampled(np.tri(100), pulse + normal(np.random.default_rng(seed), 100))
        assert np.cumsum(result.x)[pulse > 0].mean() > 5


def test_columns_may_differ_in_size_by_many_orders():
    rng = np.random.default_rng(0)
    A, norms = normal(rng, (28, 50)), np.geomspace(1e-4, 1e4, 50)
    _, y, x, _ = measure(rng, A, sparse_signal(rng, 50, 0.08), 40)
    assert error_db(sampled(A * norms, y).x * norms, x) < error_db(on_true_support(A, y, x), x) + 5


def test_a_few_gross_errors_among_many_rows_are_not_fitted():
    rng = np.random.default_rng(0)
    t = np.linspace(1, 20, 300)
    A, x = np.vander(t, 7, increasing=True), 2.0 * np.eye(7)[1]
    y = A @ x + 1e-3 * normal(rng, 300)
    y[[0, -1]] += 1
    result = sampled(A, y)
    assert error_db(result.x, x) < -60
    assert result.noise_variance == pytest.approx(2 / 300, rel=0.1)


def test_runs_of_nonzeros_are_learned():
    """Twelve scattered nonzeros would need more measurements."""
    errors = []
    for seed in range(5):
        rng = np.random.default_rng(seed)
        A, x = normal(rng, (28, 120)), np.zeros(120)
        x[40:52] = normal(rng, 12)
        errors.append(error_db(sampled(A, measure(rng, A, x).y).x, x))
    assert np.median(errors) < -18


def test_an_offset_that_y_cannot_see_does_not_swell_the_variances():
    """All the columns of a Fourier frame add up to a spike at time zero, which is not measured."""
    rng = np.random.default_rng(0)
    W = np.exp(2j * np.pi * np.outer(range(64), range(128)) / 128)
    A = np.eye(64)[1 + rng.choice(63, 28, replace=False)]
    variance = sampled(A, measure(rng, A, W[:, 20] + W[:, 77], 40).y, basis=W).variance
    assert variance[0] < 10 * np.median(variance)


def test_an_offset_that_explains_most_of_y_leaves_room_for_small_departures():
    ratios = []
    for seed in range(8):
        rng = np.random.default_rng(seed)
        A, y, x, _ = measure(rng, MATRICES["zero-one"](rng, 30, 40), 4 + sparse_signal(rng, 40), 12)
        result = sampled(A, y)
        ratios.append(np.sum((result.x - x) ** 2) / result.variance.sum())
    assert max(ratios) < 5
    assert np.median(ratios) > 0.2


@pytest.mark.parametrize("kind", ["gaussian", "blur", "twins", "correlated"])
def test_an_easy_problem_is_within_the_budget(kind):
    rng = np.random.default_rng(0)
    A, y, _, _ = measure(rng, MATRICES[kind](rng, 30, 50), sparse_signal(rng, 50, 0.06))
    assert sampled(A, y).converged


@pytest.mark.filterwarnings("ignore::pycsamp.ConvergenceWarning")
@pytest.mark.parametrize("seed", range(2))
def test_a_fit_by_chance_does_not_win_the_other_chains_over(seed):
    """Twelve nonzeros are too many to find, and countless larger supports fit y as well."""
    rng = np.random.default_rng(seed)
    A, x = normal(rng, (24, 200)), sparse_signal(rng, 200, 0.06)
    prior = cs.priors.GaussianMixture([0.94, 0.06], [0, 0], [0, 1])
    result = sampled(A, A @ x, prior=prior, noise_variance=1e-6)
    assert np.sum((result.x - x) ** 2) < 2 * result.variance.sum()


def test_it_says_when_its_budget_ran_out():
    """Each of 60 triples of columns adds up to y, and no chain can pass from one to another."""
    rng = np.random.default_rng(0)
    y, parts = normal(rng, 30), normal(rng, (30, 60, 3)) / 3
    A = (parts - parts.mean(axis=2, keepdims=True) + y[:, None, None] / 3).reshape(30, -1)
    prior = cs.priors.GaussianMixture([0.99, 0.01], [0, 0], [0, 1])
    with pytest.warns(cs.ConvergenceWarning, match="chains still disagree"):
        result = sampled(A, y, prior=prior, noise_variance=1e-8)
    assert not result.converged
    assert result.variance.sum() > 0.5


@pytest.mark.parametrize("dtype", [float, complex])
def test_sweeps_over_a_part_of_x_give_the_exact_chances(dtype):
    """With 600 unknowns, a sweep takes a fifth of the zeros."""
    rng, density = np.random.default_rng(0), 0.02
    x = 1.0 * (rng.random(20) < 0.3)
    y = x + np.sqrt(NOISE) * normal(rng, 20, dtype)
    A = np.repeat(np.eye(20), 30, axis=1).astype(dtype)
    prior = cs.priors.GaussianMixture([1 - density, density], [0, 0], [0, 1])
    result = sampled(A, y, prior=prior, noise_variance=NOISE)
    # Row i sees only the sum of its 30 entries, and so only how many of them are nonzero.
    counts, half_parts = np.arange(31), 1 if dtype is complex else 0.5
    spread = counts + NOISE
    logs = stats.binom.logpmf(counts, 30, density) - half_parts * (
        np.log(spread) + np.abs(y[:, None]) ** 2 / spread
    )
    expected = special.softmax(logs, axis=1) @ counts
    found = result.nonzero_probability.reshape(20, 30).sum(axis=1)
    assert found == pytest.approx(expected, abs=0.3)
    assert found.sum() == pytest.approx(expected.sum(), rel=0.08)


def standardised(A):
    return (A - A.mean(axis=0)) / A.std(axis=0)


def test_centring_is_no_proof_that_there_is_no_noise():
    """A dense x would fit y exactly, all but for the one direction that centring has emptied."""
    noises = []
    for seed in range(9):
        rng = np.random.default_rng(seed)
        A = standardised(normal(rng, (20, 100)))
        y = 3 * A[:, 0] + normal(rng, 20)
        noises.append(sampled(A, y - y.mean()).noise_variance)
    assert 0.4 < np.median(noises) < 2


def test_noise_is_not_taken_for_many_small_nonzeros():
    rng = np.random.default_rng(0)
    A = standardised(np.cumsum(normal(rng, (100, 200)), axis=1))
    chances = [sampled(A, normal(rng, 100)).nonzero_probability for _ in range(9)]
    assert np.median(np.sum(chances, axis=1)) < 1.5


def test_a_plain_effect_is_sure_though_a_dense_part_could_carry_it():
    rng = np.random.default_rng(0)
    A = np.cumsum(normal(rng, (31, 6)), axis=1)
    chances = sampled(A, A @ [1, -1, 1, -1, 1, 0] + 0.5 * normal(rng, 31)).nonzero_probability
    assert chances[:5].min() > 0.97


def test_a_dense_part_that_prevails_names_no_nonzeros():
    rng = np.random.default_rng(0)
    A = np.cumsum(normal(rng, (120, 600)), axis=1)[:, ::-1] * np.geomspace(1, 1e-3, 120)[:, None]
    result = sampled(A, A @ normal(rng, 600))
    assert result.nonzero_probability is None
    assert result.support is None


@pytest.mark.parametrize("dtype", [float, complex])
def test_draws_of_a_dense_part_have_the_mean_and_variance_and_fit_y(dtype):
    rng = np.random.default_rng(0)
    A = np.cumsum(normal(rng, (30, 300), dtype), axis=1) * np.geomspace(1, 1e-3, 30)[:, None]
    y = A @ normal(rng, 300, dtype)
    result = sampled(A, y)
    draws = result.sample(100, 0)
    assert np.mean(draws != 0) > 0.2
    assert np.sum(np.abs(draws.mean(axis=0) - result.x) ** 2) < 0.1 * result.variance.sum()
    assert draws.var(axis=0).sum() == pytest.approx(result.variance.sum(), rel=0.2)
    assert np.mean(np.abs(draws @ A.T - y) ** 2) < 3 * result.noise_variance


def test_the_visited_supports_agree_with_the_chances(monkeypatch):
    seen = []
    monkeypatch.setattr(sampler, "linkage", lambda A, supports: seen.append(supports))
    A, ys = tiny(0)
    result = sampled(A, ys[0], prior=spike_and_slab(), noise_variance=NOISE)
    starts, entries = seen[0]
    shares = np.bincount(entries, minlength=9) / (len(starts) - 1)
    assert starts[-1] == len(entries)
    assert shares == pytest.approx(result.nonzero_probability, abs=0.12)


@pytest.mark.parametrize("antennas", [16, 48])
def test_symbols_sent_over_a_correlated_channel_are_all_decoded(antennas):
    prior = cs.priors.QAM(16)
    for seed in range(4):
        rng = np.random.default_rng(seed)
        A = correlated(rng, antennas, antennas, 0.7) + 1j * correlated(rng, antennas, antennas, 0.7)
        p = measure(rng, A, prior.sample(antennas, rng), 32)
        assert error_db(cs.recover(A, p.y, prior=prior).x, p.x) < -40


def test_noise_in_proportion_to_the_signal_does_not_let_the_brightest_rows_decide():
    rng = np.random.default_rng(0)
    A = rng.lognormal(0, 2, (1000, 1)) * rng.lognormal(0, 0.7, (1000, 10))
    x = rng.dirichlet(np.ones(10))
    y = A @ x * (1 + 0.2 * normal(rng, 1000))
    result, weights = cs.recover(A, y), 1 / (A @ x)
    told = np.linalg.lstsq(A * weights[:, None], y * weights, rcond=None)[0]
    assert error_db(result.x, x) < error_db(told, x) + 3
    assert np.sum((result.x - x) ** 2) < 5 * result.variance.sum()


@pytest.mark.parametrize(("height", "nonnegative"), [(1, True), (1, False), (-3, False)])
def test_spikes_of_like_height_are_found_as_well_as_if_that_were_known(height, nonnegative):
    rng = np.random.default_rng(0)
    A = np.exp(-(np.subtract.outer(np.arange(300), np.arange(300)) ** 2) / 8)
    x = height * sparse_signal(rng, 300, 0.07, lambda rng, count: 1 + 0.05 * normal(rng, count))
    _, y, _, _ = measure(rng, A, x, 22)
    told = cs.recover(A, y, prior=cs.priors.BernoulliGaussian(0.07, height, (0.05 * height) ** 2))
    result = cs.recover(A, y, nonnegative=nonnegative)
    assert error_db(result.x, x) < min(error_db(told.x, x) + 4, -24)
    assert abs(claim_db(result, x)) < 8
