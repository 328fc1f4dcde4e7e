"""Rows that are known to be `x, y, a, b, ux, uy`, since this package made them.

Six plain numbers could as well be `x, y, a, b, theta, score`. These types carry the difference.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

_COLUMNS = np.arange(6, dtype=np.int8)
_JOINS = (np.concatenate, np.stack, np.vstack)
_BLANKS = (np.empty_like, np.zeros_like, np.ones_like, np.full_like)

# numpy 1.21 cannot subscript its class.
if TYPE_CHECKING:
    _Array = np.ndarray[Any, np.dtype[Any]]
else:
    _Array = np.ndarray


class Direction(tuple[float, ...]):
    """One such ellipse, as `verify` gives it to a function."""

    __slots__ = ()


class Directions(_Array):
    """An array of such ellipses. What is made from it stays one while its columns stay in place.

    Its first five columns stay one too, so that `ux` is not then taken for an angle.
    """

    def __getitem__(self, key: Any) -> Any:
        part = super().__getitem__(key)
        takes_rows = self.ndim > 1 and isinstance(key, (int, slice))
        if takes_rows or not isinstance(part, Directions):
            return part
        if self.shape[-1] in (5, 6) and part.shape[-1:] in ((5,), (6,)):
            columns = np.broadcast_to(_COLUMNS[: self.shape[-1]], self.shape)[key]
            if (columns == _COLUMNS[: part.shape[-1]]).all():
                return part
        return np.asarray(part)

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        if array.ndim == 0:
            return array[()]
        # Only work on each number alone, such as adding an offset, has a context.
        keeps_columns = context is not None and context[0] is not np.matmul
        is_alike = array.shape[-1:] == self.shape[-1:] and array.dtype.kind == "f"
        return array.view(Directions if keeps_columns and is_alike else np.ndarray)

    def __array_function__(self, func: Any, types: Any, args: Any, kwargs: Any) -> Any:
        result = super().__array_function__(func, types, args, kwargs)
        if func not in _JOINS:
            return np.asarray(result) if func in _BLANKS else result
        # Joined along the last axis, the result would have another width or a new last axis.
        is_by_rows = func is np.vstack or kwargs.get("axis", (*args, 0)[1]) in range(
            result.ndim - 1
        )
        return marked(result) if is_by_rows and is_marked(args[0]) else np.asarray(result)


def marked(rows: NDArray[Any]) -> NDArray[Any]:
    """Rows of ours, which say so if they have directions."""
    return rows.view(Directions) if rows.shape[-1:] == (6,) else rows


def marked_row(numbers: Sequence[float]) -> tuple[float, ...]:
    """The same for one row, as a tuple."""
    return Direction(numbers) if len(numbers) == 6 else tuple(numbers)


def is_marked(value: Any) -> bool:
    """Whether it is such rows, or a list of nothing else."""
    if isinstance(value, (Direction, Directions)):
        return True
    is_column = getattr(value, "dtype", None) == "O" and np.ndim(value) == 1
    is_list = is_column or isinstance(value, (list, tuple))
    return is_list and len(value) > 0 and all(map(is_marked, value))
