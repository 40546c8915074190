"""Restores two plucked notes that have lost 4 ms of every 32.

Usage: python examples/sound_gaps.py [picture.png]
"""

import sys

import numpy as np

import pycsamp as cs
from _curves import print_error, save


def main(path: str = "sound_gaps.png") -> None:
    rng, t = np.random.default_rng(0), np.arange(4096) / 16000
    sound = np.zeros(t.size)
    for start, pitch in [(0, 220), (0.1, 330)]:
        age, k = np.maximum(t - start, 0), np.arange(1, 7)[:, None]
        sound += np.sum(np.sin(2 * np.pi * k * pitch * age) * np.exp(-4 * k * age) / k, axis=0)
    kept = (np.arange(t.size) + 200) % 512 >= 64
    y = np.where(kept, sound + 0.003 * rng.standard_normal(t.size), np.nan)
    x = cs.recover(cs.operators.Mask(kept), y, basis=cs.operators.STFT(t.size)).x

    print_error(x[~kept], sound[~kept], "Error in the gaps")
    curves = {"sound": sound, "received": y, "restored": np.where(kept, np.nan, x)}
    save(1000 * t, curves, path, xlabel="time (ms)", xlim=(140, 190))


if __name__ == "__main__":
    main(*sys.argv[1:])
