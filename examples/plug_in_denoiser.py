"""Plugs scikit-image's non-local means into `bamp`, on 30% of a randomised DCT.

Usage: python examples/plug_in_denoiser.py [picture.png]
"""

import sys

import numpy as np
import pywt
from skimage.restoration import denoise_nl_means

import pycsamp as cs
from _pictures import compare


def main(path: str = "plug_in_denoiser.png") -> None:
    rng, image = np.random.default_rng(0), pywt.data.camera()[60:252, 160:352].astype(float)
    n = image.size
    A = cs.operators.PartialDCT(
        n, rng.choice(n, int(0.3 * n), replace=False), rng.choice([-1, 1], n)
    )

    def denoiser(u: np.ndarray, c: float) -> np.ndarray:
        sigma = np.sqrt(c)
        return denoise_nl_means(u.reshape(image.shape), 5, 5, 0.7 * sigma, sigma=sigma).ravel()

    def solve(y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        result = cs.bamp(A, y, denoiser, tol=0.01)
        # A plain function has no posterior. Simulate the last step, with x in place of the truth.
        c = result.history["noise"][-1] * n / y.size
        trials = [denoiser(result.x + np.sqrt(c) * rng.standard_normal(n), c) for _ in range(12)]
        return result.x, np.mean((trials - result.x) ** 2, axis=0)

    compare(image, A, path, solve)


if __name__ == "__main__":
    main(*sys.argv[1:])
