"""Times one of our calls beside its peers, in the same run with default threads throughout."""

import statistics
import time
import timeit
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

Call = Callable[[], Any]


@dataclass
class Contest:
    call: str
    problem: str
    ours: Call
    peers: dict[str, Call]
    truth: np.ndarray | None = None  # If given, each call returns an estimate of it.
    targets: dict[str, float] = field(default_factory=dict)  # Least speed-up, by peer.


@dataclass
class Timing:
    seconds: float
    error_db: float | None


def error_db(estimate: np.ndarray, truth: np.ndarray) -> float:
    return float(10 * np.log10(np.sum(np.abs(estimate - truth) ** 2) / np.sum(np.abs(truth) ** 2)))


def measure(call: Call, truth: np.ndarray | None = None) -> Timing:
    """The median time of about a second's worth of calls."""
    time.sleep(0.2)  # The threads of the call before are still spinning.
    start = time.perf_counter()
    estimate = call()
    seconds = time.perf_counter() - start
    if seconds < 3:
        repeats = int(np.clip(0.7 / seconds, 3, 300))
        seconds = statistics.median(timeit.repeat(call, number=1, repeat=repeats))
    return Timing(seconds, None if truth is None else error_db(estimate, truth))


HEADER = (
    "| Call | Problem | Time | Error | Peer | Its time | Its error | Speed-up | Target |\n"
    "| --- | --- | --: | --: | --- | --: | --: | --: | --- |"
)


def _cells(timing: Timing) -> list[str]:
    ms = 1e3 * timing.seconds
    error = "" if timing.error_db is None else f"{timing.error_db:.1f} dB"
    return [f"{ms:.3g} ms" if ms < 1000 else f"{timing.seconds:.3g} s", error]


def row(contest: Contest, ours: Timing, peer: str, theirs: Timing) -> str:
    ratio = theirs.seconds / ours.seconds
    target = contest.targets.get(peer)
    verdict = "" if target is None else f"{target:g}x {'met' if ratio >= target else '**missed**'}"
    speed_up = f"{ratio:.1f}x" if ratio >= 1 else f"**{ratio:.2f}x (slower)**"
    cells = [contest.call, contest.problem, *_cells(ours), peer, *_cells(theirs), speed_up, verdict]
    return f"| {' | '.join(cells)} |"
