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
        owners = np.arange(pooled.size)
        owners[pooled] = pooled.argmax()
        leaders, places = np.unique(owners, return_inverse=True)
        built = [self.members[k].compile(setting) for k in leaders]
        if pooled.any():
            numbers = np.unique(self.numbers[pooled[self.numbers]], return_inverse=True)[1]
            nonnegative = self.members[pooled.argmax()] != LearnedMixture()
            built[places[pooled.argmax()]] = _core.ClusteredDenoiser.of_groups(
                numbers.astype(np.intc), setting.ratio, nonnegative
            )
        whole = _core.GroupedDenoiser(places[self.numbers].astype(np.intc), tuple(built))
        whole.members = tuple(built[place] for place in places)
        return whole

    def _pooled(self) -> Array:
        """The groups that learn one prior together, and each only how dense it is."""
        learners = [type(one) is LearnedMixture for one in self.members]
        small: Array = (np.bincount(self.numbers) < _SMALL_GROUP) & learners
        return small & (small.sum() >= _MANY_GROUPS)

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
