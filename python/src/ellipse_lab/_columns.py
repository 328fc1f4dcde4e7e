"""Tables whose columns have names: data frames, structured arrays, dicts, and rows of those."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import as_floats


def _normal(name: Any) -> str:
    return str(name).lower().replace("_", "").replace(" ", "")


def _names(value: Any) -> list[Any] | None:
    """The names of a table's columns, or of a row's cells. Numbers are no names."""
    if isinstance(value, Mapping):
        return list(value)
    fields = getattr(getattr(value, "dtype", None), "names", None)
    for attribute in ("_fields", "column_names", "columns"):
        if fields is None:
            fields = getattr(value, attribute, None)
    # A row of a pandas frame has its names in its index. A column of rows has other things there.
    if fields is None and hasattr(value, "iloc") and not any(map(np.ndim, value)):
        fields = value.index
    names = [] if fields is None else list(fields)
    return names if any(not _normal(name).isdigit() for name in names) else None


class Table:
    """The named columns of the argument called `name`."""

    def __init__(self, name: str, columns: list[tuple[Any, Any]]) -> None:
        self.name = name
        self._columns = columns
        self._taken: set[int] = set()

    @staticmethod
    def of(name: str, value: Any) -> Table | None:
        """`value` as a table, if it has names or is a list of rows that do."""
        names = _names(value)
        if names is not None:
            cells = value if isinstance(value, tuple) else [value[key] for key in names]
            return Table(name, list(zip(names, cells)))
        if not isinstance(value, (list, tuple)) or not value or isinstance(value[0], (int, float)):
            return None
        rows = [Table.of(name, row) for row in value]
        if not any(rows):
            return None
        cells_of = [dict(row._columns) if row else {} for row in rows]
        if any(cells.keys() != cells_of[0].keys() for cells in cells_of):
            raise ValueError(f"the rows of {name} differ in their names; give them all the same")
        return Table(name, [(key, [cells[key] for cells in cells_of]) for key in cells_of[0]])

    def _places(self, names: str) -> list[int]:
        wanted = names.split("|")
        return [place for place, (key, _) in enumerate(self._columns) if _normal(key) in wanted]

    def has(self, names: str) -> bool:
        """Whether a column has one of these normal names, which have `|` between them."""
        return bool(self._places(names))

    def take(self, names: str) -> NDArray[np.float64]:
        """The numbers of the one column that does."""
        places = self._places(names)
        if len(places) != 1:
            listing = ", ".join(str(key) for key, _ in self._columns)
            raise ValueError(
                f"{self.name} needs one column called {names.replace('|', ' or ')}, but has "
                f"{listing}. Rename them, or give a plain array, which is read by place"
            )
        self._taken.add(places[0])
        key, cells = self._columns[places[0]]
        return as_floats(f"the column {key} of {self.name}", cells)

    def unit(self, names: str) -> str:
        """The unit that astropy or pint gives that column, if any."""
        cells = self._columns[self._places(names)[0]][1]
        return str(getattr(cells, "unit", None) or getattr(cells, "units", None) or "")

    def stacked(self, *names: str) -> NDArray[np.float64]:
        """Those columns, along a last axis."""
        return np.stack(np.broadcast_arrays(*map(self.take, names)), axis=-1)

    def left_over(self) -> list[str]:
        """The normal names of the columns of numbers that were not taken."""
        others = (column for place, column in enumerate(self._columns) if place not in self._taken)
        return [_normal(key) for key, cells in others if np.asarray(cells).dtype.kind in "iuf"]


def by_name(name: str, value: Any, *names: str) -> Any:
    """The columns with these `names` if `value` is a table, or else `value`."""
    table = Table.of(name, value)
    return value if table is None else table.stacked(*names)
