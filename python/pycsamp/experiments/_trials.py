"""Runs trials through joblib. Each has its own seed, so the workers do not matter."""

from __future__ import annotations

import functools
import os
import time
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from .. import _checks
from .._errors import ConvergenceWarning
from .._extras import import_extra
from ._cache import Cache, fingerprint
from ._instances import Instance

Record = dict[str, Any]


class Informed(NamedTuple):
    """A method given the whole `Instance`: `Informed(lambda p: bamp(p.A, p.y, p.prior))`."""

    solve: Callable[[Instance], Any]


Method = Callable[[Any, Any], Any] | Informed
Methods = Mapping[str, Method] | Sequence[Callable[[Any, Any], Any]]


class Task(NamedTuple):
    parameters: dict[str, Any]
    trial: int
    methods: Sequence[str]


def _score(method: Method, instance: Instance) -> Record:
    start = time.perf_counter()
    record: Record = {
        "squared_error": np.nan,
        "iterations": None,
        "converged": None,
        "failure": None,
    }
    try:
        result = (
            method.solve(instance)
            if isinstance(method, Informed)
            else method(instance.A, instance.y)
        )
        seconds = time.perf_counter() - start
        estimate = _checks.finite("the estimate", getattr(result, "x", result))
        record["squared_error"] = float(
            np.sum(np.abs(estimate.reshape(instance.x.shape) - instance.x) ** 2)
        )
        if hasattr(result, "converged"):
            record.update(
                iterations=int(np.max(result.iterations)), converged=bool(np.all(result.converged))
            )
    except Exception as error:
        seconds, record["failure"] = time.perf_counter() - start, f"{type(error).__name__}: {error}"
    return {**record, "energy": float(np.sum(np.abs(instance.x) ** 2)), "seconds": seconds}


@functools.cache
def _thread_pools() -> Any:
    return import_extra("threadpoolctl", "experiments").ThreadpoolController()


def _run(
    number: int, draw: Callable[..., Instance], seed: int, methods: dict[str, Method]
) -> tuple[int, dict[str, Record]]:
    # With one BLAS thread, the bits and the times are the same for any number of workers.
    with _thread_pools().limit(limits=1), warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        instance = draw(rng=np.random.default_rng(seed))
        records = {}
        for name, method in methods.items():
            # A method may overwrite its arguments, as some of scikit-learn's do.
            A = instance.A.copy() if isinstance(instance.A, np.ndarray) else instance.A
            records[name] = _score(method, instance._replace(A=A, y=instance.y.copy()))
        return number, records


class Runner:
    def __init__(
        self,
        methods: Methods,
        generator: Callable[..., Instance],
        seed: int,
        n_jobs: int | None,
        cache: str | os.PathLike[str] | None,
    ) -> None:
        if callable(methods):
            raise TypeError("methods must be a list or a dict of methods. Put the one in a list.")
        named = (
            methods
            if isinstance(methods, Mapping)
            else {getattr(f, "__name__", repr(f)): f for f in methods}
        )
        if not named or len(named) < len(methods):
            raise ValueError("methods must hold at least one method, each with a name of its own.")
        for name, method in named.items():
            if not (callable(method) or isinstance(method, Informed)):
                raise TypeError(f"methods[{name!r}] must be a function f(A, y), but is {method!r}.")
        self.methods, self.generator = dict(named), generator
        self.seed, self.n_jobs, self.cache = _checks.count("seed", seed, 0), n_jobs, Cache(cache)
        self.prints = {
            name: fingerprint(name, method, generator) if cache else name
            for name, method in named.items()
        }

    def run(self, tasks: list[Task], bar: Any) -> list[Record]:
        """A record for each task and method, in that order."""
        joblib = import_extra("joblib", "experiments")
        draws = [fingerprint(self.seed, task.parameters, task.trial) for task in tasks]
        keys = [
            {name: draw + self.prints[name] for name in task.methods}
            for task, draw in zip(tasks, draws, strict=True)
        ]
        done, calls = self.cache.records, []
        for number, task in enumerate(tasks):
            missing = {
                name: self.methods[name] for name, key in keys[number].items() if key not in done
            }
            if missing:
                draw = functools.partial(self.generator, **task.parameters)
                calls.append(joblib.delayed(_run)(number, draw, int(draws[number], 16), missing))
        bar.update(len(tasks) - len(calls))
        # A batch would hold finished trials back from the cache.
        batch_size = "auto" if self.cache.path is None else 1
        parallel = joblib.Parallel(
            self.n_jobs, return_as="generator_unordered", batch_size=batch_size
        )
        for number, records in parallel(calls):
            for name, record in records.items():
                done[keys[number][name]] = record
                if record["failure"] is None:
                    self.cache.add(keys[number][name], record)
            bar.update()
        return [
            {"method": name, **task.parameters, "trial": task.trial, **done[key]}
            for task, named in zip(tasks, keys, strict=True)
            for name, key in named.items()
        ]


def progress_bar(total: int, shown: bool) -> Any:
    return import_extra("tqdm.auto", "experiments").tqdm(
        total=total, unit="trial", disable=not shown
    )
