"""Turns a library's hang or crash into an exception, which is far faster than a time-out."""

import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

# Processor time, so that a busy machine changes no answer. An answer takes about a millisecond.
SECONDS = 0.25

Answer = Callable[[list[float]], float]


def within_limit(answer: Answer, numbers: list[float]) -> float:
    # The signal has no handler, so it ends the process even in the middle of compiled code.
    signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    try:
        return answer(numbers)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


class Watchdog:
    """Calls `answer` in another process, and starts a new one whenever that one dies."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer
        self.worker = ProcessPoolExecutor(1)

    def __call__(self, numbers: list[float]) -> float:
        try:
            return self.worker.submit(within_limit, self.answer, numbers).result()
        except BrokenExecutor:
            self.worker.shutdown()
            self.worker = ProcessPoolExecutor(1)
            raise RuntimeError(f"it crashed, or ran for over {SECONDS} s") from None
