"""A scripted completion server on loopback, in the shapes of OpenAI, Anthropic and llama.cpp.

    with LLMServer("First answer.", 500, ["Then ", "these ", "tokens."]) as server:
        post(server.url + "/v1/chat/completions", ...)

Each request takes the next step of the script, and the last step repeats. A step is one of:

- a str: that answer, in the shape that the path and `"stream"` ask for;
- a list: the same, with these tokens. A `threading.Event` among them stalls the reply until it is set;
- an int: an error with that status;
- a `Raw`: exactly those bytes;
- a function from the `Request` to one of these.
"""

import json
import re
import select
import socket
import threading
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Request:
    path: str
    headers: Message
    body: dict


@dataclass
class Raw:
    """`parts` are bytes, each sent as one HTTP chunk, and events to wait for. `cut` omits the last chunk."""

    parts: object
    status: int = 200
    headers: dict = field(default_factory=dict)
    cut: bool = False


#: Closes the connection without an answer.
HANG_UP = Raw([], status=0)


def body(value, status=200):
    data = value if isinstance(value, bytes) else json.dumps(value, ensure_ascii=False).encode()
    return Raw([data], status, {"Content-Type": "application/json", "Content-Length": str(len(data))})


def event(value, name=None):
    data = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return (f"event: {name}\n" * bool(name) + f"data: {data}\n\n").encode()


def _openai(kind, choices):
    return {"id": "cmpl-1", "object": kind, "created": 1, "model": "scripted", "choices": choices}


def _message(content, stop_reason):
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "scripted",
        "content": content,
        "stop_reason": stop_reason,
        "stop_sequence": None,
        "usage": {"input_tokens": 1, "output_tokens": 1},
    }


def _plain(path, text, n):
    if path.endswith("/messages"):
        return _message([{"type": "text", "text": text}], "end_turn")
    if path.endswith("/chat/completions"):
        kind, answer = "chat.completion", {"message": {"role": "assistant", "content": text}}
    elif path.endswith("/v1/completions"):
        kind, answer = "text_completion", {"text": text}
    else:
        return {"content": text, "stop": True}
    return _openai(kind, [{"index": index, **answer, "finish_reason": "stop"} for index in range(n)])


def _framing(path):
    """The events before the tokens, the function that makes a token's event, and the events after."""

    def named(kind, **fields):
        return event({"type": kind, **fields}, kind)

    def chat(delta, finish=None):
        return event(
            _openai("chat.completion.chunk", [{"index": 0, "delta": delta, "finish_reason": finish}])
        )

    def completion(text, finish=None):
        return event(_openai("text_completion", [{"index": 0, "text": text, "finish_reason": finish}]))

    if path.endswith("/messages"):
        return (
            [
                named("message_start", message=_message([], None)),
                named("content_block_start", index=0, content_block={"type": "text", "text": ""}),
                named("ping"),
            ],
            lambda text: named("content_block_delta", index=0, delta={"type": "text_delta", "text": text}),
            [
                named("content_block_stop", index=0),
                named("message_delta", delta={"stop_reason": "end_turn"}, usage={"output_tokens": 1}),
                named("message_stop"),
            ],
        )
    if path.endswith("/chat/completions"):
        opening = [chat({"role": "assistant", "content": None})]
        return opening, lambda text: chat({"content": text}), [chat({}, "stop"), event("[DONE]")]
    if path.endswith("/v1/completions"):
        return [], completion, [completion("", "stop"), event("[DONE]")]
    return [], lambda text: event({"content": text, "stop": False}), [event({"content": "", "stop": True})]


def _as_raw(step, request):
    if callable(step):
        step = step(request)
    if isinstance(step, Raw):
        return step
    if isinstance(step, int):
        return body({"error": {"type": "scripted", "message": "A scripted failure."}}, step)
    tokens = re.findall(r"\s*\S+|\s+", step) if isinstance(step, str) else step
    path = request.path.partition("?")[0].rstrip("/")
    if request.body.get("stream"):
        before, frame, after = _framing(path)
        parts = [frame(token) if isinstance(token, str) else token for token in tokens]
        return Raw([*before, *parts, *after], headers={"Content-Type": "text/event-stream"})
    raw = body(_plain(path, "".join(t for t in tokens if isinstance(t, str)), request.body.get("n", 1)))
    raw.parts = [*(token for token in tokens if not isinstance(token, str)), *raw.parts]
    return raw


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        owner = self.server.owner
        request = Request(
            self.path, self.headers, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        )
        raw = _as_raw(owner._take(request), request)
        self.close_connection = True
        try:
            if raw.status:
                self._send(raw)
        except OSError:
            owner.client_left.set()

    def _send(self, raw):
        chunked = "Content-Length" not in raw.headers
        self.send_response(raw.status)
        for name, value in {"Connection": "close", **raw.headers}.items():
            self.send_header(name, value)
        if chunked:
            self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for part in raw.parts:
            if isinstance(part, threading.Event):
                self._stall(part)
            elif part:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(part), part) if chunked else part)
        if chunked and not raw.cut:
            self.wfile.write(b"0\r\n\r\n")

    def _stall(self, until):
        while not until.wait(0.005):
            if self.server.owner._closed or select.select([self.connection], [], [], 0)[0]:
                raise ConnectionResetError

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class LLMServer:
    """`requests` holds what it was sent. `client_left` is set when a client hangs up mid-reply."""

    def __init__(self, *steps):
        self.requests = []
        self.client_left = threading.Event()
        self._lock = threading.Lock()
        self._closed = False
        self.script(*steps or ["Hello there."])
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.owner = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def script(self, *steps):
        """Replaces the steps that are left."""
        with self._lock:
            self._steps = list(steps)

    def _take(self, request):
        with self._lock:
            self.requests.append(request)
            return self._steps.pop(0) if len(self._steps) > 1 else self._steps[0]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._closed = True
        self._server.shutdown()
        self._server.server_close()


class DeadPort:
    """A loopback port that refuses connections. It is held, so that no other program can take it."""

    def __enter__(self):
        self._socket = socket.socket()
        self._socket.bind(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}"
        return self

    def __exit__(self, *error):
        self._socket.close()
