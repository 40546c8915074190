"""The contract that every operator keeps. A new one joins it with one line in OPERATORS."""

import copy
import pickle
import threading

import numpy as np
import pytest
import pywt
from scipy import fft, linalg

from draws import normal, signs
from pycsamp import _core, omp
from pycsamp._lazy import lazy
from pycsamp.operators import (
    DCT,
    STFT,
    Convolution,
    Fourier,
    Mask,
    NonuniformFourier,
    PartialDCT,
    PartialFourier,
    PartialHadamard,
    Radon,
    Wavelet,
)

RNG = np.random.default_rng(0)
ROWS, SIGNS, MASK = [5, 0, 30, 17], signs(RNG, 37), RNG.random((7, 6)) < 0.4
COILS = normal(RNG, (3, 7, 6), complex)
KERNEL, POINTS = normal(RNG, (3, 4)), RNG.random((11, 2)) - 0.5


def spectrum(x, centered=False):
    image = x.reshape(MASK.shape)
    shifted = fft.fftshift(fft.fftn(fft.ifftshift(image), norm="ortho"))
    return (shifted if centered else fft.fftn(image, norm="ortho"))[MASK]


def synthesis(s, shape, wavelet, levels):
    layout = pywt.coeffs_to_array(pywt.wavedecn(np.zeros(shape), wavelet, "periodization", levels))
    bands = pywt.array_to_coeffs(s.reshape(shape), layout[1])
    return pywt.waverecn(bands, wavelet, "periodization").ravel()


# Each with its definition, where another library has one.
OPERATORS = {
    "dct": (PartialDCT(37, ROWS), lambda x: fft.dct(x, norm="ortho")[ROWS]),
    "signed dct": (PartialDCT(37, ROWS, SIGNS), lambda x: fft.dct(SIGNS * x, norm="ortho")[ROWS]),
    "hadamard": (
        PartialHadamard(32, ROWS, SIGNS[:32]),
        lambda x: linalg.hadamard(32)[ROWS] @ (SIGNS[:32] * x) / np.sqrt(32),
    ),
    "hadamard 64": (PartialHadamard(64, ROWS), lambda x: linalg.hadamard(64)[ROWS] @ x / 8),
    "fourier": (PartialFourier(MASK), spectrum),
    "centred fourier": (PartialFourier(MASK, centered=True), lambda x: spectrum(x, True)),
    "coils": (
        PartialFourier(MASK, coils=COILS),
        lambda x: np.hstack([spectrum(coil.ravel() * x) for coil in COILS]),
    ),
    "mask": (Mask(MASK), lambda x: x[MASK.ravel()]),
    "convolution": (Convolution((7, 6), KERNEL), None),
    "wrapped convolution": (Convolution((7, 6), 1j * KERNEL, "wrap"), None),
    "reflected convolution": (Convolution((7, 6), KERNEL, "reflect"), None),
    "radon": (Radon((7, 6), [0, 30, 90, 111]), None),
    "whole radon": (Radon((5, 6), [0, 45, 200], circle=False), None),
    "nonuniform": (NonuniformFourier((7, 6), POINTS, tolerance=1e-13), None),
    "nonuniform coils": (NonuniformFourier((7, 6), POINTS, COILS, 1e-13), None),
    "wavelet": (Wavelet(64), lambda s: synthesis(s, 64, "sym4", 3)),
    "image wavelet": (Wavelet((16, 24), "db2", 2), lambda s: synthesis(s, (16, 24), "db2", 2)),
    "biorthogonal": (Wavelet(64, "bior2.2", 2), lambda s: synthesis(s, 64, "bior2.2", 2)),
    "odd wavelet": (Wavelet(101), None),
    "odd volume": (Wavelet((13, 6, 3), "haar"), None),
    "colours": (Wavelet((16, 15, 3), "db2"), None),
    "translate": (Wavelet((15, 17)).translates()[1], None),
    "cosine basis": (DCT((7, 6)), lambda s: fft.idctn(s.reshape(7, 6), norm="ortho").ravel()),
    "fourier basis": (Fourier(9), lambda s: fft.ifft(s, norm="ortho")),
    "oversampled basis": (
        Fourier((3, 5), (3, 2)),
        lambda s: fft.ifftn(s.reshape(9, 10), norm="ortho")[:3, :5].ravel(),
    ),
    "short-time basis": (STFT(23, 8, 3), None),
    "product": (PartialFourier(MASK) @ Wavelet(MASK.shape, "haar"), None),
}
every_operator = pytest.mark.parametrize("name", OPERATORS)
every_single = pytest.mark.parametrize("name", [name for name in OPERATORS if name != "product"])
every_wavelet = pytest.mark.parametrize(
    "W", [W for W, _ in OPERATORS.values() if isinstance(W, Wavelet)]
)


def dense(A):
    return A @ np.eye(A.shape[1])


@pytest.mark.parametrize("name", [name for name in OPERATORS if OPERATORS[name][1]])
def test_agrees_with_its_definition(name):
    A, definition = OPERATORS[name]
    expected = np.column_stack([definition(unit) for unit in np.eye(A.shape[1])])
    np.testing.assert_allclose(dense(A), expected, atol=1e-12)


@every_operator
def test_adjoint_is_the_conjugate_transpose(name):
    A = OPERATORS[name][0]
    np.testing.assert_allclose(dense(A.H), dense(A).conj().T, atol=1e-12)


@every_operator
@pytest.mark.parametrize("dtype", [bool, int, "f4", ">f8", "c8", complex])
def test_any_dtype_and_the_input_is_left_alone(name, dtype):
    for A in (OPERATORS[name][0], OPERATORS[name][0].H):
        x = (3 * normal(RNG, A.shape[1], complex if np.dtype(dtype).kind == "c" else float)).astype(
            dtype
        )
        x.flags.writeable = False
        np.testing.assert_allclose(A @ x, dense(A) @ x, atol=2e-5)


@pytest.mark.parametrize("n", [2**15, 2**19, 18 * 1823, 100_000, 2**15 + 1])
@pytest.mark.parametrize(("dtype", "tolerance"), [("f8", 1e-13), ("f4", 1e-5)])
def test_long_dct_agrees_with_scipy(n, dtype, tolerance):
    rows, flips, x = RNG.permutation(n), signs(RNG, n), normal(RNG, n).astype(dtype)
    y = fft.dct(flips * x, norm="ortho")[rows].astype(dtype)
    A = PartialDCT(n, rows, flips)
    np.testing.assert_allclose(A @ x, y, atol=tolerance)
    np.testing.assert_allclose(A.H @ y, x, atol=tolerance)
    assert (A @ x).dtype == dtype


@pytest.mark.parametrize("n", [1, 2, 128, 256, 512, 1024, 2048])
def test_hadamard_at_each_size(n):
    x = normal(RNG, n)
    np.testing.assert_allclose(PartialHadamard(n, range(n)) @ x, linalg.hadamard(n) @ x / n**0.5)


@pytest.mark.filterwarnings("ignore:Level value")
@pytest.mark.parametrize("wavelet", ["haar", "db3", "coif5", "rbio3.5"])
@pytest.mark.parametrize("shape", [(8,), (2**17,), (8, 80), (400, 360), (16, 8, 40), (8,) * 4])
def test_wavelet_agrees_with_pywavelets(wavelet, shape):
    W = Wavelet(shape, wavelet, 3)
    s, x = normal(RNG, (2, W.shape[0]))
    np.testing.assert_allclose(W @ s, synthesis(s, shape, wavelet, 3), atol=1e-12)
    assert x @ (W @ s) == pytest.approx(s @ (W.H @ x))


@every_operator
def test_pickles(name):
    A = OPERATORS[name][0]
    np.testing.assert_array_equal(dense(pickle.loads(pickle.dumps(A))), dense(A))


@pytest.mark.parametrize("unit", [1e-45, 1e40])
def test_coil_maps_may_be_in_any_units(unit):
    x = normal(RNG, MASK.size, complex) * (np.arange(MASK.size) % 9 == 0)
    A = PartialFourier(MASK, coils=unit * COILS)
    np.testing.assert_allclose(omp(A, A @ x).x, x, atol=1e-12)


@every_single
def test_pickle_holds_public_names_and_nothing_that_was_worked_out(name):
    A = OPERATORS[name][0]
    for one in (A, A.H):
        stored = pickle.dumps(one)
        assert b"pycsamp.operators._" not in stored
        np.testing.assert_array_equal(dense(one), dense(pickle.loads(stored)))
        assert pickle.dumps(one) == stored


@every_single
@pytest.mark.parametrize("obtain", [lambda A: A, copy.copy, copy.deepcopy])
def test_is_immutable(name, obtain):
    A = obtain(OPERATORS[name][0])
    for attribute, value in [*vars(A).items(), ("matvec", None)]:
        with pytest.raises(AttributeError, match="immutable"):
            setattr(A, attribute, value)
        with pytest.raises(AttributeError, match="immutable"):
            delattr(A, attribute)
        if isinstance(value, np.ndarray):
            with pytest.raises(ValueError, match="read-only"):
                value[...] = 0


def test_keeps_its_own_copy_of_the_arguments():
    rows, flips, mask, coils = np.array(ROWS), SIGNS.astype("f"), MASK.copy(), COILS.copy()
    cosines, fourier = PartialDCT(37, rows, flips), PartialFourier(mask, coils=coils)
    for array in (rows, flips, mask, coils):
        array[...] = 0
    np.testing.assert_array_equal(dense(cosines), dense(OPERATORS["signed dct"][0]))
    np.testing.assert_array_equal(dense(fourier), dense(OPERATORS["coils"][0]))


@every_single
def test_leading_axes_are_a_batch_and_a_column_is_a_vector(name):
    A = OPERATORS[name][0]
    for product, matrix in [(A._matvec, dense(A)), (A._rmatvec, dense(A.H))]:
        X = normal(RNG, (2, 3, matrix.shape[1]), complex)
        np.testing.assert_allclose(product(X), X @ matrix.T, atol=1e-12)
        np.testing.assert_allclose(product(X[0, :1].T), matrix @ X[0, :1].T, atol=1e-12)
        assert product(X[:0]).shape == (0, 3, len(matrix))
        with pytest.raises(ValueError, match="last axis"):
            product(X[..., 1:])


@pytest.mark.parametrize(
    ("name", "ishape", "oshape"),
    [
        ("dct", (37,), (4,)),
        ("fourier", (7, 6), (MASK.sum(),)),
        ("coils", (7, 6), (3, MASK.sum())),
        ("colours", (16, 15, 3), (16, 15, 3)),
    ],
)
def test_an_array_in_its_own_shape_is_one_signal(name, ishape, oshape):
    A, x, y = OPERATORS[name][0], normal(RNG, ishape), normal(RNG, oshape)
    assert (A.ishape, A.oshape) == (A.H.oshape, A.H.ishape) == (ishape, oshape)
    np.testing.assert_array_equal(A @ x, (A @ x.ravel()).reshape(oshape), strict=True)
    back = (A.H @ y.ravel()).reshape(ishape if y.ndim > 1 else -1)
    np.testing.assert_array_equal(A.H @ y, back, strict=True)


def test_a_shape_that_scipy_takes_for_a_matrix_stays_one():
    A = PartialFourier(np.arange(8)[:, None] < 3)
    assert (A @ np.ones(A.ishape)).shape == (3, 1)


@pytest.mark.parametrize("centered", [False, True])
@pytest.mark.parametrize("coils", [None, COILS])
def test_measured_entries_of_a_full_spectrum(centered, coils):
    x, A = normal(RNG, MASK.shape), PartialFourier(MASK, centered, coils)
    everything = PartialFourier(np.ones_like(MASK), centered, coils) @ x
    full = np.where(MASK, everything.reshape(*A.oshape[:-1], *MASK.shape), np.nan)
    np.testing.assert_allclose(A.measured(full), A @ x.ravel())
    np.testing.assert_allclose(A.H @ full, (A.H @ (A @ x.ravel())).reshape(MASK.shape))
    assert A.measured(A @ x) is None
    assert A.measured(COILS if coils is None else MASK) is None


class Labelled(PartialDCT):
    def __init__(self, label):
        self.label = label
        super().__init__(37, ROWS)
        self.uses = 0


def test_a_subclass_keeps_attributes_of_its_own():
    A = Labelled("mine")
    A.uses += 1
    restored = pickle.loads(pickle.dumps(A))
    assert (type(restored), restored.label, restored.uses) == (Labelled, "mine", 1)
    np.testing.assert_array_equal(dense(restored), dense(OPERATORS["dct"][0]))
    assert isinstance(restored.compiled(), _core.Operator)
    with pytest.raises(AttributeError, match="immutable"):
        restored.rows = [1]


@pytest.mark.parametrize("method", ["_matvec", "_rmatvec", "matvec", "rmatvec", "_matmat", "dot"])
def test_the_core_does_not_bypass_an_overridden_product(method):
    def doubling(parent):
        return type("Mine", (parent,), {method: lambda A, x: 2 * getattr(parent, method)(A, x)})

    A, core = doubling(PartialDCT)(37, ROWS), PartialDCT(37, ROWS).compiled()
    assert A.compiled() is None
    assert not A.has_orthonormal_rows
    assert doubling(Wavelet)(37).compiled_after(core) is None
    assert isinstance(Wavelet(37).compiled_after(core), _core.Operator)


@pytest.mark.parametrize("wavelet", ["haar", "db38", "sym3", "sym20", "bior1.1", "bior4.4", "dmey"])
def test_only_a_wavelet_that_is_orthogonal_is_taken_for_it(wavelet):
    W = Wavelet(256, wavelet, 1)
    assert bool(W.translates()) == np.allclose(dense(W.H @ W), np.eye(256), atol=1e-8)


def test_a_lazy_attribute_is_kept_and_waits_for_no_other_thread():
    both_inside = threading.Barrier(2, timeout=30)

    class Holder:
        @lazy
        def value(self):
            both_inside.wait()
            return object()

    holder, seen = Holder(), []
    thread = threading.Thread(target=lambda: seen.append(holder.value))
    thread.start()
    first = holder.value
    thread.join()
    assert first is seen[0] is holder.value


@every_wavelet
def test_wavelet_variance_and_orthogonality(W):
    variance = RNG.random(W.shape[1])
    np.testing.assert_allclose(W.propagate_variance(variance), dense(W) ** 2 @ variance)
    if W.wavelet != "bior2.2":
        np.testing.assert_allclose(dense(W.H @ W), np.eye(W.shape[0]), atol=1e-10)


def test_groups_are_the_subbands():
    assert np.bincount(Wavelet((32, 32), "haar", 2).groups).tolist() == [64] * 4 + [256] * 3


@pytest.mark.parametrize(
    ("make", "named"),
    [
        (lambda: PartialDCT(8, [1, 8]), "rows must lie"),
        (lambda: PartialDCT(8, [1, 1]), "distinct"),
        (lambda: PartialDCT(8, [1.5]), "integers"),
        (lambda: PartialDCT(8, [1], [1, -1]), "signs"),
        (lambda: PartialHadamard(12, [1]), "power of two"),
        (lambda: PartialFourier([0, 3]), "mask"),
        (lambda: PartialFourier(MASK, coils=np.ones((2, 3))), "coils"),
        (lambda: Mask(np.zeros(4, bool)), "mask"),
        (lambda: Convolution((4, 4), [1, 2]), "as many axes"),
        (lambda: Convolution((2,) * 4, KERNEL), "1 to 3 axes"),
        (lambda: Convolution(4, [0, 0]), "zero throughout"),
        (lambda: Convolution(4, [np.nan]), "kernel must be finite"),
        (lambda: Convolution(4, [1], "same"), "edges"),
        (lambda: Radon(8, [0]), "2 axes"),
        (lambda: Radon((8, 8), [[0]]), "degrees"),
        (lambda: Radon((8, 8), []), "degrees"),
        (lambda: NonuniformFourier((7, 6), POINTS.T), "points must have shape"),
        (lambda: NonuniformFourier((7, 6), 2 * np.pi * POINTS), "cycles a sample"),
        (lambda: NonuniformFourier((6, 7), POINTS, COILS), "coils"),
        (lambda: NonuniformFourier((7, 6), POINTS, tolerance=0), "tolerance"),
        (lambda: DCT((8, 0)), "shape"),
        (lambda: Fourier(8, 1.5), "oversampling"),
        (lambda: Fourier(8, (2, 2)), "each axis"),
        (lambda: STFT(100, 16, 17), "hop"),
        (lambda: Wavelet((8, 0)), "shape"),
        (lambda: Wavelet(8, "morl"), "wavelet is"),
    ],
)
def test_bad_arguments_are_named(make, named):
    with pytest.raises((ValueError, TypeError), match=named):
        make()
