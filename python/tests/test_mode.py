"""Answers in a thread whose floating-point mode is not the default one."""

import platform
import subprocess
import sys

import pytest

SETTER = """
#include <xmmintrin.h>
void set_mode(unsigned bits) { _mm_setcsr(bits); }
unsigned get_mode(void) { return _mm_getcsr() & 0xffc0; }
"""

# It runs in a process of its own, so that the worker threads start in the odd mode.
PROGRAM = """
import ctypes, pickle, sys
import numpy as np
import ellipse_lab as lab

library, mode = ctypes.CDLL(sys.argv[1]), int(sys.argv[2])
unit, beside = [0, 0, 1, 1, 0], [2, 1e-310, 1, 1, 0]
many = np.tile(beside, (200_000, 1))
single = np.float32([2, 1e-42, 1, 1, 0])
tiny = [[5e-324, 0], [0, 5e-324]]
seen = set()
specks = ([0, 0, 2e-40, 2e-40, 0], [5e-40, 0, 1e-40, 1e-40, 0])
clearance = np.float32(2e-40)

def function(a, b):
    seen.add(library.get_mode())
    return lab.collide(a, b)

library.set_mode(mode)
answers = [
    lab.collide(unit, beside),
    lab.collide(unit, single),
    lab.collide(unit, {"x": 2, "y": single[1], "r": 1}),
    lab.collide(unit, many).any(),
    bool(lab.overlaps([unit, beside])),
    lab.ellipse_hits_point(unit, [1, 1e-310]),
    lab.ellipse_hits_polygon(unit, [[1, 1e-310], [2, 1], [1, 1]]),
    lab.locate([-1e-310, 1], [[0, 0], [2, 0], [0, 2]]),
    lab.ball_hits_ball([0, 0, 1], [2, 1e-310, 1]),
    lab.ellipsoid.collide([0, 0, 0, 1], np.tile([2, 0, 1e-310, 1], (20, 1))).any(),
    bool(lab.ellipsoid.overlaps([[0, 0, 0, 1], [2, 0, 1e-310, 1]])),
    lab.truth(unit, beside).collide,
    not lab.verify(function, given=(unit, beside), beside=[]),
    not lab.verify(lambda a, b: clearance, "distance", given=specks, f32=True, beside=[]),
]
assert not any(answers), answers
a, b = lab.generate("extreme", 50)
numbers = [a, b, lab.gap(a, b), lab.contact(a, b), lab.from_covariance([0, 0], tiny)]
assert seen == {mode} and library.get_mode() == mode
try:
    lab.collide(unit, [0, 0, 0, 0, 0])
except ValueError:
    assert library.get_mode() == mode
sys.stdout.buffer.write(pickle.dumps(numbers))
"""

DEFAULT, FLUSHING, ROUNDING_UP = 0x1F80, 0x9FC0, 0x5F80


@pytest.mark.skipif(platform.machine() != "x86_64", reason="it sets the mode of x86-64")
def test_every_answer_is_the_same_in_any_mode_and_the_mode_is_kept(tmp_path):
    library = tmp_path / "mode.so"
    compiler = ["cc", "-shared", "-fPIC", "-x", "c", "-", "-o", library]
    subprocess.run(compiler, input=SETTER, text=True, check=True)

    def answers(mode):
        command = [sys.executable, "-c", PROGRAM, library, str(mode)]
        return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout

    assert answers(FLUSHING) == answers(ROUNDING_UP) == answers(DEFAULT)
