"""The `ellipse-lab` command that the wheel carries."""

import os
import signal
import subprocess
import sys

import pytest
from support import COMMAND, DATA, cases, command, rows_of

import ellipse_lab as lab


def test_it_prints_and_exits_as_the_program_does():
    assert command("--version").stdout == f"ellipse-lab {lab.__version__}\n"
    assert "Usage: ellipse-lab" in command("--help").stdout
    done = command("classify", DATA / "extreme.csv")
    assert [row["relation"] for row in rows_of(done.stdout)] == [
        row["want_relation"] for row in cases("extreme.csv")
    ]
    assert command("hunt", "--solver", "radius-sum", "--budget", 500).returncode == 1
    refused = command("classify", os.fsdecode(b"no\xff.csv"))
    assert refused.returncode == 2 and refused.stderr.startswith("error: no")
    module = subprocess.check_output([sys.executable, "-m", "ellipse_lab", "list"], text=True)
    assert module == command("list").stdout


def test_ctrl_c_ends_it_and_its_solver(tmp_path):
    os.mkfifo(tmp_path / "started")
    solver = ["sh", "-c", "echo $$ >started; exec sleep 600"]
    words = [COMMAND, "verify", "--family", "generic", "--pairs", "5", "--", *solver]
    # A background job starts with the signal ignored.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(words, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as program:
        signal.signal(signal.SIGINT, earlier)
        child = int((tmp_path / "started").read_text())
        program.send_signal(signal.SIGINT)
        assert "Traceback" not in program.communicate(timeout=60)[1]
    assert program.returncode == -signal.SIGINT
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)


def test_a_closed_stream_is_an_empty_one():
    for words, status in [("classify - <&-", 2), ("generate --pairs 300 >&-", 0)]:
        shell = ["sh", "-c", f'exec "$0" {words}', COMMAND]
        assert subprocess.run(shell, timeout=60, check=False).returncode == status
