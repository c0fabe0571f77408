"""Writing to a terminal or a pipe."""

import os
import shutil
import sys

from surefoot._reports.printing import printable


def line_width() -> int:
    return min(shutil.get_terminal_size((100, 0)).columns, 120)


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def show(text: str) -> None:
    """Prints to standard output. A reader that leaves early, as `head` does, is no error."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def complain(message: str) -> None:
    print(f"surefoot: {printable(message)}", file=sys.stderr)
