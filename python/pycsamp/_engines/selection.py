"""Forward selection: where the sampler's chains start, and a first count of the nonzeros."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .. import _core, _parts
from .._checks import Array, Reals
from .._linear import Map, gram
from .._problem import Problem


class Selection(NamedTuple):
    """As in `selection.hpp`."""

    best: Reals
    longest: Reals
    size: int
    left: float


def gram_columns(A: Map) -> Reals:
    """A'A in the core's layout, or nothing if it is too large."""
    products = gram(A)
    if products is None:
        return np.empty(0)
    return products if A.parts == 1 else _parts.split(products.conj(), 2)


def select(problem: Problem, positive: Array, steps: int, patience: int) -> Selection:
    A = problem.A.dense or problem.A
    known = A.core, A.exact_column_energy, gram_columns(A), problem.y
    return Selection(*_core.select_forward(*known, positive.astype(np.intc), steps, patience))
