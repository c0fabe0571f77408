"""Installs a wheel in a new environment outside the checkout, and runs `verify` and `serve` from it."""

import json
import re
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

FACT = "The library is closed on Sundays."


def try_wheel(wheel: Path, folder: Path) -> None:
    venv.create(folder / "env", with_pip=True)
    programs = folder / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "pip", "install", "--quiet", f"{wheel.resolve()}[server]"], check=True)
    (folder / "source.txt").write_text(FACT)
    verify = [programs / "surefoot", "verify", "-", "--source", "source.txt"]
    subprocess.run(verify, input=FACT, text=True, cwd=folder, check=True)

    serve = [programs / "surefoot", "serve", "--port", "0"]
    with subprocess.Popen(serve, cwd=folder, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(
                found[0] for line in server.stderr or () if (found := re.search(r"http://[\d.:]+", line))
            )
            body = json.dumps({"answer": FACT, "sources": FACT}).encode()
            client = build_opener(ProxyHandler({}))
            report = json.load(
                client.open(Request(f"{url}/v1/verify", body, {"Content-Type": "application/json"}))
            )
            if not report["grounded"] or b"<form>" not in client.open(url).read():
                sys.exit("the server gave a wrong reply")
        finally:
            server.terminate()
    print(f"{wheel.name} verifies and serves")


if __name__ == "__main__":
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try_wheel(Path(sys.argv[1]), Path(scratch))
