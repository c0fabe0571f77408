"""Whether a shell command line does only what some patterns allow. What is not understood is refused."""

import re
import sys
from collections.abc import Sequence
from fnmatch import fnmatchcase

#: Outside quotes, these redirect, substitute, group, escape, or start a comment or another command.
_SPECIAL = r"""'"\\$`;&|<>()#\n"""
#: One command. Between double quotes the shell still substitutes.
_COMMAND = rf"""(?:[^{_SPECIAL}]|'[^']*'|"(?:[^"\\$`]|\\.)*+")++"""
#: cmd.exe quotes by other rules, so there no special character is taken to be quoted.
_CMD_EXE_COMMAND = rf"[^{_SPECIAL}%^!\r]++"
_SEPARATOR = r"&&|\|\||[|;\n]"


def is_allowed(line: str, patterns: Sequence[str]) -> bool:
    """Each command of a list or a pipeline must match a pattern."""
    line = line.strip(" \t\n")
    if line in patterns:
        return True
    command = _CMD_EXE_COMMAND if sys.platform == "win32" else _COMMAND
    if not re.fullmatch(rf"{command}(?:(?:{_SEPARATOR}){command})*+", line):
        return False
    return all(
        any(_matches(each.strip(" \t"), pattern) for pattern in patterns)
        for each in re.findall(command, line)
    )


def _matches(command: str, pattern: str) -> bool:
    """`*` is any text. `git:*` and `git *` are the word `git`, alone or with arguments."""
    glob = re.sub(r"[\[?]", r"[\g<0>]", pattern)
    if glob.endswith((":*", " *")):
        return fnmatchcase(command, glob[:-2]) or fnmatchcase(command, f"{glob[:-2]} *")
    return fnmatchcase(command, glob)
