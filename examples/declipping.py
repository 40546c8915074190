"""Restores the peaks of a note that was recorded too loud.

Usage: python examples/declipping.py [picture.png]
"""

import sys

import matplotlib.pyplot as plt
import numpy as np

import pycsamp as cs


def main(path: str = "declipping.png") -> None:
    rng, t = np.random.default_rng(0), np.arange(1024)
    x = sum(np.sin(0.043 * k * t + k) / k for k in range(1, 7))
    y = np.clip(x + 0.005 * rng.standard_normal(t.size), -1, 1)
    A, basis = cs.operators.Mask(t >= 0), cs.operators.DCT(t.shape)
    found = cs.recover(A, y, basis=basis, channel=cs.channels.Clipped(-1, 1)).x
    for name, one, style in [("true", x, "0.6"), ("clipped", y, "C1"), ("recover", found, "C0--")]:
        plt.plot(one[:400], style, label=name)
    print(
        f"The error fell by {10 * np.log10(np.sum((y - x) ** 2) / np.sum((found - x) ** 2)):.1f} dB"
    )
    plt.legend()
    plt.savefig(path, dpi=100)
    plt.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
