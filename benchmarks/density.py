"""Kernel density estimates of the claw density of Marron and Wand."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from kde_diffusion import kde1d
from KDEpy import FFTKDE

import pycsamp as cs
from harness import Contest

CLAW = cs.priors.GaussianMixture([0.5] + [0.1] * 5, [0, -1, -0.5, 0, 0.5, 1], [1] + [0.01] * 5)


def kdepy(samples: np.ndarray) -> np.ndarray:
    return FFTKDE(bw="ISJ").fit(samples).evaluate(1024)


def contests() -> Iterator[Contest]:
    for n in (10**3, 10**4, 10**5, 10**6):
        samples = CLAW.sample(n, 0)
        others = {"kde-diffusion": partial(kde1d, samples), "KDEpy": partial(kdepy, samples)}
        for name, adaptive, target in [("`kde`, ISJ", False, 4), ("`kde`, adaptive", True, 2)]:
            ours = partial(cs.kde, samples, adaptive=adaptive)
            yield Contest(name, f"{n:,} samples", ours, others, None, dict.fromkeys(others, target))
