"""How the leaderboard's adapters read a pair of ellipsoids, and the two flags that they share.

With --distance an adapter gives the signed distance, for `--answers distance`.
With --defaults it leaves the pair and the library's settings as they come.
"""

import math
import sys
from typing import NamedTuple

WANTS_DISTANCE = "--distance" in sys.argv
IS_TUNED = "--defaults" not in sys.argv


class Ellipsoid(NamedTuple):
    centre: list[float]
    semi_axes: list[float]
    quaternion: list[float]  # w, x, y, z


def read_pair(numbers: list[float], size: int) -> tuple[list[Ellipsoid], float]:
    """The two ellipsoids, and what every length was multiplied by.

    The libraries' tolerances are absolute. So the first centre is moved to the origin, and the
    largest semi-axis is made about 2**size. Scaling by a power of two rounds nothing.
    """
    origin, scale = [0.0, 0.0, 0.0], 1.0
    if IS_TUNED:
        _, exponent = math.frexp(max(numbers[3:6] + numbers[13:16]))
        origin, scale = numbers[:3], math.ldexp(1.0, size + 1 - exponent)

    def ellipsoid(own: list[float]) -> Ellipsoid:
        centre = [(own[axis] - origin[axis]) * scale for axis in range(3)]
        return Ellipsoid(centre, [length * scale for length in own[3:6]], own[6:])

    return [ellipsoid(numbers[:10]), ellipsoid(numbers[10:])], scale


def unscaled(distance: float, scale: float) -> float:
    """The distance in the input's units. The largest float is a library's mark for no result."""
    if not abs(distance) < sys.float_info.max:
        raise ArithmeticError(f"the distance is {distance}")
    return distance / scale
