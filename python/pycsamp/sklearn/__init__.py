"""Linear models for scikit-learn, with nothing to tune.

Both standardise the features inside, and give their coefficients in the features' own units.
"""

from .._extras import import_extra
from .._naming import publish

import_extra("sklearn", "sklearn")

from ._classifier import AMPClassifier  # noqa: E402
from ._regressor import AMPRegressor  # noqa: E402

__all__ = ["AMPClassifier", "AMPRegressor"]

publish(__name__)
