"""`priors.Image`, and a caller's own image denoiser, under the operators that pictures meet."""

import pickle

import numpy as np
import pytest
import pywt
from scipy import fft, ndimage, sparse
from scipy.sparse.linalg import aslinearoperator
from skimage import data, restoration, transform

import pycsamp as cs
from draws import error_db
from pycsamp.operators import Convolution, Mask, PartialDCT, PartialFourier, Radon
from pycsamp.priors import Image

SHAPE = (64, 72)
PHOTOGRAPH = transform.resize(data.camera()[:448], SHAPE, anti_aliasing=True)
BLUR = np.outer(*[np.exp(-(np.arange(-4, 5) ** 2) / 3)] * 2)


def noisy(rng, clean, snr_db):
    noise = rng.standard_normal(clean.shape)
    if np.iscomplexobj(clean):
        noise = (noise + 1j * rng.standard_normal(clean.shape)) / np.sqrt(2)
    return clean + noise * np.sqrt(np.mean(np.abs(clean) ** 2)) * 10 ** (-snr_db / 20)


def claimed_db(result, truth):
    return 10 * np.log10(result.variance.sum() / np.sum(np.abs(result.x - truth) ** 2))


def single_pixel(rng, n):
    return PartialDCT(n, rng.choice(n, n // 3, replace=False), rng.choice([-1, 1], n))


def k_space(rng, shape=SHAPE, coils=None):
    radius = np.hypot(*np.meshgrid(*map(fft.fftfreq, shape), indexing="ij"))
    return PartialFourier(rng.random(shape) < 0.1 + 1.6 * (1 - radius / 0.71) ** 4, coils=coils)


OPERATORS = {
    "single pixel": lambda rng: single_pixel(rng, PHOTOGRAPH.size),
    "mask": lambda rng: Mask(rng.random(SHAPE) < 0.4),
    "blur": lambda rng: Convolution(SHAPE, BLUR),
    "k-space": k_space,
    "projections": lambda rng: Radon(SHAPE, np.arange(0, 180, 8), circle=False),
}


def best_smooth_error(A, y, truth):
    """Of a quadratic penalty on the gradient, at its best weight."""
    steps = [sparse.diags([1, -1], [0, 1], (n - 1, n), dtype=float) for n in truth.shape]
    rough = sparse.kronsum(*(one.T @ one for one in steps[::-1]))
    pulled, errors = A.rmatvec(y), []
    gain = np.linalg.norm(A @ truth.ravel()) ** 2 / np.sum(truth**2)
    for weight in gain * 10.0 ** np.arange(-4, 1):
        system = A.H @ A + aslinearoperator(weight * rough)
        errors.append(error_db(sparse.linalg.cg(system, pulled, maxiter=60)[0], truth.ravel()))
    return min(errors)


@pytest.mark.parametrize("snr_db", [15, 35])
@pytest.mark.parametrize("name", OPERATORS)
def test_it_beats_the_best_smooth_fit_with_honest_error_bars(name, snr_db):
    rng = np.random.default_rng(1)
    A = OPERATORS[name](rng)
    y = noisy(rng, A @ PHOTOGRAPH.ravel(), snr_db)
    # Under random projections of a small picture, nothing tells strong noise from fine texture.
    noise = np.var(y - A @ PHOTOGRAPH.ravel()) if (name, snr_db) == ("single pixel", 15) else None
    result = cs.recover(A, y, prior=Image(SHAPE), noise_variance=noise)
    assert result.converged
    assert result.x.shape == result.variance.shape == SHAPE
    assert error_db(result.x, PHOTOGRAPH) < best_smooth_error(A, y, PHOTOGRAPH) + 0.1
    assert -5 < claimed_db(result, PHOTOGRAPH) < 8  # The picture is small, and unusually smooth.


@pytest.mark.parametrize("name", ["mask", "blur"])
def test_the_noise_is_learned(name):
    rng = np.random.default_rng(2)
    A = OPERATORS[name](rng)
    clean = A @ PHOTOGRAPH.ravel()
    y = noisy(rng, clean, 20)
    found = cs.recover(A, y, prior=Image(SHAPE)).noise_variance
    assert found == pytest.approx(np.mean((y - clean) ** 2), rel=0.4)


def test_a_phantom_is_found_from_22_radial_lines():
    x = transform.resize(data.shepp_logan_phantom(), (64, 64), order=0, anti_aliasing=False)
    spokes = np.outer(np.exp(1j * np.pi * np.arange(22) / 22), np.linspace(-32, 32, 400))
    mask = np.zeros(x.shape, bool)
    mask[np.rint(spokes.real).astype(int), np.rint(spokes.imag).astype(int)] = True
    A = PartialFourier(mask)
    assert error_db(cs.recover(A, A @ x.ravel(), prior=Image(x.shape), real=True).x, x) < -35


def test_an_empty_background_does_not_stall_the_solves():
    """It shows how faint the noise is, long before the picture is known that well."""
    rng, x = np.random.default_rng(14), transform.resize(data.shepp_logan_phantom(), (96, 96))
    lines = (rng.random(96) < 0.3) | (np.abs(fft.fftfreq(96)) < 0.07)
    A = PartialFourier(np.tile(lines[:, None], 96))
    result = cs.recover(A, noisy(rng, A @ x.ravel(), 50), prior=Image(x.shape))
    assert error_db(result.x, x) < -17
    assert claimed_db(result, x) > -6


def test_error_bars_are_large_in_holes_and_along_edges():
    rng = np.random.default_rng(3)
    kept = np.ones(SHAPE, bool)
    kept[30:40, 20:30] = False
    variance = cs.recover(Mask(kept), noisy(rng, PHOTOGRAPH, 40), prior=Image(SHAPE)).variance
    assert variance[~kept].mean() > 30 * variance[kept].mean()

    A = Convolution(SHAPE, BLUR)
    variance = cs.recover(A, noisy(rng, A @ PHOTOGRAPH, 35), prior=Image(SHAPE)).variance
    edges = ndimage.gaussian_gradient_magnitude(PHOTOGRAPH, 1)
    assert variance[edges > 0.05].mean() > 3 * variance[edges < 0.005].mean()


def test_pixels_that_no_coil_sees_are_zero():
    rng, (row, column) = np.random.default_rng(4), np.indices(SHAPE) - 32
    inside = np.hypot(row, column) < 28
    A = k_space(rng, coils=inside * np.exp(0.03j * np.array([row, column, -row])))
    result = cs.recover(A, noisy(rng, A @ PHOTOGRAPH.ravel(), 35), prior=Image(SHAPE))
    assert not result.x[~inside].any()
    assert not result.variance[~inside].any()
    assert error_db(result.x, inside * PHOTOGRAPH) < -22


def test_colours_are_better_together():
    rng, x = np.random.default_rng(5), transform.resize(data.astronaut(), (48, 48, 3))
    kept = rng.random(x.shape) < 0.4
    together = cs.recover(Mask(kept), x, prior=Image(x.shape, colour=True)).x
    apart = [cs.recover(Mask(kept[..., c]), x[..., c], prior=Image((48, 48))).x for c in range(3)]
    assert error_db(together, x) < error_db(np.dstack(apart), x) - 1


@pytest.mark.parametrize("shape", [(1024,), (20, 24, 22)])
def test_signals_and_volumes(shape):
    rng = np.random.default_rng(6)
    x = 1.0 * pywt.data.ecg()
    if len(shape) == 3:
        x = ndimage.gaussian_filter(1.0 * (np.linalg.norm(np.indices(shape) - 10, axis=0) < 7), 1)
    A = single_pixel(rng, x.size)
    y = noisy(rng, A @ x.ravel(), 40)
    assert error_db(cs.recover(A, y, prior=Image(shape)).x, x) < -22


@pytest.mark.parametrize("shape", [(1,), (2,), (1, 7), (3, 2), (2, 1, 3), (5, 4, 3), (33, 150)])
@pytest.mark.parametrize("level", [0, 3])
def test_a_flat_picture_of_any_size_comes_back(shape, level):
    kept = np.arange(np.prod(shape)).reshape(shape) % 3 != 1
    result = cs.recover(Mask(kept), np.full(shape, level), prior=Image(shape))
    assert result.x == pytest.approx(level, abs=1e-3)
    assert np.isfinite(result.variance).all()


def test_units_containers_and_batches_do_not_matter():
    rng, x = np.random.default_rng(7), PHOTOGRAPH[::3, ::3]
    A = Convolution(x.shape, BLUR[2:-2, 2:-2]) @ np.eye(x.size)
    y, prior = noisy(rng, A @ x.ravel(), 30), Image(x.shape)
    plain = cs.recover(A, y, prior=prior)
    scaled = cs.recover(sparse.csr_array(1e-20 * A), 1e20 * y, prior=prior)
    assert error_db(1e-40 * scaled.x, plain.x) < -40
    batch = cs.recover(A, np.column_stack([y[::-1], y]), prior=prior)
    assert np.array_equal(batch.x[..., 1], plain.x)
    assert np.array_equal(batch.variance[..., 1], plain.variance)


def test_nonnegative_still_fits_the_data():
    rng, x = np.random.default_rng(8), np.maximum(PHOTOGRAPH - 0.5, 0)
    A = Convolution(SHAPE, rng.random((15, 15)) ** 8)
    clean = A @ x
    y = noisy(rng, clean, 40)
    result = cs.recover(A, y, prior=Image(SHAPE), nonnegative=True)
    assert result.x.min() >= 0
    assert np.sum((A @ result.x - y) ** 2) < 3 * np.sum((clean - y) ** 2)


def test_draws_have_the_variances_and_a_pickle_keeps_the_result():
    rng = np.random.default_rng(9)
    result = cs.recover(OPERATORS["mask"](rng), PHOTOGRAPH, prior=Image(SHAPE))
    for one in (result, pickle.loads(pickle.dumps(result))):
        spread = np.mean((one.sample(8, rng) - result.x) ** 2, axis=0)
        assert spread.sum() == pytest.approx(result.variance.sum(), rel=0.4)
        assert one.prior == Image(SHAPE)


def test_denoise_beats_total_variation_and_knows_its_error():
    rng = np.random.default_rng(10)
    u = PHOTOGRAPH + 0.05 * rng.standard_normal(SHAPE)
    found = Image(SHAPE).posterior(u, 0.05**2)
    assert np.array_equal(found.mean, cs.denoise(u, 0.05**2, Image(SHAPE)))
    rivals = [restoration.denoise_tv_chambolle(u, weight) for weight in (0.02, 0.03, 0.05)]
    assert error_db(found.mean, PHOTOGRAPH) < min(error_db(one, PHOTOGRAPH) for one in rivals)
    assert found.variance.mean() == pytest.approx(np.mean((found.mean - PHOTOGRAPH) ** 2), rel=0.3)


def test_denoise_follows_uneven_noise():
    rng, noise = np.random.default_rng(11), np.where(np.arange(72) < 36, 0.01, 0.1) ** 2
    u = PHOTOGRAPH + np.sqrt(noise) * rng.standard_normal(SHAPE)
    told, even = (cs.denoise(u, one, Image(SHAPE)) for one in (noise, noise.mean()))
    assert error_db(told, PHOTOGRAPH) < error_db(even, PHOTOGRAPH) - 1


def test_message_passing_takes_it_as_a_denoiser():
    rng = np.random.default_rng(12)
    A = OPERATORS["single pixel"](rng)
    result = cs.vamp(A, A @ PHOTOGRAPH.ravel(), Image(SHAPE))
    assert error_db(result.x, PHOTOGRAPH) < -22
    assert abs(claimed_db(result, PHOTOGRAPH)) < 3


@pytest.mark.parametrize("name", OPERATORS)
def test_a_callers_image_denoiser_works_under_any_operator(name):
    def total_variation(u, c):
        weight = float(np.sqrt(np.mean(c)))
        return restoration.denoise_tv_chambolle(u.reshape(SHAPE), weight, max_num_iter=20)

    rng = np.random.default_rng(13)
    A = OPERATORS[name](rng)
    y = noisy(rng, A @ PHOTOGRAPH.ravel(), 35)
    result = cs.recover(A, y, prior=total_variation, real=True)
    ours = cs.recover(A, y, prior=Image(SHAPE), real=True)
    assert error_db(result.x.ravel(), PHOTOGRAPH.ravel()) < error_db(ours.x, PHOTOGRAPH) + 4


def test_the_callback_sees_pictures_and_can_stop_the_run():
    shapes = []
    result = cs.recover(
        Convolution(SHAPE, BLUR),
        PHOTOGRAPH,
        prior=Image(SHAPE),
        callback=lambda k, x: shapes.append(x.shape) or k == 2,
    )
    assert shapes == [SHAPE] * 2
    assert not result.converged


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"prior": Image((4, 5))}, "20 entries"),
        ({"prior": Image((4, 4)), "basis": np.eye(16)}, "no basis"),
        ({"prior": Image((4, 4)), "groups": np.arange(16) % 2}, "no groups"),
    ],
)
def test_what_does_not_suit_a_picture_is_refused(options, words):
    with pytest.raises(ValueError, match=words):
        cs.recover(np.eye(16), np.ones(16), **options)


@pytest.mark.parametrize("shape", [(), (2, 2, 2, 2), (4, 0)])
def test_a_bad_shape_is_refused(shape):
    with pytest.raises(ValueError, match="shape"):
        Image(shape)


@pytest.mark.parametrize("nonnegative", [False, True])
def test_a_high_level_under_a_picture_changes_little(nonnegative):
    x = data.camera()[::8, ::8] / 255
    A = Mask(np.random.default_rng(0).random(x.shape) < 0.5)
    plain, raised = (
        cs.recover(A, x + level, prior=Image(x.shape), nonnegative=nonnegative)
        for level in (0, 1e6)
    )
    assert error_db(raised.x - 1e6, x) < error_db(plain.x, x) + 0.3
    assert 0.3 < raised.variance.mean() / np.mean((raised.x - 1e6 - x) ** 2) < 3
    assert np.abs(raised.sample(2, 0) - raised.x).max() < 2


def test_the_level_that_differences_cannot_see_counts_in_the_error_bars():
    rng, x = np.random.default_rng(0), pywt.data.camera()[::16, ::16] / 255
    step, same = sparse.csr_array(np.diff(np.eye(32), axis=0)), sparse.eye_array(32)
    A = sparse.vstack([sparse.kron(step, same), sparse.kron(same, step)])
    result = cs.recover(A, noisy(rng, A @ x.ravel(), 30), prior=cs.priors.Image(x.shape))
    assert abs(claimed_db(result, x)) < 4
    assert result.sample(40, 0).var(axis=0).sum() == pytest.approx(result.variance.sum(), rel=0.6)
    assert error_db(result.x - result.x.mean(), x - x.mean()) < -25


def test_rounding_in_the_working_copy_is_no_sight_of_the_level():
    rng, x = np.random.default_rng(0), pywt.data.camera()[::16, ::16] / 255
    A = rng.standard_normal((800, x.size))
    A -= A.mean(axis=1, keepdims=True)
    result = cs.recover(A, noisy(rng, A @ x.ravel(), 30), prior=Image(x.shape))
    assert abs(claimed_db(result, x)) < 4


def test_a_dark_sky_settles_the_level_that_an_interferometer_misses():
    rng = np.random.default_rng(0)
    x = ndimage.gaussian_filter(1.0 * (rng.random((48, 48)) < 0.006), 0.8, truncate=1.5)
    kept = rng.random(x.shape) < 0.5
    kept[0, 0] = False
    A = PartialFourier(kept)
    result = cs.recover(A, noisy(rng, A @ x.ravel(), 30), prior=Image(x.shape), nonnegative=True)
    assert error_db(result.x, x) < -22
    assert claimed_db(result, x) < 12


def test_a_bayer_mosaic_is_undone_better_than_by_interpolation():
    x = transform.resize(data.astronaut(), (96, 96))
    kept = np.tile([[0, 1], [1, 2]], (48, 48))[..., None] == np.arange(3)
    tent = np.outer([1, 2, 1], [1, 2, 1])[..., None]
    bilinear = ndimage.convolve(x * kept, tent) / ndimage.convolve(1.0 * kept, tent)
    result = cs.recover(Mask(kept), x[kept], prior=Image(x.shape, colour=True))
    assert error_db(result.x, x) < error_db(np.where(kept, x, bilinear), x) - 3
    assert abs(claimed_db(result, x)) < 5
