"""Whether the columns of a sparse A share too many rows for belief propagation.

It takes the rows of a column for independent evidence, as they are in a tree. Two columns that
share two rows close a loop. Each measure is a multiple of its limit, so that up to 1 is sound.
"""

from __future__ import annotations

import numpy as np

from .._linear import Map
from .._problem import Fit
from . import thresholds
from .coherence import leading


def typical_loops(A: Map) -> float:
    """Summed for a typical column. What the columns' means add by chance does no harm."""
    assert A.graph is not None
    (m, n), energy = A.shape, A.column_energy
    chosen = np.unique(np.linspace(0, n - 1, thresholds.LOOP_COLUMNS).astype(np.intp))
    in_mean = m * A.column_means**2 / np.where(energy > 0, energy, np.inf)
    total = A.graph.loops_through(chosen)[0] - in_mean[chosen].sum() * in_mean.sum()
    return float(total) / len(chosen) / thresholds.LOOPS


def strongest_loop(A: Map, fit: Fit) -> float:
    """Through a column of the support. Of two twins, a run picks one and is sure of it."""
    assert A.graph is not None
    return A.graph.loops_through(leading(fit, A.column_energy, A.shape[0]))[1] / thresholds.TWINS
