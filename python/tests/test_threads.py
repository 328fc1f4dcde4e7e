"""The GIL, the cores, forks and Ctrl-C. Nothing is timed: the work here would take hours."""

import os
import signal
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from support import assert_same_bits, scattered

import ellipse_lab as lab

PRELUDE = """
import os, signal, threading, time
import numpy as np
import ellipse_lab as lab

a, b = (np.tile(rows, (60, 1)) for rows in lab.generate("extreme", 200))
# Beyond 1e280, a box does not turn with its needle, so every two of these are tested.
needles = np.arange(200_000)[:, None] * [1e285, -1e285, 0, 0, 0, 0] + [0, 0, 1e292, 1e284, 1, 1]

def forever(first, second):
    while True:
        pass
"""

ENDLESS = [
    "lab.iou(a[:, None], b)",
    "lab.truth(a[:3000, None], b[:3000])",
    "lab.overlaps(needles, form='direction')",
    "lab.verify(lab.collide, vectorized=True, pairs=1e12)",
    "lab.verify(forever)",
    "lab.hunt(lab.collide, budget=1e12)",
]


def run(script, **environment):
    """What the script prints. The time-out only turns a hang into a failure."""
    words = [sys.executable, "-c", textwrap.dedent(script)]
    environment = {**os.environ, **environment}
    done = subprocess.run(
        words, capture_output=True, text=True, timeout=120, env=environment, check=False
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize("call", ENDLESS)
def test_another_thread_runs_during_a_call_and_its_ctrl_c_is_heard(call):
    script = f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, [os.getpid(), {int(signal.SIGINT)}]).start()
try:
    {call}
except KeyboardInterrupt:
    print("heard", lab.collide(a[:2000], a[:2000]).all())
"""
    assert run(PRELUDE + script) == "heard True\n"


def test_a_forked_child_has_threads_of_its_own():
    script = """
        import os, tempfile, warnings
        import ellipse_lab as lab
        warnings.simplefilter("ignore", DeprecationWarning)
        a, b = lab.generate("generic", 5000)
        def everything():
            with tempfile.TemporaryDirectory() as folder:
                lab.hunt(lambda a, b: True, budget=100).write_report(folder)
                page = lab.verify(lambda a, b: True, pairs=2).write_report(folder).read_text()
            return page, lab.iou(a, b).sum(), lab.iou_matrix(a[:50], b[:50]).sum()
        before = everything()
        if os.fork() == 0:
            print(before == everything(), flush=True)
            os._exit(0)
        os.wait()
    """
    assert run(script) == "True\n"


def test_a_child_that_is_forked_while_a_thread_writes_a_report_can_write_one(tmp_path):
    script = """
        import os, pickle, signal, threading, time, warnings
        import ellipse_lab as lab
        warnings.simplefilter("ignore", DeprecationWarning)
        os.chdir(os.environ["FOLDER"])
        # A copy is drawn already, so the thread spends its time on writing.
        result = pickle.loads(pickle.dumps(lab.verify(lambda a, b: True, pairs=2, beside=[])))
        done = threading.Event()
        def keep_writing():
            while not done.is_set():
                result.write_report("parent")
        def status_of_a_child():
            time.sleep(0.01)
            if os.fork() == 0:
                signal.alarm(30)
                result.write_report("child")
                os._exit(0)
            return os.wait()[1]
        threading.Thread(target=keep_writing).start()
        print(any(status_of_a_child() for _ in range(20)))
        done.set()
    """
    assert run(script, FOLDER=str(tmp_path)) == "False\n"


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="it reads Linux's /proc")
def test_a_large_batch_works_on_every_thread_and_a_single_pair_starts_none():
    script = """
        import os
        import numpy as np
        import ellipse_lab as lab
        def threads():
            return set(os.listdir("/proc/self/task"))
        def ticks(thread):
            return int(open(f"/proc/self/task/{thread}/stat").read().split()[13])
        a = np.random.default_rng(1).uniform(1, 2, (500, 5))
        before = threads()
        lab.iou(a[0], a[1])
        print(len(threads() - before))
        lab.iou(a[:, None], a)
        print([ticks(thread) > 0 for thread in threads() - before])
    """
    assert run(script, RAYON_NUM_THREADS="3") == "0\n[True, True, True]\n"


def test_several_threads_may_call_at_once():
    a, b = scattered((3000,), 1), scattered((3000,), 2)
    with ThreadPoolExecutor(4) as pool:
        for found in pool.map(lambda _: lab.contact(a, b), range(8)):
            assert_same_bits(found, lab.contact(a, b))
