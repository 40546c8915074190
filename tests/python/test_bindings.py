"""The compiled core refuses what it would crash on, and keeps callbacks on their own thread."""

import threading

import numpy as np
import pytest
from numpy import ones, zeros

from pycsamp import _core as core

M, N = 4, 6
A = core.DenseOperator(np.random.default_rng(1).normal(size=(M, N)), True)
COMPLEX = core.ComplexOperator(core.DenseOperator(ones((M, N), complex), False))
GRAPH = core.Graph(core.SparseOperator(2, [0, 1], [1], ones(1)))
ENERGY, Y, NONE, NO_LABELS = ones(N), ones((1, M)), zeros(0), zeros(0, np.intc)
TABLE = np.array([[0.5, 0, 0, 0], [0.5, 0, 0, 1]])


def soft():
    return core.SoftThreshold(1.0)


def iterate(denoisers, y=Y, joint=None):
    return core.AmpStep(A, ENERGY, y, NONE).iterate(denoisers, 1e-3, 2, None, joint)


def answering(*answer):
    return core.denoise(core.FunctionDenoiser(lambda u, c: answer), ones(N), ones(1), 1)


def scoring(*answer):
    return core.FunctionChannel(1.0, print, lambda p, v: answer).score(ones(M), ones(M))


def jointly(joint):
    return iterate([joint.denoiser(0)], joint=joint)


def gaussian(size=M):
    return core.GaussianChannel(ones(size), NONE)


def placed(parts=1, places=(), signs=(), fold_width=0):
    return parts, np.array(places, np.intp), np.array(signs, np.float32), fold_width


def bank(shape=(4,), corner=(4,), axis=0, low=(1, 1), high=(1, -1)):
    return core.WaveletBank(shape, [(corner, axis, 0)], low, high)


def sample(energy=ENERGY, gram=NONE, groups=NO_LABELS, priors=(TABLE,), start=NONE):
    return core.gibbs_sample(
        A,
        energy,
        gram,
        Y,
        NONE,
        False,
        groups,
        [priors] * len(Y),
        [False] * len(priors),
        [],
        [start],
        (M, 1, 4, 1e9),
        None,
    )


MISUSES = {
    "dense of integers": lambda: core.DenseOperator(ones((2, 2), np.int16), True),
    "dense of swapped bytes": lambda: core.DenseOperator(ones((2, 2), ">f8"), True),
    "dense with one axis": lambda: core.DenseOperator(ones(2), True),
    "sites of complex entries": lambda: core.SiteColumns(ones((3, 2), complex), ones((0, 3))),
    "sites with short directions": lambda: core.SiteColumns(ones((3, 2)), ones((1, 2))),
    "sites with a row out of range": lambda: core.SiteColumns(
        3, np.array([0, 1]), np.array([3], np.int32), ones(1), ones((0, 3))
    ),
    "sites with a short y": lambda: core.sample_sites(
        core.SiteColumns(ones((3, 2)), ones((0, 3))), ones(2), False, 0, 0, 1, 4, None
    ),
    "dense and empty": lambda: core.DenseOperator(ones((0, 2)), True),
    "dense with odd strides": lambda: core.DenseOperator(ones((2, 2), "f8,i1")["f0"], True),
    "energy of unpacked": lambda: core.DenseOperator(ones((2, 2)), False).column_energy(),
    "forward": lambda: A.forward(ones(N + 1), True),
    "forward of one part": lambda: COMPLEX.forward(ones(N), True),
    "forward of complex": lambda: A.forward(ones(N, complex), True),
    "adjoint": lambda: A.adjoint(ones(M - 1), True),
    "sweep x": lambda: A.sweep(ones(N), ones(2 * M), True),
    "sweep z": lambda: A.sweep(None, ones(M + 1), True),
    "regularity": lambda: A.regularity(ones(2)),
    "sparse column too large": lambda: core.SparseOperator(2, [0, 1], [2], ones(1)),
    "sparse column negative": lambda: core.SparseOperator(2, [0, 1], [-1], ones(1)),
    "sparse duplicate": lambda: core.SparseOperator(2, [0, 2], [1, 1], ones(2)),
    "sparse starts fall": lambda: core.SparseOperator(2, [0, 9, 1], [0], ones(1)),
    "sparse starts overrun": lambda: core.SparseOperator(2, [0, 2], [0], ones(1)),
    "sparse values": lambda: core.SparseOperator(2, [0, 2], [0, 1], ones(1)),
    "sparse values strided": lambda: core.SparseOperator(2, [0, 2], [0, 1], ones(4)[::2]),
    "callback shape": lambda: core.CallbackOperator(0, 1, 1, 0, False, print),
    "callback parts": lambda: core.CallbackOperator(1, 1, 3, 0, False, print),
    "complex twice": lambda: core.ComplexOperator(COMPLEX),
    "means": lambda: core.CentredOperator(COMPLEX, ones(N), 1),
    "scatter beyond": lambda: core.scatter(placed(places=[4]), ones(1), zeros(4)),
    "scatter pair beyond": lambda: core.scatter(placed(2, [2]), ones(2), zeros(2, complex)),
    "gather before": lambda: core.gather(placed(places=[-1]), zeros(4), 1, False, ones(1)),
    "few places": lambda: core.scatter(placed(places=[0]), ones(2), zeros(4)),
    "few signs": lambda: core.scatter(placed(signs=[1]), ones(2), zeros(4)),
    "fold": lambda: core.scatter(placed(fold_width=4), ones(6), zeros(6)),
    "small array": lambda: core.scatter(placed(), ones(5), zeros(4)),
    "reversed array": lambda: core.scatter(placed(), ones(4), zeros(4)[::-1]),
    "half precision": lambda: core.scatter(placed(), ones(4), zeros(4, np.float16)),
    "hadamard": lambda: core.hadamard_transform(ones(6)),
    "twiddle short": lambda: core.twiddle(*(ones((k, 2), "D") for k in (5, 2, 2)), False),
    "twiddle mixed": lambda: core.twiddle(*(ones((2, 2), kind) for kind in "DDF"), False),
    "normal": lambda: A.normal(ones(N + 1), True),
    "filter short": lambda: core.FourierFilter((1, 4, 4), ones((1, 2, 4)), zeros(0, "F")),
    "filter prime": lambda: core.FourierFilter((1, 4, 7), ones((1, 4, 7)), zeros(0, "F")),
    "filter maps": lambda: core.FourierFilter((1, 4, 4), ones((1, 4, 4)), zeros(9, "F")),
    "filter x": lambda: core.FourierFilter((1, 1, 2), ones((1, 1, 2)), zeros(0, "F")).apply(
        ones(2), 1, ones(2)
    ),
    "radon angles": lambda: core.radon(ones((4, 4)), ones((4, 2)), ones(3), 2, 2, False),
    "radon NaN": lambda: core.radon(ones((4, 4)), ones((4, 1)), [np.nan], 2, 2, False),
    "radon mixed": lambda: core.radon(ones((4, 4), "f"), ones((4, 1)), ones(1), 2, 2, False),
    "radon pivot": lambda: core.radon(ones((4, 4)), ones((4, 1)), ones(1), 4, 2, True),
    "wavelet corner": lambda: bank(corner=(6,)),
    "wavelet split of one": lambda: bank(corner=(1,)),
    "wavelet axis": lambda: bank(axis=1),
    "wavelet axes": lambda: bank(shape=(4, 4)),
    "wavelet filters": lambda: bank(high=(1,)),
    "wavelet array": lambda: bank().analyse(ones(3)),
    "wavelet product": lambda: core.WaveletProduct(A, bank()),
    "table of three columns": lambda: core.MixtureDenoiser(ones((2, 3)), False),
    "empty mixture": lambda: core.MixtureDenoiser(NONE, False),
    "negative weight": lambda: core.MixtureDenoiser(-TABLE, False),
    "bandwidth": lambda: core.KernelDenoiser(0),
    "shifts": lambda: core.HistogramDenoiser(1, 0, False, 0, False),
    "group label": lambda: core.GroupedDenoiser([0, 1], [soft()]),
    "empty group": lambda: core.GroupedDenoiser([0, 0], [soft(), soft()]),
    "few labels": lambda: iterate([core.GroupedDenoiser([0, 0], [soft()])]),
    "joint tables": lambda: core.JointPrior(2, [TABLE, TABLE[:1]], [], 1),
    "joint signal": lambda: core.JointPrior(2, [], [], 1).denoiser(2),
    "joint unlearned": lambda: core.JointPrior(2, [], [], 1).prior(0),
    "joint member alone": lambda: iterate([core.JointPrior(1, [], [], 1).denoiser(0)]),
    "joint of another batch": lambda: jointly(core.JointPrior(2, [], [], 1)),
    "c": lambda: core.denoise(soft(), ones(4), ones(2), 1),
    "u is NaN": lambda: core.denoise(core.KernelDenoiser(1), ones(4) * np.nan, ones(1), 1),
    "real denoiser": lambda: core.denoise(core.KernelDenoiser(1), ones(4), ones(1), 2),
    "returned mean": lambda: answering(ones(N - 1), None, None, None),
    "returned variance": lambda: answering(ones(N), None, ones(1), None),
    "returned pair": lambda: answering(ones(N), None),
    "returned posterior": lambda: scoring(ones(M), ones(1)),
    "score": lambda: gaussian().score(ones(M + 1), ones(M + 1)),
    "variances": lambda: core.GaussianChannel(ones(M), ones(M + 1)),
    "intervals": lambda: core.IntervalChannel(ones(M), ones(1), 0, 1),
    "outlier table": lambda: core.OutlierChannel(ones(M), TABLE[:1]),
    "y": lambda: core.AmpStep(A, ENERGY, ones((1, M + 1)), NONE),
    "no signals": lambda: core.AmpStep(A, ENERGY, ones((0, M)), NONE),
    "real y of complex A": lambda: core.AmpStep(COMPLEX, ENERGY, Y, NONE),
    "noise": lambda: core.AmpStep(A, ENERGY, ones((3, M)), ones(2)),
    "resume": lambda: core.AmpStep(A, ENERGY, Y, NONE).resume(
        0, core.AmpStep(A, ENERGY, ones((1, 2 * M)), NONE), 0
    ),
    "no layers": lambda: core.LayeredAmpStep(A, ENERGY, Y, NONE, 0),
    "complex y in layers": lambda: core.LayeredAmpStep(A, ENERGY, ones((1, 2 * M)), NONE, 2),
    "y for a graph": lambda: core.BeliefStep(GRAPH, ones((1, M)), NONE),
    "column of a graph": lambda: GRAPH.loops_through(np.array([2])),
    "many denoisers": lambda: iterate([soft(), soft()]),
    "no denoiser": lambda: iterate([None]),
    "one denoiser twice": lambda: iterate([soft()] * 2, ones((2, M))),
    "row energy": lambda: core.VampStep(A, ENERGY, Y, NONE, ones(2), 0, NONE),
    "left out": lambda: core.VampStep(A, ENERGY, Y, NONE, ones(1), 1, NONE),
    "class": lambda: core.IterativeVampStep(A, ENERGY, Y, NONE, [-1] * N, 0),
    "classes": lambda: core.GeneralisedVampStep(A, ENERGY, [gaussian()], 1, False, [0]),
    "channel": lambda: core.GampStep(A, ENERGY, [gaussian(M - 1)], 1, False, None),
    "squared": lambda: core.GampStep(A, ENERGY, [gaussian()], 1, False, COMPLEX),
    "sampler's energy": lambda: sample(energy=ones(1)),
    "gram": lambda: sample(gram=ones(N)),
    "sampler's groups": lambda: sample(groups=[1] * N),
    "start": lambda: sample(start=ones(1)),
    "pursuit's x": lambda: core.matching_pursuit(A, ENERGY, Y, 1, NONE, zeros(N - 1)),
    "sparsity": lambda: core.matching_pursuit(A, ENERGY, Y, M + 1, NONE, zeros(N)),
    "no samples": lambda: core.Samples(NONE, NONE),
    "weights": lambda: core.Samples(ones(3), ones(2)),
    "bounds": lambda: core.Samples(np.arange(3.0), NONE).density(False, 1, 0, 5, 6),
}


@pytest.mark.parametrize("misuse", MISUSES)
def test_what_does_not_fit_is_refused(misuse):
    with pytest.raises(ValueError, match=r"\.$"):
        MISUSES[misuse]()


def test_a_sparse_operator_ignores_later_changes_to_its_indices():
    columns = np.array([0], np.int32)
    operator = core.SparseOperator(2, np.array([0, 1]), columns, ones(1))
    columns[0] = 1
    assert operator.forward(np.array([3.0, 5.0]), True) == [3]


def test_a_callback_cannot_keep_the_memory_of_the_core():
    kept = []
    operator = core.CallbackOperator(M, N, 1, 0, False, lambda passes, _: kept.extend(passes[0]))
    operator.sweep(ones(N), ones(M), True)
    assert [view.size for view in kept] == [0, 0, 0]


@pytest.fixture
def callers():
    """An empty set for the threads that call back, while the pool has four."""
    default, seen = core.thread_count(), set()
    core.set_thread_count(4)
    yield seen
    core.set_thread_count(default)


def note(callers):
    callers.add(threading.get_ident())
    threading.Event().wait(1e-4)  # So that the pool would get a turn.


@pytest.mark.parametrize("signals", [20, 60])
def test_a_function_late_in_a_batch_stays_on_the_calling_thread(callers, signals):
    def halve(u, c):
        note(callers)
        return u / 2, None, None, None

    functions = [core.FunctionDenoiser(halve) for _ in range(signals - 1)]
    iterate([soft(), *functions], ones((signals, M)))
    assert callers == {threading.get_ident()}


@pytest.mark.parametrize("part", ["channel", "squared"])
def test_gamp_keeps_callbacks_on_the_calling_thread(callers, part):
    channels, squared = [gaussian() for _ in range(40)], None
    if part == "channel":
        channels[1:] = (
            core.FunctionChannel(1.0, lambda p, v: note(callers), lambda p, v: (p + 1, v / 2))
            for _ in range(39)
        )
    else:
        squared = core.CallbackOperator(M, N, 1, 0, False, lambda *_: note(callers))
    step = core.GampStep(A, ENERGY, channels, 1, False, squared)
    step.iterate([soft() for _ in channels], 1e-3, 2, None, None)
    assert callers == {threading.get_ident()}
