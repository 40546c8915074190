"""Distributions of the entries of x, in the caller's units.

A prior is also a denoiser: it gives the posterior mean. `density` is the fraction of nonzeros.
On complex data a Gaussian is circular, with variance E|x - mean|^2. Give a complex mean, such as
`0j`, for complex samples.
"""

from .._naming import publish
from ._clustered import Clustered
from ._constellations import ASK, BPSK, PSK, QAM, QPSK
from ._image import Image
from ._laplace import Laplace
from ._mixtures import BernoulliGaussian, Discrete, GaussianMixture, Nonnegative
from ._prior import Prior

__all__ = [
    "ASK",
    "BPSK",
    "PSK",
    "QAM",
    "QPSK",
    "BernoulliGaussian",
    "Clustered",
    "Discrete",
    "GaussianMixture",
    "Image",
    "Laplace",
    "Nonnegative",
    "Prior",
]

publish(__name__)
