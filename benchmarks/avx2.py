"""Without AVX-512

The first rows of this page again, with pycsamp, NumPy and OpenBLAS all held to AVX2.
"""

import os
import subprocess
import sys
from collections.abc import Iterator

import harness
import vectors

LIMITS = {
    "PYCSAMP_CPU": "avx2",
    "OPENBLAS_CORETYPE": "Haswell",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR",
}


def lines() -> Iterator[str]:
    command = [sys.executable, "-W", "ignore", __file__]
    yield subprocess.check_output(command, env=os.environ | LIMITS, text=True).rstrip()


if __name__ == "__main__":
    print(*harness.table(vectors.headline(), most_draws=3), sep="\n")
