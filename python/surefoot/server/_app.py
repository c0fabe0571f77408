"""Puts the routes together."""

import hashlib
import re
from base64 import b64encode
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing
from importlib.resources import files

from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, Response
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.exceptions import HTTPException
from starlette.routing import Route

from surefoot import _native
from surefoot._common.errors import SurefootError
from surefoot._common.threads import in_thread
from surefoot.facts import FactStore
from surefoot.server import _litellm, _proxy, _verifying
from surefoot.server._admission import Admission, Load
from surefoot.server._errors import ErrorBody, error_response
from surefoot.server._recent_chats import RecentChats
from surefoot.server._service import Service, TheService
from surefoot.server._settings import Settings
from surefoot.server._upstream import Upstream
from surefoot.verify import Verifier

_ERRORS = {
    400: "The body is not JSON",
    401: "The API key is missing or wrong",
    403: "The key is for another tenant",
    413: "The body is too large",
    422: "The request cannot be used",
    503: "The server is busy. `Retry-After` says when to try again",
    504: "The check took too long",
}
_FAULTS_SHOWN = 3

_own = APIRouter()


@_own.get("/", include_in_schema=False)
async def page() -> HTMLResponse:
    html = files(__package__).joinpath("page.html").read_text("utf-8")
    (script,) = re.findall("<script>(.*)</script>", html, re.DOTALL)
    digest = b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src 'sha256-{digest}'; "
        "style-src 'unsafe-inline'; img-src data:; connect-src 'self'; frame-src blob:; form-action 'none'"
    )
    return HTMLResponse(html, headers={"content-security-policy": policy})


@_own.get("/health")
async def health() -> dict[str, str]:
    """Whether the process answers."""
    return {"status": "ok"}


@_own.get("/ready", responses={503: {"model": ErrorBody, "description": "It is full, or the store is down"}})
async def ready(request: Request, service: TheService) -> dict[str, str]:
    """Whether a request would be taken now."""
    request.app.state.load.check_has_room()
    if facts := service.facts(service.settings.tenant):
        await in_thread(facts._is_empty)
    return {"status": "ready"}


@_own.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def metrics(service: TheService) -> Response:
    """Counts and times, for Prometheus."""
    return Response(service.metrics.exposition(), media_type=CONTENT_TYPE_LATEST)


async def _on_error(_: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        faults = error.errors()[:_FAULTS_SHOWN]
        if faults[0]["type"] == "json_invalid" or isinstance(error.body, bytes):
            error = HTTPException(400, "the body must be JSON, with Content-Type: application/json")
        else:
            described = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in faults)
            error = HTTPException(422, "; ".join(described))
    return error_response(error)


def create_app(
    verifier: Verifier, settings: Settings | None = None, *, store: FactStore | None = None
) -> FastAPI:
    """An ASGI application with the routes of `surefoot serve`.

    The verifier and the store stay the caller's to warm up and to close. Each choice of each request
    can have a check waiting, so give the verifier a `max_pending` above that of `settings`.
    """
    settings = settings or Settings()
    service, upstream = Service(verifier, store, settings), Upstream(settings)
    load, chats = Load(settings.max_pending, service.metrics), RecentChats(settings.shared_folder)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with aclosing(upstream):
            with closing(chats):
                yield

    # FastAPI's own pages of docs load their scripts from another site.
    app = FastAPI(title="surefoot", version=_native.VERSION, docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.service, app.state.upstream, app.state.load, app.state.chats = service, upstream, load, chats
    app.include_router(_own)
    checking = (_verifying.router, _proxy.router, _litellm.router)
    for router in checking:
        app.include_router(
            router,
            responses={status: {"model": ErrorBody, "description": why} for status, why in _ERRORS.items()},
        )
    for kind in (HTTPException, RequestValidationError, SurefootError):
        app.add_exception_handler(kind, _on_error)
    routes = {route.path for router in checking for route in router.routes if isinstance(route, Route)}
    app.add_middleware(Admission, settings=settings, load=load, metrics=service.metrics, routes=routes)
    return app
