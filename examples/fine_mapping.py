"""Finds which of 1,000 linked variants affect a trait, with a credible set for each.

Usage: python examples/fine_mapping.py [picture.png]
"""

import sys

import numpy as np
from matplotlib.figure import Figure

import pycsamp as cs
from _curves import print_error


def genotypes(rng: np.random.Generator, people: int, variants: int) -> np.ndarray:
    """Each of two chromosomes copies its last variant, but for a rare fresh draw."""
    alleles = np.empty((variants, 2, people), bool)
    for j in range(variants):
        fresh = rng.random((2, people)) < (1 if j % 40 == 0 else rng.exponential(0.04))
        alleles[j] = np.where(fresh, rng.random((2, people)) < 0.3, alleles[j - 1])
    return alleles.sum(axis=1, dtype=np.int8).T


def main(path: str = "fine_mapping.png") -> None:
    rng, causal = np.random.default_rng(1), [215, 570, 590]
    X, age = genotypes(rng, 600, 1000), rng.uniform(20, 70, 600)
    genetic = X[:, causal] @ [0.6, 0.55, -0.5]
    y = genetic + 0.02 * age + rng.standard_normal(600)
    result = cs.recover(X, y, covariates=np.c_[np.ones(600), age])
    print_error(X @ result.x, genetic, "Error of the genetic values")

    figure = Figure((9, 4.5), layout="constrained")
    above, below = figure.subplots(2, sharex=True)
    above.plot(600 * np.corrcoef(X.T, y)[-1, :-1] ** 2, ".", color="0.6")
    below.plot(result.nonzero_probability, ".", color="0.6")
    for members in result.credible_sets(0.95):
        label = f"95% credible set of {len(members)}"
        below.plot(members, result.nonzero_probability[members], "o", label=label)
    for j in causal:
        for ax in (above, below):
            ax.axvline(j, color="k", linewidth=0.6, linestyle=":", zorder=0)
    above.set(ylabel="$z^2$, one at a time")
    below.set(xlabel="variant (dotted: the causal ones)", ylabel="probability of an effect")
    below.legend(loc="upper right")
    figure.savefig(path, dpi=100)
    print(f"Saved {path}")


if __name__ == "__main__":
    main(*sys.argv[1:])
