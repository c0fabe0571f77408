"""Bash and Exec. They get the policy's environment and folder, but its path scopes do not bind them."""

import logging
import os
import shutil
import sys
import tempfile
from pathlib import Path

from surefoot.agent._builtins.process import run_program
from surefoot.agent._tools.policy import current_policy
from surefoot.agent._tools.tool import ToolResult, error_result, text_result, tool

_log = logging.getLogger("cliver_core.tools.run_shell_command")

_NO_OUTPUT = "(no output)"


def _pinned_folder() -> Path | None:
    policy = current_policy()
    return policy.cwd if policy else None


@tool(name="Bash")
async def run_shell_command(
    command: str, description: str | None = None, timeout: int | None = None, directory: str | None = None
) -> ToolResult:
    """Run a shell command and return its output. `timeout` is in milliseconds: 120000, or up to 600000."""
    if not isinstance(command, str):
        return error_result("command must be a string")
    if (timeout or 0) < 0:
        return error_result("timeout must not be negative")
    if (pinned := _pinned_folder()) and directory and Path(directory) != Path(pinned):
        _log.info("The execution policy pins cwd to %s; ignoring directory %s", pinned, directory)
    folder = pinned or directory or None
    if folder and not os.path.isdir(folder):
        return error_result(f"Directory not found: {folder}")
    # Looked for here, since the policy may leave the command no PATH.
    shell = ["cmd.exe", "/c"] if sys.platform == "win32" else [shutil.which("bash") or "bash", "-c"]
    seconds = min(timeout or 120_000, 600_000) / 1000
    try:
        code, output = await run_program([*shell, command], folder, seconds)
    except TimeoutError:
        return error_result(f"Command timed out after {seconds:g} seconds.")
    except (OSError, ValueError) as error:
        return error_result(f"Could not run the command: {error}")
    return text_result((f"Command exited with code {code}\n" if code else "") + (output or _NO_OUTPUT))


@tool(name="Exec")
async def execute_code(code: str, timeout: float | None = None) -> ToolResult:
    """Run a Python script and return what it prints. `timeout` is in seconds: 30, or up to 300."""
    if not isinstance(code, str):
        return error_result("code must be a string")
    if (timeout or 0) < 0:
        return error_result("timeout must not be negative")
    seconds = min(timeout or 30, 300)
    try:
        # A script's folder comes first on its import path, so it is one that nobody else can write to.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            script = Path(folder, "surefoot-script.py")
            script.write_text(code, "utf-8")
            status, output = await run_program([sys.executable, str(script)], _pinned_folder(), seconds)
    except TimeoutError:
        return error_result(f"Script timed out after {seconds:g} seconds.")
    except (OSError, ValueError) as error:
        return error_result(f"Could not run the script: {error}")
    parts = [output, f"\nExit code: {status}" if status else ""]
    return text_result("\n".join(filter(None, parts)) or _NO_OUTPUT)
