import numpy as np
import pytest
from scipy.stats import norm
from sklearn.linear_model import Lasso

import pycsamp as cs
from draws import draw, error_db, on_true_support, signs, total_error_db
from pycsamp._minimax import minimax_threshold

PRIOR = cs.priors.BernoulliGaussian(0.1)


@pytest.mark.parametrize("told_the_noise", [False, True])
def test_fixed_point_of_amp_is_a_lasso_solution(told_the_noise):
    A, y, _, variance = draw(snr_db=20)
    noise_variance = variance if told_the_noise else None
    result = cs.amp(A, y, threshold=1.5, noise_variance=noise_variance, tol=1e-10)
    b = np.count_nonzero(result.x) / len(y)
    weight = 1.5 * np.sqrt(result.history["noise"][-1]) * (1 - b)
    lasso = Lasso(weight / len(y), fit_intercept=False, tol=1e-14, max_iter=10**5).fit(A, y)
    assert error_db(result.x, lasso.coef_) < -140
    if told_the_noise:
        assert result.history["noise"][-1] == pytest.approx(variance / (1 - b))
    assert result.variance is None


def test_minimax_threshold_maximises_the_recoverable_sparsity():
    t = np.linspace(0.01, 4, 40_000)
    tail = (1 + t**2) * norm.sf(t) - t * norm.pdf(t)
    for ratio in (0.05, 0.5, 0.8):
        sparsity = (1 - 2 * tail / ratio) / (1 + t**2 - 2 * tail)
        assert minimax_threshold(ratio) == pytest.approx(t[sparsity.argmax()], abs=1e-3)


@pytest.mark.parametrize("parts", [1, 2])
def test_default_threshold_is_continuous(parts):
    thresholds = [minimax_threshold(ratio, parts) for ratio in np.linspace(0.8, 2, 1201)]
    assert np.abs(np.diff(thresholds)).max() < 0.01


def test_one_row_makes_no_difference_at_a_square_matrix():
    square = [draw(300, 300, seed=seed) for seed in range(4)]
    wide = [one._replace(A=one.A[1:], y=one.y[1:]) for one in square]
    assert total_error_db(cs.amp, wide) == pytest.approx(total_error_db(cs.amp, square), abs=1)


def test_bamp_reaches_the_fixed_point_of_the_textbook_iteration():
    A, y, _, _ = draw()
    x, z = np.zeros(400), y
    for _ in range(100):
        posterior = PRIOR.posterior(x + A.T @ z, np.mean(z**2))
        x = posterior.mean
        z = y - A @ x + z * posterior.slope.sum() / len(y)
    assert error_db(cs.bamp(A, y, PRIOR, tol=1e-10).x, x) < -160


@pytest.mark.parametrize("snr_db", [10, 30, 50, 80, 140])
def test_working_copy_costs_no_accuracy(snr_db):
    problems = [draw(500, 1000, snr_db=snr_db, seed=seed) for seed in range(20)]
    exact = total_error_db(lambda A, y: cs.bamp(A, y, PRIOR, tol=1e-5), problems)
    assert total_error_db(lambda A, y: cs.bamp(A, y, PRIOR), problems) < exact + 0.06


@pytest.mark.parametrize("misstated_by", [0, 1, 1.5])
def test_bamp_with_a_given_noise_variance(misstated_by):
    # On one draw, the gap to the oracle is anywhere from -1 to 4 dB.
    estimates, oracles, truths = [], [], []
    for A, y, x, variance in (draw(seed=seed) for seed in range(20)):
        result = cs.bamp(A, y, PRIOR, noise_variance=misstated_by * variance)
        assert result.noise_variance == misstated_by * variance
        estimates.append(result.x)
        oracles.append(on_true_support(A, y, x))
        truths.append(x)
    assert error_db(estimates, truths) < error_db(oracles, truths) + 2.5


@pytest.mark.parametrize("gives_slope", [False, True])
def test_a_function_serves_as_denoiser(gives_slope):
    A, y, _, _ = draw()

    def function(u, c):
        assert isinstance(c, float)
        posterior = PRIOR.posterior(u, c)
        return (posterior.mean, posterior.slope) if gives_slope else posterior.mean

    assert error_db(cs.bamp(A, y, function, tol=1e-7).x, cs.bamp(A, y, PRIOR, tol=1e-7).x) < -60


def test_an_exception_in_a_denoiser_reaches_the_caller():
    def failing(u, c):
        raise KeyError("mine")

    with pytest.raises(KeyError, match="mine"):
        cs.bamp(*draw()[:2], failing)


@pytest.mark.parametrize("solve", [cs.amp, lambda A, y: cs.bamp(A, y, PRIOR)], ids=["amp", "bamp"])
def test_divergence_is_an_error_that_says_what_to_call(solve):
    A, _, x, _ = draw()
    with pytest.raises(cs.DivergenceError, match="recover"):
        solve(A + 1, (A + 1) @ x)


def test_running_out_of_iterations_warns():
    A, y, _, _ = draw()
    with pytest.warns(cs.ConvergenceWarning, match="3 iterations") as caught:
        result = cs.bamp(A, y, PRIOR, max_iter=3)
    assert caught[0].filename == __file__
    assert not result.converged
    assert result.iterations == len(result.history) == 3


def test_callback_sees_each_iterate_and_can_stop():
    A, y, _, _ = draw()
    seen = {}

    def callback(iteration, x):
        seen[iteration] = x
        return iteration == 4

    result = cs.recover(A, y, callback=callback)
    assert list(seen) == [1, 2, 3, 4]
    np.testing.assert_array_equal(result.x, seen[4])
    assert not result.converged
    assert "callback" in result.message


def test_progress_shows_a_bar(capsys):
    result = cs.recover(*draw()[:2], progress=True)
    assert f"{result.iterations}it" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("solve", "allowed_db"),
    [
        (lambda A, y: cs.bamp(A, y, cs.denoisers.KDE()), 1.2),
        (lambda A, y: cs.bamp(A, y, cs.denoisers.Histogram()), 2),
        (lambda A, y: cs.bamp(A, y, cs.denoisers.Histogram(adaptive=True)), 2),
        (lambda A, y: cs.bamp(A, y, cs.denoisers.Histogram(47)), 4),
        (lambda A, y: cs.bamp(A, y, cs.denoisers.MixtureEM()), 0.4),
        (lambda A, y: cs.gem_amp(A, y, components=1), 0.15),
        (cs.gem_amp, 0.15),
    ],
    ids=["kde", "histogram", "adaptive histogram", "47 bins", "em", "bg-em", "gem"],
)
def test_blind_methods_of_the_papers_come_close_to_the_true_prior(solve, allowed_db):
    problems = [draw(500, 1000, snr_db=25, seed=seed) for seed in range(8)]
    known = total_error_db(lambda A, y: cs.bamp(A, y, PRIOR), problems)
    assert total_error_db(solve, problems) < known + allowed_db


def test_gem_amp_learns_the_order_and_the_noise():
    A, y, x, variance = draw(500, 1000, snr_db=25, nonzeros=signs)
    result = cs.gem_amp(A, y)
    np.testing.assert_allclose(np.sort(result.prior.means), [-1, 0, 1], atol=0.02)
    assert result.noise_variance == pytest.approx(variance, rel=0.2)
    assert error_db(result.x, x) < error_db(cs.gem_amp(A, y, components=1).x, x) - 8
