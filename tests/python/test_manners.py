import pickle
import subprocess
import sys

import numpy as np
import pytest
from threadpoolctl import threadpool_limits

import pycsamp as cs
from draws import draw
from pycsamp import _core


def test_results_pickle_and_print():
    A, y, _, _ = draw()
    for result in (
        cs.recover(A, y, basis=cs.operators.Wavelet(400)),
        cs.recover(A, y > 0, channel=cs.channels.Sign(), nonnegative=True),
        cs.recover(A, np.column_stack([y, y]), channel=cs.channels.Outliers()),
        cs.omp(A, y),
    ):
        copy = pickle.loads(pickle.dumps(result))
        np.testing.assert_array_equal(copy.x, result.x)
        assert repr(copy).startswith("Recovery(n=400, ")
        assert copy._repr_html_() == result._repr_html_()
        assert " at 0x" not in copy._repr_html_()


def test_threadpoolctl_limits_the_core():
    before = _core.thread_count()
    with threadpool_limits(before + 1):
        assert _core.thread_count() == before + 1
    assert _core.thread_count() == before


def test_import_loads_no_extra():
    code = "import sys, pycsamp; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"pywt", "matplotlib", "tqdm", "joblib", "sklearn", "dask", "scipy"}


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pywt", None)
    with pytest.raises(ModuleNotFoundError, match=r"pip install \"\.\[wavelets\]\""):
        cs.operators.Wavelet(8)
