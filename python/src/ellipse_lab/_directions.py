"""Rows that are known to be `x, y, a, b, ux, uy`, since this package made them.

Six plain numbers could as well be `x, y, a, b, theta, score`. These types carry the difference.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

_COLUMNS = np.arange(6, dtype=np.int8)
# Functions that can keep whole rows, with the place and the default of their argument `axis`.
_BY_ROWS: dict[Any, tuple[int, int | None]] = {
    np.concatenate: (1, 0),
    np.stack: (1, 0),
    np.vstack: (1, 0),
    np.delete: (2, None),
    np.roll: (2, None),
}
_BLANKS = (np.empty_like, np.zeros_like, np.ones_like, np.full_like)

# numpy 1.21 cannot subscript its class.
if TYPE_CHECKING:
    _Array = np.ndarray[Any, np.dtype[Any]]
else:
    _Array = np.ndarray


class Direction(tuple[float, ...]):
    """One such ellipse, as `verify` gives it to a function."""

    __slots__ = ()

    def __getitem__(self, key: Any) -> Any:
        part = super().__getitem__(key)
        is_start = isinstance(key, slice) and range(len(self))[key] in (range(5), range(6))
        return Direction(part) if is_start else part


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
        if func is np.copy:
            return result.view(Directions)
        if func not in _BY_ROWS:
            return np.asarray(result) if func in _BLANKS else result
        place, default = _BY_ROWS[func]
        axis = kwargs.get("axis", args[place] if len(args) > place else default)
        is_by_rows = isinstance(axis, int) and axis % result.ndim < result.ndim - 1
        is_ours = is_marked((*args, *kwargs.values())[0])
        return np.asarray(result).view(Directions if is_ours and is_by_rows else np.ndarray)


def marked(rows: NDArray[Any]) -> NDArray[Any]:
    """Rows of ours, which say so if they have directions."""
    return rows.view(Directions) if rows.shape[-1:] == (6,) else rows


def marked_row(numbers: Sequence[float]) -> tuple[float, ...]:
    """The same for one row, as a tuple."""
    return Direction(numbers) if len(numbers) == 6 else tuple(numbers)


def is_marked(value: Any, of_items: Callable[[Iterable[bool]], bool] = all) -> bool:
    """Whether it is such rows, or a list of which `all` or `any` are."""
    if isinstance(value, (Direction, Directions)):
        return True
    is_column = getattr(value, "dtype", None) == "O" and np.ndim(value) == 1
    is_list = is_column or isinstance(value, (list, tuple))
    if is_list and len(value) > 0 and isinstance(next(iter(value)), (int, float)):
        return False
    return is_list and len(value) > 0 and of_items(is_marked(it, of_items) for it in value)
