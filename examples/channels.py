"""Signs, two-bit samples, outliers and jointly sparse signals, each beside the best-tuned L1 fit.

Usage: python examples/channels.py [picture.png]
"""

import sys

import matplotlib.pyplot as plt

import pycsamp as cs
from _l1_peers import best_weight, cases, error_db


def main(path: str = "channels.png") -> None:
    figure, axes = plt.subplots(1, 4, figsize=(13, 3.5), layout="constrained")
    for ax, case in zip(axes, cases(seed=0), strict=True):
        estimates = {
            case.peer_name: case.peer(best_weight(case)),
            "recover": cs.recover(case.A, case.y, **case.options).x,
        }
        for name, estimate in estimates.items():
            label = f"{name}: {error_db(estimate, case.x):.1f} dB"
            ax.plot(case.x.ravel(), (estimate - case.x).ravel(), ".", markersize=5, label=label)
            print(f"{case.name}, {label}")
        ax.set(title=case.name, xlabel="true entry", ylabel="error")
        ax.legend(loc="upper center", bbox_to_anchor=(0.5, -0.18))
    figure.savefig(path, dpi=100)
    print(f"Saved {path}")


if __name__ == "__main__":
    main(*sys.argv[1:])
