"""Times the package on one core, beside Rust, shapely, scipy and numpy.

`make python-speed` runs it. Each time is the median of several turns.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

import numpy as np
import shapely
from rust_calls import Array, rust_calls
from scenes import time_scenes
from timing import keep_to_one_core, side_by_side, timed

import ellipse_lab as lab

PAIRS = 100_000
FUNCTIONS = [
    "collide",
    "relation",
    "gap",
    "overlap_area",
    "iou",
    "distance",
    "contact",
    "intersections",
    "first_contact",
]


def shuffled(a: Array, b: Array) -> tuple[Array, Array]:
    """A family's pairs follow a pattern, which a processor would learn."""
    order = np.random.default_rng(1).permutation(len(a))
    return a[order], b[order]


def against_rust() -> None:
    print(f"\n{PAIRS:,} `generic` pairs, in ns a pair:\n")
    print("| function | form | Python | Rust | ratio |\n|---|---|---|---|---|")
    for form in ("direction", "theta"):
        a, b = shuffled(*lab.generate("generic", PAIRS, form=form))
        # Each move ends beyond the first centre and to one side, so some hit and some miss.
        offset = a[:, :2] - b[:, :2]
        steps = 2 * offset + np.random.default_rng(2).normal(size=(PAIRS, 1)) * offset[:, ::-1]
        with rust_calls(a, b, steps) as ask:
            for name in FUNCTIONS:
                arguments = (a, b, steps) if name == "first_contact" else (a, b)
                python, rust = side_by_side(
                    timed(partial(getattr(lab, name), *arguments)),
                    partial(seconds_in_rust, ask, name),
                )
                times = " | ".join(f"{1e9 * seconds / PAIRS:.1f}" for seconds in (python, rust))
                print(f"| `{name}` | {form} | {times} | {python / rust:.2f} |", flush=True)


def seconds_in_rust(ask: Callable[[str], Array], name: str) -> float:
    return float(ask(f"time {name}")[0])


def polygons(ellipses: Array) -> Array:
    """Each ellipse as a 64-gon, with no loop in Python."""
    x, y, a, b, theta = ellipses.T[:, :, None]
    # shapely takes a ring sooner if it is closed already.
    turns = np.arange(65) % 64 * (2 * math.pi / 64)
    along, across = a * np.cos(turns), b * np.sin(turns)
    cos, sin = np.cos(theta), np.sin(theta)
    corners = np.stack([x + along * cos - across * sin, y + along * sin + across * cos], axis=-1)
    return np.asarray(shapely.polygons(corners))


def iou_of_polygons(firsts: Array, seconds: Array) -> Array:
    """The union comes from the areas, which is quicker than building it."""
    shared = shapely.area(shapely.intersection(firsts, seconds))
    return np.asarray(shared / (shapely.area(firsts) + shapely.area(seconds) - shared))


def against_shapely(family: str, pairs: int = 5000) -> None:
    a, b = shuffled(*lab.generate(family, pairs, form="theta"))
    firsts, seconds = polygons(a), polygons(b)
    ours, whole, ready = side_by_side(
        timed(lambda: lab.iou(a, b), times=5),
        timed(lambda: iou_of_polygons(polygons(a), polygons(b))),
        timed(lambda: iou_of_polygons(firsts, seconds)),
        rounds=7,
    )
    error = np.abs(iou_of_polygons(firsts, seconds) - lab.iou(a, b)).max()
    times = " | ".join(f"{1e6 * time / pairs:.2f}" for time in (ours, whole, ready))
    print(f"| `{family}` | {times} | {whole / ours:.0f} | {ready / ours:.0f} | {error:.1e} |")


def one_pair() -> None:
    a, b = (rows[3] for rows in lab.generate("generic", 4, form="theta"))
    kinds = {"tuples": (tuple(a.tolist()), tuple(b.tolist())), "lists": (a.tolist(), b.tolist())}
    calls = {kind: partial(lab.collide, *pair) for kind, pair in kinds.items()}
    calls["arrays"] = partial(lab.collide, a, b)
    times = side_by_side(*(timed(call, times=10_000) for call in calls.values()))
    each = ", ".join(f"{1e6 * time:.2f} us on {kind}" for kind, time in zip(calls, times))
    print(f"\nOne `collide`: {each}.")


def sparse_matrix(count: int = 10_000) -> None:
    random = np.random.default_rng(3)
    a, b = random.uniform([0, 0, 1, 1, 0], [1000, 1000, 5, 5, math.pi], (2, count, 5))
    ours, filling = side_by_side(
        timed(lambda: lab.iou_matrix(a, b)), timed(lambda: np.full((count, count), 1.0)), rounds=7
    )
    print(
        f"\n`iou_matrix` of {count:,} by {count:,}, with {len(lab.overlaps(a, b).first):,} "
        f"overlaps: {ours:.3f} s, which is {ours / filling:.2f} times the {filling:.3f} s of "
        "`numpy.full`."
    )


def main() -> None:
    keep_to_one_core()
    print(f"numpy {np.__version__}, shapely {shapely.__version__}")
    against_rust()
    print("\n`iou` and shapely on 64-gons, in us a pair. Ready polygons are built beforehand.\n")
    print("| family | `iou` | shapely | ready | times as fast | as ready | shapely's worst error |")
    print("|---" * 7 + "|")
    for family in ("generic", "detect"):
        against_shapely(family)
    one_pair()
    sparse_matrix()
    time_scenes()


if __name__ == "__main__":
    main()
