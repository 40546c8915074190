"""Runs trials through joblib. Each has its own seed, so the workers do not matter."""

from __future__ import annotations

import functools
import os
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from .. import _checks
from .._extras import import_extra
from ._cache import Cache, Record, relative_error, reproduces
from ._conditions import trial_conditions
from ._instances import Instance
from ._keys import fingerprint

# Trials for each worker between two writes to the cache, where a backend cannot stream results.
_ROUND = 8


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


def _run(
    number: int, draw: Callable[..., Instance], seed: int, methods: dict[str, Method]
) -> tuple[int, dict[str, Record]]:
    with trial_conditions():
        instance = draw(rng=np.random.default_rng(seed))
        records = {}
        for name, method in methods.items():
            # A method may overwrite its arguments, as some of scikit-learn's do.
            A = instance.A.copy() if isinstance(instance.A, np.ndarray) else instance.A
            records[name] = _score(method, instance._replace(A=A, y=instance.y.copy()))
        return number, records


def _as_finished(calls: list[Callable[[], Any]], n_jobs: int | None, singly: bool) -> Iterator[Any]:
    """The results of the calls, in any order, from whichever backend of joblib is active."""
    joblib = import_extra("joblib", "experiments")
    if joblib.parallel.get_active_backend()[0].supports_return_generator:
        parallel = joblib.Parallel(
            n_jobs, return_as="generator_unordered", batch_size=1 if singly else "auto"
        )
        yield from parallel(joblib.delayed(call)() for call in calls)
        return
    # This is multiprocessing, whose plain pickle also refuses lambdas and closures.
    wrapped = [joblib.delayed(joblib.wrap_non_picklable_objects(call))() for call in calls]
    with joblib.Parallel(n_jobs) as parallel:
        step = _ROUND * joblib.effective_n_jobs(n_jobs)
        for first in range(0, len(calls), step):
            yield from parallel(wrapped[first : first + step])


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
        self.finished: dict[str, Record] = {}
        # By method and stored edition: whether the method still gives those results.
        self.is_current: dict[tuple[str, str], bool] = {}
        # By method: the edition that new trials join.
        self.editions = dict.fromkeys(named, uuid.uuid4().hex[:12])

    def run(self, tasks: list[Task], bar: Any) -> list[Record]:
        """A record for each task and method, in that order."""
        draws = [fingerprint(self.seed, task.parameters, task.trial) for task in tasks]
        # Held here too, so that the caller's own thread is the one that restores the process.
        with trial_conditions():
            self._take_from_cache(tasks, draws)
            missing = [
                (number, names)
                for number, (task, draw) in enumerate(zip(tasks, draws, strict=True))
                if (names := [n for n in task.methods if self._key(draw, n) not in self.finished])
            ]
            bar.update(len(tasks) - len(missing))
            for number, records in self._compute(tasks, draws, missing):
                for name, record in records.items():
                    self._keep(draws[number], name, record)
                bar.update()
        return [
            {"method": name, **task.parameters, "trial": task.trial}
            | self.finished[self._key(draw, name)]
            for task, draw in zip(tasks, draws, strict=True)
            for name in task.methods
        ]

    def _key(self, draw: str, name: str) -> str:
        return draw + self.prints[name]

    def _keep(self, draw: str, name: str, record: Record) -> None:
        self.finished[self._key(draw, name)] = record
        if record["failure"] is None:
            self.cache.add(self._key(draw, name), self.editions[name], record)

    def _compute(
        self, tasks: list[Task], draws: list[str], wanted: list[tuple[int, list[str]]]
    ) -> Iterator[tuple[int, dict[str, Record]]]:
        """Runs the named methods on the tasks of those numbers."""
        calls: list[Callable[[], Any]] = [
            functools.partial(
                _run,
                number,
                functools.partial(self.generator, **tasks[number].parameters),
                int(draws[number], 16),
                {name: self.methods[name] for name in names},
            )
            for number, names in wanted
        ]
        if calls:
            # A batch would hold finished trials back from the cache.
            yield from _as_finished(calls, self.n_jobs, singly=self.cache.path is not None)

    def _take_from_cache(self, tasks: list[Task], draws: list[str]) -> None:
        """Counts as finished the stored trials of each edition that passes its check."""
        stored = {
            (number, name): found
            for number, task in enumerate(tasks)
            for name in task.methods
            if (found := self.cache.stored.get(self._key(draws[number], name)))
        }
        # Each edition is checked on its worst trial, since exact recoveries all look alike.
        by_error = sorted(stored, key=lambda trial: relative_error(stored[trial].record))
        worst = {(name, stored[number, name].edition): number for number, name in by_error}
        checks = [
            (n, [name]) for (name, old), n in worst.items() if (name, old) not in self.is_current
        ]
        changed = []
        for number, records in self._compute(tasks, draws, checks):
            for name, fresh in records.items():
                edition, record = stored[number, name]
                self.is_current[name, edition] = reproduces(fresh, record)
                if self.is_current[name, edition]:
                    self.editions[name] = edition
                else:
                    changed.append((draws[number], name, fresh))
        for draw, name, fresh in changed:
            self._keep(draw, name, fresh)
        for (number, name), (edition, record) in stored.items():
            if self.is_current[name, edition]:
                self.finished.setdefault(self._key(draws[number], name), record)


def progress_bar(total: int, shown: bool) -> Any:
    return import_extra("tqdm.auto", "experiments").tqdm(
        total=total, unit="trial", disable=not shown
    )
