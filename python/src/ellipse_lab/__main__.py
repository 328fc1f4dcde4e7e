"""The `ellipse-lab` command, which `python -m ellipse_lab` runs too."""

import os
import signal
import sys

from . import _native
from ._workbench import WorkbenchMissing, require_workbench


def main() -> int:
    """Runs the program on `sys.argv`, and gives its exit status. The process must end after it."""
    try:
        require_workbench("the ellipse-lab command")
    except WorkbenchMissing as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    # The program sees to signals itself, and hands them on to the solvers that it starts.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
    _open_standard_streams()
    return _native.run_program(["ellipse-lab", *sys.argv[1:]])


def _open_standard_streams() -> None:
    """As Rust's runtime does. The program would take its own next file for a closed stream."""
    for descriptor in range(3):
        try:
            os.fstat(descriptor)
        except OSError:
            os.set_inheritable(os.open(os.devnull, os.O_RDWR), True)


if __name__ == "__main__":
    sys.exit(main())
