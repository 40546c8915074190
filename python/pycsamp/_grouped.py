"""A prior or denoiser for each group of entries."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from . import _core
from ._checks import Reals
from ._denoiser import Denoiser, SamplingModel, Setting
from .denoisers import as_denoiser


class Grouped(Denoiser):
    def __init__(self, groups: Any, n: int, prior: Any, nonnegative: bool) -> None:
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
        self.names, self.numbers = names.tolist(), numbers.astype(np.intc)
        self._groups = self.numbers
        given = prior if isinstance(prior, Mapping) else dict.fromkeys(self.names, prior)
        if unknown := set(given) - set(self.names):
            raise ValueError(f"prior has the label {unknown.pop()!r}, which is not in groups.")
        self.members = [as_denoiser("prior", given.get(name), nonnegative) for name in self.names]
        self._fixes_scale = any(member._fixes_scale for member in self.members)
        self._selects = all(member._selects for member in self.members)

    def _is_complex(self) -> bool:
        return any(member._is_complex() for member in self.members)

    def _power(self, signal: int) -> float:
        return float(
            np.average(
                [one._power(signal) for one in self.members], weights=np.bincount(self.numbers)
            )
        )

    def _build(self, setting: Setting) -> _core.Denoiser:
        built = tuple(member._build(setting) for member in self.members)
        whole = _core.GroupedDenoiser(self.numbers, built)
        whole.members = built
        return whole

    def _prior(self, built: _core.GroupedDenoiser, setting: Setting) -> dict[Any, Any]:
        triples = zip(self.names, self.members, built.members, strict=True)
        return {name: member._prior(one, setting) for name, member, one in triples}

    def _sampling_model(self, setting: Setting) -> SamplingModel | None:
        models = [model for member in self.members if (model := member._sampling_model(setting))]
        if len(models) < len(self.members) or len({model.nonnegative for model in models}) > 1:
            return None
        tables = [model.tables[0] for model in models]
        return SamplingModel(tables, models[0].nonnegative, self.numbers)

    def _sampled_prior(self, tables: list[Reals], setting: Setting) -> dict[Any, Any]:
        triples = zip(self.names, self.members, tables, strict=True)
        return {name: member._sampled_prior([table], setting) for name, member, table in triples}
