"""An argument as rows of ellipses. It is read if its meaning is certain, and otherwise refused."""

from __future__ import annotations

import math
from typing import Any, Literal, Optional

import numpy as np
from numpy.typing import NDArray

from ._arrays import as_floats
from ._columns import Table, by_name
from ._directions import is_marked

Rows = NDArray[np.float64]
RowForm = Optional[Literal["theta", "degrees", "direction"]]

_ANGLES = "theta|deg|degrees|angle|rotation"
# A full turn in radians, and a little for one that is written with few digits.
_FULL_TURN = math.tau + 0.03


def as_ellipses(name: str, value: Any, form: RowForm) -> tuple[Rows, bool]:
    """The numbers of the argument called `name`, and whether a fifth column is in degrees."""
    table = Table.of(name, value)
    if table is not None:
        return _of_table(table, form)
    rows = as_floats(name, value)
    if rows.shape[-1:] == (6,) and rows.size and form != "direction" and not is_marked(value):
        raise ValueError(
            f"{name} has six columns, which could be x, y, a, b, ux, uy or an ellipse and a score. "
            f'Give form="direction" for the first, or drop the last column, as in {name}[..., :5]'
        )
    if rows.shape[-1:] == (5,) and form in (None, "direction") and is_marked(value):
        raise ValueError(
            f"{name} is the first five of x, y, a, b, ux, uy, and ux is no angle. Give all six, or "
            'form="theta" if you have put an angle there'
        )
    return rows, form == "degrees"


def as_steps(name: str, value: Any) -> Rows:
    """The same for the steps of a move."""
    return as_floats(name, by_name(name, value, "dx", "dy"))


def _of_table(table: Table, form: RowForm) -> tuple[Rows, bool]:
    """The names are those of an input file."""
    if table.has("a|rx|b|ry") or not table.has("width|radius|r"):
        sizes, share = ("a|rx", "b|ry"), 1.0
    elif table.has("width"):
        sizes, share = ("width", "height"), 0.5
    else:
        sizes, share = ("radius" if table.has("radius") else "r",) * 2, 1.0
    lengths = ("x|cx", "y|cy", *sizes)
    rows = table.stacked(*lengths) * [1, 1, share, share]
    if len({table.unit(names) for names in lengths} - {""}) > 1:
        raise ValueError(f"the centres and the sizes of {table.name} differ in unit; convert them")
    _check_no_other_size(table, sizes)

    turn, in_degrees = _orientation(table, form) if sizes[0] != sizes[1] else (None, False)
    if turn is None:
        spare = [name for name in table.left_over() if name not in ("id", "index")]
        if spare and (rows[..., 2] != rows[..., 3]).any():
            raise ValueError(
                f"{table.name} has no orientation, and its column {spare[0]} is left over. Call it "
                "theta or deg if it is the angle, or add a column theta of 0 if nothing is rotated"
            )
        turn = np.zeros(1)
    turn = np.broadcast_to(turn, (*rows.shape[:-1], turn.shape[-1]))
    return as_floats(table.name, np.concatenate([rows, turn], axis=-1)), in_degrees


def _check_no_other_size(table: Table, sizes: tuple[str, ...]) -> None:
    """A width may be a bounding box's, and an `r` a magnitude, a rotation or a sphere's radius."""
    if sizes[0] == "a|rx":
        return
    for name in table.left_over():
        is_axis = any(part in name for part in ("maj", "minor", "semi"))
        if is_axis or (sizes[0] == sizes[1] and name in ("h", "z")):
            raise ValueError(
                f"{table.name} has a column {name} beside {sizes[0]}, so its shapes are not "
                "certain. Call the semi-axes a and b, or give only the columns of the ellipses"
            )


def _orientation(table: Table, form: RowForm) -> tuple[Rows | None, bool]:
    """Its one or two columns, and whether they are in degrees."""
    if table.has("ux|uy"):
        if table.has(_ANGLES):
            raise ValueError(f"{table.name} has both a direction and an angle; drop one")
        return table.stacked("ux", "uy"), False
    if not table.has(_ANGLES):
        return None, False
    angles = table.stacked(_ANGLES)
    unit = table.unit(_ANGLES) or ("deg" if table.has("deg|degrees") else "")
    if unit in ("deg", "degree", "rad", "radian"):
        return angles, unit.startswith("deg")
    if unit:
        raise ValueError(f"the angles of {table.name} are in {unit}; convert them to deg or rad")
    if form not in ("theta", "degrees") and (
        not table.has("theta") or (abs(angles) > _FULL_TURN).any()
    ):
        raise ValueError(
            f'the angles of {table.name} may be degrees or radians; give form="degrees" or '
            'form="theta"'
        )
    return angles, form == "degrees"
