"""Times `overlaps` and `run` beside the last release. scripts/benchmark-release starts it."""

from __future__ import annotations

import importlib
import os
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from scenes import COUNTS, like_sized, over_six_decades, turn, with_a_huge_one
from timing import keep_to_one_core, side_by_side

import ellipse_lab as lab


def time_scenes() -> None:
    released = importlib.import_module("released_lab")
    print("How many times as fast as the release `overlaps` is:\n")
    print("| scene |", " | ".join(f"{count:,}" for count in COUNTS), "|")
    print("|---" * (len(COUNTS) + 1) + "|")
    for make in (like_sized, over_six_decades, with_a_huge_one):
        ratios = []
        for count in COUNTS:
            works = [partial(package.overlaps, make(count)) for package in (lab, released)]
            ours, theirs = side_by_side(*(turn(work, count) for work in works), rounds=3)
            ratios.append(f"{theirs / ours:.1f}")
        print(f"| {make.__name__.replace('_', ' ')} | {' | '.join(ratios)} |", flush=True)


def core_seconds(program: str) -> float:
    """Those of one `run` on its defaults."""
    with tempfile.TemporaryDirectory() as folder:
        command = [program, "run", "--threads", "1", "--out", folder]
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = status
    if status != 0:
        raise RuntimeError(f"{program} run failed")
    return usage.ru_utime + usage.ru_stime


def time_run(ours: str, theirs: str) -> None:
    """A run is too long to take turns. So the two share the core, and a slow moment hits both."""
    with ThreadPoolExecutor(1) as beside:
        released = beside.submit(lambda: [core_seconds(theirs) for _ in range(3)])
        own = []
        while not released.done():
            own.append(core_seconds(ours))
    now, then = statistics.mean(own), statistics.mean(released.result())
    print(
        f"\n`run` takes {now:.1f} core-seconds against {then:.1f}: {then / now:.2f} times as fast."
    )


if __name__ == "__main__":
    keep_to_one_core()
    time_scenes()
    time_run(*sys.argv[1:])
