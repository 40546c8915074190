"""The contract that every operator keeps. A new one joins it with one line in OPERATORS."""

import pickle

import numpy as np
import pytest
import pywt
from scipy import fft, linalg

from draws import normal, signs
from pycsamp import omp
from pycsamp.operators import PartialDCT, PartialFourier, PartialHadamard, Wavelet

RNG = np.random.default_rng(0)
ROWS, SIGNS, MASK = [5, 0, 30, 17], signs(RNG, 37), RNG.random((7, 6)) < 0.4
COILS = normal(RNG, (3, 7, 6), complex)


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
    "wavelet": (Wavelet(64), lambda s: synthesis(s, 64, "sym4", 3)),
    "image wavelet": (Wavelet((16, 24), "db2", 2), lambda s: synthesis(s, (16, 24), "db2", 2)),
    "biorthogonal": (Wavelet(64, "bior2.2", 2), lambda s: synthesis(s, 64, "bior2.2", 2)),
    "odd wavelet": (Wavelet(101), None),
    "odd volume": (Wavelet((13, 6, 3), "haar"), None),
    "colours": (Wavelet((16, 15, 3), "db2"), None),
    "translate": (Wavelet((15, 17)).translates()[1], None),
    "product": (PartialFourier(MASK) @ Wavelet(MASK.shape, "haar"), None),
}
every_operator = pytest.mark.parametrize("name", OPERATORS)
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


def test_what_an_operator_has_worked_out_is_not_pickled_and_follows_a_change():
    A, x = PartialFourier(MASK, coils=COILS), normal(RNG, MASK.size)
    size, y = len(pickle.dumps(A)), A @ x
    assert len(pickle.dumps(A)) == size
    A.coils *= 2
    np.testing.assert_allclose(A @ x, 2 * y)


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
        (lambda: Wavelet((8, 0)), "shape"),
        (lambda: Wavelet(8, "morl"), "wavelet is"),
    ],
)
def test_bad_arguments_are_named(make, named):
    with pytest.raises((ValueError, TypeError), match=named):
        make()
