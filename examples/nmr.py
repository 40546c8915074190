"""Finds an NMR spectrum from a quarter of its free induction decay.

Usage: python examples/nmr.py [picture.png]
"""

import sys

import numpy as np

import pycsamp as cs
from _curves import print_error, save


def main(path: str = "nmr.png") -> None:
    rng, t = np.random.default_rng(0), np.arange(256)
    lines, heights = np.array([-0.31, -0.12, -0.1, 0.17, 0.36]), [0.5, 1, 0.7, 0.25, 0.8]
    decay = np.exp(np.outer(t, 2j * np.pi * lines - 1 / 100)) @ heights
    chances = np.exp(-t / 200)  # Early times hold more of the signal.
    kept = np.isin(t, rng.choice(t, 64, replace=False, p=chances / chances.sum()))
    y = decay + 0.01 * rng.standard_normal(2 * t.size).view(complex)
    W = cs.operators.Fourier(t.size, oversampling=2)
    x = cs.recover(cs.operators.Mask(kept), y, basis=W).x
    print_error(x, decay)
    signals = {"all 256 times": decay, "64 times, zero-filled": 4 * kept * y, "recovered": x}
    spectra = {name: np.fft.fftshift(np.abs(W.H @ one)) for name, one in signals.items()}
    save(np.arange(-256, 256) / 512, spectra, path, xlabel="cycles a sample", ylabel="magnitude")


if __name__ == "__main__":
    main(*sys.argv[1:])
