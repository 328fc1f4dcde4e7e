"""The usual test with scipy: the ellipses meet unless K(s) dips below 0 for some s in (0, 1).

K(s) = 1 - r' (S1 / (1 - s) + S2 / s)^-1 r, for the shape matrices S1 and S2 and the offset r.
Diagonalising both matrices at once leaves a sum of two terms for minimize_scalar.
"""

import sys

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import LinAlgError, eigh
from scipy.optimize import minimize_scalar


def shape(a: float, b: float, theta: float) -> NDArray[np.float64]:
    axes = np.array(
        [[a * np.cos(theta), -b * np.sin(theta)], [a * np.sin(theta), b * np.cos(theta)]]
    )
    return np.asarray(axes @ axes.T)


def answer(first: list[float], second: list[float]) -> str:
    try:
        values, vectors = eigh(shape(*first[2:]), shape(*second[2:]))
    except (LinAlgError, ValueError):
        return "failed"
    squares = (vectors.T @ np.subtract(second[:2], first[:2])) ** 2

    def k(s: float) -> float:
        return float(1 - np.sum(squares * s * (1 - s) / (1 + s * (values - 1))))

    least = minimize_scalar(k, bounds=(0, 1), method="bounded").fun
    return "failed" if np.isnan(least) else str(least >= 0)


for line in sys.stdin:
    numbers = [float(word) for word in line.split()]
    print(answer(numbers[:5], numbers[5:]))
