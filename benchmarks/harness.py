"""Times one of our calls beside the fastest of its peers, on several draws of a problem."""

import runpy
import statistics
import time
import timeit
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import minimize_scalar
from threadpoolctl import threadpool_limits

Call = Callable[[], Any]
HEADER = (
    "| Problem | Time | Error | Peer | Speed | Accuracy |\n| --- | --: | --: | --- | --: | --: |"
)


class Tuned(NamedTuple):
    """A peer with a weight, which is tuned on the truth and then timed for one run."""

    solve: Callable[[float], Any]
    least: float
    most: float


class Contest(NamedTuple):
    """One draw of a problem. `read` turns either side's answer into an estimate of `truth`."""

    ours: Call
    peers: dict[str, Call | Tuned]
    truth: np.ndarray
    read: Callable[[Any], np.ndarray] = np.asarray

    def error(self, answer: Any) -> float:
        return error_db(self.read(answer), self.truth)


@dataclass
class Row:
    problem: str
    draw: Callable[[np.random.Generator], Contest]
    draws: int = 3


class Run(NamedTuple):
    seconds: float
    answer: Any


class Setting(NamedTuple):
    """A peer as it is run: `threads` is None for the default."""

    name: str
    weight: float | None
    threads: int | None

    def run(self, contest: Contest) -> Run:
        peer = contest.peers[self.name]
        with threadpool_limits(self.threads):
            return measure(partial(peer.solve, self.weight) if isinstance(peer, Tuned) else peer)


def script(path: str) -> dict[str, Any]:
    """The names in a file elsewhere in the project."""
    return runpy.run_path(str(Path(__file__).parents[1] / path))


def error_db(estimate: np.ndarray, truth: np.ndarray) -> float:
    return float(10 * np.log10(np.sum(np.abs(estimate - truth) ** 2) / np.sum(np.abs(truth) ** 2)))


def measure(call: Call) -> Run:
    """A quick call is repeated, and its median time taken."""
    time.sleep(0.15)  # The threads of the call before are still spinning.
    start = time.perf_counter()
    answer = call()
    seconds = time.perf_counter() - start
    if seconds < 0.3:
        repeats = int(np.clip(0.1 / seconds, 3, 200))
        seconds = statistics.median(timeit.repeat(call, number=1, repeat=repeats))
    return Run(seconds, answer)


def duration(seconds: float) -> str:
    return f"{1e3 * seconds:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def _best_weight(peer: Tuned, contest: Contest) -> float:
    power = minimize_scalar(
        lambda power: contest.error(peer.solve(float(10**power))),
        bounds=np.log10([peer.least, peer.most]),
        options={"xatol": 0.1},
    ).x
    return float(10**power)


def _fastest_peer(contest: Contest) -> tuple[Setting, Run]:
    runs = {}
    for name, peer in contest.peers.items():
        weight = _best_weight(peer, contest) if isinstance(peer, Tuned) else None
        for threads in (None, 1):
            setting = Setting(name, weight, threads)
            runs[setting] = setting.run(contest)
    return min(runs.items(), key=lambda item: item[1].seconds)


def _line(row: Row, most_draws: int) -> str:
    times, errors, peer = [], [], None
    for seed in range(min(row.draws, most_draws)):
        contest = row.draw(np.random.default_rng(seed))
        ours = measure(contest.ours)
        peer, theirs = (peer, peer.run(contest)) if peer else _fastest_peer(contest)
        times.append([ours.seconds, theirs.seconds])
        errors.append([contest.error(ours.answer), contest.error(theirs.answer)])
    seconds, their_seconds = np.mean(times, axis=0)
    error, their_error = 10 * np.log10(np.mean(10 ** (np.array(errors) / 10), axis=0))
    ratio, lead = their_seconds / seconds, round(their_error - error, 1)
    speed = f"{ratio:.1f}x faster" if ratio >= 1 else f"**{1 / ratio:.1f}x slower**"
    accuracy = f"{lead} dB better" if lead > 0 else f"**{-lead} dB worse**" if lead else "equal"
    cells = [row.problem, duration(seconds), f"{error:.1f} dB", peer.name, speed, accuracy]
    return f"| {' | '.join(cells)} |"


def table(rows: Iterable[Row], most_draws: int) -> Iterator[str]:
    yield HEADER
    for row in rows:
        yield _line(row, most_draws)
