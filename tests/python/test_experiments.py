import json
import sys
import threading
import types
import warnings

import joblib
import matplotlib
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster
from threadpoolctl import threadpool_info, threadpool_limits

import pycsamp as cs
from pycsamp.experiments import Informed, phase_transition, random_instance, sweep
from pycsamp.experiments.__main__ import main

matplotlib.use("Agg")
SMALL = {"n": 100, "ratio": [0.4, 0.6], "snr_db": 30, "trials": 4, "progress": False}


def errors(rows):
    return [trial["squared_error"] for trial in rows.trials]


@pytest.mark.parametrize("matrix", ["gaussian", "complex", "signs", "binary", "dct", "correlated"])
def test_instances_are_as_described(matrix):
    A, y, x, variance, prior = random_instance(
        2000, 0.4, cs.priors.BPSK(), sparsity=70, snr_db=20, matrix=matrix, rng=0
    )
    np.testing.assert_allclose(np.linalg.norm(A, axis=0), 1)
    assert (A.shape, np.abs(x).sum(), prior.density) == ((800, 2000), 70, pytest.approx(0.035))
    assert np.mean(np.abs(y - A @ x) ** 2) == pytest.approx(variance, rel=0.15)
    assert variance == pytest.approx(np.mean(np.abs(A @ x) ** 2) / 100)


def test_rows_are_tidy_and_every_method_sees_the_same_draws():
    def vandal(A, y):
        A[:], y[:] = 0, 0
        return np.zeros(100)

    methods = {
        "first": cs.recover,
        "vandal": vandal,
        "again": cs.recover,
        "half": Informed(lambda p: p.x / 2),
    }
    rows = sweep(methods, **SMALL)
    assert errors(rows.where(method="first")) == errors(rows.where(method="again"))
    table = pd.DataFrame(rows)
    assert len(table) == 8
    assert (table.nmse_db_low <= table.nmse_db_high).all()
    np.testing.assert_allclose(table[table.method == "half"].nmse_db, 20 * np.log10(0.5))


@pytest.mark.parametrize("backend", ["loky", "threading", "multiprocessing", "sequential"])
def test_results_do_not_depend_on_the_workers(backend, tmp_path):
    methods = {"recover": cs.recover, "omp": lambda A, y: cs.omp(A, y)}
    expected = errors(sweep(methods, **SMALL))
    with joblib.parallel_config(backend):
        for _ in range(2):
            assert errors(sweep(methods, n_jobs=2, cache=tmp_path, **SMALL)) == expected


def process_state():
    return [pool["num_threads"] for pool in threadpool_info()], list(warnings.filters)


def test_sweeps_that_overlap_keep_their_conditions_and_restore_the_process():
    first_inside, second_inside, seen = threading.Event(), threading.Event(), []
    once = {"n": 20, "trials": 1, "progress": False}

    def first(A, y):
        first_inside.set()
        second_inside.wait(30)
        return np.zeros(20)

    def second(A, y):
        second_inside.set()
        thread.join()
        seen.extend(process_state()[0])
        warnings.warn("an error, unless it is ignored", cs.ConvergenceWarning, stacklevel=1)
        return np.zeros(20)

    sweep([cs.omp], **once)  # Its imports may add filters.
    with threadpool_limits(2):
        before = process_state()
        thread = threading.Thread(target=sweep, args=([first],), kwargs=once)
        thread.start()
        first_inside.wait(30)
        assert sweep([second], **once)[0]["failures"] == 0
        assert set(seen) == {1}
        assert process_state() == before


def test_a_dask_cluster_gives_the_same_results():
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
    }
    with LocalCluster(**options) as cluster, Client(cluster), joblib.parallel_config("dask"):
        remote = sweep([cs.recover], **SMALL)
    assert errors(remote) == errors(sweep([cs.recover], **SMALL))


def test_a_failed_trial_is_recorded_and_the_rest_go_on():
    def fragile(A, y):
        return np.zeros(100) if len(y) == 40 else 1 / 0

    rows = sweep([fragile], **SMALL)
    assert [row["failures"] for row in rows] == [0, 4]
    assert rows.trials[-1]["failure"] == "ZeroDivisionError: division by zero"


def test_a_killed_sweep_resumes_and_an_edited_method_runs_again(tmp_path):
    calls = []

    def mortal(A, y):
        calls.append(1)
        if len(calls) == 6:
            raise KeyboardInterrupt
        return cs.omp(A, y)

    with pytest.raises(KeyboardInterrupt):
        sweep([mortal], cache=tmp_path, **SMALL)
    with next(tmp_path.iterdir()).open("a") as file:
        file.write('\n["a line that was cut o')
    for checks in (1, 2):
        assert errors(sweep([mortal], cache=tmp_path, **SMALL)) == errors(sweep([cs.omp], **SMALL))
        assert len(calls) == 6 + 3 + checks
    few, many = (
        sweep({"omp": lambda A, y, k=k: cs.omp(A, y, sparsity=k)}, cache=tmp_path, **SMALL)
        for k in (1, 9)
    )
    assert errors(few) != errors(many)


@pytest.mark.parametrize("settings", [({"sparsity": 1}, {"sparsity": 9}), (cs.amp, cs.omp)])
def test_the_cache_tells_methods_apart_by_what_they_refer_to(settings, tmp_path):
    def method(setting):
        return lambda A, y: setting(A, y) if callable(setting) else cs.omp(A, y, **setting)

    for setting in settings:
        cached = sweep({"same name": method(setting)}, cache=tmp_path, **SMALL)
        assert errors(cached) == errors(sweep([method(setting)], **SMALL))


@pytest.fixture
def settings():
    """A key holds only the name of a module."""
    module = types.ModuleType("settings")
    module.gain, module.calls = 0.5, 0
    return module


def scaling(settings):
    def solve(instance):
        settings.calls += 1
        return settings.gain * instance.x

    return {"scaled": Informed(solve)}


@pytest.mark.parametrize("unit", [1e-20, 1, 1e20])
@pytest.mark.parametrize("gains", [(0.5, 0.51), (1, 1 + 1e-8), (0.5, np.nan)])
def test_the_cache_does_not_answer_for_a_change_that_no_key_shows(settings, gains, unit, tmp_path):
    options = SMALL | {"prior": cs.priors.BernoulliGaussian(0.2, variance=unit**2)}
    for settings.gain in gains:
        cached = sweep(scaling(settings), cache=tmp_path, **options)
        np.testing.assert_array_equal(errors(cached), errors(sweep(scaling(settings), **options)))


@pytest.mark.parametrize("between", [{"trials": 2}, {"ratio": 0.8}])
@pytest.mark.parametrize("gains", [(0.5, 0.1), (0.1, 0.5)])
def test_trials_from_before_and_after_a_change_are_never_mixed(settings, gains, between, tmp_path):
    for settings.gain, options in zip(gains, [SMALL, SMALL | between], strict=True):
        sweep(scaling(settings), cache=tmp_path, **options)
    both = SMALL | {"ratio": [0.4, 0.6, 0.8]}
    expected = errors(sweep(scaling(settings), **both))
    assert errors(sweep(scaling(settings), cache=tmp_path, **both)) == expected


def test_an_unchanged_method_runs_once_and_rounding_is_no_change(settings, tmp_path):
    options = {"n": 50, "trials": 18, "cache": tmp_path, "progress": False}
    settings.gain = 1
    first = phase_transition(scaling(settings), [0.5], **options)
    settings.gain, settings.calls = 1 + 1e-15, 0
    assert phase_transition(scaling(settings), [0.5], **options).trials == first.trials
    assert settings.calls == 1


def test_damaged_lines_of_the_cache_are_skipped(tmp_path):
    first, path = sweep([cs.omp], cache=tmp_path, **SMALL), tmp_path / "trials-v1.jsonl"
    key, record = json.loads(path.read_text().splitlines()[-1])
    wrong = [None, {}, record | {"energy": "1"}, record | {"squared_error": -1.0}]
    lines = [7, "ab", [key], [[key], record], *([key, one] for one in wrong)]
    with path.open("ab") as file:
        file.write("\n".join(["", *map(json.dumps, lines), "[" * sys.getrecursionlimit()]).encode())
        file.write(b"\n\x80\0\xc3")
    assert sweep([cs.omp], cache=tmp_path, **SMALL).trials == first.trials


def test_phase_transition_finds_the_donoho_tanner_curve():
    rows = phase_transition([cs.amp], [0.5], n=600, trials=48, progress=False)
    assert rows[0]["load"] == pytest.approx(cs.donoho_tanner(0.5), abs=0.035)
    assert np.mean([abs(trial["load"] - rows[0]["load"]) < 0.06 for trial in rows.trials]) > 0.7


def test_plots_draw_what_they_are_given():
    A, y, x, variance, prior = random_instance(400, snr_db=20, rng=0)
    result, axes = cs.recover(A, y), plt.subplots(1, 3)[1]
    prediction = cs.state_evolution(prior, 0.5, variance)
    assert cs.plot.estimate(result, x, ax=axes[0]) is axes[0]
    np.testing.assert_array_equal(axes[0].lines[0].get_ydata(), result.x)
    drawn = cs.plot.convergence(result, prediction, ax=axes[1]).lines[1]
    np.testing.assert_array_equal(drawn.get_ydata(), prediction.noise)
    stem = cs.plot.prior(prior, ax=axes[2]).containers[0].markerline
    assert stem.get_xydata().tolist() == [[0, 0.9]]
    plt.close("all")


def test_both_papers_in_quick_mode(tmp_path):
    main([str(tmp_path), "--quick", "--jobs", "1"])
    assert (tmp_path / "papers.md").read_text().count("| Thesis |") == 12
    assert sorted(path.stem for path in tmp_path.glob("figures/*.png")) == [
        "denoising",
        "poster",
        "thesis",
    ]
