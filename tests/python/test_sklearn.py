import numpy as np
import pytest
from scipy import sparse
from sklearn import datasets
from sklearn.feature_selection import SelectFromModel
from sklearn.linear_model import LassoCV, LogisticRegressionCV
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

from draws import correlated, error_db, normal, signs, sparse_signal
from pycsamp.sklearn import AMPClassifier, AMPRegressor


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
