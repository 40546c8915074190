"""Recovers a photograph and an MRI slice with nothing tuned, beside total variation at its best.

The pictures are real, and their measurements are simulated, with noise at 40 dB.

Usage: python examples/real_signals.py [picture.png]
"""

import sys
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure
from scipy.sparse.linalg import LinearOperator
from skimage import color, data, transform

import pycsamp as cs
from _pictures import draw, error_db, head_scan, measure
from _total_variation import total_variation


class Scene(NamedTuple):
    name: str
    A: LinearOperator
    x: np.ndarray
    best_weight: float  # Of total variation. It was tuned on the truth, which no user could do.

    def by_total_variation(self, weight: float) -> np.ndarray:
        y = measure(self.A, self.x)
        return total_variation(self.A, y, self.x.shape, 0.01 * y.std())(weight)


def scenes() -> Iterator[Scene]:
    rng, n = np.random.default_rng(0), 256**2
    photograph = transform.resize(color.rgb2gray(data.astronaut()), (256, 256))
    patterns = rng.choice(n, n // 5, replace=False)
    A = cs.operators.PartialHadamard(n, patterns, rng.choice([-1, 1], n))
    yield Scene("A photograph from one random measurement for every 5 pixels", A, photograph, 0.15)

    radius = np.hypot(*np.ogrid[-1:1:256j, -1:1:256j])
    urgency = rng.random(radius.shape) * (0.02 + radius**2) * (radius > 0.08)
    A = cs.operators.PartialFourier(urgency < np.quantile(urgency, 1 / 8), centered=True)
    scan = head_scan() * np.exp(1j * np.linspace(-1, 1, 256))
    yield Scene("An MRI slice from an eighth of k-space", A, scan, 0.14)


def main(path: str = "real_signals.png") -> None:
    figure = Figure((12, 5.6), layout="constrained")
    for row, scene in zip(figure.subfigures(2), scenes(), strict=True):
        name, A, x, weight = scene
        result = cs.recover(A, measure(A, x), prior=cs.priors.Image(x.shape))

        estimate, deviation = result.x.reshape(x.shape), np.sqrt(result.variance).reshape(x.shape)
        estimates = {"total variation": scene.by_total_variation(weight), "recover": estimate}
        titled = {f"{key}: {error_db(one, x):.1f} dB": one for key, one in estimates.items()}
        errors = {"its error bars": deviation, "its true error": abs(estimate - x)}
        draw(row, {"truth": x} | titled, errors)
        row.suptitle(name, fontweight="bold")
        expected = error_db(x + deviation, x)
        print(f"{name}\n  {', '.join(titled)}, and its error bars say {expected:.1f} dB")
    figure.savefig(path, dpi=100)
    print(f"Saved {path}")


if __name__ == "__main__":
    main(*sys.argv[1:])
