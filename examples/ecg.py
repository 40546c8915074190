"""Recovers a real ECG from 40% as many random measurements as it has samples.

Usage: python examples/ecg.py [picture.png]
"""

import sys

import numpy as np
import pywt
from matplotlib.figure import Figure

import pycsamp as cs
from _curves import print_error


def main(path: str = "ecg.png") -> None:
    rng, x = np.random.default_rng(0), pywt.data.ecg()
    A = rng.standard_normal((410, 1024))
    y = A @ x + 20 * rng.standard_normal(410)
    result = cs.recover(A, y, prior=cs.priors.Image(x.shape))
    lower, upper = result.interval(0.9)

    print_error(result.x, x)
    print(f"{np.mean((lower < x) & (x < upper)):.0%} of the samples are in their 90% intervals")
    figure, t = Figure((9, 3), layout="constrained"), np.arange(480, 660)
    ax = figure.subplots()
    ax.fill_between(t, lower[t], upper[t], alpha=0.3, label="90% interval")
    ax.plot(t, result.x[t], label="recovered")
    ax.plot(t, x[t], "k.", markersize=2.5, label="truth")
    ax.set(xlabel="sample", ylabel="amplitude")
    ax.legend()
    figure.savefig(path, dpi=100)
    print(f"Saved {path}")


if __name__ == "__main__":
    main(*sys.argv[1:])
