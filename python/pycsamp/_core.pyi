# The compiled core. It raises ValueError for sizes, indices and dtypes that do not fit. Complex
# vectors are real parts followed by imaginary parts, and a variance is that of one part.

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

_Reals: TypeAlias = NDArray[np.float64]
# mean, variance, probability of being nonzero
_Estimate: TypeAlias = tuple[_Reals, _Reals | None, _Reals | None]
# status, estimate, noise of the pseudo-data, noise of the measurements, history
Run: TypeAlias = tuple[int, _Estimate, float, float, _Reals]
_Watcher: TypeAlias = Callable[[Sequence[_Reals]], bool]
# For each (x, z, g): z -= A x, then g = A' z. The flag forbids rounding.
_Sweep: TypeAlias = Callable[[list[tuple[_Reals | None, _Reals, _Reals | None]], bool], None]
# From u and c to the mean, slope, variance and probability of being nonzero.
_Denoise: TypeAlias = Callable[
    [_Reals, _Reals], tuple[_Reals, _Reals | None, _Reals | None, _Reals | None]
]
# parts, places, signs, fold width
_Placement: TypeAlias = tuple[int, NDArray[Any], NDArray[Any], int]

level: str
levels: tuple[str, ...]

def available_memory() -> int: ...
def thread_count() -> int: ...
def set_thread_count(count: int, /) -> None: ...

class Operator:
    def forward(self, x: _Reals, exactly: bool, /) -> _Reals: ...
    def adjoint(self, z: _Reals, exactly: bool, /) -> _Reals: ...
    def normal(self, x: _Reals, exactly: bool, /) -> _Reals: ...
    def sweep(self, x: _Reals | None, z: _Reals, adjoint: bool, /) -> tuple[_Reals, _Reals]: ...
    def rounding(self) -> float: ...
    def regularity(self, column_energy: _Reals, /) -> tuple[float, float, float, float]: ...

class SparseOperator(Operator):
    def __init__(
        self,
        cols: int,
        row_starts: NDArray[np.int64],
        columns: NDArray[np.int32],
        values: _Reals,
        /,
    ) -> None: ...

class Graph:
    def __init__(self, A: SparseOperator, /) -> None: ...
    def size(self) -> int: ...
    def loops_through(self, columns: NDArray[np.intp], /) -> tuple[float, float]: ...

class CallbackOperator(Operator):
    def __init__(
        self,
        rows: int,
        cols: int,
        parts: int,
        rounding: float,
        reentrant: bool,
        sweep: _Sweep,
        /,
        normal: Callable[[_Reals, _Reals, bool], None] | None = None,
    ) -> None: ...

def scatter(placement: _Placement, vector: _Reals, array: NDArray[Any], /) -> float: ...
def gather(
    placement: _Placement, array: NDArray[Any], factor: float, add: bool, vector: _Reals, /
) -> None: ...
def twiddle(
    matrix: NDArray[Any], coarse: NDArray[Any], fine: NDArray[Any], conjugate: bool, /
) -> None: ...
def parallel_for(count: int, task: Callable[[int], None], /) -> None: ...
def hadamard_transform(array: NDArray[Any], /) -> None: ...
def radon(
    picture: NDArray[Any],
    sinogram: NDArray[Any],
    radians: _Reals,
    pivot_row: int,
    pivot_column: int,
    adjoint: bool,
    /,
) -> None: ...

class FourierFilter:
    def __init__(
        self, shape: Sequence[int], weights: _Reals, maps: NDArray[np.complex64], /
    ) -> None: ...
    def apply(self, x: _Reals, factor: float, g: _Reals, /) -> None: ...

class WaveletBank:
    def __init__(
        self,
        shape: Sequence[int],
        splits: Sequence[tuple[Sequence[int], int, int]],
        low: Sequence[float],
        high: Sequence[float],
        /,
    ) -> None: ...
    def synthesise(self, array: _Reals, /) -> None: ...
    def analyse(self, array: _Reals, /) -> None: ...

class WaveletProduct(Operator):
    def __init__(self, A: Operator, bank: WaveletBank, /) -> None: ...

class ComplexOperator(Operator):
    def __init__(self, interleaved: Operator, /) -> None: ...

class CentredOperator(Operator):
    def __init__(self, A: Operator, means: _Reals, inflation: float, /) -> None: ...

class DenseOperator(Operator):
    def __init__(self, A: NDArray[Any], pack: bool, /) -> None: ...
    def column_energy(self) -> _Reals: ...

class Denoiser: ...

class SoftThreshold(Denoiser):
    def __init__(self, threshold: float, /) -> None: ...

class LaplaceDenoiser(Denoiser):
    def __init__(self, scale: float, /) -> None: ...

class MixtureDenoiser(Denoiser):
    def __init__(self, table: _Reals, nonnegative: bool, /) -> None: ...

class LearnedMixture(Denoiser):
    def __init__(self, ratio: float, symmetric: bool, order: int, nonnegative: bool, /) -> None: ...
    def log_evidence(self) -> float: ...
    def prior(self) -> _Reals: ...

class ClusteredDenoiser(Denoiser):
    def __init__(self, shape: Sequence[int], ratio: float, nonnegative: bool, /) -> None: ...
    @staticmethod
    def of_groups(
        groups: NDArray[np.intc], ratio: float, nonnegative: bool, /
    ) -> ClusteredDenoiser: ...
    def prior(self, entry: int, /) -> _Reals: ...

class PictureDenoiser(Denoiser):
    def __init__(
        self, axes: Sequence[int], colours: int, parts: int, nonnegative: bool, /
    ) -> None: ...

class PictureSolver:
    def __init__(
        self,
        A: Operator,
        axes: Sequence[int],
        colours: int,
        y: _Reals,
        inside: NDArray[Any],
        noise: float,
        nonnegative: bool,
        denoiser: Denoiser | None,
        tolerance: float,
        most_iterations: int,
        callback: Callable[[Sequence[_Reals]], bool] | None,
        /,
    ) -> None: ...
    def run(self) -> Run: ...
    def errors(self, count: int, seed: int, /) -> _Reals: ...

class KernelDenoiser(Denoiser):
    def __init__(self, bandwidth: float, /) -> None: ...

class HistogramDenoiser(Denoiser):
    def __init__(
        self, width: float, bins: int, adaptive: bool, shifts: int, any_width: bool, /
    ) -> None: ...

class GroupedDenoiser(Denoiser):
    members: Sequence[Any]  # For each label, what holds its learned prior.
    def __init__(self, groups: NDArray[np.intc], denoisers: Sequence[Denoiser], /) -> None: ...

class JointPrior:
    def __init__(
        self, signals: int, tables: Sequence[_Reals], groups: NDArray[np.intc], ratio: float, /
    ) -> None: ...
    def denoiser(self, signal: int, /) -> Denoiser: ...
    def prior(self, signal: int, /) -> list[_Reals]: ...

class FunctionDenoiser(Denoiser):
    def mean(self, u: _Reals, noise: float, parts: int, /) -> _Reals: ...
    def __init__(self, function: _Denoise, /) -> None: ...

def denoise(
    denoiser: Denoiser, u: _Reals, c: _Reals, parts: int, /
) -> tuple[_Estimate, _Reals]: ...

class LinearStep:
    def iterate(
        self,
        denoisers: Sequence[Denoiser],
        tolerance: float,
        max_iterations: int,
        callback: _Watcher | None,
        joint: JointPrior | None,
        /,
    ) -> list[Run]: ...

class AmpStep(LinearStep):
    def __init__(
        self, A: Operator, column_energy: _Reals, y: _Reals, noise_variances: _Reals, /
    ) -> None: ...
    def resume(self, signal: int, earlier: AmpStep, its_signal: int, /) -> None: ...

class LayeredAmpStep(LinearStep):
    def __init__(
        self,
        A: DenseOperator,
        column_energy: _Reals,
        y: _Reals,
        noise_variances: _Reals,
        layers: int,
        /,
    ) -> None: ...
    def likeness(self) -> _Reals: ...

class BeliefStep(LinearStep):
    def __init__(self, A: Graph, y: _Reals, noise_variances: _Reals, /) -> None: ...

class VampStep(LinearStep):
    def __init__(
        self,
        A: Operator,
        column_energy: _Reals,
        y: _Reals,
        noise_variances: _Reals,
        row_energy: _Reals,
        left_out: int,
        left_out_energy: _Reals,
        /,
    ) -> None: ...

class IterativeVampStep(LinearStep):
    def __init__(
        self,
        A: Operator,
        column_energy: _Reals,
        y: _Reals,
        noise_variances: _Reals,
        classes: NDArray[np.intc],
        mixing: int,  # 0: thorough, 1: local, 2: local and uneven
        /,
    ) -> None: ...

def gibbs_sample(
    A: Operator,
    column_energy: _Reals,
    gram: _Reals,
    y: _Reals,
    noise_variances: _Reals,
    noise_may_be_larger: bool,
    groups: NDArray[np.intc],
    priors: Sequence[Sequence[_Reals]],
    nonnegative: Sequence[bool],
    spectra: Sequence[tuple[float, float, _Reals, _Reals, _Reals, _Reals, _Reals]],
    starts: Sequence[_Reals],
    limits: tuple[int, int, int, float],
    callback: _Watcher | None,
    /,
) -> list[
    tuple[Run, list[_Reals], _Reals, _Reals, tuple[NDArray[np.intc], NDArray[np.intc]], bool]
]: ...
def select_forward(
    A: Operator,
    column_energy: _Reals,
    gram: _Reals,
    y: _Reals,
    positive: NDArray[np.intc],
    steps: int,
    patience: int,
    /,
) -> tuple[_Reals, _Reals, int, float]: ...

class SiteColumns:
    @overload
    def __init__(self, A: NDArray[Any], directions: _Reals, /) -> None: ...
    @overload
    def __init__(
        self,
        rows: int,
        starts: NDArray[np.int64],
        places: NDArray[np.int32],
        values: _Reals,
        directions: _Reals,
        /,
    ) -> None: ...
    def norms(self) -> _Reals: ...

def sample_sites(
    A: SiteColumns,
    y: _Reals,
    signs: bool,
    noise_variance: float,
    least_noise: float,
    rounds: int,
    draws: int,
    callback: _Watcher | None,
    /,
) -> tuple[Run, _Reals, _Reals, tuple[NDArray[np.intc], NDArray[np.intc]], bool, bool]: ...
def learn_variances(
    A: Operator,
    factorise: bool,
    column_energy: _Reals,
    y: _Reals,
    noise_variances: _Reals,
    groups: NDArray[np.intc],
    priors: Sequence[Sequence[Denoiser]],
    nonnegative: Sequence[bool],
    grid: Sequence[int],
    from_lasso: bool,
    tolerance: float,
    most_rounds: int,
    draws: int,
    callback: _Watcher | None,
    /,
) -> list[tuple[Run, list[_Reals], _Reals, _Reals, bool]]: ...
def gaussian_errors(
    A: Operator,
    factorise: bool,
    column_energy: _Reals,
    parts: int,
    variances: _Reals,
    noise: float,
    count: int,
    seed: int,
    /,
) -> _Reals: ...
def matching_pursuit(
    A: Operator,
    column_energy: _Reals,
    y: _Reals,
    sparsity: int,
    noise_variances: _Reals,
    x: _Reals,
    /,
) -> tuple[NDArray[np.intp], NDArray[np.intp], _Reals]: ...

class Samples:
    def __init__(self, values: _Reals, weights: _Reals, /) -> None: ...
    def range(self) -> tuple[float, float]: ...
    def density(
        self, adaptive: bool, alpha: float, bandwidth: float, low: float, high: float, /
    ) -> tuple[_Reals, _Reals, _Reals, float]: ...

class Channel:
    def noise_variance(self) -> float: ...
    def learn(self, p: _Reals, v: _Reals, /) -> None: ...
    def score(self, p: _Reals, v: _Reals, /) -> tuple[_Reals, _Reals]: ...

class GaussianChannel(Channel):
    def __init__(self, y: _Reals, variances: _Reals, /) -> None: ...

class IntervalChannel(Channel):
    def __init__(
        self, low: _Reals, high: _Reals, noise_variance: float, power: float, /
    ) -> None: ...

class PoissonChannel(Channel):
    def __init__(self, counts: _Reals, background: _Reals, power: float, /) -> None: ...

class MagnitudeChannel(Channel):
    def __init__(self, y: _Reals, start: _Reals, noise_variance: float, /) -> None: ...

class OutlierChannel(Channel):
    def __init__(self, y: _Reals, table: _Reals, /) -> None: ...
    def noise(self) -> _Reals: ...
    def outlier_probability(self) -> _Reals: ...

class FunctionChannel(Channel):
    current: list[Any]
    def __init__(
        self,
        power: float,
        learn: Callable[[_Reals, _Reals], None],
        posterior: Callable[[_Reals, _Reals], tuple[_Reals, _Reals]],
        /,
    ) -> None: ...

class GampStep(LinearStep):
    def __init__(
        self,
        A: Operator,
        column_energy: _Reals,
        channels: Sequence[Channel],
        parts: int,
        scale_free: bool,
        squared: Operator | None,
        /,
    ) -> None: ...

class GeneralisedVampStep(LinearStep):
    def __init__(
        self,
        A: Operator,
        column_energy: _Reals,
        channels: Sequence[Channel],
        parts: int,
        scale_free: bool,
        classes: NDArray[np.intc],
        /,
    ) -> None: ...
    def pseudo_measurements(self) -> tuple[_Reals, _Reals]: ...
