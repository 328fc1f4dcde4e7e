"""Side-by-side timing. The contestants take turns, so that a slow moment hits them alike."""

from __future__ import annotations

import os
import statistics
import timeit
from collections.abc import Callable

ROUNDS = 21

# One turn of a contestant, which gives its seconds.
Turn = Callable[[], float]


def timed(work: Callable[[], object], times: int = 1) -> Turn:
    return lambda: timeit.timeit(work, number=times) / times


def side_by_side(*turns: Turn, rounds: int = ROUNDS) -> list[float]:
    """Each contestant's median seconds. An uncounted turn goes first, to warm the cache."""
    samples: list[list[float]] = [[] for _ in turns]
    for _ in range(rounds):
        for turn, seconds in zip(turns, samples):
            turn()
            seconds.append(turn())
    return [statistics.median(seconds) for seconds in samples]


def keep_to_one_core() -> None:
    """The package reads both when it first starts its threads, and a child inherits them."""
    os.environ["RAYON_NUM_THREADS"] = "1"
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
