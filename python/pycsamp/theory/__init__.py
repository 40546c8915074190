"""What AMP will achieve on a large problem, without running it.

For a matrix of independent entries with columns of unit norm, the pseudo-data's noise follows
c <- sigma^2 + mse(c) / ratio, where mse(c) is the denoiser's error on x + N(0, c).
"""

from .._naming import publish
from ._evolution import Evolution, state_evolution
from ._thresholds import bamp_threshold, donoho_tanner, measurements_needed

__all__ = ["Evolution", "bamp_threshold", "donoho_tanner", "measurements_needed", "state_evolution"]

publish(__name__)
