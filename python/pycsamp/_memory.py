"""Refuses work that cannot fit, before the memory is taken."""

from __future__ import annotations

from . import _core

# Asking the system takes longer than a small solve, and anything below this fits.
_ALWAYS_FITS = 2**26


def fits(size: float) -> bool:
    """Whether that many more bytes can be had."""
    return size <= _ALWAYS_FITS or size <= _core.available_memory()


def require(size: float, purpose: str) -> None:
    if not fits(size):
        raise MemoryError(
            f"{purpose} needs about {size / 1e9:.3g} GB, but only "
            f"{_core.available_memory() / 1e9:.3g} GB are available."
        )
