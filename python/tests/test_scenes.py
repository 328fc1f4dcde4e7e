"""The broad phase finds what testing every pair does."""

import itertools

import numpy as np
import pytest
from support import UNIT, assert_same_bits, scattered

import ellipse_lab as lab


def test_the_matrix_is_the_iou_of_every_pair():
    for a, b in [(scattered((70,), 1, 30), scattered((50,), 2, 30)), lab.generate("all", 4)]:
        matrix = lab.iou_matrix(a, b)
        assert_same_bits(matrix, lab.iou(a[:, None], b))
        assert 0 < np.count_nonzero(matrix) < matrix.size
    assert lab.iou_matrix(UNIT, [UNIT] * 3).tolist() == [1, 1, 1]
    assert lab.iou_matrix(np.ones((2, 3, 5)), np.ones((4, 5))).shape == (2, 3, 4)


def test_overlaps_are_the_pairs_that_collide():
    a, b = scattered((200,), 1, 40), scattered((150,), 2, 40)
    for found, codes in [
        (lab.overlaps(a), np.triu(lab.relation(a[:, None], a), 1)),
        (lab.overlaps(a, b), lab.relation(a[:, None], b)),
    ]:
        first, second = np.nonzero(codes)
        assert len(first) > 100
        assert_same_bits(found, (first, second, codes[first, second], np.zeros((len(first), 2))))


def test_a_periodic_box_gives_each_image_that_collides():
    # In eighths, a moved centre is exact.
    a, b = (np.round(scattered((30,), seed, 8) * 8) / 8 for seed in (1, 2))
    expected = []
    for image in itertools.product(range(-2, 3), repeat=2):
        moved = b + [8 * image[0], 16 * image[1], 0, 0, 0]
        expected += [[*pair, *image] for pair in np.argwhere(lab.collide(a[:, None], moved))]
    found = lab.overlaps(a, b, periodic=np.array([8, 16]))
    assert np.column_stack([found.first, found.second, found.image]).tolist() == sorted(expected)
    assert found.image.any()


def test_a_box_may_wrap_along_one_axis():
    a = scattered((80,), 1, 8)
    for open_side in (None, np.inf):
        assert_same_bits(
            lab.overlaps(a, periodic=(8, open_side)), lab.overlaps(a, periodic=(8, 99))
        )
        assert_same_bits(
            lab.overlaps(a, periodic=np.array([open_side, 8])), lab.overlaps(a, periodic=(99, 8))
        )
    assert lab.overlaps(a, periodic=(8, None)).image.any(axis=0).tolist() == [True, False]


# The larger scene is searched on other threads.
@pytest.mark.parametrize("count", [100, 2500])
def test_a_margin_lists_the_pairs_within_that_distance(count):
    a, b = scattered((40,), 1, 40), scattered((count,), 2, 40)
    found = lab.overlaps(a, b, margin=1.5)
    first, second = np.nonzero(lab.distance(a[:, None], b) <= 1.5)
    assert_same_bits(found[:3], (first, second, lab.relation(a[first], b[second])))
    assert (found.relation == lab.Relation.SEPARATE).any()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("short", [np.float16, np.float32])
def test_settings_may_be_short_floats(short):
    found = lab.overlaps([UNIT, (2.25, 0, 1, 1, 0)], margin=short(0.5), max_pairs=short(9))
    assert found.second.tolist() == [1]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"periodic": (0, 1)}, "periodic: each side"),
        ({"margin": -1}, "margin is -1"),
        ({"margin": 10**400}, "margin is 1000"),
        ({"margin": True}, "margin is True"),
        ({"margin": np.float32("inf")}, "margin is .*inf"),
        ({"periodic": (True, True)}, "width and height. Give None"),
        ({"periodic": (10, np.False_)}, "width and height. Give None"),
        ({"margin": "1"}, "margin is '1'"),
        ({"periodic": 10}, "width and height"),
        ({"periodic": (1, 1), "b": [UNIT, (0, 0, 99, 1, 0)]}, r"b\[1\]: .* more than 8 periodic"),
        ({"b": [UNIT, (0, 0, 0, 1, 0)]}, r"b\[1\] is not an ellipse"),
        ({"b": np.ones((2, 2, 5))}, "one shape to a row"),
    ],
)
def test_a_bad_scene_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        lab.overlaps([UNIT], **arguments)
