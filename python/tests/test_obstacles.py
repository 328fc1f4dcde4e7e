"""How points, segments, rectangles, polygons and balls are read, and how they broadcast."""

import re

import numpy as np
import pytest
from support import UNIT, assert_same_bits, scattered

import ellipse_lab as lab

TRIANGLE = [[2, 0], [4, 1], [4, -1]]
DOT = {"x": 0, "y": 0}
SQUARE = {"xmin": 0, "ymin": 0, "xmax": 1, "ymax": 1}


def test_every_ellipse_meets_every_point():
    ellipses, points = scattered((4,), 1), scattered((3000,), 2)[:, :2]
    found = lab.nearest_point(ellipses[:, None], points)
    assert found.point.shape == found.normal.shape == (4, 3000, 2)
    assert ((found.distance <= 0) == lab.ellipse_hits_point(ellipses[:, None], points)).all()
    for row, column in [(0, 0), (1, 2), (3, 2999)]:
        alone = lab.nearest_point(ellipses[row].tolist(), tuple(points[column]))
        assert_same_bits(alone, tuple(part[row, column] for part in found))
    assert lab.nearest_point(UNIT, []).distance.shape == (0,)


def test_a_segment_or_a_rectangle_may_be_two_points():
    rows = np.sort(scattered((50, 2), 3)[..., :2], axis=1)
    for function in (lab.segment_intersections, lab.ellipse_hits_rectangle):
        ellipse = [3, 3, 2, 1, 0.5]
        assert_same_bits(function(ellipse, rows), function(ellipse, rows.reshape(-1, 4)))


def test_tables_are_read_by_name():
    assert lab.ellipse_hits_point([0, 0, 5, 1, 0], {"y": [0, 4], "x": [4, 0]}).tolist() == [1, 0]
    assert lab.ellipse_hits_rectangle(UNIT, {"xmin": 1, "xmax": 2, "ymin": -1, "ymax": 0})
    assert lab.locate({"y": 0, "x": 3}, {"y": [0, 1, -1], "x": [2, 4, 4]}) is lab.Location.INSIDE
    assert not lab.ball_hits_ball({"r": 1, "x": 0, "y": 0, "z": 3}, [0, 0, 0, 1])
    assert lab.ball_hits_ball({"radius": 2, "x": 0, "y": 3}, [0, 0, 1])


def test_balls_may_have_many_dimensions():
    ones = [1] * 16
    assert lab.ball_hits_ball([0] * 16 + [1], [[*ones, 3], [*ones, 2.9]]).tolist() == [1, 0]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: lab.nearest_point(UNIT, [[0, 0], [0, np.nan]]), "point[1] is not a point: y is"),
        (lambda: lab.nearest_point(UNIT, [1, 2, 3]), "last axis must be a point: x, y"),
        (lambda: lab.nearest_point(UNIT, {"x": 1, "y": 2, "z": 3}), "has a column z"),
        (lambda: lab.nearest_point([UNIT] * 2, np.ones((3, 2))), "give ellipse[:, None] and point"),
        (lambda: lab.ellipse_hits_segment(UNIT, TRIANGLE), "must be a segment: x1, y1, x2, y2"),
        (lambda: lab.ellipse_hits_rectangle(UNIT, [3, 3, 1, 1]), "xmin is 3.0 and xmax is 1.0"),
        (lambda: lab.ellipse_hits_polygon(UNIT, [TRIANGLE] * 2), "must be one polygon"),
        (lambda: lab.locate([0, 0], TRIANGLE + TRIANGLE[:1]), "do not repeat the first"),
        (lambda: lab.nearest_point({**DOT, "r": 1, "unit": "m"}, {**DOT, "unit": "cm"}), "in cm"),
        (lambda: lab.locate({**DOT, "unit": ["m", "cm"]}, TRIANGLE), "unit of point changes"),
        (lambda: lab.locate([0, 0], [*TRIANGLE, [0, np.inf]]), "polygon[3] is not a point"),
        (lambda: lab.ball_hits_ball({**DOT, "w": 9, "r": 1}, [0, 0, 1]), "column w of a is left"),
        (lambda: lab.ellipse_hits_rectangle(UNIT, {**SQUARE, "angle": 90}), "column angle"),
        (lambda: lab.ball_hits_ball([0, 0, 1], [0, 0, 0, 1]), "the same dimension"),
        (lambda: lab.ball_hits_ball([0, 1], [[0, 1], [0, 0]]), "b[1] is not a ball: radius is 0"),
    ],
)
def test_bad_input_names_its_place(call, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        call()
