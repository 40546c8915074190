import os

import numpy as np
import pytest
from hypothesis import settings
from threadpoolctl import threadpool_limits

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# These compare with numbers that were written down for particular draws.
PINNED_TO_THEIR_SEEDS = {"test_stored.py", "test_manual.py"}
UNSHIFTED = np.random.default_rng


def pytest_addoption(parser):
    parser.addoption(
        "--shift-seeds",
        type=int,
        default=0,
        metavar="N",
        help="add N to the tests' seeds, to find tests that pass by luck (write --shift-seeds=N)",
    )


def pytest_configure(config):
    """Shifts before collection, since some modules draw at import.

    The library's own probes bind `default_rng` at import and seed it with lists, so they stay. So
    do the 128-bit seeds that a sweep derives for its trials, which other processes must agree on.
    """
    if not (shift := config.getoption("--shift-seeds")):
        return

    def default_rng(seed=None):
        chosen = isinstance(seed, int | np.integer) and 0 <= seed < 2**64
        return UNSHIFTED(int(seed) + shift if chosen else seed)

    patch = pytest.MonkeyPatch()
    patch.setattr(np.random, "default_rng", default_rng)
    config.add_cleanup(patch.undo)


@pytest.fixture(autouse=True, scope="session")
def _one_thread_for_each_worker():
    """Under `pytest -n`, the workers fill the cores already."""
    with threadpool_limits(1 if "PYTEST_XDIST_WORKER" in os.environ else None):
        yield


@pytest.fixture(autouse=True, scope="module")
def _keep_pinned_seeds(request):
    with pytest.MonkeyPatch.context() as patch:
        if request.path.name in PINNED_TO_THEIR_SEEDS:
            patch.setattr(np.random, "default_rng", UNSHIFTED)
        yield
