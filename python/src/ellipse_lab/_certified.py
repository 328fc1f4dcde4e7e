"""The certified functions of a pair. Each answer is, bit for bit, the Rust function's."""

from __future__ import annotations

from collections.abc import Sequence
from typing import overload

from numpy.typing import ArrayLike

from . import _native
from ._answers import (
    Bools,
    Codes,
    Contact,
    Floats,
    Intersections,
    Relation,
    contacts_in,
    intersections_in,
    relations_in,
)
from ._ellipses import RowForm


@overload
def collide(a: Sequence[float], b: Sequence[float], *, form: RowForm = None) -> bool: ...
@overload
def collide(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Bools: ...
def collide(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Bools:
    """Whether two filled ellipses share a point. Touching counts, and the answer is exact.

    >>> collide([0, 0, 2, 1, 0], [3, 0, 1, 5, 0])
    True
    >>> collide([0, 0, 2, 1, 0], [[3, 0, 1, 5, 0], [3.001, 0, 1, 5, 0]]).tolist()
    [True, False]
    """
    return _native.collide(a, b, form)


@overload
def relation(a: Sequence[float], b: Sequence[float], *, form: RowForm = None) -> Relation: ...
@overload
def relation(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Codes: ...
def relation(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Codes:
    """How the first ellipse lies to the second, exactly: a `Relation`, or an array of their codes.

    >>> relation([0, 0, 2, 2, 0], [1, 0, 1, 1, 0])
    <Relation.CONTAINS_TOUCHING: 4>
    >>> codes = relation([0, 0, 2, 2, 0], [[2, 0, 1, 1, 0], [3, 0, 1, 1, 0]])
    >>> (codes == Relation.CROSSING).tolist()
    [True, False]
    """
    return relations_in(_native.relation(a, b, form))


@overload
def gap(a: Sequence[float], b: Sequence[float], *, form: RowForm = None) -> float: ...
@overload
def gap(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Floats: ...
def gap(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Floats:
    """The share by which both must grow to touch: 0 if they touch, negative if they overlap.

    Its sign is exact, and its relative error is under 1e-13.

    >>> round(gap([0, 0, 2, 1, 0], [6, 0, 2, 5, 0]), 12)
    0.5
    """
    return _native.gap(a, b, form)


@overload
def overlap_area(a: Sequence[float], b: Sequence[float], *, form: RowForm = None) -> float: ...
@overload
def overlap_area(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Floats: ...
def overlap_area(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Floats:
    """The shared area, with a relative error under 1e-13, even for a sliver.

    >>> round(overlap_area([0, 0, 2, 2, 0], [0, 0, 1, 1, 0]), 5)
    3.14159
    """
    return _native.overlap_area(a, b, form)


@overload
def iou(a: Sequence[float], b: Sequence[float], *, form: RowForm = None) -> float: ...
@overload
def iou(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Floats: ...
def iou(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Floats:
    """The intersection over union: the shared area over the area that either covers.

    Its relative error is under 1e-13. For every pair of two sets, `iou_matrix` is faster.

    >>> iou([0, 0, 2, 2, 0], [0, 0, 1, 1, 0])
    0.25
    """
    return _native.iou(a, b, form)


@overload
def distance(a: Sequence[float], b: Sequence[float], *, form: RowForm = None) -> float: ...
@overload
def distance(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Floats: ...
def distance(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Floats:
    """The clearance, or for an overlap minus the least move that parts them.

    Its sign is exact, and its error is under 1e-13 of the largest semi-axis plus its own size.

    >>> distance([0, 0, 4, 1, 0], [0, 1.5, 1, 1, 0])
    -0.5
    """
    return _native.distance(a, b, form)


def contact(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Contact:
    """The `distance`, with its normal and a point on each outline.

    They are accurate to 1e-13 of the largest semi-axis, so on needles that are thinner than that, a
    move along the normal need not separate them.

    >>> found = contact([0, 0, 4, 1, 0], [0, 1.5, 1, 1, 0])
    >>> found.distance, found.normal.tolist(), found.points.tolist()
    (-0.5, [0.0, 1.0], [[0.0, 1.0], [0.0, 0.5]])
    """
    return contacts_in(_native.contact(a, b, form))


def intersections(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Intersections:
    """The points where the outlines meet. Their count and multiplicities are exact.

    >>> found = intersections([0, 0, 5, 5, 0], [6, 0, 5, 5, 0])
    >>> found.count, found.points.round(12).tolist()
    (2, [[3.0, -4.0], [3.0, 4.0], [nan, nan], [nan, nan]])
    >>> intersections([0, 0, 5, 5, 0], [0, 0, 5, 5, 1]).count  # the same outline
    -1
    """
    return intersections_in(_native.intersections(a, b, form))


def collide_moving(a: ArrayLike, b: ArrayLike, steps: ArrayLike, *, form: RowForm = None) -> Bools:
    """Whether they share a point at any time while `b` moves by its step `dx, dy`. It is exact.

    >>> wall, ball = [0, 0, 1, 5, 0], [-4, 0, 1, 1, 0]
    >>> collide_moving(wall, ball, [[8, 0], [1, 0]]).tolist()
    [True, False]
    """
    return _native.collide_moving(a, b, steps, form)


@overload
def first_contact(
    a: Sequence[float], b: Sequence[float], steps: Sequence[float], *, form: RowForm = None
) -> float: ...
@overload
def first_contact(
    a: ArrayLike, b: ArrayLike, steps: ArrayLike, *, form: RowForm = None
) -> Floats: ...
def first_contact(a: ArrayLike, b: ArrayLike, steps: ArrayLike, *, form: RowForm = None) -> Floats:
    """When they first touch, while `b` moves by its step `dx, dy` from time 0 to 1; NaN for a miss.

    Whether it hits is exact. The time is 0 if they collide at the start, and otherwise never late
    and at most 1e-12 early. The steps broadcast with the ellipses.

    >>> wall, ball = [0, 0, 1, 5, 0], [-4, 0, 1, 1, 0]
    >>> first_contact(wall, ball, [[8, 0], [1, 0]]).round(9).tolist()
    [0.25, nan]
    """
    return _native.first_contact(a, b, steps, form)
