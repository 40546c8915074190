"""Covariates, and recovery from a summary."""

import numpy as np
import pytest
from scipy import sparse
from scipy.sparse.linalg import aslinearoperator

import pycsamp as cs
from draws import correlated, error_db, genotypes, normal, sparse_signal


def confounded(rng, m, n, field=float):
    def values(shape):
        return normal(rng, shape) + (1j * normal(rng, shape) if field is complex else 0)

    Z = np.c_[np.ones(m), values((m, 2)) * [1e4, 1e-3]]
    A = values((m, n)) + 1e-4 * np.outer(Z[:, 1], normal(rng, n))
    x, c = sparse_signal(rng, n, 0.02), np.array([50, 1e-6, 2e3])
    return A, Z, x, c, A @ x + Z @ c + 0.05 * values(m)


@pytest.mark.parametrize("field", [float, complex])
@pytest.mark.parametrize(
    ("shape", "form"),
    [((150, 300), np.asarray), ((150, 300), aslinearoperator), ((1100, 4000), np.asarray)],
)
def test_both_parts_are_as_least_squares_on_the_true_support(shape, form, field):
    A, Z, x, c, y = confounded(np.random.default_rng(0), *shape, field)
    result = cs.recover(form(A), y, covariates=Z)
    design = np.c_[A[:, x != 0], Z]
    inverse = np.linalg.inv(design.conj().T @ design)
    best = inverse @ design.conj().T @ y
    assert error_db(result.x, x) < error_db(best[:-3], x[x != 0]) + 3
    variance = inverse.diagonal()[-3:].real * 0.05**2 * (1 + (field is complex))
    np.testing.assert_allclose(result.covariates.variance, variance, rtol=0.7)
    assert np.all(np.abs(result.covariates.x - c) < 4 * np.sqrt(result.covariates.variance))


def test_what_the_covariates_add_to_y_changes_them_alone():
    rng = np.random.default_rng(0)
    A, Z = correlated(rng, 60, 90, 0.9), normal(rng, (60, 2))
    y = A @ sparse_signal(rng, 90, 0.04) + 0.05 * normal(rng, 60)
    result = cs.recover(A, np.c_[y, y + Z @ [1e3, -7]], covariates=Z.tolist())
    assert error_db(*result.x.T) < -25
    np.testing.assert_allclose(np.diff(result.covariates.x).ravel(), [1e3, -7], atol=0.02)
    assert result.covariates.sample(5).shape == (5, 2, 2)


def test_real_unknowns_and_a_basis():
    rng = np.random.default_rng(0)
    A, Z, x, c, y = confounded(rng, 150, 300, complex)
    W = np.linalg.qr(normal(rng, (300, 300)))[0]
    result = cs.recover(A @ W.T, y, covariates=Z, basis=W, real=True)
    assert error_db(result.x, W @ x) < -40
    np.testing.assert_allclose(result.covariates.x[[0, 2]], c[[0, 2]], rtol=0.01)


@pytest.mark.parametrize("name", ["Quantized", "Outliers", "Sign"])
def test_under_a_channel(name):
    rng = np.random.default_rng(0)
    A, x = normal(rng, (600, 200)) + 1, np.r_[1, -1, 0.5, np.zeros(197)]
    z, edges = A @ x - 1 + 0.1 * normal(rng, 600), np.linspace(-3, 3, 7)
    y, channel = {
        "Quantized": (np.digitize(z, edges), cs.channels.Quantized(edges)),
        "Outliers": (z + 30 * (rng.random(600) < 0.05), cs.channels.Outliers()),
        "Sign": (z > 0, cs.channels.Sign()),
    }[name]
    result = cs.recover(A, y, covariates=np.ones(600), channel=channel)
    unit = np.linalg.norm(x) if name == "Sign" else 1
    assert error_db(unit * result.x, x) < -22
    assert unit * result.covariates.x[0] == pytest.approx(-1, abs=0.15)


@pytest.mark.parametrize(
    ("Z", "message"),
    [
        (np.ones((19, 1)), "a row for each of the 20"),
        (np.ones((20, 2)), "rank 1"),
        (np.eye(20), "nothing is left"),
        (np.full(20, np.nan), "finite"),
        (np.eye(20, 5), "span every column"),
    ],
)
def test_bad_covariates(Z, message):
    with pytest.raises(ValueError, match=message):
        cs.recover(np.eye(20, 5), np.ones(20), covariates=Z)


DESIGNS = {
    "wide": (lambda rng: normal(rng, (150, 300)), 0.05),
    "complex": (lambda rng: normal(rng, (150, 300)) + 1j * normal(rng, (150, 300)), 0.05),
    "very tall": (lambda rng: correlated(rng, 30_000, 100, 0.9), 20),
    "genotypes": (lambda rng: genotypes(rng, 400, 300) - 0.5, 2),
}


@pytest.mark.parametrize("name", DESIGNS)
def test_a_summary_gives_the_answer_of_the_rows(name):
    (make, noise), rng = DESIGNS[name], np.random.default_rng(0)
    A = make(rng)
    m, n = A.shape
    y = A @ (np.arange(n) % 50 == 7) + noise * normal(rng, m)
    plain = cs.recover(A, y)
    result = cs.recover_from_summary(A.conj().T @ A, A.conj().T @ y, np.vdot(y, y), m)
    assert np.sum(np.abs(result.x - plain.x) ** 2) < 0.15 * plain.variance.sum()
    assert result.variance.sum() == pytest.approx(plain.variance.sum(), rel=0.3)
    assert result.noise_variance == pytest.approx(plain.noise_variance, rel=0.1)


def test_a_summary_may_be_rounded_sparse_or_a_batch():
    rng = np.random.default_rng(0)
    A = genotypes(rng, 200, 300) - 0.5
    y = A[:, [20, 200]] * 2 + normal(rng, (200, 2))
    gram = sparse.csr_array(200 * np.round(A.T @ A / 200, 4))
    result = cs.recover_from_summary(gram, A.T @ y, np.sum(y * y, axis=0), 200)
    assert [sets[0][0] for sets in result.credible_sets()] == [20, 200]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((np.ones((2, 3)), [1, 1], 5, 9), "square"),
        ((np.eye(2), [1, 1, 1], 5, 9), "2 rows"),
        (([[1, 0.5], [0, 1]], [1, 1], 5, 9), "symmetric"),
        (([[1, 2], [2, 1]], [1, 1], 5, 9), "no Gram matrix"),
        ((np.eye(2), [2, 2], 5, 9), "same measurements"),
        ((np.eye(2), [1, 1], 5, 0), "m must be at least 1"),
    ],
)
def test_bad_summaries(arguments, message):
    with pytest.raises(ValueError, match=message):
        cs.recover_from_summary(*arguments)


@pytest.mark.parametrize("basis", [cs.operators.DCT, cs.operators.Fourier])
def test_tones_beside_a_trend_are_as_honest_as_alone(basis):
    rng, t = np.random.default_rng(0), np.arange(1000) / 1000
    tone, kept = np.cos(230 * t), rng.random(1000) < 0.4
    y = tone + 5 * t + 0.01 * normal(rng, 1000)
    result = cs.recover(cs.operators.Mask(kept), y[kept], covariates=t[kept], basis=basis(1000))
    assert error_db(result.x, tone) < -35
    assert np.sum((result.x - tone) ** 2) < 3 * result.variance.sum()


def test_joint_traits_from_a_summary_have_noise_of_their_own():
    rng = np.random.default_rng(0)
    A, X = normal(rng, (3000, 200)), np.zeros((200, 3))
    X[:5] = 0.2 * normal(rng, (5, 3))
    Y = A @ X + normal(rng, (3000, 3))
    result = cs.recover_from_summary(A.T @ A, A.T @ Y, np.sum(Y * Y, axis=0), 3000, joint=True)
    assert result.support[:, 0].sum() < 10
    assert error_db(result.x, X) < error_db(cs.recover(A, Y, joint=True).x, X) + 1


def test_a_shortfall_of_a_rounded_summary_is_noise():
    rng = np.random.default_rng(0)
    A, x = normal(rng, (1000, 100)), sparse_signal(rng, 100)
    y = A @ x
    result = cs.recover_from_summary(A.T @ A, A.T @ y, (1 - 1e-5) * (y @ y), 1000)
    assert result.noise_variance == pytest.approx(1e-5 * np.mean(y * y), rel=0.3)


def test_a_ready_basis_takes_covariates_under_a_channel():
    rng, W = np.random.default_rng(0), cs.operators.DCT(200)
    A, x = normal(rng, (150, 200)), W @ sparse_signal(rng, 200, 0.04)
    y = A @ x + 1 + 0.01 * normal(rng, 150)
    channel = cs.channels.Clipped(-4, 4)
    result = cs.recover(A, y.clip(-4, 4), basis=W, covariates=np.ones(150), channel=channel)
    assert error_db(result.x, x) < -30
    assert result.covariates.x == pytest.approx(1, abs=0.02)
