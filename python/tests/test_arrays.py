"""Broadcasting, the kinds of input, and the errors."""

from collections import deque
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from support import OF_PAIRS, UNIT, assert_same_bits, parts, scattered

import ellipse_lab as lab

SHAPES = [
    ((), (7,)),
    ((7,), (1,)),
    ((1,), ()),
    ((5, 1), (4,)),
    ((3, 1, 4), (1, 5, 1)),
    ((2, 3, 4), (3, 1)),
    ((2, 1, 4), (2, 3, 4)),
    ((1, 6), (6,)),
    ((0,), ()),
    ((3, 1), (0,)),
    ((90, 1), (70,)),
]


def written_out(array, shape):
    return np.broadcast_to(array, (*shape, array.shape[-1])).reshape(-1, array.shape[-1])


@pytest.mark.parametrize("function", OF_PAIRS)
@pytest.mark.parametrize("shapes", SHAPES)
def test_arrays_broadcast_as_numpy_does(function, shapes):
    a, b = scattered(shapes[0], 1), scattered(shapes[1], 2)
    shape = np.broadcast_shapes(*shapes)
    flat = parts(function(written_out(a, shape), written_out(b, shape)))
    assert_same_bits(function(a, b), tuple(part.reshape(*shape, *part.shape[1:]) for part in flat))


def test_steps_broadcast_with_the_ellipses():
    a, b, steps = scattered((4, 1, 1), 1), scattered((3, 1), 2, 20), -5 * scattered((5,), 3)[:, :2]
    times = lab.first_contact(a, b, steps)
    flat = lab.first_contact(*(written_out(array, (4, 3, 5)) for array in (a, b, steps)))
    assert_same_bits(times, flat.reshape(4, 3, 5))
    assert np.isnan(times).any() and (times > 0).any()


def test_one_pair_gives_plain_values():
    other = np.array([1, 0, 1, 1, 3])
    kinds = [type(function(UNIT, other)) for function in OF_PAIRS[:6]]
    assert kinds == [bool, lab.Relation, float, float, float, float]
    assert type(lab.first_contact(UNIT, other, (1, 0))) is float
    assert type(lab.contact(UNIT, other).distance) is float
    assert type(lab.intersections(UNIT, other).count) is int
    assert lab.truth(UNIT, other).collide is True
    assert lab.collide([UNIT], other).shape == (1,)


def unaligned(array):
    packed = np.zeros(len(array), dtype=[("tag", "u1"), ("numbers", "f8", array.shape[1:])])
    packed["numbers"] = array
    return packed["numbers"]


def shifted_by_a_byte(array):
    return np.frombuffer(b"\0" + array.tobytes(), offset=1).reshape(array.shape)


def column_of(rows):
    """One object for each row, as pandas holds a column of lists."""
    return np.fromiter(rows, object)


WAYS_TO_HOLD = {
    "lists": np.ndarray.tolist,
    "tuples of ints": lambda array: tuple(tuple(map(int, row)) for row in array),
    "a list of arrays": list,
    "a deque": deque,
    "a column of lists": lambda array: column_of(array.tolist()),
    "a column of arrays": column_of,
    "int32": lambda array: array.astype(np.int32),
    "uint8": lambda array: array.astype(np.uint8),
    "float32": lambda array: array.astype(np.float32),
    "float16": lambda array: array.astype(np.float16),
    "big-endian": lambda array: array.astype(">f8"),
    "fractions": lambda array: [[Fraction(number) for number in row] for row in array],
    "fortran": np.asfortranarray,
    "strided": lambda array: np.repeat(np.repeat(array, 2, 0), 3, 1)[::2, ::3],
    "reversed": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "unaligned": unaligned,
    "shifted": shifted_by_a_byte,
    "nothing masked": np.ma.masked_invalid,
}


@pytest.mark.parametrize("way", WAYS_TO_HOLD)
@pytest.mark.parametrize("width", [5, 6])
def test_every_way_to_hold_the_numbers_gives_the_same(way, width):
    a, b = np.random.default_rng(1).integers(1, 7, (2, 40, width)).astype(float)
    hold = WAYS_TO_HOLD[way]
    for plain in [*OF_PAIRS, lab.iou_matrix, lab.overlaps]:
        function = partial(plain, form="direction")
        assert_same_bits(function(hold(a), hold(b)), function(a, b))
        assert_same_bits(function(hold(a)[3], b), function(a[3], b))


@pytest.mark.parametrize("nothing", [[], (), np.empty((0, 5)), np.empty((0, 6), np.float32)])
def test_no_ellipses_give_empty_arrays(nothing):
    assert lab.collide(nothing, nothing).dtype == bool
    assert lab.iou(nothing, UNIT).shape == (0,)
    assert lab.intersections(UNIT, nothing).points.shape == (0, 4, 2)
    assert lab.contact(nothing, UNIT).points.shape == (0, 2, 2)
    assert lab.first_contact(nothing, nothing, []).shape == (0,)
    assert lab.truth(nothing, UNIT).points.shape == (0, 4, 2)
    assert lab.iou_matrix(nothing, [UNIT] * 3).shape == (0, 3)
    assert lab.iou_matrix([UNIT] * 3, nothing).shape == (3, 0)
    assert lab.overlaps(nothing).image.shape == (0, 2)


@pytest.mark.parametrize("function", [*OF_PAIRS, lab.truth, lab.iou_matrix])
@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ([0, 0, 1, 0, 0], "b is 0.0, but must be greater than 0"),
        ([0, 0, -1, 1, 1, 0], "a is -1.0"),
        ([np.nan, 0, 1, 1, 1, 0], "x is NaN"),
        ([0, 0, 1, 1, np.inf], "angle is inf"),
        ([0, 0, 1, 1, 0, 0], r"the direction is \(0, 0\)"),
    ],
)
def test_a_bad_ellipse_is_named_with_its_reason(function, row, reason):
    function = partial(function, form="direction")
    good = np.ones((3, 4, len(row)))
    bad = good.copy()
    bad[1, 2] = row
    with pytest.raises(ValueError, match=rf"^b\[1, 2\] is not an ellipse: {reason}"):
        function(good, bad)
    with pytest.raises(ValueError, match=rf"^a\[2\] is not an ellipse: {reason}"):
        function(bad[1], good)
    with pytest.raises(ValueError, match=f"^a is not an ellipse: {reason}"):
        function(row, [])


@pytest.mark.parametrize("width", [5, 6])
def test_of_many_bad_ellipses_the_first_is_named(width):
    a = np.ones((400_000, width))
    a[199_999:, 2] = 0
    with pytest.raises(ValueError, match=r"^a\[199999\] "):
        lab.collide(a, np.ones_like(a), form="direction")


@pytest.mark.parametrize(
    ("a", "error", "words"),
    [
        ([0, 0, 1, 1], ValueError, r"a has shape \(4,\), but its last axis .* x, y, a, b, theta"),
        (np.ones((5, 9)), ValueError, r"shape \(5, 9\)"),
        (np.ones((3, 0)), ValueError, r"shape \(3, 0\)"),
        (1.0, ValueError, r"shape \(\)"),
        (None, TypeError, "it holds a NoneType"),
        (iter([UNIT]), TypeError, "it holds a list_iterator"),
        (((0, 0), (2, 1), 30), ValueError, "from_opencv"),
        (np.array(UNIT).astype(str).astype(object), TypeError, "it holds a str"),
        (np.array([0, 0, 1, 1, np.complex128(1j)], object), TypeError, "complex"),
        ([[np.ma.masked_equal(UNIT, 0)]], ValueError, "masked"),
        (deque([np.ma.masked_equal(UNIT, 0)]), ValueError, "masked"),
        (column_of([np.ma.masked_equal(UNIT, 0)]), ValueError, "masked"),
        ([UNIT, UNIT[:4]], ValueError, "a must be rows of numbers"),
        ([10**400, 0, 1, 1, 0], ValueError, "too large"),
        ([UNIT] * 3, ValueError, r"a has shape \(3, 5\) and b has shape \(2, 5\)"),
        (np.ma.masked_equal([UNIT], 0), ValueError, "masked"),
        (np.array(UNIT) + 1j, TypeError, "complex"),
        (["0", "0", "1", "1", "0"], TypeError, "real numbers"),
    ],
)
def test_what_is_no_array_of_ellipses_is_refused(a, error, words):
    with pytest.raises(error, match=words):
        lab.collide(a, [UNIT] * 2)


def test_a_bad_step_is_named():
    with pytest.raises(ValueError, match=r"^steps\[1\] is not a step: dy is NaN"):
        lab.first_contact(np.ones((3, 1, 5)), UNIT, [[1, 0], [0, np.nan]])
    with pytest.raises(ValueError, match="dx, dy"):
        lab.first_contact(UNIT, UNIT, [1, 0, 0])


def test_too_large_a_result_is_an_error_and_no_abort():
    many = np.ones((100_000, 5))
    with pytest.raises(MemoryError):
        lab.first_contact(many[:, None, None], many[:, None], many[:, :2])
