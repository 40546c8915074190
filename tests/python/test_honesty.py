"""No answer is wrong and sure of itself. Each test stands for a way in which one could be."""

import pickle

import numpy as np
import pytest
import pywt
from scipy import linalg, sparse
from scipy.sparse.linalg import aslinearoperator

import pycsamp as cs
from draws import MATRICES, correlated, draw, error_db, measure, normal, signs, sparse_signal
from pycsamp._engines import GeneralisedVamp
from pycsamp._engines.selection import leaves_noise, select
from pycsamp._planner.verdict import Grade, judge
from pycsamp._problem import Controls, Knowledge, pose


def boldness(result, x):
    """The squared error over the summed variance."""
    return np.sum(np.abs(result.x - x) ** 2) / result.variance.sum()


@pytest.mark.parametrize("told", ["nothing", "noise", "signs", "groups"])
def test_a_signal_below_the_noise_is_not_ruled_out(told):
    ratios = []
    for seed in range(20):
        A, y, x, variance = draw(60, 150, snr_db=-6, seed=seed)
        options = {
            "nothing": {},
            "noise": {"noise_variance": variance},
            "signs": {"channel": cs.channels.Sign()},
            "groups": {"groups": np.arange(150) % 3},
        }[told]
        if told == "signs":
            y, x = y > 0, x / np.linalg.norm(x)
        ratios.append(boldness(cs.recover(A, y, **options), x))
    assert max(ratios) < 10
    assert np.median(ratios) > 0.2


@pytest.mark.parametrize("kind", ["gaussian", "zero-one"])
def test_a_common_level_hides_nothing(kind):
    ratios = []
    for seed in range(8):
        rng = np.random.default_rng(seed)
        A, y, x, _ = measure(rng, MATRICES[kind](rng, 160, 120), 4 + sparse_signal(rng, 120), 12)
        result = cs.recover(A, y)
        assert result.x.mean() == pytest.approx(x.mean(), abs=0.3)
        ratios.append(boldness(result, x))
    assert max(ratios) < 10


@pytest.mark.parametrize("solve", [cs.recover, cs.vamp, cs.gamp])
def test_the_prior_may_belong_to_the_standardised_coefficients(solve):
    (A, y, x, _), norms = draw(), np.geomspace(1e-4, 1e4, 400)
    result = solve(A * norms, y)
    assert error_db(result.x * norms, x) < error_db(solve(A, y).x, x) + 0.5
    assert 0.5 < np.sum((result.x * norms - x) ** 2) / np.sum(result.variance * norms**2) < 2
    assert error_db(cs.recover(A * norms, y, prior=result.prior).x * norms, x) < -25


@pytest.mark.parametrize("form", [np.asarray, aslinearoperator])
@pytest.mark.parametrize("shape", [(60, 300), (80, 80), (1100, 4000)], ids=str)
def test_exact_measurements_are_met(form, shape):
    rng = np.random.default_rng(0)
    A, y = normal(rng, shape), normal(rng, shape[0])
    assert error_db(A @ cs.recover(form(A), y, noise_variance=0).x, y) < -150


def test_denoising_keeps_the_entries_that_are_exact():
    u, variances = normal(np.random.default_rng(0), 50), np.arange(50) % 2
    posterior = cs.denoisers.LearnedMixture().posterior(u, variances)
    np.testing.assert_array_equal(posterior.mean[::2], u[::2])
    assert not posterior.variance[::2].any()
    assert np.all(posterior.mean[1::2] != u[1::2])


@pytest.mark.parametrize("seed", range(3))
def test_a_block_that_is_too_busy_is_not_hidden_by_the_others(seed):
    rng = np.random.default_rng(seed)
    A = linalg.block_diag(*normal(rng, (10, 20, 50)))
    x = np.r_[sparse_signal(rng, 50, 0.4), np.zeros(450)]
    result = cs.recover(A, measure(rng, A, x, 40).y)
    assert boldness(result, x) < 5
    assert next(one.method for one in result.attempts if one.method != "bp") == "vamp"
    assert "piece by piece" in dict(result.attempts)["vamp"]


def test_outliers_cost_little_where_there_are_none():
    plain, robust, truths = [], [], []
    for seed in range(4):
        rng = np.random.default_rng(seed)
        A = sparse.random(150, 180, 0.04, random_state=rng, data_rvs=rng.standard_normal)
        _, y, x, _ = measure(rng, A, sparse_signal(rng, 180))
        plain.append(cs.recover(A, y).x), truths.append(x)
        robust.append(cs.recover(A, y, channel=cs.channels.Outliers()).x)
    assert error_db(robust, truths) < error_db(plain, truths) + 3


def test_outliers_are_found_under_a_blur():
    rng = np.random.default_rng(0)
    A, y, x, _ = measure(rng, MATRICES["blur"](rng, 150, 150), sparse_signal(rng, 150, 0.04), 40)
    y[[20, 90]] += 3
    result = cs.recover(A, y, channel=cs.channels.Outliers())
    assert np.flatnonzero(result.channel.outlier_probability > 0.5).tolist() == [20, 90]
    assert result.variance.shape == result.sample(1)[0].shape == x.shape


def test_repeated_rows_count_only_if_noise_tells_them_apart():
    rng = np.random.default_rng(0)
    A, x = normal(rng, (150, 80)), sparse_signal(rng, 80)
    x, tiled, sign = x / np.linalg.norm(x), np.tile(A, (8, 1)), cs.channels.Sign()
    once, often = (cs.recover(one, one @ x > 0, channel=sign) for one in (A, tiled))
    assert often.variance.sum() == pytest.approx(once.variance.sum(), rel=0.1)
    noisy = tiled @ x + normal(rng, 1200) > 0
    once, often = cs.recover(A, noisy[:150], channel=sign), cs.recover(tiled, noisy, channel=sign)
    assert often.variance.sum() < 0.4 * once.variance.sum()


def test_a_channel_that_no_method_can_follow_gets_wide_error_bars():
    class Squared(cs.channels.Channel):
        def posterior(self, y, mean, variance):
            lean = np.tanh(np.sqrt(y) * mean / (variance + 1e-9))
            return np.sqrt(y) * lean, y * (1 - lean**2) + 1e-6 * variance

        def power(self, y):
            return y.mean()

    A, _, x, _ = draw(150, 100, 0.05)
    result = cs.recover(A, (A @ x) ** 2, channel=Squared())
    assert min(boldness(result, x), boldness(result, -x)) < 3


def test_joint_signals_that_are_much_alike():
    rng, grey = np.random.default_rng(0), pywt.data.camera()[::8, ::8].ravel() / 255
    x = grey[:, None] ** [0.7, 1, 1.4]
    A = cs.operators.PartialDCT(4096, rng.permutation(4096)[:1400], signs(rng, 4096))
    options, shown = {"basis": cs.operators.Wavelet((64, 64))}, []
    jointly = cs.recover(A, A @ x, joint=True, callback=lambda _, e: shown.append(e), **options)
    assert error_db(jointly.x, x) < error_db(cs.recover(A, A @ x, **options).x, x) + 0.3
    assert error_db(shown[-1], jointly.x) < -20
    assert 0.4 < boldness(jointly, x) < 2.5


@pytest.mark.parametrize("kind", ["gaussian", "complex", "correlated"])
@pytest.mark.parametrize("with_basis", [False, True])
def test_draws_have_the_posteriors_mean_and_variance(kind, with_basis):
    rng = np.random.default_rng(0)
    A, W = MATRICES[kind](rng, 80, 128), cs.operators.Wavelet(128, "haar") if with_basis else None
    s = np.column_stack([sparse_signal(rng, 128) for _ in range(2)])
    A = A @ W.H if with_basis else A
    result = cs.recover(A, measure(rng, A, W @ s if with_basis else s, 15).y, basis=W)
    draws = result.sample(2000, rng=0)
    assert draws.shape == (2000, 128, 2)
    assert np.sum(np.abs(draws.mean(0) - result.x) ** 2) < 0.1 * result.variance.sum()
    assert draws.var(0).sum() == pytest.approx(result.variance.sum(), rel=0.25)
    np.testing.assert_array_equal(draws[:0], result.sample(0))
    stored = pickle.loads(pickle.dumps(result.coefficients or result))
    np.testing.assert_array_equal(stored.sample(3, 1), (result.coefficients or result).sample(3, 1))


def test_draws_of_twin_columns_take_one_or_the_other():
    A, _, x, _ = draw(25, 40, 0.05)
    A[:, 1], x[:2] = A[:, 0], [3, 0]
    pairs = cs.recover(A, measure(np.random.default_rng(1), A, x, 40).y).sample(200, 0)[:, :2]
    assert pairs.sum(axis=1).std() < 0.1 < 1 < pairs[:, 0].std()


@pytest.mark.parametrize("groups", [None, np.arange(24) // 12])
def test_a_square_matrix_without_noise_is_inverted(groups):
    rng = np.random.default_rng(40)
    A, x = (
        np.linalg.qr(rng.standard_normal((24, 24)))[0] * np.linspace(1, 3, 24),
        rng.normal(size=24),
    )
    A += 0.1 * rng.standard_normal(A.shape)
    assert error_db(cs.recover(A, A @ x, groups=groups).x, x) < -100


def test_two_quantised_measurements_do_not_make_x_surely_zero():
    A, x = np.array([[1.0, 0.2, -0.4], [0.3, -1.2, 0.8]]), np.array([0, 0.6, 0])
    edges = 0.2 * np.arange(-3, 4)
    result = cs.recover(A, np.digitize(A @ x, edges), channel=cs.channels.Quantized(edges))
    assert np.sum((result.x - x) ** 2) < 10 * result.variance.sum()


def test_spikes_in_wavelets_are_not_taken_for_a_noisy_picture():
    rng, W = np.random.default_rng(2), cs.operators.Wavelet(128, "haar")
    A, x = MATRICES["correlated"](rng, 80, 128) @ W.H, W @ sparse_signal(rng, 128)
    assert error_db(cs.recover(A, measure(rng, A, x, 20).y, basis=W).x, x) < -8


def test_no_signal_under_a_low_rank_matrix_is_nonnegative_too():
    rng = np.random.default_rng(41)
    A = rng.standard_normal((454, 45)) @ rng.standard_normal((45, 908))
    assert np.abs(cs.recover(A, np.zeros(454), nonnegative=True).x).max() < 1e-40


def test_noise_that_swamps_y_may_hide_a_signal():
    rng = np.random.default_rng(42)
    A, y = normal(rng, (90, 90)), rng.standard_normal(90)
    hidden = cs.recover(A, y).variance @ np.sum(A * A, axis=0)
    assert 0.04 < hidden / (y @ y) < 1


def test_peaks_that_saturate_a_quantiser_are_not_taken_at_its_edge():
    rng, t = np.random.default_rng(0), np.arange(300)
    A, x = np.exp(-((t - t[:, None]) ** 2) / 8), np.zeros(300)
    x[[60, 170, 240]] = 1, -0.9, 0.3
    edges = 0.06 * np.arange(-3, 4)
    cells = np.digitize(A @ x + 0.003 * normal(rng, 300), edges)
    result = cs.recover(A, cells, channel=cs.channels.Quantized(edges))
    assert error_db(A @ result.x, A @ x) < -10
    assert boldness(result, x) < 10


def test_a_sparse_matrix_does_not_have_its_signal_taken_for_outliers():
    errors = []
    for seed in range(12):
        rng = np.random.default_rng(seed)
        A, x = (
            normal(rng, (80, 90)) * (rng.random((80, 90)) < 0.08),
            1.0 * (np.arange(90) % 12 == 0),
        )
        y = A @ x + 0.01 * normal(rng, 80) + 8 * normal(rng, 80) * (rng.random(80) < 0.05)
        errors.append(boldness(cs.recover(A, y, channel=cs.channels.Outliers()), x))
    assert max(errors) < 30


def test_noise_before_a_quantiser_is_not_taken_for_signal_under_alike_columns():
    losses, noises = [], []
    for seed in range(8):
        rng = np.random.default_rng(seed)
        A, x = correlated(rng, 200, 220, 0.99), 1.0 * (rng.random(220) < 0.1)
        _, y, _, variance = measure(rng, A, x, -5)
        edges = 0.6 * y.std() * np.arange(-3, 4)
        result = cs.recover(A, np.digitize(y, edges), channel=cs.channels.Quantized(edges))
        losses.append(error_db(result.x, x) - error_db(cs.recover(A, y).x, x))
        noises.append(result.noise_variance / variance)
    assert max(losses) < 3
    assert 0.5 < np.median(noises) < 2


def test_a_fit_under_a_channel_must_predict_y():
    A, y, *_ = draw(200, 100)
    edges = y.std() * np.arange(-3, 4) / 2
    known = Knowledge(channel=cs.channels.Quantized(edges))
    problem, controls = pose(A, np.digitize(y, edges), known).reduction.problem, Controls(1e-3, 500)
    (fit,) = GeneralisedVamp().run(problem, controls, [None])
    grades = [
        judge(problem, 0, one, GeneralisedVamp.assumes, controls).grade
        for one in (fit, fit._replace(x=2 * fit.x))
    ]
    assert grades == [Grade.SOUND, Grade.MISLED]


def test_stars_under_a_square_blur_too_large_to_sample_are_resolved():
    line, errors, ratios = np.exp(-(np.arange(-4, 5) ** 2) / 4), [], []
    A = cs.operators.Convolution((80, 80), np.outer(line, line) / line.sum() ** 2)
    for rng in map(np.random.default_rng, range(3)):
        x = (rng.random(80**2) < 0.005) * rng.uniform(500, 5000, 80**2)
        result = cs.recover(A, A @ x + 2 * normal(rng, 80**2))
        errors.append(error_db(result.x, x))
        ratios.append(boldness(result, x))
    assert max(errors) < -25
    assert np.median(errors) < -40
    assert np.median(ratios) < 3


def test_a_shared_support_does_not_surely_hold_both_of_two_twins():
    rng = np.random.default_rng(0)
    A, X = normal(rng, (400, 600)), np.zeros((600, 3))
    A[:, 300::100], X[:300:100] = A[:, :300:100], normal(rng, (3, 3))
    result = cs.recover(A, A @ X + normal(rng, (400, 3)), joint=True)
    assert result.nonzero_probability[::100, 0].sum() == pytest.approx(3, abs=0.6)
    assert boldness(result, X) < 10


@pytest.mark.parametrize(("dense_size", "is_noise"), [(0, True), (0.1, False)])
def test_many_small_entries_show_in_what_forward_selection_leaves(dense_size, is_noise):
    rng = np.random.default_rng(0)
    A, x = normal(rng, (1000, 100)), dense_size * normal(rng, 100)
    x[:3] = 1
    problem = pose(A, A @ x + 2 * normal(rng, 1000), Knowledge()).reduction.problem
    assert leaves_noise(problem, select(problem, np.zeros(100), 3, 3)) == is_noise


def test_the_signs_of_alike_dense_signals_are_no_evidence_of_a_support():
    ratios = []
    for seed in range(4):
        rng = np.random.default_rng(seed)
        A, X = normal(rng, (300, 330)), 5 + normal(rng, (330, 3)) * (rng.random((330, 1)) < 0.1)
        result = cs.recover(A, A @ X > 0, channel=cs.channels.Sign(), joint=True)
        ratios.append(boldness(result, X / np.linalg.norm(X, axis=0)))
    assert max(ratios) < 5
