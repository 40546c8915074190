"""Second tries for a learner that stalls near the phase transition.

While the pseudo-data are still noisy, a signal of equal magnitudes looks Bernoulli-Gaussian, and
with that prior AMP can stall where the true one would get through. Fixed {0, +a, -a} priors open
the way, and the learner takes over from there.
"""

from __future__ import annotations

import numpy as np

from ._amp import amp_step
from ._controls import Controls
from ._denoiser import Denoiser
from ._iteration import Outcome, Status, iterate
from ._problem import Problem
from .denoisers import LearnedMixture
from .priors import GaussianMixture

_NONZEROS_PER_MEASUREMENT = (0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5)
_OPENING = Controls(tol=1e-2, max_iter=60)
# Such stalls are bad luck, which fades with size, while the tries cost ten times the first solve.
_MOST_ENTRIES = 4_000_000


def escape_stall(
    problem: Problem, signal: int, stalled: Outcome, learner: Denoiser, controls: Controls
) -> Outcome:
    """`stalled`, or a better outcome if it left much of y unexplained and one can be found."""
    m, n = problem.A.shape
    y = problem.y[signal]
    energy = float(y @ y)
    if stalled.noise < 0.1 * energy / m or energy == 0 or m * n > _MOST_ENTRIES:
        return stalled
    if stalled.status is Status.DIVERGED or not stalled.had_its_chance(controls):
        return stalled
    if problem.parts == 2 or learner != LearnedMixture():
        return stalled

    priors = []
    for share in _NONZEROS_PER_MEASUREMENT:
        density = min(share * m / n, 0.99)
        a = np.sqrt(energy / (problem.A.column_energy.mean() * n * density))
        table = [[1 - density, 0, 0, 0], [density / 2, a, 0, 0], [density / 2, -a, 0, 0]]
        priors.append(GaussianMixture._from_table(np.array(table), 1))
    tries = problem.select([signal] * len(priors))
    opening = amp_step(tries)
    noises = [
        np.inf if one.status is Status.DIVERGED else one.history["noise"][-1]
        for one in iterate("bamp", opening, tries, priors, _OPENING)
    ]
    best = int(np.argmin(noises))
    if noises[best] > 0.7 * stalled.noise:
        return stalled

    alone = problem.select([signal])
    step = amp_step(alone)
    step.resume(0, opening, best)
    unwatched = Controls(controls.tol, controls.max_iter)
    (outcome,) = iterate("bamp", step, alone, [learner], unwatched)
    outcome.note = "The first try stalled, and a restart from a three-point prior got through."
    better = outcome.status.converged and outcome.noise < stalled.noise / 2
    return outcome if better else stalled
