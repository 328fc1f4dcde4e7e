"""Bare quartics, and a root finder under `verify` and `hunt`."""

import pickle

import numpy as np
import pytest

import ellipse_lab


def exact(coefficients):
    return [root for root in ellipse_lab.real_roots(coefficients).tolist() if not np.isnan(root)]


def backwards(coefficients):
    return exact(coefficients[::-1])


def test_they_are_generated_with_their_roots():
    assert list(ellipse_lab.families(form="quartic")) == [
        "random",
        "clustered",
        "spread",
        "biquadratic",
    ]
    quartics = ellipse_lab.generate("quartics", 3)
    assert quartics.shape == (12, 5)
    assert (ellipse_lab.generate("spread", 3) == quartics[6:9]).all()
    assert ellipse_lab.real_roots([[[1, -10, 35, -50, 24]]]).tolist() == [[[1, 2, 3, 4]]]
    with pytest.raises(ValueError, match="cannot hold both"):
        ellipse_lab.generate(["spread", "tangent"])
    for bad in ([1, 2, 3, 4], [0] * 5, [1, 2, np.nan, 4, 5], [1j] * 5, "12345"):
        with pytest.raises(ValueError, match="quartics"):
            ellipse_lab.real_roots(bad)


@pytest.mark.parametrize("vectorized", [False, True])
def test_a_root_finder_is_verified_on_quartics_and_on_the_points_of_pairs(vectorized, tmp_path):
    function = ellipse_lab.real_roots if vectorized else exact
    result = ellipse_lab.verify(function, form="quartic", pairs=20, vectorized=vectorized)
    assert result.notes[0] == "It answered 280 of 280 pairs, and answered 80 of 80 bare quartics."
    assert result.passed and result.counts["missed_points"] is not None
    result.write_report(tmp_path)
    assert (tmp_path / "quartic-summary.csv").exists()


def test_a_wrong_one_is_diagnosed_and_hunted(tmp_path):
    result = ellipse_lab.verify(backwards, family="random", pairs=100)
    assert "in the wrong order" in result.diagnosis[0]
    found = ellipse_lab.hunt(backwards, form="quartic", budget=2000)
    for example in (result.complaints[0].example, pickle.loads(pickle.dumps(found)).simplest):
        assert backwards(example.coefficients) != exact(example.coefficients)
        assert f"coefficients = {example.coefficients}" in str(example)
        assert not ellipse_lab.verify(backwards, form="quartic", given=example.coefficients)
    assert "simplest wrong quartic" in found.write_report(tmp_path).read_text()
    assert ellipse_lab.hunt(exact, family="spread", budget=500)


def test_complex_roots_and_wrong_keywords_are_refused():
    result = ellipse_lab.verify(np.roots, family="random", pairs=20)
    assert "no complex one" in result.complaints[0].example.reason
    assert "has no true roots" not in str(result)
    for keywords in ({"f32": True}, {"answers": "area"}, {"family": "spread", "max_aspect": 2}):
        with pytest.raises(ValueError):
            ellipse_lab.verify(exact, form="quartic", **keywords)
    with pytest.raises(ValueError, match='form="quartic"'):
        ellipse_lab.verify(exact, form="direction", family="spread")
    with pytest.raises(ValueError, match="bare quartics"):
        ellipse_lab.hunt(exact, form="quartic", family="tangent")
