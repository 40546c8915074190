"""The estimators on scikit-learn's real data sets."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from sklearn import datasets
from sklearn.linear_model import LassoCV, LogisticRegressionCV
from sklearn.model_selection import RepeatedKFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from harness import Contest
from pycsamp.sklearn import AMPClassifier, AMPRegressor

CLASSES = ["iris", "wine", "breast_cancer", "digits"]


def pairs() -> Iterator[tuple]:
    for ours, peer, names in [
        (AMPRegressor, LassoCV, ["diabetes", *CLASSES]),
        (AMPClassifier, LogisticRegressionCV, CLASSES),
    ]:
        for name in names:
            data = getattr(datasets, f"load_{name}")(return_X_y=True)
            yield name, data, ours(), make_pipeline(StandardScaler(), peer())


def contests() -> Iterator[Contest]:
    for name, data, ours, peer in pairs():
        others = {type(peer[-1]).__name__: partial(peer.fit, *data)}
        yield Contest(
            f"`{type(ours).__name__}`",
            name,
            partial(ours.fit, *data),
            others,
            None,
            dict.fromkeys(others, 1),
        )


def scores() -> Iterator[str]:
    yield "| Estimator | Data | Held-out score | The peer's |\n| --- | --- | --: | --: |"
    folds = RepeatedKFold(n_splits=5, n_repeats=2, random_state=0)
    for name, data, *models in pairs():
        ours, theirs = (np.mean(cross_val_score(model, *data, cv=folds)) for model in models)
        yield f"| `{type(models[0]).__name__}` | {name} | {ours:.3f} | {theirs:.3f} |"
