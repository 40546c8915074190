"""Recovers a complex Shepp-Logan phantom from 25% of k-space, sampled densely near the centre.

Usage: python examples/mri.py [picture.png]
"""

import sys

import numpy as np
from skimage import data, transform

import pycsamp as cs
from _pictures import compare


def main(path: str = "mri.png") -> None:
    v, u = np.mgrid[-1:1:256j, -1:1:256j]
    image = transform.resize(data.shepp_logan_phantom(), u.shape) * np.exp(1j * (u + 2 * v**2))
    priority = np.random.default_rng(0).random(u.shape) / (0.01 + np.exp(-4 * np.hypot(u, v)))
    A = cs.operators.PartialFourier(priority < np.quantile(priority, 0.25), centered=True)
    compare(image, A, path)


if __name__ == "__main__":
    main(*sys.argv[1:])
