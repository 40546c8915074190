"""The library's own random numbers: the same in every run, and unrelated to a caller's."""

from __future__ import annotations

import math
import zlib

from numpy.random import Generator, default_rng

from . import _parts
from ._checks import Array


def generator(purpose: str) -> Generator:
    """Callers build their operators from small seeds, so a probe must not come from one."""
    return default_rng([zlib.crc32(b"pycsamp"), zlib.crc32(purpose.encode())])


def signs(rng: Generator, size: int, parts: int = 1) -> Array:
    """Entries of magnitude 1, with a random sign in each part."""
    unit = 1 / math.sqrt(parts)
    return _parts.join(rng.integers(2, size=parts * size, dtype=bool) * (2 * unit) - unit, parts)
