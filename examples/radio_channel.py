"""Estimates a sparse multipath radio channel from OFDM pilots, beside OMP.

Usage: python examples/radio_channel.py [picture.png]
"""

import sys

import matplotlib.pyplot as plt
import numpy as np

import pycsamp as cs

CARRIERS, PILOTS, TAPS, PATHS, FRAMES = 2048, 128, 256, 24, 8


def complex_normal(rng: np.random.Generator, *shape: int) -> np.ndarray:
    return rng.standard_normal((*shape, 2)) @ [1, 1j] / np.sqrt(2)


def main(path: str = "radio_channel.png") -> None:
    rng = np.random.default_rng(0)
    carriers, delays = rng.choice(CARRIERS, PILOTS, replace=False), np.arange(TAPS)
    A = cs.prepare(pilots := np.exp(-2j * np.pi * np.outer(carriers, delays) / CARRIERS))
    # Each frame has its own paths, and later ones are weaker.
    paths = rng.permuted(np.tile(delays < PATHS, (FRAMES, 1)), axis=1).T
    channels = paths * complex_normal(rng, TAPS, FRAMES) * np.exp(-delays / 150)[:, None]
    clean = pilots @ channels

    figure, (left, right) = plt.subplots(1, 2, figsize=(10, 3.6), layout="constrained")
    snrs, errors, results = [0, 5, 10, 15, 20, 25], {"recover": [], "OMP": []}, {}
    for snr in snrs:
        y = clean + clean.std() * 10 ** (-snr / 20) * complex_normal(rng, PILOTS, FRAMES)
        results[snr] = {"recover": cs.recover(A, y), "OMP": cs.omp(A, y)}
        for name, result in results[snr].items():
            error = np.linalg.norm(result.x - channels) / np.linalg.norm(channels)
            errors[name].append(20 * np.log10(error))
        print(f"SNR {snr:2} dB:", ", ".join(f"{k} {v[-1]:.1f} dB" for k, v in errors.items()))

    ours, greedy = results[10].values()
    left.vlines(delays, 0, np.abs(channels[:, 0]), "0.6", label="true taps")
    left.errorbar(
        delays, np.abs(ours.x[:, 0]), np.sqrt(ours.variance[:, 0]), fmt=".", lw=0.7, label="recover"
    )
    left.plot(
        delays[greedy.support[:, 0]], np.abs(greedy.x[greedy.support[:, 0], 0]), "x", label="OMP"
    )
    left.set(title="One frame at 10 dB", xlabel="delay (samples)", ylabel="magnitude", ylim=0)
    for name, values in errors.items():
        right.plot(snrs, values, "o-", label=name)
    right.set(title=f"{PILOTS} pilots, {TAPS} taps", xlabel="SNR (dB)", ylabel="error (dB)")
    left.legend()
    right.legend()
    figure.savefig(path, dpi=100)
    print(f"Saved {path}")


if __name__ == "__main__":
    main(*sys.argv[1:])
