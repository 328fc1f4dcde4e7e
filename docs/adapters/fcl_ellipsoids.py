"""Two ellipsoids by python-fcl. ellipsoid_pairs.py has the flags.

Run with: ellipse-lab verify --shape ellipsoid -- python3 fcl_ellipsoids.py
"""

import sys
from typing import Any

import fcl
from ellipsoid_pairs import IS_TUNED, WANTS_DISTANCE, read_pair, unscaled
from harness import serve
from watchdog import Watchdog

# The package exposes no tolerance, so only the pair's size can change one.
SIZE = 20 if WANTS_DISTANCE else 26

if WANTS_DISTANCE:
    REQUEST = fcl.DistanceRequest(enable_signed_distance=True)
elif IS_TUNED:
    REQUEST = fcl.CollisionRequest(gjk_solver_type=fcl.GJKSolverType.GST_INDEP)
else:
    REQUEST = fcl.CollisionRequest()

# The two objects, and the scale.
Shapes = tuple[list[Any], float]


def shapes(numbers: list[float]) -> Shapes:
    pair, scale = read_pair(numbers, SIZE)
    objects = [
        fcl.CollisionObject(fcl.Ellipsoid(*semi_axes), fcl.Transform(quaternion, centre))
        for centre, semi_axes, quaternion in pair
    ]
    return objects, scale


def collide(pair: Shapes) -> bool:
    return bool(fcl.collide(*pair[0], REQUEST))


def distance(pair: Shapes) -> float:
    return unscaled(fcl.distance(*pair[0], REQUEST), pair[1])


CALL = distance if WANTS_DISTANCE else collide


def answer(numbers: list[float]) -> float:
    return CALL(shapes(numbers))


if __name__ == "__main__":
    if "--time" in sys.argv:
        serve(fcl.__version__, shapes, CALL)
    else:
        # FCL hangs or crashes on some pairs.
        serve(fcl.__version__, list, Watchdog(answer))
