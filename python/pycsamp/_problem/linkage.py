"""Credible sets, from the supports that a sampler saw and from which columns are alike."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .. import _random
from .._checks import Array
from .._linear import Map, in_blas

_PURE = 0.5  # The least correlation of two columns in one set, as in SuSiE.
_LEAST_CHANCE, _LEAST_LEAD = 1e-3, 0.01  # Of a member of a set, and of its first.
# The candidates are the likeliest entries: so many for each nonzero, within these limits.
_FOR_A_NONZERO, _FEWEST, _MOST = 30, 300, 3000
_MOST_ROWS = 2048  # Longer columns are folded with random signs, which keeps their correlations.
_BATCH = 128  # Columns that are in double precision at one time.


class Linkage(NamedTuple):
    entries: Array  # The candidates, the likeliest first.
    alike: Array  # Whether two of them may share a set, as packed bits.
    held: Array  # Whether each was nonzero in each of `draws` draws, as packed bits.
    draws: int

    def before(self, n: int) -> Linkage:
        """Without the entries from n on."""
        return self._replace(held=self.held * (self.entries < n)[:, None])

    def credible_sets(self, level: float) -> list[Array]:
        held = np.unpackbits(self.held, axis=1, count=self.draws).astype(np.float32)
        counts = held.sum(axis=1)
        free, sets = counts > 0, []
        for lead in np.flatnonzero(counts >= _LEAST_LEAD * self.draws).tolist():
            if free[lead] and (members := self._grown(lead, held, free, level)):
                free[members] = False
                sets.append(self.entries[members])
        return sets

    def _like(self, member: int) -> Array:
        return np.unpackbits(self.alike[member], count=len(self.entries)).astype(bool)

    def _grown(self, lead: int, held: Array, free: Array, level: float) -> list[int]:
        """Empty if the columns that are like `lead` do not reach the level."""
        members, uncovered = [lead], 1 - held[lead]
        rivals = np.flatnonzero(free & self._like(lead))
        while uncovered.mean() > 1 - level + 1e-7:
            gains = held[rivals] @ uncovered
            if gains.sum() < uncovered.sum() - (1 - level) * self.draws or not gains.any():
                return []
            # Those that stand in for the members come before those that belong to another nonzero.
            best = rivals[np.argmax(gains**3 / held[rivals].sum(axis=1) ** 2)]
            members.append(best)
            uncovered *= 1 - held[best]
            rivals = rivals[(gains > 0) & self._like(best)[rivals]]
        return members


def _unit_columns(A: Map, chosen: Array) -> Array:
    m, columns = A.shape[0], A.columns(chosen)
    columns = columns - columns.mean(axis=1, keepdims=True)
    if m > _MOST_ROWS:
        columns *= _random.signs(_random.generator("folded columns"), m)
        columns = np.add.reduceat(columns, np.arange(0, m, -(-m // _MOST_ROWS)), axis=1)
    columns /= np.linalg.norm(columns, axis=1, keepdims=True) + 1e-150
    return np.asarray(columns, "fF"[A.parts - 1])


def _likeness(batches: list[Array]) -> Array:
    rows = (
        np.hstack([np.abs(one @ other.conj().T) >= _PURE for other in batches]) for one in batches
    )
    return np.vstack([np.packbits(one, axis=1) for one in rows])


def _alike(A: Map, entries: Array) -> Array:
    if not len(entries):
        return np.empty((0, 0), np.uint8)
    batches = [_unit_columns(A, entries[k : k + _BATCH]) for k in range(0, len(entries), _BATCH)]
    return in_blas(len(entries) ** 2 * batches[0].shape[1], _likeness, batches)


def linkage(A: Map, supports: tuple[Array, Array]) -> Linkage:
    """`supports` are the nonzero entries of many draws, as the starts and indices of CSR rows."""
    starts, nonzeros = supports
    draws = len(starts) - 1
    chances = np.bincount(nonzeros, minlength=A.shape[1]) / max(draws, 1)
    most = int(np.clip(_FOR_A_NONZERO * chances.sum(), _FEWEST, _MOST))
    entries = np.flatnonzero(chances >= _LEAST_CHANCE)
    entries = entries[np.argsort(-chances[entries], kind="stable")[:most]]
    places = np.full(chances.size, len(entries))
    places[entries] = np.arange(len(entries))
    held = np.zeros((len(entries) + 1, draws), bool)
    held[places[nonzeros], np.repeat(np.arange(draws), np.diff(starts))] = True
    return Linkage(entries, _alike(A, entries), np.packbits(held[:-1], axis=1), draws)
