"""Finds MCP servers in configuration files. It only reads: no server is started."""

import copy
import json
import logging
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from surefoot._common.errors import InputError
from surefoot._common.text_files import read_text
from surefoot.agent.mcp._config import EntryReader

_log = logging.getLogger("cliver_core.mcp")

_MOST_CHARACTERS = 10_000_000
_SEVERITIES = {"disabled": "info", "shadowed": "info", "parse-error": "error"}


@dataclass(frozen=True)
class MCPDiscoveryProblem:
    """A fault in a file that lists MCP servers, or in one of its entries."""

    code: str
    message: str
    severity: str = "warning"
    source: str = ""
    path: Path | None = None
    server: str | None = None


@dataclass(frozen=True)
class MCPServerProvenance:
    """The file that an MCP server was listed in."""

    name: str
    source: str
    path: Path | None


@dataclass(frozen=True)
class MCPDiscoveryResult:
    """The MCP servers that were found, where each was listed, and what was wrong."""

    servers: dict[str, dict[str, Any]]
    provenance: dict[str, MCPServerProvenance]
    problems: tuple[MCPDiscoveryProblem, ...]
    sources_read: tuple[tuple[str, Path], ...]

    def summary(self) -> str:
        sources = len({label for label, _ in self.sources_read})
        text = f"{_counted(len(self.servers), 'server')} from {_counted(sources, 'source')}"
        return f"{text}; {_counted(len(self.problems), 'problem')}" if self.problems else text

    def redacted(self) -> dict[str, dict[str, Any]]:
        """A copy of `servers`, with `***` for each value under `env` and `headers`."""
        servers = copy.deepcopy(self.servers)
        for config in servers.values():
            config.update(
                {key: dict.fromkeys(config[key], "***") for key in ("env", "headers") if key in config}
            )
        return servers


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def log_problems(result: MCPDiscoveryResult) -> None:
    for problem in result.problems:
        where = ", ".join(map(str, filter(None, [problem.path or problem.source, problem.server])))
        _log.log(getattr(logging, problem.severity.upper()), "MCP discovery (%s): %s", where, problem.message)


def discover_mcp_servers(
    *,
    extra: Mapping[str, Any] | None = None,
    extra_paths: Iterable[str | PathLike[str]] = (),
    cwd: str | PathLike[str] | None = None,
    home: str | PathLike[str] | None = None,
    env: Mapping[str, str] | None = None,
) -> MCPDiscoveryResult:
    """The first definition of a name wins: `extra`, `extra_paths`, the project's file, then the user's."""
    env = os.environ if env is None else env
    found = _Findings(env)
    found.add_entries("explicit", None, extra or {})
    for given in [extra_paths] if isinstance(extra_paths, str | PathLike) else extra_paths:
        path = Path(os.path.expanduser(given))
        if os.path.isdir(path):
            found.add_folder("extra_paths", path)
        elif os.path.isfile(path):
            found.add_file("extra_paths", path, may_be_one=True)
        else:
            found.report("extra_paths", path, None, "missing-path", "path does not exist")
    user = Path(os.path.expanduser("~") if home is None else home, ".cliver")
    root = Path(os.path.expanduser(env.get("CLIVER_CONF_DIR") or user))
    found.add_file("cliver_project", Path(Path.cwd() if cwd is None else cwd, ".cliver", "mcp.json"))
    found.add_file("cliver_user", root / "mcp.json")
    found.add_folder("cliver_user_dropin", root / "mcps")
    return MCPDiscoveryResult(
        found.servers, found.provenance, tuple(found.problems), tuple(found.sources_read)
    )


class _Findings:
    def __init__(self, env: Mapping[str, str]) -> None:
        self._env = env
        self.servers: dict[str, dict[str, Any]] = {}
        self.provenance: dict[str, MCPServerProvenance] = {}
        self.problems: list[MCPDiscoveryProblem] = []
        self.sources_read: list[tuple[str, Path]] = []

    def report(self, source: str, path: Path | None, server: str | None, code: str, message: str) -> None:
        severity = _SEVERITIES.get(code, "warning")
        self.problems.append(MCPDiscoveryProblem(code, message, severity, source, path, server))

    def add_folder(self, source: str, folder: Path) -> None:
        try:
            paths = sorted(folder.iterdir()) if os.path.isdir(folder) else []
        except OSError as error:
            return self.report(source, folder, None, "parse-error", f"cannot be read: {error}")
        for path in paths:
            if path.suffix == ".json" and not path.name.startswith("."):
                self.add_file(source, path, may_be_one=True)
        return None

    def add_file(self, source: str, path: Path, may_be_one: bool = False) -> None:
        if not os.path.isfile(path):
            return
        self.sources_read.append((source, path))
        report = partial(self.report, source, path, None)
        try:
            with path.open("rb") as file:
                content = json.loads(read_text(file, str(path), _MOST_CHARACTERS))
        except (OSError, ValueError, RecursionError) as error:
            report(
                "parse-error",
                f"{'cannot be read' if isinstance(error, OSError) else 'invalid JSON'}: {error}",
            )
            return
        if isinstance(content, dict) and isinstance(content.get("mcpServers"), dict):
            self.add_entries(source, path, content["mcpServers"])
        elif isinstance(content, dict) and "mcpServers" not in content and may_be_one:
            self.add_entries(source, path, {path.stem: content})
        else:
            report("unrecognized-file", "expected an object whose 'mcpServers' is an object of servers")

    def add_entries(self, source: str, path: Path | None, entries: Mapping[str, Any]) -> None:
        for key, entry in entries.items():
            here = MCPServerProvenance(name := str(key), source, path)
            report = partial(self.report, source, path, name)
            try:
                config = EntryReader(self._env, report).read(name, entry)
            except InputError as error:
                report("invalid-entry", str(error))
                continue
            if config is None:
                report("disabled", "excluded: 'enabled' is false")
            elif first := self.provenance.get(name):
                report(
                    "shadowed", f"'{name}' from {_place(here)} is ignored: {_place(first)} already defines it"
                )
            else:
                self.servers[name], self.provenance[name] = config, here


def _place(provenance: MCPServerProvenance) -> str:
    return f"{provenance.source} ({provenance.path})" if provenance.path else provenance.source
