"""Forward selection: where the sampler's chains start, and a first count of the nonzeros."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .. import _core, _parts, _random
from .._checks import Array, Reals
from .._linear import Map, gram
from .._problem import Problem

# Forward selection goes on for this many steps that are not worth their price.
_PATIENCE = 24
_SCRAMBLINGS, _BEYOND_CHANCE = 12, 3  # The second is in their deviations.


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


def select(problem: Problem, positive: Array, steps: int, patience: int = _PATIENCE) -> Selection:
    A = problem.A.dense or problem.A
    known = A.core, A.exact_column_energy, gram_columns(A), problem.y
    return Selection(*_core.select_forward(*known, positive.astype(np.intc), steps, patience))


def leaves_noise(problem: Problem, selection: Selection) -> bool:
    """Whether what the best fit leaves of y is no more along A than it is with scrambled signs.

    Many small entries would be. Under orthogonal rows they look like noise, and nothing is known.
    """
    A, rng = problem.A, _random.generator("scrambled residual")
    if A.has_orthogonal_rows:
        return False
    x = _parts.join(selection.best.reshape(len(problem.y), -1), problem.parts)
    residual = _parts.join(problem.y, problem.parts) - A.forward(x)
    signs = [1, *(_random.signs(rng, A.shape[0]) for _ in range(_SCRAMBLINGS))]
    pulls = (np.abs(A.adjoint(one * residual, exactly=False)) ** 2 for one in signs)
    own, *by_chance = (np.sum(one / (A.column_energy + 1e-300)) for one in pulls)
    return bool(own <= np.mean(by_chance) + _BEYOND_CHANCE * np.std(by_chance))
