"""Whatever holds real numbers, as the one kind of array that the native module reads."""

from __future__ import annotations

from collections.abc import MutableSequence
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native

# Booleans, integers and floats.
_REAL_KINDS = "biuf"


def as_floats(name: str, value: Any, advice: str = "") -> NDArray[np.float64]:
    """The argument called `name` as an aligned array of float64 in C's order.

    `advice` ends the message if it holds no such numbers.
    """
    if is_column_of_rows(value):
        value = list(value)
    # numpy would read the numbers under the mask.
    if _is_masked(value):
        raise ValueError(f"{name} has masked numbers; fill them in, or drop their rows")
    try:
        return _native.in_default_mode(lambda: _converted(value))
    except TypeError as error:
        message = f"{name} must be an array of real numbers, but {error}{advice}"
        raise TypeError(message) from None
    except (ValueError, OverflowError) as error:
        message = f"{name} must be rows of numbers, all of one length{advice}"
        raise ValueError(f"{message}. numpy says: {error}") from None


def cast(array: NDArray[Any], dtype: Any) -> NDArray[Any]:
    """A copy in another type of float, with its subnormals, whatever mode the thread is in."""
    return _native.in_default_mode(lambda: array.astype(dtype))


def _converted(value: Any) -> NDArray[np.float64]:
    array = np.asarray(value)
    _check_is_real(array)
    return np.require(array, np.float64, ["C_CONTIGUOUS", "ALIGNED"])


def is_column_of_rows(value: Any) -> bool:
    """Whether it has a row in each cell, as a pandas column may. numpy does not look into those."""
    holds_objects = getattr(getattr(value, "dtype", None), "kind", None) == "O"
    return (
        holds_objects
        and np.ndim(value) == 1
        and any(np.ndim(row) or hasattr(row, "keys") for row in value)
    )


def _is_masked(value: Any) -> bool:
    if not isinstance(value, (list, tuple, MutableSequence)):
        return bool(np.ma.is_masked(value))
    # A row of plain numbers is not searched: numpy makes NaN of a masked number in it.
    is_row = not value or isinstance(value[0], (int, float))
    return not is_row and any(map(_is_masked, value))


def _check_is_real(array: NDArray[Any]) -> None:
    if array.dtype.kind == "O":
        for kind in set(map(type, array.flat)):
            # An old numpy makes objects of rows that differ in length, which converting reports.
            if not issubclass(kind, (Real, Decimal, np.bool_, list, tuple)):
                raise TypeError(f"it holds a {kind.__name__}")
    elif array.dtype.kind not in _REAL_KINDS:
        raise TypeError(f"its dtype is {array.dtype}")
