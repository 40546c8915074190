"""Which engine solves a problem, and whether its fit is accepted."""

from .plan import Plan, Row, follow
from .plans import GAMP, RECOVER, REGRESSION, RIDGE, VAMP, named

__all__ = ["GAMP", "RECOVER", "REGRESSION", "RIDGE", "VAMP", "Plan", "Row", "follow", "named"]
