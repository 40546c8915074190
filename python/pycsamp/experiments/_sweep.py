"""A Monte Carlo sweep over methods and parameters."""

from __future__ import annotations

import itertools
import os
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from .. import _checks
from ._cache import Record
from ._instances import Instance, random_instance
from ._trials import Methods, Runner, Task, progress_bar


class Rows(list[Record]):
    """A list of dicts, ready for `pandas.DataFrame`. `trials` has one for each single trial."""

    def __init__(self, rows: Iterable[Record] = (), trials: Iterable[Record] = ()) -> None:
        super().__init__(rows)
        self.trials = list(trials)

    def where(self, **values: Any) -> Rows:
        """The rows that have those values."""

        def matches(row: Record) -> bool:
            return all(row.get(name) == value for name, value in values.items())

        return Rows(filter(matches, self), filter(matches, self.trials))


def _summary(records: list[Record]) -> Record:
    good = [record for record in records if record["failure"] is None]
    counts = [record["iterations"] for record in good if record["iterations"] is not None]
    value = low = high = np.nan
    if good:
        totals = np.array([(record["squared_error"], record["energy"]) for record in good])
        shares = np.random.default_rng(0).multinomial(len(good), [1 / len(good)] * len(good), 1000)
        error, energy = (np.vstack([np.ones(len(good)), shares]) @ totals).T
        levels = 10 * np.log10(np.maximum(error / np.maximum(energy, 1e-300), 1e-30))
        value, (low, high) = float(levels[0]), np.quantile(levels[1:], [0.025, 0.975]).tolist()
    return {
        "nmse_db": value,
        "nmse_db_low": low,
        "nmse_db_high": high,
        "seconds": float(np.median([record["seconds"] for record in records])),
        "iterations": float(np.mean(counts)) if counts else np.nan,
        "trials": len(records),
        "failures": len(records) - len(good),
    }


def sweep(
    methods: Methods,
    *,
    trials: int = 100,
    seed: int = 0,
    generator: Callable[..., Instance] = random_instance,
    n_jobs: int | None = None,
    cache: str | os.PathLike[str] | None = None,
    progress: bool = True,
    **parameters: Any,
) -> Rows:
    """Run every method on the same draws, at every combination of the parameters.

    Args:
        methods: Functions `f(A, y)` that return x or a `Recovery`, or `Informed` ones, by name.
        generator: Called as `generator(**parameters, rng=rng)`.
        n_jobs: As in joblib, with any of its backends.
        cache: A folder that keeps finished trials, so that a sweep can resume. One of a method's
            stored trials is run again, and the others are used only if it comes out the same.
        parameters: For the generator. A list, tuple, range or array is swept over.

    Returns:
        A row for each combination and method. `nmse_db` is the total squared error over the total
        energy, with a 95% bootstrap interval. It leaves out the `failures`: trials that raised or
        gave NaN. `seconds` is the median time.
    """
    runner, trials = (
        Runner(methods, generator, seed, n_jobs, cache),
        _checks.count("trials", trials),
    )
    axes = [
        np.asarray(value).tolist()
        if isinstance(value, np.ndarray)
        else value
        if isinstance(value, list | tuple | range)
        else [value]
        for value in parameters.values()
    ]
    points = [dict(zip(parameters, values, strict=True)) for values in itertools.product(*axes)]
    names = list(runner.methods)
    tasks = [Task(point, trial, names) for point in points for trial in range(trials)]
    with progress_bar(len(tasks), progress) as bar:
        records = runner.run(tasks, bar)
    size = trials * len(names)
    rows = (
        {"method": name, **point, **_summary(records[i * size + k : (i + 1) * size : len(names)])}
        for i, point in enumerate(points)
        for k, name in enumerate(names)
    )
    return Rows(rows, records)
