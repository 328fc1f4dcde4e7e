"""The module `ellipsoid`: known answers, broadcasting, tables, scenes and bad input."""

import re

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.transform import Rotation
from support import assert_same_bits, cases, columns, parts

from ellipse_lab import Relation, ellipsoid

NAMES = ["x", "y", "z", "a", "b", "c", "qw", "qx", "qy", "qz"]
OF_PAIRS = [getattr(ellipsoid, name) for name in ellipsoid.__all__ if name != "overlaps"]
EGG = [0, 0, 0, 3, 2, 1, 1, 0, 0, 0]
UNTURNED = dict(zip(NAMES[:6], EGG))


def scattered(count, seed, side=5.0):
    low, high = [0] * 3 + [0.5] * 3 + [-1] * 4, [side] * 3 + [2] * 3 + [1] * 4
    return np.random.default_rng(seed).uniform(low, high, (count, 10))


def test_the_known_answers():
    rows = cases("ellipsoids.csv")
    assert len(rows) == 327
    a, b = (columns(rows, *(name + side for name in NAMES)) for side in "12")
    gap, distance = columns(rows, "want_gap", "want_distance").T
    assert ellipsoid.collide(a, b).tolist() == [row["want_collide"] == "true" for row in rows]
    relations = [Relation[row["want_relation"].upper().replace("-", "_")] for row in rows]
    assert ellipsoid.relation(a, b).tolist() == relations
    np.testing.assert_allclose(ellipsoid.gap(a, b), gap, rtol=1e-13, atol=0)

    found = ellipsoid.contact(a, b)
    allowed = 1e-12 * (np.maximum(a, b)[:, 3:6].max(axis=1) + abs(distance))
    assert (abs(found.distance - distance) <= allowed).all()
    assert (np.sign(found.distance) == np.sign(gap)).all()
    step = found.points[:, 1] - found.points[:, 0]
    assert (abs(step - distance[:, None] * found.normal) <= allowed[:, None]).all()
    assert_same_bits(ellipsoid.distance(a, b), found.distance)


@pytest.mark.parametrize("function", OF_PAIRS)
def test_ellipsoids_and_spheres_broadcast_to_the_answers_of_single_calls(function):
    solids, spheres = scattered(7, 1), scattered(9, 2)[:, :4]
    found = function(solids[:, None], spheres)
    for i, j in np.ndindex(7, 9):
        x, y, z, r = spheres[j].tolist()
        single = function(solids[i].tolist(), [x, y, z, r, r, r, 1, 0, 0, 0])
        assert_same_bits(tuple(part[i, j] for part in parts(found)), tuple(parts(single)))
    assert len(parts(function([], EGG))[0]) == 0


def test_scipys_quaternion_turns_as_scipy_does_once_it_is_rolled():
    turn = Rotation.from_euler("xyz", [0.3, 1.1, -0.7])
    turned = [0, 0, 0, 3, 2, 1, *np.roll(turn.as_quat(), 1, axis=-1)]
    spheres = np.column_stack([turn.apply(10 * np.eye(3)), np.ones(3)])
    np.testing.assert_allclose(ellipsoid.distance(turned, spheres), [6, 7, 8], rtol=1e-12)


def test_a_table_is_read_by_its_names():
    rows = scattered(20, 3)
    table = pd.DataFrame(rows, columns=NAMES)[[*NAMES[:6], "qx", "qy", "qz", "qw"]].assign(mass=2.5)
    assert_same_bits(ellipsoid.gap(table, EGG), ellipsoid.gap(rows, EGG))
    spheres = table[["a", "z", "y", "x", "mass"]].rename(columns={"a": "radius"})
    assert_same_bits(ellipsoid.gap(spheres, EGG), ellipsoid.gap(rows[:, :4], EGG))
    assert ellipsoid.relation(UNTURNED, EGG) is Relation.COINCIDENT


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        ([EGG, [*EGG[:5], 0, *EGG[6:]]], "b[1] is not an ellipsoid: c is 0.0"),
        ([[EGG, [*EGG[:9], np.nan]]], "b[0, 1] is not an ellipsoid: qz is NaN"),
        ([*EGG[:6], 0, 0, 0, 0], "b is not an ellipsoid: the quaternion is 0"),
        ([[0, 0, 0, 1], [0, 0, 0, -1]], "b[1] is not a sphere: radius is -1.0"),
        (EGG[:6], "b has shape (6,), but its last axis must be an ellipsoid: x, y, z, a, b, c, qw"),
        (np.ma.masked_equal(EGG, 3), "b has masked numbers"),
        ({**UNTURNED, "q0": 1, "q1": 0, "q2": 0, "q3": 0}, "its column q0 is left over"),
        ({**UNTURNED, "qx": 0, "qy": 0, "qz": 0, "w": 1}, "needs one column called qw"),
        ({"x": 0, "y": 0, "radius": 1}, "needs one column called z"),
        ({"x": 0, "y": 0, "z": 0, "radius": 1, "aspect": 2}, "a column aspect beside radius"),
    ],
)
def test_bad_input_is_named(bad, words):
    for function in OF_PAIRS:
        with pytest.raises(ValueError, match=re.escape(words)):
            function(EGG, bad)


# The larger scene is searched on other threads.
@pytest.mark.parametrize("count", [100, 2100])
def test_a_periodic_scene_lists_what_testing_every_image_finds(count):
    sides = np.array([16.0, 32.0, 64.0])
    a, b = scattered(30, 4, side=16), scattered(count, 5, side=16)
    wanted = []
    for x in (-1, 0, 1):
        codes = ellipsoid.relation(a[:, None], b + np.eye(10)[0] * x * sides[0])
        wanted += [(i, j, x, 0, 0, codes[i, j]) for i, j in np.argwhere(codes)]
    found = ellipsoid.overlaps(a, b, sides)
    assert list(zip(found.first, found.second, *found.image.T, found.relation)) == sorted(wanted)
    assert found.image.any()


def test_a_scene_refuses_bad_options():
    for options, words in [
        ({"periodic": (9, 9)}, "width, height and depth"),
        ({"periodic": (9, 9, 0)}, "periodic: each side"),
        ({"periodic": (9, 9, 0.001)}, r"a\[0\]: shape 0 extends"),
        ({"max_pairs": 0}, "more than 0 pairs"),
    ]:
        with pytest.raises(ValueError, match=words):
            ellipsoid.overlaps([EGG, EGG], **options)
    assert ellipsoid.overlaps([EGG, EGG]).image.tolist() == [[0, 0, 0]]
