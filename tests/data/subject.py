"""An exact solver for `--form direction` or `theta`, with a fault to plant: subject.py FAULT."""

import math
import os
import struct
import subprocess
import sys
import time
from fractions import Fraction

FAULT = sys.argv[1]
POISON = 13.0


def single(value):
    return Fraction(struct.unpack("f", struct.pack("f", value))[0])


def with_direction(x, y, a, b, theta):
    if FAULT == "clamped":
        theta = min(max(theta, -math.pi), math.pi)
    return [x, y, a, b, math.cos(theta), math.sin(theta)]


def collide(numbers):
    x1, y1, a1, b1, u1, v1, x2, y2, a2, b2, u2, v2 = map(
        single if FAULT == "f32" else Fraction, numbers
    )
    if FAULT == "a-is-major":
        (b1, a1), (b2, a2) = sorted((a1, b1)), sorted((a2, b2))
    if FAULT == "mirrored":
        v1, v2 = -v1, -v2
    if FAULT == "epsilon":
        a1, b1 = a1 + Fraction(1e-9), b1 + Fraction(1e-9)
    if FAULT == "lopsided":
        a1, b1 = a1 * 2, b1 * 2
    x, y, n1, n2 = x2 - x1, y2 - y1, u1 * u1 + v1 * v1, u2 * u2 + v2 * v2
    p1 = ((b1 * (x * u1 + y * v1)) ** 2 + (a1 * (x * v1 - y * u1)) ** 2) * n2
    p2 = ((b2 * (x * u2 + y * v2)) ** 2 + (a2 * (x * v2 - y * u2)) ** 2) * n1
    c, s = u1 * u2 + v1 * v2, u1 * v2 - v1 * u2
    m = c * c * ((a1 * b2) ** 2 + (b1 * a2) ** 2) + s * s * ((a1 * a2) ** 2 + (b1 * b2) ** 2)
    D, A = (a1 * b1) ** 2 * n1 * n2, (a2 * b2) ** 2 * n1 * n2
    B, C = A + m - p2, D + m - p1
    discriminant = (
        (B * C) ** 2 - 4 * A * C**3 - 4 * B**3 * D - 27 * (A * D) ** 2 + 18 * A * B * C * D
    )
    if FAULT == "no-containment":
        return discriminant <= 0
    if FAULT == "touching-apart":
        return not (min(B, C) < 0 and discriminant >= 0)
    return not (min(B, C) < 0 and discriminant > 0)


if FAULT == "daemons":
    for own_session in (False, True):
        child = subprocess.Popen(["sleep", "60"], start_new_session=own_session)
        with open(sys.argv[2], "a") as pids:
            print(child.pid, file=pids)

for count, line in enumerate(sys.stdin):
    numbers = [float(word) for word in line.split()]
    if len(numbers) == 10:
        numbers = with_direction(*numbers[:5]) + with_direction(*numbers[5:])
    if numbers[2] == POISON:
        if FAULT == "crash":
            raise ValueError("cannot take thirteen")
        if FAULT == "abort":
            os._exit(3)
        if FAULT in ("hang", "daemons"):
            time.sleep(60)
        if FAULT == "stray":
            print("debug: thirteen")
        if FAULT == "extra":
            print(0)
        if FAULT == "skip":
            continue
    if FAULT == "tires" and count == 30:
        sys.exit(4)
    print(collide(numbers))
