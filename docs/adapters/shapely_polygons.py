"""Ellipses as shapely users make them: a buffered point, scaled, turned and moved."""

import math
import sys

from shapely import Point, Polygon, affinity

CIRCLE = Point(0, 0).buffer(1)


def polygon(x: float, y: float, a: float, b: float, theta: float) -> Polygon:
    c, s = math.cos(theta), math.sin(theta)
    return affinity.affine_transform(CIRCLE, [a * c, -b * s, a * s, b * c, x, y])


for line in sys.stdin:
    numbers = [float(word) for word in line.split()]
    print(polygon(*numbers[:5]).intersects(polygon(*numbers[5:])))
