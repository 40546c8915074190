"""The soft threshold that recovers the most nonzeros (Donoho, Maleki and Montanari, 2009)."""

from __future__ import annotations

import bisect
import math

# With as many measurements as unknowns the minimax threshold is 0, which denoises nothing.
# This one is minimax for a signal with 10% nonzeros.
_WITHOUT_UNDERSAMPLING = 1.14


def _ratio_at(threshold: float) -> float:
    """The m/n at which `threshold` is the best one."""
    density = math.exp(-(threshold**2) / 2) / math.sqrt(2 * math.pi)
    tail = math.erfc(threshold / math.sqrt(2)) / 2
    return 2 * density / (threshold + 2 * (density - threshold * tail))


def minimax_threshold(ratio: float) -> float:
    """In noise standard deviations, at m/n = `ratio`."""
    if ratio >= 1:
        return _WITHOUT_UNDERSAMPLING
    step = 1e-5
    return step * bisect.bisect(range(10**6), -min(ratio, 0.9), key=lambda i: -_ratio_at(i * step))
