"""An MCP server on stdio that gives exact results, which the SDK's server would not.

Its argument is a JSON object of results, each under a method and then, if the request has one, a space and
the cursor or the tool's name.
"""

import json
import sys

results = json.loads(sys.argv[1])
for request in map(json.loads, sys.stdin):
    params = request.get("params") or {}
    key = " ".join([request["method"], *(params[name] for name in ("cursor", "name") if name in params)])
    if key == "initialize":
        server = {"serverInfo": {"name": "canned", "version": "1"}, "capabilities": {"tools": {}}}
        reply = {"result": {"protocolVersion": params["protocolVersion"], **server}}
    elif key in results or key == "ping":
        reply = {"result": results.get(key, {})}
    else:
        reply = {"error": {"code": -32602, "message": f"Nothing for {key!r}"}}
    if "id" in request:
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
