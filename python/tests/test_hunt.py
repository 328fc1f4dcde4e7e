"""`hunt`."""

from xml.etree import ElementTree

import numpy as np
import pytest
from support import CIRCLES_PROGRAM, circles, command

import ellipse_lab as lab


def test_it_finds_what_the_command_finds(tmp_path):
    flags = ["--budget", "2000", "--seed", "4", "--max-aspect", "20"]
    done = command("hunt", *flags, "--", *CIRCLES_PROGRAM)
    result = lab.hunt(circles, budget=2000, seed=4, max_aspect=20)
    page = result.write_report(tmp_path)
    assert (done.returncode, done.stdout) == (1, (tmp_path / "pairs.csv").read_text())
    assert "It does not pass" in page.read_text() and (tmp_path / "simplest.svg").exists()

    for wrong in (result.simplest, result.worst):
        assert circles(wrong.a, wrong.b) and lab.truth(wrong.a, wrong.b).gap == wrong.gap > 0
    assert all(number == round(number) for number in result.simplest.a[:4])
    assert len(ElementTree.fromstring(result._repr_html_()).findall("img")) == 2
    with pytest.raises(AssertionError, match="The simplest wrong pair"):
        result.assert_passes()


@pytest.mark.parametrize(("answers", "function"), [("collide", lab.collide), ("iou", lab.iou)])
def test_a_right_function_passes(answers, function):
    result = lab.hunt(function, answers, vectorized=True, budget=1000)
    result.assert_passes()
    assert 0 < result.answered == result.tried <= 1000 and result.worst is None


def test_it_hunts_other_answers_within_an_allowance():
    def rough(a, b):
        return np.round(lab.iou(a, b), 2)

    settings = {"vectorized": True, "budget": 1000, "family": "generic"}
    assert lab.hunt(rough, "iou", **settings).simplest.fault == "wrong-number"
    assert lab.hunt(rough, "iou", allow_gap=1e12, **settings)


def test_an_exception_is_the_failure(tmp_path):
    result = lab.hunt(lambda a, b: 1 / (a[0] - b[0]) and lab.collide(a, b), budget=1000)
    assert not result and result.failure.a[0] == result.failure.b[0]
    assert "ZeroDivisionError" in str(result)
    assert "in &lt;lambda&gt;" in result.write_report(tmp_path).read_text()


def test_a_function_that_answers_nothing_does_not_pass():
    result = lab.hunt(lambda a, b: NotImplemented, budget=100)
    assert not result and "answered 0" in str(result)


def test_declining_fails_unless_it_is_allowed(tmp_path):
    def only_false(a, b):
        return NotImplemented if lab.collide(a, b) else False

    result = lab.hunt(only_false, budget=200)
    assert not result and "allow_unsupported" in str(result)
    assert "Declined pairs" in result.write_report(tmp_path).read_text()
    assert lab.hunt(only_false, budget=200, allow_unsupported=True)
