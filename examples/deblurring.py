"""Sharpens a photograph that was blurred by a diagonal motion of 9 pixels.

Usage: python examples/deblurring.py [picture.png]
"""

import sys

import numpy as np
import pywt

import pycsamp as cs
from _pictures import measure, show


def main(path: str = "deblurring.png") -> None:
    x = pywt.data.camera()[::2, ::2] / 255
    A = cs.operators.Convolution(x.shape, np.eye(9) / 9, "reflect")
    show(cs.recover(A, measure(A, x), prior=cs.priors.Image(x.shape)), x, path)


if __name__ == "__main__":
    main(*sys.argv[1:])
