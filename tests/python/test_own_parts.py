"""A caller's own denoisers, priors and channels, and priors that are given."""

import threading

import numpy as np
import pytest

import pycsamp as cs
from draws import MATRICES, draw, error_db, measure, normal, sparse_signal

SPIKES = cs.priors.BernoulliGaussian(0.1)


class OwnDenoiser(cs.denoisers.Denoiser):
    def posterior(self, u, noise_variance):
        mean, variance, *_ = SPIKES.posterior(u, noise_variance)
        return cs.denoisers.Posterior(mean, variance)


class OwnPrior(cs.priors.Prior):
    power = SPIKES.power

    def sample(self, n, rng=None):
        return SPIKES.sample(n, rng)

    def posterior(self, u, noise_variance):
        return SPIKES.posterior(u, noise_variance)


SOLVERS = {
    "recover": lambda A, y, prior, **more: cs.recover(A, y, prior=prior, **more),
    "in groups": lambda A, y, prior: cs.recover(A, y, prior=prior, groups=np.arange(400) % 2),
    "bamp": cs.bamp,
    "vamp": cs.vamp,
    "gamp": cs.gamp,
}


@pytest.mark.parametrize("solve", SOLVERS.values(), ids=SOLVERS)
@pytest.mark.parametrize("own", [OwnDenoiser(), OwnPrior()], ids=["denoiser", "prior"])
def test_a_subclass_does_what_the_same_built_in_prior_does(solve, own):
    A, y, _, _ = draw()
    result, expected = solve(A, y, own), solve(A, y, SPIKES)
    assert error_db(result.x, expected.x) < -45
    assert result.variance.sum() == pytest.approx(expected.variance.sum(), rel=0.1)


def test_state_evolution_takes_an_own_prior():
    own, built_in = (cs.state_evolution(one, 0.5, 1e-3).nmse_db[-1] for one in (OwnPrior(), SPIKES))
    assert own == pytest.approx(built_in, abs=0.5)


@pytest.mark.parametrize("m", [20, 200])
@pytest.mark.parametrize(
    "base", [SPIKES, cs.denoisers.LearnedMixture(), cs.priors.Laplace()], ids=repr
)
def test_an_overridden_posterior_is_called(m, base):
    class Overriding(type(base)):
        def posterior(self, u, noise_variance):
            raise ZeroDivisionError

    own = Overriding.__new__(Overriding)
    vars(own).update(vars(base))
    with pytest.raises(ZeroDivisionError):
        cs.recover(*draw(m, 2 * m)[:2], prior=own)


@pytest.mark.parametrize("method", ["posterior", "learn", "power"])
@pytest.mark.parametrize("base", [cs.channels.Gaussian, cs.channels.Sign, cs.channels.Outliers])
def test_an_overridden_method_of_a_channel_is_called(base, method):
    A, y, _, _ = draw()
    own = type("Own", (base,), {method: lambda *given: 1 / 0})()
    with pytest.raises(ZeroDivisionError):
        cs.recover(A, np.sign(y), channel=own)


def test_a_function_gets_the_variance_of_each_entry():
    (A, y, _, _), norms, seen = draw(), np.linspace(1, 1.1, 400), []
    cs.bamp(A * norms, y, lambda u, c: seen.append(c) or SPIKES.posterior(u, c).mean)
    np.testing.assert_allclose(seen[-1] * norms**2, seen[-1][0], rtol=1e-6)


def test_a_function_late_in_a_list_stays_on_the_callers_thread():
    (A, y, _, _), threads = draw(), set()

    def function(u, c):
        threads.add(threading.get_ident())
        return SPIKES.posterior(u, c).mean

    cs.recover(A, np.tile(y[:, None], 60), prior=[SPIKES] + [function] * 59)
    assert threads == {threading.get_ident()}


@pytest.mark.parametrize(("kind", "m"), [("gaussian", 20), ("gaussian", 100), ("blur", 100)])
@pytest.mark.parametrize("joint", [False, True])
@pytest.mark.parametrize("listed", [False, True])
def test_a_given_prior_is_never_dropped(kind, m, joint, listed):
    """It allows only entries that are far too small, so a learner in its place would show."""
    rng = np.random.default_rng(0)
    x = sparse_signal(rng, 120, 0.04)[:, None] * normal(rng, (120, 2))
    A, y, _, _ = measure(rng, MATRICES[kind](rng, m, 120), x)
    priors = [cs.priors.BernoulliGaussian(0.5, variance=size) for size in (1e-8, 2e-8)]
    result = cs.recover(A, y, prior=priors if listed else priors[0], joint=joint)
    assert np.abs(result.x).max() < 0.01


def test_a_dense_prior_keeps_its_density_with_few_rows():
    rng, prior = np.random.default_rng(0), cs.priors.BernoulliGaussian(0.8)
    A, y, _, variance = measure(rng, normal(rng, (15, 100)), prior.sample(100, rng), 10)
    result = cs.recover(A, y, prior=prior, noise_variance=variance)
    assert result.nonzero_probability.mean() == pytest.approx(0.8, abs=0.05)
