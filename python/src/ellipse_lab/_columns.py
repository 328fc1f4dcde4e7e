"""Tables whose columns have names: data frames, structured arrays, dicts, and rows of those."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._arrays import as_floats, is_column_of_rows


class Column(NamedTuple):
    name: str
    cells: Any
    unit: str

    @property
    def normal_name(self) -> str:
        return self.name.lower().replace("_", "").replace(" ", "")

    def has_numbers(self) -> bool:
        """Whether any cell is one, even among missing values or as text."""
        for cell in np.ravel(np.asarray(self.cells, dtype=object)):
            with suppress(TypeError, ValueError):
                if not isinstance(cell, (bool, np.bool_)) and np.isfinite(float(cell)):
                    return True
        return False

    def values(self) -> set[Any]:
        """Its distinct cells."""
        cells = np.ravel(np.asarray(self.cells, dtype=object))
        return set(map(_plain, cells))


def _plain(cell: Any) -> Any:
    """A cell as a member of a set, in which 1.0 is 1 and NaN is NaN."""
    is_whole = isinstance(cell, Real) and float(cell).is_integer()
    return int(cell) if is_whole else str(cell)


def unit_of(cells: Any) -> str:
    """The unit that astropy or pint gives some numbers, if any."""
    if hasattr(cells, "iloc"):
        return ""
    return str(getattr(cells, "unit", None) or getattr(cells, "units", None) or "")


def _names(value: Any) -> list[Any]:
    """The names of a table's columns, or of a row's cells. Numbers are no names."""
    names = getattr(getattr(value, "dtype", None), "names", None)
    for attribute in ("_fields", "column_names", "columns"):
        if names is None and hasattr(type(value), attribute):
            names = getattr(value, attribute)
    if names is None and hasattr(value, "keys") and not is_column_of_rows(value):
        names = value.keys()
    names = [] if names is None else list(names)
    return [] if all(str(name).isdigit() for name in names) else names


def _is_plain(item: Any) -> bool:
    """Whether it is a number or a list of them, which is quick to tell and has no names."""
    is_list = type(item) in (list, tuple) and item and type(item[0]) in (int, float)
    return bool(is_list) or type(item) in (int, float)


def _columns(name: str, value: Any) -> list[Column]:
    """The named columns of a table, of one row, or of a list of rows."""
    # A column of polars may hold whole rows.
    if hasattr(type(value), "struct") and isinstance(getattr(value.dtype, "fields", None), list):
        value = value.struct.unnest()
    names = _names(value)
    if names:
        cells = value if isinstance(value, tuple) else [value[key] for key in names]
        # A row of an astropy table leaves its units in the table.
        whole = [value.table[key] for key in names] if hasattr(type(value), "table") else cells
        return [Column(str(key), own, unit_of(it)) for key, own, it in zip(names, cells, whole)]
    is_list = isinstance(value, Sequence) and not isinstance(value, (str, bytes))
    if not (is_list or is_column_of_rows(value)) or all(map(_is_plain, value)):
        return []
    rows = [sorted(_columns(name, row), key=lambda column: column.name) for row in value]
    if len({tuple((column.name, column.unit) for column in row) for row in rows}) > 1:
        raise ValueError(f"the rows of {name} differ in their names or units; make them alike")
    return [
        same[0]._replace(cells=[np.asarray(column.cells)[()] for column in same])
        for same in zip(*rows)
    ]


class Table:
    """The named columns of the argument called `name`. It is false if there are none."""

    def __init__(self, name: str, value: Any) -> None:
        self.name = name
        self.columns = _columns(name, value)
        self._taken: set[str] = set()

    def __bool__(self) -> bool:
        return bool(self.columns)

    def named(self, names: str) -> list[Column]:
        """The columns with one of these normal names, which have `|` between them."""
        return [column for column in self.columns if column.normal_name in names.split("|")]

    def take(self, names: str) -> Column:
        """The one column that has such a name."""
        found = self.named(names)
        if len(found) != 1:
            listing = ", ".join(column.name for column in self.columns)
            raise ValueError(
                f"{self.name} needs one column called {names.replace('|', ' or ')}, but has "
                f"{listing}. Rename them, or give a plain array, whose columns are read in order"
            )
        self._taken.add(found[0].name)
        return found[0]

    def numbers(self, *names: str) -> tuple[NDArray[np.float64], str]:
        """Those columns along a last axis, and the unit that they share."""
        columns = [self.take(each) for each in names]
        units = {column.unit for column in columns} - {""}
        if len(units) > 1:
            raise ValueError(f"the lengths of {self.name} differ in unit; convert them to one")
        arrays = [as_floats(f"the column {it.name} of {self.name}", it.cells) for it in columns]
        return np.stack(np.broadcast_arrays(*arrays), axis=-1), "".join(units)

    def left_over(self) -> list[Column]:
        return [column for column in self.columns if column.name not in self._taken]
