"""The same call gives the same bits, wherever its buffers happen to lie."""

import numpy as np
import pytest

import pycsamp as cs

SOLVERS = {
    "recover": cs.recover,
    "amp": cs.amp,
    "gem_amp": cs.gem_amp,
    "vamp": cs.vamp,
    "kde": lambda A, y: cs.bamp(A, y, cs.denoisers.KDE()),
    "histogram": lambda A, y: cs.bamp(A, y, cs.denoisers.Histogram()),
    "outliers": lambda A, y: cs.recover(A, y, channel=cs.channels.Outliers()),
    "omp": cs.omp,
}


@pytest.mark.parametrize("name", SOLVERS)
def test_a_call_repeats_exactly(name):
    A, y, *_ = cs.experiments.random_instance(n=301, ratio=0.5, snr_db=30, rng=0)
    first, ballast = SOLVERS[name](A, y).x, []
    for count in range(1, 25):
        # Takes up the freed blocks, so that the next call gets others.
        ballast += [np.empty(size) for size in range(count, 400, 3)]
        np.testing.assert_array_equal(SOLVERS[name](A, y).x, first)
