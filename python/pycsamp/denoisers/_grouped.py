"""A prior or denoiser for each group of entries."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from .. import _core
from .._checks import Array, Reals
from .._denoiser import Denoiser, SamplingModel, Setting
from ._custom import as_denoiser
from ._learners import LearnedMixture

# A group of fewer entries says little of its prior, and so many groups say much between them.
# A wavelet basis has fewer such subbands.
_SMALL_GROUP, _MANY_GROUPS = 32, 16


class Groups(NamedTuple):
    names: list[Any]
    numbers: Array  # The place in `names` of each entry's label.


def as_groups(groups: Any, n: int) -> Groups:
    if np.ma.is_masked(groups):
        raise ValueError("groups has masked entries. Give those a label of their own.")
    try:
        labels = np.asarray(groups).ravel()
    except ValueError:
        raise ValueError("groups must hold one label for each unknown, and no lists.") from None
    if labels.size != n:
        raise ValueError(f"groups has {labels.size} labels, but there are {n} unknowns.")
    try:
        names, numbers = np.unique(labels, return_inverse=True)
    except TypeError:
        raise TypeError("groups must hold labels of one type, with none missing.") from None
    if (names != names).any():
        raise ValueError("groups must not hold NaN.")
    return Groups(names.tolist(), numbers.astype(np.intc))


class _InPool(NamedTuple):
    pool: _core.ClusteredDenoiser
    entry: int  # One of this group's, among those of the pool.

    def prior(self) -> Reals:
        return self.pool.prior(self.entry)


def _joined(numbers: Array, built: list[_core.Denoiser], members: list[Any]) -> _core.Denoiser:
    whole = _core.GroupedDenoiser(numbers, tuple(built))
    whole.members = members
    return whole


class Grouped(Denoiser):
    def __init__(self, groups: Groups, prior: Any, nonnegative: bool) -> None:
        self.names, self.numbers = groups
        given = prior if isinstance(prior, Mapping) else dict.fromkeys(self.names, prior)
        if unknown := set(given) - set(self.names):
            raise ValueError(f"prior has the label {unknown.pop()!r}, which is not in groups.")
        self.members = [as_denoiser("prior", given.get(name), nonnegative) for name in self.names]
        self.fixes_scale = any(member.fixes_scale for member in self.members)
        self.selects = all(member.selects for member in self.members)

    def is_complex(self) -> bool:
        return any(member.is_complex() for member in self.members)

    def known_power(self) -> float:
        return float(
            np.average(
                [one.known_power() for one in self.members], weights=np.bincount(self.numbers)
            )
        )

    def compile(self, setting: Setting) -> _core.Denoiser:
        pooled = self._pooled()
        if not pooled.size:
            built = [member.compile(setting) for member in self.members]
            return _joined(self.numbers, built, built)
        is_pooled, apart = np.isin(self.numbers, pooled), np.delete(range(len(self.names)), pooled)
        _, firsts, numbers = np.unique(self.numbers[is_pooled], True, True)
        nonnegative = self.members[pooled[0]] == LearnedMixture(nonnegative=True)
        pool = _core.ClusteredDenoiser.of_groups(
            numbers.astype(np.intc), setting.ratio, nonnegative
        )
        built = [self.members[k].compile(setting) for k in apart]
        places = np.where(is_pooled, apart.size, np.searchsorted(apart, self.numbers))
        members = [*built, *(_InPool(pool, first) for first in firsts.tolist())]
        by_label = [members[k] for k in np.argsort(np.r_[apart, pooled])]
        return _joined(places.astype(np.intc), [*built, pool], by_label)

    def _pooled(self) -> Array:
        """The groups that learn one prior together, and each only how dense it is."""
        is_small = np.bincount(self.numbers) < _SMALL_GROUP
        kinds = LearnedMixture(), LearnedMixture(nonnegative=True)
        alike = [
            is_small & [type(one) is type(kind) and one == kind for one in self.members]
            for kind in kinds
        ]
        pooled = np.flatnonzero(max(alike, key=np.sum))
        return pooled if pooled.size >= _MANY_GROUPS else pooled[:0]

    def learned_prior(self, built: _core.GroupedDenoiser, setting: Setting) -> dict[Any, Any]:
        triples = zip(self.names, self.members, built.members, strict=True)
        return {name: member.learned_prior(one, setting) for name, member, one in triples}

    def sampling_model(self, setting: Setting) -> SamplingModel | None:
        models = [model for member in self.members if (model := member.sampling_model(setting))]
        if len(models) < len(self.members):
            return None
        tables = [model.tables[0] for model in models]
        return SamplingModel(tables, tuple(bool(one.nonnegative) for one in models), self.numbers)

    def prior_from(self, tables: list[Reals], setting: Setting) -> dict[Any, Any]:
        triples = zip(self.names, self.members, tables, strict=True)
        return {name: member.prior_from([table], setting) for name, member, table in triples}
