"""Rewrites docs/accuracy.md: `recover`, told nothing, beside methods that are told something."""

import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import peers
import pycsamp as cs
from harness import error_db
from pycsamp import priors
from pycsamp.experiments import Instance, random_instance

TRIALS = 30
SIGNALS = [
    ("10% Gaussian", priors.BernoulliGaussian(0.1), 0.3, 25),
    ("10% Gaussian", priors.BernoulliGaussian(0.1), 0.5, 30),
    ("15% Gaussian", priors.BernoulliGaussian(0.15), 0.6, 8),
    ("15% around 1", priors.BernoulliGaussian(0.15, 1, 0.1), 0.45, 25),
    ("15% 4-ASK", priors.ASK(4, 0.15), 0.6, 10),
    ("15% +-1", priors.BPSK(0.15), 0.75, 8),
    ("Laplace, dense", priors.Laplace(), 0.6, 20),
]
MATRICES = ["binary", "dct", "correlated", "complex"]


def on_true_support(problem: Instance) -> np.ndarray:
    estimate = np.zeros(problem.x.size, problem.A.dtype)
    estimate[problem.x != 0] = np.linalg.lstsq(problem.A[:, problem.x != 0], problem.y)[0]
    return estimate


def line(label: str, problems: list[Instance], ideal) -> str:
    results, x = [cs.recover(p.A, p.y) for p in problems], np.array([p.x for p in problems])
    ours = np.array([result.x for result in results])
    convex = [peers.basis_pursuit(p.A, p.y, p.noise_variance) for p in problems]
    errors = [error_db(np.array(one), x) for one in (ours, list(map(ideal, problems)), convex)]
    claimed = 10 * np.log10(sum(r.variance.sum() for r in results) / np.sum(np.abs(ours - x) ** 2))
    lower, upper = np.swapaxes([result.interval(0.9) for result in results], 0, 1).real
    chances = (result.nonzero_probability for result in results)  # None if x is dense.
    clear = np.array([np.ones(x.shape[1], bool) if one is None else one > 0.99 for one in chances])
    covered = np.mean(((lower < x.real) & (x.real < upper))[clear])
    cells = " | ".join(f"{error:.1f}" for error in errors)
    return f"| {label} | {cells} | {claimed:+.1f} | {covered:.0%} |"


def header(first: str, ideal: str) -> str:
    return f"| {first} | `recover` | {ideal} | spgl1 | Claimed | Covered |\n| --- |{' --: |' * 5}"


def page() -> Iterator[str]:
    yield "# Accuracy\n"
    yield (
        f"`python benchmarks/accuracy.py` makes this page. Errors are in dB, on {TRIALS} problems "
        'of 1,000 unknowns. `recover` is told nothing, and spgl1 the noise. "Claimed" is the total '
        'variance over the true error, in dB. "Covered" is how many of the entries that are surely '
        "nonzero lie inside their 90% intervals. [Performance](performance.md) has the errors on "
        "images, channels and real data.\n"
    )
    yield header("Signal, m/n, SNR", "Told the prior")
    for name, prior, ratio, snr in SIGNALS:
        problems = [random_instance(1000, ratio, prior, snr_db=snr, rng=k) for k in range(TRIALS)]
        yield line(f"{name}, {ratio}, {snr} dB", problems, lambda p: cs.bamp(p.A, p.y, p.prior).x)
    yield "\nOn other matrices, with 10% Gaussian nonzeros, m/n = 0.5 and 30 dB:\n"
    yield header("Matrix", "Told the support")
    for kind in MATRICES:
        prior = priors.BernoulliGaussian(0.1, 0j if kind == "complex" else 0)
        problems = [
            random_instance(prior=prior, snr_db=30, matrix=kind, rng=k) for k in range(TRIALS)
        ]
        yield line(kind, problems, on_true_support)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    (Path(__file__).parents[1] / "docs" / "accuracy.md").write_text("\n".join(page()) + "\n")
