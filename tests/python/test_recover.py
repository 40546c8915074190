import numpy as np
import pytest
import pywt
import spgl1

import pycsamp as cs
from draws import (
    draw,
    error_db,
    measure,
    normal,
    on_true_support,
    signs,
    sparse_signal,
    total_error_db,
)


@pytest.mark.parametrize(
    ("prior", "m", "snr_db", "allowed_db"),
    [
        (cs.priors.BernoulliGaussian(0.1), 300, 25, 0.15),
        (cs.priors.BernoulliGaussian(0.15, 1, 0.1), 400, 25, 0.5),
        (cs.priors.ASK(4, 0.15), 600, 10, 0.4),
        (cs.priors.Laplace(), 600, 20, 0.3),
    ],
    ids=str,
)
def test_learning_the_prior_costs_little(prior, m, snr_db, allowed_db):
    rng = np.random.default_rng(0)
    problems = [
        measure(rng, normal(rng, (m, 1000)), prior.sample(1000, rng), snr_db) for _ in range(8)
    ]
    known = total_error_db(lambda A, y: cs.bamp(A, y, prior), problems)
    assert total_error_db(cs.recover, problems) < known + allowed_db


def test_signs_are_recovered_near_the_phase_transition():
    """One draw in a hundred stalls, most of those with the true prior too."""
    problems = (draw(340, 1000, snr_db=25, seed=seed, nonzeros=signs) for seed in range(100))
    errors = np.sort([error_db(cs.recover(p.A, p.y).x, p.x) for p in problems])
    assert errors[95] < -30
    assert errors[90] < -40


@pytest.mark.filterwarnings("ignore::pycsamp.ConvergenceWarning")
def test_stalled_runs_own_up_to_their_errors():
    claimed, false_restarts = [], 0
    for seed in range(300):
        A, y, x, _ = draw(160, 500, snr_db=12, seed=seed, nonzeros=signs)
        result = cs.recover(A, y)
        if error_db(result.x, x) > -6:
            claimed.append(result.variance.sum() / np.sum((result.x - x) ** 2))
            false_restarts += "got through" in result.message
    assert len(claimed) > 100
    assert false_restarts <= 2
    assert np.mean(np.less(claimed, 0.4)) < 0.06
    assert 0.7 < np.median(claimed) < 1.4


def test_small_levels_are_not_mistaken_for_noise():
    def levels(rng, count):
        return rng.choice([-3.0, -1, 1, 3], count)

    problems = [draw(200, 400, 0.15, 21, seed, levels) for seed in range(100)]
    assert total_error_db(cs.recover, problems) < -34


@pytest.mark.parametrize("snr_db", [15, 30, 60])
def test_error_bars_and_noise_are_honest(snr_db):
    problems = [draw(500, 1000, snr_db=snr_db, seed=seed) for seed in range(20)]
    results = [cs.recover(p.A, p.y) for p in problems]
    x = np.array([p.x for p in problems])
    lower, upper = np.swapaxes([r.interval(0.9) for r in results], 0, 1)
    clear = np.array([r.nonzero_probability > 0.99 for r in results])
    assert 0.86 < np.mean(((lower < x) & (x < upper))[clear]) < 0.94
    error = np.sum((np.array([r.x for r in results]) - x) ** 2)
    assert abs(10 * np.log10(sum(r.variance.sum() for r in results) / error)) < 0.5
    ratios = [r.noise_variance / p.noise_variance for r, p in zip(results, problems, strict=True)]
    assert np.mean(ratios) == pytest.approx(1, abs=0.1)


def test_too_few_measurements_give_large_variances():
    A, y, x, _ = draw(120, 1000)
    result = cs.recover(A, y)
    assert result.variance.sum() > 0.4 * np.sum((result.x - x) ** 2)


def test_support_and_learned_prior():
    A, y, x, _ = draw(500, 1000, snr_db=80)
    result = cs.recover(A, y)
    np.testing.assert_array_equal(result.support, x != 0)
    assert np.mean(result.prior.sample(10**5, 0) != 0) == pytest.approx(0.1, abs=0.02)
    again = cs.recover(A, y, prior=result.prior, noise_variance=result.noise_variance)
    assert error_db(again.x, x) == pytest.approx(error_db(result.x, x), abs=0.2)
    assert "converged in" in repr(result)
    assert "about 100 nonzeros" in repr(result)


def test_columns_of_any_norm():
    rng = np.random.default_rng(0)
    A = normal(rng, (500, 1000)) * rng.lognormal(0, 1, 1000)
    _, y, x, _ = measure(rng, A, sparse_signal(rng, 1000), 50)
    assert error_db(cs.recover(A, y).x, x) < error_db(on_true_support(A, y, x), x) + 4


@pytest.mark.parametrize("density", [0.1, 1])
def test_tall_matrix(density):
    A, y, x, _ = draw(1000, 100, density)
    assert error_db(cs.recover(A, y).x, x) < error_db(on_true_support(A, y, x), x) + 1.5


@pytest.mark.parametrize("noise_variance", [None, 0])
def test_noiseless_data(noise_variance):
    A, _, x, _ = draw()
    assert error_db(cs.recover(A, A @ x, noise_variance=noise_variance).x, x) < -150


def test_ecg_in_a_wavelet_basis_beats_spgl1():
    W = np.array([np.hstack(pywt.wavedec(e, "sym4", "periodization")) for e in np.eye(1024)])
    rng = np.random.default_rng(0)
    A, y, x, variance = measure(rng, normal(rng, (410, 1024)) / 20, 1.0 * pywt.data.ecg(), 40)
    shown = []
    result = cs.recover(A, y, basis=W, callback=lambda _, iterate: shown.append(iterate))
    peer = W @ spgl1.spg_bpdn(A @ W, y, np.sqrt(410 * variance))[0]
    assert error_db(result.x, x) < error_db(peer, x) - 1.5
    np.testing.assert_allclose(result.x, W @ result.coefficients.x)
    np.testing.assert_allclose(result.x, shown[-1])
    assert abs(10 * np.log10(result.variance.sum() / np.sum((result.x - x) ** 2))) < 1.5


def test_a_noisy_discrete_signal_is_not_taken_for_a_stall():
    problems = [draw(750, 1000, 0.15, 8, seed, signs) for seed in range(8)]
    results = [cs.recover(p.A, p.y) for p in problems]
    error = sum(np.sum((result.x - p.x) ** 2) for result, p in zip(results, problems, strict=True))
    assert 0.5 < sum(result.variance.sum() for result in results) / error < 2
