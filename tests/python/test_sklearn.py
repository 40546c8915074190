import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn import datasets
from sklearn.feature_selection import SelectFromModel
from sklearn.linear_model import (
    LassoCV,
    LinearRegression,
    LogisticRegression,
    LogisticRegressionCV,
    Ridge,
)
from sklearn.metrics import log_loss
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from draws import correlated, error_db, normal, signs, sparse_signal
from pycsamp.sklearn import AMPClassifier, AMPRegressor
from pycsamp.sklearn._doubt import of_jackknife
from pycsamp.sklearn._samples import Samples


@parametrize_with_checks([AMPRegressor(), AMPClassifier()])
def test_conforms(estimator, check):
    check(estimator)


@pytest.mark.filterwarnings("ignore::FutureWarning", "ignore::UserWarning")
@pytest.mark.parametrize(
    ("name", "ours", "peer"),
    [("diabetes", AMPRegressor, LassoCV)]
    + [(name, AMPClassifier, LogisticRegressionCV) for name in ("iris", "wine", "breast_cancer")],
)
def test_scores_as_well_as_a_cross_validated_peer(name, ours, peer):
    X, y = getattr(datasets, f"load_{name}")(return_X_y=True, as_frame=True)
    folds = KFold(5, shuffle=True, random_state=0)
    theirs = cross_val_score(make_pipeline(StandardScaler(), peer()), X, y, cv=folds).mean()
    assert cross_val_score(ours(), X, y, cv=folds).mean() > theirs - 0.01


def test_coefficients_are_in_the_features_units_and_select_them():
    rng = np.random.default_rng(0)
    units, truth = rng.lognormal(0, 5, 300), sparse_signal(rng, 300, 0.03, signs)
    X = (normal(rng, (200, 300)) + 10) * units
    X[:, np.flatnonzero(truth == 0)[0]] = 7
    y = X @ (truth / units) + 5 + 0.01 * normal(rng, 200)
    model = AMPRegressor().fit(X, y)
    assert error_db(model.coef_ * units, truth) < -50
    assert model.intercept_ == pytest.approx(5, abs=0.1)
    selector = SelectFromModel(
        AMPRegressor(), threshold=0.5, importance_getter="inclusion_probability_"
    )
    np.testing.assert_array_equal(selector.fit(X, y).get_support(), truth != 0)


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_predicted_deviation_is_honest_on_correlated_features(form):
    rng = np.random.default_rng(0)
    X = correlated(rng, 2100, 30, 0.95) + 3
    y = X @ sparse_signal(rng, 30, 0.3) + normal(rng, 2100)
    mean, deviation = (
        AMPRegressor().fit(form(X[:100]), y[:100]).predict(form(X[100:]), return_std=True)
    )
    assert np.std((y[100:] - mean) / deviation) == pytest.approx(1, abs=0.15)


def test_large_sparse_features():
    rng = np.random.default_rng(0)
    X = sparse.random(2000, 3000, 0.05, "csr", random_state=rng)
    truth = sparse_signal(rng, 3000, 0.01)
    z = X @ truth + 2
    assert error_db(AMPRegressor().fit(X, z + 0.01 * normal(rng, 2000)).coef_, truth) < -45
    assert AMPClassifier().fit(X[:1500], z[:1500] > 2).score(X[1500:], z[1500:] > 2) > 0.85


@pytest.mark.parametrize(("rows", "offset"), [(500, 1.2), (2000, 2.3), (20_000, 2.3), (2000, 0)])
def test_rare_class_in_a_tall_noisy_problem(rows, offset):
    rng = np.random.default_rng(0)
    X = normal(rng, (rows, 10))
    model = AMPClassifier().fit(X, X[:, 0] + normal(rng, rows) > offset)
    assert model.coef_[0, 0] == pytest.approx(1, abs=0.25)
    assert model.intercept_[0] == pytest.approx(-offset, abs=0.3)


def test_probabilities_are_calibrated():
    rng = np.random.default_rng(0)
    X = normal(rng, (5500, 100))
    y = X @ sparse_signal(rng, 100) + 1 + 2 * normal(rng, 5500) > 0
    chance = AMPClassifier().fit(X[:500], y[:500]).predict_proba(X[500:])[:, 1]
    for band in (chance < 0.3, chance > 0.7):
        assert y[500:][band].mean() == pytest.approx(chance[band].mean(), abs=0.05)


@pytest.mark.parametrize("features", [900, 1100])
def test_predicted_deviation_is_honest_at_any_width(features):
    rng = np.random.default_rng(0)
    X = normal(rng, (1080, 5)) @ normal(rng, (5, features)) + 0.05 * normal(rng, (1080, features))
    y = X @ normal(rng, features) / 30 + 0.2 * normal(rng, 1080)
    mean, deviation = AMPRegressor().fit(X[:80], y[:80]).predict(X[80:], return_std=True)
    assert np.std((y[80:] - mean) / deviation) == pytest.approx(1, abs=0.25)


def test_weights_are_the_precisions_of_the_samples():
    rng = np.random.default_rng(0)
    X, deviations, truth = normal(rng, (300, 20)), rng.lognormal(0, 1.5, 300), normal(rng, 20)
    y = X @ truth + 3 + 0.1 * deviations * normal(rng, 300)
    best = LinearRegression().fit(X, y, deviations**-2)
    for factor in (1e-6, 1e6):
        model = AMPRegressor().fit(X, y, factor * deviations**-2)
        assert error_db(model.coef_, truth) < error_db(best.coef_, truth) + 1


def test_copies_of_a_sample_do_not_pass_for_an_exact_fit():
    rng = np.random.default_rng(0)
    X = normal(rng, (60, 200))
    y = 3 * X[:, 0] + normal(rng, 60)
    model = AMPRegressor().fit(np.tile(X, (3, 1)), np.tile(y, 3))
    assert model.noise_variance_ == pytest.approx(1, abs=0.5)


def test_whole_weights_count_the_observations_of_a_table():
    rng = np.random.default_rng(0)
    X = rng.integers(2, size=(5000, 3))
    y = np.round(0.2 * X[:, 0] + normal(rng, 5000))
    table, counts = np.unique(np.c_[X, y], axis=0, return_counts=True)
    model = AMPRegressor().fit(table[:, :3], table[:, 3], counts)
    assert model.coef_[0] == pytest.approx(0.2, abs=0.1)
    assert model.coef_variance_[0] == pytest.approx(y.var() / 1250, rel=0.4)


def test_class_weights_move_the_boundary():
    rng = np.random.default_rng(0)
    X = normal(rng, (3000, 4))
    y = X[:, 0] + normal(rng, 3000) > 1.5
    weights = np.where(y, 0.5 / y.mean(), 0.5 / (1 - y.mean()))
    chance = AMPClassifier().fit(X, y, weights).predict_proba(X)[:, 1]
    assert np.average(chance, weights=weights) == pytest.approx(0.5, abs=0.03)


def test_several_targets_are_each_fitted_as_if_alone():
    rng = np.random.default_rng(0)
    X = correlated(rng, 80, 30, 0.9)
    Y = X[:, [3, 17]] * [2, -500] + [1, 0] + normal(rng, (80, 2)) * [0.1, 20]
    model, alone = AMPRegressor().fit(X, Y), AMPRegressor().fit(X, Y[:, 1])
    assert model.inclusion_probability_.argmax(axis=1).tolist() == [3, 17]
    np.testing.assert_array_equal(model.result_.x.T, model.coef_)
    for both, one in zip(model.predict(X, True), alone.predict(X, True), strict=True):
        np.testing.assert_allclose(both[:, 1], one, atol=2)


@pytest.mark.parametrize("unpenalized", [["a", "b"], [0, 1], np.arange(40) < 2])
def test_unpenalized_features_are_not_shrunk_or_kept_positive(unpenalized):
    rng = np.random.default_rng(0)
    X = pd.DataFrame(normal(rng, (100, 40)), columns=["a", "b", *map(str, range(38))])
    y = -0.1 * X["a"] + 5 * X["7"] - 0.4 * X["9"] + normal(rng, 100)
    model = AMPRegressor(positive=True, unpenalized=unpenalized).fit(X, y)
    rest = y - X.iloc[:, 2:] @ model.coef_[2:]
    np.testing.assert_allclose(model.coef_[:2], LinearRegression().fit(X[["a", "b"]], rest).coef_)
    assert model.coef_[2:].min() >= 0
    assert model.coef_[9] == pytest.approx(5, abs=0.4)


@pytest.mark.parametrize("unpenalized", [["z"], [40], [0.5]])
def test_unpenalized_must_pick_columns(unpenalized):
    with pytest.raises(ValueError, match="unpenalized"):
        AMPRegressor(unpenalized=unpenalized).fit(np.eye(9, 4), np.arange(9))


def test_with_no_feature_left_it_is_least_squares():
    rng = np.random.default_rng(0)
    X, y = np.c_[np.eye(3)[np.arange(60) % 3], np.full(60, 7)], normal(rng, 60)
    model = AMPRegressor(unpenalized=[0, 1, 2]).fit(X, y)
    np.testing.assert_allclose(model.predict(X), LinearRegression().fit(X, y).predict(X))
    assert model.noise_variance_ == pytest.approx(np.sum((y - model.predict(X)) ** 2) / 57)


@pytest.mark.filterwarnings("ignore::pycsamp.ConvergenceWarning")
def test_separable_classes_with_far_more_features_than_samples():
    rng = np.random.default_rng(0)
    y = np.arange(1050) % 3 == 0
    X = correlated(rng, 1050, 1500, 0.9) + np.outer(y, 1.2 * sparse_signal(rng, 1500, 0.1, signs))
    chance = AMPClassifier().fit(X[:50], y[:50]).predict_proba(X[50:])
    peer = make_pipeline(StandardScaler(), LogisticRegression()).fit(X[:50], y[:50])
    assert log_loss(y[50:], chance) < log_loss(y[50:], peer.predict_proba(X[50:])) + 0.02


def test_well_measured_coefficients_have_probabilities_even_if_most_are_nonzero():
    rng = np.random.default_rng(0)
    X, truth = correlated(rng, 300, 100, 0.9), normal(rng, 100) * (np.arange(100) % 10 > 0)
    chances = AMPRegressor().fit(X, X @ truth + 0.1 * normal(rng, 300)).inclusion_probability_
    assert np.median(chances[truth != 0]) > 0.99
    assert np.median(chances[truth == 0]) < 0.5


@pytest.mark.parametrize("unit", [1e-6, 1, 1e6])
def test_probabilities_are_sharp_on_collinear_features_in_any_units(unit):
    X, y = datasets.load_breast_cancer(return_X_y=True)
    chance = AMPClassifier().fit(unit * X[::2], y[::2]).predict_proba(unit * X[1::2])
    peer = make_pipeline(StandardScaler(), LogisticRegression()).fit(X[::2], y[::2])
    assert log_loss(y[1::2], chance) < 1.5 * log_loss(y[1::2], peer.predict_proba(X[1::2]))


@pytest.mark.parametrize("weighted", [False, True])
def test_the_jackknife_is_that_of_refitting_without_each_sample(weighted):
    rng = np.random.default_rng(0)
    X, y, new = 3 + rng.standard_normal((15, 6)), rng.standard_normal(15), rng.random((4, 6))
    weights, chosen = rng.uniform(0.5, 1.5, 15) if weighted else np.ones(15), [1, 2, 4]

    def predicted(rows):
        ridge = Ridge(0.3 / 2).fit(X[rows][:, chosen], y[rows], weights[rows])
        return ridge.predict(new[:, chosen])

    moves = [predicted(np.arange(15) != i) - predicted(slice(None)) for i in range(15)]
    kept, sizes = Samples(X, y, weights if weighted else None), 2.0 * np.isin(range(6), chosen)
    doubt = of_jackknife(kept, y, np.zeros(6), sizes, 0.3, 1)
    np.testing.assert_allclose(doubt.at(new), 0.3 + np.sum(np.square(moves), axis=0))


def test_a_polynomial_is_unsure_beyond_its_outermost_samples():
    def library(u):
        return np.polynomial.legendre.legvander2d(*u, [8, 8])

    def truth(u):
        return np.sin(3 * u[0]) + np.cos(4 * u[1])

    new, ratios = np.random.default_rng(0).uniform(-1, 1, (2, 2000)), []
    for seed in range(1, 25):
        u = np.random.default_rng(seed).uniform(-1, 1, (2, 30))
        mean, deviation = AMPRegressor().fit(library(u), truth(u)).predict(library(new), True)
        ratios.append(np.mean((mean - truth(new)) ** 2) / np.mean(deviation**2))
    assert np.quantile(ratios, 0.8) < 4


def test_a_class_without_weight_is_left_out_and_one_with_little_is_kept():
    X, y = datasets.load_iris(return_X_y=True)
    model = AMPClassifier().fit(X, y, sample_weight=1.0 * (y > 0))
    assert model.classes_.tolist() == [1, 2]
    assert model.score(X[y > 0], y[y > 0]) > 0.9
    assert AMPClassifier().fit(X, y, np.where(y > 0, 1, 1e-3)).classes_.tolist() == [0, 1, 2]


def test_positive_holds_for_three_classes():
    X, y = datasets.load_iris(return_X_y=True)
    model = AMPClassifier(positive=True).fit(X, y)
    assert model.coef_.min() >= 0
    assert model.score(X, y) > 0.9


@pytest.mark.parametrize("given", [{1, 2}, slice(1, 3)])
def test_unpenalized_may_be_a_set_or_a_slice(given):
    X, y = datasets.load_diabetes(return_X_y=True)
    expected = AMPRegressor(unpenalized=[1, 2]).fit(X, y).coef_
    np.testing.assert_array_equal(AMPRegressor(unpenalized=given).fit(X, y).coef_, expected)


def test_large_class_weights_are_no_more_evidence_than_small_ones():
    rng = np.random.default_rng(0)
    X = correlated(rng, 3300, 60, 0.6)
    y = X @ sparse_signal(rng, 60) + 2 * normal(rng, 3300) > 0
    plain, weighted = (
        log_loss(y[300:], AMPClassifier().fit(X[:300], y[:300], weights).predict_proba(X[300:]))
        for weights in (None, rng.integers(20, 200, 300))
    )
    assert weighted < plain + 0.06
