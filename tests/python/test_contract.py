"""What every engine promises: the answer does not depend on how the problem is held."""

import gc
import io
import pickle
import weakref
from functools import partial

import dask.array as da
import numpy as np
import pytest
from scipy import fft, sparse
from scipy.sparse.linalg import LinearOperator, aslinearoperator

import pycsamp as cs
from draws import MATRICES, draw, error_db, expander, measure, normal, sparse_signal


def strided_csr(A):
    rows = sparse.csr_array(A)
    rows.indices, rows.data = (np.repeat(one, 2)[::2] for one in (rows.indices, rows.data))
    return rows


def with_duplicates(A):
    rows = sparse.csr_array(A / 2)
    return sparse.csr_array((rows.data.repeat(2), rows.indices.repeat(2), 2 * rows.indptr), A.shape)


def copied_memmap(A):
    return A.view(np.memmap)


CONTAINERS = {
    "prepared": cs.prepare,
    "sparse": sparse.csr_array,
    "strided indices": strided_csr,
    "duplicates": with_duplicates,
    "operator": aslinearoperator,
    "complex dtype": lambda A: sparse.csr_array(A + 0j),
    "rounded by an FFT": lambda A: aslinearoperator(fft.ifft(fft.fft(A))),
    "memmap in memory": copied_memmap,
    "dask": lambda A: da.from_array(A, (70, -1)),
    "sparse blocks": lambda A: da.from_array(A, (70, -1)).map_blocks(sparse.csr_matrix),
}
KINDS = MATRICES | {"expander": lambda rng, m, n: expander(rng, m, n, 5).toarray()}
# The kind of matrix, the call, and the method that must come of them.
ROUTES = {
    "amp": ("gaussian", cs.recover, "bamp"),
    "centred amp": ("zero-one", cs.recover, "bamp"),
    "belief propagation": ("expander", cs.recover, "bp"),
    "vamp in closed form": ("cosines", cs.vamp, "vamp"),
    "factorised vamp": ("condition 30", cs.vamp, "vamp"),
    "sampler": ("correlated", cs.recover, "gibbs"),
    "covariates": ("gaussian", partial(cs.recover, covariates=np.arange(140)), "bamp"),
    "clustered amp": ("gaussian", partial(cs.recover, prior=cs.priors.Clustered()), "bamp"),
    "gamp": ("gaussian", cs.gamp, "gamp"),
    "omp": ("gaussian", cs.omp, "omp"),
}


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("container", CONTAINERS)
def test_container_column_order_and_batch_position_do_not_matter(route, container):
    (kind, solve, method), rng = ROUTES[route], np.random.default_rng(0)
    if (route, container) == ("belief propagation", "rounded by an FFT"):
        pytest.skip("Rounding leaves the matrix no zeros.")
    A = 1.0 * KINDS[kind](rng, 140, 200)
    first, (_, y, x, _) = (measure(rng, A, sparse_signal(rng, 200, 0.04), 40) for _ in range(2))
    plain, order = solve(A, y), rng.permutation(200)
    batch = solve(CONTAINERS[container](A[:, order]), np.column_stack([0 * y, 1e3 * first.y, y]))
    assert plain.method == batch.method[2] == method
    assert error_db(batch.x[:, 2], x[order]) == pytest.approx(error_db(plain.x, x), abs=1)
    if plain.variance is not None:
        assert batch.variance[:, 2].sum() == pytest.approx(plain.variance.sum(), rel=0.3)


def clipped(rng, z):
    return np.clip(z + normal(rng, z.size), -60, 60), cs.channels.Clipped(-60, 60)


def counted(rng, z):
    return rng.poisson(z + 400), cs.channels.Poisson(400)


def without_signs(rng, z):
    return np.abs(z + normal(rng, z.size)), cs.channels.Magnitude()


def through(observe, kind, rng, signals=1):
    """A, and for each signal its x and what the channel makes of an A x with a peak of 200."""
    A, xs = MATRICES[kind](rng, 240, 200), np.zeros((signals, 200))
    for x in xs:
        x[rng.choice(200, 5, replace=False)] = rng.uniform(1, 2, 5)
        x *= 200 / np.abs(A @ x).max()
    ys, channels = zip(*(observe(rng, A @ x) for x in xs), strict=True)
    return A, xs, ys, channels[0]


def upright(x):
    """Magnitudes do not give the sign."""
    return x * np.sign(x.sum())


@pytest.mark.parametrize(
    ("observe", "kind"),
    [(one, "gaussian") for one in (clipped, counted, without_signs)]
    + [(one, "correlated") for one in (clipped, counted)],
)
@pytest.mark.parametrize("container", CONTAINERS)
def test_they_do_not_matter_under_a_channel(observe, kind, container):
    rng = np.random.default_rng(0)
    A, (_, x), (other, y), channel = through(observe, kind, rng, 2)
    plain, order = cs.recover(A, y, channel=channel), rng.permutation(200)
    held = CONTAINERS[container](A[:, order])
    batch = cs.recover(held, np.column_stack([other, y]), channel=channel)
    assert plain.method == batch.method[1]
    assert error_db(upright(plain.x), x) < -12
    # The two answers differ by less than either one is in doubt.
    assert np.sum((upright(batch.x[:, 1]) - upright(plain.x)[order]) ** 2) < plain.variance.sum()
    assert batch.variance[:, 1].sum() == pytest.approx(plain.variance.sum(), rel=0.5)


@pytest.mark.parametrize("observe", [clipped, counted, without_signs])
def test_a_channel_ignores_rows_of_zeros_and_can_be_stored_and_passed_back(observe):
    rng = np.random.default_rng(0)
    A, _, (y,), channel = through(observe, "gaussian", rng)
    expected = cs.recover(A, y, channel=channel)
    padded, filled = np.vstack([A, 0 * A]), np.r_[y, observe(rng, np.zeros(y.size))[0]]
    result = cs.recover(padded, filled, channel=channel)
    assert error_db(upright(result.x), upright(expected.x)) < -45
    stored = pickle.loads(pickle.dumps(result))
    again = cs.recover(padded, filled, channel=stored.channel, prior=stored.prior)
    assert error_db(upright(again.x), upright(expected.x)) < -30


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array, aslinearoperator])
@pytest.mark.parametrize("channel", [None, cs.channels.Outliers(), "uneven"], ids=str)
def test_rows_of_zeros_are_no_measurements(form, channel):
    A, y, _, variance = draw()
    rows, padded, zero_filled = np.arange(0, 600, 3), np.zeros((600, 400)), np.zeros(600)
    padded[rows], zero_filled[rows] = A, y
    channels = [channel] * 2
    if channel == "uneven":
        variances = variance * np.linspace(0.5, 2, 600)
        channels = cs.channels.Gaussian(variances), cs.channels.Gaussian(variances[rows])
    result = cs.recover(form(padded), zero_filled, channel=channels[0])
    expected = cs.recover(A, y, channel=channels[1])
    assert error_db(result.x, expected.x) < -45
    assert result.noise_variance == pytest.approx(expected.noise_variance, rel=0.05)
    assert error_db(cs.recover(padded, zero_filled, channel=result.channel).x, result.x) < -30
    if isinstance(channel, cs.channels.Outliers):
        assert result.channel.outlier_probability.shape == (600,)


def blurred(seed=0):
    rng = np.random.default_rng(seed)
    return measure(rng, MATRICES["blur"](rng, 150, 150), sparse_signal(rng, 150, 0.04), 40)


@pytest.mark.filterwarnings("ignore::pycsamp.ConvergenceWarning")
@pytest.mark.parametrize("tol", [1e-2, 1e-6, 1e-12])
def test_the_verdict_does_not_depend_on_the_tolerance(tol):
    for A, y, _, _ in (blurred(), draw()):
        assert cs.recover(A, y, tol=tol).method == cs.recover(A, y).method


def test_the_last_signal_of_a_long_batch_is_judged():
    A, y, _, _ = blurred()
    with pytest.raises(cs.DivergenceError, match="recover"):
        cs.vamp(A, np.column_stack([0 * y] * 20 + [y]))


@pytest.mark.parametrize("m", [20, 200])
def test_a_callback_sees_the_whole_batch_and_only_true_stops_it(m):
    (A, y, _, _), shapes, log = draw(m, 2 * m), [], io.StringIO()
    Y = np.column_stack([y, 2 * y, -y])
    stopped = cs.recover(A, Y, callback=lambda k, x: shapes.append(x.shape) or k == 2)
    assert shapes == [(2 * m, 3)] * 2
    assert not stopped.converged.any()
    assert cs.recover(A, Y, callback=lambda k, x: log.write("step")).converged.all()


def test_a_changed_prepared_matrix_is_refused():
    A, y, _, _ = draw()
    for held in (A.copy(), sparse.csr_array(A)):
        prepared = cs.prepare(held)
        held *= 2
        with pytest.raises(ValueError, match="changed after it was prepared"):
            cs.recover(prepared, y)


def test_masked_blocks_are_refused():
    A, y, _, _ = draw()
    with pytest.raises(ValueError, match="y has masked"):
        cs.recover(A, da.ma.masked_greater(da.from_array(y), 0))
    with pytest.raises(ValueError, match="A has masked"):
        cs.recover(da.ma.masked_greater(da.from_array(A), 0.2), y)


@pytest.mark.parametrize(
    "options",
    [{}, {"real": True}, {"basis": np.eye(600)}, {"channel": cs.channels.Gaussian(np.ones(300))}],
)
def test_an_operator_is_freed_with_its_last_reference(options):
    A = aslinearoperator(normal(np.random.default_rng(0), (300, 600), complex))
    alive = weakref.ref(A)
    cs.recover(A, A @ np.eye(600)[0], **options)
    del A
    gc.collect()
    assert alive() is None


def test_what_cannot_fit_is_refused_before_it_starts():
    def never(vector):
        raise AssertionError("No product is needed to know that.")

    with pytest.raises(MemoryError, match="GB are available"):
        cs.recover(LinearOperator((10, 10**13), never, never, dtype=float), np.ones(10))
    with pytest.raises(MemoryError, match="GB are available"):
        cs.recover(np.broadcast_to(1.0, (10**7, 10**7)), np.ones(10**7))


def test_pickles_name_only_what_is_public():
    A, y, _, _ = draw()
    objects = [
        cs.recover(A, y, channel=cs.channels.Outliers(), nonnegative=True),
        cs.prepare(A),
        cs.prepare(cs.operators.PartialDCT(8, [1])),
        cs.kde(y),
        cs.denoisers.KDE(),
        cs.state_evolution(cs.priors.Laplace(), 0.5, 0.1),
        cs.recover,
    ]
    named = [line for line in pickle.dumps(objects, 0).split() if b"cpycsamp" in line]
    assert len(named) > 6
    assert not [line for line in named if b"._" in line]
