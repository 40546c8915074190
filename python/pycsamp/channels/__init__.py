"""How the measurements y arise from z = A x. What a channel is not told, it learns.

The real and imaginary parts of a complex measurement pass through a channel one by one.
"""

from .._naming import publish
from ._channel import Channel
from ._gaussian import Gaussian
from ._intervals import Quantized, Sign
from ._outliers import Outliers

__all__ = ["Channel", "Gaussian", "Outliers", "Quantized", "Sign"]

publish(__name__)
