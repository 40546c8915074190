"""Recovers a 512 x 512 photograph from 30% of a randomised DCT.

Usage: python examples/photograph.py [picture.png]
"""

import sys

import numpy as np
import pywt

import pycsamp as cs
from _pictures import compare


def main(path: str = "photograph.png") -> None:
    rng, image = np.random.default_rng(0), pywt.data.camera().astype(float)
    n = image.size
    A = cs.operators.PartialDCT(
        n, rng.choice(n, int(0.3 * n), replace=False), rng.choice([-1, 1], n)
    )
    compare(image, A, path)


if __name__ == "__main__":
    main(*sys.argv[1:])
