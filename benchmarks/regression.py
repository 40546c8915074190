"""Regression

`AMPRegressor` and `AMPClassifier`. The error is that of predictions for held-out samples: of the
genetic values, of the target, or of the probabilities of the classes. The genotypes are simulated,
in int8, and the other data come with scikit-learn. The 200 effects are drawn once.
"""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.random import Generator
from sklearn import datasets
from sklearn.linear_model import LassoCV, LogisticRegressionCV
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

import peers
from harness import Contest, Row, script
from pycsamp.sklearn import AMPClassifier, AMPRegressor

genotypes = script("tests/python/draws.py")["genotypes"]


def trait(rng: Generator, X: np.ndarray, effects: int, heritability: float) -> tuple:
    """The effects, and the trait."""
    causal, x = rng.choice(X.shape[1], effects, replace=False), np.zeros(X.shape[1])
    x[causal] = rng.standard_normal(effects)
    genetic = X[:, causal] @ x[causal]
    return x, genetic + rng.normal(0, genetic.std() * np.sqrt(1 / heritability - 1), len(X))


def _lasso_cv(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """A core for each fold, and a path that ends where glmnet's does for wide data."""
    scaler, lasso = StandardScaler(), LassoCV(eps=0.01, n_jobs=-1)
    with threadpool_limits(1):
        lasso.fit(scaler.fit_transform(X.astype("f4")), y.astype("f4"))
    return lasso.coef_ / scaler.scale_


def genetics(m: int, n: int, effects: int, heritability: float, rng: Generator) -> Contest:
    X, held = np.split(genotypes(rng, m + 500, n), [m])
    (x, y), held = trait(rng, X, effects, heritability), held - held.mean(axis=0)
    name, peer = ("NumPy SuSiE", peers.single_effects) if effects <= 10 else ("LassoCV", _lasso_cv)
    return Contest(
        lambda: AMPRegressor().fit(X, y).coef_, {name: partial(peer, X, y)}, held @ x, held.dot
    )


def _split(name: str, rng: Generator) -> list[np.ndarray]:
    data = getattr(datasets, f"load_{name}")(return_X_y=True)
    return train_test_split(*data, test_size=0.3, random_state=rng.integers(2**31))


def target(name: str, rng: Generator) -> Contest:
    X, held, y, truth = _split(name, rng)
    peer = make_pipeline(StandardScaler(), LassoCV())
    return Contest(
        partial(AMPRegressor().fit, X, y),
        {"LassoCV": partial(peer.fit, X, y)},
        truth - y.mean(),
        lambda model: model.predict(held) - y.mean(),
    )


def classes(name: str, rng: Generator) -> Contest:
    X, held, y, truth = _split(name, rng)
    peer = make_pipeline(StandardScaler(), LogisticRegressionCV(scoring="neg_log_loss"))
    return Contest(
        partial(AMPClassifier().fit, X, y),
        {"LogisticRegressionCV": partial(peer.fit, X, y)},
        np.eye(y.max() + 1)[truth],
        lambda model: model.predict_proba(held),
    )


def rows() -> Iterator[Row]:
    yield Row("Fine mapping, 600 x 1,000, 3 effects", partial(genetics, 600, 1000, 3, 0.2), 5)
    yield Row(
        "Genotypes, 1,000 x 10,000, 200 effects", partial(genetics, 1000, 10_000, 200, 0.5), 1
    )
    yield Row("Diabetes", partial(target, "diabetes"), 5)
    yield Row("Breast cancer, as a regression", partial(target, "breast_cancer"), 5)
    for name, draws in [("iris", 5), ("breast_cancer", 5), ("digits", 3)]:
        yield Row(f"{name.capitalize().replace('_', ' ')}, classes", partial(classes, name), draws)
