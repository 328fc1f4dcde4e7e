"""Two ellipsoids by MuJoCo's mj_geomDistance. ellipsoid_pairs.py has the flags.

Run with: ellipse-lab verify --shape ellipsoid -- python3 mujoco_ellipsoids.py
"""

import math
from collections.abc import Iterator
from typing import Any

import mujoco
from ellipsoid_pairs import IS_TUNED, WANTS_DISTANCE, read_pair, unscaled
from harness import serve

SIZE = 0
TOLERANCE = 1e-14
ITERATIONS = 1000

# Compiling a model takes far longer than a query, so one model holds many pairs.
GEOMS = 2000
GEOM = '<geom type="ellipsoid" size="1 2 3" contype="0" conaffinity="0"/>'

# The model, its data, the first of the two geoms, a bound on their distance, and the scale.
Shapes = tuple[Any, Any, int, float, float]


def free_geoms() -> Iterator[tuple[Any, Any, int]]:
    while True:
        xml = f"<mujoco><worldbody>{GEOM * GEOMS}</worldbody></mujoco>"
        model = mujoco.MjModel.from_xml_string(xml)
        if IS_TUNED:
            model.opt.ccd_tolerance = TOLERANCE
            model.opt.ccd_iterations = ITERATIONS
        data = mujoco.MjData(model)
        yield from ((model, data, first) for first in range(0, GEOMS, 2))


FREE_GEOMS = free_geoms()


def shapes(numbers: list[float]) -> Shapes:
    pair, scale = read_pair(numbers, SIZE)
    model, data, first = next(FREE_GEOMS)
    for geom, (centre, semi_axes, quaternion) in enumerate(pair, first):
        model.geom_size[geom] = model.geom_aabb[geom, 3:] = semi_axes
        model.geom_rbound[geom] = max(semi_axes)
        data.geom_xpos[geom] = centre
        mujoco.mju_quat2Mat(data.geom_xmat[geom], quaternion)
    bound = 2 * math.dist(pair[0].centre, pair[1].centre) + max(pair[0].semi_axes)
    return model, data, first, bound, scale


def distance(pair: Shapes) -> float:
    model, data, first, bound, scale = pair
    found = mujoco.mj_geomDistance(model, data, first, first + 1, bound, None)
    # It gives the bound back when it finds nothing nearer, and no pair is that far apart.
    if found >= bound:
        raise ArithmeticError("it found no distance")
    return unscaled(found, scale)


def collide(pair: Shapes) -> bool:
    return distance(pair) <= 0


serve(mujoco.__version__, shapes, distance if WANTS_DISTANCE else collide)
