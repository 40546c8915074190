"""Unknown noise under a square A that is orthogonal or nearly so, where no residual shows it."""

import numpy as np
import pytest
from scipy import linalg, sparse

import pycsamp as cs
from draws import claim_db, error_db, measure, normal, on_true_support, signs, sparse_signal

N = 600
BLUR = linalg.toeplitz(np.r_[1, 0.14, np.zeros(N - 2)])
MATRICES = {
    "identity": np.eye(N),
    "slight blur": BLUR,
    "full convolution": linalg.convolution_matrix([0.14, 1, 0.14], N),
    "echo": np.eye(N) + 0.3j * np.eye(N, k=-17),
    "crosstalk": np.eye(N) + 0.006 * normal(np.random.default_rng(1), (N, N)),
}


@pytest.mark.parametrize("name", MATRICES)
@pytest.mark.parametrize(("density", "snr_db"), [(0.05, 10), (0.05, 30), (0.3, 30), (0.6, 40)])
def test_the_noise_is_found_among_the_zeros(name, density, snr_db):
    rng = np.random.default_rng(0)
    x = sparse_signal(rng, N, density, lambda rng, k: normal(rng, k) + 0 * MATRICES[name][0, 0])
    A, y, x, noise = measure(rng, MATRICES[name], x, snr_db)
    result = cs.recover(A, y)
    assert result.noise_variance == pytest.approx(noise, rel=0.35)
    assert error_db(result.x, x) < error_db(on_true_support(A, y, x), x) + 5
    assert abs(claim_db(result, x)) < 4


@pytest.mark.parametrize("name", ["identity", "slight blur", "crosstalk"])
@pytest.mark.parametrize("kind", ["standard_normal", "random"])
def test_entries_that_do_not_crowd_are_taken_at_their_word(name, kind):
    rng = np.random.default_rng(0)
    A, y, x, _ = measure(rng, MATRICES[name], getattr(rng, kind)(N), 30)
    result = cs.recover(A, y)
    assert error_db(result.x, x) < error_db(np.linalg.solve(A, y), x) + 1
    assert claim_db(result, x) > -3


@pytest.mark.parametrize("name", ["identity", "slight blur"])
def test_levels_show_the_noise_too(name):
    rng = np.random.default_rng(0)
    A, y, x, _ = measure(rng, MATRICES[name], signs(rng, N), 20)
    assert error_db(cs.recover(A, y).x, x) < -35


def test_a_long_sparse_matrix_and_exact_data():
    rng, n = np.random.default_rng(0), 5000
    A = sparse.diags([0.14, 1, 0.14], [-1, 0, 1], (n, n))
    _, y, x, _ = measure(rng, A, sparse_signal(rng, n, 0.05), 30)
    result = cs.recover(A, np.c_[y, A @ x])
    assert error_db(result.x[:, 0], x) < -41
    assert np.sum((result.x[:, 0] - x) ** 2) < 2 * result.variance[:, 0].sum()
    assert error_db(result.x[:, 1], x) < -100


@pytest.mark.parametrize("spoil", [np.round, lambda y: y * (np.arange(N) < 0.65 * N)])
def test_rounded_or_padded_values_are_not_taken_for_exact(spoil):
    rng = np.random.default_rng(0)
    x = 20 * sparse_signal(rng, N, 0.05) * (np.arange(N) < 0.65 * N)
    result = cs.recover(np.eye(N), spoil(x + normal(rng, N)))
    assert result.noise_variance == pytest.approx(1.1, rel=0.4)
    assert abs(claim_db(result, x)) < 5


def test_a_few_spare_rows_refute_a_crowd():
    rng = np.random.default_rng(0)
    Q = np.linalg.qr(normal(rng, (220, 200)))[0]
    A, y, x, _ = measure(rng, Q, signs(rng, 200) + 0.2 * normal(rng, 200), 40)
    assert error_db(cs.recover(A, y).x, x) < -37


def test_a_y_of_zeros():
    assert not cs.recover(BLUR, np.zeros(N)).x.any()


@pytest.mark.parametrize("seed", range(4))
def test_one_huge_coefficient_does_not_hide_the_noise(seed):
    x = 100 + np.sin(30 * np.arange(512) / 512)
    y = x + 0.035 * normal(np.random.default_rng(seed), 512)
    result = cs.recover(np.eye(512), y, basis=cs.operators.DCT((512,)))
    assert result.noise_variance == pytest.approx(0.035**2, rel=0.5)
    assert error_db(result.x, x) < error_db(y, x) - 4
