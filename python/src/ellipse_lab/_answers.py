"""The types of the answers. In each shape, `...` is the shape of the pairs."""

from __future__ import annotations

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# An array, or for one pair a plain Python value. An argument's type does not say which it will be,
# and with a union a type checker would refuse right code for both.
Bools = Any
Codes = Any
Floats = Any


class Relation(IntEnum):
    """How the first shape lies to the second. All but `SEPARATE` collide.

    The outline of an ellipsoid is its surface.

    >>> Relation(2).name
    'CROSSING'
    """

    SEPARATE = 0
    """No common point."""
    TOUCHING = 1
    """One common point, from outside."""
    CROSSING = 2
    """The outlines cross."""
    CONTAINS = 3
    """The second lies within the first, and the outlines do not meet."""
    CONTAINS_TOUCHING = 4
    """The second lies within the first, and the outlines meet."""
    INSIDE = 5
    """The first lies within the second, and the outlines do not meet."""
    INSIDE_TOUCHING = 6
    """The first lies within the second, and the outlines meet."""
    COINCIDENT = 7
    """They are the same set of points."""


_RELATIONS = tuple(Relation)


class Location(IntEnum):
    """Where a point lies to a polygon. Only `OUTSIDE` is false."""

    OUTSIDE = 0
    ON = 1
    INSIDE = 2


class NearestPoint(NamedTuple):
    """The point of an outline that is nearest to a given point."""

    point: NDArray[np.float64]
    """(..., 2): the point of the outline."""
    distance: Floats
    """(...): the given point's distance from it, which is negative inside the ellipse."""
    normal: NDArray[np.float64]
    """(..., 2): the outward unit normal at the point."""

    def __bool__(self) -> bool:
        raise TypeError("a NearestPoint is neither true nor false; test its distance")


class Contact(NamedTuple):
    """Where two shapes come nearest, or overlap most. `d` is 2 for ellipses, 3 for ellipsoids."""

    distance: Floats
    """(...): the clearance, or minus the least move that parts them."""
    normal: NDArray[np.float64]
    """(..., d): the unit normal from the first to the second."""
    points: NDArray[np.float64]
    """(..., 2, d): a point on each. Moving the second by -distance * normal joins them."""

    def __bool__(self) -> bool:
        raise TypeError("a Contact is neither true nor false; test its distance, or call collide")


class Intersections(NamedTuple):
    """The common points of two outlines, or of an outline and a segment."""

    count: Codes
    """(...): how many distinct points there are, from 0 to 4; -1 if the outlines coincide."""
    points: NDArray[np.float64]
    """(..., 4, 2): the points, sorted by x and then y, and padded with NaN."""
    multiplicities: NDArray[np.int8]
    """(..., 4): 1 for a plain crossing, 2 for a tangency, up to 4; padded with 0."""

    def __bool__(self) -> bool:
        """Whether one pair's outlines meet. For several pairs it raises, as numpy does."""
        return bool(self.count != 0)


class Overlaps(NamedTuple):
    """The colliding pairs of a scene, ordered by their indices."""

    first: NDArray[np.int64]
    """(n,): the index in `a`."""
    second: NDArray[np.int64]
    """(n,): the index in `b`, or if there is none, the later one in `a`."""
    relation: NDArray[np.int8]
    """(n,): the code of how the first lies to the second."""
    image: NDArray[np.int64]
    """(n, 2), or (n, 3) in space: by how many sides of a periodic box the second is moved."""

    def __bool__(self) -> bool:
        """Whether there is any pair."""
        return len(self.first) > 0


class Truth(NamedTuple):
    """The exact reference's answers. Each is as the function or the field of its name gives it."""

    collide: Bools
    relation: Codes
    gap: Floats
    area: Floats
    iou: Floats
    distance: Floats
    normal: NDArray[np.float64]
    count: Codes
    points: NDArray[np.float64]
    multiplicities: NDArray[np.int8]

    def __bool__(self) -> bool:
        raise TypeError("a Truth is neither true nor false; test its collide")


def plain(array: NDArray[Any]) -> Any:
    """The array, or if it has no axis, its one value."""
    return array if array.ndim else array.item()


def relations_in(codes: Codes) -> Codes:
    """The array of codes, or for one pair its `Relation`."""
    return _RELATIONS[codes] if isinstance(codes, int) else codes


def contacts_in(records: NDArray[np.float64]) -> Contact:
    """Unpacks records of a distance, a normal and two points."""
    axes = records.shape[-1] // 3
    return Contact(
        distance=plain(records[..., 0]),
        normal=records[..., 1 : 1 + axes],
        points=records[..., 1 + axes :].reshape(*records.shape[:-1], 2, axes),
    )


def intersections_in(records: NDArray[np.float64]) -> Intersections:
    """Unpacks the ends of records, which `points_record` in native/pairwise.rs packs."""
    integers = records.view(np.int8)[..., -8:]
    return Intersections(
        count=plain(integers[..., 4]),
        points=records[..., -9:-1].reshape(*records.shape[:-1], 4, 2),
        multiplicities=integers[..., :4],
    )
