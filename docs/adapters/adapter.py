"""Run with: ellipse-lab verify -- python3 adapter.py"""

import math
import sys


def collide(first: list[float], second: list[float]) -> bool:
    """Put your own test here. This one uses Perram and Wertheim's contact function."""
    (x1, y1, a1, b1, theta1), (x2, y2, a2, b2, theta2) = first, second
    size = max(a1, b1, a2, b2)
    dx, dy, a1, b1, a2, b2 = (length / size for length in (x2 - x1, y2 - y1, a1, b1, a2, b2))

    def pull(a: float, b: float, theta: float) -> float:
        c, s = math.cos(theta), math.sin(theta)
        return (b * (dx * c + dy * s)) ** 2 + (a * (dy * c - dx * s)) ** 2

    p1, p2, d1, d2 = pull(a1, b1, theta1), pull(a2, b2, theta2), (a1 * b1) ** 2, (a2 * b2) ** 2
    c, s = math.cos(theta2 - theta1), math.sin(theta2 - theta1)
    m = (c * a1 * b2) ** 2 + (c * b1 * a2) ** 2 + (s * a1 * a2) ** 2 + (s * b1 * b2) ** 2
    # They are apart if d2 t^3 + B t^2 + C t + d1 is negative at its last turning point t > 0.
    B, C = d2 + m - p2, d1 + m - p1
    if (B >= 0 and C >= 0) or B * B <= 3 * d2 * C:
        return True
    root = math.sqrt(B * B - 3 * d2 * C)
    t = (root - B) / (3 * d2) if B < 0 else -C / (root + B)
    return ((d2 * t + B) * t + C) * t + d1 >= 0


for line in sys.stdin:
    numbers = [float(word) for word in line.split()]
    try:
        print(collide(numbers[:5], numbers[5:]))
    except ArithmeticError:  # A crash would count the same, but cost a restart.
        print("failed")
