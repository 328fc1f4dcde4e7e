"""Finds the bug in a collision test, and shows that the fixed one passes."""

import math

import ellipse_lab

Ellipse = tuple[float, ...]  # x, y, a, b, theta


def half_width(ellipse: Ellipse) -> float:
    _, _, a, b, theta = ellipse
    return max(abs(a * math.cos(theta)), abs(b * math.sin(theta)))


def collide(first: Ellipse, second: Ellipse) -> bool:
    """Rules out the pairs that are apart along x, before a costly test."""
    if abs(second[0] - first[0]) > half_width(first) + half_width(second):
        return False
    return ellipse_lab.collide(first, second)


result = ellipse_lab.verify(collide, size=(1, 1000), max_aspect=20)
print(f"passes: {result.passed}, missed collisions: {result.counts['missed']}")
print(ellipse_lab.hunt(collide, size=(1, 1000), max_aspect=20, budget=20_000).simplest)


# That pair has a rotated ellipse, which is wider than either of its axes alone suggests.
def fixed_half_width(ellipse: Ellipse) -> float:
    _, _, a, b, theta = ellipse
    return math.hypot(a * math.cos(theta), b * math.sin(theta))


half_width = fixed_half_width  # noqa: F811
ellipse_lab.verify(collide, size=(1, 1000), max_aspect=20).assert_passes()
print("the fixed test passes")
