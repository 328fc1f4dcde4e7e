"""Other tools' ellipses as rows of `x, y, a, b, ux, uy`, just as `--from` reads their files.

This module only finds the numbers in each tool's objects. The crate knows what they mean.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arrays import as_floats
from ._columns import Table
from ._directions import marked
from ._ellipses import boxes_in

# scikit-image's names for x, y, the two axes and the angle. Before 0.19 the axes had the others.
_REGION_COLUMNS = [
    ["centroid-1"],
    ["centroid-0"],
    ["axis_major_length", "major_axis_length"],
    ["axis_minor_length", "minor_axis_length"],
    ["orientation"],
]


def from_opencv(boxes: Any) -> NDArray[np.float64]:
    """What `cv2.fitEllipse` gives, `((x, y), (width, height), degrees)`, or a list of those.

    A `cv2.RotatedRect` will do too, and so will arrays of `x, y, width, height, degrees`.

    >>> from_opencv(((100, 50), (80, 20), 45)).tolist()
    [100.0, 50.0, 40.0, 10.0, 1.0, 1.0]
    """
    return marked(_native.from_tool("opencv", _rows("boxes", boxes, _of_box)))


def from_matplotlib(patches: Any) -> NDArray[np.float64]:
    """A `matplotlib.patches.Ellipse` or `Circle`, or a list of them, before any transform.

    Arrays of `x, y, width, height, degrees` will do too.

    >>> from matplotlib.patches import Ellipse
    >>> from_matplotlib([Ellipse((1, 2), 8, 4, angle=90)]).tolist()
    [[1.0, 2.0, 4.0, 2.0, 0.0, 1.0]]
    """
    return marked(_native.from_tool("matplotlib", _rows("patches", patches, _of_patch)))


def from_skimage(regions: Any) -> NDArray[np.float64]:
    """What `regionprops` gives, or one of its regions, or what `regionprops_table` gives.

    The table may be a DataFrame, and needs `centroid`, `axis_major_length`, `axis_minor_length` and
    `orientation`. In the result x is the image's column, and y is its row.

    >>> from skimage.measure import regionprops
    >>> labels = np.zeros((20, 40), dtype=int)
    >>> labels[4:9, 10:31] = 1
    >>> from_skimage(regionprops(labels))[0, :4].round(1).tolist()
    [20.0, 6.0, 12.1, 2.8]
    """
    if hasattr(regions, "keys"):
        return marked(_native.from_tool("skimage", _of_region_table(regions)))
    if hasattr(regions, "centroid"):
        return marked(_native.from_tool("skimage", _of_region("regions", regions)))
    rows = [_of_region(f"regions[{place}]", region) for place, region in enumerate(regions)]
    return marked(_native.from_tool("skimage", rows))


def from_covariance(
    means: ArrayLike, covariances: ArrayLike, sigma: float = 1.0
) -> NDArray[np.float64]:
    """The ellipses at `sigma` standard deviations of means (..., 2) and covariances (..., 2, 2).

    The ellipse that holds a share p of a normal distribution has sigma = sqrt(-2 log(1 - p)).

    >>> from_covariance([1, 2], [[9, 0], [0, 1]], sigma=2).tolist()
    [1.0, 2.0, 6.0, 2.0, 1.0, 0.0]
    """
    if np.ndim(sigma) > 0 or not 0 < sigma < math.inf:
        raise ValueError(f"sigma is {sigma!r}, but must be one finite number greater than 0")
    centres = _ending_in((2,), "means", means)
    matrices = _ending_in((2, 2), "covariances", covariances)
    try:
        shape = np.broadcast_shapes(centres.shape[:-1], matrices.shape[:-2])
    except ValueError:
        shapes = f"means has shape {centres.shape} and covariances has shape {matrices.shape}"
        raise ValueError(f"{shapes}, which do not broadcast together") from None
    rows = np.empty((*shape, 6))
    rows[..., :2] = centres
    rows[..., 2:4] = matrices[..., 0, :]
    rows[..., 4:] = matrices[..., 1, :]
    return marked(_native.from_covariance(rows, sigma))


def _ending_in(axes: tuple[int, ...], name: str, value: ArrayLike) -> NDArray[np.float64]:
    if [column.normal_name for column in Table(name, value).columns] == ["y", "x"]:
        raise ValueError(f"{name} has y before x; put x first, in the means and the covariances")
    array = as_floats(name, value)
    if array.shape == (0,):
        return array.reshape(0, *axes)
    if array.shape[-len(axes) :] != axes:
        raise ValueError(f"{name} has shape {array.shape}, but it must end in {axes}")
    return array


def _rows(name: str, given: Any, numbers_of: Callable[[Any], list[Any] | None]) -> Any:
    """The numbers of one of a tool's objects, of each of several, or of a table's columns."""
    numbers = numbers_of(given)
    if numbers is not None:
        return numbers
    given = list(given) if isinstance(given, Iterator) else given
    table = Table(name, given)
    if table:
        return boxes_in(table)
    holds_objects = not hasattr(given, "__array__") or getattr(given, "dtype", None) == "O"
    if isinstance(given, Iterable) and holds_objects:
        return [numbers_of(item) or item for item in given]
    return given


def _of_box(box: Any) -> list[Any] | None:
    if hasattr(box, "center") and hasattr(box, "size"):
        return [*box.center, *box.size, box.angle]
    is_nested = isinstance(box, Sequence) and len(box) == 3 and np.isscalar(box[2])
    if is_nested and np.shape(box[0]) == np.shape(box[1]) == (2,):
        return [*box[0], *box[1], box[2]]
    return None


def _of_patch(patch: Any) -> list[Any] | None:
    # A Rectangle has a width, a height and an angle too, but no `center`.
    if all(hasattr(patch, name) for name in ("center", "width", "height", "angle")):
        return [*patch.center, patch.width, patch.height, patch.angle]
    return None


def _of_region(name: str, region: Any) -> list[float]:
    if not hasattr(region, "centroid"):
        raise TypeError(f"{name} is not a region; pass what regionprops or regionprops_table gives")
    if len(region.centroid) != 2:
        raise ValueError(f"{name} is a solid; only the regions of a 2D image are ellipses")
    row, column = region.centroid
    return [column, row, region.axis_major_length, region.axis_minor_length, region.orientation]


def _of_region_table(table: Any) -> NDArray[np.float64]:
    if "centroid-2" in table:
        raise ValueError("regions are solids; only the regions of a 2D image are ellipses")
    columns = []
    for names in _REGION_COLUMNS:
        name = next((name for name in names if name in table), None)
        if name is None:
            raise ValueError(
                f"regions has no column {names[0]}; give regionprops_table the properties "
                "centroid, axis_major_length, axis_minor_length and orientation"
            )
        columns.append(as_floats(f"the column {name}", table[name]))
    return np.stack(columns, axis=-1)
