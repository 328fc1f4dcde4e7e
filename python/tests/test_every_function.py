"""Each row of tests/data/functions.csv, which the tests of every language read."""

from functools import partial

import numpy as np
import pytest
from support import cases

import ellipse_lab as lab

ROWS = cases("functions.csv")

# The numbers that each argument takes, where the last takes the rest.
WIDTHS = {
    "collide_moving": [6, 6],
    "first_contact": [6, 6],
    "locate": [2],
    "segment_hits_polygon": [4],
}


def words_of(name, found):
    if isinstance(found, lab.Intersections):
        listed = np.column_stack([found.points, found.multiplicities])[: found.count]
        return ["coincident"] if found.count == -1 else [found.count, *listed.ravel()]
    if isinstance(found, tuple):
        return np.concatenate([np.ravel(part) for part in found]).tolist()
    if name in ("relation", "locate"):
        kinds = lab.Relation if name == "relation" else lab.Location
        return [kinds(found).name.lower().replace("_", "-")]
    if isinstance(found, (bool, np.bool_)):
        return [str(found).lower()]
    return ["never" if name == "first_contact" and np.isnan(found) else found]


def scene(numbers, has_two_sets, in_space):
    axes, width = (3, 10) if in_space else (2, 6)
    box, [margin], rest = np.split(numbers, [axes, axes + 1])
    sets = np.split(rest[1:], [width * int(rest[0])]) if has_two_sets else [rest]
    search = lab.ellipsoid.overlaps if in_space else partial(lab.overlaps, form="direction")
    rows = [shapes.reshape(-1, width) for shapes in sets]
    found = search(*rows, periodic=box if box.any() else None, margin=margin)
    words = [len(found.first)]
    for first, second, relation, image in zip(*found):
        words += [first, second, *words_of("relation", relation), *image]
    return words


def answer(name, numbers, in_a_batch):
    in_space = name.startswith("ellipsoid_")
    name = name.removeprefix("ellipsoid_").removesuffix("_of_spheres")
    if name.startswith("overlaps"):
        return scene(numbers, name == "overlaps_between", in_space)
    if name == "from_covariance":
        x, y, a, b, ux, uy = lab.from_covariance(
            numbers[:2], numbers[2:6].reshape(2, 2), numbers[6]
        )
        return [x, y, a, b, uy / ux]

    name, _, unit = name.partition("_in_")
    form = {"": "direction", "radians": "theta", "degrees": "degrees"}[unit]
    has_ellipse = not in_space and name not in ("locate", "segment_hits_polygon", "ball_hits_ball")
    are_alike = in_space or unit or name == "ball_hits_ball"
    widths = [len(numbers) // 2] if are_alike else WIDTHS.get(name, [6])
    given = np.split(numbers, np.cumsum(widths))
    if name == "locate" or name.endswith("polygon"):
        given[-1] = given[-1].reshape(-1, 2)
    if in_a_batch:
        given[0] = np.tile(given[0], (3, 1))
    function = getattr(lab.ellipsoid if in_space else lab, name)
    found = function(*given, **({"form": form} if has_ellipse else {}))
    if in_a_batch:
        found = type(found)(*(part[2] for part in found)) if isinstance(found, tuple) else found[2]
    return words_of(name, found)


@pytest.mark.parametrize("in_a_batch", [False, True])
@pytest.mark.parametrize("name", sorted({row["function"] for row in ROWS}))
def test_the_known_answers(name, in_a_batch):
    for row in (row for row in ROWS if row["function"] == name):
        numbers = np.array(row["arguments"].split(), dtype=float)
        if row["answer"] == "refused":
            with pytest.raises(ValueError):
                answer(name, numbers, in_a_batch)
            continue
        said, known = answer(name, numbers, in_a_batch), row["answer"].split()
        assert len(said) == len(known), (said, row)
        for word, wanted in zip(said, known):
            if isinstance(word, str):
                assert word == wanted, (said, row)
            else:
                assert abs(word - float(wanted)) <= float(row["tolerance"]), (said, row)
