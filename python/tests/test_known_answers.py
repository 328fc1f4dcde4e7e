"""The answers are the Rust functions', bit for bit, and are those of the case files."""

import numpy as np
import pytest
from rust_calls import rust_calls
from support import OF_PAIRS, assert_same_bits, cases, columns, pairs_in, parts

import ellipse_lab as lab

FILES = ["pairs.csv", "extreme.csv", "reported.csv", "distance.csv", "moves.csv", "classic.csv"]


def as_rust_lists_them(answer):
    if isinstance(answer, lab.Contact):
        return np.column_stack([answer.distance, answer.normal, answer.points.reshape(-1, 4)])
    if isinstance(answer, lab.Intersections):
        numbers = []
        for count, points, multiplicities in zip(*answer):
            listed = max(count, 0)
            assert np.isnan(points[listed:]).all() and not multiplicities[listed:].any()
            numbers += [count, *np.column_stack([points, multiplicities])[:listed].ravel()]
        return np.array(numbers, dtype=float)
    return answer


def assert_as_rust(a, b, steps):
    with rust_calls(a, b, steps) as ask:
        for function in OF_PAIRS:
            ours = as_rust_lists_them(function(a, b)).ravel()
            assert_same_bits(ours, ask(f"answers {function.__name__}"))
        assert_same_bits(lab.first_contact(a, b, steps), ask("answers first_contact"))


@pytest.mark.parametrize("file", FILES)
def test_the_bits_are_rusts_on_the_case_files(file):
    rows = cases(file)
    a, b = pairs_in(rows)
    steps = columns(rows, "dx", "dy") if "dx" in rows[0] else a[:, :2] - b[:, :2]
    assert_as_rust(a, b, steps)


@pytest.mark.parametrize("form", ["direction", "theta"])
def test_the_bits_are_rusts_on_every_family(form):
    a, b = lab.generate("all", 40, form=form)
    assert_as_rust(a, b, a[:, 2:4])


def test_one_pair_has_the_bits_that_it_has_in_an_array():
    a, b = pairs_in(cases("pairs.csv"))
    for function in [*OF_PAIRS, lab.truth]:
        whole = function(a, b)
        for place in range(0, len(a), 7):
            expected = tuple(part[place] for part in parts(whole))
            assert_same_bits(function(a[place], b[place]), expected)
            assert_same_bits(
                function(a[place].tolist(), tuple(b[place]), form="direction"), expected
            )


def test_the_functions_and_the_reference_give_the_known_answers():
    rows = cases("pairs.csv") + cases("reported.csv")
    a, b = pairs_in(rows)
    exact = lab.truth(a, b)
    names = [row["want_relation"].upper().replace("-", "_") for row in rows]
    counts = [int(row["want_points"].replace("inf", "-1")) for row in rows]
    gaps, areas = columns(rows, "want_gap", "want_area").T
    certified = [lab.collide, lab.relation, lab.gap, lab.overlap_area, lab.intersections]

    for collide, relation, gap, area, meeting in [
        [function(a, b) for function in certified],
        [exact.collide, exact.relation, exact.gap, exact.area, exact],
    ]:
        assert collide.tolist() == [row["want_collide"] == "true" for row in rows]
        assert [lab.Relation(code).name for code in relation] == names
        assert meeting.count.tolist() == counts
        np.testing.assert_allclose(gap, gaps, rtol=1e-13)
        np.testing.assert_allclose(area, areas, rtol=1e-13)

    for row, points, multiplicities in zip(rows, exact.points, exact.multiplicities):
        wanted = np.array(row["want_xym"].split(), dtype=float).reshape(-1, 3)
        found = np.column_stack([points, multiplicities])[: len(wanted)]
        for point in wanted:
            assert (np.abs(found - point) <= np.abs(np.spacing(point))).all(axis=1).any()
    np.testing.assert_allclose(lab.iou(a, b), exact.iou, rtol=1e-13)


def test_the_known_distances_and_times():
    rows = cases("distance.csv")
    a, b = pairs_in(rows)
    wanted = columns(rows, "want_distance")[:, 0]
    promise = 1e-13 * (np.hstack([a[:, 2:4], b[:, 2:4]]).max(axis=1) + np.abs(wanted))
    for found in (lab.distance(a, b), lab.truth(a, b).distance):
        assert (np.abs(found - wanted) <= promise).all()
    assert lab.truth([0, 0, 1, 1, 0], [0, 5, 1, 1, 0]).normal.tolist() == [0, 1]

    rows = cases("moves.csv")
    times = lab.first_contact(*pairs_in(rows), columns(rows, "dx", "dy"))
    np.testing.assert_allclose(times, columns(rows, "want_time")[:, 0], rtol=0, atol=1e-12)


def test_each_relation_has_its_own_code():
    circles = {
        "SEPARATE": (5, 1),
        "TOUCHING": (3, 1),
        "CROSSING": (2, 1),
        "CONTAINS": (0, 1),
        "CONTAINS_TOUCHING": (1, 1),
        "INSIDE": (0, 3),
        "INSIDE_TOUCHING": (1, 3),
        "COINCIDENT": (0, 2),
    }
    found = [lab.relation([0, 0, 2, 2, 0], [x, 0, r, r, 0]) for x, r in circles.values()]
    assert [relation.name for relation in found] == list(circles)
