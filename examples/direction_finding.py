"""Finds four sources with 16 sensors. Two are closer than the width of a beam.

Usage: python examples/direction_finding.py [picture.png]
"""

import sys

import numpy as np

import pycsamp as cs
from _curves import print_error, save


def main(path: str = "direction_finding.png") -> None:
    rng, degrees = np.random.default_rng(0), np.arange(-90, 90)
    A = np.exp(1j * np.pi * np.outer(np.arange(16), np.sin(np.radians(degrees))))
    x = np.zeros((degrees.size, 200), complex)  # A column for each snapshot.
    x[np.isin(degrees, [-40, -3, 2, 31])] = rng.standard_normal((4, 400)).view(complex)
    y = A @ x + 0.5 * rng.standard_normal((16, 400)).view(complex)
    result = cs.recover(A, y, joint=True)
    found = degrees[result.support[:, 0]]

    print(f"Sources at {found} degrees")
    print_error(result.x, x)
    signals = {"sources": x, "beamformer": A.conj().T @ y / 16, "recovered": result.x}
    powers = {name: np.mean(np.abs(one) ** 2, axis=1) for name, one in signals.items()}
    save(degrees, powers, path, xlabel="direction (degrees)", ylabel="power")


if __name__ == "__main__":
    main(*sys.argv[1:])
