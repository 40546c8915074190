"""The experiments of Tajjar's thesis and of Vila and Schniter's poster, with `recover` added."""

from __future__ import annotations

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np

from .. import amp, bamp, denoisers, gem_amp, omp, priors, recover
from .._checks import Array
from ._instances import Instance
from ._phase import phase_transition
from ._sweep import Rows, sweep
from ._trials import Informed, Method

SIMULATIONS = {
    "Gaussian": (priors.BernoulliGaussian(0.15), (0.075, 0.125, 0.2)),
    "BPSK": (priors.BPSK(0.15), (0.075, 0.125, 0.2)),
    "4-ASK": (priors.ASK(4, 0.15), (0.05, 0.1, 0.15)),
}
DENOISING_DEVIATION = 0.4  # The thesis does not give its own.


def _told_prior(problem: Instance) -> Any:
    return bamp(problem.A, problem.y, problem.prior)


def _told_sparsity(problem: Instance) -> Any:
    return omp(problem.A, problem.y, sparsity=int(np.count_nonzero(problem.x)))


_BG_EM = functools.partial(gem_amp, components=1)
_THESIS: dict[str, Method] = {
    "AMP": amp,
    "BAMP": Informed(_told_prior),
    "BAMP/HI": functools.partial(bamp, denoiser=denoisers.KDE()),
    "BAMP/EM": functools.partial(bamp, denoiser=denoisers.MixtureEM()),
    "OMP": Informed(_told_sparsity),
    "recover": recover,
}
_POSTER: dict[str, Method] = {
    "AMP": amp,
    "BAMP": Informed(_told_prior),
    "GEM-AMP": gem_amp,
    "BG-EM-AMP": _BG_EM,
    "OMP": Informed(_told_sparsity),
    "recover": recover,
}
_CONTOURS: dict[str, Method] = {
    "Laplacian AMP": amp,
    "oracle BG-AMP": Informed(_told_prior),
    "BG-EM-AMP": _BG_EM,
    "recover": recover,
}


@dataclass
class Measurements:
    thesis: dict[str, Rows]
    denoising: dict[str, Array]
    poster: Rows
    contours: Rows


def _denoising() -> dict[str, Array]:
    rng, c = np.random.default_rng(0), DENOISING_DEVIATION**2
    x = priors.BPSK().sample(10_000, rng)
    u = x + DENOISING_DEVIATION * rng.standard_normal(x.size)
    chosen = {
        "47 bins": denoisers.Histogram(47, shifts=1),
        "default histogram": denoisers.Histogram(),
        "recover's learner": denoisers.LearnedMixture(),
        "true prior": priors.BPSK(),
    }
    return {"x": x, "u": u} | {name: denoisers.denoise(u, c, one) for name, one in chosen.items()}


def measure(quick: bool, **options: Any) -> Measurements:
    """`options` go to each sweep."""
    trials, step = (2, 3) if quick else (100, 1)
    thesis = {
        name: sweep(
            _THESIS,
            trials=trials,
            n=400,
            sparsity=60,
            prior=prior,
            noise_variance=np.square(deviations),
            ratio=np.arange(3, 10, step) / 10,
            **options,
        )
        for name, (prior, deviations) in SIMULATIONS.items()
    }
    poster = sweep(
        _POSTER,
        trials=trials,
        n=1000,
        sparsity=100,
        prior=priors.BPSK(),
        snr_db=25,
        ratio=np.arange(5, 13, step) / 20,
        **options,
    )
    size: dict[str, Any] = {"n": 200, "trials": 6} if quick else {"n": 1000, "trials": 48}
    contours = phase_transition(
        _CONTOURS, np.arange(1, 10, step) / 10, nmse_db=-10, noise_variance=1e-4, **size, **options
    )
    return Measurements(thesis, _denoising(), poster, contours)
