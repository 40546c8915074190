"""Inpaints half of a photograph's pixels with scikit-image's non-local means as the prior.

Usage: python examples/plug_in_denoiser.py [picture.png]
"""

import sys

import numpy as np
import pywt
from skimage.restoration import denoise_nl_means

import pycsamp as cs
from _pictures import measure, show


def main(path: str = "plug_in_denoiser.png") -> None:
    x = pywt.data.camera()[60:188, 160:288] / 255
    A = cs.operators.Mask(np.random.default_rng(0).random(x.shape) < 0.5)

    def denoiser(u: np.ndarray, c: float) -> np.ndarray:
        sigma = np.sqrt(c)
        return denoise_nl_means(u.reshape(x.shape), 5, 5, 0.7 * sigma, sigma=sigma).ravel()

    show(cs.recover(A, measure(A, x), prior=denoiser), x, path)


if __name__ == "__main__":
    main(*sys.argv[1:])
