"""Times pycsamp beside its peers.

With no argument it rewrites docs/performance.md. With the names of suites it prints their tables.
A suite's docstring is the title and the text of its section.
"""

import argparse
import importlib
import time
import warnings
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_info

import harness
from pycsamp import _core

SUITES = ["vectors", "pictures", "signals", "radio", "sensors", "regression", "solvers"]
SUITES += ["growth", "out_of_core"] + ["avx2"] * (_core.level == "avx512")
PAGE = Path(__file__).parents[1] / "docs" / "performance.md"
OPENING = """# Performance

`pip install ".[benchmarks]" && python benchmarks/run.py` makes this page. It ran on {machine}.

Each row is the mean of two to five draws. Times are of whole calls, and errors are relative to the
truth. Unless a row says otherwise, signals have 10% Gaussian nonzeros at 30 dB. Where several peers
suit a row, the fastest is shown, at its best number of threads. A peer with a weight has it tuned
on the truth of the first draw, and is timed for one run; spgl1 is told the noise.
**Every loss is in bold.** 3 dB better is half the squared error, and 10 dB a tenth.
"""


def machine() -> str:
    cpu = Path("/proc/cpuinfo").read_text().split("model name")[1].splitlines()[0].strip(":\t ")
    kernel = next(pool["architecture"] for pool in threadpool_info() if pool["user_api"] == "blas")
    return (
        f"{_core.thread_count()} cores of an {cpu}, with pycsamp's {_core.level} build, "
        f"NumPy {np.__version__} and OpenBLAS's {kernel} kernel"
    )


def title(name: str) -> str:
    return importlib.import_module(name).__doc__.splitlines()[0]


def section(name: str, most_draws: int) -> str:
    suite, start = importlib.import_module(name), time.perf_counter()
    lines = [suite.__doc__]
    for line in (
        harness.table(suite.rows(), most_draws) if hasattr(suite, "rows") else suite.lines()
    ):
        print(line, flush=True)
        lines.append(line)
    print(f"{name} took {time.perf_counter() - start:.0f} s\n", flush=True)
    return "\n".join(lines) + "\n"


def rewrite(text: str) -> None:
    """Puts one section into the page, and keeps those of the other suites."""
    sections = {one.splitlines()[0]: one for one in [*PAGE.read_text().split("\n## ")[1:], text]}
    kept = [sections[heading] for heading in map(title, SUITES) if heading in sections]
    PAGE.write_text("\n## ".join([OPENING.format(machine=machine()), *kept]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", help=", ".join(SUITES))
    parser.add_argument("--write", action="store_true", help="also rewrite their sections")
    parser.add_argument("--draws", type=int, default=5, help="at most so many for a row")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    for name in options.suites or SUITES:
        text = section(name, options.draws)
        if options.write or not options.suites:
            rewrite(text)


if __name__ == "__main__":
    main()
