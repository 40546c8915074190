"""Which engine solves a problem, and whether its fit is accepted."""

from .plan import Plan, Row, follow
from .plans import RECOVER, REGRESSION, RIDGE, named

__all__ = ["RECOVER", "REGRESSION", "RIDGE", "Plan", "Row", "follow", "named"]
