"""Times pycsamp beside its peers.

With no argument it rewrites docs/performance.md. With the names of suites it prints their rows.
"""

import argparse
import importlib
import os
import subprocess
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from threadpoolctl import threadpool_info

import estimators
import out_of_core
import peers
import pycsamp as cs
import scaling
from harness import HEADER, Contest, measure, row
from pycsamp import _core

SUITES = {
    "dense": "Dense Gaussian matrices",
    "matrices": "Other matrices",
    "transforms": "Operators and images",
    "pictures": "Pictures",
    "structure": "Bases, clusters and many joint signals",
    "channels": "Channels and joint sparsity",
    "papers": "The papers' methods",
    "pursuit": "OMP",
    "density": "Kernel density estimates",
    "estimators": "scikit-learn estimators",
}
DOCS = Path(__file__).parents[1] / "docs"
# Holds NumPy and OpenBLAS to AVX2 as well.
AVX2 = {
    "PYCSAMP_CPU": "avx2",
    "OPENBLAS_CORETYPE": "Haswell",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR",
}


def rows(contests: Iterator[Contest]) -> Iterator[str]:
    for contest in contests:
        ours = measure(contest.ours, contest.truth)
        for peer, call in contest.peers.items():
            line = row(contest, ours, peer, measure(call, contest.truth))
            print(line, flush=True)
            yield line


def plot_error_against_time() -> None:
    """Each method is cut off after more and more iterations."""
    A = peers.gaussian_matrix(2000, 4000)
    y, x, variance = peers.observe(A)
    columns, weight = np.asfortranarray(A), np.sqrt(variance) / len(y)
    methods = {
        "recover": (lambda k: cs.recover(A, y, max_iter=k).x, [1, 3, 5, 7, 9, 14]),
        "NumPy, told the prior": (lambda k: peers.numpy_bamp(A, y, k), [1, 3, 5, 7, 9, 14]),
        "Lasso": (
            lambda k: peers.Lasso(weight, fit_intercept=False, max_iter=k).fit(columns, y).coef_,
            [3, 20, 50, 100, 300],
        ),
        "spgl1": (
            lambda k: peers.spgl1.spg_bpdn(A, y, np.sqrt(len(y) * variance), iter_lim=k)[0],
            [5, 15, 30, 50, 200],
        ),
    }
    figure = Figure((7, 4), layout="constrained")
    ax = figure.subplots()
    for name, (solve, counts) in methods.items():
        timings = [measure(lambda solve=solve, k=k: solve(k), x) for k in counts]
        ax.semilogx(
            [1e3 * one.seconds for one in timings],
            [one.error_db for one in timings],
            "o-",
            label=name,
        )
    ax.set(
        title="2,000 x 4,000, 10% nonzeros, 30 dB",
        xlabel="time of the whole call (ms)",
        ylabel="error (dB)",
    )
    figure.legend(loc="outside lower center", ncols=len(methods))
    figure.savefig(DOCS / "figures" / "performance.png", dpi=100)


def page() -> Iterator[str]:
    cpu = Path("/proc/cpuinfo").read_text().split("model name")[1].splitlines()[0].strip(":\t ")
    kernel = next(pool["architecture"] for pool in threadpool_info() if pool["user_api"] == "blas")
    yield "# Performance\n"
    yield (
        '`pip install ".[benchmarks]" && python benchmarks/run.py` makes this page. It ran on '
        f"{_core.thread_count()} cores of an {cpu}, with pycsamp's {_core.level} build, NumPy "
        f"{np.__version__} and OpenBLAS's {kernel} kernel (`OPENBLAS_CORETYPE` unset).\n"
    )
    yield (
        "Times are medians of whole calls, with default threads on both sides. Unless a row says "
        'otherwise, signals have 10% Gaussian nonzeros at 30 dB. "NumPy" is Bayesian AMP on BLAS, '
        "told the true prior. The convex solvers are given one good weight, or the noise level. "
        "Each series starts after a pause, so that no other library's threads are still spinning. "
        "Every row in which we are slower, or miss a target, is in bold.\n"
    )
    plot_error_against_time()
    yield "![Error against time](figures/performance.png)"
    for name, title in SUITES.items():
        yield f"\n## {title}\n\n{HEADER}"
        yield from rows(importlib.import_module(name).contests())
    yield "\nThe scores are R^2 and accuracy, by twice-repeated five-fold cross-validation.\n"
    yield from estimators.scores()
    yield "\n## Larger than memory\n"
    yield "The file is in the page cache, and the cluster is two local processes.\n"
    yield from out_of_core.table()
    yield "\n## Growth, and the cost of reading A\n"
    yield "Each size is ten times the one before. One product is the limit for a dense solve.\n"
    yield from scaling.table()
    if _core.level == "avx512":
        yield f"\n## On AVX2, against NumPy on AVX2\n\n{HEADER}"
        command = [sys.executable, __file__, "dense", "--only", "recover"]
        yield subprocess.check_output(command, env=os.environ | AVX2, text=True).rstrip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", help=", ".join(SUITES))
    parser.add_argument("--only", help="just this call, against NumPy")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    if not options.suites:
        (DOCS / "performance.md").write_text("\n".join(page()) + "\n")
    for name in options.suites:
        contests = importlib.import_module(name).contests()
        list(
            rows(
                one
                for one in contests
                if not options.only or (one.call == f"`{options.only}`" and "NumPy" in one.peers)
            )
        )


if __name__ == "__main__":
    main()
