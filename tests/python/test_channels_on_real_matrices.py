"""Channels under masks of zeros and ones, blurs and sparse matrices."""

import numpy as np
import pytest
from scipy import linalg, sparse

import pycsamp as cs
from draws import claim_db, error_db, expander, measure, on_true_support, sparse_signal
from pycsamp.channels import Clipped, Magnitude, Outliers, Poisson, Quantized


def pulses(rng, n, density=0.04):
    return sparse_signal(rng, n, density, lambda rng, count: rng.uniform(0.5, 2, count))


def quantised(w, cells):
    edges = np.linspace(w.min(), w.max(), cells + 1)[1:-1]
    return np.digitize(w, edges), Quantized(edges)


def clipped(w):
    low, high = np.quantile(w, [0.1, 0.9])
    return np.clip(w, low, high), Clipped(low, high)


SENSORS = {
    "eight bits": lambda w: quantised(w, 256),
    "clipped": clipped,
    "magnitudes": lambda w: (abs(w), Magnitude()),
    "outliers": lambda w: (w + 10 * w.std() * (np.arange(w.size) % 20 == 0), Outliers()),
}


@pytest.mark.parametrize("sensor", SENSORS)
def test_masks_of_zeros_and_ones_are_as_good_as_centred_ones(sensor):
    rng = np.random.default_rng(0)
    A, w, x, _ = measure(rng, rng.integers(2, size=(300, 600)), pulses(rng, 600))
    y, channel = SENSORS[sensor](w)
    result = cs.recover(A, y, channel=channel, nonnegative=True)
    assert result.method == "gamp"
    assert result.covariates is None
    assert error_db(result.x, x) < error_db(on_true_support(A, w, x), x) + 5
    assert abs(claim_db(result, x)) < 5


def test_few_photons_under_a_positive_matrix_do_not_pass_for_a_flat_x():
    rng = np.random.default_rng(0)
    A, x = rng.random((800, 200)), pulses(rng, 200, 0.05)
    x *= 4 / np.mean(A @ x)
    result = cs.recover(A, rng.poisson(A @ x), channel=Poisson(), nonnegative=True)
    assert error_db(result.x, x) < -2.5
    assert claim_db(result, x) > -5


def blur(n):
    taps = np.exp(-(np.arange(-6, 7) ** 2) / 4.5)
    return sparse.csr_array(linalg.convolution_matrix(taps, n, "same"))


@pytest.mark.parametrize(("cells", "most_db"), [(8, -10), (64, -28)])
@pytest.mark.parametrize("phase", [1, 1 + 1j], ids=["real", "complex"])
def test_pulses_behind_a_blur_and_a_quantiser(cells, most_db, phase):
    rng = np.random.default_rng(0)
    A, w, x, _ = measure(rng, blur(200), phase * pulses(rng, 200))
    y, channel = quantised(w.real, cells)
    y = y if phase == 1 else y + 1j * np.digitize(w.imag, channel.edges)
    result = cs.recover(A, y, channel=channel)
    assert error_db(result.x, x) < most_db
    assert claim_db(result, x) > -6


def test_pools_at_the_lower_limit_show_where_x_is_zero():
    rng = np.random.default_rng(0)
    A = expander(rng, 150, 300, 6, lambda rng, count: np.ones(count))
    _, w, x, _ = measure(rng, A, pulses(rng, 300))
    result = cs.recover(A, np.maximum(w, 0.1), channel=Clipped(0.1, None), nonnegative=True)
    assert error_db(result.x, x) < -30
    assert claim_db(result, x) > -6


def test_a_quantised_trace_that_is_too_long_to_sample():
    rng = np.random.default_rng(0)
    A, w, x, _ = measure(rng, blur(2100), pulses(rng, 2100))
    y, channel = quantised(w, 8)
    result = cs.recover(A, y, channel=channel)
    assert error_db(result.x, x) < -6
    assert claim_db(result, x) > -8


def test_rows_that_stay_dark_do_not_pass_for_exact():
    rng = np.random.default_rng(0)
    A, x = 1.0 * (rng.random((300, 600)) < 0.1), 300 * pulses(rng, 600, 0.03)
    result = cs.recover(A, rng.poisson(A @ x), channel=Poisson(), nonnegative=True)
    assert abs(claim_db(result, x)) < 6


def test_exact_clipped_pulses_behind_a_blur():
    rng = np.random.default_rng(0)
    A, x = blur(200), pulses(rng, 200)
    limit = 0.9 * np.max(A @ x)
    result = cs.recover(A, np.minimum(A @ x, limit), channel=Clipped(None, limit))
    assert error_db(result.x, x) < -80
