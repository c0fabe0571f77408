"""Errors as HTTP replies, in one shape that both OpenAI's and Anthropic's SDKs can read."""

import logging
import traceback
from typing import Any, Literal

from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import Response

from surefoot._common.errors import Closed, InputError, Overloaded, StoreError, Timeout
from surefoot.server import _json

LOG = logging.getLogger("surefoot.server")

_TYPES = {
    401: "authentication_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    503: "overloaded_error",
    504: "timeout_error",
}
_RETRY_SECONDS = 1


class ErrorDetail(BaseModel):
    type: str
    message: str


class ErrorBody(BaseModel):
    type: Literal["error"]
    error: ErrorDetail


def as_http_error(error: BaseException) -> HTTPException:
    """Of an unforeseen error, only the type and the frames are logged: its message may quote a user."""
    if isinstance(error, HTTPException):
        return error
    if isinstance(error, InputError):
        return HTTPException(422, str(error))
    if isinstance(error, Overloaded | Closed):
        return HTTPException(503, "the server is busy; try again shortly")
    if isinstance(error, Timeout):
        return HTTPException(504, str(error))
    LOG.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)).rstrip())
    if isinstance(error, StoreError):
        return HTTPException(503, "the fact store cannot be read")
    return HTTPException(500, f"the check failed, with a {type(error).__name__}")


def error_body(error: HTTPException) -> dict[str, Any]:
    kind = _TYPES.get(error.status_code, "api_error" if error.status_code >= 500 else "invalid_request_error")
    return {"type": "error", "error": {"type": kind, "message": error.detail}}


def error_response(error: BaseException) -> Response:
    refusal = as_http_error(error)
    headers = dict(refusal.headers or {})
    if refusal.status_code == 503:
        headers["retry-after"] = str(_RETRY_SECONDS)
    return Response(_json.dump(error_body(refusal)), refusal.status_code, headers, "application/json")
