"""How the measurements y arise from z = A x. What a channel is not told, it learns.

The real and imaginary parts of a complex measurement pass through a channel one by one, except
through `Magnitude`.
"""

from .._naming import publish
from ._channel import Channel
from ._clipped import Clipped
from ._gaussian import Gaussian
from ._intervals import Quantized, Sign
from ._magnitude import Magnitude
from ._outliers import Outliers
from ._poisson import Poisson

__all__ = [
    "Channel",
    "Clipped",
    "Gaussian",
    "Magnitude",
    "Outliers",
    "Poisson",
    "Quantized",
    "Sign",
]

publish(__name__)
