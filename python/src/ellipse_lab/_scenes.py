"""The overlaps among many ellipses. A tree of boxes passes over the pairs that are far apart."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._answers import Overlaps
from ._arrays import as_floats
from ._ellipses import RowForm, check_one_scene
from ._settings import MAX_PAIRS, at_least, integer


def iou_matrix(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> NDArray[np.float64]:
    """The `iou` of each of `a` with each of `b`: n by m ellipses give an array of shape (n, m).

    It does not broadcast: with more axes, the result has all of `a`'s and then all of `b`'s.

    >>> found = [[9, 9, 1, 1, 0], [0, 0, 1, 1, 0]]
    >>> labels = [[0, 0, 2, 2, 0]]
    >>> iou_matrix(found, labels).tolist()
    [[0.0], [0.25]]
    """
    return _native.iou_matrix(a, b, form)


def overlaps(
    a: ArrayLike,
    b: ArrayLike | None = None,
    periodic: ArrayLike | Sequence[float | None] | None = None,
    *,
    margin: float = 0.0,
    form: RowForm = None,
    max_pairs: int = 10_000_000,
) -> Overlaps:
    """Every colliding pair among `a`, or of one of `a` and one of `b`. The list is exact.

    `periodic` is the width and the height of a box that wraps around. Each image of an ellipse
    that collides is then a pair of its own, and an ellipse can meet itself. A side of `None` or
    `math.inf` leaves that axis open, so that only the other one wraps.

    With a `margin`, the pairs that are apart by at most that distance are listed too, as
    `Relation.SEPARATE`. None is left out. A pair that is farther by under 4e-13 of the margin plus
    its largest semi-axis may be listed as well.

    It raises `ValueError` on finding more than `max_pairs` pairs, each of which takes 33 bytes.

    >>> circles = [[0.5, 0, 1, 1, 0], [2.5, 0, 1, 1, 0], [9.5, 0, 1, 1, 0]]
    >>> found = overlaps(circles)
    >>> found.first.tolist(), found.second.tolist()
    ([0], [1])
    >>> found = overlaps(circles, periodic=(10, 10))
    >>> found.second.tolist(), found.image.tolist()
    ([1, 2], [[0, 0], [-1, 0]])
    >>> overlaps(circles, periodic=(None, 10), margin=5).second.tolist()
    [1, 2]
    """
    return search(partial(_native.overlaps, form=form), 2, a, b, periodic, margin, max_pairs)


def search(
    native: Callable[..., tuple[Any, ...]],
    axes: int,
    a: ArrayLike,
    b: ArrayLike | None,
    periodic: ArrayLike | Sequence[float | None] | None,
    margin: float,
    max_pairs: int,
) -> Overlaps:
    """Checks the options of a scene with this many `axes`, and has `native` search it."""
    check_one_scene(a, b)
    sides = None if periodic is None else _sides(periodic, axes)
    distance = at_least(0, "margin", margin)
    most = integer("max_pairs", max_pairs, 0, MAX_PAIRS)
    first, second, relation, image = native(a, b, sides, distance, max_pairs=most)
    if sides is None:
        image = np.zeros(axes * len(first), dtype=np.int64)
    return Overlaps(first, second, relation, image.reshape(-1, axes))


def _sides(periodic: ArrayLike | Sequence[float | None], axes: int) -> list[float]:
    given = np.asarray(periodic, dtype=object)
    names = "width and height" if axes == 2 else "width, height and depth"
    if given.shape != (axes,) or any(map(np.ndim, given)):
        raise ValueError(f"periodic is {periodic!r}, but must be a box's {names}")
    advice = ". Give None for a side that does not wrap"
    if any(isinstance(side, (bool, np.bool_)) for side in given):
        raise ValueError(f"periodic is {periodic!r}, but must be a box's {names}{advice}")
    sides = [math.inf if side is None else side for side in given]
    return list(map(float, as_floats("periodic", sides, advice)))
