"""Fills in a seismic gather that has lost half of its traces.

Usage: python examples/seismic_traces.py [picture.png]
"""

import sys

import numpy as np

import pycsamp as cs
from _pictures import show


def main(path: str = "seismic_traces.png") -> None:
    rng, (time, trace) = np.random.default_rng(0), np.mgrid[:96, :64]
    arrivals = [np.hypot(18, 0.8 * trace), np.hypot(45, 0.7 * trace), 84 - 0.3 * trace]
    phases = (0.4 * (time - np.array(arrivals))) ** 2
    gather = np.sum((1 - 2 * phases) * np.exp(-phases), axis=0)  # Ricker wavelets.
    kept = np.broadcast_to(rng.permutation(64) < 32, gather.shape)
    y = np.where(kept, gather + 0.005 * rng.standard_normal(gather.shape), np.nan)
    waves = cs.operators.Fourier(gather.shape, oversampling=(1, 2))
    result = cs.recover(cs.operators.Mask(kept), y, basis=waves)

    show(result, gather, path, measured=y)


if __name__ == "__main__":
    main(*sys.argv[1:])
