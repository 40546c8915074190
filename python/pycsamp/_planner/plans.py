"""The plans of the public calls."""

from __future__ import annotations

import math

from .._engines import (
    Amp,
    BeliefPropagation,
    Engine,
    Gamp,
    GeneralisedVamp,
    LearnedVariances,
    Pictures,
    Reweighted,
    RowByRow,
    Sampler,
    SecondOpinion,
    SharedVariances,
    Sites,
    ThroughChannel,
    Vamp,
    Wiener,
    Windows,
)
from .._engines.nearly_orthogonal import is_nearly_orthogonal
from .._engines.second_opinion import looks_gaussian
from .._engines.vamp import is_coloured, is_local
from .._linear.factorisation import factorises
from .._linear.lanczos import has_weak_directions
from .._problem import Fit, Problem, Reduction, centring, records, reductions
from .._problem.joint import MANY_SIGNALS, separately
from .._problem.outliers import has_outliers
from .._problem.spare_rows import without_refuted_noise
from .._problem.wavelets import as_picture
from ..channels import Clipped, Quantized
from ..denoisers import LearnedMixture
from ..priors import Clustered, Image
from . import thresholds
from .coherence import poor_mixing, typical_likeness
from .loops import typical_loops
from .plan import Earlier, Objection, Plan, Row
from .scrambling import scrambles
from .verdict import Grade

_PRODUCTS_OF_VARIANCES = 2048
_QUICK_ITERATIONS = 25  # VAMP finds most plainly sparse signals within these.
# Up to here, a round on the covariance costs no more than a few sweeps of all the signals.
_ROWS_FOR_A_SIGNAL = 4


def _has_few_rows(problem: Problem) -> bool:
    return problem.A.shape[0] < thresholds.FEWEST_ROWS


def _has_many_signals(problem: Problem) -> bool:
    return len(problem.y) >= MANY_SIGNALS and not problem.were_alike


def _has_cheap_covariance(problem: Problem) -> bool:
    return _has_many_signals(problem) and problem.A.shape[0] <= _ROWS_FOR_A_SIGNAL * len(problem.y)


def _has_dear_covariance(problem: Problem) -> bool:
    """It is still far cheaper than sampling, once AMP has had its turn."""
    return _has_many_signals(problem) and not _has_cheap_covariance(problem)


def _is_small(problem: Problem) -> bool:
    return problem.A.is_small


def _is_joint(problem: Problem) -> bool:
    return problem.joint


def _is_wide_under_channel(problem: Problem) -> bool:
    """With more rows, a channel's pseudo-measurements are as good as the channel itself."""
    return bool(problem.channels) and problem.A.shape[0] < problem.A.shape[1]


def _is_clipped(problem: Problem) -> bool:
    return any(isinstance(one, Clipped) for one in problem.channels)


def _is_quantised(problem: Problem) -> bool:
    """With few rows, the scale of x would drift to wherever the end cells let it."""
    return not _has_few_rows(problem) and any(isinstance(c, Quantized) for c in problem.channels)


def _has_wavelets(problem: Problem) -> bool:
    return problem.wavelet is not None


def _may_be_cut(problem: Problem) -> bool:
    return problem.record_basis is not None


def _may_be_picture(problem: Problem) -> bool:
    return problem.denoisers[0].may_use_places


def _suits_annealing(problem: Problem) -> bool:
    """It is nearly 1 dB ahead with our own blocks even where message passing is sound."""
    is_ours = isinstance(problem.denoisers[0], Image)
    return is_ours or _has_few_rows(problem) or not scrambles(problem.A)


def _is_picture_through_channel(problem: Problem) -> bool:
    """A caller's function gives no errors, which a channel needs."""
    return isinstance(problem.denoisers[0], Image) and reductions.whitened(problem) is None


def _is_scrambled_picture(problem: Problem) -> bool:
    return _is_picture_through_channel(problem) and scrambles(problem.A)


def _is_unscrambled_picture(problem: Problem) -> bool:
    return _is_picture_through_channel(problem) and not scrambles(problem.A)


def _is_clustered(problem: Problem) -> bool:
    return isinstance(problem.denoisers[0], Clustered)


def _is_unclustered(problem: Problem) -> bool:
    return not _is_clustered(problem)


def _looks_independent(problem: Problem) -> bool:
    return not problem.A.has_orthogonal_rows and problem.A.regularity.irregularity <= 1


def _hides_noise(problem: Problem) -> bool:
    if problem.knows_noise or problem.joint or not problem.denoisers[0].learns:
        return False
    return is_nearly_orthogonal(problem.A)


def _has_few_loops(problem: Problem) -> bool:
    A = problem.A
    is_local = A.regularity.column_spread < thresholds.LOCAL_SHARE * A.shape[0]
    if not is_local or A.has_orthogonal_rows or A.graph is None:
        return False
    # An entry in one row alone cannot be told from that row's noise.
    return A.graph.size() >= 2 * max(A.shape) and typical_loops(A) <= 1


def _has_alike_columns(problem: Problem) -> bool:
    return problem.A.is_small and typical_likeness(problem.A) > 1


def _is_long_with_alike_columns(problem: Problem) -> bool:
    A = problem.A
    return not (A.is_small or A.has_orthogonal_rows) and typical_likeness(A) > 1


def _is_dear_to_decompose(problem: Problem) -> bool:
    """As the collapsed sampler must."""
    return not problem.channels and min(problem.A.shape) > thresholds.RANK_FOR_SITES


def _suits_sites_first(problem: Problem) -> bool:
    """The collapsed sampler sees signs only through a linear fit."""
    if not (_is_dear_to_decompose(problem) or _is_wide_under_channel(problem)):
        return False
    A = problem.A
    return bool(A.entries) and not A.has_orthogonal_rows and typical_likeness(A) > 1


def _has_clusters_of_alike_columns(problem: Problem) -> bool:
    """Between columns that are still more alike, the blur of a lone spike passes for a cluster."""
    if not (_is_clustered(problem) and problem.A.is_small):
        return False
    return 1 < typical_likeness(problem.A) <= thresholds.LIKENESS_TO_POOL


def _has_cheap_columns(problem: Problem) -> bool:
    """The sampler needs a product for each row or column, and learned variances about 2,000."""
    return problem.A.array is not None or min(problem.A.shape) <= _PRODUCTS_OF_VARIANCES


def _suits_gamp(problem: Problem) -> bool:
    """Uneven Gaussian noise makes the rows unlike. That is for VAMP, where it can factorise."""
    return _looks_independent(problem) and not (
        factorises(problem.A) and problem.A.is_small and reductions.whitened(problem)
    )


def _mixes_errors(problem: Problem) -> bool:
    """A small problem is tried anyway, and left to the verdict."""
    A = problem.A
    return A.is_small or problem.groups is not None or poor_mixing(A, A.mixing_rows) <= 1


def _suits_closed_form(problem: Problem) -> bool:
    return problem.A.has_orthogonal_rows and _mixes_errors(problem)


def _suits_other_forms(problem: Problem) -> bool:
    """Without a factorisation, even a small problem is too dear to be tried in vain."""
    A = problem.A
    if A.has_orthogonal_rows or not _mixes_errors(problem):
        return False
    return problem.groups is not None or factorises(A) or poor_mixing(A, A.mixing_rows) <= 1


def _suits_generalised_vamp(problem: Problem) -> bool:
    """It gives all the measurements one variance, so large ones would pass for outliers."""
    if has_outliers(problem):
        A = problem.A
        is_spread = A.regularity.column_spread >= thresholds.ROWS_BESIDE_OUTLIERS
        return is_spread and not is_coloured(problem) and poor_mixing(A, A.mixing_rows) <= 1
    return reductions.whitened(problem) is None


def _is_nearly_determined(problem: Problem) -> bool:
    m, n = problem.A.shape
    return m > n - thresholds.FEWEST_ROWS


def _suits_wiener_first(problem: Problem) -> bool:
    """The engines for other priors would take many times as long."""
    is_large = math.prod(problem.A.shape) > thresholds.ENTRIES_FOR_WIENER
    return is_large and _is_nearly_determined(problem) and not problem.A.has_orthogonal_rows


def _is_open_to_objection(problem: Problem, signal: int, fit: Fit) -> bool:
    """Asked first, since the other questions cost products or a sort."""
    learns = isinstance(problem.denoisers[signal], LearnedMixture) and not problem.joint
    return learns and fit.variance is not None


def _may_have_strayed(problem: Problem, signal: int, fit: Fit) -> bool:
    """Message passing is blind to a few weak directions, and only a sparse x pins those down."""
    m, n = problem.A.shape
    if m <= n or fit.method not in ("bamp", "bp", "vamp") or not fit.is_dense:
        return False
    return _is_open_to_objection(problem, signal, fit) and has_weak_directions(problem.A)


def _may_be_smooth(problem: Problem, signal: int, fit: Fit) -> bool:
    """Whether a fit is unsure, leaves much for noise, or is dense and unchecked by spare rows."""
    if fit.method in ("bamp", "wiener") or not _is_open_to_objection(problem, signal, fit):
        return False
    spare = problem.A.shape[0] - problem.A.shape[1]
    is_unchecked = spare < thresholds.FEWEST_ROWS and fit.is_dense and looks_gaussian(fit.x)
    is_noisy = (fit.noise_variance or 0) > thresholds.NOISY * problem.powers[signal]
    if not (is_unchecked or is_noisy or fit.unknown_share > thresholds.BLURRED):
        return False
    if problem.A.has_orthogonal_rows:
        return False
    return _is_nearly_determined(problem) or _has_alike_columns(problem)


def _may_be_misled(problem: Problem, signal: int, fit: Fit) -> bool:
    return _may_be_smooth(problem, signal, fit) or _may_have_strayed(problem, signal, fit)


def _centred(problem: Problem, earlier: Earlier) -> Reduction | None:
    return None if problem.A.has_orthogonal_rows else centring.centred(problem)


def _with_level_as_unknown(problem: Problem, earlier: Earlier) -> Reduction | None:
    """It may copy A, so the centred form is asked first."""
    A = problem.A.centred if problem.channels and not problem.A.has_orthogonal_rows else None
    is_independent = A is not None and A.regularity.irregularity <= 1
    return centring.with_level_as_unknown(problem) if is_independent else None


def _separately(problem: Problem, earlier: Earlier) -> Reduction | None:
    return separately(problem)


def _whitened(problem: Problem, earlier: Earlier) -> Reduction | None:
    return reductions.whitened(problem)


def _with_plain_noise(problem: Problem, earlier: Earlier) -> Reduction | None:
    return reductions.with_plain_noise(problem)


def _as_picture_if_uneven(problem: Problem, earlier: Earlier) -> Reduction | None:
    """If aliasing differs between subbands or places, one grid of wavelets leaves its mark."""
    if not (is_local(problem) or is_coloured(problem)):
        return None
    plain = reductions.whitened(problem)
    return plain and plain.then(as_picture)


def _on_own_grid(problem: Problem, earlier: Earlier) -> Reduction | None:
    return None if problem.channels else records.on_own_grid(problem)


def _in_longer_record(problem: Problem, earlier: Earlier) -> Reduction | None:
    plain = reductions.whitened(problem) or Reduction(problem)
    longer = records.in_longer_record(plain.problem)
    return longer and plain.then(lambda _: longer)


def _linearised_if_unsampled(problem: Problem, earlier: Earlier) -> Reduction | None:
    if any(fit is not None and fit.method == "gibbs" for fit in earlier):
        return None
    return reductions.linearised(problem, earlier)


def _if_untried(problem: Problem, earlier: Earlier) -> Reduction | None:
    if any(fit is not None for fit in earlier):
        return None
    return reductions.whitened(problem) or Reduction(problem)


_INDEPENDENT = "A is like a matrix of independent entries."
_CENTRED = f"Less its column means, {_INDEPENDENT}"
_DEPENDENT = "A is not like a matrix of independent entries, as AMP needs."
_SPARSE = "A is sparse, and its columns seldom share two rows."
_MANY = "Many signals share one support."
_ONLY = "No other method can use this denoiser."
_CLUSTERS = "x has clusters."
_PICTURE = "x is a picture."
_DENSE = "x is dense, and a Gaussian prior serves as well as any."
_GAUSSIAN = "A Gaussian x explains y better."
_UNEVEN = "A measures the wavelets unevenly."
_FEW = "The measurements are too few for message passing."
_CUT = "x may go on beyond the ends of the record."
_ORTHOGONAL = "The rows of A are orthogonal."
_NEARLY_ORTHOGONAL = "A is square and orthogonal, or nearly so."
_ALIKE = "Most columns of A are too like another for message passing."


_SECOND_OPINION = Row(SecondOpinion(), _GAUSSIAN, reduce=_whitened)
# Elsewhere the collapsed sampler is worth its cost, since it also finds an offset of the entries.
_SITES_FOR_REGRESSION = Row(Sites(thresholds.NOISY), _DEPENDENT, when=_is_dear_to_decompose)


def _recovery_plan() -> Plan:
    vamp, from_products = Vamp(), LearnedVariances(factorises=False, is_final=True)
    sites = Sites(thresholds.LEAST_NOISE_OF_SITES)
    row_by_row = RowByRow(Sampler(budget=0.2))
    table = [
        Row(Pictures(), _PICTURE, _suits_annealing, _whitened, when=_may_be_picture),
        Row(Pictures(), _UNEVEN, reduce=_as_picture_if_uneven, when=_has_wavelets),
        Row(ThroughChannel(Pictures()), _PICTURE, when=_is_unscrambled_picture),
        Row(SharedVariances(), _MANY, _has_cheap_covariance, _whitened, when=_is_joint),
        Row(Sampler(), _FEW, reduce=reductions.linearised, when=_has_few_rows),
        Row(
            Vamp(_QUICK_ITERATIONS), _ORTHOGONAL, _suits_closed_form, _on_own_grid, when=_may_be_cut
        ),
        Row(from_products, _CUT, reduce=_in_longer_record, when=_may_be_cut),
        Row(Reweighted(from_products), _CUT, reduce=_in_longer_record, when=_may_be_cut),
        Row(Amp(restarts=True, in_layers=True), _INDEPENDENT, _looks_independent),
        Row(Gamp(), _INDEPENDENT, _suits_gamp),
        Row(Amp(restarts=True), _CENTRED, _looks_independent, _centred),
        Row(Gamp(), _CENTRED, _suits_gamp, _with_level_as_unknown),
        Row(vamp, _NEARLY_ORTHOGONAL, _hides_noise, _whitened),
        Row(BeliefPropagation(), _SPARSE, _has_few_loops, _whitened),
        Row(SharedVariances(), _MANY, _has_dear_covariance, _whitened),
        Row(LearnedVariances(), _CLUSTERS, _has_clusters_of_alike_columns, _whitened),
        Row(Wiener(), _DENSE, _suits_wiener_first, _whitened),
        Row(Windows(), _ALIKE, _is_long_with_alike_columns, _whitened, when=_is_unclustered),
        Row(Sites(thresholds.NOISY), _ALIKE, _suits_sites_first),
        Row(Sampler(), _ALIKE, _has_alike_columns, _whitened),
        Row(Amp(), suits=_looks_independent, reduce=_separately, after=Grade.MISLED),
        Row(vamp, _ORTHOGONAL, _suits_closed_form, _whitened),
        Row(vamp, _DEPENDENT, _suits_other_forms, _whitened),
        Row(vamp, suits=_mixes_errors, reduce=_separately),
        Row(Reweighted(LearnedVariances()), _CLUSTERS, _is_clustered),
        Row(row_by_row, _DEPENDENT, _is_small, when=_is_clipped),
        Row(Reweighted(Sampler()), _DEPENDENT, _has_cheap_columns),
        Row(Reweighted(LearnedVariances()), _DEPENDENT, _is_unclustered),
        Row(GeneralisedVamp(), _DEPENDENT, _suits_generalised_vamp),
        Row(Pictures(), reduce=_whitened, when=_may_be_picture),
        Row(ThroughChannel(Pictures()), suits=_is_scrambled_picture),
        Row(LearnedVariances(), _CLUSTERS, _is_clustered, reductions.linearised),
        Row(row_by_row, suits=_is_small, when=_is_quantised),
        Row(RowByRow(LearnedVariances()), after=Grade.MISLED),
        Row(sites, after=Grade.MISLED, when=_is_wide_under_channel),
        Row(Sampler(), suits=_has_cheap_columns, reduce=without_refuted_noise),
        Row(LearnedVariances(), reduce=without_refuted_noise),
        _SITES_FOR_REGRESSION,
        Row(Sampler(), suits=_has_cheap_columns, reduce=reductions.linearised),
        Row(sites, _DEPENDENT, after=Grade.UNFINISHED),
        Row(
            Sampler(trusts_residual=True),
            suits=_has_cheap_columns,
            reduce=_linearised_if_unsampled,
            after=Grade.UNFINISHED,
        ),
        Row(
            LearnedVariances(),
            suits=_is_unclustered,
            reduce=reductions.linearised,
            after=Grade.UNFINISHED,
        ),
        Row(vamp, _ONLY, reduce=_if_untried),
        Row(GeneralisedVamp(), _ONLY, reduce=_if_untried),
    ]
    advice = "The denoiser does not suit the signal or its scale. Leave it out to have one learned."
    return Plan(table, Grade.DIVERGED, advice, Objection(_may_be_misled, _SECOND_OPINION))


_WHOLE = _recovery_plan()
RECOVER = _WHOLE._replace(rows=[row for row in _WHOLE.rows if row is not _SITES_FOR_REGRESSION])
# The spread of a prediction needs the errors' covariance, which VAMP does not give.
REGRESSION = _WHOLE._replace(
    rows=[row for row in _WHOLE.rows if not isinstance(row.engine, Vamp)],
    objection=Objection(_may_have_strayed, _SECOND_OPINION),
)
# Under a Gaussian prior, the mean that VAMP finds is right for any A.
RIDGE = REGRESSION._replace(rows=[Row(Vamp())])


def named(engine: Engine, *shortcuts: Row) -> Plan:
    """A solver that is called by name does not move on, unless from a cheaper form of itself."""
    advice = (
        "A or the denoiser is not what this solver assumes. Call recover(A, y), which picks the "
        "method and learns the prior."
    )
    return Plan([*shortcuts, Row(engine)], Grade.MISLED, advice)


_AS_AMP = f"{_INDEPENDENT} The linear step then comes down to that of AMP."
_EVEN_VARIANCES = f"{_INDEPENDENT} All the measurements then share one variance."
VAMP = named(Vamp(), Row(Amp("vamp", in_layers=True), _AS_AMP, _looks_independent))
GAMP = named(
    Gamp(per_entry=True),
    Row(Amp("gamp", in_layers=True), _AS_AMP, _looks_independent, _with_plain_noise),
    Row(Gamp(), _EVEN_VARIANCES, _looks_independent),
)
