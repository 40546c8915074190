"""Message passing through an output channel: GAMP, and VAMP for matrices that are not i.i.d."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from .. import _core
from .._checks import Reals
from .._problem import Controls, Fit, Problem, Status
from ..channels import Channel
from ..channels._channel import compile_channel
from .engine import Assumption, Engine, sweep_cost
from .passing import error_classes, iterate
from .phase_starts import with_phase_starts

# Pseudo-measurements that fell to this share of their first energy have collapsed onto zero.
_COLLAPSED = 1e-3


def compiled_channels(
    problem: Problem,
) -> tuple[Sequence[_core.Channel], Sequence[Callable[[], Channel]]]:
    m, n = problem.A.shape
    gain = float(problem.A.column_energy.mean()) * n / (m * problem.parts)  # From x to z.
    pairs = [
        compile_channel(channel, y, problem.noise_parts, gain * denoiser.known_power() or None)
        for channel, y, denoiser in zip(problem.channels, problem.y, problem.denoisers, strict=True)
    ]
    return tuple(built for built, _ in pairs), [learned for _, learned in pairs]


def with_channel(fit: Fit, given: Channel, learned: Callable[[], Channel]) -> Fit:
    channel = given if fit.status is Status.DIVERGED else learned()
    noise = getattr(channel, "noise_variance", None)
    return fit._replace(
        channel=channel, noise_variance=None if noise is None else float(np.mean(noise))
    )


def _held_course(fit: Fit, first: Reals, last: Reals) -> bool:
    return fit.status.converged and bool(last @ last > _COLLAPSED * (first @ first))


class _ChannelEngine(Engine):
    def cost(self, problem: Problem, earlier: Sequence[Fit | None]) -> float | None:
        return sweep_cost(problem) if problem.channels else None

    def run(self, problem: Problem, controls: Controls, earlier: Sequence[Fit | None]) -> list[Fit]:
        return with_phase_starts(self._solve, problem, controls)

    @abstractmethod
    def _solve(self, problem: Problem, controls: Controls) -> list[Fit]:
        """From one start."""


@dataclass(frozen=True)
class Gamp(_ChannelEngine):
    # Without this, a column's energy counts as spread evenly over the rows, which saves a copy.
    per_entry: bool = False
    assumes = Assumption.INDEPENDENT_ENTRIES

    def _solve(self, problem: Problem, controls: Controls) -> list[Fit]:
        A, (built, learned) = problem.A, compiled_channels(problem)
        squared = A.squared() if self.per_entry else None
        step = _core.GampStep(
            A.core, A.column_energy, built, problem.parts, problem.is_scale_free, squared
        )
        fits = iterate("gamp", step, problem, controls)
        return list(map(with_channel, fits, problem.channels, learned))


class GeneralisedVamp(_ChannelEngine):
    assumes = Assumption.INCOHERENT_COLUMNS

    def _solve(self, problem: Problem, controls: Controls) -> list[Fit]:
        A, (built, learned) = problem.A, compiled_channels(problem)
        energy, classes = (A.centred or A).column_energy, error_classes(problem)
        step = _core.GeneralisedVampStep(
            A.core, energy, built, problem.parts, problem.is_scale_free, classes
        )

        def linearised() -> list[tuple[Reals, float]]:
            y, variances = step.pseudo_measurements()
            return list(zip(y.reshape(problem.y.shape), variances, strict=True))

        # The first pseudo-measurements assume nothing of x, and hold even if the run goes astray.
        first = linearised()
        fits = map(
            with_channel, iterate("vamp", step, problem, controls), problem.channels, learned
        )
        return [
            fit._replace(linearised=last if _held_course(fit, early[0], last[0]) else early)
            for fit, early, last in zip(fits, first, linearised(), strict=True)
        ]
