"""Calibrates the verdict: python benchmarks/verdict.py [FIRST_SEED [COUNT]]

Each seeded problem goes through message passing as `recover` would send it. For each reason that
the verdict gives, the table says how many fits got it, and how many of those were overconfident:
their squared error was over ten times their summed variance. A limit in `thresholds.py` is too
loose if sound fits are overconfident, and too tight if fits that it rejects hardly ever are.
"""

import re
import runpy
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from pycsamp._engines import Assumption
from pycsamp._planner import RECOVER
from pycsamp._planner.plan import attempt, offer
from pycsamp._problem import MAX_ITERATIONS, TOLERANCE, Controls, Knowledge, pose

DRAWS = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "python" / "draws.py"))
SIGNALS = {
    "sparse": lambda rng, n: DRAWS["sparse_signal"](rng, n, rng.choice([0.02, 0.1, 0.2])),
    "signs": lambda rng, n: DRAWS["sparse_signal"](rng, n, 0.1, DRAWS["signs"]),
    "dense": lambda rng, n: rng.standard_normal(n),
    "heavy": lambda rng, n: rng.standard_t(2, n),
    "offset": lambda rng, n: 3 + DRAWS["sparse_signal"](rng, n),
}


def first_verdict(seed: int) -> tuple[str, float] | None:
    """The kind of reason, and the squared error over the summed variance."""
    rng = np.random.default_rng(seed)
    n = int(rng.integers(80, 400))
    m = max(int(n * rng.choice([0.3, 0.5, 0.8, 1, 2])), 32)
    A = 1.0 * rng.choice(list(DRAWS["MATRICES"].values()))(rng, m, n)
    x = rng.choice(list(SIGNALS.values()))(rng, n)
    y = DRAWS["measure"](rng, A, x, rng.choice([0, 10, 30, 60])).y
    problem = pose(A, y, Knowledge()).reduction.problem
    for row in RECOVER.rows:
        if row.engine.assumes is Assumption.NOTHING or not row.when(problem):
            continue
        if not (taken := offer(row, problem, [None])):
            continue
        ((fit, verdict),) = attempt(row, *taken, Controls(TOLERANCE, MAX_ITERATIONS))
        error = np.sum(np.abs(fit.x - x) ** 2) if fit.variance is not None else np.inf
        boldness = error / (1e-12 * (x @ x) + (0 if fit.variance is None else fit.variance.sum()))
        reason = re.sub(r"[\d.]*\d", "N", verdict.reason) or fit.method
        return f"{verdict.grade.name.lower()} | {reason}", boldness
    return None


def main(first: int = 0, count: int = 3000) -> None:
    table = defaultdict(list)
    for seed in range(first, first + count):
        if found := first_verdict(seed):
            table[found[0]].append(found[1])
    print("| Grade | Reason | Fits | Overconfident | Error over twice the variance |")
    print("| --- | --- | --: | --: | --: |")
    for name, ratios in sorted(table.items()):
        shares = (np.mean(~(np.array(ratios) <= limit)) for limit in (10, 2))
        print(f"| {name} | {len(ratios)} |", *(f"{share:.1%} |" for share in shares))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
