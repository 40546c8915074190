"""Which engine solves a problem, and whether its fit is accepted."""

from .plan import Plan, Row, follow
from .plans import RECOVER, named

__all__ = ["RECOVER", "Plan", "Row", "follow", "named"]
