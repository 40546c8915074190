"""A single-pixel camera: a photograph from 25% as many patterns of +-1 as it has pixels.

Usage: python examples/single_pixel.py [picture.png]
"""

import sys

import numpy as np
import pywt

import pycsamp as cs
from _pictures import measure, show


def main(path: str = "single_pixel.png") -> None:
    rng, x = np.random.default_rng(0), pywt.data.camera()[::2, ::2] / 255
    rows = rng.choice(x.size, x.size // 4, replace=False)
    A = cs.operators.PartialHadamard(x.size, rows, rng.choice([-1, 1], x.size))
    show(cs.recover(A, measure(A, x), prior=cs.priors.Image(x.shape)), x, path)


if __name__ == "__main__":
    main(*sys.argv[1:])
