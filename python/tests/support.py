"""What several test files use."""

import csv
import inspect
import math
import subprocess
import sys
from pathlib import Path

import numpy as np

import ellipse_lab as lab
from ellipse_lab._directions import marked

PACKAGE = Path(__file__).parents[1]
PROJECT = PACKAGE.parent
DATA = PROJECT / "tests" / "data"
COMMAND = Path(sys.executable).with_name("ellipse-lab")

OF_PAIRS = [
    lab.collide,
    lab.relation,
    lab.gap,
    lab.overlap_area,
    lab.iou,
    lab.distance,
    lab.contact,
    lab.intersections,
]
UNIT = (0.0, 0.0, 1.0, 1.0, 0.0)


def rows_of(text):
    return list(csv.DictReader(text.splitlines()))


def cases(name):
    return rows_of((DATA / name).read_text(encoding="utf-8"))


def columns(rows, *names):
    return np.array([[float(row[name] or "nan") for name in names] for row in rows])


def pairs_in(rows):
    rows = [{"ux1": "1", "uy1": "0", "ux2": "1", "uy2": "0", **row} for row in rows]
    names = ["x", "y", "a", "b", "ux", "uy"]
    return [marked(columns(rows, *(name + side for name in names))) for side in "12"]


def scattered(shape, seed, side=6.0):
    """Ellipses with angles, of which some overlap."""
    low, high = [0, 0, 0.5, 0.5, -4], [side, side, 3, 3, 4]
    return np.random.default_rng(seed).uniform(low, high, (*shape, 5))


def parts(answer):
    return list(answer) if isinstance(answer, tuple) else [answer]


def assert_same_bits(left, right):
    for one, other in zip(parts(left), parts(right)):
        one, other = np.array(one, dtype=float), np.array(other, dtype=float)
        assert one.shape == other.shape
        np.testing.assert_array_equal(one.view(np.uint64), other.view(np.uint64))
    assert len(parts(left)) == len(parts(right))


def command(*arguments, **options):
    words = [COMMAND, *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, check=False, **options)


def circles(first, second):
    """Bounding circles, which say yes too often."""
    return math.dist(first[:2], second[:2]) <= max(first[2:4]) + max(second[2:4])


CIRCLES_PROGRAM = [
    sys.executable,
    "-c",
    f"""import math, sys
{inspect.getsource(circles)}
for line in sys.stdin:
    numbers = [float(word) for word in line.split()]
    print(circles(numbers[:5], numbers[5:]))""",
]
