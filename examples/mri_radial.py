"""MRI of a phantom from 32 spokes of k-space.

Usage: python examples/mri_radial.py [picture.png]
"""

import sys

import numpy as np
from skimage import data, transform

import pycsamp as cs
from _pictures import measure, show


def main(path: str = "mri_radial.png") -> None:
    x = transform.resize(data.shepp_logan_phantom(), (128, 128))
    spokes = np.outer(np.exp(1j * np.pi * np.arange(32) / 32), np.arange(-128, 128) / 256).ravel()
    A = cs.operators.NonuniformFourier(x.shape, np.column_stack([spokes.real, spokes.imag]))
    show(cs.recover(A, measure(A, x), prior=cs.priors.Image(x.shape)), x, path)


if __name__ == "__main__":
    main(*sys.argv[1:])
