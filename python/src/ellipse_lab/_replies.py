"""What a user's function returned for one pair, in the plain form that the native module reads."""

from __future__ import annotations

import math
import reprlib
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, Union

import numpy as np

from ._answers import Contact, Intersections, Relation
from ._settings import Answers

# None is "unsupported", and a string is the reason for a failure. A bool is a verdict, an int a
# relation, and a float a number or, for points, one outline. A list is the points, the roots, or a
# distance with its normal.
Reply = Union[None, str, bool, int, float, list[float], list[list[float]]]


def reply_to(answers: Answers | Literal["roots"], returned: Any) -> Reply:
    """The reply in what the function returned. What is no answer is a failure, and never a no."""
    if returned is NotImplemented:
        return None
    kind = _KINDS[answers]
    if np.ma.is_masked(returned):
        return "it returned a masked value, which is no answer"
    try:
        return kind.read(returned)
    except _NotANumber:
        return f"it returned {reprlib.repr(returned)}, and NaN is no answer"
    except (TypeError, ValueError, LookupError, OverflowError):
        return f"it returned {reprlib.repr(returned)} where {kind.expected} was due"


class _NotANumber(Exception):
    pass


def _is_bool(value: Any) -> bool:
    return isinstance(value, (bool, np.bool_)) or getattr(value, "dtype", None) == np.dtype(bool)


def _number(value: Any) -> float:
    if type(value) is not float:
        # `float` would take each of these, and drop what it cannot hold.
        is_text = isinstance(value, (str, bytes))
        if is_text or _is_bool(value) or np.iscomplexobj(value) or np.ndim(value) > 0:
            raise TypeError
        if np.ma.is_masked(value):
            raise _NotANumber
    number = float(value)
    if math.isnan(number):
        raise _NotANumber
    return number


def _verdict(value: Any) -> bool:
    if type(value) is bool or (_is_bool(value) and np.ndim(value) == 0):
        return bool(value)
    return {0.0: False, 1.0: True}[_number(value)]


def _relation(value: Any) -> int:
    if isinstance(value, str):
        return int(Relation[value.upper().replace("-", "_")])
    return int(Relation(_number(value)))  # type: ignore[arg-type]  # 2.0 names what 2 does.


def _points(value: Any) -> float | list[list[float]]:
    if isinstance(value, Intersections):
        value = math.inf if value.count == -1 else list(value.points[: value.count])
    if isinstance(value, np.ndarray) and value.size and np.all(value == math.inf):
        value = math.inf
    if isinstance(value, float) and value == math.inf:
        return math.inf
    if isinstance(value, np.ndarray) and value.shape == (4, 2):
        value = value[~np.isnan(value).all(axis=1)]
    if isinstance(value, (str, bytes)):
        raise TypeError
    return [[_number(x), _number(y)] for x, y in value]


def _distance(value: Any) -> bool | float | list[float]:
    if _is_bool(value) and np.ndim(value) == 0 and value:
        return True
    if isinstance(value, Contact):
        value = value[:2]
    if not isinstance(value, (tuple, list)) and np.ndim(value) == 0:
        return _number(value)
    distance, *normal = value
    nx, ny = normal[0] if len(normal) == 1 else normal
    return [_number(distance), _number(nx), _number(ny)]


def _roots(value: Any) -> list[float]:
    if isinstance(value, (str, bytes)):
        raise TypeError
    if isinstance(value, np.ndarray) and value.shape == (4,):
        value = value[~np.isnan(value)]
    return [_number(root) for root in value]


class _Kind(NamedTuple):
    read: Callable[[Any], Reply]
    expected: str


_KINDS: dict[str, _Kind] = {
    "roots": _Kind(_roots, "a list of the real roots, with no complex one,"),
    "collide": _Kind(_verdict, "True or False"),
    "relation": _Kind(_relation, "a Relation, its code or its name"),
    "points": _Kind(_points, "a list of (x, y), or inf for one outline,"),
    "gap": _Kind(_number, "one number"),
    "area": _Kind(_number, "one number"),
    "iou": _Kind(_number, "one number"),
    "distance": _Kind(_distance, "a distance, (distance, (nx, ny)), or True for an overlap,"),
}
