"""What version 0.1.0 pickled or cached still opens whole, and works."""

import json
import pickle
import runpy
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

import pycsamp as cs
from draws import error_db
from pycsamp.experiments import _trials, sweep

FOLDER = Path(__file__).with_name("stored-528b113")
WRITER = runpy.run_path(str(FOLDER / "write.py"))

pytestmark = pytest.mark.filterwarnings("ignore:Trying to unpickle estimator")


def load(kind):
    return pickle.loads((FOLDER / f"{kind}.pickle").read_bytes())


@pytest.fixture(params=["as stored", "stored again"])
def opened(request):
    if request.param == "as stored":
        return load
    return lambda kind: pickle.loads(pickle.dumps(load(kind)))


ENTRIES, X, Y = load("problem")
A = ENTRIES / 128


def test_results_keep_their_fields(opened):
    for result, fields in opened("results").values():
        assert isinstance(result, cs.Recovery)
        np.testing.assert_equal(WRITER["fields"](result), fields)
        assert "Recovery(n=64" in repr(result)
        assert "<table>" in result._repr_html_()
        if result.variance is not None:
            assert result.interval(0.9)[0].shape == result.x.shape


def test_what_results_learned_can_be_passed_back(opened):
    results = {name: result for name, (result, _) in opened("results").items()}
    assert error_db(results["basis"].coefficients.x, X) < -25
    for options in [
        {"prior": results["recover"].prior},
        {"prior": results["gem_amp"].prior},
        {"prior": results["batch"].prior[0]},
        {"prior": results["groups"].prior, "groups": np.arange(64) // 32},
    ]:
        assert error_db(cs.recover(A, Y, **options).x, X) < -25
    assert results["outliers"].channel.outlier_probability.argmax() == 3
    assert isinstance(results["sign"].channel, cs.channels.Sign)


def test_priors_and_denoisers(opened):
    for denoiser, shown, denoised in opened("distributions"):
        assert repr(denoiser) == shown
        np.testing.assert_allclose(cs.denoise(X, 0.01, denoiser), denoised, atol=1e-3)


def test_channels(opened):
    for channel, seen, posterior in opened("channels"):
        found = channel.posterior(seen, Y / 2, np.ones(48))
        np.testing.assert_allclose(found, posterior, atol=1e-5)


def test_operators(opened):
    for operator, product, back in opened("operators"):
        np.testing.assert_allclose(operator @ X, product, atol=1e-12)
        np.testing.assert_allclose(operator.H @ product, back, atol=1e-12)
        assert (operator @ X.reshape(operator.ishape)).size == product.size
        with pytest.raises(AttributeError, match="immutable"):
            operator.shape = (1, 1)


def test_density(opened):
    density, values = opened("density")
    assert isinstance(density, cs.Density)
    np.testing.assert_allclose([density.pdf(Y), density.cdf(Y), density.log_derivative(Y)], values)


def test_estimators(opened):
    regressor, classifier = opened("estimators")
    np.testing.assert_allclose(regressor[0].predict(A), regressor[2])
    np.testing.assert_array_equal(classifier[0].predict(A), classifier[2])
    for estimator, parameters, predicted in (regressor, classifier):
        assert estimator.get_params().items() >= parameters.items()
        assert estimator.fit(A, predicted).score(A, predicted) > 0.7


def test_prepared_matrices(opened):
    for name, (matrix, y) in opened("prepared").items():
        assert error_db(cs.recover(matrix, y).x, X) < -60, name


@pytest.mark.parametrize("group", ["ours", "own"])
def test_every_key_of_the_sweep_cache_is_found(group, tmp_path, monkeypatch):
    if group == "own" and sys.version_info[:2] != WRITER["PYTHON"]:
        pytest.skip("These keys hold the bytecode of another Python.")
    # A solver may have improved since, which is no reason for its key to change.
    monkeypatch.setattr(_trials, "reproduces", lambda fresh, stored: True)
    assert all(from_the_file(WRITER["methods"]()[group], tmp_path))


def test_stored_trials_of_an_unchanged_method_pass_their_check(tmp_path):
    assert all(from_the_file({"omp": cs.omp}, tmp_path))


def from_the_file(methods, folder):
    lines = Path(shutil.copy(FOLDER / "trials-v1.jsonl", folder)).read_text().strip().splitlines()
    times = {json.loads(line)[1]["seconds"] for line in lines}
    trials = sweep(methods, cache=folder, **WRITER["SWEEP"]).trials
    return [trial["seconds"] in times for trial in trials]
