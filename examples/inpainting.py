"""Fills in a photograph that has lost half of its pixels, and a whole square.

Usage: python examples/inpainting.py [picture.png]
"""

import sys

import numpy as np
import pywt

import pycsamp as cs
from _pictures import measure, show


def main(path: str = "inpainting.png") -> None:
    rng, x = np.random.default_rng(0), pywt.data.camera()[::2, ::2] / 255
    known = rng.random(x.shape) < 0.5
    known[150:166, 120:136] = False
    A = cs.operators.Mask(known)
    show(cs.recover(A, measure(A, x), prior=cs.priors.Image(x.shape)), x, path)


if __name__ == "__main__":
    main(*sys.argv[1:])
