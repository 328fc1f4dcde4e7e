"""The results of `verify` and `hunt`: in a terminal, a test, a notebook and a folder."""

from __future__ import annotations

import base64
import html
import os
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from . import _native
from ._directions import marked_row

if TYPE_CHECKING:
    from ._native import Report, _WrongCase


@dataclass(frozen=True)
class Counterexample:
    """A pair or a quartic that the function got wrong."""

    a: tuple[float, ...]
    """The first ellipse, as the function was given it. It is empty for a root finder."""
    b: tuple[float, ...]
    """The second."""
    fault: str
    """missed, false, failed, unsupported, wrong-points, wrong-relation or wrong-number."""
    gap: float
    """The pair's true gap."""
    said: str
    """The function's answer, in words."""
    truth: str
    """The right answer, in words."""
    is_defect: bool
    """Whether it is beyond rounding."""
    reason: str
    """How far the answer is from being right, or why there was none, with any traceback."""
    svg: str = field(repr=False)
    """A drawing of the pair. It is empty for a bare quartic."""
    coefficients: tuple[float, ...] = ()
    """The quartic that a root finder was given."""

    def __str__(self) -> str:
        # A thread that flushes subnormals would print them as 0.
        lines = _native.in_default_mode(
            lambda: arguments_in_words((*self.a, *self.b, *self.coefficients))
        )
        if self.fault not in ("failed", "unsupported"):
            gap = f" (at gap {self.gap:.2g})" if self.svg else ""
            lines += [f"said:  {self.said}", f"truth: {self.truth}{gap}"]
        return "\n".join([*lines, self.reason])

    def _repr_html_(self) -> str:
        # As an image, the drawing shares no ids or styles with the notebook.
        data = base64.b64encode(self.svg.encode()).decode()
        text = f'<pre style="white-space: pre-wrap">{html.escape(str(self))}</pre>'
        image = (
            f'<img alt="The pair" style="max-width: 100%" src="data:image/svg+xml;base64,{data}"/>'
        )
        return text + image if self.svg else text


def _is_quartic(numbers: Sequence[float]) -> bool:
    return len(numbers) == 5


def arguments_in_words(numbers: Sequence[float]) -> list[str]:
    """The arguments that the function was given, from all their numbers."""
    if _is_quartic(numbers):
        return [f"coefficients = {tuple(numbers)}"]
    half = len(numbers) // 2
    return [f"a = {tuple(numbers[:half])}", f"b = {tuple(numbers[half:])}"]


def counterexample(found: _WrongCase | None) -> Counterexample | None:
    if found is None:
        return None
    coefficients = found["numbers"] if _is_quartic(found["numbers"]) else []
    numbers = [] if coefficients else found["numbers"]
    return Counterexample(
        a=marked_row(numbers[: len(numbers) // 2]),
        b=marked_row(numbers[len(numbers) // 2 :]),
        fault=found["fault"],
        gap=found["gap"],
        said=found["said"],
        truth=found["truth"],
        is_defect=found["is_defect"],
        reason=found["reason"],
        svg=found["svg"],
        coefficients=tuple(coefficients),
    )


class Complaint(NamedTuple):
    """One reason why a function does not pass."""

    what: str
    example: Counterexample | None
    """A simple case of it."""


@dataclass(frozen=True, repr=False, eq=False)
class _Result(ABC):
    name: str
    """The function's name."""
    passed: bool
    """Whether it passes. The result itself is true or false by this."""
    notes: list[str]
    """Sentences on what was tried and seen. The first says how many pairs were answered."""
    _report: Report

    @abstractmethod
    def _findings(self) -> list[Complaint]:
        """What is shown under the verdict."""

    def assert_passes(self) -> None:
        """Raises `AssertionError` with all that was found, unless the function passes.

        A pass prints how many pairs were answered.
        """
        __tracebackhide__ = True  # pytest then shows the caller's line.
        if not self.passed:
            raise AssertionError(str(self))
        print(self._verdict(), self.notes[0])

    def write_report(self, folder: str | os.PathLike[str]) -> Path:
        """Writes the report in the place of any earlier one, and gives the path of its page."""
        self._report.write(folder)
        return Path(folder) / "index.html"

    def __bool__(self) -> bool:
        return self.passed

    def _verdict(self) -> str:
        return f"{self.name} passes." if self.passed else f"{self.name} does not pass."

    def __repr__(self) -> str:
        lines = [self._verdict()]
        for what, example in self._findings():
            lines.append(f"{what}:" if example else f"{what}.")
            if example:
                lines.append(textwrap.indent(str(example), "    "))
        return "\n".join(lines + self.notes)

    def _repr_html_(self) -> str:
        parts = [f"<p><strong>{html.escape(self._verdict())}</strong></p>"]
        for what, example in self._findings():
            parts.append(f"<p>{html.escape(what)}{':' if example else '.'}</p>")
            if example:
                parts.append(example._repr_html_())
        notes = "".join(f"<li>{html.escape(note)}</li>" for note in self.notes)
        return f"<div>{''.join(parts)}<ul>{notes}</ul></div>"


@dataclass(frozen=True, repr=False, eq=False)
class VerifyResult(_Result):
    """What `verify` found."""

    complaints: list[Complaint]
    """Why the function does not pass; empty if it does."""
    counts: dict[str, int | None]
    """The totals over all families of pairs, or of quartics if there were only those. missed,
    false, failed, missed_points and false_points are of the pairs as they were drawn, swap_wrong
    and swap_failed of the swapped ones, and rounding and defects of both. None is a question that
    the function does not answer."""
    diagnosis: list[str]
    """What stands out if it does not pass: a known mistake that its answers match, and the features
    of the cases that it gets wrong."""

    def _findings(self) -> list[Complaint]:
        complaints = [
            Complaint(what[:1].upper() + what[1:], case) for what, case in self.complaints
        ]
        return complaints + [Complaint(text.removesuffix("."), None) for text in self.diagnosis]


@dataclass(frozen=True, repr=False, eq=False)
class HuntResult(_Result):
    """What `hunt` found."""

    simplest: Counterexample | None
    """The simplest pair with the same fault as the worst."""
    worst: Counterexample | None
    """The wrong verdict at the largest gap, or for other answers the largest defect."""
    failure: Counterexample | None
    """The first pair on which the function raised, or gave no answer."""
    tried: int
    """How many pairs it tried."""
    answered: int
    """How many of them the function answered."""

    def _findings(self) -> list[Complaint]:
        case = "quartic" if self.worst and self.worst.coefficients else "pair"
        found = [
            Complaint(f"The simplest wrong {case}", self.simplest),
            Complaint(f"The worst {case}", self.worst),
            Complaint("The first failure", self.failure),
        ]
        return [finding for finding in found if finding.example]
