"""The other end of experiments/examples/rust_calls.rs."""

from __future__ import annotations

import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


@contextmanager
def rust_calls(a: Array, b: Array, steps: Array) -> Iterator[Callable[[str], Array]]:
    """A function from a request, such as "time iou", to the numbers of its reply.

    The environment's RUST_CALLS names the program. The Makefile builds it and sets that.
    """
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "numbers"
        np.concatenate([a.ravel(), b.ravel(), steps.ravel()]).astype("<f8").tofile(file)
        command = [os.environ["RUST_CALLS"], str(file), str(a.shape[-1])]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as program:

            def ask(request: str) -> Array:
                assert program.stdin and program.stdout
                print(request, file=program.stdin, flush=True)
                reply = program.stdout.readline()
                if not reply:
                    raise RuntimeError(f"rust_calls gave no reply to {request!r}")
                return np.array([float(word) for word in reply.split()])

            yield ask
