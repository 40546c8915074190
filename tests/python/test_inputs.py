import numpy as np
import pandas as pd
import pytest

import pycsamp as cs
from draws import draw, error_db, sparse_signal
from pycsamp import _checks

SOLVERS = {
    "recover": cs.recover,
    "amp": cs.amp,
    "vamp": cs.vamp,
    "kde": lambda A, y, **options: cs.bamp(A, y, cs.denoisers.KDE(), **options),
    "bamp": lambda A, y, **options: cs.bamp(A, y, cs.denoisers.LearnedMixture(), **options),
}
every_solver = pytest.mark.parametrize("solve", SOLVERS.values(), ids=SOLVERS)
A, Y, X, _ = draw(101, 203)


def read_only(array):
    array = array.copy()
    array.flags.writeable = False
    return array


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


FORMS = {
    "list": np.ndarray.tolist,
    "big-endian": lambda a: a.astype(">f8"),
    "long double": lambda a: a.astype(np.longdouble),
    "objects": lambda a: a.astype(object),
    "read-only": read_only,
    "unaligned": unaligned,
    "reversed": lambda a: np.flip(np.flip(a).copy()),
    "strided": lambda a: np.repeat(a, 2, axis=-1)[..., ::2],
    "fortran": np.asfortranarray,
    "pandas": lambda a: pd.DataFrame(a) if a.ndim == 2 else pd.Series(a),
    "nullable pandas": lambda a: (pd.DataFrame if a.ndim == 2 else pd.Series)(a, dtype="Float64"),
    "prepared": lambda a: cs.prepare(a) if a.ndim == 2 else a,
    "nothing masked": np.ma.masked_array,
}


@every_solver
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_any_form_of_array_gives_the_clean_answer(solve, form):
    assert error_db(solve(form(A), form(Y)).x, solve(A, Y).x) < -120


def test_the_core_is_given_no_unaligned_vector():
    """Most CPUs would read it anyway, until a compiler chose another instruction."""
    assert _checks.signal("y", unaligned(Y)).flags.aligned


@every_solver
@pytest.mark.parametrize("dtype", [np.float32, np.float16, np.int8, np.int64])
def test_any_dtype_gives_the_clean_answer(solve, dtype):
    matrix, y = np.round(100 * A), np.round(100 * np.round(100 * A) @ X / 128)
    assert error_db(solve(matrix.astype(dtype), y.astype(dtype)).x, solve(matrix, y).x) < -120


@every_solver
@pytest.mark.parametrize("scale", [1e-12, 1e12, 1e-40, 1e40])
def test_estimate_scales_with_y_and_a(solve, scale):
    clean = solve(A, Y)
    for scaled, factor in [(solve(A, scale * Y), scale), (solve(scale * A, Y), 1 / scale)]:
        assert scaled.iterations == clean.iterations
        assert error_db(scaled.x / factor, clean.x) < -100


def test_one_column_in_other_units():
    units = np.ones(203)
    units[X == 0] = np.resize([1e-15, 1, 1, 1, 1e15], np.sum(X == 0))
    assert error_db(cs.recover(A * units, Y).x, X) < -30


@every_solver
def test_y_as_one_column(solve):
    result = solve(A, Y[:, None])
    assert result.x.shape == (203, 1)
    np.testing.assert_array_equal(result.x[:, 0], solve(A, Y).x)


@pytest.mark.filterwarnings("ignore::pycsamp.ConvergenceWarning")  # The KDE, on one draw in 70.
@every_solver
@pytest.mark.parametrize("count", [1, 300])
def test_zero_columns(solve, count):
    losses = []
    for matrix, y, x, _ in (draw(101, 203, seed=seed) for seed in range(40)):
        padded = solve(np.hstack([np.zeros((101, count)), matrix]), y).x
        losses.append(error_db(padded[count:], x) - error_db(solve(matrix, y).x, x))
        assert np.abs(padded[:count]).max() < 0.15  # The prior's mean.
    assert np.mean(losses) < 0.5


@every_solver
def test_zero_y_gives_zero_x(solve):
    result = solve(A, np.zeros(101))
    assert result.converged
    assert not result.x.any()
    assert result.noise_variance == 0


@every_solver
def test_one_nonzero(solve):
    assert error_db(solve(A, 3 * A[:, 7]).x, 3 * np.eye(203)[7]) < -100


@every_solver
def test_arguments_are_left_unchanged(solve):
    matrix, y = A.copy(), Y.copy()
    solve(matrix, y).x[:] = 0
    np.testing.assert_array_equal(matrix, A)
    np.testing.assert_array_equal(y, Y)


def spoiled(array, value):
    array = array.copy()
    array.flat[-1] = value
    return array


@every_solver
@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"A": spoiled(A, np.nan)}, r"A must be finite, but has NaN at index \[100, 202\]"),
        ({"A": spoiled(A, np.inf).astype("f4", "F")}, "A must be finite, but has infinity"),
        ({"A": np.full_like(A, np.inf)}, "A must be finite"),
        ({"A": A * 1e200}, "A has magnitude"),
        ({"A": A * 1e-200}, "A has magnitude"),
        ({"A": 0 * A}, "A is zero"),
        ({"A": A.T}, r"Pass A\.T"),
        ({"A": A[0]}, "A must be two-dimensional"),
        ({"A": np.empty((101, 0))}, "A is empty"),
        ({"A": [[1, 2], [3]]}, "A is not a rectangular"),
        ({"A": A.astype(str)}, "A must be numeric"),
        ({"A": None}, "A must be numeric"),
        ({"A": np.ma.masked_greater(A, 0.2)}, "A has masked"),
        ({"y": spoiled(Y, np.nan)}, "y must be finite"),
        ({"y": np.ma.masked_greater(Y, 0)}, "y has masked"),
        ({"y": pd.Series([1, None] * 50 + [1], dtype="Int64")}, "y must be (numeric|finite)"),
        ({"y": Y[:-1]}, "y has 100 entries but A has 101 rows"),
        ({"y": Y[None]}, r"Pass y\.T"),
        ({"y": 1.0}, "y must have shape"),
        ({"y": []}, "y is empty"),
        ({"noise_variance": -1}, "noise_variance"),
        ({"noise_variance": np.nan}, "noise_variance"),
        ({"noise_variance": [1, 2]}, "noise_variance"),
        ({"tol": -1}, "tol"),
        ({"tol": "small"}, "tol"),
        ({"max_iter": 0}, "max_iter"),
        ({"max_iter": 2.5}, "max_iter"),
        ({"callback": 3}, "callback"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named(solve, change, named):
    with pytest.raises((ValueError, TypeError), match=named):
        solve(**({"A": A, "y": Y} | change))


def test_bad_basis_is_named():
    with pytest.raises(ValueError, match="basis has 5 rows but A has 203 columns"):
        cs.recover(A, Y, basis=np.eye(5))


def test_a_batch_may_come_as_full_arrays_with_holes():
    rng = np.random.default_rng(0)
    basis, kept = cs.operators.DCT((12, 16)), rng.random((12, 16)) < 0.6
    full = np.stack([basis @ sparse_signal(rng, 192, 0.03) for _ in range(2)], axis=-1)
    full = np.where(kept[..., None], full.reshape(12, 16, 2), np.nan)
    whole, flat = (cs.recover(cs.operators.Mask(kept), y, basis=basis) for y in (full, full[kept]))
    np.testing.assert_array_equal(whole.x, flat.x.reshape(12, 16, 2))


@pytest.mark.parametrize("channel", [cs.channels.Gaussian, cs.channels.Poisson])
def test_a_channel_takes_its_parameter_as_a_full_array_as_y_may_be(channel):
    rng = np.random.default_rng(0)
    kept, levels = rng.random((8, 8)) < 0.7, rng.uniform(1, 3, (8, 8))
    A, y = cs.operators.Mask(kept), rng.poisson(50, (8, 8))
    whole, flat = (cs.recover(A, y, channel=channel(one)) for one in (levels, levels[kept]))
    np.testing.assert_array_equal(whole.x, flat.x)
