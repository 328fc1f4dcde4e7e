"""Exact collision tests and certified distances for ellipsoids and spheres.

An ellipsoid is the last axis of an array: `x, y, z, a, b, c, qw, qx, qy, qz`. Its semi-axes lie
along x, y and z before the quaternion turns them. The quaternion may have any length but 0, and
its scalar part comes FIRST. SciPy's comes last, so give `np.roll(rotation.as_quat(), 1, axis=-1)`.
A sphere is `x, y, z, radius`. Columns that have names are read by name, and arrays broadcast, as
for ellipses.

>>> from ellipse_lab import ellipsoid
>>> rod = [0, 0, 0, 5, 1, 1, 1, 0, 0, 1]  # a quarter turn about z, so it lies along y
>>> ellipsoid.collide(rod, [[0, 6, 0, 1], [6, 0, 0, 1]]).tolist()
[True, False]
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import overload

from numpy.typing import ArrayLike

from . import _native
from ._answers import Bools, Codes, Contact, Floats, Overlaps, Relation, contacts_in, relations_in
from ._scenes import search

__all__ = ["collide", "contact", "distance", "gap", "overlaps", "relation"]


@overload
def collide(a: Sequence[float], b: Sequence[float]) -> bool: ...
@overload
def collide(a: ArrayLike, b: ArrayLike) -> Bools: ...
def collide(a: ArrayLike, b: ArrayLike) -> Bools:
    """Whether two solid ellipsoids share a point. Touching counts, and the answer is exact.

    >>> collide([0, 0, 0, 2, 1, 3, 1, 0, 0, 0], [[3, 0, 0, 1], [3, 1e-200, 0, 1]]).tolist()
    [True, False]
    """
    return _native.ellipsoid_collide(a, b)


@overload
def relation(a: Sequence[float], b: Sequence[float]) -> Relation: ...
@overload
def relation(a: ArrayLike, b: ArrayLike) -> Codes: ...
def relation(a: ArrayLike, b: ArrayLike) -> Codes:
    """How the first lies to the second, exactly: a `Relation`, or an array of their codes.

    It may be slow if one nearly touches the other from inside.

    >>> relation([0, 0, 0, 2], [0, 0, 0, 2, 2, 1, 1, 0, 0, 0])
    <Relation.CONTAINS_TOUCHING: 4>
    """
    return relations_in(_native.ellipsoid_relation(a, b))


@overload
def gap(a: Sequence[float], b: Sequence[float]) -> float: ...
@overload
def gap(a: ArrayLike, b: ArrayLike) -> Floats: ...
def gap(a: ArrayLike, b: ArrayLike) -> Floats:
    """The share by which both must grow to touch: 0 if they touch, negative if they overlap.

    Its sign is exact, and its relative error is under 1e-13.

    >>> round(gap([0, 0, 0, 1], [1, 2, 2, 1]), 12)
    0.5
    """
    return _native.ellipsoid_gap(a, b)


@overload
def distance(a: Sequence[float], b: Sequence[float]) -> float: ...
@overload
def distance(a: ArrayLike, b: ArrayLike) -> Floats: ...
def distance(a: ArrayLike, b: ArrayLike) -> Floats:
    """The clearance, or for an overlap minus the least move that parts them.

    Its sign is exact, and its error is under 1e-12 of the largest semi-axis plus its own size.

    >>> distance([0, 0, 0, 4, 3, 1, 1, 0, 0, 0], [0, 0, 1.5, 1])
    -0.5
    """
    return _native.ellipsoid_distance(a, b)


def contact(a: ArrayLike, b: ArrayLike) -> Contact:
    """The `distance`, with its normal and a point on each surface.

    Where several normals are equally right, as for concentric spheres, it gives one of them.

    >>> found = contact([0, 0, 0, 4, 3, 1, 1, 0, 0, 0], [0, 0, 1.5, 1])
    >>> found.distance, found.normal.tolist(), found.points.tolist()
    (-0.5, [0.0, 0.0, 1.0], [[0.0, 0.0, 1.0], [0.0, 0.0, 0.5]])
    """
    return contacts_in(_native.ellipsoid_contact(a, b))


def overlaps(
    a: ArrayLike,
    b: ArrayLike | None = None,
    periodic: ArrayLike | Sequence[float | None] | None = None,
    *,
    margin: float = 0.0,
    max_pairs: int = 10_000_000,
) -> Overlaps:
    """Every colliding pair among `a`, or of one of `a` and one of `b`. The list is exact.

    The options are those of `ellipse_lab.overlaps`, but `periodic` has three sides, along x, y and
    z. A pair that is beyond a `margin` by under 4e-12 of the margin plus its largest semi-axis may
    be listed.

    >>> spheres = [[0, 0, 0.5, 1], [0, 0, 2.5, 1], [0, 0, 9.5, 1]]
    >>> found = overlaps(spheres, periodic=(None, None, 10))
    >>> found.first.tolist(), found.second.tolist(), found.image.tolist()
    ([0, 0], [1, 2], [[0, 0, 0], [0, 0, -1]])
    """
    return search(_native.ellipsoid_overlaps, 3, a, b, periodic, margin, max_pairs)
