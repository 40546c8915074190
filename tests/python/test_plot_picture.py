import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pytest

import pycsamp as cs

matplotlib.use("Agg")


@pytest.mark.parametrize(
    ("shape", "unit", "shown"),
    [((9, 8), 1, (9, 8)), ((9, 8), 1j, (9, 8)), ((9, 8, 3), 1, (9, 8, 3)), ((5, 9, 8), 1, (9, 8))],
)
def test_picture_shows_truth_estimate_and_deviation(shape, unit, shown):
    x = unit * np.indices(shape).sum(axis=0)
    A = cs.operators.Mask(np.random.default_rng(0).random(shape) < 0.8)
    result = cs.recover(A, A @ x, prior=cs.priors.Image(shape, colour=shape[-1] == 3))
    figure = cs.plot.picture(result, x)
    assert [ax.images[0].get_array().shape for ax in figure.axes[:3]] == [shown, shown, (9, 8)]
    plt.close(figure)
