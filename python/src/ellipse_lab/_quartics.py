"""Bare quartics as arguments: the names of their families, and their coefficients."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native


def names_quartics(family: Iterable[str] | None) -> bool:
    """Whether any of the families is one of bare quartics."""
    of_quartics = {"quartics", *(name for name, _ in _native.quartic_families())}
    return any(name in of_quartics for name in family or ())


def as_quartics(name: str, value: ArrayLike) -> NDArray[np.float64]:
    """An array whose last axis is `c4, c3, c2, c1, c0`."""
    given = np.asarray(value)
    if given.dtype.kind not in "iuf" or given.shape[-1:] != (5,) or np.ma.is_masked(value):
        raise ValueError(f"{name} must be rows of five real numbers: c4, c3, c2, c1, c0")
    quartics = given.astype(np.float64)
    is_bad = ~np.isfinite(quartics).all(axis=-1) | ~quartics.any(axis=-1)
    if is_bad.any():
        place = tuple(np.argwhere(is_bad)[0].tolist())
        index = list(place) if place else ""
        raise ValueError(f"the coefficients in {name}{index} must be finite, and not all 0")
    return quartics
