"""Exact collision tests and certified measures for ellipses, and a workbench that judges yours.

An ellipse is the last axis of an array: `x, y, a, b, theta`, with semi-axis `a` at `theta` radians
from +x towards +y. Under `form="degrees"` the angle is in degrees. Under `form="direction"` a row
may be `x, y, a, b, ux, uy`, with `a` along a direction of any length; the rows that this package
makes need no `form`. Columns that have names are read by name. Functions of two arrays broadcast as
numpy does, and give a scalar for one pair.

>>> import ellipse_lab
>>> ellipse_lab.collide([0, 0, 2, 1, 0], [3, 0, 1, 5, 0])
True
>>> ellipse_lab.iou([0, 0, 2, 2, 0], [[0, 0, 1, 1, 0], [9, 0, 1, 1, 0]]).tolist()
[0.25, 0.0]

The module `ellipsoid` has the collision tests and distances in three dimensions.
`verify` and `hunt` judge a function of your own against an exact reference.
"""

from . import ellipsoid
from ._answers import Contact, Intersections, Location, NearestPoint, Overlaps, Relation, Truth
from ._certified import (
    collide,
    collide_moving,
    contact,
    distance,
    first_contact,
    gap,
    intersections,
    iou,
    overlap_area,
    relation,
)
from ._converters import from_covariance, from_matplotlib, from_opencv, from_skimage
from ._judge import hunt, verify
from ._native import HAS_WORKBENCH, VERSION
from ._obstacles import (
    ball_hits_ball,
    ellipse_hits_point,
    ellipse_hits_polygon,
    ellipse_hits_rectangle,
    ellipse_hits_segment,
    locate,
    nearest_point,
    segment_hits_polygon,
    segment_intersections,
)
from ._results import Complaint, Counterexample, HuntResult, VerifyResult
from ._scenes import iou_matrix, overlaps
from ._workbench import WorkbenchMissing, families, generate, real_roots, truth

__version__ = VERSION

__all__ = [
    "HAS_WORKBENCH",
    "Complaint",
    "Contact",
    "Counterexample",
    "HuntResult",
    "Intersections",
    "Location",
    "NearestPoint",
    "Overlaps",
    "Relation",
    "Truth",
    "VerifyResult",
    "WorkbenchMissing",
    "ball_hits_ball",
    "collide",
    "collide_moving",
    "contact",
    "distance",
    "ellipse_hits_point",
    "ellipse_hits_polygon",
    "ellipse_hits_rectangle",
    "ellipse_hits_segment",
    "ellipsoid",
    "families",
    "first_contact",
    "from_covariance",
    "from_matplotlib",
    "from_opencv",
    "from_skimage",
    "gap",
    "generate",
    "hunt",
    "intersections",
    "iou",
    "iou_matrix",
    "locate",
    "nearest_point",
    "overlap_area",
    "overlaps",
    "real_roots",
    "relation",
    "segment_hits_polygon",
    "segment_intersections",
    "truth",
    "verify",
]
