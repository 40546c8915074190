"""Recovers an ECG and a patch of a photograph from 40% random measurements, with nothing tuned.

Both signals come with PyWavelets. Usage: python examples/real_signals.py [picture.png]
"""

import sys

import matplotlib.pyplot as plt
import numpy as np
import pywt

import pycsamp as cs


def measure_and_recover(name: str, signal: np.ndarray) -> cs.Recovery:
    rng = np.random.default_rng(0)
    x = signal.astype(float)
    A = rng.standard_normal((round(0.4 * x.size), x.size))
    y = A @ x.ravel()
    y += 0.01 * y.std() * rng.standard_normal(y.size)

    result = cs.recover(A, y, prior=cs.priors.Image(signal.shape))

    lower, upper = result.interval(0.9)
    error, claimed = 10 * np.log10(
        [np.sum((result.x - x) ** 2), result.variance.sum()] / np.sum(x**2)
    )
    print(
        f"{name}: error {error:.1f} dB (estimated {claimed:.1f} dB); "
        f"{np.mean((lower < x) & (x < upper)):.0%} of the samples are inside their 90% intervals"
    )
    return result


def main(path: str = "real_signals.png") -> None:
    ecg, patch = pywt.data.ecg(), pywt.data.camera()[120:184, 220:284]
    trace, picture = measure_and_recover("ECG", ecg), measure_and_recover("Photograph", patch)

    layout = [["ecg"] * 3, ["Original", "Recovered from 40%", "Standard deviation"]]
    figure, axes = plt.subplot_mosaic(layout, figsize=(9, 5.6), layout="constrained")
    shown = slice(480, 660)
    samples, (lower, upper) = np.arange(ecg.size)[shown], trace.interval(0.9)
    axes["ecg"].fill_between(samples, lower[shown], upper[shown], alpha=0.3, label="90% interval")
    axes["ecg"].plot(samples, trace.x[shown], label="recovered from 40%")
    axes["ecg"].plot(samples, ecg[shown], "k.", markersize=2.5, label="original")
    axes["ecg"].set(title="One beat of the ECG", xlabel="sample", ylabel="amplitude")
    axes["ecg"].legend()
    for title, image in zip(layout[1], [patch, picture.x, np.sqrt(picture.variance)], strict=True):
        colours = {"cmap": "gray", "vmin": 0, "vmax": 255} if title != layout[1][2] else {}
        drawn = axes[title].imshow(image.reshape(patch.shape), **colours)
        axes[title].set(title=title, xticks=[], yticks=[])
    figure.colorbar(drawn, label="grey levels")
    figure.savefig(path, dpi=100)
    print(f"Saved {path}")


if __name__ == "__main__":
    main(*sys.argv[1:])
