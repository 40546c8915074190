"""A'A as the core asks for it, against the two products."""

import numpy as np
import pytest

from draws import normal
from pycsamp import _core, _parts, prepare
from pycsamp.operators import NonuniformFourier, PartialFourier, Radon
from test_operators import COILS, MASK, OPERATORS, RNG


def assert_normal(A, prepared, x, tolerances=(1e-12, 2e-6)):
    expected, parts = A.H @ (A @ x), 1 + np.iscomplexobj(x)
    expected = expected if parts == 2 else expected.real
    for exactly, tolerance in zip([True, False], tolerances, strict=True):
        g = _parts.join(prepared.core.normal(_parts.split(x, parts), exactly), parts)
        assert np.linalg.norm(g - expected) <= tolerance * np.linalg.norm(expected)


@pytest.mark.parametrize("name", OPERATORS)
def test_is_the_two_products(name):
    A = OPERATORS[name][0]
    assert_normal(A, prepare(A), normal(RNG, A.shape[1], complex))
    assert_normal(A, prepare(A).real_form(), normal(RNG, A.shape[1]))


@pytest.mark.parametrize("centered", [False, True])
@pytest.mark.parametrize("coils", [0, 1, 5])
@pytest.mark.parametrize(
    ("shape", "pattern"),
    [
        ((131, 128), (131, 128)),
        ((120, 144), (120, 144)),
        ((33, 20), (33, 1)),
        ((35, 64), (1, 64)),
        ((5, 6, 7), (5, 1, 7)),
        ((8, 6, 20), (8, 6, 20)),
        ((46, 37), (46, 37)),
        ((9, 10, 18), (9, 10, 1)),
        ((9, 10, 18), (1, 10, 18)),
        ((9, 10, 18), (9, 1, 1)),
        ((6, 5), (1, 1)),
        ((50,), (50,)),
        ((4, 3), (1, 1)),
    ],
)
def test_fourier_with_points_lines_and_planes(shape, pattern, coils, centered):
    kept = RNG.random(pattern) < 0.4
    kept.flat[0] = True
    maps = 1e30 * normal(RNG, (coils, *shape), complex) if coils else None
    A = PartialFourier(np.broadcast_to(kept, shape), centered, maps)
    assert_normal(A, prepare(A), 1e-50 * normal(RNG, A.shape[1], complex))


@pytest.mark.parametrize("coils", [0, 3])
@pytest.mark.parametrize("shape", [(50,), (32, 21), (1, 9, 8), (7, 10, 18)])
def test_nonuniform_is_a_convolution(shape, coils):
    maps = normal(RNG, (coils, *shape), complex) if coils else None
    A = NonuniformFourier(shape, RNG.random((300, len(shape))) - 0.5, maps)
    assert_normal(A, prepare(A), normal(RNG, A.shape[1], complex), (1e-12, 1e-5))


@pytest.mark.parametrize("exactly", [False, True])
@pytest.mark.parametrize(
    "A",
    [
        PartialFourier(RNG.random((128, 128)) < 0.3, coils=normal(RNG, (6, 128, 128), complex)),
        PartialFourier(RNG.random((300, 256)) < 0.3),
        NonuniformFourier((7, 6), RNG.random((500, 2)), COILS),
        Radon((64, 64), range(40)),
    ],
)
def test_bits_do_not_depend_on_the_threads(A, exactly):
    x, threads, answers = normal(RNG, 2 * A.shape[1]), _core.thread_count(), []
    try:
        for count in (1, 3):
            _core.set_thread_count(count)
            answers.append(A.compiled().normal(x, exactly))
    finally:
        _core.set_thread_count(threads)
    np.testing.assert_array_equal(*answers)


def test_weighted_rows_do_not_keep_the_unweighted_normal():
    A = prepare(PartialFourier(MASK)).real_form()
    weighted, x = A.weighted(RNG.random(A.shape[0])), normal(RNG, A.shape[1])
    np.testing.assert_allclose(weighted.core.normal(x, True), weighted.adjoint(weighted.forward(x)))


def test_outside_is_where_every_map_is_zero():
    inside = RNG.random(MASK.shape) < 0.7
    maps = COILS * inside
    maps[0, :3] = 0
    A = prepare(PartialFourier(MASK, True, maps))
    for form in (A, A.real_form(), A.weighted(RNG.random(A.shape[0])), A.dense):
        np.testing.assert_array_equal(form.outside, ~inside.ravel())
    assert prepare(PartialFourier(MASK, coils=COILS)).outside is None
    assert prepare(PartialFourier(MASK)).outside is None
