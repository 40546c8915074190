"""How long the engines run, and who watches them."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from .. import _checks, _parts
from .._checks import Array, Reals
from .._extras import import_extra
from .fit import Fit, Status
from .problem import Problem

Callback: TypeAlias = Callable[[int, Array], object]
Watcher: TypeAlias = Callable[[Sequence[Reals]], bool]

TOLERANCE, MAX_ITERATIONS = 1e-3, 500
_FAIR_ITERATIONS = 100  # A healthy run needs far fewer.
_UNWATCHED = contextlib.nullcontext()


class Audience:
    """The callback of one public call, which may run several engines on parts of a batch."""

    def __init__(
        self, callback: Callback, signals: int, arrange: Callable[[Sequence[Array]], Array]
    ) -> None:
        if not callable(callback):
            raise TypeError(f"callback must be a function, but is {type(callback).__name__}.")
        self._callback, self._signals, self._arrange = callback, signals, arrange
        self._iteration = 0
        self._latest: dict[int, Array] = {}
        self.has_stopped = False

    def show(self, problem: Problem, means: Sequence[Reals]) -> bool:
        if self.has_stopped or not all(np.isfinite(mean).all() for mean in means):
            return self.has_stopped
        estimates = problem.to_callers_x(_parts.join(np.array(means), problem.parts))
        self._latest.update(zip(problem.signals, estimates, strict=True))
        not_begun = np.zeros_like(self._latest[problem.signals[0]])
        x = self._arrange([self._latest.get(k, not_begun) for k in range(self._signals)])
        self._iteration += 1
        answer = self._callback(self._iteration, x)
        # A callback that ends with a call of `write` returns a count, and means nothing by it.
        self.has_stopped = isinstance(answer, bool | np.bool_) and bool(answer)
        return self.has_stopped


@dataclass(frozen=True)
class Controls:
    tol: float
    max_iter: int
    progress: bool = False
    audience: Audience | None = None

    def __post_init__(self) -> None:
        _checks.number("tol", self.tol)
        _checks.count("max_iter", self.max_iter)

    @property
    def stopped(self) -> bool:
        return self.audience is not None and self.audience.has_stopped

    def cut_short(self, fit: Fit) -> bool:
        """Whether it was the caller's choice that the run ended before it had its chance."""
        few = self.max_iter < _FAIR_ITERATIONS and fit.status is Status.OUT_OF_ITERATIONS
        return few or fit.status is Status.STOPPED

    def watching(self, problem: Problem, method: str) -> AbstractContextManager[Watcher | None]:
        """What an engine calls after each iteration. It returns True to stop the run."""
        is_watched = self.progress or self.audience is not None
        return self._watched(problem, method) if is_watched else _UNWATCHED

    @contextlib.contextmanager
    def _watched(self, problem: Problem, method: str) -> Iterator[Watcher]:
        bar = import_extra("tqdm.auto", "progress").tqdm(desc=method) if self.progress else None

        def after_iteration(means: Sequence[Reals]) -> bool:
            if bar is not None:
                bar.update()
            return self.audience is not None and self.audience.show(problem, means)

        with contextlib.nullcontext() if bar is None else bar:
            yield after_iteration
