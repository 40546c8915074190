"""Computed tomography of a phantom from 30 views.

Usage: python examples/ct.py [picture.png]
"""

import sys

import numpy as np
from skimage import data, transform

import pycsamp as cs
from _pictures import measure, show


def main(path: str = "ct.png") -> None:
    x = transform.resize(data.shepp_logan_phantom(), (128, 128))
    A = cs.operators.Radon(x.shape, np.arange(0, 180, 6))
    show(cs.recover(A, measure(A, x), prior=cs.priors.Image(x.shape), nonnegative=True), x, path)


if __name__ == "__main__":
    main(*sys.argv[1:])
