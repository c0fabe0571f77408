"""WebFetch, against a server on loopback."""

import http.server
import socket
import threading

import pytest
from tool_harness import agent_making, builtins, results, run

from surefoot.agent import ExecutionPolicy
from surefoot.agent._builtins import web

PAGE = """<title>Ferry</title><style>p {}</style><nav>Menu</nav><script>go()</script>
<h2>Times</h2><p>See <a href="/map">the <b>map</b></a>.<ul><li><p>7 am<li>9 am</ul>
<table><tr><td>Adult<td>$21</table><pre>a
  b</pre>"""
PAGES = {
    "/page": ("text/html", PAGE.encode()),
    "/declared": ("text/html", '<meta charset="koi8-r">паром'.encode("koi8-r")),
    "/legacy": ("text/plain; charset=shift_jis", "船".encode("shift_jis")),
    "/json": ("application/json", b'{"a":[1]}'),
    "/image": ("image/png", b"\x89PNG"),
    "/pdf": ("application/pdf", b"%PDF-1.7"),
    "/long": ("text/plain", b"line\n" * 5000),
}


@pytest.fixture(scope="module")
def site():
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            kind, body = PAGES.get(self.path, ("text/plain", self.headers["User-Agent"].encode()))
            self.send_response({"/moved": 302, "/gone": 404}.get(self.path, 200))
            self.send_header("Content-Type", kind)
            self.send_header("Location", "/agent")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("/page", "Ferry\n\n## Times\n\nSee the map (/map).\n\n- 7 am\n\n- 9 am\n\nAdult | $21\n\na\n  b"),
        ("/declared", "паром"),
        ("/legacy", "船"),
        ("/json", '{\n  "a": [\n    1\n  ]\n}'),
        ("/moved", "CLIver"),
    ],
)
def test_pages_become_text(site, path, text):
    assert run("WebFetch", url=site + path) == f"URL: {site}{path}\n\nContent:\n{text}"


def test_long_and_binary_bodies(site, monkeypatch):
    assert run("WebFetch", url=f"{site}/long").count("line\n") == 4000
    assert "binary file (image/png)" in run("WebFetch", url=f"{site}/image")
    assert "binary file" in run("WebFetch", url=f"{site}/pdf")
    monkeypatch.setattr(web, "_MOST_BYTES", 100)
    assert "larger than the limit of 100 bytes" in run("WebFetch", url=f"{site}/long")


def test_failures(site, monkeypatch):
    assert run("WebFetch", url=f"{site}/gone").startswith("Error: HTTP 404")
    assert run("WebFetch", url="notes.txt").startswith("Error: URL must start with http")
    assert run("WebFetch", url="http://").startswith("Error: Could not reach URL")
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        assert run("WebFetch", url=url).startswith("Error: Could not reach URL")
        silent.listen()
        monkeypatch.setattr(web, "_SECONDS", 0.1)
        assert "timed out" in run("WebFetch", url=url)


def test_f4_saving_keeps_to_the_policy(site, tmp_path):
    (inside := tmp_path / "in").mkdir()
    (inside / "link").symlink_to("../out")
    calls = [
        ("WebFetch", {"url": f"{site}/long", "save_to_file": to}) for to in ("a/b", "../out", "link", ".env")
    ]
    policy = ExecutionPolicy(cwd=inside, write_paths=[inside])
    saved, above, linked, secret = results(
        agent_making(*calls, tools=builtins().values(), execution_policy=policy)
    )
    assert saved.startswith(f"Saved to: {inside}/a/b")
    assert saved.count("line\n") == 30
    assert (inside / "a/b").read_bytes() == PAGES["/long"][1]
    assert "outside the allowed write paths" in above
    assert "outside the allowed write paths" in linked
    assert "Access denied" in secret
    assert list(tmp_path.iterdir()) == [inside]
