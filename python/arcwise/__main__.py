"""The arcwise command."""

import os
import signal
import sys

from arcwise._core import run_command_line


def main() -> int:
    # Python's own handler would act on Ctrl-C only after the command had ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return run_command_line([os.fsencode(word) for word in sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
