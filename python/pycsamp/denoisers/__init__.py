"""Estimators of x from u = x + Gaussian noise that need no prior.

Wherever one of these is accepted, so is a prior, or a function `f(u, c)` of the noisy vector and
its noise variance. The function returns the estimate, or the pair (estimate, slope).
"""

from .._denoiser import Denoiser, Posterior
from .._naming import publish
from ._custom import denoise as denoise
from ._learners import KDE, Histogram, LearnedMixture, MixtureEM
from ._threshold import SoftThreshold

__all__ = [
    "KDE",
    "Denoiser",
    "Histogram",
    "LearnedMixture",
    "MixtureEM",
    "Posterior",
    "SoftThreshold",
]

publish(__name__)
