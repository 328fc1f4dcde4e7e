"""Generated pairs and the exact reference, which a core-only build lacks."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import Literal, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _settings
from ._answers import Relation, Truth, intersections_in, plain
from ._directions import marked
from ._ellipses import RowForm
from ._quartics import as_quartics, names_quartics


class WorkbenchMissing(RuntimeError):
    """The package was built core-only, and what was asked for needs the workbench."""


def require_workbench(what: str) -> None:
    if not _native.HAS_WORKBENCH:
        raise WorkbenchMissing(
            f"{what} needs the workbench, and this is a core-only build of ellipse_lab, without "
            "GMP. It lacks generate, families, truth, real_roots, verify, hunt and the "
            "ellipse-lab command. To have them, install it again on a Unix, without "
            "--no-default-features"
        )


def families(form: Literal["quartic"] | None = None) -> dict[str, str]:
    """The name of each family, or way of drawing pairs, and what it stresses.

    Under `form="quartic"` they are the families of bare quartics.

    >>> "tangent" in families(), "clustered" in families(form="quartic")
    (True, True)
    """
    require_workbench("families")
    if form not in (None, "quartic"):
        raise ValueError(f'form is {form!r}; give "quartic", or nothing for the families of pairs')
    return dict(_native.quartic_families() if form else _native.families())


@overload
def generate(
    family: str | Iterable[str] | None = ...,
    pairs: int = ...,
    seed: int = ...,
    *,
    form: Literal["direction", "theta"] = ...,
    size: tuple[float, float] | None = ...,
    max_aspect: float | None = ...,
    max_offset: float | None = ...,
    max_angle: float | None = ...,
) -> tuple[NDArray[np.float64], NDArray[np.float64]]: ...


@overload
def generate(
    family: str | Iterable[str] | None = ...,
    pairs: int = ...,
    seed: int = ...,
    *,
    form: Literal["quartic"],
) -> NDArray[np.float64]: ...


def generate(
    family: str | Iterable[str] | None = "generic",
    pairs: int = 1000,
    seed: int = 1,
    *,
    form: Literal["direction", "theta", "quartic"] = "direction",
    size: tuple[float, float] | None = None,
    max_aspect: float | None = None,
    max_offset: float | None = None,
    max_angle: float | None = None,
) -> tuple[NDArray[np.float64], NDArray[np.float64]] | NDArray[np.float64]:
    """The first and the second ellipses of `pairs` pairs, as `ellipse-lab generate` draws them.

    Several families, or "all", give that many of each in turn. A row is `x, y, a, b, ux, uy`. Under
    `form="theta"` it is `x, y, a, b, theta`, and rounding to an angle can undo an exact contact.
    Only that form keeps the whole turns in the angles of `special`. `size`, `max_aspect`,
    `max_offset` and `max_angle` confine the pairs, as for `verify`.

    A family of bare quartics gives one array, whose rows are `c4, c3, c2, c1, c0`. "quartics" is
    every such family.

    >>> a, b = generate("tangent", 100, seed=7)
    >>> a.shape, b.shape
    ((100, 6), (100, 6))
    >>> generate("clustered", 100, form="quartic").shape
    (100, 5)
    """
    require_workbench("generate")
    if form not in ("direction", "theta", "quartic"):
        raise ValueError(f"form is {form!r}; choose from direction, theta, quartic")
    sampling = _settings.sampling(family, seed, size, max_aspect, max_offset, max_angle)
    count = _settings.integer("pairs", pairs, 0, _settings.MAX_PAIRS)
    if form == "quartic" or names_quartics(sampling.family):
        return _native.generate_quartics(sampling, count).reshape(-1, 5)
    numbers, unfit = _native.generate(sampling, count, form)
    if unfit:
        warnings.warn(skipped(unfit), stacklevel=2)
    both = numbers.reshape(-1, 2, numbers.shape[-1] // 2)
    return marked(both[:, 0].copy()), marked(both[:, 1].copy())


def skipped(families: list[str]) -> str:
    return f"Skipped, since they do not fit the limits: {', '.join(families)}."


def truth(a: ArrayLike, b: ArrayLike, *, form: RowForm = None) -> Truth:
    """The exact reference's answers about each pair, which broadcast as for `collide`.

    Each number is within an ulp, the step from one float to the next. Where the reference could not
    compute one, it raises `ArithmeticError`.

    >>> exact = truth([0, 0, 2, 1, 0], [3, 0, 1, 5, 0])
    >>> exact.relation, exact.gap, exact.points[0].tolist()
    (<Relation.TOUCHING: 1>, 0.0, [2.0, 0.0])
    """
    require_workbench("truth")
    records = _native.truth(a, b, form)
    codes = records[..., 0].astype(np.int8)
    meeting = intersections_in(records)
    return Truth(
        collide=plain(np.asarray(codes != Relation.SEPARATE)),
        relation=codes if codes.ndim else Relation(codes.item()),
        gap=plain(records[..., 1]),
        area=plain(records[..., 2]),
        iou=plain(records[..., 3]),
        distance=plain(records[..., 4]),
        normal=records[..., 5:7],
        count=meeting.count,
        points=meeting.points,
        multiplicities=meeting.multiplicities,
    )


def real_roots(quartics: ArrayLike) -> NDArray[np.float64]:
    """The exact real roots of each `c4, c3, c2, c1, c0`, correctly rounded.

    They ascend, repeat by multiplicity, and are padded to four with NaN.

    >>> real_roots([1, 0, 0, 0, -16]).tolist()
    [-2.0, 2.0, nan, nan]
    """
    require_workbench("real_roots")
    rows = _native.in_default_mode(lambda: as_quartics("quartics", quartics))
    return _native.real_roots(rows.reshape(-1, 5).tolist()).reshape(*rows.shape[:-1], 4)
