"""The certified functions of points, segments, rectangles, polygons and balls.

A point is `x, y`, a segment is `x1, y1, x2, y2`, and a rectangle is `xmin, ymin, xmax, ymax`. The
last two may also be given as two points, of shape (..., 2, 2). All of them broadcast. A polygon has
a row `x, y` for each vertex, and a call takes only one.
"""

from __future__ import annotations

from numpy.typing import ArrayLike

from . import _native
from ._answers import Bools, Codes, Intersections, Location, NearestPoint, intersections_in, plain
from ._ellipses import RowForm


def nearest_point(ellipse: ArrayLike, point: ArrayLike, *, form: RowForm = None) -> NearestPoint:
    """The point of the outline that is nearest to `point`, with its distance and its normal.

    The distance is negative inside the ellipse, and its sign is exact. Its error is under 1e-13 of
    the major semi-axis plus its own size.

    >>> found = nearest_point([0, 0, 5, 3, 0], [0, 1])
    >>> found.point.tolist(), found.distance, found.normal.tolist()
    ([0.0, 3.0], -2.0, [0.0, 1.0])
    """
    records = _native.nearest_point(ellipse, point, form)
    return NearestPoint(records[..., :2], plain(records[..., 2]), records[..., 3:])


def segment_intersections(
    ellipse: ArrayLike, segment: ArrayLike, *, form: RowForm = None
) -> Intersections:
    """The points where a segment meets the outline. Their count and multiplicities are exact.

    >>> found = segment_intersections([0, 0, 5, 5, 0], [-9, 3, 9, 3])
    >>> found.points[: found.count].round(12).tolist()
    [[-4.0, 3.0], [4.0, 3.0]]
    """
    return intersections_in(_native.segment_intersections(ellipse, segment, form))


def ellipse_hits_point(ellipse: ArrayLike, point: ArrayLike, *, form: RowForm = None) -> Bools:
    """Whether a point is in the ellipse or on its outline, exactly.

    >>> ellipse_hits_point([0, 0, 5, 5, 0], [[3, 4], [3, 4.001]]).tolist()
    [True, False]
    """
    return _native.ellipse_hits_point(ellipse, point, form)


def ellipse_hits_segment(ellipse: ArrayLike, segment: ArrayLike, *, form: RowForm = None) -> Bools:
    """Whether the filled ellipse shares a point with a segment, exactly.

    >>> ellipse_hits_segment([0, 0, 5, 5, 0], [[1, 7], [7, -1]])
    True
    """
    return _native.ellipse_hits_segment(ellipse, segment, form)


def ellipse_hits_rectangle(
    ellipse: ArrayLike, rectangle: ArrayLike, *, form: RowForm = None
) -> Bools:
    """Whether the filled ellipse shares a point with a filled rectangle, exactly.

    >>> ellipse_hits_rectangle([0, 0, 5, 5, 0], [3, 4, 9, 9])
    True
    """
    return _native.ellipse_hits_rectangle(ellipse, rectangle, form)


def ellipse_hits_polygon(ellipse: ArrayLike, polygon: ArrayLike, *, form: RowForm = None) -> Bools:
    """Whether the filled ellipse shares a point with a filled polygon, exactly.

    The polygon may be concave, but must not cross or touch itself. Do not repeat its first vertex.

    >>> ellipse_hits_polygon([[0, 0, 1, 1, 0], [0, 0, 2, 1, 0]], [[2, 0], [4, 1], [4, -1]]).tolist()
    [False, True]
    """
    return _native.ellipse_hits_polygon(ellipse, polygon, form)


def segment_hits_polygon(segment: ArrayLike, polygon: ArrayLike) -> Bools:
    """Whether a segment shares a point with a filled polygon, exactly.

    >>> segment_hits_polygon([2, -5, 2, 5], [[2, 0], [4, 1], [4, -1]])
    True
    """
    return _native.segment_hits_polygon(segment, polygon)


def locate(point: ArrayLike, polygon: ArrayLike) -> Codes:
    """Where a point lies to a polygon, exactly: a `Location`, or an array of their codes.

    >>> locate([3, 0.5], [[2, 0], [4, 1], [4, -1]])
    <Location.ON: 1>
    """
    codes = _native.locate(point, polygon)
    return Location(codes) if isinstance(codes, int) else codes


def ball_hits_ball(a: ArrayLike, b: ArrayLike) -> Bools:
    """Whether two balls share a point, exactly. A ball is its centre's coordinates and its radius.

    >>> ball_hits_ball([0, 0, 0, 1], [[1, 2, 2, 2], [1, 2, 2, 1.9]]).tolist()
    [True, False]
    """
    return _native.ball_hits_ball(a, b)
