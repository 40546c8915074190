"""Every number by which the plan chooses or the verdict judges.

`benchmarks/verdict.py` calibrates them: on seeded problems, it counts how many of the fits that
each limit accepts or rejects have variances ten times too small.
"""

# With fewer measurements than this, nothing averages out as message passing assumes.
FEWEST_ROWS = 32
# If this share of the energy of x stays unknown, the pseudo-data blur the prior, and it takes this
# many measurements to learn one from them.
BLURRED, ROWS_TO_LEARN_BLURRED = 0.02, 150

# AMP on independent entries settles within this many iterations, and keeps this share of its step.
SLOW_ITERATIONS, DAMPED_STEP = 50, 0.9
# A step cut to this share, under eigenvalues spread this many times more than AMP allows for,
# means that damping alone kept the run from diverging.
HEAVILY_DAMPED_STEP, WIDE_SPREAD = 0.7, 2
# With m >= n, AMP creeps once the fit takes up this share of the measurements.
SATURATION = 0.7
# With this share of nonzeros, a weak direction of a tall A may lie among them.
CROWDED = 0.2

# The squared correlation of two columns that misleads AMP. Over m rows, chance reaches 25 / m.
TWINS, TWINS_BY_CHANCE, SURELY_TWINS = 0.35, 25, 0.9
# Rows and columns that the search for twins reads, at most. An operator's cost a product each.
TWIN_ROWS, TWIN_COLUMNS, TWIN_PRODUCTS = 300, 3000, 100
# A column whose energy lies in less than this share of the rows says little of the other columns.
LOCAL_SHARE = 0.1
# Up to this many times the likeness that message passing bears, pooling tells clusters from lone
# spikes. It did under Fourier atoms at two to a bin (1.1 to 1.5), but not at four (2.2 to 2.4).
LIKENESS_TO_POOL = 1.8

# Belief propagation bears loops of this summed strength, on average over so many columns.
# Random sparse matrices gave up to 0.1, and a blur or a CT scan, on which it fails, from 0.28.
LOOPS, LOOP_COLUMNS = 0.25, 32

# Past this rank, a decomposition of A costs more than sampling one entry at a time. That is the
# first choice where the noise has this share of y, and down to this share it still mixes.
RANK_FOR_SITES, NOISY, LEAST_NOISE_OF_SITES = 250, 0.15, 0.02

# Past this many entries of A, sampling takes so long that a Gaussian prior is worth a try first.
ENTRIES_FOR_WIENER = 500_000

# The squared correlation with another column that misleads VAMP: as the columns are, and as its
# linear step sees them. Where it can see them so, the first counts for this much less.
PLAIN_COHERENCE, WHITENED_COHERENCE, PLAIN_DISCOUNT = 0.5, 0.75, 1.6
# The sum of the fourth powers of a column's correlations, for several that are moderate.
WHITENED_CROWDING = 0.35
# If few directions go unmeasured, the squared correlation of two columns within those.
NULL_SPACE_COHERENCE = 0.3
WHITENED_NULL_SPACE_COHERENCE = 0.43
# The root mean square of the logarithm of an entry's own noise variance over the shared one.
UNEQUAL_NOISE = 0.35
# This many times past a limit on coherence, the variances are no longer worth having.
INTOLERABLE = 1.3

# VAMP keeps one noise variance for all entries. That holds if the errors that reach a column are
# averaged over this many measurements, or over this share of all.
MIXING_ROWS, MIXING_SHARE = 150, 0.25

# If a column lies in fewer rows, message passing may take all that it adds to y for outliers.
ROWS_BESIDE_OUTLIERS = 6

# A scrambles if what it adds to a bump of this deviation, in entries, is spread over this share of
# x (a third for white noise), and if neighbours in it are no more correlated than this and chance.
BUMP_WIDTH, LEAST_SPREAD, MOST_SMOOTHNESS, SMOOTH_BY_CHANCE = 8, 0.15, 0.1, 3

# A measurement that was held out may miss its prediction by this many deviations.
SURPRISE = 4
# The residual's mean square may exceed the noise variance by this factor, by this many deviations
# of chance, and by this share of the power of y, which the stopping rule leaves.
RESIDUAL_EXCESS, RESIDUAL_DEVIATIONS, RESIDUAL_LEFT = 1.5, 4, 1e-5
# A run that circles leaves this share of its claimed error unsettled, where the strong rows see it.
UNSETTLED_ERROR = 0.02
# Under a channel, y may move the predictions by this many times their variance. A sound fit has
# already made that move, and gives under 1.
MOVED_BY_CHANNEL = 2

# The entries that may or may not be zero, as a share of a joint support. Photographs lie above it.
UNDECIDED_SUPPORT = 0.2
