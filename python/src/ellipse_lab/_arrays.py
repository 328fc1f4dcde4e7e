"""Whatever holds real numbers, as the one kind of array that the native module reads."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

# Booleans, integers, floats, and objects such as Fraction.
_REAL_KINDS = "biufO"


def as_floats(name: str, value: Any) -> NDArray[np.float64]:
    """The argument called `name` as an aligned array of float64 in C's order."""
    # numpy would read the numbers under the mask.
    if np.ma.is_masked(value):
        raise ValueError(f"{name} has masked numbers; fill them in, or drop their rows")
    try:
        array = np.asarray(value)
        if array.dtype.kind not in _REAL_KINDS:
            raise TypeError(f"its dtype is {array.dtype}")
        return np.require(array, np.float64, ["C_CONTIGUOUS", "ALIGNED"])
    except TypeError as error:
        raise TypeError(f"{name} must be an array of real numbers, but {error}") from None
    except (ValueError, OverflowError) as error:
        raise ValueError(f"{name} must be rows of numbers, all of one length: {error}") from None
