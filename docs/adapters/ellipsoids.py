"""Run with: ellipse-lab verify --shape ellipsoid -- python3 ellipsoids.py"""

import math
import sys

Vector = list[float]


def dot(u: Vector, v: Vector) -> float:
    return u[0] * v[0] + u[1] * v[1] + u[2] * v[2]


def cross(u: Vector, v: Vector) -> Vector:
    return [
        u[1] * v[2] - u[2] * v[1],
        u[2] * v[0] - u[0] * v[2],
        u[0] * v[1] - u[1] * v[0],
    ]


def semi_axes(numbers: list[float], size: float) -> list[Vector]:
    """The three semi-axes as vectors. The quaternion has length 1, and its scalar part is first."""
    a, b, c, w, x, y, z = numbers[3:]
    directions = [
        [1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)],
        [2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)],
        [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)],
    ]
    return [
        [part * length / size for part in u]
        for u, length in zip(directions, (a, b, c), strict=True)
    ]


def collide(first: list[float], second: list[float]) -> bool:
    """Put your own test here. This one uses Perram and Wertheim's contact function."""
    size = max(first[3:6] + second[3:6])
    r = [(second[i] - first[i]) / size for i in range(3)]
    one, two = semi_axes(first, size), semi_axes(second, size)
    faces1, faces2 = ([cross(u, v), cross(v, w), cross(w, u)] for u, v, w in (one, two))

    def squares(faces: list[Vector], vectors: list[Vector]) -> float:
        return sum(dot(face, vector) ** 2 for face in faces for vector in vectors)

    # These are det(S1 + t S2) and r' adj(S1 + t S2) r, as sums of squares.
    d0, d1 = squares(faces1, one) / 3, squares(faces1, two)
    d2, d3 = squares(faces2, one), squares(faces2, two) / 3
    n0, n2 = squares(faces1, [r]), squares(faces2, [r])
    n1 = squares([cross(u, v) for u in one for v in two], [r])

    # The function has one maximum, so bisect ln t on the sign of its slope.
    low, high = -100.0, 100.0
    for _ in range(50):
        t = math.exp((low + high) / 2)
        n, d = n0 + t * (n1 + t * n2), d0 + t * (d1 + t * (d2 + t * d3))
        if t * n > (1 + t) * d:
            return False
        growth = n * d / (1 + t) + t * (
            (n1 + 2 * t * n2) * d - n * (d1 + t * (2 * d2 + 3 * t * d3))
        )
        low, high = ((low + high) / 2, high) if growth > 0 else (low, (low + high) / 2)
    return True


for line in sys.stdin:
    numbers = [float(word) for word in line.split()]
    print(collide(numbers[:10], numbers[10:]))
