"""Recovers a 512 x 512 photograph from 30% of a randomised DCT.

Usage: python examples/photograph.py [picture.png]
"""

import sys

import numpy as np
import pywt

import pycsamp as cs
from _pictures import add_noise, compare


def main(path: str = "photograph.png") -> None:
    rng, image = np.random.default_rng(0), pywt.data.camera().astype(float)
    n = image.size
    A = cs.operators.PartialDCT(
        n, rng.choice(n, int(0.3 * n), replace=False), rng.choice([-1, 1], n)
    )
    y, noise = add_noise(A @ image.ravel(), 40)

    def solve() -> tuple[np.ndarray, np.ndarray]:
        result = cs.recover(A, y, basis=cs.operators.Wavelet(image.shape))
        return result.x, result.variance

    compare(image, solve, (A, y, noise), path)


if __name__ == "__main__":
    main(*sys.argv[1:])
