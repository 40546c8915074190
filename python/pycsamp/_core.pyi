# The compiled core. It checks nothing. Complex vectors are real parts followed by imaginary parts,
# and a variance is that of one part.

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

_Reals: TypeAlias = NDArray[np.float64]
# mean, variance, probability of being nonzero
_Estimate: TypeAlias = tuple[_Reals, _Reals | None, _Reals | None]
# status, estimate, noise of the pseudo-data, noise of the measurements, history
_Run: TypeAlias = tuple[int, _Estimate, float, float, _Reals]

level: str
levels: tuple[str, ...]

def thread_count() -> int: ...
def set_thread_count(count: int, /) -> None: ...

class Operator: ...

class DenseOperator(Operator):
    def __init__(self, A: NDArray[Any], /) -> None: ...
    def column_energy(self) -> _Reals: ...

class Denoiser: ...

class SoftThreshold(Denoiser):
    def __init__(self, threshold: float, /) -> None: ...

class LaplaceDenoiser(Denoiser):
    def __init__(self, scale: float, /) -> None: ...

class MixtureDenoiser(Denoiser):
    def __init__(self, table: _Reals, /) -> None: ...

class LearnedMixture(Denoiser):
    def __init__(self, ratio: float, symmetric: bool, order: int, /) -> None: ...
    def prior(self) -> _Reals: ...

class KernelDenoiser(Denoiser):
    def __init__(self, bandwidth: float, /) -> None: ...

class HistogramDenoiser(Denoiser):
    def __init__(self, width: float, bins: int, adaptive: bool, shifts: int, /) -> None: ...

class FunctionDenoiser(Denoiser):
    def __init__(
        self, function: Callable[[_Reals, _Reals], tuple[_Reals, _Reals | None]], /
    ) -> None: ...

def denoise(
    denoiser: Denoiser, u: _Reals, c: _Reals, parts: int, /
) -> tuple[_Estimate, _Reals]: ...

class LinearStep:
    def iterate(
        self,
        denoisers: Sequence[Denoiser],
        tolerance: float,
        max_iterations: int,
        callback: Callable[[list[_Reals]], bool] | None,
        /,
    ) -> list[_Run]: ...

class AmpStep(LinearStep):
    def __init__(
        self, A: Operator, column_energy: _Reals, y: _Reals, noise_variances: _Reals, /
    ) -> None: ...
    def resume(self, signal: int, earlier: AmpStep, its_signal: int, /) -> None: ...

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
