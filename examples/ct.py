"""Computed tomography of a phantom from 30 noisy views. For MRI, only the operator changes.

Usage: python examples/ct.py [picture.png]
"""

import sys

import numpy as np
from skimage import data, transform

import pycsamp as cs
from _pictures import show


def main(path: str = "ct.png") -> None:
    x = transform.resize(data.shepp_logan_phantom(), (128, 128))
    degrees = np.arange(0, 180, 6)
    A = cs.operators.Radon(x.shape, degrees)
    sinogram = (A @ x.ravel()).reshape(A.oshape) + np.random.default_rng(0).normal(0, 0.1, A.oshape)
    result = cs.recover(A, sinogram, prior=cs.priors.Image(x.shape), nonnegative=True)

    show(result, x, path, filtered_back_projection=transform.iradon(sinogram, degrees))


if __name__ == "__main__":
    main(*sys.argv[1:])
