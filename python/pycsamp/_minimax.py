"""The soft threshold that recovers the most nonzeros (Donoho, Maleki and Montanari, 2009)."""

from __future__ import annotations

import functools
import math

from ._extras import import_late

# With as many measurements as unknowns the minimax threshold is 0, which denoises nothing.
# This one is minimax for a real signal with 10% nonzeros.
_WITHOUT_UNDERSAMPLING = 1.14
# Up to this m/n the threshold is minimax. From here to m = n it rises evenly to the one above.
_LAST_MINIMAX_RATIO = 0.9


def _risk_at_zero(t: float, parts: int) -> float:
    """E (|noise| - t)_+^2 for real or complex noise of variance 1."""
    if parts == 2:
        return math.exp(-t * t) - t * math.sqrt(math.pi) * math.erfc(t)
    return (1 + t * t) * math.erfc(t / math.sqrt(2)) - t * math.sqrt(2 / math.pi) * math.exp(
        -t * t / 2
    )


@functools.lru_cache(maxsize=256)
def phase_transition(ratio: float, parts: int = 1) -> tuple[float, float]:
    """The best threshold at m/n = `ratio`, and the largest k/n that it recovers without noise."""
    minimize_scalar = import_late("scipy.optimize").minimize_scalar

    def density(t: float) -> float:
        """Where the worst-case risk, density (1 + t^2) + (1 - density) risk at zero, is `ratio`."""
        return (ratio - _risk_at_zero(t, parts)) / (1 + t * t - _risk_at_zero(t, parts))

    best = minimize_scalar(lambda t: -density(t), bounds=(1e-9, 9), method="bounded").x
    return float(best), density(best)


def minimax_threshold(ratio: float, parts: int = 1) -> float:
    """In noise standard deviations, and continuous in m/n = `ratio`."""
    if ratio >= 1:
        return _WITHOUT_UNDERSAMPLING
    minimax = phase_transition(min(ratio, _LAST_MINIMAX_RATIO), parts)[0]
    share = max(ratio - _LAST_MINIMAX_RATIO, 0) / (1 - _LAST_MINIMAX_RATIO)
    return minimax + share * (_WITHOUT_UNDERSAMPLING - minimax)
