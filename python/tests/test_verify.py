"""`generate` and `verify`."""

import math
import pickle
import sys
import threading
from xml.etree import ElementTree

import numpy as np
import pytest
from support import (
    CIRCLES_PROGRAM,
    UNIT,
    assert_same_bits,
    circles,
    command,
    pairs_in,
    rows_of,
    scattered,
)

import ellipse_lab as lab

SMALL = {"family": ["generic", "lattice", "coincident"], "pairs": 40, "beside": []}
CERTIFIED = [
    ("collide", lab.collide),
    ("relation", lab.relation),
    ("points", lab.intersections),
    ("gap", lab.gap),
    ("area", lab.overlap_area),
    ("iou", lab.iou),
    ("distance", lab.distance),
    ("distance", lab.contact),
]


def test_the_pairs_are_the_commands():
    flags = "--family tangent,nested --pairs 30 --seed 5 --size 1..100 --max-aspect 9"
    printed = pairs_in(rows_of(command("generate", *flags.split()).stdout))
    drawn = lab.generate(["tangent", "nested"], 30, 5, size=(1, 100), max_aspect=9)
    assert_same_bits(drawn, tuple(printed))
    assert lab.generate("all", 2, form="theta")[0].shape == (2 * len(lab.families()), 5)
    assert lab.generate("generic", 0)[1].shape == (0, 6)
    with pytest.warns(UserWarning, match="needles"):
        assert len(lab.generate(["needles", "generic"], 3, max_aspect=5)[0]) == 3


@pytest.mark.parametrize("vectorized", [False, True])
@pytest.mark.parametrize(("answers", "function"), CERTIFIED)
def test_a_right_function_passes_and_a_wrong_one_does_not(answers, function, vectorized):
    settings = {**SMALL, "vectorized": vectorized, "form": "direction"}
    result = lab.verify(function, answers, strict=True, **settings)
    result.assert_passes()
    assert result and result.counts["pairs"] == 120 and result.counts["unsupported"] == 0

    wrong = lab.verify(
        lambda a, b: function(np.multiply(a, [1, 1, 2, 1, 1, 1]), b, form="direction"),
        answers,
        **settings,
    )
    assert not wrong and wrong.counts["defects"] > 0 and wrong.counts["failed"] == 0
    with pytest.raises(AssertionError, match="does not pass"):
        wrong.assert_passes()


def test_the_report_is_the_one_that_the_command_writes(tmp_path):
    flags = ["--pairs", "20", "--family", "generic,tangent", "--seed", "3", "--out", tmp_path / "a"]
    done = command("verify", *flags, "--", *CIRCLES_PROGRAM)
    assert done.returncode == 1, done.stderr

    result = lab.verify(circles, pairs=20, family=["generic", "tangent"], seed=3)
    assert result.write_report(tmp_path / "b") == tmp_path / "b" / "index.html"
    theirs, ours = (
        {file.name: file.read_text() for file in (tmp_path / side).iterdir()} for side in "ab"
    )
    assert theirs.keys() == ours.keys()
    for name in ours.keys() - {"timings.csv", "index.html"}:
        assert ours[name].split("## Reproduce")[0] == theirs[name].split("## Reproduce")[0], name
    call = ours["README.md"].split("```")[-2]
    assert eval(call, {"ellipse_lab": lab, "circles": circles}).counts == result.counts


def test_a_report_replaces_no_file_of_ones_own(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(OSError, match="was not written by ellipse-lab"):
        lab.verify(circles, **SMALL).write_report(tmp_path)
    assert (tmp_path / "README.md").read_text() == "mine"


@pytest.mark.parametrize("form", ["theta", "direction", "aligned"])
def test_the_example_is_as_the_function_was_given_it(form):
    given = set()
    result = lab.verify(lambda a, b: given.add((a, b)) or circles(a, b), form=form, **SMALL)
    example = result.complaints[0].example
    assert (example.a, example.b) in given and f"a = {example.a}" in str(result)
    assert (example.fault, example.is_defect) == ("false", True) and example.gap > 0
    assert (result.counts["unsupported"] > 0) == (form == "aligned")


def raises_on_wide_firsts(a, b):
    if np.any(np.asarray(a)[..., 2] > 3):
        raise KeyError("too <wide> & long")
    return lab.collide(a, b)


@pytest.mark.parametrize("vectorized", [False, True])
def test_an_exception_fails_its_own_pair_with_its_traceback(vectorized):
    result = lab.verify(raises_on_wide_firsts, vectorized=vectorized, **SMALL)
    wide = (lab.generate(SMALL["family"], 40)[0][:, 2] > 3).sum()
    assert 0 < result.counts["failed"] == wide < 120
    example = result.complaints[0].example
    assert example.fault == "failed" and example.a[2] > 3
    assert "in raises_on_wide_firsts" in str(result) and "KeyError: 'too <wide>" in str(result)
    assert "_asking" not in example.reason


def test_the_notebooks_view_has_a_drawing_and_keeps_text_as_text():
    result = lab.verify(raises_on_wide_firsts, **SMALL)
    view = ElementTree.fromstring(result._repr_html_())
    assert "too <wide> & long" in view.find("pre").text
    assert view.find("img").get("src").startswith("data:image/svg+xml;base64,")
    assert ElementTree.fromstring(result.complaints[0].example.svg).tag.endswith("svg")
    assert (
        "&lt;lambda&gt; passes" in lab.verify(lambda a, b: lab.collide(a, b), **SMALL)._repr_html_()
    )


APART = {"given": (UNIT, (5, 0, 1, 1, 0)), "beside": []}


@pytest.mark.parametrize(
    ("answers", "returned"),
    [
        *(("collide", no) for no in (False, 0, np.False_, np.int8(0), np.array(False))),
        *(("relation", no) for no in ("separate", lab.Relation.SEPARATE, np.uint8(0))),
        *(("points", no) for no in ([], (), np.empty((0, 2)), np.full((4, 2), np.nan))),
        *(("area", no) for no in (0, np.float32(0), np.array(0.0))),
        ("distance", 3),
    ],
)
def test_each_way_to_say_it_is_read(answers, returned):
    lab.verify(lambda a, b: returned, answers, **APART).assert_passes()


@pytest.mark.parametrize(
    ("answers", "returned"),
    [
        *(
            ("collide", bad)
            for bad in (
                None,
                "",
                "False",
                2,
                math.nan,
                [],
                [False],
                np.zeros(1, bool),
                np.ma.array(False, mask=True),
            )
        ),
        *(("relation", bad) for bad in (None, False, 8, -1, 0.5, "apart")),
        *(
            ("points", bad)
            for bad in (None, 0, False, "", [(math.nan, math.nan)], [(1, 2, 3)], math.nan)
        ),
        *(("area", bad) for bad in (None, False, "0", 0j, math.nan, [0.0], np.ma.masked)),
        *(("distance", bad) for bad in (False, (3, (math.nan, 0)), (3, 1), ())),
    ],
)
def test_what_is_no_answer_is_a_failure_and_never_a_no(answers, returned):
    result = lab.verify(lambda a, b: returned, answers, **APART)
    assert result.counts["failed"] == 1 and "it returned" in result.complaints[0].example.reason


def test_a_normal_is_judged_in_each_way_to_give_it():
    for pack in (lambda d, n: (d, n), lambda d, n: (d, *n.T)):
        for sign, vectorized in [(1, False), (1, True), (-1, False), (-1, True)]:

            def function(a, b, pack=pack, sign=sign):
                found = lab.contact(a, b)
                return pack(found.distance, sign * found.normal)

            result = lab.verify(function, "distance", vectorized=vectorized, **SMALL)
            assert (result.passed, result.counts["failed"]) == (sign == 1, 0)
    no_depths = lab.verify(
        lambda a, b: lab.collide(a, b) or lab.distance(a, b), "distance", **SMALL
    )
    no_depths.assert_passes()


def test_code_that_is_not_vectorized_does_not_pass_as_if_it_were():
    result = lab.verify(lambda a, b: [bool(lab.collide(a, b))], vectorized=True, **SMALL)
    assert not result.passed and "though not alone" in str(result)
    result = lab.verify(lambda a, b: lab.collide(a, b).any(), vectorized=True, **SMALL)
    assert result.counts["failed"] == 120 and "not 40 answers" in str(result)


@pytest.mark.parametrize("f32", [False, True])
def test_ones_own_angles_are_sent_as_they_are(f32):
    a = scattered((300,), 1) * [1, 1, 1, 1, 5]
    b = scattered((300,), 2)
    if f32:
        a, b = a.astype(np.float32), b.astype(np.float32)
    sent = set()

    def function(first, second):
        sent.add(first)
        return lab.collide(first, second)

    result = lab.verify(function, given=(a, b), f32=f32, allow_gap=0, beside=[])
    assert result and result.counts["rounding"] == result.counts["unsupported"] == 0
    assert sent == set(map(tuple, [*a.tolist(), *b.tolist()]))


@pytest.mark.parametrize(
    ("size", "words"),
    [
        (1e-50, r"^once it is rounded to float32, b\[1\] is not an ellipse"),
        (1e50, r"^once it is rounded to float32, b\[1\] is not an ellipse"),
        (-0.1, r"^b\[1\] is not an ellipse: a is -0.1,"),
    ],
)
def test_float32_is_blamed_for_a_bad_ellipse_only_if_it_made_it(size, words):
    with pytest.raises(ValueError, match=words):
        lab.verify(lab.collide, given=(UNIT, [UNIT, [0, 0, size, 1, 0]]), f32=True)


@pytest.mark.parametrize("form", ["theta", "direction", "aligned"])
def test_a_counterexample_can_be_given_back(form):
    example = lab.verify(circles, form=form, **SMALL).complaints[0].example
    again = lab.verify(circles, form=form, given=(example.a, example.b)).complaints[0].example
    assert {again.a, again.b} == {example.a, example.b}
    mixed = lab.verify(
        circles, form=form, given=(lab.from_opencv([0, 0, 18, 2, 0]), [0, 5, 1, 1, 0])
    )
    assert mixed.counts["false"] == 1


def test_a_fault_of_the_swapped_order_is_counted():
    result = lab.verify(lambda a, b: 0 / (a[0] - 5), **APART)
    assert not result and (result.counts["failed"], result.counts["swap_failed"]) == (0, 1)


def test_a_wrong_answer_that_needs_other_pairs_says_so():
    def all_or_none(a, b):
        return lab.collide(a, b) & lab.collide(a, b).all()

    assert "On this pair alone it is right" in str(
        lab.verify(all_or_none, vectorized=True, **SMALL)
    )
    always = lab.verify(lambda a, b: np.ones(len(a)), vectorized=True, **SMALL)
    assert not always and "alone" not in str(always)


@pytest.mark.parametrize("protocol", [0, pickle.HIGHEST_PROTOCOL])
def test_a_result_can_be_pickled(tmp_path, protocol):
    result = lab.verify(circles, **SMALL)
    copy = pickle.loads(pickle.dumps(result, protocol))
    assert str(copy) == str(result)
    pages = [one.write_report(tmp_path / name) for one, name in [(result, "a"), (copy, "b")]]
    assert pages[0].read_bytes() == pages[1].read_bytes()


def test_declining_fails_unless_it_is_allowed(capsys):
    def aligned_only(a, b):
        return NotImplemented if a[4] else lab.collide(a, b)

    declined = lab.verify(aligned_only, **SMALL)
    assert not declined and "allow_unsupported" in str(declined)
    assert declined.complaints[0].example.fault == "unsupported"
    assert aligned_only(declined.complaints[0].example.a, None) is NotImplemented

    lab.verify(aligned_only, allow_unsupported=True, **SMALL).assert_passes()
    assert "of 120 pairs (declined " in capsys.readouterr().out
    assert lab.verify(lambda a, b: lab.collide((*a, 0), (*b, 0)), form="aligned", **SMALL)


def test_angles_arrive_as_people_type_them_unless_they_are_narrowed():
    def clamped(a, b):
        a[:, 4], b[:, 4] = a[:, 4].clip(-math.pi, math.pi), b[:, 4].clip(-math.pi, math.pi)
        return lab.collide(a, b)

    settings = {"vectorized": True, "beside": []}
    wrong = lab.verify(clamped, pairs=200, **settings).complaints[0].example
    assert max(abs(wrong.a[4]), abs(wrong.b[4])) > math.pi
    assert not lab.verify(clamped, given=(wrong.a, wrong.b), **settings)
    assert lab.verify(clamped, pairs=200, max_angle=math.pi, **settings)
    assert lab.generate("special", form="theta")[0][:, 4].max() > 3 * math.pi
    with pytest.raises(ValueError, match="radians"):
        lab.verify(clamped, max_angle=180)


@pytest.mark.parametrize("answers", ["gap", "distance"])
def test_in_float32_a_number_that_is_beyond_it_may_be_infinite(answers):
    def rounded(a, b):
        with np.errstate(over="ignore"):
            return np.float32(getattr(lab, answers)(a, b))

    far_apart = ([-3e38, 0, 1e-3, 1e-3, 0], [3e38, 0, 1e-3, 1e-3, 0])
    assert rounded(*far_apart) == math.inf
    assert lab.verify(rounded, answers, given=far_apart, f32=True)
    assert not lab.verify(rounded, answers, given=far_apart)


def test_a_function_that_answers_nothing_does_not_pass():
    for vectorized in (False, True):
        none = lab.verify(lambda a, b: NotImplemented, vectorized=vectorized, **SMALL)
        assert not none.passed and "answered none" in str(none)
    assert not lab.verify(lab.collide, given=([], []))


def test_the_function_runs_on_the_calling_thread_and_may_use_all_cores():
    seen = set()
    crowd = np.ones((5000, 5))

    def function(a, b):
        seen.add((threading.get_ident(), np.geterr()["divide"], a.dtype))
        verdicts = lab.collide(a, b) & (lab.iou(crowd, crowd) == 1).all()
        a[:] = np.nan
        return verdicts

    with np.errstate(divide="raise"):
        lab.verify(function, vectorized=True, f32=True, **SMALL).assert_passes()
    assert seen == {(threading.get_ident(), "raise", np.dtype(np.float32))}


def test_an_exit_is_no_failed_pair():
    with pytest.raises(SystemExit):
        lab.verify(lambda a, b: sys.exit(3), **SMALL)


def test_the_allowance_and_the_tolerance_are_heeded():
    assert lab.verify(circles, allow_gap=1e9, **SMALL)
    rough = {"function": lambda a, b: lab.overlap_area(a, b) * 1.001, "answers": "area", **SMALL}
    assert not lab.verify(**rough) and lab.verify(**rough, tolerance=0.01)


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"answers": "intersections"}, "choose from collide, relation, points"),
        ({"form": "degrees"}, "choose from theta"),
        ({"family": "tangents"}, "choose from generic, .* or all"),
        ({"family": []}, "family is empty"),
        ({"beside": "mine"}, "choose from radius-sum"),
        ({"pairs": 0}, "whole number from 1"),
        ({"pairs": 2.5}, "whole number"),
        ({"seed": -1}, "seed is -1"),
        ({"size": (2, 1)}, "the smaller first"),
        ({"size": 5}, "two positive numbers"),
        ({"max_aspect": 0.5}, "at least 1"),
        ({"tolerance": math.nan}, "tolerance is nan"),
        ({"family": "needles", "max_aspect": 2}, "none of the families needles fits"),
        ({"strict": True}, "cosine"),
        ({"strict": True, "allow_gap": 0}, "not both"),
        ({"given": (UNIT, UNIT), "size": (1, 2)}, "size is for generated pairs"),
        ({"given": ([UNIT, (0, 0, 0, 0, 0)], UNIT)}, r"a\[1\] is not an ellipse"),
        ({"given": [UNIT] * 3}, r"given must be \(a, b\)"),
    ],
)
def test_a_bad_setting_is_refused_before_the_function_is_asked(keywords, words):
    with pytest.raises(ValueError, match=words):
        lab.verify(lambda a, b: sys.exit("asked"), **keywords)


def test_the_result_names_a_known_mistake_and_compares_no_built_in_solver(tmp_path):
    def mirrored(a, b):
        return lab.collide((*a[:4], -a[4]), (*b[:4], -b[4]))

    result = lab.verify(mirrored, pairs=100)
    assert "a mirrored angle" in result.diagnosis[0]
    assert "defects are on rotated pairs, and none" in result.diagnosis[1]
    assert all(finding in str(result) for finding in result.diagnosis)
    example = result.complaints[0].example
    assert mirrored(example.a, example.b) != lab.collide(example.a, example.b)
    assert "ferrari" not in result.write_report(tmp_path).read_text()
    beside = lab.verify(mirrored, pairs=10, beside="ferrari")
    assert "ferrari" in beside.write_report(tmp_path).read_text()
