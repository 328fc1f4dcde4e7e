"""Runs the vectors of `ellipse-lab vectors`: python3 run_vectors.py vectors.csv my_module

The module's function has the name of the answers' column, such as `collide`. It is given two
tuples of numbers, or for `roots` one, and returns what docs/guide/vectors.md says.
"""

import csv
import importlib
import math
import sys
from typing import Any


def is_right(kind: str, said: Any, answer: str, tolerance: float) -> bool:
    if kind == "relation":
        return bool(said == answer)
    wanted = [float(word) for word in answer.split()]
    if kind == "roots":
        return len(said) == len(wanted) and all(
            any(abs(root - true) <= tolerance * abs(true) for root in said) for true in wanted
        )
    if kind == "points":
        points = list(zip(wanted[::2], wanted[1::2]))
        return len(said) == len(points) and all(
            any(math.dist(point, true) <= tolerance for point in said) for true in points
        )
    return bool(abs(said - wanted[0]) <= tolerance)


sys.path.insert(0, ".")
with open(sys.argv[1], newline="", encoding="utf-8-sig") as file:
    header, *rows = filter(None, csv.reader(file))
kind = header[-2]
function = getattr(importlib.import_module(sys.argv[2]), kind)
failed = 0
for name, *cells, answer, tolerance in rows:
    numbers = tuple(map(float, cells))
    half = len(numbers) // 2
    try:
        said = function(numbers) if kind == "roots" else function(numbers[:half], numbers[half:])
        passes = is_right(kind, said, answer, float(tolerance))
    except Exception as error:  # noqa: BLE001 - Whatever it raises fails that vector.
        said, passes = error, False
    if not passes:
        failed += 1
        print(f"{name}: given {' '.join(cells)}, it said {said!r} and not [{answer}]")
print(f"{failed} of {len(rows)} vectors failed")
sys.exit(1 if failed or not rows else 0)
