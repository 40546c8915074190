import dataclasses
import runpy
from pathlib import Path

import numpy as np
import pytest
from scipy import special, stats

import pycsamp as cs
from draws import MATRICES, draw, error_db, measure, normal, signs, sparse_signal, total_error_db
from pycsamp.channels import (
    Channel,
    Clipped,
    Gaussian,
    Magnitude,
    Outliers,
    Poisson,
    Quantized,
    Sign,
)

L1 = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "_l1_peers.py"))
EDGES = np.array([-np.inf, -1, 0, 1e-4, 2, np.inf])


def log_between(low, high):
    low, high = np.where(low + high > 0, [-high, -low], [low, high])
    return special.log_ndtr(high) + np.log1p(
        -np.exp(special.log_ndtr(low) - special.log_ndtr(high))
    )


def log_outliers(y, z):
    return np.logaddexp(
        np.log(0.9) + stats.norm.logpdf(y, z, 0.5), np.log(0.1) + stats.norm.logpdf(y, z, 5)
    )


@pytest.mark.parametrize(
    ("channel", "values", "log_likelihood"),
    [
        (Gaussian(0.25), [0.3], lambda y, z: stats.norm.logpdf(y, z, 0.5)),
        (Sign(0.25), [-1, 1], lambda y, z: special.log_ndtr(y * z / 0.5)),
        (
            Quantized(EDGES[1:-1], 0.25),
            range(5),
            lambda y, z: log_between((EDGES[y] - z) / 0.5, (EDGES[y + 1] - z) / 0.5),
        ),
        (Outliers(0.25, 0.1, 25), [0.3, 4], log_outliers),
        (Clipped(-1, 1, 0.25), [0.3], lambda y, z: stats.norm.logpdf(y, z, 0.5)),
        (Clipped(-1, 1, 0.25), [-1, 1], lambda y, z: special.log_ndtr((y * z - 1) / 0.5)),
        (
            Magnitude(0.25),
            [0, 0.3, 4],
            lambda y, z: np.logaddexp(stats.norm.logpdf(y, z, 0.5), stats.norm.logpdf(-y, z, 0.5)),
        ),
    ],
    ids=["gaussian", "sign", "quantized", "outliers", "unclipped", "clipped", "magnitude"],
)
@pytest.mark.parametrize("mean", [-45, -3, 0.2, 6, 45])
def test_posterior_matches_quadrature_out_to_40_deviations(channel, values, log_likelihood, mean):
    z = np.linspace(-60, 60, 24_001)
    for y in values:
        weights = special.softmax(log_likelihood(y, z) - (z - mean) ** 2 / 2)
        expected = weights @ z, weights @ (z - weights @ z) ** 2
        np.testing.assert_allclose(channel.posterior(y, mean, 1), expected, rtol=1e-6, atol=1e-8)


@pytest.mark.parametrize("count", [0, 1, 5, 300])
@pytest.mark.parametrize(("mean", "variance"), [(-20, 1), (1, 1), (0, 1e4), (300, 50), (9, 1e-7)])
def test_poisson_posterior_matches_quadrature(count, mean, variance):
    rates = np.geomspace(1e-10, 2e3, 30_001) if variance >= 1 else np.linspace(10.99, 11.01, 2001)
    z = rates - 2
    logs = stats.poisson.logpmf(count, rates) - (z - mean) ** 2 / (2 * variance)
    weights = special.softmax(logs + np.log(np.gradient(rates)))
    expected = weights @ z, weights @ (z - weights @ z) ** 2
    np.testing.assert_allclose(Poisson(2).posterior(count, mean, variance), expected, rtol=1e-4)


@pytest.mark.parametrize("y", [0.1, 2, 8, 40])
def test_complex_magnitude_matches_quadrature(y):
    circle, mean = y * np.exp(2j * np.pi * np.arange(2000) / 2000), (0.6 + 0.8j) * y
    weights = special.softmax(-(abs(circle - mean) ** 2) / 2)
    p = np.array([mean.real, mean.imag])
    slope, curvature = Magnitude(0).compile(np.array([y, 0.0]), 2).score(p, np.ones(2))
    assert (p + slope) @ [1, 1j] == pytest.approx(weights @ circle)
    assert np.sum(1 - curvature) == pytest.approx(weights @ abs(circle - weights @ circle) ** 2)


@pytest.mark.parametrize("field", [float, complex])
def test_magnitudes_give_x_up_to_a_phase(field):
    rng = np.random.default_rng(0)
    A = normal(rng, (300, 200), field)
    x = sparse_signal(rng, 200, 0.04, lambda r, k: normal(r, k, field))
    result = cs.recover(A, abs(measure(rng, A, x).y), channel=Magnitude())
    turned = result.x * np.exp(1j * np.angle(np.vdot(result.x, x)))
    assert error_db(turned, x) < -30
    assert 1 / 5 < result.variance.sum() / np.sum(abs(turned - x) ** 2) < 5


@pytest.mark.parametrize("solve", [cs.gamp, lambda A, y: cs.recover(A, y, channel=Gaussian())])
def test_gaussian_channel_agrees_with_bamp(solve):
    problems = [draw(seed=seed) for seed in range(20)]
    assert total_error_db(solve, problems) == pytest.approx(
        total_error_db(cs.recover, problems), abs=0.1
    )
    result = solve(*problems[0][:2])
    assert result.channel.noise_variance == pytest.approx(problems[0].noise_variance, rel=0.3)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(("index", "gain_db"), list(enumerate([6, 8, 6, 6])))
def test_gain_over_l1_tuned_on_the_truth(index, gain_db):
    cases = [list(L1["cases"](seed))[index] for seed in range(4)]
    truths = [case.x for case in cases]
    peer = error_db([case.peer(L1["best_weight"](case)) for case in cases], truths)
    results = [cs.recover(case.A, case.y, **case.options) for case in cases]
    assert error_db([result.x for result in results], truths) < peer - gain_db
    for case, result in zip(cases, results, strict=True):
        options = case.options | {"prior": result.prior, "channel": result.channel}
        again = cs.recover(case.A, case.y, **options).x
        assert error_db(again / np.linalg.norm(again), result.x / np.linalg.norm(result.x)) < -25


def observe(kind, rng, A, x):
    z = A @ x
    if kind == "sign":
        return z > 0, Sign(), x / np.linalg.norm(x)
    if kind == "quantized":
        edges = z.mean() + z.std() * np.array([-1, 0, 1])
        return np.digitize(z, edges), Quantized(edges), x
    if kind == "clipped":
        low, high = np.quantile(z, [0.2, 0.8])
        return np.clip(measure(rng, A, x).y, low, high), Clipped(low, high), x
    if kind == "counts":
        gain = 300 / abs(z).max()
        return rng.poisson(gain * z + 310), Poisson(310), gain * x
    if kind == "uneven noise":
        variances = z.var() * 1e-3 * rng.lognormal(0, 3, z.size)
        return z + np.sqrt(variances) * normal(rng, z.size), Gaussian(variances), x
    return (
        measure(rng, A, x).y + 5 * z.std() * normal(rng, z.size) * (rng.random(z.size) < 0.05),
        Outliers(),
        x,
    )


@pytest.mark.parametrize(
    "kind", ["sign", "quantized", "outliers", "uneven noise", "clipped", "counts"]
)
@pytest.mark.parametrize("matrix", ["condition 30", "uneven columns", "operator"])
def test_channels_on_other_matrices(kind, matrix):
    """Errors count by the norms of the columns, since the entry of a weak one cannot be seen."""
    rng = np.random.default_rng(0)
    A = (
        MATRICES[matrix](rng, 600, 400)
        if matrix in MATRICES
        else cs.operators.PartialDCT(1000, rng.permutation(1000)[:900], signs(rng, 1000))
    )
    norms = np.linalg.norm(A, axis=0) if matrix in MATRICES else 1
    errors, claimed = [], []
    for _ in range(9):
        y, channel, x = observe(kind, rng, A, sparse_signal(rng, A.shape[1], 0.03))
        result = cs.recover(A, y, channel=channel)
        errors.append(error_db(norms * result.x, norms * x))
        claimed.append(result.variance.sum() / np.sum((result.x - x) ** 2))
    assert np.median(errors) < -15
    assert 1 / 3 < np.median(claimed) < 10


@pytest.mark.parametrize("kind", ["quantized", "outliers", "clipped"])
@pytest.mark.parametrize("scale", [1e-12, 1e12])
def test_units_do_not_matter(kind, scale):
    A, _, x, _ = draw(400, 400, 0.05)
    clean, scaled = (
        observe(kind, np.random.default_rng(0), A, factor * x) for factor in (1, scale)
    )
    expected = cs.gamp(A, clean[0], channel=clean[1]).x
    assert error_db(cs.gamp(A, scaled[0], channel=scaled[1]).x / scale, expected) < -80


def test_outliers_are_pointed_out():
    A, y, _, _ = draw(300, 500, 0.05)
    y[[3, 70, 200]] += 2
    channel = cs.recover(A, y, channel=Outliers()).channel
    assert np.flatnonzero(channel.outlier_probability > 0.5).tolist() == [3, 70, 200]


def test_signs_in_any_coding_real_or_complex():
    rng = np.random.default_rng(0)
    A, x = (
        normal(rng, (800, 300), complex),
        sparse_signal(rng, 300, 0.05, lambda r, k: normal(r, k, complex)),
    )
    z, real = A @ x, A.real @ x.real
    result = cs.recover(A, np.sign(z.real) + 1j * np.sign(z.imag), channel=Sign())
    assert error_db(result.x, x / np.linalg.norm(x)) < -20
    answers = [
        cs.recover(A.real, y, channel=Sign()).x for y in (np.sign(real), real > 0, 1 * (real > 0))
    ]
    np.testing.assert_array_equal(answers, [answers[0]] * 3)
    assert np.linalg.norm(answers[0]) == pytest.approx(1)


def test_a_scale_that_y_does_not_give_is_not_claimed():
    A, y, x, variance = draw(300, 200)
    told = cs.recover(A, y > 0, channel=Sign(variance))
    np.testing.assert_array_equal(told.x, cs.recover(A, y > 0, channel=Sign()).x)
    edges = 10 * y.std() * np.array([-1, 0, 1])
    coarse = cs.recover(A, np.digitize(y, edges), channel=Quantized(edges))
    assert np.sum((coarse.x - x) ** 2) < 2 * coarse.variance.sum()


@pytest.mark.parametrize("joint", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_a_batch_of_signs_can_be_passed_back(joint, seed):
    A, _, x, _ = draw(300, 200, seed=seed)
    y = A @ (x[:, None] * normal(np.random.default_rng(0), (200, 4))) > 0
    first = cs.recover(A, y, channel=Sign(), joint=joint)
    again = cs.recover(A, y, channel=first.channel, prior=first.prior, joint=joint)
    assert error_db(again.x / np.linalg.norm(again.x, axis=0), first.x) < -12
    assert np.abs(np.log(np.linalg.norm(again.x, axis=0))).max() < 0.7


def test_a_channel_written_in_python():
    @dataclasses.dataclass
    class Additive(Channel):
        noise: float = 0

        def learn(self, y, mean, variance):
            return Additive(max(np.mean((y - mean) ** 2 - variance), 0))

        def posterior(self, y, mean, variance):
            gain = variance / (variance + self.noise)
            return mean + gain * (y - mean), gain * self.noise

    A, y, x, variance = draw()
    result, built_in = (cs.gamp(A, y, channel=one, tol=1e-5) for one in (Additive(), None))
    assert error_db(result.x, x) == pytest.approx(error_db(built_in.x, x), abs=0.1)
    assert result.channel.noise == pytest.approx(variance, rel=0.3)


@pytest.mark.parametrize("matrix", ["gaussian", "complex", "cosines"])
def test_joint_signals_in_any_units(matrix):
    rng = np.random.default_rng(0)
    A = MATRICES[matrix](rng, 100, 500)
    x = (
        normal(rng, (500, 6), complex if matrix == "complex" else float)
        * (sparse_signal(rng, 500) != 0)[:, None]
    )
    units = 10.0 ** np.arange(-9, 9, 3)
    result = cs.recover(A, measure(rng, A, x).y * units, joint=True)
    assert error_db(result.x / units, x) < -26
    np.testing.assert_array_equal(result.support, x != 0)


def test_directions_of_arrival_from_a_small_array():
    rng, grid = np.random.default_rng(0), np.linspace(-1, 1, 120, endpoint=False)
    A, x = np.exp(1j * np.pi * np.outer(np.arange(12), grid)), np.zeros((120, 20), complex)
    x[[10, 40, 47, 80, 100]] = normal(rng, (5, 20), complex)
    result = cs.recover(A, measure(rng, A, x, 15).y, joint=True)
    np.testing.assert_array_equal(result.support, x != 0)
    assert error_db(result.x, x) < -15


@pytest.mark.parametrize(
    ("y", "options", "named"),
    [
        ([0.5, 1], {"channel": Sign()}, "y must be"),
        ([0, 3], {"channel": Quantized([0, 1])}, "cell numbers from 0 to 2"),
        ([0, 0.5], {"channel": Quantized([0, 1])}, "cell numbers"),
        ([0, 1], {"channel": Gaussian([1, 2, 3])}, "noise_variance has 3"),
        ([0, -1], {"channel": Poisson()}, "must hold counts"),
        ([0, 1j], {"channel": Poisson()}, "must be real"),
        ([0, 1], {"channel": Poisson([1, 2, 3])}, "background has 3"),
        ([0, -1], {"channel": Magnitude()}, "must hold magnitudes"),
        ([0, 1j], {"channel": Magnitude()}, "must hold magnitudes"),
        ([0, 2], {"channel": Clipped(None, 1)}, "must lie from"),
        ([0, 1], {"channel": Sign}, "channel must be an instance"),
        ([0, 1], {"channel": Sign(), "noise_variance": 1}, "to the channel"),
        ([0, 1], {"joint": True, "prior": cs.priors.BPSK(0.1)}, "zero-mean"),
    ],
)
def test_bad_input_is_named(y, options, named):
    with pytest.raises((ValueError, TypeError), match=named):
        cs.recover(np.eye(2), y, **options)
