"""What the leaderboard's Python adapters share. docs/guide/libraries.md has the three modes."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

Shapes = TypeVar("Shapes")
Result = TypeVar("Result")

# Passes are repeated for this long, so that the clock's own cost vanishes.
LEAST_NANOSECONDS = 50_000_000


def numbers_in(line: str) -> list[float]:
    return [float(word) for word in line.split()]


def nanoseconds_per_call(call: Callable[[Shapes], Result], cases: list[Shapes]) -> float:
    for shapes in cases:  # Warms the caches.
        call(shapes)
    calls = 0
    started = time.perf_counter_ns()
    while (spent := time.perf_counter_ns() - started) < LEAST_NANOSECONDS:
        for shapes in cases:
            call(shapes)
        calls += len(cases)
    return spent / calls


def serve(
    version: str,
    prepare: Callable[[list[float]], Shapes],
    call: Callable[[Shapes], Result],
    words: Callable[[Result], str] = str,
) -> None:
    """Answers each line of stdin. `prepare` builds the library's shapes, and `call` asks it."""
    if "--version" in sys.argv:
        print(version)
    elif "--time" in sys.argv:
        print(nanoseconds_per_call(call, [prepare(numbers_in(line)) for line in sys.stdin]))
    else:
        for line in sys.stdin:
            try:
                print(words(call(prepare(numbers_in(line)))))
            except Exception as error:  # noqa: BLE001 - Each library has exceptions of its own.
                print(repr(error), file=sys.stderr)
                print("failed")
