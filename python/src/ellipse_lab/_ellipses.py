"""An argument as rows of shapes. It is read if its meaning is certain, and otherwise refused."""

from __future__ import annotations

import math
import re
from typing import Any, Literal, NamedTuple, Optional

import numpy as np
from numpy.typing import NDArray

from ._arrays import as_floats
from ._columns import Table, unit_of
from ._directions import is_marked

Rows = NDArray[np.float64]
RowForm = Optional[Literal["theta", "degrees", "direction"]]

_OF_OTHER_TOOLS = ". from_opencv, from_matplotlib and from_skimage convert those tools' ellipses"
_ANGLES = "theta|deg|degrees|angle|rotation"
# A full turn in radians, and a little for one that is written with few digits.
_FULL_TURN = math.tau + 0.03
# Beside such a column a width is a bounding box's, and a radius is not the whole size.
_AXES = "maj|minor|semi|^h$"
_SHAPES = f"{_AXES}|axis|ecc|aspect|ellip|elong|^(ratio|r2|q|height)$"
_SCENES = (
    "(frame|image|img|file|time|t|slice|group|scene)(id|no|number|index|idx|name|path|stamp|step)?"
)


class Read(NamedTuple):
    """What native/input.rs takes from here."""

    rows: Rows
    in_degrees: bool
    """Whether a fifth column is in degrees."""
    unit: str
    """That of the lengths, if they have one."""


def as_ellipses(name: str, value: Any, form: RowForm) -> Read:
    table = Table(name, value)
    if table:
        return _of_table(table, form)
    rows = as_floats(name, value, _OF_OTHER_TOOLS)
    if rows.shape[-1:] == (6,) and rows.size and form != "direction" and not is_marked(value):
        raise ValueError(
            f'{name} has six columns. Give form="direction" if they are x, y, a, b, ux, uy, as '
            "those of generate and the converters are. If the sixth is a score, drop it"
        )
    if rows.shape[-1:] == (5,) and form in (None, "direction") and is_marked(value, any):
        raise ValueError(
            f"{name} has only the first five of x, y, a, b, ux, uy, and ux is not an angle. "
            'Give all six, or form="theta" if you have put an angle there'
        )
    return Read(rows, form == "degrees", unit_of(value))


def as_shapes(name: str, value: Any, numbers: str) -> Read:
    """The same for steps, points and other shapes, whose `numbers` are named as in "x, y"."""
    table = Table(name, value)
    columns = numbers.split(", ")
    is_ball = "radius" in columns
    if not table:
        rows = as_floats(name, value)
        if len(columns) == 4 and not is_ball and rows.shape[-2:] == (2, 2):
            # Two ends, or two corners.
            rows = rows.reshape(*rows.shape[:-2], 4)
        return Read(rows, False, unit_of(value))

    if is_ball:
        columns = ["x", "y", *(["z"] if table.named("z") else []), "radius|r"]
    else:
        _check_is_flat(table, "z|cz|dz|z1|z2|zmin|zmax")
    rows, unit = _lengths(table, *columns)
    other = _other_numbers(table)
    if other and (is_ball or "xmin" in columns):
        risk = "a coordinate" if is_ball else "an angle"
        raise ValueError(
            f"the column {other} of {name} is left over, and is not read even if it is {risk}. "
            f"Give only the columns {', '.join(columns).replace('|', ' or ')}"
        )
    return Read(np.ascontiguousarray(rows), False, unit)


def as_ellipsoids(name: str, value: Any) -> Read:
    """The same for ellipsoids, or spheres. A table's quaternion is read only by its names."""
    table = Table(name, value)
    if not table:
        return Read(as_floats(name, value), False, unit_of(value))

    centre = ("x|cx", "y|cy", "z|cz")
    if table.named("radius|r") and not table.named("a|rx|b|ry|c|rz"):
        size = "radius" if table.named("radius") else "r"
        spheres, unit = _lengths(table, *centre, size)
        _check_no_other_size(table, size, _SHAPES)
        return Read(np.ascontiguousarray(spheres), False, unit)

    lengths, unit = _lengths(table, *centre, "a|rx", "b|ry", "c|rz")
    if table.named("qw|qx|qy|qz"):
        return Read(_side_by_side(lengths, table.numbers("qw", "qx", "qy", "qz")[0]), False, unit)
    is_round = (lengths[..., 3:5] == lengths[..., 4:]).all()
    if not is_round and (other := _other_numbers(table)):
        raise ValueError(
            f"{name} has no orientation, and its column {other} is left over. Call the parts of a "
            "quaternion qw, qx, qy, qz, where qw is the scalar part, or drop the other columns"
        )
    return Read(_side_by_side(lengths, np.array([1.0, 0.0, 0.0, 0.0])), False, unit)


def boxes_in(table: Table) -> Rows:
    """The five numbers of each of OpenCV's boxes or matplotlib's patches."""
    centre = ["x|cx|xc|centerx|centrex|xcenter", "y|cy|yc|centery|centrey|ycenter"]
    lengths, _ = table.numbers(*centre, "width|w", "height|h")
    angles, unit = table.numbers("angle|deg|degrees")
    _check_no_other_size(table, "width", _AXES)
    if unit not in ("", "deg", "degree"):
        raise ValueError(f"the angles of {table.name} are in {unit}; convert them to deg")
    return _side_by_side(lengths, angles)


def check_one_scene(a: Any, b: Any) -> None:
    """Refuses tables whose rows say that they are from several frames or images."""
    seen: dict[str, set[Any]] = {}
    for column in [*Table("a", a).columns, *Table("b", b).columns]:
        if re.fullmatch(_SCENES, column.normal_name):
            values = seen.setdefault(column.normal_name, set())
            values.update(column.values())
            if len(values) > 1:
                raise ValueError(
                    f"the column {column.name} changes, so the rows may be of several scenes. "
                    "Search each in turn, or drop that column if they are one"
                )


def _side_by_side(lengths: Rows, turn: Rows) -> Rows:
    turn = np.broadcast_to(turn, (*lengths.shape[:-1], turn.shape[-1]))
    return np.ascontiguousarray(np.concatenate([lengths, turn], axis=-1))


def _of_table(table: Table, form: RowForm) -> Read:
    """The names are those of an input file."""
    if table.named("a|rx|b|ry") or not table.named("width|radius|r"):
        sizes, share = ("a|rx", "b|ry"), 1.0
        others = "^(radius|width)$" if table.named("g|l|ry") else None
    elif table.named("width"):
        sizes, share, others = ("width", "height"), 0.5, _AXES
    else:
        sizes, share, others = ("radius" if table.named("radius") else "r",) * 2, 1.0, _SHAPES
    lengths, unit = _lengths(table, "x|cx", "y|cy", *sizes)
    lengths[..., 2:] *= share
    if others:
        _check_no_other_size(table, sizes[0], others)
    _check_is_flat(table, "z|cz", is_solid=bool(table.named("c|rz")))

    turn, in_degrees = _orientation(table, form) if sizes[0] != sizes[1] else (None, False)
    is_round = (lengths[..., 2] == lengths[..., 3]).all()
    if turn is None and not is_round and (other := _other_numbers(table)):
        raise ValueError(
            f"{table.name} has no orientation, and its column {other} is left over. "
            "Call it theta or deg if it is the angle, or add a column theta of 0"
        )
    return Read(_side_by_side(lengths, np.zeros(1) if turn is None else turn), in_degrees, unit)


def _lengths(table: Table, *names: str) -> tuple[Rows, str]:
    """Those columns, and the unit that they carry or that a column `unit` states."""
    lengths, unit = table.numbers(*names)
    stated = {str(name) for column in table.named("unit") for name in column.values()}
    if len(stated) > 1 and not all(name.isdigit() for name in stated):
        raise ValueError(f"the column unit of {table.name} changes; convert the rows to one unit")
    return lengths, unit or "".join(name for name in stated if name.isalpha())


def _other_numbers(table: Table) -> str | None:
    """The name of a column of numbers that has not been read, and is no row's label."""
    for column in table.left_over():
        if column.normal_name not in ("id", "index") and column.has_numbers():
            return column.name
    return None


def _check_is_flat(table: Table, heights: str, is_solid: bool = False) -> None:
    for column in table.named(heights):
        if is_solid or column.values() - {0}:
            raise ValueError(
                f"{table.name} has a column {column.name}, and 3D solids are not read here. "
                "Use ellipse_lab.ellipsoid, or drop the column if it is not a coordinate"
            )


def _check_no_other_size(table: Table, size: str, pattern: str) -> None:
    for column in table.left_over():
        if re.search(pattern, column.normal_name):
            raise ValueError(
                f"{table.name} has a column {column.name} beside {size}, so it is unclear which "
                "gives the size. Give only the columns of the shapes"
            )


def _orientation(table: Table, form: RowForm) -> tuple[Rows | None, bool]:
    """Its one or two columns, and whether they are in degrees."""
    if table.named("ux|uy"):
        if table.named(_ANGLES):
            raise ValueError(f"{table.name} has both a direction and an angle; drop one")
        return table.numbers("ux", "uy")[0], False
    if not table.named(_ANGLES):
        return None, False
    angles, unit = table.numbers(_ANGLES)
    unit = unit or ("deg" if table.named("deg|degrees") else "")
    if unit in ("deg", "degree", "rad", "radian"):
        return angles, unit.startswith("deg")
    if unit:
        raise ValueError(f"the angles of {table.name} are in {unit}; convert them to deg or rad")
    is_radians = bool(table.named("theta")) and not (abs(angles) > _FULL_TURN).any()
    # The form may be meant for the other argument.
    if is_radians and form == "degrees" and angles.any():
        raise ValueError(
            f'the column theta of {table.name} may be radians, though form is "degrees". Call it '
            "deg if it is in degrees, or give the other argument in radians too"
        )
    if not is_radians and form not in ("theta", "degrees"):
        raise ValueError(
            f'the angles of {table.name} may be degrees or radians; give form="degrees" or '
            'form="theta"'
        )
    return angles, form == "degrees"
