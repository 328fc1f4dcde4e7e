"""What a row's numbers mean: its form, its columns' names, and what is refused as uncertain."""

import collections
import copy
import math
import pickle

import numpy as np
import pandas as pd
import pytest
from support import OF_PAIRS, assert_same_bits, scattered

import ellipse_lab as lab

LABEL = [0, 0, 4, 1, 0]
SCORED = [0, 0, 4, 1, 0, 0.9]
OF_ARRAYS = [*OF_PAIRS, lab.iou_matrix, lab.overlaps, lab.truth]


@pytest.mark.parametrize("function", OF_ARRAYS)
@pytest.mark.parametrize("make", [list, tuple, np.array, lambda row: np.float32([row, row])])
def test_six_plain_columns_need_their_form(function, make):
    for form in (None, "theta", "degrees"):
        with pytest.raises(ValueError, match='b has six columns.*form="direction"'):
            function(LABEL, make(SCORED), form=form)
    upright = make([0, 0, 4, 1, 0, 1])
    turned = make([0, 0, 4, 1, 90])
    assert_same_bits(
        function(LABEL, upright, form="direction"), function(LABEL, turned, form="degrees")
    )


def test_moves_and_given_pairs_need_it_too():
    with pytest.raises(ValueError, match="six columns"):
        lab.first_contact(SCORED, LABEL, [1, 0])
    with pytest.raises(ValueError, match="six columns"):
        lab.verify(lab.collide, given=(SCORED, LABEL))
    assert lab.verify(lab.collide, given=(SCORED, LABEL), form="direction", beside=[])
    with pytest.raises(ValueError, match="theta, degrees, direction"):
        lab.iou(LABEL, LABEL, form="deg")


def test_our_own_rows_are_accepted_while_their_columns_stay_in_place():
    a, b = lab.generate("generic", 6)
    moved = a.copy()
    moved[:, :2] += 1
    for rows in [
        a[0],
        a[::2],
        a[a[:, 0] >= 0],
        a[[1, 2], :],
        a[:, None],
        a[..., :6],
        a.reshape(2, 3, 6),
        a.astype(np.float32),
        a * 2,
        moved,
        list(a),
        np.concatenate([a, b]),
        np.stack([a, b]),
        np.stack(arrays=[a, b], axis=-2),
        np.copy(a),
        np.delete(a, 0, 0),
        np.vstack([a, b[0]]),
        pickle.loads(pickle.dumps(a)),
        copy.deepcopy(a),
        [lab.from_opencv(((0, 0), (4, 2), 30)), lab.from_covariance([0, 0], np.eye(2))],
    ]:
        assert_same_bits(lab.gap(rows, LABEL), lab.gap(np.array(rows), LABEL, form="direction"))
    for rows in [
        np.array(a),
        a.tolist(),
        np.ones_like(a),
        np.roll(a, 1),
        a[:, ::-1],
        a[:, 0],
        a[:, [0, 1, 2, 3, 4, 4]],
        np.concatenate([a[:, :5], b[:, :1]], axis=1),
        np.concatenate([a, [SCORED]]),
        [a[0], SCORED],
    ]:
        with pytest.raises(ValueError, match="six columns"):
            lab.gap(rows, LABEL)
    for rows in [a[:, :5], np.vstack([a[:, :5], b[:, :5]]), [a[0, :5], LABEL]]:
        with pytest.raises(ValueError, match="ux is not an angle"):
            lab.gap(rows, LABEL)
    assert type(a[:, 0]) is np.ndarray and type(a.sum()) is np.float64 and type(a > 0) is np.ndarray


@pytest.mark.parametrize("vectorized", [False, True])
def test_what_verify_hands_out_is_accepted(vectorized):
    keywords = {"form": "direction", "family": "generic", "pairs": 20, "beside": []}
    assert lab.verify(lab.collide, vectorized=vectorized, **keywords)
    example = lab.verify(lambda a, b: True, **keywords).complaints[0].example
    assert not lab.collide(example.a[:], pickle.loads(pickle.dumps(example.b)))
    with pytest.raises(ValueError, match="ux is not an angle"):
        lab.collide(example.a[:5], example.b)


def test_columns_with_names_are_read_by_name():
    rows = scattered((7,), 1)
    x, y, a, b, theta = rows.T
    named = {"score": x + y, "Theta": theta, "b": b, "a": a, "y": y, "X": x}
    frame = pd.DataFrame(named).assign(label="cell")
    Row = collections.namedtuple("Row", named)
    tuples = [Row(*row) for row in zip(*named.values())]
    expected = lab.gap(rows, LABEL)
    for table in [
        named,
        frame,
        frame.to_records(),
        frame.to_dict("records"),
        list(frame.itertuples()),
        [row for _, row in frame.iterrows()],
        tuples,
        collections.deque(tuples),
        pd.Series(tuples),
        pd.DataFrame(rows),
        {"cx": x, "cy": y, "width": 2 * a, "height": 2 * b, "theta": theta},
        {
            "uy": np.array([math.sin(t) for t in theta]),
            "ux": np.cos(theta),
            "x": x,
            "y": y,
            "rx": a,
            "ry": b,
        },
    ]:
        np.testing.assert_allclose(lab.gap(table, LABEL), expected, rtol=1e-12)
    for row in [frame.iloc[3], frame.to_records()[3], tuples[3]]:
        assert lab.gap(row, LABEL) == expected[3]
    assert lab.overlaps(frame).first.tolist() == lab.overlaps(rows).first.tolist()
    assert lab.iou(frame[:0], LABEL).shape == (0,)


def test_a_name_or_the_form_gives_the_unit_of_an_angle():
    def iou(form=None, **columns):
        return lab.iou({"x": 0, "y": 0, "a": 1, "b": 4, **columns}, LABEL, form=form)

    assert iou(deg=90) == iou("degrees", angle=90) == iou("degrees", theta=90) == 1
    assert iou() == iou("theta", angle=0) == iou(id=7, label="cell") < 0.2
    assert lab.iou({"x": 0, "y": 0, "r": 2, "mass": 5}, [0, 0, 2, 2, 0]) == 1
    for columns, cause in [
        ({"angle": 1}, "degrees or radians"),
        ({"theta": 90}, "degrees or radians"),
        ({"score": 0.9}, "score is left over"),
        ({"phi": [None, "1.5"]}, "phi is left over"),
        ({"z": [0, 9], "theta": 0}, "solids"),
        ({"theta": 1, "deg": 1}, "one column called theta"),
        ({"theta": 1, "ux": 1, "uy": 0}, "both a direction and an angle"),
    ]:
        with pytest.raises(ValueError, match=cause):
            iou(**columns)
    with pytest.raises(ValueError, match="may be radians"):
        iou("degrees", theta=0.5)


class Measured(np.ndarray):
    """A column with a unit, as astropy's."""

    @classmethod
    def of(cls, number, unit):
        column = np.array([number], dtype=float).view(cls)
        column.unit = unit
        return column


def test_a_columns_own_unit_is_read_or_refused():
    table = {"x": Measured.of(0, "mm"), "y": 0, "a": 1, "b": 4, "theta": Measured.of(90, "deg")}
    assert lab.iou(table, LABEL).tolist() == [1]
    with pytest.raises(ValueError, match="differ in unit"):
        lab.iou({**table, "a": Measured.of(1, "m")}, LABEL)
    with pytest.raises(ValueError, match="a is in mm, but b is in cm"):
        lab.iou(table, {**table, "x": Measured.of(0, "cm")})
    with pytest.raises(ValueError, match="in rad"):
        lab.from_opencv({"x": 0, "y": 0, "w": 2, "h": 1, "angle": Measured.of(1, "rad")})


def test_names_that_are_not_an_ellipses_are_refused():
    for names, cause in [
        (["left", "top", "p", "q", "k"], "one column called x or cx"),
        (["x", "y", "radius", "aspect", "theta"], "column aspect beside radius"),
        (["x", "y", "rx", "ry", "radius"], "column radius beside"),
        (["x", "y", "w", "h", "r"], "column h beside r"),
        (["x", "y", "width", "height", "Major"], "column Major beside width"),
    ]:
        with pytest.raises(ValueError, match=cause):
            lab.iou(pd.DataFrame([[0, 0, 4, 1, 1]], columns=names), LABEL)


def test_the_converters_and_steps_read_names_too():
    boxes = pd.DataFrame({"angle": [30], "h": [2], "w": [8], "cy": [5], "cx": [1], "score": [0.9]})
    assert_same_bits(lab.from_opencv(boxes), lab.from_opencv([[1, 5, 8, 2, 30]]))
    assert_same_bits(lab.from_opencv(boxes.itertuples()), lab.from_opencv(boxes))
    with pytest.raises(ValueError, match="y before x"):
        lab.from_covariance(pd.DataFrame({"y": [3], "x": [2]}), np.eye(2))
    with pytest.raises(ValueError, match="frame changes"):
        lab.overlaps({"frame": [0, 1], "x": [0, 0], "y": 0, "r": 1})
    circle = {"x": 0, "y": 0, "r": 1}
    assert lab.overlaps({**circle, "image": 1, "z": 0.0}, {**circle, "Image": 1.0})
    for name, cells in [("image", "ab"), ("z", [0, 50]), ("unit", ["mm", "m"])]:
        with pytest.raises(ValueError, match="image changes|solids|a is in mm"):
            lab.overlaps(*({**circle, name: cell} for cell in cells))
    steps = pd.DataFrame({"dy": [0], "dx": [-9]})
    assert lab.first_contact(LABEL, [9, 0, 1, 1, 0], steps).round(3).tolist() == [0.444]


def test_an_answer_is_true_only_if_it_found_something():
    near, far = [1, 0, 4, 1, 0], [9, 0, 4, 1, 0]
    assert lab.intersections(LABEL, near) and lab.intersections(LABEL, LABEL)
    assert not lab.intersections(LABEL, far)
    assert lab.overlaps([LABEL, near]) and not lab.overlaps([LABEL, far]) and not lab.overlaps([])
    with pytest.raises(ValueError, match="ambiguous"):
        bool(lab.intersections(LABEL, [near, far]))
    for answer in (lab.contact(LABEL, far), lab.truth(LABEL, far)):
        with pytest.raises(TypeError, match="neither true nor false"):
            bool(answer)


def test_too_many_overlaps_are_refused():
    assert len(lab.overlaps([LABEL] * 5, max_pairs=10).first) == 10
    with pytest.raises(ValueError, match="more than 9 pairs.*max_pairs"):
        lab.overlaps([LABEL] * 5, max_pairs=9)
    with pytest.raises(ValueError, match="max_pairs"):
        lab.overlaps(np.tile(LABEL, (100_000, 1)), max_pairs=1000)
