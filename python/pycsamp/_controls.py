"""How long an iteration runs, and who watches it."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

import numpy as np

from . import _checks, _parts
from ._checks import Array, Reals
from ._extras import import_extra
from ._problem import Problem

Callback: TypeAlias = Callable[[int, Array], bool | None]
Watcher: TypeAlias = Callable[[Sequence[Reals]], bool]

TOLERANCE, MAX_ITERATIONS = 1e-3, 500


class Controls:
    """Of one public call, which may run several solvers in turn."""

    def __init__(
        self, tol: float, max_iter: int, progress: bool = False, callback: Callback | None = None
    ) -> None:
        self.tol = _checks.number("tol", tol)
        self.max_iter = _checks.count("max_iter", max_iter)
        if not (callback is None or callable(callback)):
            raise TypeError(f"callback must be a function, but is {type(callback).__name__}.")
        self.progress, self.callback = progress, callback
        self.stopped = False
        self._iteration = 0
        self._latest: dict[int, Array] = {}

    @property
    def patient(self) -> bool:
        """Whether running out of iterations is the method's fault, and not the caller's choice."""
        return self.max_iter >= 100 and self.tol >= 1e-8

    @contextlib.contextmanager
    def watching(self, problem: Problem, method: str) -> Iterator[Watcher | None]:
        """What the core calls after each iteration."""
        if not self.progress and self.callback is None:
            yield None
            return
        bar = import_extra("tqdm.auto", "progress").tqdm(desc=method) if self.progress else None

        def after_iteration(means: Sequence[Reals]) -> bool:
            if bar is not None:
                bar.update()
            if self.callback is None or not all(np.isfinite(mean).all() for mean in means):
                return False
            for signal, mean in zip(problem.signals, means, strict=True):
                self._latest[signal] = _parts.join(mean, problem.parts)
            self._iteration += 1
            x = problem.stack(list(self._latest.values()))
            answer = self.callback(self._iteration, x)
            self.stopped = isinstance(answer, int | np.bool_) and bool(answer)
            return self.stopped

        with contextlib.nullcontext() if bar is None else bar:
            yield after_iteration
