"""Puts blocks of cases to a user's function, and pins each exception on a case."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._answers import Contact, Intersections
from ._arrays import cast
from ._directions import marked, marked_row
from ._replies import Reply, reply_to
from ._settings import Answers, Judging

Function = Callable[..., Any]
Block = NDArray[np.float64]

# For each form, how many arguments the function takes, and how many numbers each has.
_SHAPES = {"aligned": (2, 4), "theta": (2, 5), "direction": (2, 6), "quartic": (1, 5)}


class Asker:
    """What native/workbench/function.rs calls with each block's numbers."""

    def __init__(self, function: Function, judging: Judging, vectorized: bool) -> None:
        if not callable(function):
            of_what = "a quartic" if judging.form == "quartic" else "two ellipses"
            raise TypeError(f"function is {function!r}, but must be a function of {of_what}")
        self._function = function
        self.judging = judging
        self.vectorized = vectorized
        self._answers: Answers | Literal["roots"] = (
            "roots" if judging.form == "quartic" else judging.answers
        )

    def __call__(self, numbers: Block) -> list[Reply]:
        block = numbers.reshape(-1, *_SHAPES[self.judging.form])
        if self.vectorized:
            return self._ask_all(block) if len(block) else []
        return [self._ask_one(*map(marked_row, case)) for case in block.tolist()]

    def _ask_one(self, *arguments: tuple[float, ...]) -> Reply:
        try:
            returned = self._function(*arguments)
            return _native.in_default_mode(lambda: reply_to(self._answers, returned))
        except Exception as error:  # noqa: BLE001  # Whatever it raises is a finding.
            return _raised(error)

    def _ask_all(self, block: Block) -> list[Reply]:
        """Halves a block that raises, until the pairs that raise stand alone."""
        dtype = np.float32 if self.judging.f32 else np.float64
        try:
            # These are copies, so the function may change them.
            returned = self._function(*(marked(cast(rows, dtype)) for rows in block.swapaxes(0, 1)))
            return _native.in_default_mode(lambda: self._replies(returned, len(block)))
        except Exception as error:  # noqa: BLE001  # Whatever it raises is a finding.
            reason = _raised(error)
        if len(block) == 1:
            return [reason]
        middle = len(block) // 2
        replies = self._ask_all(block[:middle]) + self._ask_all(block[middle:])
        # Code that is not vectorized raises on two pairs and on neither alone. It must not pass.
        if not any(isinstance(reply, str) for reply in replies):
            return [f"among other pairs, though not alone, {reason}"] * len(block)
        return replies

    def _replies(self, returned: Any, count: int) -> list[Reply]:
        each = self._split(returned, count)
        if each is None:
            return [_miscounted(returned, count)] * count
        return [reply_to(self._answers, answer) for answer in each]

    def _split(self, returned: Any, count: int) -> list[Any] | None:
        """The answer for each of `count` pairs, or None if that is not what was returned."""
        if returned is NotImplemented:
            return [NotImplemented] * count
        if isinstance(returned, tuple) and self._answers in ("points", "distance"):
            columns = [_entries(column, count) for column in returned]
            whole = [column for column in columns if column is not None]
            if not whole or len(whole) < len(columns):
                # `squeeze` leaves the columns of one pair as its answer.
                return [returned] if count == 1 else None
            if isinstance(returned, (Contact, Intersections)):
                return [type(returned)(*row) for row in zip(*whole)]
            return list(zip(*whole))
        return _entries(returned, count)


def _entries(column: Any, count: int) -> list[Any] | None:
    if not isinstance(column, (list, tuple)):
        # Tensors and the like. `squeeze` leaves the answer to one pair with no axis.
        array = np.atleast_1d(column)
        column = array.tolist() if array.ndim == 1 else array
    return list(column) if len(column) == count else None


def _miscounted(returned: Any, count: int) -> str:
    if isinstance(returned, tuple):
        return (
            f"for {count} pairs it returned a tuple that is not {count} answers. For points and "
            "distances a tuple is read as columns, so give a list or an array of answers"
        )
    shape = f" of shape {tuple(returned.shape)}" if hasattr(returned, "shape") else ""
    return (
        f"for {count} pairs it returned a {type(returned).__name__}{shape}, and not {count} answers"
    )


def _raised(error: Exception) -> str:
    """The traceback, from the user's function down."""
    below_ours = error.__traceback__ and error.__traceback__.tb_next
    lines = traceback.format_exception(type(error), error, below_ours)
    return "it raised:\n" + "".join(lines).rstrip()
