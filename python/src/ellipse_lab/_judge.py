"""`verify` and `hunt`: a user's function against the exact reference."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native, _settings
from ._arrays import cast
from ._asking import Asker, Block, Function
from ._certified import collide
from ._ellipses import RowForm, as_ellipses
from ._quartics import as_quartics, names_quartics
from ._results import (
    Complaint,
    Counterexample,
    HuntResult,
    VerifyResult,
    arguments_in_words,
    counterexample,
)
from ._settings import MAX_PAIRS, Answers, Form
from ._workbench import require_workbench, skipped

if TYPE_CHECKING:
    from ._native import _WrongCase


def verify(
    function: Function,
    answers: Answers = "collide",
    *,
    vectorized: bool = False,
    form: Form = "theta",
    family: str | Iterable[str] | None = None,
    pairs: int = 1000,
    seed: int = 1,
    size: tuple[float, float] | None = None,
    max_aspect: float | None = None,
    max_offset: float | None = None,
    max_angle: float | None = None,
    given: tuple[ArrayLike, ArrayLike] | ArrayLike | None = None,
    tolerance: float = 1e-6,
    allow_gap: float | None = None,
    allow_unsupported: bool = False,
    strict: bool = False,
    f32: bool = False,
    beside: str | Iterable[str] | None = None,
) -> VerifyResult:
    """Judges `function(a, b)` on generated pairs, as `ellipse-lab verify` does.

    It passes if it answers every pair, and is wrong only by rounding or within `allow_gap`. An
    exception is a failed pair, and `NotImplemented` declines one. Each pair on which it does not
    fail is sent again, swapped.

    Args:
        answers: what it returns: collide, relation, points, gap, area, iou or distance.
        vectorized: give it two arrays with a row for each pair, and not two tuples of floats.
        form: each ellipse is `x, y, a, b` and then `theta`, a `direction`, or nothing if `aligned`.
            Under `quartic` it is a root finder: `function(coefficients)` is given `c4, c3, c2, c1,
            c0`, and returns the real roots. It is judged on those, and on the pairs' points.
        family: names from `families()`, or "all"; by default the default set. Families of bare
            quartics imply `form="quartic"`.
        pairs: how many are drawn from each family, by `seed`.
        size: the least and the greatest semi-axis.
        max_aspect: the greatest ratio of an ellipse's semi-axes.
        max_offset: the greatest size of a centre's coordinate.
        max_angle: the greatest size of an angle, in radians. By default they reach 4 pi.
        given: your own first and second ellipses, or quartics, in the place of `pairs` and `seed`.
        tolerance: the relative error up to which a number or a point is right.
        allow_gap: forgive defects up to this; by default 1e-9, or 1e-5 under `f32`.
        allow_unsupported: let it decline pairs, and judge it on those that it answers.
        strict: forgive nothing, not even rounding.
        f32: it works in float32, so round the pairs to that and judge its rounding by that.
        beside: built-in solvers to compare it with in the report; by default none.

    >>> import math
    >>> def circles(first, second):
    ...     return math.dist(first[:2], second[:2]) <= max(first[2:4]) + max(second[2:4])
    >>> result = verify(circles, family="generic", pairs=200)
    >>> result.passed, result.counts["missed"], result.complaints[0].example.fault
    (False, 0, 'false')
    """
    require_workbench("verify")
    sampling = _settings.sampling(family, seed, size, max_aspect, max_offset, max_angle)
    judging = _settings.judging(
        answers, _form(form, sampling), tolerance, allow_gap, allow_unsupported, f32
    )
    verifying = _settings.Verifying(
        pairs=_settings.integer("pairs", pairs, 1, MAX_PAIRS),
        given=None if given is None else _own_cases(given, judging),
        strict=bool(strict),
        beside=_settings.names(beside) or [],
    )
    _refuse_conflicts(sampling, judging, verifying)
    keywords = {**judging._asdict(), **sampling._asdict(), **verifying._asdict()}
    keywords["beside"] = verifying.beside or None
    if given is not None:
        keywords.update(given=..., pairs=None, seed=None)
    call = _call("verify", function, vectorized, keywords)

    ask = Asker(function, judging, vectorized)
    found = _native.verify(ask, sampling, judging, verifying, call)
    return VerifyResult(
        name=_name(function),
        passed=not found["complaints"],
        notes=[f"It {found['coverage']}.", *found["details"], *_skipped(found["unfit"])],
        _report=found["report"],
        complaints=[Complaint(what, _example(ask, pair)) for what, pair in found["complaints"]],
        counts=dict(found["counts"]),
        diagnosis=found["diagnosis"],
    )


def hunt(
    function: Function,
    answers: Answers = "collide",
    *,
    vectorized: bool = False,
    form: Form = "theta",
    family: str | Iterable[str] | None = None,
    budget: int = 200_000,
    seed: int = 1,
    size: tuple[float, float] | None = None,
    max_aspect: float | None = None,
    max_offset: float | None = None,
    max_angle: float | None = None,
    tolerance: float = 1e-6,
    allow_gap: float | None = None,
    allow_unsupported: bool = False,
    f32: bool = False,
) -> HuntResult:
    """Searches for the function's worst wrong answer, and shrinks it, as `ellipse-lab hunt` does.

    It tries up to `budget` pairs. The other arguments are those of `verify`, but `allow_gap` has no
    default here: without it any wrong verdict fails, even one of rounding. A root finder is hunted
    on bare quartics.

    >>> import math
    >>> def circles(first, second):
    ...     return math.dist(first[:2], second[:2]) <= max(first[2:4]) + max(second[2:4])
    >>> wrong = hunt(circles, budget=3000).simplest
    >>> circles(wrong.a, wrong.b), wrong.truth
    (True, 'collide false')
    """
    require_workbench("hunt")
    sampling = _settings.sampling(family, seed, size, max_aspect, max_offset, max_angle)
    judging = _settings.judging(
        answers, _form(form, sampling), tolerance, allow_gap, allow_unsupported, f32
    )
    budget = _settings.integer("budget", budget, 1, MAX_PAIRS)
    keywords = {**judging._asdict(), **sampling._asdict(), "budget": budget}
    call = _call("hunt", function, vectorized, keywords)

    ask = Asker(function, judging, vectorized)
    found = _native.hunt(ask, sampling, judging, budget, call)
    cases = "quartics" if judging.form == "quartic" else "pairs"
    tried = f"Of {found['tried']:,} {cases} tried it answered {found['answered']:,}."
    return HuntResult(
        name=_name(function),
        passed=found["passed"],
        notes=[tried, *_declined(found["declined"]), *_skipped(found["unfit"])],
        _report=found["report"],
        simplest=_example(ask, found["simplest"]),
        worst=_example(ask, found["worst"]),
        failure=_example(ask, found["failure"]),
        tried=found["tried"],
        answered=found["answered"],
    )


def _form(form: Form, sampling: _settings.Sampling) -> Form:
    return "quartic" if form == "theta" and names_quartics(sampling.family) else form


def _own_cases(given: Any, judging: _settings.Judging) -> tuple[Block, Block] | list[list[float]]:
    if judging.form != "quartic":
        return _own_pairs(given, judging)
    quartics = _native.in_default_mode(lambda: as_quartics("given", given))
    return list(quartics.reshape(-1, 5).tolist())


def _own_pairs(given: Any, judging: _settings.Judging) -> tuple[Block, Block]:
    if not isinstance(given, (tuple, list)) or len(given) != 2:
        raise ValueError("given must be (a, b): the first ellipses, and the second ones")

    def ellipses(name: str, value: ArrayLike) -> Block:
        form: RowForm = "direction" if judging.form == "direction" else None
        rows, in_degrees, _ = _native.in_default_mode(lambda: as_ellipses(name, value, form))
        if in_degrees:
            raise ValueError(f"the angles of {name} are in degrees; give them in radians, as theta")
        if judging.form == "aligned" and rows.shape[-1:] == (4,):
            rows = np.concatenate([rows, np.zeros_like(rows[..., :1])], axis=-1)
        return rows

    a, b = ellipses("a", given[0]), ellipses("b", given[1])
    return _in_float32(a, b) if judging.f32 else (a, b)


def _in_float32(a: Block, b: Block) -> tuple[Block, Block]:
    """The pairs rounded. `collide` names a bad ellipse, before the rounding and after it."""
    collide(a, b, form="direction")
    with np.errstate(over="ignore"):
        a, b = (cast(cast(rows, np.float32), np.float64) for rows in (a, b))
    try:
        collide(a, b, form="direction")
    except ValueError as error:
        message = f"once it is rounded to float32, {error}. Drop that pair, or drop f32"
        raise ValueError(message) from None
    return a, b


def _example(ask: Asker, found: _WrongCase | None) -> Counterexample | None:
    """The counterexample, which says so if a vectorized function is right on it alone."""
    example = counterexample(found)
    if example is None or example.fault in ("failed", "unsupported") or not ask.vectorized:
        return example
    if ask.judging.form == "quartic" and example.svg:
        return example  # Its roots may be right, and still lead to wrong points.
    case = _own_cases(example.coefficients or (example.a, example.b), ask.judging)
    alone = _settings.Verifying(pairs=1, given=case, strict=True, beside=[])
    unused = _settings.sampling(None, 0, None, None, None, None)
    if _native.verify(ask, unused, ask.judging, alone, "")["complaints"]:
        return example
    note = "On this pair alone it is right, so its answer depends on the other pairs of the call."
    return replace(example, reason=f"{example.reason}\n{note}")


def _refuse_conflicts(
    sampling: _settings.Sampling, judging: _settings.Judging, verifying: _settings.Verifying
) -> None:
    if verifying.strict and judging.allow_gap is not None:
        raise ValueError("give either strict or allow_gap, and not both")
    if verifying.strict and judging.form == "theta":
        raise ValueError(
            'strict cannot judge form="theta", since your cosine may round differently from ours; '
            'use form="direction" or form="aligned"'
        )
    if verifying.given is None:
        return
    for keyword in ("family", "size", "max_aspect", "max_offset", "max_angle"):
        if getattr(sampling, keyword) is not None:
            raise ValueError(f"{keyword} is for generated pairs; drop it, or drop given")


def _name(function: Function) -> str:
    return str(getattr(function, "__name__", "your function"))


def _call(what: str, function: Function, vectorized: bool, keywords: Mapping[str, Any]) -> str:
    """The call that a report says to make again."""
    arguments = [_name(function)]
    for keyword, value in {"vectorized": bool(vectorized), **keywords}.items():
        if value is not None and value is not False:
            arguments.append(f"{keyword}={'...' if value is ... else repr(value)}")
    return f"ellipse_lab.{what}({', '.join(arguments)})"


def _declined(found: tuple[str, list[float]] | None) -> list[str]:
    if found is None:
        return []
    complaint, numbers = found
    first = ", ".join(arguments_in_words(numbers))
    return [f"It does not pass, since {complaint}. The first is {first}."]


def _skipped(families: list[str]) -> list[str]:
    return [skipped(families)] if families else []
