import numpy as np
import pytest
import pywt

import pycsamp as cs

X = pywt.data.camera()[120:184, 220:284] / 255 - 0.5
IMAGE = cs.priors.Image(X.shape)
BLUR = cs.operators.Convolution(X.shape, np.outer(*2 * [[1, 4, 6, 4, 1]]) / 256, "reflect")
MASK = cs.operators.Mask(np.random.default_rng(0).random(X.shape) < 0.6)


def assert_better_and_honest(result, plain, margin_db, x=X, claim_db=5):
    error = np.sum(abs(result.x - x) ** 2)
    gain, claim = 10 * np.log10([np.sum(abs(plain - x) ** 2), result.variance.sum()] / error)
    print(f"{result.method}: gain {gain:.1f} dB, claim {claim:.1f} dB")
    assert gain > margin_db
    assert abs(claim) < claim_db


@pytest.mark.parametrize("A", [MASK, BLUR], ids=["mask", "blur"])
def test_salt_and_pepper_is_set_aside(A):
    rng, z = np.random.default_rng(1), A @ X.ravel()
    y = z + 0.01 * rng.standard_normal(z.size)
    y = np.where(rng.random(z.size) < 0.1, rng.choice([-0.5, 0.5], z.size), y)
    result = cs.recover(A, y, prior=IMAGE, channel=cs.channels.Outliers())
    assert_better_and_honest(result, cs.recover(A, y, prior=IMAGE).x, 2)


@pytest.mark.parametrize("A", [MASK, BLUR], ids=["mask", "blur"])
def test_clipped_highlights_and_shadows(A):
    z = A @ X.ravel()
    low, high = np.quantile(z, [0.1, 0.8])
    y = np.clip(z + 0.01 * np.random.default_rng(1).standard_normal(z.size), low, high)
    result = cs.recover(A, y, prior=IMAGE, channel=cs.channels.Clipped(low, high))
    assert_better_and_honest(result, cs.recover(A, y, prior=IMAGE).x, 1)


@pytest.mark.parametrize("A", [MASK, BLUR], ids=["mask", "blur"])
def test_few_photons(A):
    x = 5 * (X + 0.5)
    y = np.random.default_rng(1).poisson(A @ x.ravel() + 0.5)
    result = cs.recover(A, y, prior=IMAGE, channel=cs.channels.Poisson(0.5))
    # Under the mask, the variances are known to be 4 to 6 dB too small: see docs/limits.md.
    plain = cs.recover(A, y - 0.5, prior=IMAGE).x
    assert_better_and_honest(result, plain, 0.1, x, 7 if A is MASK else 5)


def test_three_bits_of_a_blur():
    z, edges = BLUR @ X.ravel(), np.arange(-3, 4) / 8
    y = np.digitize(z + 0.01 * np.random.default_rng(1).standard_normal(z.size), edges)
    result = cs.recover(BLUR, y, prior=IMAGE, channel=cs.channels.Quantized(edges))
    assert_better_and_honest(result, cs.recover(BLUR, (y - 3.5) / 8, prior=IMAGE).x, 0.3)


def test_signs_of_random_projections():
    x = X[::2, ::2] / np.linalg.norm(X[::2, ::2])
    A, image = np.random.default_rng(1).standard_normal((2048, x.size)), cs.priors.Image(x.shape)
    y = np.sign(A @ x.ravel())
    result, linear = cs.recover(A, y, prior=image, channel=cs.channels.Sign()), A.T @ y
    assert_better_and_honest(result, linear.reshape(x.shape) / np.linalg.norm(linear), 3, x)


def test_signs_of_fourier_coefficients():
    x = X * np.exp(1j * np.linspace(-1, 1, len(X))) / np.linalg.norm(X)
    maps = np.exp(2j * np.pi * np.random.default_rng(1).random((2, *X.shape)))
    A = cs.operators.PartialFourier(np.ones(X.shape, bool), coils=maps)
    z = A @ x.ravel()
    y = np.sign(z.real) + 1j * np.sign(z.imag)
    result, linear = cs.recover(A, y, prior=IMAGE, channel=cs.channels.Sign()), A.H @ y
    assert_better_and_honest(result, linear.reshape(x.shape) / np.linalg.norm(linear), 3, x)


def test_a_callers_channel_learns():
    class Additive(cs.channels.Channel):
        def __init__(self, noise):
            self.noise = noise

        def posterior(self, y, mean, variance):
            share = variance / (variance + self.noise)
            return mean + share * (y - mean), share * self.noise

        def learn(self, y, mean, variance):
            return Additive(max(np.mean((y - mean) ** 2 - variance), 1e-6))

    y = BLUR @ X.ravel() + 0.05 * np.random.default_rng(1).standard_normal(X.size)
    result = cs.recover(BLUR, y, prior=IMAGE, channel=Additive(1.0))
    assert result.channel.noise == pytest.approx(0.05**2, rel=0.3)
    assert_better_and_honest(result, y.reshape(X.shape), 2)
