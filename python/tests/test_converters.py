"""The converters, on the tools' own objects and against `--from`."""

import math

import cv2
import numpy as np
import pytest
from matplotlib import patches
from skimage.measure import regionprops, regionprops_table
from support import assert_same_bits, columns, command, rows_of

import ellipse_lab as lab

DRAWN = np.array([[70, 50, 40, 12, 0.44], [200, 90, 45, 15, 1.92], [90, 170, 50, 20, 2.79]])
PROPERTIES = ["centroid", "axis_major_length", "axis_minor_length", "orientation"]


@pytest.fixture(scope="module")
def labels():
    """An image in which each drawn ellipse's pixels have its number."""
    y, x = np.mgrid[:240, :280]
    image = np.zeros(x.shape, dtype=np.uint8)
    for number, (cx, cy, a, b, theta) in enumerate(DRAWN, 1):
        along = (x - cx) * math.cos(theta) + (y - cy) * math.sin(theta)
        across = (y - cy) * math.cos(theta) - (x - cx) * math.sin(theta)
        image[np.hypot(along / a, across / b) <= 1] = number
    return image


def fitted(labels):
    masks = [(labels == number).astype(np.uint8) for number in (1, 2, 3)]
    outlines = [cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE) for mask in masks]
    return [cv2.fitEllipse(found[0][0]) for found in outlines]


def test_opencv_gives_back_what_was_drawn(labels):
    boxes = fitted(labels)
    found = lab.from_opencv(boxes)
    # OpenCV fits the centres of the outermost pixels.
    assert (lab.iou(found, DRAWN) > 0.94).all()
    assert_same_bits(lab.from_opencv(boxes[1]), found[1])
    column = np.empty(3, dtype=object)
    column[:] = [cv2.RotatedRect(*box) for box in boxes]
    assert_same_bits(lab.from_opencv(column), found)
    assert_same_bits(lab.from_opencv(tuple(boxes)), found)
    assert_same_bits(lab.from_opencv(cv2.RotatedRect(*box) for box in boxes), found)
    assert_same_bits(lab.from_opencv(np.array([np.hstack(box) for box in boxes])), found)


def test_skimage_gives_back_what_was_drawn(labels):
    regions = regionprops(labels)
    found = lab.from_skimage(regions)
    assert (lab.iou(found, DRAWN) > 0.99).all()
    assert_same_bits(lab.from_skimage(regions[2]), found[2])
    assert_same_bits(lab.from_skimage(regionprops_table(labels, properties=PROPERTIES)), found)


def test_a_patchs_outline_is_that_of_its_ellipse():
    shapes = [patches.Ellipse((3, -2), 8, 3, angle=25), patches.Circle((1, 1), 2.5)]
    turns = np.linspace(0, 6, 13)
    for patch, ellipse in zip(shapes, lab.from_matplotlib(shapes)):
        outline = patch.get_patch_transform().transform(np.c_[np.cos(turns), np.sin(turns)])
        specks = [[x, y, 1e-12, 1e-12, 0] for x, y in outline]
        assert np.abs(lab.distance(ellipse, specks)).max() < 1e-11
        assert_same_bits(lab.from_matplotlib(patch), ellipse)


def test_a_covariances_ellipse_has_that_covariance():
    roots = np.random.default_rng(1).normal(size=(50, 2, 2))
    covariances = roots @ roots.transpose(0, 2, 1)
    x, y, a, b, ux, uy = lab.from_covariance([3, 4], covariances, sigma=2).T
    axes = np.array([[a * ux, -b * uy], [a * uy, b * ux]]) / np.hypot(ux, uy) / 2
    np.testing.assert_allclose(np.einsum("ikn,jkn->nij", axes, axes), covariances, atol=1e-13)
    assert (x == 3).all() and (y == 4).all()


def as_skimage_table(rows):
    names = ["centroid-1", "centroid-0", *PROPERTIES[1:]]
    return lab.from_skimage(dict(zip(names, rows.T)))


def as_covariances(rows):
    return lab.from_covariance(rows[:, :2], rows[:, [2, 4, 4, 3]].reshape(-1, 2, 2), 3)


@pytest.mark.parametrize(
    ("convert", "flags", "header", "angles"),
    [
        (lab.from_opencv, "--from opencv", "x,y,width,height,angle", [45, 90, 17.3]),
        (lab.from_matplotlib, "--from matplotlib", "x,y,width,height,angle", [-45, 200.5, 3]),
        (
            as_skimage_table,
            "--from skimage",
            f"centroid-1,centroid-0,{','.join(PROPERTIES[1:])}",
            [1, -0.3, 0],
        ),
        (as_covariances, "--sigma 3", "x,y,sxx,syy,sxy", [1.1, -2.3, 0]),
    ],
)
def test_the_ellipses_are_those_that_the_command_reads(convert, flags, header, angles):
    rows = np.column_stack([[[0, 0, 9.1, 2.3], [1.5, 1, 7, 3.3], [0.3, 2, 5, 4]], angles])
    file = "\n".join([header, *(",".join(map(repr, row)) for row in rows.tolist())]) + "\n"
    read = rows_of(command("overlaps", "-", "--measure", *flags.split(), input=file).stdout)
    ellipses = convert(rows)
    a, b = ellipses[[0, 0, 1]], ellipses[[1, 2, 2]]
    assert_same_bits((lab.gap(a, b), lab.overlap_area(a, b)), tuple(columns(read, "gap", "area").T))


def test_nothing_converts_to_no_rows():
    for convert in (lab.from_opencv, lab.from_matplotlib, lab.from_skimage):
        assert convert([]).shape == (0, 6)
    assert lab.from_covariance([], []).shape == (0, 6)


def test_what_is_no_ellipse_is_refused():
    line = np.array([[1, 1, 0, 2, 2, 2], [1, 1, 0, 0, 0, 0]])
    solid = np.ones((3, 3, 3), dtype=int)
    for convert, error, words in [
        (lambda: lab.from_opencv([((0, 0), (-2, 1), 0)]), ValueError, r"boxes\[0\].*width is -2.0"),
        (lambda: lab.from_matplotlib(patches.Rectangle((0, 0), 2, 1)), TypeError, "Rectangle"),
        (lambda: lab.from_skimage(regionprops(line)), ValueError, r"regions\[1\].*minor axis is 0"),
        (lambda: lab.from_skimage(regionprops(solid)), ValueError, "solid"),
        (
            lambda: lab.from_skimage(regionprops_table(solid, properties=["centroid"])),
            ValueError,
            "solid",
        ),
        (lambda: lab.from_skimage(regionprops_table(line)), ValueError, "no column centroid-1"),
        (lambda: lab.from_skimage(line), TypeError, "pass what regionprops"),
        (
            lambda: lab.from_covariance([0, 0], [np.eye(2), np.ones((2, 2))]),
            ValueError,
            r"\[1\].*definite",
        ),
        (lambda: lab.from_covariance([0, 0], [[2, 1], [0, 2]]), ValueError, "symmetric"),
        (lambda: lab.from_covariance([0, 0], np.eye(3)), ValueError, r"end in \(2, 2\)"),
        (lambda: lab.from_covariance([[0, 0]] * 3, [np.eye(2)] * 2), ValueError, "broadcast"),
        (lambda: lab.from_covariance([0, 0], np.eye(2), 0), ValueError, "sigma"),
    ]:
        with pytest.raises(error, match=words):
            convert()
