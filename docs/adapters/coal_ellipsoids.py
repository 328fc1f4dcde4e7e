"""Two ellipsoids by coal's GJK and EPA. ellipsoid_pairs.py has the flags.

Run with: ellipse-lab verify --shape ellipsoid -- python3 coal_ellipsoids.py
"""

from typing import Any

import coal
import numpy as np
from ellipsoid_pairs import IS_TUNED, WANTS_DISTANCE, read_pair, unscaled
from harness import serve

SIZE = 50
TOLERANCE = 1e-10
ITERATIONS = 1000

if WANTS_DISTANCE:
    REQUEST, RESULT = coal.DistanceRequest(), coal.DistanceResult()
else:
    REQUEST, RESULT = coal.CollisionRequest(), coal.CollisionResult()
    REQUEST.enable_contact = False  # A yes or no needs no depth.
if IS_TUNED:
    REQUEST.gjk_tolerance = REQUEST.epa_tolerance = TOLERANCE
    REQUEST.gjk_max_iterations = ITERATIONS
    if WANTS_DISTANCE:
        REQUEST.epa_max_iterations = ITERATIONS
    else:
        REQUEST.distance_upper_bound = 0.0  # Nor does it need the clearance.

# Each shape followed by its place, and the scale.
Shapes = tuple[list[Any], float]


def shapes(numbers: list[float]) -> Shapes:
    pair, scale = read_pair(numbers, SIZE)
    arguments = []
    for centre, semi_axes, quaternion in pair:
        place = coal.Transform3s(coal.Quaternion(*quaternion), np.array(centre))
        arguments += [coal.Ellipsoid(*semi_axes), place]
    return arguments, scale


def collide(pair: Shapes) -> bool:
    RESULT.clear()
    return bool(coal.collide(*pair[0], REQUEST, RESULT))


def distance(pair: Shapes) -> float:
    RESULT.clear()
    return unscaled(coal.distance(*pair[0], REQUEST, RESULT), pair[1])


serve(coal.__version__, shapes, distance if WANTS_DISTANCE else collide)
