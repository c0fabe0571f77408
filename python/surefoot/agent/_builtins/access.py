"""The one way in which a built-in tool reaches a file: resolved, held to the scopes, and checked by name."""

import os
import re
import shutil
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import NamedTuple, ParamSpec, TextIO

from surefoot._common import atomic
from surefoot._common.arguments import without_surrogates, wrong_type
from surefoot._common.errors import InputError
from surefoot.agent._tools.policy import anchored, real_path, scope_violation
from surefoot.agent._tools.tool import ToolResult, error_result, text_result

P = ParamSpec("P")

_SECRET_NAME = re.compile(
    r"""(?: \.env(?:\..*)? | \.(?:secrets?|pem|key|p12|pfx|jks|keystore|netrc|pgpass)
          | (?:credentials|secrets)\.(?:json|ya?ml) | id_(?:rsa|dsa|ecdsa|ed25519)
          | htpasswd | shadow | kubeconfig | token\.json | service[-_]?account.*\.json )\Z""",
    re.IGNORECASE | re.VERBOSE | re.DOTALL,
)


def reported(function: Callable[P, str]) -> Callable[P, ToolResult]:
    """Gives a function's text, or why it could not be had, as a tool's result."""

    @wraps(function)
    def report(*arguments: P.args, **keywords: P.kwargs) -> ToolResult:
        try:
            return text_result(without_surrogates(function(*arguments, **keywords)))
        except (OSError, InputError) as error:
            return error_result(without_surrogates(str(error)))

    return report


class Place(NamedTuple):
    #: Absolute, with its links in place: what the model is told.
    shown: Path
    #: With its links followed: what was checked, and the only path that is opened.
    real: Path

    def check_name(self) -> None:
        if _SECRET_NAME.search(self.shown.name) or _SECRET_NAME.search(self.real.name):
            raise InputError(f"Access denied: '{self.shown.name}' appears to be a sensitive file.")

    def open_text(self) -> TextIO:
        self.check_name()
        if not self.real.exists():
            raise InputError(f"File not found: {self.shown}")
        if not self.real.is_file():
            raise InputError(f"Path is not a file: {self.shown}")
        return open(self.real, encoding="utf-8-sig", errors="replace", opener=_without_following)

    def write_text(self, text: str) -> None:
        """Leaves the old content as it was if the new cannot be written."""
        try:
            data = text.encode()
        except UnicodeEncodeError as error:
            raise InputError(
                f"Nothing was written to {self.shown}: character {error.start} is a lone surrogate"
            ) from error
        if self.real.exists() and not self.real.is_file():
            raise InputError(f"Path is not a file: {self.shown}")
        if not self.real.parent.exists():
            self.real.parent.mkdir(parents=True, exist_ok=True)
        if self._is_replaceable():
            with atomic.staged(self.real) as staging, staging.open("xb") as file:
                shutil.copymode(self.real, staging)
                file.write(data)
        else:
            with open(self.real, "wb", opener=_without_following) as file:
                file.write(data)

    def _is_replaceable(self) -> bool:
        """Whether a new file can take this one's place, with nobody the wiser and no rule bent."""
        if not self.real.exists():
            return False
        status, folder = self.real.stat(), self.real.parent
        return (
            status.st_nlink == 1
            and (not hasattr(os, "geteuid") or (status.st_uid, status.st_gid) == (os.geteuid(), os.getegid()))
            and len(os.fsencode(self.real.name)) < 200  # The staged file's name is longer.
            and os.access(self.real, os.W_OK)
            and os.access(folder, os.W_OK)
            and scope_violation(folder, write=True) is None
        )


def _without_following(path: str, flags: int) -> int:
    """A resolved path ends in a link only if one was put there after the check."""
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o666)


def locate(path: object, *, write: bool = False) -> Place:
    """Raises an InputError for a path outside the current policy's scope."""
    if not isinstance(path, str | os.PathLike):
        raise wrong_type("a path", "a string", path)
    try:
        shown = Path(os.path.normpath(anchored(os.fspath(path))))
        real = real_path(shown)
    except ValueError as error:
        raise InputError(f"{path!r} is not a valid path: {error}") from error
    if violation := scope_violation(real, write=write):
        raise InputError(violation)
    return Place(shown, real)
