"""Finds what predicts the course of diabetes, among ten real features and 200 of pure noise.

Usage: python examples/feature_selection.py [picture.png]
"""

import sys

import numpy as np
from matplotlib.figure import Figure
from sklearn.datasets import load_diabetes

from _curves import print_error
from pycsamp.sklearn import AMPRegressor


def main(path: str = "feature_selection.png") -> None:
    data = load_diabetes()
    X = np.c_[data.data, np.random.default_rng(0).standard_normal((442, 200))]
    model = AMPRegressor().fit(X[:350], data.target[:350])
    chances = model.inclusion_probability_
    mean, deviation = model.predict(X[350:], return_std=True)

    truth, base = data.target[350:], data.target.mean()
    print_error(mean - base, truth - base, "Error on held-out patients")
    figure = Figure((9, 3.2), layout="constrained")
    left, right = figure.subplots(1, 2, width_ratios=[2, 1])
    left.bar([*data.feature_names, "best of\nthe noise"], [*chances[:10], chances[10:].max()])
    left.set(ylabel="probability of an effect")
    right.plot(mean, truth, ".")
    order = np.argsort(mean)
    lower, upper = (mean + sign * 1.645 * deviation for sign in (-1, 1))
    right.fill_between(mean[order], lower[order], upper[order], alpha=0.2)
    right.set(xlabel="prediction, with its 90% interval", ylabel="held-out outcome")
    figure.savefig(path, dpi=100)
    print(f"Saved {path}")


if __name__ == "__main__":
    main(*sys.argv[1:])
