"""Servers for the proxy's benchmark that do no model work.

python benches/stand_in_servers.py upstream --port 0
python benches/stand_in_servers.py proxy --port 0 --upstream URL
"""

import json
import re
import sys

import numpy as np
import uvicorn
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from surefoot.cli import _options, main


async def complete(request):
    """Says its system prompt back."""
    asked = await request.json()
    text = asked["messages"][0]["content"]
    if not asked["stream"]:
        return JSONResponse(
            {"choices": [{"index": 0, "message": {"content": text}, "finish_reason": "stop"}]}
        )

    async def events():
        for token in [*re.findall(r"\s*\S+", text), ""]:
            choice = {"index": 0, "delta": {"content": token}, "finish_reason": None if token else "stop"}
            yield f"data: {json.dumps({'choices': [choice]})}\n\n"
        yield "data: [DONE]\n\n"

    return StreamingResponse(events(), media_type="text/event-stream")


class Agreeing:
    def predict(self, pairs):
        return np.tile(np.float32([0.98, 0.01, 0.01]), (len(pairs), 1))


if __name__ == "__main__":
    if sys.argv[1] == "upstream":
        routes = [Route("/v1/chat/completions", complete, methods=["POST"]), Route("/ready", Response())]
        uvicorn.run(Starlette(routes=routes), port=0, access_log=False, timeout_keep_alive=600)
    else:
        _options.verifier_options = lambda arguments: {"model": Agreeing()}
        main(["serve", *sys.argv[2:]])
