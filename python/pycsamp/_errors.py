"""What a solver raises, or warns of, when it does not reach an answer."""


class DivergenceError(RuntimeError):
    """The iteration ran away. The message says why, and what to call instead."""


class ConvergenceWarning(UserWarning):
    """The iterations ran out. The result holds the best iterate."""
