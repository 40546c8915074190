"""Fits A diag(variances) A' + noise I to the sample covariance of many signals.

These are MacKay's updates for sparse Bayesian learning with many measurement vectors (Wipf and Rao,
2007), with three changes. A column that the model hardly needs must stand out from chance, or it
fades. Steps that keep their direction grow. Faded columns leave the products.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from .._checks import Array, Reals
from .._lazy import lazy

_FIRST_NOISE, _LEAST_NOISE = 0.05, 1e-12  # As shares of the power of y.
# In deviations of chance: what a column must show to stay, and to return once it has left.
_TO_STAY, _TO_RETURN = 2.0, 5.0
# More would lower the first of those until idle columns fade too slowly to be gone in the end.
_MOST_EVIDENCE = 100
# A column leaves with less than this share of an even split of the degrees of freedom, if it is
# also under this much of one.
_FADED_SHARE, _FADED = 0.2, 0.02
_GROWTH, _LONGEST_STRIDE = 1.5, 3.0
# Of the logarithm of a variance, for a lengthened step. Larger ones lose weak sources.
_MOST_FALL, _MOST_RISE = -1.5, 0.7
# Noise with this share of the power of y may be a dense x. These parts of it are tried as one,
# and the log odds that they need.
_MUCH_NOISE, _DENSE_SHARES, _DENSE_ODDS = 0.2, (0.5, 0.95), 3.0
# Single precision serves while the noise has this share of the energy of y, which bounds the
# condition number, and while x changes by this much in a round.
_LEAST_NOISE_IN_SINGLE, _LEAST_CHANGE_IN_SINGLE = 2e-5, 1e-3
_EPSILON = np.finfo(float).eps
_SIZES = 8  # Of the variances that stand for those of all the active columns.


def _energy(values: Array) -> float:
    return float(np.vdot(values, values).real)


def _energies(rows: Array) -> Reals:
    parts = np.ascontiguousarray(rows).view(rows.real.dtype)
    return np.asarray(np.einsum("ij,ij->i", parts, parts))


def _whitening(covariance: Array) -> Array:
    """Rows times this have the identity for their covariance.

    Not by SciPy: it brings a second BLAS, and the threads of the two slow each other tenfold.
    """
    return np.asarray(np.linalg.inv(np.linalg.cholesky(covariance).T))


def covariance_root(y: Array) -> Array:
    """At most m rows with the same sample covariance as the rows of y."""
    root = np.asarray(np.linalg.qr(y, "r")) if len(y) > y.shape[1] else y
    return np.asarray(root / math.sqrt(len(y)))


class Posterior:
    """Of x given y, if its entries are independent and Gaussian with those variances."""

    def __init__(self, columns: Array, variances: Reals, noise: float) -> None:
        """`columns` has a row for each column of A."""
        self.columns, self.variances, self.noise = columns, variances, noise
        covariance = (columns.T * variances) @ columns.conj()
        covariance.flat[:: len(covariance) + 1] += noise
        self.whitening = _whitening(covariance)
        self.white_columns = columns @ self.whitening
        self.precisions = _energies(self.white_columns)
        self.freedoms = variances * self.precisions  # The share of each entry that y settles.
        self.left_open = np.maximum(1 - self.freedoms, _EPSILON)

    def correlations(self, y: Array) -> Array:
        """The conjugate of A' C^-1 y, with a column for each row of y."""
        products: Array = self.white_columns @ (y @ self.whitening).conj().T
        return products

    def means(self, y: Array) -> Array:
        means: Array = (y @ self.whitening) @ (self.white_columns.conj().T * self.variances)
        return means

    def powers(self, y: Array) -> Reals:
        """Of each row, over what the model expects."""
        return np.asarray(_energies(y @ self.whitening) / y.shape[1])

    @property
    def errors(self) -> Reals:
        errors: Reals = self.variances * self.left_open
        return errors

    def draw_errors(self, count: int, rng: np.random.Generator) -> Array:
        def normal(size: int) -> Array:
            if self.columns.dtype.kind != "c":
                return rng.standard_normal((count, size))
            return rng.normal(0, math.sqrt(0.5), (count, 2 * size)).view(complex)

        n, m = self.columns.shape
        x = np.sqrt(self.variances) * normal(n)
        errors: Array = x - self.means(x @ self.columns + math.sqrt(self.noise) * normal(m))
        return errors


class Support(NamedTuple):
    posterior: Posterior  # In which each column that has left has its expected variance.
    probabilities: Reals
    sizes: Reals  # Equally likely variances of a nonzero.


class CovarianceFit:
    def __init__(self, columns: Array, y: Array, noise: float | None) -> None:
        """y has a row for each signal. The noise is learned if it is None."""
        (n, m), energies = columns.shape, _energies(columns)
        self._columns, self._root = columns, covariance_root(y)
        power = _energy(self._root) / m
        # A real number is half as much evidence as a complex one.
        self._evidence = len(y) * (1 if y.dtype.kind == "c" else 0.5)
        self._power = power
        self._learns_noise, self._least_noise = noise is None, _LEAST_NOISE * power
        self.noise = _FIRST_NOISE * power if noise is None else max(noise, self._least_noise)
        self._active = np.flatnonzero(energies)
        self._variances = np.zeros(n)
        self._variances[self._active] = power * m / n / energies[self._active]
        self._faded = min(_FADED_SHARE * m / n, _FADED)
        self._even = self._variances / power  # They would give y a power of 1.
        self._steps, self._strides = np.zeros(n), np.ones(n)
        self._has_returned = np.zeros(n, bool)
        # The rounds work without units, so that single precision can hold their numbers.
        self._unit_columns = columns * np.sqrt(self._even)[:, None]
        self._unit_root = self._root / math.sqrt(power)
        self._means = np.zeros((n, len(self._root)), y.dtype)
        self._is_rough = True

    @lazy
    def _in_single_precision(self) -> tuple[Array, Array]:
        dtype = np.complex64 if self._root.dtype.kind == "c" else np.float32
        return self._unit_columns.astype(dtype), self._unit_root.astype(dtype)

    def whole_posterior(self) -> Posterior:
        return Posterior(self._columns, self._variances.copy(), self.noise)

    def advance(self) -> tuple[float, float]:
        """One round. Returns the relative changes of x and of the noise."""
        active, variances = self._active, self._variances[self._active]
        noise, columns, root = self.noise / self._power, self._unit_columns, self._unit_root
        if self._is_rough and noise > _LEAST_NOISE_IN_SINGLE * columns.shape[1]:
            columns, root = self._in_single_precision
        self._means = self._means.astype(root.dtype, copy=False)
        sizes = (variances / (self._even[active] * self._power)).astype(root.real.dtype)
        posterior = Posterior(columns[active], sizes, noise)
        correlations = posterior.correlations(root)
        means = correlations * sizes[:, None]
        moved, size = _energy(means - self._means[active]), _energy(means)
        self._means[active] = means
        self._is_rough &= moved > _LEAST_CHANGE_IN_SINGLE**2 * size

        # The hurdle vanishes for a column that y settles, which therefore is not shrunk.
        evidence = np.where(self._has_returned[active], np.inf, _MOST_EVIDENCE).clip(
            0, self._evidence
        )
        hurdles = 1 + _TO_STAY / np.sqrt(evidence) * posterior.left_open**2
        ratios = _energies(correlations) / (posterior.precisions * hurdles)
        steps = np.log(np.maximum(ratios, _EPSILON))
        faded = (posterior.freedoms < self._faded) & (steps < 0)
        steps = self._lengthened(steps, posterior.freedoms)
        self._variances[active] = np.where(faded, 0, variances * np.exp(steps))
        self._active = active[~faded]
        return math.sqrt(moved / size) if size else 0, self._update_noise(posterior, root)

    def _lengthened(self, steps: Reals, freedoms: Reals) -> Reals:
        """For a column by itself, a stride of one over its freedom is Newton's."""
        active = self._active
        longer = np.minimum(_GROWTH * self._strides[active], _LONGEST_STRIDE)
        strides = np.where(steps * self._steps[active] > 0, longer, 1)
        self._strides[active], self._steps[active] = strides, steps
        strides /= np.maximum(strides * freedoms, 1)
        lowest, highest = np.minimum(steps, _MOST_FALL), np.maximum(steps, _MOST_RISE)
        return np.minimum(np.maximum(strides * steps, lowest), highest)

    def _update_noise(self, posterior: Posterior, root: Array) -> float:
        if not self._learns_noise:
            return 0
        before, whitening = self.noise, posterior.whitening
        residuals = root @ whitening @ whitening.conj().T
        ratio = _energy(residuals) / _energy(whitening)
        self.noise = max(before * ratio, self._least_noise)
        return abs(self.noise / before - 1)

    def recall(self) -> bool:
        """Takes back the column that y most clearly needs, if any. Each returns only once."""
        posterior = self.whole_posterior()
        precisions = np.maximum(posterior.precisions, np.finfo(float).tiny)
        excess = _energies(posterior.correlations(self._root)) / precisions - 1
        excess[(self._variances > 0) | self._has_returned] = 0
        best = int(excess.argmax())
        if excess[best] * math.sqrt(self._evidence) < _TO_RETURN:
            return False
        self._variances[best], self._has_returned[best] = excess[best] / precisions[best], True
        self._active = np.flatnonzero(self._variances)
        return True

    def _log_evidence(self, posterior: Posterior) -> float:
        volume = 2 * np.log(posterior.whitening.diagonal().real).sum()
        return self._evidence * float(volume - _energy(self._root @ posterior.whitening))

    def _with_dense_part(self, sparse: Posterior) -> Posterior:
        """Entries that are each too weak to stand out pass for noise, unless they count as one."""
        if not self._learns_noise or self.noise < _MUCH_NOISE * self._power:
            return sparse
        rivals = [
            Posterior(
                self._columns,
                sparse.variances + share * self.noise * self._even,
                (1 - share) * self.noise,
            )
            for share in _DENSE_SHARES
        ]
        best = max(rivals, key=self._log_evidence)
        return (
            best if self._log_evidence(best) > self._log_evidence(sparse) + _DENSE_ODDS else sparse
        )

    def support(self) -> Support:
        """Weighs each column, given all the others, between zero and the sizes that were found."""
        posterior, n = self.whole_posterior(), len(self._columns)
        if not self._active.size:
            return Support(posterior, np.zeros(n), np.zeros(1))
        order = np.argsort(self._variances)
        counts = np.cumsum(posterior.freedoms[order])
        quantiles = (np.arange(_SIZES) + 0.5) / _SIZES * counts[-1]
        sizes = self._variances[order[np.searchsorted(counts, quantiles)]]
        density = min(self._active.size, counts[-1] + 1) / (n + 1)

        left_open = posterior.left_open
        gains = np.outer(sizes, posterior.precisions / left_open)
        shown = np.outer(sizes, _energies(posterior.correlations(self._root)) / left_open**2)
        logs = self._evidence * (shown / (1 + gains) - np.log1p(gains))
        logs += math.log(density / (1 - density) / _SIZES)
        top = np.maximum(logs.max(axis=0), 0)
        weights = np.exp(logs - top)
        weights /= weights.sum(axis=0) + np.exp(-top)
        variances = np.where(self._variances > 0, self._variances, sizes @ weights)
        probabilities = np.minimum(weights.sum(axis=0), 1)
        sparse = Posterior(self._columns, variances, self.noise)
        return Support(self._with_dense_part(sparse), probabilities, sizes)
