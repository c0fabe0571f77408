"""The `surefoot` command."""

import argparse
import io
import sys
import traceback
from collections.abc import Sequence

from surefoot import SurefootError, __version__
from surefoot.cli import _eval, _facts, _models, _serve, _train, _verify
from surefoot.cli._console import complain

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command. Its exit status is 1 for "not grounded" or "under the mark", and 2 for an error."""
    parser = argparse.ArgumentParser(
        prog="surefoot", description="Check what an LLM says against its sources."
    )
    parser.add_argument("--version", action="version", version=f"surefoot {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (_verify, _serve, _facts, _eval, _train, _models):
        command.add_to(commands)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(arguments.run(arguments))
    except KeyboardInterrupt:
        return 130
    except SurefootError as error:
        complain(f"error: {error}")
    except OSError as error:
        complain(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
    except BaseException:  # A panic in the Rust core is not an Exception.
        traceback.print_exc()
    return 2
