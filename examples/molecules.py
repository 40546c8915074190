"""Localises molecules from photon counts, on a grid twice as fine as the sensor.

Usage: python examples/molecules.py [picture.png]
"""

import sys

import matplotlib.pyplot as plt
import numpy as np

import pycsamp as cs


def main(path: str = "molecules.png") -> None:
    rng, x = np.random.default_rng(0), np.zeros(32 * 32)
    blur = np.exp(-((np.arange(16)[:, None] + 0.25 - np.arange(32) / 2) ** 2) / 2) / 2.5
    x[rng.choice(x.size, 8, replace=False)] = rng.uniform(500, 1500, 8)
    A = np.kron(blur, blur)
    y = rng.poisson(A @ x + 2)
    found = cs.recover(A, y, nonnegative=True, channel=cs.channels.Poisson(background=2)).x
    print(f"Error {10 * np.log10(np.sum((found - x) ** 2) / np.sum(x**2)):.1f} dB")
    figure, axes = plt.subplots(1, 3, figsize=(9, 3.2), layout="constrained")
    for axis, title, one in zip(axes, ["counts", "recover", "true"], [y, found, x], strict=True):
        axis.imshow(one.reshape(round(one.size**0.5), -1), cmap="magma")
        axis.set(title=title, xticks=[], yticks=[])
    figure.savefig(path, dpi=100)


if __name__ == "__main__":
    main(*sys.argv[1:])
