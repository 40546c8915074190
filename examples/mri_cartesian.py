"""MRI of a complex phantom from a third of the lines of k-space.

Usage: python examples/mri_cartesian.py [picture.png]
"""

import sys

import numpy as np
from skimage import data, transform

import pycsamp as cs
from _pictures import measure, show


def main(path: str = "mri_cartesian.png") -> None:
    x = transform.resize(data.shepp_logan_phantom(), (128, 128))
    x = x * np.exp(1j * np.linspace(-1, 1, 128))
    lines = np.random.default_rng(0).random(128) < 0.25
    lines[56:72] = True
    A = cs.operators.PartialFourier(np.tile(lines[:, None], 128), centered=True)
    show(cs.recover(A, measure(A, x), prior=cs.priors.Image(x.shape)), x, path)


if __name__ == "__main__":
    main(*sys.argv[1:])
