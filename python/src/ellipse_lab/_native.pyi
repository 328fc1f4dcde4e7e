from collections.abc import Callable, Sequence
from os import PathLike
from typing import Final, TypedDict, TypeVar, final, type_check_only

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._ellipses import RowForm
from ._replies import Reply
from ._settings import Judging, Sampling, Verifying

__all__ = [
    "HAS_WORKBENCH",
    "VERSION",
    "Report",
    "ball_hits_ball",
    "collide",
    "collide_moving",
    "contact",
    "distance",
    "ellipse_hits_point",
    "ellipse_hits_polygon",
    "ellipse_hits_rectangle",
    "ellipse_hits_segment",
    "ellipsoid_collide",
    "ellipsoid_contact",
    "ellipsoid_distance",
    "ellipsoid_gap",
    "ellipsoid_overlaps",
    "ellipsoid_relation",
    "families",
    "first_contact",
    "from_covariance",
    "from_tool",
    "gap",
    "generate",
    "generate_quartics",
    "hunt",
    "in_default_mode",
    "intersections",
    "iou",
    "iou_matrix",
    "locate",
    "nearest_point",
    "overlap_area",
    "overlaps",
    "quartic_families",
    "real_roots",
    "relation",
    "run_program",
    "segment_hits_polygon",
    "segment_intersections",
    "truth",
    "verify",
]

_T = TypeVar("_T")

VERSION: Final[str]
HAS_WORKBENCH: Final[bool]

def collide(a: ArrayLike, b: ArrayLike, form: RowForm) -> bool | NDArray[np.bool_]: ...
def relation(a: ArrayLike, b: ArrayLike, form: RowForm) -> int | NDArray[np.int8]: ...
def gap(a: ArrayLike, b: ArrayLike, form: RowForm) -> float | NDArray[np.float64]: ...
def overlap_area(a: ArrayLike, b: ArrayLike, form: RowForm) -> float | NDArray[np.float64]: ...
def iou(a: ArrayLike, b: ArrayLike, form: RowForm) -> float | NDArray[np.float64]: ...
def distance(a: ArrayLike, b: ArrayLike, form: RowForm) -> float | NDArray[np.float64]: ...
def first_contact(
    a: ArrayLike, b: ArrayLike, steps: ArrayLike, form: RowForm
) -> float | NDArray[np.float64]: ...
def contact(a: ArrayLike, b: ArrayLike, form: RowForm) -> NDArray[np.float64]: ...
def intersections(a: ArrayLike, b: ArrayLike, form: RowForm) -> NDArray[np.float64]: ...
def collide_moving(
    a: ArrayLike, b: ArrayLike, steps: ArrayLike, form: RowForm
) -> bool | NDArray[np.bool_]: ...
def nearest_point(ellipse: ArrayLike, point: ArrayLike, form: RowForm) -> NDArray[np.float64]: ...
def segment_intersections(
    ellipse: ArrayLike, segment: ArrayLike, form: RowForm
) -> NDArray[np.float64]: ...
def ellipse_hits_point(
    ellipse: ArrayLike, point: ArrayLike, form: RowForm
) -> bool | NDArray[np.bool_]: ...
def ellipse_hits_segment(
    ellipse: ArrayLike, segment: ArrayLike, form: RowForm
) -> bool | NDArray[np.bool_]: ...
def ellipse_hits_rectangle(
    ellipse: ArrayLike, rectangle: ArrayLike, form: RowForm
) -> bool | NDArray[np.bool_]: ...
def ellipse_hits_polygon(
    ellipse: ArrayLike, polygon: ArrayLike, form: RowForm
) -> bool | NDArray[np.bool_]: ...
def segment_hits_polygon(segment: ArrayLike, polygon: ArrayLike) -> bool | NDArray[np.bool_]: ...
def locate(point: ArrayLike, polygon: ArrayLike) -> int | NDArray[np.int8]: ...
def ball_hits_ball(a: ArrayLike, b: ArrayLike) -> bool | NDArray[np.bool_]: ...
def iou_matrix(a: ArrayLike, b: ArrayLike, form: RowForm) -> NDArray[np.float64]: ...
def overlaps(
    a: ArrayLike,
    b: ArrayLike | None,
    periodic: Sequence[float] | None,
    margin: float,
    form: RowForm,
    max_pairs: int,
) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int8], NDArray[np.int64]]: ...
def ellipsoid_collide(a: ArrayLike, b: ArrayLike) -> bool | NDArray[np.bool_]: ...
def ellipsoid_relation(a: ArrayLike, b: ArrayLike) -> int | NDArray[np.int8]: ...
def ellipsoid_gap(a: ArrayLike, b: ArrayLike) -> float | NDArray[np.float64]: ...
def ellipsoid_distance(a: ArrayLike, b: ArrayLike) -> float | NDArray[np.float64]: ...
def ellipsoid_contact(a: ArrayLike, b: ArrayLike) -> NDArray[np.float64]: ...
def ellipsoid_overlaps(
    a: ArrayLike,
    b: ArrayLike | None,
    periodic: Sequence[float] | None,
    margin: float,
    max_pairs: int,
) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int8], NDArray[np.int64]]: ...
def in_default_mode(function: Callable[[], _T]) -> _T: ...
def from_tool(tool: str, rows: ArrayLike) -> NDArray[np.float64]: ...
def from_covariance(rows: ArrayLike, sigma: float) -> NDArray[np.float64]: ...

# A core-only build lacks the rest.

@final
class Report:
    def __new__(cls, files: list[tuple[str, bytes]]) -> Report: ...
    def __reduce__(self) -> tuple[type[Report], tuple[list[tuple[str, bytes]]]]: ...
    def write(self, folder: str | PathLike[str]) -> None: ...

@type_check_only
class _WrongCase(TypedDict):
    numbers: list[float]
    fault: str
    gap: float
    said: str
    truth: str
    is_defect: bool
    reason: str
    svg: str

@type_check_only
class _Verified(TypedDict):
    complaints: list[tuple[str, _WrongCase | None]]
    coverage: str
    diagnosis: list[str]
    details: list[str]
    counts: list[tuple[str, int | None]]
    unfit: list[str]
    report: Report

@type_check_only
class _Hunted(TypedDict):
    passed: bool
    tried: int
    answered: int
    declined: tuple[str, list[float]] | None
    simplest: _WrongCase | None
    worst: _WrongCase | None
    failure: _WrongCase | None
    unfit: list[str]
    report: Report

def families() -> list[tuple[str, str]]: ...
def generate(
    sampling: Sampling, pairs: int, form: str
) -> tuple[NDArray[np.float64], list[str]]: ...
def quartic_families() -> list[tuple[str, str]]: ...
def generate_quartics(sampling: Sampling, count: int) -> NDArray[np.float64]: ...
def real_roots(quartics: Sequence[Sequence[float]]) -> NDArray[np.float64]: ...
def truth(a: ArrayLike, b: ArrayLike, form: RowForm) -> NDArray[np.float64]: ...
def verify(
    ask: Callable[[NDArray[np.float64]], list[Reply]],
    sampling: Sampling,
    judging: Judging,
    verifying: Verifying,
    command: str,
) -> _Verified: ...
def hunt(
    ask: Callable[[NDArray[np.float64]], list[Reply]],
    sampling: Sampling,
    judging: Judging,
    budget: int,
    command: str,
) -> _Hunted: ...
def run_program(arguments: Sequence[str]) -> int: ...
