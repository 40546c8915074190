import numpy as np
import pytest
from sklearn.linear_model import orthogonal_mp

import pycsamp as cs
from draws import correlated, cosines, draw, error_db, normal, signs, total_error_db


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("sparsity", [1, 40, 150])
def test_agrees_with_scikit_learn(seed, sparsity):
    A, y, _, _ = draw(seed=seed)
    expected = orthogonal_mp(A, y, n_nonzero_coefs=sparsity)
    np.testing.assert_allclose(cs.omp(A, y, sparsity=sparsity).x, expected, atol=1e-10)


def test_stops_at_the_noise_level_as_scikit_learn_does():
    A, y, _, variance = draw()
    result = cs.omp(A, y, noise_variance=variance)
    np.testing.assert_allclose(result.x, orthogonal_mp(A, y, tol=200 * variance), atol=1e-10)
    assert result.history["noise"][-1] <= variance < result.history["noise"][-2]


def test_column_norms_and_units_do_not_matter():
    A, y, _, _ = draw()
    norms = np.random.default_rng(0).lognormal(0, 8, 400)
    np.testing.assert_allclose(cs.omp(A * norms, 1e-12 * y).x * norms, 1e-12 * cs.omp(A, y).x)


@pytest.mark.parametrize(
    "options",
    [{}, {"snr_db": 12}, {"density": 0.05, "nonzeros": signs}, {"m": 600, "n": 50, "density": 1}],
    ids=["gaussian", "noisy", "signs", "tall"],
)
def test_told_nothing_is_close_to_told_the_sparsity(options):
    problems = [draw(seed=seed, **options) for seed in range(20)]
    sparsity = np.count_nonzero(problems[0].x)
    told = total_error_db(lambda A, y: cs.omp(A, y, sparsity=sparsity), problems)
    assert total_error_db(cs.omp, problems) < told + 1.5


@pytest.mark.parametrize("options", [{}, {"sparsity": 100}, {"noise_variance": 0}], ids=str)
def test_exact_fit_ends_it(options):
    A, _, x, _ = draw(density=0.05)
    result = cs.omp(A, A @ x, **options)
    assert error_db(result.x, x) < -250
    assert result.iterations == 20
    assert "exactly" in result.message


def test_repeated_and_zero_columns_end_it():
    A, y, _, _ = draw(50, 5, density=1)
    result = cs.omp(np.hstack([A, 2 * A, 0 * A]), y, sparsity=12)
    assert result.support.sum() == 5
    folded = result.x[:5] + 2 * result.x[5:10]
    np.testing.assert_allclose(folded, np.linalg.lstsq(A, y, rcond=None)[0])


def test_batch_solves_each_column_alone():
    A, y, _, _ = draw()
    columns = np.column_stack([y, 0 * y, A[:, 3]])
    result = cs.omp(A, columns)
    np.testing.assert_array_equal(result.x.T, [cs.omp(A, column).x for column in columns.T])
    assert result.iterations[1:].tolist() == [0, 1]


def test_large_batch_agrees_with_scikit_learn_and_copes_with_exact_fits():
    A, rng = draw(32, 64).A, np.random.default_rng(0)
    y = rng.standard_normal((32, 100))
    y[:, :2] = A[:, [5, 6]] * [1, 0]
    result = cs.omp(A, y, sparsity=9)
    np.testing.assert_allclose(
        result.x[:, 2:], orthogonal_mp(A, y[:, 2:], n_nonzero_coefs=9), atol=1e-11
    )
    assert result.iterations[:3].tolist() == [1, 0, 9]


def test_sparsity_beyond_the_rank_is_refused():
    with pytest.raises(ValueError, match="at most 200 nonzeros"):
        cs.omp(*draw()[:2], sparsity=201)


def plain_pursuit(A, y, steps):
    chosen, residual, norms = [], y, np.linalg.norm(A, axis=0)
    for _ in range(steps):
        chosen.append(np.argmax(np.abs(residual.conj() @ A) / norms))
        coefficients = np.linalg.lstsq(A[:, chosen], y, rcond=None)[0]
        residual = y - A[:, chosen] @ coefficients
    x = np.zeros(A.shape[1], y.dtype)
    x[chosen] = coefficients
    return x


LARGE = {
    "gaussian": lambda rng: normal(rng, (301, 1003)),
    "tall": lambda rng: normal(rng, (1400, 200)),
    "complex": lambda rng: normal(rng, (250, 600), complex),
    "zeros and ones": lambda rng: 1.0 * (rng.random((300, 1000)) < 0.5),
    "correlated": lambda rng: correlated(rng, 300, 1000, 0.97),
    "overcomplete": lambda rng: cosines(np.arange(300), 1000),
    "uneven": lambda rng: normal(rng, (300, 1000)) * rng.lognormal(0, 2, 1000),
}


@pytest.mark.parametrize("matrix", LARGE)
@pytest.mark.parametrize("dtype", [float, complex])
@pytest.mark.parametrize("decades", [0, 9])
def test_looking_ahead_changes_no_choice(matrix, dtype, decades):
    rng = np.random.default_rng(decades)
    A = LARGE[matrix](rng)
    atoms = A[:, rng.choice(A.shape[1], 70, replace=False)]
    y = atoms @ (normal(rng, 70, dtype) * np.logspace(0, -decades, 70))
    y += 10.0 ** (-decades - 1) * normal(rng, len(y), dtype)
    expected, x = plain_pursuit(A, y, 90), cs.omp(A, y, sparsity=90).x
    np.testing.assert_array_equal(x != 0, expected != 0)
    np.testing.assert_allclose(x, expected, atol=1e-9)


@pytest.mark.parametrize(
    "options", [{}, {"noise_variance": 1e-3}, {"noise_variance": 0.02, "sparsity": 4}], ids=str
)
def test_large_batch_ends_as_each_signal_would(options):
    rng = np.random.default_rng(0)
    A = normal(rng, (30, 70)) * rng.lognormal(0, 1, 70) * (np.arange(70) != 9)
    y = A @ (normal(rng, (70, 200)) * (rng.random((70, 200)) < 0.06))
    y[:, 20:] += 0.03 * normal(rng, (30, 180))
    batch, alone = cs.omp(A, y, **options), [cs.omp(A, column, **options) for column in y.T]
    np.testing.assert_allclose(batch.x.T, [one.x for one in alone], atol=1e-9)
    assert batch.message.tolist() == [one.message for one in alone]
