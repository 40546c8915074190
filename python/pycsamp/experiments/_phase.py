"""Finds where recovery stops working, with the trials spent near that contour."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from .. import _checks
from .._checks import Reals
from ._instances import Instance, random_instance
from ._sweep import Rows
from ._trials import Methods, Runner, Task, progress_bar

_ROUND = 6  # Trials on one contour point before the belief is updated.
_CENTRES, _WIDTHS = np.linspace(0, 1, 1001), np.geomspace(0.003, 0.1, 8)


class _Belief:
    """The posterior of a logistic curve of success against k/m, on a grid of centres and widths."""

    def __init__(self) -> None:
        self.log_density = np.zeros((_WIDTHS.size, _CENTRES.size))

    def observe(self, load: float, success: bool) -> None:
        margin = (_CENTRES - load) / _WIDTHS[:, None]
        # One trial in a hundred may defy the curve.
        self.log_density += np.log(0.5 + 0.49 * np.tanh((margin if success else -margin) / 2))

    def quantiles(self, levels: Any) -> Reals:
        mass = np.exp(self.log_density - self.log_density.max()).sum(axis=0).cumsum()
        found: Reals = np.interp(levels, mass / mass[-1], _CENTRES)
        return found


def phase_transition(
    methods: Methods,
    ratios: Iterable[float],
    *,
    n: int = 1000,
    nmse_db: float = -40,
    trials: int = 60,
    seed: int = 0,
    generator: Callable[..., Instance] = random_instance,
    n_jobs: int | None = None,
    cache: str | os.PathLike[str] | None = None,
    progress: bool = True,
    **parameters: Any,
) -> Rows:
    """For each method and m/n, the k/m at which half of the trials reach the error `nmse_db`.

    `trials` is the budget of each such point. The other arguments are those of `sweep`, but
    `parameters` are fixed. Each row has `method`, `ratio`, `load` (k/m), and its 95% interval
    `load_low` and `load_high`. Trials that raised or gave NaN count as misses, and as `failures`.
    """
    runner, trials = (
        Runner(methods, generator, seed, n_jobs, cache),
        _checks.count("trials", trials),
    )
    bar_error = 10 ** (_checks.number("nmse_db", nmse_db, -300) / 10)
    ratios = [_checks.number("ratios", ratio, 0, 1, above=True) for ratio in ratios]
    beliefs = {(name, ratio): _Belief() for name in runner.methods for ratio in ratios}
    records = []
    with progress_bar(trials * len(beliefs), progress) as bar:
        for first in range(0, trials, _ROUND):
            count, tasks = min(_ROUND, trials - first), []
            for (name, ratio), belief in beliefs.items():
                for k, load in enumerate(belief.quantiles((np.arange(count) + 0.5) / count)):
                    point = {"n": n, "ratio": ratio, "sparsity": max(round(load * ratio * n), 1)}
                    tasks.append(Task(point | parameters, first + k, [name]))
            for record in runner.run(tasks, bar):
                record["load"] = record["sparsity"] / (record["ratio"] * n)
                record["success"] = record["squared_error"] <= bar_error * record["energy"]
                beliefs[record["method"], record["ratio"]].observe(
                    record["load"], record["success"]
                )
                records.append(record)
    rows = []
    for (name, ratio), belief in beliefs.items():
        low, middle, high = belief.quantiles([0.025, 0.5, 0.975]).tolist()
        failures = sum(
            (one["method"], one["ratio"]) == (name, ratio) and bool(one["failure"])
            for one in records
        )
        rows.append(
            {
                "method": name,
                "ratio": ratio,
                "load": middle,
                "load_low": low,
                "load_high": high,
                "failures": failures,
            }
        )
    return Rows(rows, records)
