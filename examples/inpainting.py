"""Fills in a photograph that has lost two thirds of its pixels, and a whole square.

Usage: python examples/inpainting.py [picture.png]
"""

import sys

import numpy as np
import pywt

import pycsamp as cs
from _pictures import show


def main(path: str = "inpainting.png") -> None:
    rng, x = np.random.default_rng(0), pywt.data.camera()[::2, ::2] / 255
    known = rng.random(x.shape) < 1 / 3
    known[150:166, 120:136] = False
    y = np.where(known, x, np.nan)
    result = cs.recover(cs.operators.Mask(known), y, prior=cs.priors.Image(x.shape))

    show(result, x, path, measured=y)


if __name__ == "__main__":
    main(*sys.argv[1:])
